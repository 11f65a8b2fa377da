//! Hangman in the catalogue: its flags, its coaching, and its parts for the front ends.

mod lists;
mod news;
mod scene;
mod solve;

use std::path::Path;

use super::solver::HIT_CHANCE;
use super::{Guess, Guesser, Hangman, Move, Phase, Reply, SETTER, Source, View, Word};
use crate::app::coach::Grade;
use crate::app::scene::{Ending, Scene};
use crate::app::{
    Args, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb,
    text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Role, WordListId};

const CLASSIC: &[(&str, &str)] = &[
    ("attempts", "7"),
    ("cost", "misses"),
    ("max-letters", "40"),
    ("figure", "gallows"),
];
/// A hint names the words that fit when they are no more than this.
const WORDS_NAMED: usize = 12;

impl GameUi for Hangman {
    const INFO: Info = Info {
        aliases: &["impiccato"],
        presets: &[
            Preset::new("classic", CLASSIC, &[Role::Human]),
            Preset::new("two-players", CLASSIC, &[Role::Human, Role::Human]),
            Preset {
                name: "easy",
                values: &[
                    ("attempts", "10"),
                    ("cost", "misses"),
                    ("max-letters", "6"),
                    ("figure", "snowman"),
                    ("category", "true"),
                ],
                seats: &[Role::Human],
            },
            Preset {
                name: lists::PAROLA_PRESET,
                values: &[
                    ("attempts", "12"),
                    ("cost", "letters"),
                    ("max-letters", "12"),
                    ("figure", "gallows"),
                ],
                seats: &[Role::Human],
            },
        ],
        flags: &[
            Flag::number("attempts", 1..=Hangman::MAX_ATTEMPTS as u64),
            Flag::choice("cost", &["misses", "letters"]),
            Flag::number("max-letters", 1..=Word::MAX_LEN as u64),
            Flag::switch("category"),
            Flag::choice("figure", &["gallows", "snowman"]),
            Flag::new("words", FlagKind::File),
            Flag::outcome("secret", "WORD"),
            Flag::text("pattern", "c--c---").only(&[Verb::Solve]),
            Flag::text("misses", "LETTERS").only(&[Verb::Solve]),
        ],
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Mark,
        ],
        score: Some(Better::Lower),
        daily: Some("classic"),
        keeper: Some(SETTER.0),
        solve_example: "--pattern _a__ --misses eo",
        ..Info::new(Hangman::NAME, Family::Deduction)
    };

    type Solver = Guesser;

    fn from_args(args: &Args, notices: &mut Vec<Text>) -> Result<Self, Problem> {
        lists::equip(args.rules()?, args, notices)
    }

    fn supplied(&self, args: &Args) -> Result<Vec<Move>, Problem> {
        let secret = args
            .text("secret")
            .map(|text| self.parse_secret(text.trim()));
        Ok(secret.transpose()?.into_iter().collect())
    }

    fn reopen(
        &mut self,
        words: &WordListId,
        replacement: Option<&Path>,
    ) -> Result<Vec<Text>, Problem> {
        lists::reopen(self, words, replacement)
    }

    fn solver(&self) -> Guesser {
        Guesser::new(self)
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        super::tasks::all(self)
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(self, view, names)
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(
            view.secret
                .as_ref()
                .map(|word| text!("hangman-word-was", word = word)),
        )
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn casual(&self, solver: &Guesser, view: &View, chance: &mut Chance) -> Option<Move> {
        solver.casual(view, chance)
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Reply(Reply::Yes) => text!("hangman-yes"),
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, unit: &str, value: f64) -> Text {
        Text::percent(value, 1).and(Self::INFO.message(&format!("unit-{unit}")))
    }

    fn describe_value_in(&self, view: &View, unit: &str, value: f64) -> Text {
        if unit == HIT_CHANCE || view.source == Source::List {
            return self.describe_value(unit, value);
        }
        text!("hangman-worth-if-listed", chance = Text::percent(value, 1))
    }

    fn cost(&self, unit: &str, loss: f64) -> Text {
        Self::INFO
            .message(&format!("cost-{unit}"))
            .with("loss", Text::percent(loss, 1))
    }

    fn total_cost(&self, unit: &str, loss: f64) -> Text {
        match unit {
            HIT_CHANCE => text!("hangman-total-cost", hits = Text::decimal(loss, 2)),
            _ => self.cost(unit, loss),
        }
    }

    fn remarks_explain(&self, solver: &Guesser, view: &View, played: &Move, best: &Move) -> bool {
        let words = solver.candidates(view);
        let hits = |mv: &Move| match mv {
            Move::Guess(Guess::Letter(letter)) => {
                Some(words.iter().filter(|word| word.has(*letter)).count())
            }
            _ => None,
        };
        hits(played).is_some() && hits(best) > hits(played)
    }

    fn remark(&self, solver: &Guesser, view: &View, mv: &Move) -> Option<Text> {
        let words = solver.candidates(view);
        let (message, count) = match mv {
            Move::Guess(Guess::Letter(letter)) => (
                text!("hangman-remark-letter"),
                words.iter().filter(|word| word.has(*letter)).count(),
            ),
            Move::Guess(Guess::Word(guess)) => (
                text!("hangman-remark-word"),
                words
                    .iter()
                    .filter(|word| word.is_spelled_like(guess))
                    .count(),
            ),
            _ => return None,
        };
        (!words.is_empty()).then(|| {
            message
                .with("count", count)
                .with("total", words.len())
                .with("all", count == words.len())
        })
    }

    fn hint_notes(
        &self,
        solver: &Guesser,
        view: &View,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        if view.phase != Phase::Guess {
            return Vec::new();
        }
        if self.words.is_none() {
            return vec![text!("hangman-advice-needs-list")];
        }
        let words = solver.candidates(view);
        let mut notes = vec![text!("hangman-words-fit", count = words.len())];
        if advice.unit == HIT_CHANCE && !words.is_empty() {
            notes.push(text!("hangman-too-many-to-search"));
        }
        // Naming the words would give away one that was drawn from the list.
        if view.source != Source::List && !words.is_empty() {
            notes.insert(0, text!("hangman-if-on-list"));
            notes.extend(named(&words));
        }
        notes
    }

    fn grade(&self, unit: &str, _: f64, loss: f64) -> Grade {
        // One miss matters much less than the game.
        Grade::by_thresholds(
            loss,
            if unit == HIT_CHANCE {
                [0.2, 0.45, 0.8]
            } else {
                Self::GRADES
            },
        )
    }

    /// At a real table a guess and its answer may share a line: `e 2,5`, `gatto no`.
    fn split(&self, view: &View, line: &str) -> Vec<String> {
        let letter_first = line
            .split_once(' ')
            .filter(|(guess, _)| guess.chars().count() == 1);
        let is_verdict = |(_, answer): &(&str, &str)| Reply::verdict(answer).is_some();
        match letter_first.or(line.rsplit_once(' ').filter(is_verdict)) {
            Some((guess, answer)) if view.source == Source::Table && view.phase == Phase::Guess => {
                vec![guess.to_owned(), answer.to_owned()]
            }
            _ => vec![line.to_owned()],
        }
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        solve::report(self, args, budget)
    }
}

/// The words, if they are few.
fn named(words: &[&Word]) -> Option<Text> {
    let names = Text::one_of(words.iter().map(|word| word.as_str()));
    (1..=WORDS_NAMED)
        .contains(&words.len())
        .then(|| text!("hangman-words-named", words = names))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Lang;

    #[test]
    fn the_presets_are_the_librarys_rules() {
        for (preset, rules) in [
            ("classic", Hangman::classic()),
            ("easy", Hangman::easy()),
            ("twelve", Hangman::twelve()),
        ] {
            let args = Args::new(
                &Hangman::INFO,
                Verb::Assist,
                Lang::English,
                Some(preset),
                Vec::new(),
            );
            let listed = Hangman::from_args(&args.unwrap(), &mut Vec::new()).unwrap();
            assert_eq!(serde_json::json!(listed), serde_json::json!(rules));
            assert_eq!(listed.word_list(), rules.word_list());
        }
    }
}
