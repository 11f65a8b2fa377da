//! Yahtzee in the catalogue.

mod coaching;
mod print;
mod real_table;
mod scene;
mod solve;
pub(super) mod words;

use std::ops::RangeInclusive;

use super::category::Boxes;
use super::note::{Note, Noted};
use super::solver::WIN_CHANCE;
use super::{Category, Move, Sheet, Strategy, View, Yahtzee, casual, rules};
use crate::app::coach::Grade;
use crate::app::scene::{Ending, Scene, Tone};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb, text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Role};

const SEATS: &[Role] = &[Role::Human, Role::Casual];

/// The chances of winning given up from which a move is an inaccuracy, a mistake and a blunder.
const CHANCE_GRADES: [f64; 3] = [0.02, 0.08, 0.2];

const PRESETS: &[Preset] = &[
    Preset::new("official", &values("2", "forced", "sum", "35"), SEATS),
    Preset::new("one-reroll", &values("1", "none", "face", "0"), SEATS),
];

const fn values(
    rerolls: &'static str,
    joker: &'static str,
    kinds: &'static str,
    upper_bonus: &'static str,
) -> [(&'static str, &'static str); 10] {
    [
        ("rerolls", rerolls),
        ("joker", joker),
        ("kinds", kinds),
        ("upper-bonus", upper_bonus),
        ("bonus-at", "63"),
        ("full-house", "25"),
        ("small-straight", "30"),
        ("large-straight", "40"),
        ("yahtzee", "50"),
        ("yahtzee-bonus", "100"),
    ]
}

const fn widen(range: RangeInclusive<u32>) -> RangeInclusive<u64> {
    *range.start() as u64..=*range.end() as u64
}

const FLAGS: &[Flag] = &[
    Flag::number("rerolls", widen(rules::REROLLS)),
    Flag::choice("joker", &["forced", "free", "none"]),
    Flag::choice("kinds", &["sum", "face"]),
    Flag::number("upper-bonus", widen(rules::BONUS)),
    Flag::number("bonus-at", widen(rules::BONUS_AT)),
    Flag::number("full-house", widen(rules::POINTS)),
    Flag::number("small-straight", widen(rules::POINTS)),
    Flag::number("large-straight", widen(rules::POINTS)),
    Flag::number("yahtzee", widen(rules::POINTS)),
    Flag::number("yahtzee-bonus", widen(rules::BONUS)),
    Flag::text("dice", "FACES").only(&[Verb::Solve]),
    Flag::number("rerolls-left", widen(rules::REROLLS)).only(&[Verb::Solve]),
    Flag::repeated("filled", "BOX=POINTS,…").only(&[Verb::Solve]),
    Flag::repeated("rival", "BOX=POINTS,…").only(&[Verb::Solve]),
    Flag::switch("distribution").only(&[Verb::Solve]),
];

impl GameUi for Yahtzee {
    const INFO: Info = Info {
        aliases: &["yathzee", "yatzee"],
        presets: PRESETS,
        flags: FLAGS,
        score: Some(Better::Higher),
        daily: Some("official"),
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Print,
            Verb::Mark,
        ],
        solve_example: "--dice 22256 --filled ones=3,chance=22",
        ..Info::new(Self::NAME, Family::Dice)
    };

    const GRADES: [f64; 3] = [1.0, 3.0, 8.0];

    type Solver = Strategy;

    fn from_args(args: &Args, notices: &mut Vec<Text>) -> Result<Self, Problem> {
        let rules: Self = args.rules()?;
        if args.is_given("yahtzee-bonus") && rules.yahtzee_bonus != rules.extra_yahtzee() {
            notices.push(text!("yahtzee-bonus-needs-joker"));
        }
        Ok(rules)
    }

    fn solver(&self) -> Strategy {
        Strategy::onward(*self, Boxes::default())
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        words::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        let totals = words::result(&view.sheets, names).swap_remove(0);
        match view.sheets.len() {
            1 => Ending::new(totals, Tone::Neutral),
            _ => usual.detail(totals),
        }
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn casual(&self, _: &Strategy, view: &View, _: &mut Chance) -> Option<Move> {
        casual::choose(self, view)
    }

    fn say(&self, mv: &Move) -> Text {
        let typed = |category: &Category| Text::key(format!("yahtzee-typed-{category}"));
        match mv {
            Move::Roll(dice) => Text::plain(dice).or_tapped(words::faces(*dice)),
            Move::Keep(dice) if dice.is_empty() => text!("yahtzee-say-keep-none"),
            Move::Keep(dice) => text!(
                "yahtzee-say-keep",
                dice = Text::spelled(dice.to_string(), words::faces(*dice))
            )
            .or_tapped(text!("yahtzee-tap-keep", dice = Text::all_of(dice.faces()))),
            Move::Score(category) => typed(category).or_tapped(words::name(*category)),
            Move::Entry(category, points) => Text::join([typed(category), (*points).into()], "=")
                .or_tapped(Text::join([words::name(*category), (*points).into()], ": ")),
            &Move::Note(Note { seat, noted }) => {
                let said = self.say(&noted.plain());
                let seat = seat.map(|seat| format!("{}: ", seat.number()).into());
                let more = matches!(noted, Noted::FiveAlike(..)).then(|| "+yahtzee".into());
                Text::join(seat.into_iter().chain([said.clone()]).chain(more), "").or_tapped(
                    match said {
                        Text::Either { tapped, .. } => *tapped,
                        said => said,
                    },
                )
            }
        }
    }

    fn describe_value(&self, unit: &str, value: f64) -> Text {
        if unit == WIN_CHANCE {
            return text!("yahtzee-worth-chance", chance = Text::percent(value, 1));
        }
        let points = Text::decimal(value, 2);
        let tapped = text!("yahtzee-tap-worth", points = &points);
        points.and(text!("yahtzee-unit-points")).or_tapped(tapped)
    }

    fn remark(&self, engine: &Strategy, view: &View, mv: &Move) -> Option<Text> {
        let contest = engine.contest(view, &Budget::for_move());
        coaching::remark(
            self,
            engine,
            view,
            contest.as_ref().map(|(contest, _)| contest),
            *mv,
        )
    }

    fn hint_notes(
        &self,
        engine: &Strategy,
        view: &View,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        let contest = engine.contest(view, &Budget::for_move());
        contest.map_or(Vec::new(), |(contest, _)| {
            coaching::why_not_points(self, engine, view, &contest, advice)
        })
    }

    fn cost(&self, unit: &str, loss: f64) -> Text {
        match unit {
            WIN_CHANCE => text!("yahtzee-cost-chance", chance = Text::percent(loss, 1)),
            _ => Text::decimal(loss, if loss < 0.005 { 4 } else { 2 })
                .and(text!("yahtzee-unit-points")),
        }
    }

    fn grade(&self, unit: &str, _: f64, loss: f64) -> Grade {
        let thresholds = if unit == WIN_CHANCE {
            CHANCE_GRADES
        } else {
            Self::GRADES
        };
        Grade::by_thresholds(loss, thresholds)
    }

    fn score_given_up(&self, engine: &Strategy, view: &View, mv: &Move) -> Option<f64> {
        let advice = engine.advise_for_points(view);
        Some(advice.best()?.value - advice.value_of(mv)?)
    }

    fn expectation(&self, engine: &Strategy) -> Option<f64> {
        Some(engine.expected_score(&Sheet::default()))
    }

    fn split(&self, view: &View, line: &str) -> Vec<String> {
        real_table::split(self, view, line)
    }

    fn continues_turn(&self, view: &View, _: &Move) -> bool {
        view.is_mid_turn(self)
    }

    fn restate(&self, then: &View, now: &View, mv: Move) -> Move {
        real_table::restate(then, now, mv)
    }

    fn admit(&self, view: &View, _: &PlayerNames, mv: &Move) -> Result<(), Problem> {
        real_table::admit(self, view, *mv)
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        solve::report(self, args, budget)
    }

    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem> {
        Ok(print::score_sheet(self, args.lang))
    }
}
