//! The game's entry in the catalogue.

use std::cmp::Ordering;

use num_rational::Ratio;
use serde_json::json;

use super::notation::{LINES, SYMBOLS};
use super::rules::{MAX_AMOUNT, MAX_CAPITAL, MAX_SPINS};
use super::{Slots, Spin, View};
use crate::app::scene::{Ending, Panel, Reels, Row, Scene, Sheet, Tone};
use crate::app::{
    Args, Family, Flag, GameUi, Info, NoSolver, PlayerNames, Preset, Problem, Report, Text, Verb,
    text,
};
use crate::engine::{Better, Budget, Game};

impl GameUi for Slots {
    const INFO: Info = Info {
        aliases: &["slot-machine"],
        presets: &[Preset {
            name: "classic",
            values: &[
                ("capital", "100"),
                ("spins", "100"),
                ("cost", "2"),
                ("prizes", "10,8,6,6,5,5"),
            ],
            seats: &[],
        }],
        flags: &[
            Flag::number("capital", 1..=MAX_CAPITAL as u64),
            Flag::number("spins", 1..=MAX_SPINS as u64),
            Flag::number("cost", 0..=MAX_AMOUNT as u64),
            Flag::text("prizes", "A,B,C,D,E,F"),
        ],
        decisions: false,
        score: Some(Better::Higher),
        verbs: &[Verb::Play, Verb::Solve, Verb::Simulate, Verb::Mark],
        ..Info::new(Slots::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Slots, Problem> {
        let prizes = args.text("prizes").unwrap_or_default().split(',');
        let prizes: Option<Vec<u32>> = prizes.map(|prize| prize.trim().parse().ok()).collect();
        Ok(Slots {
            capital: args.value("capital")?,
            spins: args.value("spins")?,
            cost: args.value("cost")?,
            prizes: prizes
                .and_then(|prizes| prizes.try_into().ok())
                .ok_or_else(|| text!("slots-error-prizes"))?,
        })
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
        let Some(spin) = view.last else {
            let prizes = (0..LINES.len()).map(|line| {
                text!(
                    "slots-pays",
                    line = line_name(line),
                    prize = self.prizes[line]
                )
            });
            return vec![
                text!(
                    "slots-opening",
                    capital = dollars(self.capital),
                    spins = self.spins
                ),
                text!(
                    "slots-prizes",
                    prizes = Text::join(prizes, "; "),
                    cost = self.cost
                ),
            ];
        };
        let key = if spin.line().is_some() {
            "slots-spin-won"
        } else {
            "slots-spin-lost"
        };
        let amount = dollars(view.last_gain.unsigned_abs());
        let spun = text!(
            key,
            number = view.spins,
            reels = reels(Some(spin)).text(),
            amount = amount,
            capital = dollars(view.capital)
        );
        std::iter::once(spun)
            .chain(self.is_over(view).then(|| self.farewell(view)))
            .collect()
    }

    fn ending(&self, view: &View, _: &PlayerNames, _: Ending) -> Ending {
        let balance = view.capital.cmp(&self.capital);
        let amount = dollars(view.capital.abs_diff(self.capital));
        let headline = match balance {
            Ordering::Greater => text!("slots-profit", amount = amount),
            Ordering::Equal => text!("slots-even"),
            Ordering::Less => text!("slots-loss", amount = amount),
        };
        Ending::new(headline, Tone::of_balance(balance)).detail(self.farewell(view))
    }

    fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
        let prizes = Sheet::new(
            [],
            self.outcomes().map(|(line, label, gain)| {
                let is_latest = view.last.is_some_and(|spin| spin.line() == line);
                Row::new(label, [signed(gain)]).marked_if(is_latest)
            }),
        );
        Scene::default()
            .pause_if(!self.is_over(view), text!("slots-spin"), 1200)
            .stat(text!("slots-stat-capital"), dollars(view.capital))
            .stat(
                text!("slots-stat-spins"),
                text!("slots-spins-of", done = view.spins, spins = self.spins),
            )
            .show(
                Panel::from(reels(view.last))
                    .fresh(view.last.is_some())
                    .told(),
            )
            .show(
                Panel::titled(text!("slots-prizes-title"), prizes)
                    .optional()
                    .told(),
            )
    }

    fn solve(&self, _: &Args, budget: &Budget) -> Result<Report, Problem> {
        let (analysis, spun) = self.analyse_within(budget)?;
        let is_complete = spun == self.spins;
        let (gain, spins) = analysis.expected_spin;
        let fraction = Ratio::new(gain, spins).to_string();
        let rows = self.outcomes().map(|(line, label, gain)| {
            Row::new(
                label,
                [
                    Spin::all()
                        .filter(|spin| spin.line() == line)
                        .count()
                        .into(),
                    signed(gain),
                ],
            )
        });
        let mut data = json!({
            "expected_spin": fraction,
            "ruin_probability": is_complete.then_some(analysis.ruin_probability),
            "expected_capital": is_complete.then_some(analysis.expected_capital),
            "profit_probability": is_complete.then_some(analysis.profit_probability),
        });
        if !is_complete {
            data["complete"] = false.into();
        }
        let stopped = text!("slots-solve-stopped", done = spun, spins = self.spins);
        let favoured = match gain.cmp(&0) {
            Ordering::Greater => "player",
            Ordering::Equal => "nobody",
            Ordering::Less => "machine",
        };
        let decimal = Text::decimal(f64::from(gain) / f64::from(spins), 4);
        Ok(Report::new(&data)
            .show(Sheet::new(
                [
                    text!("slots-solve-ways", spins = Spin::all().count()),
                    text!("slots-solve-gain"),
                ],
                rows,
            ))
            .say(text!(
                "slots-solve-spin",
                fraction = fraction,
                decimal = decimal,
                favoured = favoured
            ))
            .show_all((!is_complete).then(|| Panel::note(stopped)))
            .say(text!(
                "slots-solve-game",
                capital = dollars(self.capital),
                spins = spun,
                expected = Text::decimal(analysis.expected_capital, 6),
                profit = Text::percent(analysis.profit_probability, 2),
                ruin = small_chance(analysis.ruin_probability)
            )))
    }
}

impl Slots {
    /// Each winning line and then the losing spins, with their names and gains.
    fn outcomes(&self) -> impl Iterator<Item = (Option<usize>, Text, i32)> {
        let wins =
            (0..LINES.len()).map(|line| (Some(line), line_name(line), self.prizes[line] as i32));
        wins.chain([(None, text!("slots-line-other"), -(self.cost as i32))])
    }

    fn farewell(&self, view: &View) -> Text {
        let key = match view.capital.cmp(&self.capital) {
            _ if view.capital == 0 => "slots-end-ruin",
            Ordering::Greater => "slots-end-ahead",
            Ordering::Equal => "slots-end-even",
            Ordering::Less => "slots-end-behind",
        };
        text!(
            key,
            capital = dollars(view.capital),
            difference = view.capital.abs_diff(self.capital)
        )
    }
}

fn reels(spin: Option<Spin>) -> Reels {
    Reels {
        showing: spin.map_or_else(|| SYMBOLS[..3].to_vec(), |spin| spin.symbols().to_vec()),
        symbols: SYMBOLS.to_vec(),
        winning: spin.and_then(Spin::line).is_some(),
    }
}

fn line_name(line: usize) -> Text {
    let (symbol, count) = LINES[line];
    let shown = Reels {
        showing: vec![symbol; count],
        ..reels(None)
    }
    .text();
    if count == 3 {
        shown
    } else {
        text!("slots-line-pair", pair = shown)
    }
}

fn dollars(amount: u32) -> Text {
    text!("slots-dollars", count = amount)
}

fn signed(gain: i32) -> Text {
    format!("{gain:+}").into()
}

/// A percentage, or a power of ten where that would hide the figure.
fn small_chance(chance: f64) -> Text {
    if chance == 0.0 || chance >= 1e-3 {
        return Text::percent(chance, 2);
    }
    let written = format!("{chance:.4e}");
    let (digits, exponent) = written.split_once('e').unwrap_or_default();
    text!(
        "slots-power",
        digits = Text::decimal(digits.parse().unwrap_or_default(), 4),
        exponent = exponent
    )
}
