//! The game's entry in the catalogue.

use std::cmp::Ordering;

use num_rational::Ratio;
use serde_json::json;

use super::game::{PLAYER, USUAL_STAKE};
use super::rules::MAX_HANDS;
use super::solver::USUAL_BET;
use super::{Cents, Dice, Gambler, Hand, Move, Odds, Phase, View};
use crate::app::scene::{self, Choice, Ending, Panel, Prompt, Row, Scene, Sheet, Tone, Typing};
use crate::app::{
    Args, Explain, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Role};

/// The amounts that are offered as buttons.
const STAKES_OFFERED: [Cents; 3] = [USUAL_STAKE, Cents(5000), Cents(10_000)];
const BETS_OFFERED: [Cents; 4] = [Cents(50), USUAL_BET, Cents(200), Cents(500)];

impl GameUi for Dice {
    const INFO: Info = Info {
        aliases: &["dadi"],
        presets: &[
            Preset::new("match", &[], &[Role::Human]),
            Preset {
                name: "single-hand",
                values: &[("no-stake", "true"), ("hands", "1")],
                seats: &[Role::Human],
            },
        ],
        flags: &[
            Flag::text("stake", "AMOUNT"),
            Flag::switch("no-stake"),
            Flag::number("hands", 1..=MAX_HANDS as u64),
        ],
        score: Some(Better::Higher),
        ..Info::new(Dice::NAME, Family::Dice)
    };

    type Solver = Gambler;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Dice, Problem> {
        let stake = args
            .text("stake")
            .map(|text| text.parse().and_then(Cents::checked))
            .transpose();
        let stake =
            stake.map_err(|error| text!("dice-error-stake-flag", cause = error.explain()))?;
        let no_stake = args.switch("no-stake") && (stake.is_none() || args.is_given("no-stake"));
        Ok(Dice {
            stake,
            no_stake,
            hands: args.optional("hands")?,
        })
    }

    fn solver(&self) -> Gambler {
        Gambler::new(*self).expect("listed rules are checked")
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        let about = |message: Text| names.about(PLAYER, message);
        match (view.phase, view.last) {
            (Phase::Rolling(bet), _) => vec![about(text!("dice-bets", amount = money(bet)))],
            (Phase::Stopped, _) => vec![
                about(text!("dice-stops", hands = view.hands)),
                balance(view.gain),
            ],
            (_, Some(hand)) => {
                let mut news = vec![about(rolled(&hand)), about(outcome(&hand))];
                news.extend(view.stake.map(|stake| match stake {
                    Cents(0) => text!("dice-ruined"),
                    _ => text!("dice-stake-now", amount = money(stake)),
                }));
                if view.phase == Phase::Finished && view.hands > 1 {
                    news.push(balance(view.gain));
                }
                news
            }
            (_, None) => match (view.stake, self.stake) {
                (Some(bought), None) => vec![about(text!("dice-buys", amount = money(bought)))],
                (stake, _) => {
                    let stake = stake.map(|stake| text!("dice-stake-now", amount = money(stake)));
                    let hands = self
                        .hands
                        .map(|hands| text!("dice-opening-hands", hands = hands));
                    [text!("dice-opening")]
                        .into_iter()
                        .chain(hands)
                        .chain(stake)
                        .collect()
                }
            },
        }
    }

    fn ending(&self, view: &View, _: &PlayerNames, _: Ending) -> Ending {
        Ending::new(balance(view.gain), Tone::of_balance(view.gain.0.cmp(&0)))
            .detail(text!("dice-hands-played", hands = view.hands))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        let mut scene = Scene::default().stat(text!("dice-stat-hands"), view.hands);
        if let Some(stake) = view.stake {
            scene = scene.stat(text!("dice-stat-stake"), money(stake));
        }
        let shown = view
            .last
            .filter(|_| !matches!(view.phase, Phase::Rolling(_)));
        let [player, computer] =
            shown.map_or([[0; 2]; 2], |hand| [hand.roll.player, hand.roll.computer]);
        let is_fresh = shown.is_some() && view.phase != Phase::Stopped;
        let dice = |title: Text, faces: [u8; 2]| {
            Panel::titled(title, scene::Dice::showing(faces))
                .fresh(is_fresh)
                .told()
        };
        scene
            .stat(text!("dice-stat-gain"), money(view.gain))
            .show(dice(names.label(PLAYER), player))
            .show(dice(text!("dice-bank"), computer))
            .ask(prompt(view).filter(|_| view.seat == Some(PLAYER)))
    }

    /// Doubles the bet after a loss, as gamblers do.
    fn casual(&self, _: &Gambler, view: &View, _: &mut Chance) -> Option<Move> {
        self.computer_move(view, || {
            match view.last.map(|hand| (hand.roll.result(), hand.bet)) {
                Some((Ordering::Less, bet)) => Cents(2 * bet.0),
                Some((Ordering::Equal, bet)) => bet,
                _ => USUAL_BET,
            }
        })
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Buy(amount) | Move::Bet(amount) => figure(*amount).or_tapped(money(*amount)),
            Move::Stop => text!("dice-say-stop").or_tapped(text!("dice-button-stop")),
            Move::Roll(_) => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        text!(
            "dice-worth",
            amount = money(Cents((value * 100.0).round() as i64))
        )
    }

    fn remark(&self, _: &Gambler, _: &View, mv: &Move) -> Option<Text> {
        match mv {
            Move::Bet(_) => Some(text!("dice-remark-bet")),
            Move::Stop => Some(text!("dice-remark-stop")),
            _ => None,
        }
    }

    fn hint_notes(&self, _: &Gambler, _: &View, _: &PlayerNames, _: &Advice<Move>) -> Vec<Text> {
        let odds = Odds::of_a_hand();
        let share = |rolls: u32| Text::percent(f64::from(rolls) / f64::from(odds.rolls()), 1);
        vec![
            text!(
                "dice-hint",
                win = share(odds.wins),
                lose = share(odds.losses)
            ),
            text!("dice-fair"),
        ]
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        let odds = Odds::of_a_hand();
        let fraction = |rolls: u32| Ratio::new(rolls, odds.rolls()).to_string();
        let row = |label: Text, rolls: u32| {
            Row::new(
                label,
                [
                    rolls.into(),
                    fraction(rolls).into(),
                    Text::percent(f64::from(rolls) / f64::from(odds.rolls()), 2),
                ],
            )
        };
        let sheet = Sheet::new(
            [
                text!("dice-solve-rolls"),
                text!("dice-solve-fraction"),
                text!("dice-solve-chance"),
            ],
            [
                row(text!("dice-solve-win"), odds.wins),
                row(text!("dice-solve-tie"), odds.ties),
                row(text!("dice-solve-lose"), odds.losses),
            ],
        );
        let data = json!({"win": fraction(odds.wins), "tie": fraction(odds.ties), "lose": fraction(odds.losses)});
        Ok(Report::new(&data)
            .show(Panel::titled(
                text!("dice-solve-title", rolls = odds.rolls()),
                sheet,
            ))
            .say(text!("dice-fair")))
    }
}

fn prompt(view: &View) -> Option<Prompt> {
    let offer = |prompt: Prompt, amount: Cents| prompt.choice(money(amount), amount);
    let prompt = match (view.phase, view.stake) {
        (Phase::Buying, _) => STAKES_OFFERED
            .into_iter()
            .fold(Prompt::new(text!("dice-prompt-buy")), offer),
        (Phase::Betting, stake) => {
            let question = match stake {
                Some(_) => text!("dice-prompt-bet", most = money(view.largest_bet())),
                None => text!("dice-prompt-free-bet"),
            };
            let affordable = BETS_OFFERED
                .into_iter()
                .filter(|&bet| bet < view.largest_bet());
            let bets = affordable.map(|bet| Choice::new(money(bet), bet));
            let mut prompt = Prompt::new(question);
            let placed = bets.enumerate().map(|(place, bet)| bet.at(place));
            prompt.choices.extend(placed);
            if stake.is_some() {
                let all = Choice::new(text!("dice-button-all"), view.largest_bet());
                let warning = text!("dice-all-in-warning", amount = money(view.largest_bet()));
                (prompt.choices).push(all.risking(warning).at(BETS_OFFERED.len()));
            }
            let stop = Choice::new(text!("dice-button-stop"), Move::Stop);
            prompt.choices.push(stop.at(BETS_OFFERED.len() + 1));
            prompt
        }
        _ => return None,
    };
    Some(prompt.entry(Typing::Number))
}

/// An amount as the reader writes it: `9`, `1,50`.
fn figure(amount: Cents) -> Text {
    Text::figure(amount.euros())
}

pub(super) fn money(amount: Cents) -> Text {
    let size = text!("dice-money", amount = figure(Cents(amount.0.abs())));
    // The minus goes before the euro sign, wherever the language puts that.
    if amount.0 < 0 {
        Text::join(["-".into(), size], "")
    } else {
        size
    }
}

fn rolled(hand: &Hand) -> Text {
    let sum = |[first, second]: [u8; 2]| format!("{first} + {second} = {}", first + second);
    text!(
        "dice-rolled",
        player = sum(hand.roll.player),
        computer = sum(hand.roll.computer)
    )
}

fn outcome(hand: &Hand) -> Text {
    match hand.roll.result() {
        Ordering::Greater => text!("dice-won", amount = money(hand.bet)),
        Ordering::Equal => text!("dice-tied"),
        Ordering::Less => text!("dice-lost", amount = money(hand.bet)),
    }
}

fn balance(gain: Cents) -> Text {
    match gain.0.cmp(&0) {
        Ordering::Greater => text!("dice-net-gain", amount = money(gain)),
        Ordering::Equal => text!("dice-net-even"),
        Ordering::Less => text!("dice-net-loss", amount = money(Cents(-gain.0))),
    }
}
