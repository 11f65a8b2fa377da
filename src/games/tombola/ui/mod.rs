//! Tombola in the catalogue: its flags, and its parts for the front ends.

mod accounts;
mod commands;
mod news;
mod print;
mod ruling;
mod scene;
mod solve;
#[cfg(test)]
mod tests;
mod ticket;
mod tools;

use super::{CardId, Cards, Move, Prize, Tombola, View, Who};
use crate::app::scene::{Ending, Scene, Tone};
use crate::app::{
    Args, CommandResult, Family, Flag, GameUi, Info, Lang, NoSolver, PlayerNames, Preset, Problem,
    Report, Speaker, Split, Text, Verb, text,
};
use crate::engine::{Better, Budget, Game, Role, Seat};
use crate::games::dice::Cents;

/// The commands that take house rules.
const RULED: &[Verb] = &[Verb::Play, Verb::Assist, Verb::Solve, Verb::Simulate];
const SHARES: &str = "5,10,15,20,50,15";

impl GameUi for Tombola {
    const INFO: Info = Info {
        presets: &[
            Preset {
                name: "board",
                values: &[
                    ("cards", "0"),
                    ("price", "1"),
                    ("shares", SHARES),
                    ("rounds", "1"),
                ],
                seats: &[],
            },
            Preset {
                name: "cards",
                values: &[
                    ("cards", "1"),
                    ("price", "1"),
                    ("shares", SHARES),
                    ("rounds", "1"),
                ],
                seats: &[Role::Human, Role::Casual],
            },
        ],
        flags: &[
            Flag::number("cards", 0..=Tombola::MAX_CARDS as u64).only(RULED),
            Flag::text("price", "AMOUNT").only(RULED),
            Flag::text("shares", "N,N,N,N,N")
                .only(RULED)
                .splitting(Split {
                    price: "price",
                    parts: &[
                        "ambo",
                        "terno",
                        "quaterna",
                        "cinquina",
                        "tombola",
                        "tombolino",
                    ],
                    most: Tombola::MAX_SHARE,
                }),
            Flag::number("rounds", 1..=Tombola::MAX_ROUNDS as u64).only(RULED),
            Flag::switch("tombolino").only(RULED),
            Flag::switch("bar-row").only(RULED),
            Flag::number("cards", 1..=print::MAX_CARDS).only(&[Verb::Print]),
            Flag::number("first", 1..=CardId::COUNT as u64).only(&[Verb::Print]),
        ],
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Print,
        ],
        decisions: false,
        score: Some(Better::Higher),
        assist_seats: 0,
        page_preset: Some("cards"),
        page_seats: Some(&[Role::Human]),
        commands: &[
            ("check", "verifica"),
            ("join", "entra"),
            ("give", "dai"),
            ("return", "ritira"),
            ("shout", "grida"),
            ("award", "premia"),
            ("resume", "riprendi"),
            ("round", "giro"),
            ("totals", "conti"),
            ("revoke", "revoca"),
            ("refund", "rimborsa"),
            ("remove", "elimina"),
            ("admit", "ammetti"),
        ],
        ..Info::new(Tombola::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        if args.verb == Verb::Print {
            return Ok(Self::board());
        }
        let (price, shares) = (
            args.value::<String>("price")?,
            args.value::<String>("shares")?,
        );
        let most = money(Self::MAX_PRICE.into());
        Ok(Self {
            cards: args.value("cards")?,
            price: cents(&price)
                .filter(|&cents| cents <= Self::MAX_PRICE)
                .ok_or_else(|| text!("tombola-bad-price", given = &price, most = most))?,
            shares: parse_shares(&shares)
                .ok_or_else(|| text!("tombola-bad-shares", given = &shares))?,
            tombolino: args.switch("tombolino"),
            bar_row: args.switch("bar-row"),
            rounds: args.value("rounds")?,
        })
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(self, view, names)
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        let own = view
            .accounts
            .iter()
            .find(|account| Some(account.seat) == view.seat && self.price > 0);
        let ending = match usual.tone {
            _ if view.present() == 0 => Ending::new(text!("tombola-bag-empty"), Tone::Neutral),
            Tone::Loss if own.is_some_and(|own| own.won > own.paid) => Ending {
                tone: Tone::Profit,
                ..usual
            },
            _ => usual,
        };
        ending.detail(own.map(accounts::own_totals))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn command(
        &self,
        view: &View,
        names: &PlayerNames,
        speaker: Speaker,
        name: &str,
        rest: &str,
    ) -> Result<CommandResult<Move>, Problem> {
        commands::run(self, view, names, speaker, name, rest)
    }

    fn admit(&self, view: &View, names: &PlayerNames, mv: &Move) -> Result<(), Problem> {
        commands::admit(view, names, mv)
    }

    fn welcome(&self, name: &str) -> Option<Move> {
        let cards = Cards::Screen(self.cards.max(1));
        Some(Move::Arrive(name.to_owned(), cards))
    }

    /// Where anybody has other cards than a new deal would give, everybody keeps what they have.
    fn carried_over(&self, view: &View) -> Vec<Move> {
        let seats = || (0..view.player_count).map(Seat);
        let is_usual = |seat| {
            let hand = view.hand(seat);
            let dealt = |id: &CardId| id.series() >= *Self::SCREEN_SERIES.start();
            hand.count() == self.cards && hand.ids().filter(dealt).count() == self.cards
        };
        if view.removed.is_empty() && seats().all(is_usual) {
            return Vec::new();
        }
        let mut moves: Vec<Move> = seats().map(Who::Seat).map(Move::Return).collect();
        for seat in seats() {
            let (hand, who) = (view.hand(seat), Who::Seat(seat));
            let ours = Cards::Printed(hand.ids().collect());
            let shop = Cards::Shop(hand.count() - ours.count());
            let held = [ours, shop].into_iter().filter(|cards| cards.count() > 0);
            moves.extend(held.map(|cards| Move::Give(who.clone(), cards)));
            moves.extend(view.removed.contains(&seat).then_some(Move::Remove(who)));
        }
        moves
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        Ok(solve::report())
    }

    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem> {
        print::cards(args)
    }
}

/// Reads `2`, `0,5` or `1.50`.
fn cents(amount: &str) -> Option<u32> {
    let Cents(cents) = amount.trim().parse().ok()?;
    cents.try_into().ok()
}

/// Reads five shares, or six with the tombolino's.
fn parse_shares(text: &str) -> Option<[u32; 6]> {
    let mut shares: Vec<u32> = super::notation::items(text)
        .map(|share| share.parse().ok())
        .collect::<Option<_>>()?;
    // Without a share of its own, the tombolino pays as the quaterna does.
    if shares.len() == 5 {
        shares.push(shares[Prize::Quaterna as usize]);
    }
    shares.try_into().ok()
}

fn money(cents: i64) -> Text {
    text!(
        "tombola-money",
        amount = Text::decimal(cents as f64 / 100.0, 2)
    )
}

/// A prize's name, to begin a sentence or a row.
fn title(prize: Prize) -> Text {
    let (first, rest) = prize.name().split_at(1);
    Text::plain(first.to_uppercase() + rest)
}

/// A number's traditional name, in the reader's language.
fn smorfia(number: u8) -> Text {
    Text::key(format!("tombola-smorfia-{number}"))
}

/// The same in Italian, and then translated for other readers.
fn smorfia_in_full(number: u8) -> Text {
    text!(
        "tombola-smorfia",
        italian = smorfia(number).render(Lang::Italian),
        own = smorfia(number)
    )
}
