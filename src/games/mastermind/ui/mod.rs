//! Mastermind in the program: its presets and flags, and all that it says and shows.

mod coaching;
mod marks;
mod news;
mod scene;
#[cfg(feature = "app")]
mod solve;
#[cfg(test)]
mod tests;

use super::code::MAX_PEGS;
use super::colour::Colour;
use super::rules::MAX_ATTEMPTS;
use super::solver::WIN_CHANCE;
use super::{Codebreaker, Error, Mastermind, Move, Phase, Source, View};
use crate::app::coach::Grade;
use crate::app::scene::{Ending, Peg, Scene};
use crate::app::{
    Args, Explain, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset, Problem, Report,
    Text, Verb, text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Role};

const fn preset(name: &'static str, values: &'static [(&'static str, &'static str)]) -> Preset {
    Preset {
        name,
        values,
        seats: &[Role::Human],
    }
}

#[rustfmt::skip]
const PRESETS: &[Preset] = &[
    preset("classic", &[("pegs", "4"), ("symbols", "6"), ("attempts", "10"), ("marks", "counts")]),
    preset("super", &[("pegs", "5"), ("symbols", "8"), ("attempts", "12"), ("marks", "counts")]),
    preset("three-digits", &[("pegs", "3"), ("symbols", "10"), ("attempts", "5"), ("marks", "positions")]),
    preset("one-shot", &[("pegs", "3"), ("symbols", "10"), ("attempts", "1"), ("marks", "positions")]),
    preset("bulls-cows", &[("pegs", "4"), ("symbols", "10"), ("attempts", "0"), ("marks", "counts"), ("distinct", "true")]),
];

const STRATEGIES: [&str; 5] = ["optimal", "knuth", "most-parts", "entropy", "expected-size"];

const SOLVE: &[Verb] = &[Verb::Solve];

const FLAGS: &[Flag] = &[
    Flag::number("pegs", 1..=MAX_PEGS as u64),
    Flag::number("symbols", 2..=10),
    Flag::text("colours", "red,green,blue,yellow,black,white"),
    Flag::number("attempts", 0..=MAX_ATTEMPTS as u64),
    Flag::switch("distinct"),
    Flag::choice("marks", &["counts", "positions"]),
    Flag::outcome("secret", "CODE"),
    Flag::repeated("clue", "GUESS:MARKS").only(SOLVE),
    Flag::choice("strategy", &STRATEGIES).only(SOLVE),
    Flag::number("within", 1..=MAX_ATTEMPTS as u64).only(SOLVE),
    Flag::new("tree", FlagKind::File).only(SOLVE),
    Flag::number("memory", 128..=1 << 20).only(SOLVE),
];

/// Losses of the chance to win, from which a guess is an inaccuracy, a mistake and a blunder.
const CHANCE_GRADES: [f64; 3] = [0.02, 0.08, 0.25];

impl GameUi for Mastermind {
    const INFO: Info = Info {
        aliases: &["master-mind", "codice-segreto"],
        presets: PRESETS,
        flags: FLAGS,
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Mark,
        ],
        keeper: Some(1),
        score: Some(Better::Lower),
        daily: Some("classic"),
        solve_example: "--clue 1122:1,0",
        ..Info::new(Self::NAME, Family::Deduction)
    };

    /// In guesses. One that tells nothing loses a whole guess.
    const GRADES: [f64; 3] = [0.1, 0.3, 0.7];

    type Solver = Codebreaker;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        let attempts = Some(args.value("attempts")?).filter(|&attempts| attempts > 0);
        let colours = Colour::read_set(args.text("colours").unwrap_or_default())
            .map_err(|error| text!("mastermind-bad-colours", cause = error.explain()))?;
        let symbols = match colours.len() {
            2..10 if !args.is_given("symbols") => colours.len(),
            _ => args.value("symbols")?,
        };
        let (pegs, marks) = (args.value("pegs")?, args.choice("marks")?);
        let rules = Self::new(pegs, symbols, args.switch("distinct"), marks)?;
        Ok(rules.with_colours(colours)?.with_attempts(attempts)?)
    }

    fn supplied(&self, args: &Args) -> Result<Vec<Move>, Problem> {
        let secret = args.text("secret").map(|text| self.code(text)).transpose();
        let secret =
            secret.map_err(|error| text!("mastermind-bad-secret", cause = error.explain()))?;
        Ok(secret.map(Move::Secret).into_iter().collect())
    }

    fn solver(&self) -> Codebreaker {
        Codebreaker::new(self)
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(news::result(view, names))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    /// Any code that still fits: what a careful person plays.
    fn casual(&self, solver: &Codebreaker, view: &View, chance: &mut Chance) -> Option<Move> {
        if view.phase != Phase::Guessing {
            return self.random(view, chance);
        }
        chance
            .pick(&solver.candidates(&view.clues))
            .copied()
            .map(Move::Guess)
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Secret(code) | Move::Guess(code) if self.has_colours() => {
                news::code(*code).or_tapped(Peg::names(&scene::pegs(self, *code)))
            }
            Move::Secret(code) | Move::Guess(code) => news::code(*code),
            Move::Marks(marks) => news::typed_marks(self, marks),
        }
    }

    fn coloured_pegs(&self, mv: &Move) -> Vec<Peg> {
        match *mv {
            Move::Guess(code) if self.has_colours() => scene::pegs(self, code),
            _ => Vec::new(),
        }
    }

    fn admit(&self, _: &View, _: &PlayerNames, mv: &Move) -> Result<(), Problem> {
        match mv {
            Move::Marks(marks) if !marks::can_occur(self, marks) => {
                Err(Error::ImpossibleMarks.into())
            }
            _ => Ok(()),
        }
    }

    fn describe_value(&self, unit: &str, value: f64) -> Text {
        match unit {
            WIN_CHANCE if value == 1.0 => text!("mastermind-sure-win"),
            WIN_CHANCE => text!("mastermind-worth-chance", chance = Text::percent(value, 1)),
            _ => text!(
                "mastermind-worth-guesses",
                guesses = Text::decimal(value, 3)
            ),
        }
    }

    fn cost(&self, unit: &str, loss: f64) -> Text {
        match unit {
            WIN_CHANCE => text!("mastermind-cost-chance", chance = Text::percent(loss, 1)),
            _ => text!(
                "mastermind-cost-guesses",
                guesses = Text::decimal(loss, if loss < 0.005 { 4 } else { 2 })
            ),
        }
    }

    fn remarks_explain(
        &self,
        solver: &Codebreaker,
        view: &View,
        played: &Move,
        best: &Move,
    ) -> bool {
        coaching::remarks_explain(solver, view, played, best)
    }

    fn remark(&self, solver: &Codebreaker, view: &View, mv: &Move) -> Option<Text> {
        coaching::remark(solver, view, mv)
    }

    fn hint_notes(
        &self,
        solver: &Codebreaker,
        view: &View,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        coaching::hint_notes(solver, view, advice)
    }

    fn grade(&self, unit: &str, best: f64, loss: f64) -> Grade {
        match unit {
            // However slim the chance was, nothing is left of it.
            WIN_CHANCE if loss >= best => Grade::Blunder,
            // A sure win is at risk.
            WIN_CHANCE if best == 1.0 => {
                Grade::by_thresholds(loss, CHANCE_GRADES).max(Grade::Inaccuracy)
            }
            WIN_CHANCE => Grade::by_thresholds(loss, CHANCE_GRADES),
            _ => Grade::by_thresholds(loss, Self::GRADES),
        }
    }

    /// At a real table a guess and its marks go on one line: `1122 1,0` or `927:=-+`.
    fn split(&self, view: &View, line: &str) -> Vec<String> {
        let both_due = view.phase == Phase::Guessing && view.source == Source::Kept;
        let at_a_space = || {
            if self.names_colours(line) {
                let marks = line.find(|c: char| c.is_ascii_digit())?;
                return Some(line.split_at(marks));
            }
            // The guess ends at the first space after its last peg.
            let mut halves = line
                .match_indices(char::is_whitespace)
                .map(|(place, _)| line.split_at(place))
                .take(2 * MAX_PEGS);
            let is_whole =
                |guess: &str| guess.chars().filter(char::is_ascii_digit).count() >= self.pegs();
            halves.find(|(guess, _)| is_whole(guess))
        };
        match line.split_once(':').or_else(at_a_space) {
            Some((guess, marks)) if both_due && !marks.trim().is_empty() => {
                vec![guess.to_owned(), marks.to_owned()]
            }
            _ => vec![line.to_owned()],
        }
    }

    #[cfg(feature = "app")]
    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        solve::solve(self, args, budget)
    }
}
