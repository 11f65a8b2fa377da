//! The exercises for `mark`: the marks for a guess, and a player that finds the secret.

use std::sync::Arc;

use super::shape::Shape;
use super::{Code, Marking, Marks, Mastermind, Sign};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Explain, Text, text};
use crate::engine::{Chance, Key};

/// The attempts where the rules set no limit. A player that tries only codes which still fit needs far fewer.
const ATTEMPTS_WITHOUT_LIMIT: usize = 30;

pub(super) fn all(rules: &Mastermind) -> Tasks {
    vec![
        Arc::new(GiveMarks(rules.clone())),
        Arc::new(FindSecret(rules.clone())),
    ]
}

fn rules_in_force(rules: &Mastermind) -> Text {
    let digits = rules.shape().digits();
    text!(
        "mark-mastermind-rules",
        pegs = rules.pegs(),
        first = digits.start,
        last = digits.end - 1,
        distinct = rules.distinct(),
        counts = rules.marking() == Marking::Counts
    )
}

/// What `guess` earns, as a program reads and prints it.
fn marks(rules: &Mastermind, secret: Code, guess: Code) -> String {
    match Marks::earned(rules.marking(), guess, secret) {
        Marks::Counts { black, white } => spaced([black, white]),
        Marks::Positions(signs) => spaced(signs.into_iter().map(Sign::symbol)),
    }
}

/// Codes made of only some of the symbols, so that they repeat and share many.
fn alike<const N: usize>(shape: Shape, chance: &mut Chance) -> [Code; N] {
    let mut digits = Vec::from_iter(shape.digits());
    chance.shuffle(&mut digits);
    let fewest = if shape.distinct { shape.pegs } else { 1 };
    let symbols = (fewest + chance.index(digits.len() - fewest + 1)) as u8;
    let few = Shape { symbols, ..shape };
    let renamed = |digit: u8| digits[usize::from(digit - few.digits().start)];
    [(); N].map(|()| {
        Code::from_digits(
            few.code_at(chance.below(few.code_count()))
                .digits()
                .map(renamed),
        )
    })
}

fn different_symbols(code: Code) -> u32 {
    code.digits()
        .fold(0_u16, |seen, digit| seen | 1 << digit)
        .count_ones()
}

struct GiveMarks(Mastermind);

impl Task for GiveMarks {
    const NAME: &'static str = "marks";

    /// The secret and the guess.
    type Case = [Code; 2];

    fn statement(&self) -> Text {
        text!(
            "mark-mastermind-marks",
            rules = rules_in_force(&self.0),
            digits = 2 * self.0.pegs()
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = [Code; 2]>> {
        let shape = self.0.shape();
        Some(
            shape
                .codes()
                .flat_map(move |secret| shape.codes().map(move |guess| [secret, guess])),
        )
    }

    fn draw(&self, chance: &mut Chance) -> Option<[Code; 2]> {
        Some(alike(self.0.shape(), chance))
    }

    fn kind(&self, &[secret, guess]: &[Code; 2]) -> impl Ord + use<> {
        (
            marks(&self.0, secret, guess),
            [secret, guess].map(different_symbols),
        )
    }

    fn question(&self, &[secret, guess]: &[Code; 2]) -> Question {
        Question::new(
            spaced(secret.digits().chain(guess.digits())),
            marks(&self.0, secret, guess),
            text!(
                "mark-mastermind-pair",
                secret = spaced(secret.digits()),
                guess = spaced(guess.digits())
            ),
        )
    }

    fn judge(&self, case: &[Code; 2], output: &str) -> Verdict<[Code; 2]> {
        let is_sign = |c: char| Sign::ALL.iter().any(|sign| sign.symbol() == c);
        self.question(case).compare(match self.0.marking() {
            Marking::Counts => answer::digits(output, 2).map(spaced),
            Marking::Positions => {
                answer::symbols(output, self.0.pegs(), is_sign).map(|signs| spaced(signs.chars()))
            }
        })
    }
}

struct FindSecret(Mastermind);

/// The secret, and the guesses so far.
type Game = (Code, Vec<Code>);

impl FindSecret {
    fn attempts(&self) -> usize {
        self.0
            .attempts()
            .map_or(ATTEMPTS_WITHOUT_LIMIT, |attempts| attempts as usize)
    }
}

impl Task for FindSecret {
    const NAME: &'static str = "guess";

    type Case = Game;

    fn statement(&self) -> Text {
        text!(
            "mark-mastermind-guess",
            rules = rules_in_force(&self.0),
            attempts = self.attempts()
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = Game>> {
        Some(self.0.shape().codes().map(|secret| (secret, Vec::new())))
    }

    fn draw(&self, chance: &mut Chance) -> Option<Game> {
        let [secret] = alike(self.0.shape(), chance);
        Some((secret, Vec::new()))
    }

    /// A search that slips misses the codes with a repeat, or with the first or the last symbol.
    fn kind(&self, &(secret, _): &Game) -> impl Ord + use<> {
        let digits = self.0.shape().digits();
        let ends = [digits.start, digits.end - 1].map(|end| {
            secret
                .digits()
                .position(|digit| digit == end)
                .map(|place| place == 0)
        });
        (different_symbols(secret), ends)
    }

    fn question(&self, (secret, guesses): &Game) -> Question {
        let row = |&guess: &Code| {
            format!(
                "{} {}",
                spaced(guess.digits()),
                marks(&self.0, *secret, guess)
            )
        };
        let lines = Vec::from_iter(
            std::iter::once(guesses.len().to_string()).chain(guesses.iter().map(row)),
        );
        let situation = text!(
            "mark-mastermind-game",
            secret = secret.to_string(),
            rows = guesses.len(),
            guesses = Text::join(guesses.iter().map(Code::to_string), ", ")
        );
        Question::new(lines.join("\n"), spaced(secret.digits()), situation)
    }

    fn judge(&self, (secret, guesses): &Game, output: &str) -> Verdict<Game> {
        let Some(digits) = answer::digits(output, self.0.pegs()) else {
            return Verdict::NoAnswer;
        };
        let (got, written) = (spaced(&digits), spaced(&digits).replace(' ', ""));
        let why = match self
            .0
            .check_digits(&digits)
            .map(|()| Code::from_digits(digits))
        {
            Ok(guess) if guess == *secret => return Verdict::Right,
            Ok(guess) if guesses.len() + 1 < self.attempts() => {
                return Verdict::Next((*secret, [guesses, &[guess][..]].concat()));
            }
            Ok(_) => text!(
                "mark-mastermind-not-found",
                guess = written,
                attempts = self.attempts()
            ),
            Err(error) => text!(
                "mark-mastermind-illegal",
                guess = written,
                cause = error.explain()
            ),
        };
        Verdict::Wrong { got, why }
    }

    /// With a row or two, to show how they are written.
    fn example(&self, (secret, _): Game) -> Game {
        let mut chance = Chance::new(secret.packed().into(), Key::new("example", []));
        let shape = self.0.shape();
        let tries = [(); 2].map(|()| shape.code_at(chance.below(shape.code_count())));
        let rows = (1 + chance.index(2)).min(self.attempts() - 1);
        (
            secret,
            tries
                .into_iter()
                .filter(|&guess| guess != secret)
                .take(rows)
                .collect(),
        )
    }
}
