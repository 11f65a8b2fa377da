//! Yahtzee in the catalogue.

mod print;
mod scene;
mod solve;
mod words;

use std::ops::RangeInclusive;

use super::{Category, Joker, Kinds, Move, Sheet, Strategy, View, Yahtzee, casual, rules};
use crate::app::scene::Scene;
use crate::app::{
    Args, CatalogueEntry, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset, Problem,
    Report, Text, Verb, catalogue_entry, text,
};
use crate::engine::{Better, Budget, Chance, Game, Role};

pub(crate) const ENTRY: &dyn CatalogueEntry = catalogue_entry::<Yahtzee>();

const SEATS: &[Role] = &[Role::Human, Role::Casual];

const PRESETS: &[Preset] = &[
    Preset {
        name: "official",
        values: &values("2", "forced", "sum", "35"),
        seats: SEATS,
    },
    Preset {
        name: "one-reroll",
        values: &values("1", "none", "face", "0"),
        seats: SEATS,
    },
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

const fn number(range: RangeInclusive<u32>) -> FlagKind {
    FlagKind::number(*range.start() as u64..=*range.end() as u64)
}

const FLAGS: &[Flag] = &[
    Flag::rule("rerolls", number(rules::REROLLS)),
    Flag::rule(
        "joker",
        FlagKind::Choice {
            options: &["forced", "free", "none"],
        },
    ),
    Flag::rule(
        "kinds",
        FlagKind::Choice {
            options: &["sum", "face"],
        },
    ),
    Flag::rule("upper-bonus", number(rules::BONUS)),
    Flag::rule("bonus-at", number(rules::BONUS_AT)),
    Flag::rule("full-house", number(rules::POINTS)),
    Flag::rule("small-straight", number(rules::POINTS)),
    Flag::rule("large-straight", number(rules::POINTS)),
    Flag::rule("yahtzee", number(rules::POINTS)),
    Flag::rule("yahtzee-bonus", number(rules::BONUS)),
    Flag::only(&[Verb::Solve], "dice", FlagKind::Text { shape: "FACES" }),
    Flag::only(&[Verb::Solve], "rerolls-left", number(rules::REROLLS)),
    Flag::only(
        &[Verb::Solve],
        "filled",
        FlagKind::Repeated {
            shape: "BOX=POINTS,…",
        },
    ),
    Flag::only(&[Verb::Solve], "distribution", FlagKind::Switch),
];

impl GameUi for Yahtzee {
    const INFO: Info = Info {
        aliases: &["yathzee", "yatzee"],
        presets: PRESETS,
        flags: FLAGS,
        score: Some(Better::Higher),
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Print,
        ],
        solve_example: "--dice 22256 --filled ones=3,chance=22",
        ..Info::new(Self::NAME, Family::Dice)
    };

    const GRADES: [f64; 3] = [1.0, 3.0, 8.0];

    type Solver = Strategy;

    fn from_args(args: &Args, notices: &mut Vec<Text>) -> Result<Self, Problem> {
        let rules = Self {
            rerolls: args.value("rerolls")?,
            joker: match args.text("joker") {
                Some("free") => Joker::Free,
                Some("none") => Joker::None,
                _ => Joker::Forced,
            },
            kinds: if args.text("kinds") == Some("face") {
                Kinds::Face
            } else {
                Kinds::Sum
            },
            upper_bonus: args.value("upper-bonus")?,
            bonus_at: args.value("bonus-at")?,
            full_house: args.value("full-house")?,
            small_straight: args.value("small-straight")?,
            large_straight: args.value("large-straight")?,
            yahtzee: args.value("yahtzee")?,
            yahtzee_bonus: args.value("yahtzee-bonus")?,
        };
        if args.is_given("yahtzee-bonus") && rules.yahtzee_bonus != rules.extra_yahtzee() {
            notices.push(text!("yahtzee-bonus-needs-joker"));
        }
        Ok(rules)
    }

    fn solver(&self) -> Strategy {
        Strategy::onward(*self, &Sheet::default())
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        words::news(self, view, names)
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
            Move::Roll(dice) => Text::plain(dice),
            Move::Keep(dice) if dice.is_empty() => text!("yahtzee-say-keep-none"),
            Move::Keep(dice) => text!(
                "yahtzee-say-keep",
                dice = Text::spelled(dice.to_string(), words::faces(*dice))
            ),
            Move::Score(category) => typed(category),
            Move::Entry(category, points) => Text::join([typed(category), (*points).into()], "="),
        }
    }

    fn remark(&self, engine: &Strategy, view: &View, mv: &Move) -> Option<Text> {
        words::remark(self, engine, view, *mv)
    }

    fn expectation(&self, engine: &Strategy) -> Option<f64> {
        Some(engine.expected_score(&Sheet::default()))
    }

    /// At a real table the dice and what was done with them may share a line: `22256 chance`.
    fn split(&self, view: &View, line: &str) -> Vec<String> {
        match line.trim().find(char::is_alphabetic) {
            Some(word) if word > 0 && view.dice.is_none() => {
                let (dice, decision) = line.trim().split_at(word);
                vec![dice.trim().to_owned(), decision.to_owned()]
            }
            _ => vec![line.to_owned()],
        }
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        solve::report(self, args, budget)
    }

    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem> {
        Ok(print::score_sheet(self, args.lang))
    }
}
