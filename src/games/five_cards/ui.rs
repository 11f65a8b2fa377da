//! The game's entry in the catalogue.

use std::cmp::Ordering;

use num_rational::Ratio;
use serde_json::json;

use super::rules::{MAX_ANTE, MAX_HANDS};
use super::{Deal, FiveCards, Hand, Odds, Strength, View};
use crate::app::scene::{Card, CardFace, Cards, Ending, Panel, Row, RowKind, Scene, Sheet, Suit};
use crate::app::{
    Args, Family, Flag, GameUi, Info, NoSolver, PlayerNames, Preset, Problem, Report, Text, Verb,
    text,
};
use crate::engine::{Budget, Game, Seat};

const SIDES: [&str; 2] = ["A", "B"];

impl GameUi for FiveCards {
    const INFO: Info = Info {
        aliases: &["poker"],
        presets: &[Preset::new(
            "classic",
            &[("hands", "10"), ("ante", "1000")],
            &[],
        )],
        flags: &[
            Flag::number("hands", 1..=MAX_HANDS as u64),
            Flag::number("ante", 1..=MAX_ANTE as u64),
        ],
        decisions: false,
        sides: &SIDES,
        verbs: &[Verb::Play, Verb::Solve, Verb::Simulate, Verb::Mark],
        ..Info::new(FiveCards::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all())
    }

    fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
        let Some(deal) = view.last else {
            return vec![text!(
                "five-cards-opening",
                hands = self.hands,
                ante = lire(self.ante.into())
            )];
        };
        let mut news = vec![text!(
            "five-cards-hand",
            number = view.hands,
            hands = self.hands,
            pot = lire(view.last_pot)
        )];
        news.extend(SIDES.into_iter().zip(deal.hands()).map(|(side, hand)| {
            let faces: Vec<Text> = cards(&hand).iter().map(|card| card.face.text()).collect();
            let cards = Text::spelled(Text::join(&faces, " "), Text::join(&faces, ", "));
            text!(
                "five-cards-holds",
                side = side,
                cards = cards,
                strength = named(hand.strength())
            )
        }));
        let balances = text!(
            "five-cards-balances",
            a = signed(view.balances[0]),
            b = signed(view.balances[1])
        );
        news.push(self.settlement(view, &deal).and(balances));
        if view.hands == self.hands {
            news.push(match Seat::ahead(view.balances) {
                Some(Seat(side)) => text!(
                    "five-cards-end-won",
                    side = SIDES[side],
                    amount = lire(view.balances[side])
                ),
                None => text!("five-cards-end-even"),
            });
        }
        news
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(text!(
            "five-cards-balances",
            a = signed(view.balances[0]),
            b = signed(view.balances[1])
        ))
    }

    fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
        let mut scene = Scene::default()
            .pause_if(view.hands < self.hands, text!("five-cards-deal"), 2500)
            .stat(
                text!("five-cards-stat-hand"),
                text!(
                    "five-cards-hand-of",
                    number = view.hands,
                    hands = self.hands
                ),
            )
            .stat(text!("five-cards-stat-pot"), lire(view.pot));
        for (index, side) in SIDES.into_iter().enumerate() {
            let panel = match view.last.map(|deal| deal.hands()[index]) {
                Some(hand) => {
                    let title = Text::join([side.into(), named(hand.strength())], ": ");
                    Panel::titled(
                        title,
                        Cards {
                            cards: cards(&hand),
                        },
                    )
                    .fresh(true)
                }
                None => Panel::titled(
                    side.into(),
                    Cards {
                        cards: vec![CardFace::Back { count: 1 }.into(); 5],
                    },
                ),
            };
            scene = scene
                .stat(side.into(), signed(view.balances[index]))
                .show(panel.told());
        }
        scene
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        let odds = Odds::count();
        let tie = Ratio::new(odds.ties, odds.deals).to_string();
        let win = Ratio::new(odds.deals - odds.ties, 2 * odds.deals).to_string();
        let tie_share = odds.ties as f64 / odds.deals as f64;
        let row = |label: Text, hands: u64| {
            Row::new(
                label,
                [
                    Text::count(hands),
                    Text::percent(hands as f64 / odds.hands() as f64, 3),
                ],
            )
        };
        let rows = [
            row(text!("five-cards-solve-four"), odds.four),
            row(text!("five-cards-solve-three"), odds.three),
            row(text!("five-cards-solve-pair"), odds.pair),
            row(text!("five-cards-solve-nothing"), odds.nothing),
            row(text!("five-cards-solve-total"), odds.hands()).kind(RowKind::Total),
        ];
        let hands = json!({"four": odds.four, "three": odds.three, "pair": odds.pair, "nothing": odds.nothing});
        let (tie_percent, win_percent) = (
            Text::percent(tie_share, 2),
            Text::percent((1.0 - tie_share) / 2.0, 2),
        );
        Ok(
            Report::new(&json!({"hands": hands, "tie": tie, "win": win}))
                .show(Sheet::new(
                    [
                        text!("five-cards-solve-hands"),
                        text!("five-cards-solve-chance"),
                    ],
                    rows,
                ))
                .say(text!(
                    "five-cards-solve-tie",
                    fraction = tie,
                    tie = tie_percent,
                    win = win_percent
                )),
        )
    }
}

impl FiveCards {
    fn settlement(&self, view: &View, deal: &Deal) -> Text {
        match deal.winner() {
            Some(winner) => text!("five-cards-takes", side = SIDES[winner]),
            None if view.hands == self.hands => text!("five-cards-tie-split"),
            None => text!("five-cards-tie-stays"),
        }
    }
}

/// The cards of a hand, with those that count marked.
fn cards(hand: &Hand) -> Vec<Card> {
    let counted = hand.strength().rank();
    let shown = hand.cards().map(|card| Card {
        marked: counted == Some(card.rank()),
        ..CardFace::Suited {
            rank: card.rank(),
            suit: Suit::FRENCH[card.suit()],
        }
        .into()
    });
    shown.into()
}

fn named(strength: Strength) -> Text {
    let ranks = |rank: u8| text!("five-cards-ranks", rank = rank);
    match strength {
        Strength::Nothing => text!("five-cards-nothing"),
        Strength::Pair(rank) => text!("five-cards-pair", ranks = ranks(rank)),
        Strength::Three(rank) => text!("five-cards-three", ranks = ranks(rank)),
        Strength::Four(rank) => text!("five-cards-four", ranks = ranks(rank)),
    }
}

fn lire(amount: i64) -> Text {
    text!(
        "five-cards-lire",
        count = Text::count(amount.unsigned_abs())
    )
}

fn signed(balance: i64) -> Text {
    let amount = Text::count(balance.unsigned_abs());
    match balance.cmp(&0) {
        Ordering::Greater => Text::join(["+".into(), amount], ""),
        Ordering::Equal => amount,
        Ordering::Less => Text::spelled(
            Text::join(["-".into(), amount.clone()], ""),
            text!("five-cards-minus", amount = amount),
        ),
    }
}
