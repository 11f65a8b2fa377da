//! What just happened, and codes and marks in words.

use std::iter::repeat_n;

use super::scene::palette;
use crate::app::scene::{Mark, Peg};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Role;
use crate::games::mastermind::game::{BREAKER, MAKER};
use crate::games::mastermind::{Clue, Code, Marking, Marks, Mastermind, Phase, Sign, Source, View};

/// The look of a game, which follows from its rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Coloured pegs, marked with black and white ones.
    Pegs,
    /// Digits, marked `E` and `A` as in bulls and cows.
    Letters,
    /// Digits, marked `+`, `=` and `-`.
    Signs,
}

impl Style {
    pub fn of(rules: &Mastermind) -> Self {
        match rules.marking() {
            Marking::Positions => Self::Signs,
            Marking::Counts if rules.symbols() == 10 && rules.distinct() => Self::Letters,
            Marking::Counts => Self::Pegs,
        }
    }

    /// The name by which messages choose their wording.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pegs => "pegs",
            Self::Letters => "letters",
            Self::Signs => "signs",
        }
    }
}

/// A screen reader gets the digits one by one, not as a number.
pub(super) fn code(code: Code) -> Text {
    Text::spelled(Text::plain(code), Text::join(code.digits(), " "))
}

pub(super) fn mark_pieces(rules: &Mastermind, marks: &Marks) -> Vec<Mark> {
    let letter = |letter| Some(letter).filter(|_| Style::of(rules) == Style::Letters);
    let piece = |sign: &Sign| match sign {
        Sign::Here => Mark::Right(Some(sign.symbol())),
        Sign::Elsewhere => Mark::Misplaced(Some(sign.symbol())),
        Sign::Absent => Mark::Absent(Some(sign.symbol())),
    };
    match *marks {
        Marks::Counts { black, white } => {
            let right = repeat_n(Mark::Right(letter('E')), black.into());
            right
                .chain(repeat_n(Mark::Misplaced(letter('A')), white.into()))
                .collect()
        }
        Marks::Positions(ref signs) => signs.iter().map(piece).collect(),
    }
}

/// The marks as they are typed. A screen reader gets them in words all the same.
pub(super) fn typed_marks(rules: &Mastermind, typed: &Marks) -> Text {
    let told = marks(rules, typed);
    match Style::of(rules) {
        Style::Pegs => {
            let in_words = match *typed {
                Marks::Counts { black, white } => {
                    text!("mastermind-counts-spoken", right = black, misplaced = white)
                }
                _ => told.clone(),
            };
            Text::spelled(Text::plain(typed), told).or_tapped(in_words)
        }
        Style::Letters => Text::spelled(Mark::text(&mark_pieces(rules, typed)), told),
        Style::Signs => told,
    }
}

fn marks(rules: &Mastermind, marks: &Marks) -> Text {
    let symbols = Mark::text(&mark_pieces(rules, marks));
    match *marks {
        Marks::Counts { black, white } if black + white > 0 => {
            let spoken = text!("mastermind-counts-spoken", right = black, misplaced = white);
            match Style::of(rules) {
                Style::Pegs => Text::spelled(
                    text!(
                        "mastermind-counts",
                        pegs = symbols,
                        black = black,
                        white = white
                    ),
                    spoken,
                ),
                _ => Text::spelled(
                    text!("mastermind-letters", letters = symbols, meaning = &spoken),
                    spoken,
                ),
            }
        }
        _ => symbols,
    }
}

/// The code and the marks in force, in a sentence each.
pub(super) fn code_rules(rules: &Mastermind) -> Text {
    let digits = rules.shape().digits();
    let kind = if rules.has_colours() {
        text!("mastermind-code-colours")
    } else {
        text!("mastermind-code-digits")
    };
    kind.with("pegs", rules.pegs())
        .with("first", digits.start)
        .with("last", digits.end - 1)
        .with("distinct", rules.distinct())
}

fn opening(rules: &Mastermind) -> Vec<Text> {
    let attempts = match rules.attempts() {
        Some(attempts) => text!("mastermind-attempts", count = attempts),
        None => text!("mastermind-no-limit"),
    };
    let named = |peg: Peg| Some(Text::from(peg.symbol).and(peg.name?));
    let colours = Text::join(palette(rules).into_iter().filter_map(named), ", ");
    let colours = text!("mastermind-colours", colours = colours).typed_only();
    let colours = rules.has_colours().then_some(colours);
    [
        Some(code_rules(rules).and(attempts)),
        colours,
        Some(legend(rules)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn news(rules: &Mastermind, view: &View, names: &PlayerNames) -> Vec<Text> {
    let kept = view.source == Source::Kept;
    match (view.phase, view.unmarked, view.clues.last()) {
        (Phase::Hiding, ..) => opening(rules),
        // Marks that the game knows follow at once, and are told with their guess.
        (_, Some(guess), _) => {
            let tries = text!(
                "mastermind-tries",
                number = view.clues.len() + 1,
                guess = code(guess)
            );
            kept.then(|| names.about(BREAKER, tries))
                .into_iter()
                .collect()
        }
        (_, _, Some(clue)) => after_marks(rules, view, names, clue),
        _ if !kept => vec![text!("mastermind-hidden")],
        _ => {
            let think =
                (names.players.len() > 1).then(|| names.about(MAKER, text!("mastermind-think")));
            opening(rules).into_iter().chain(think).collect()
        }
    }
}

fn after_marks(rules: &Mastermind, view: &View, names: &PlayerNames, clue: &Clue) -> Vec<Text> {
    let used = view.clues.len();
    let mut news = vec![text!(
        "mastermind-row",
        number = used,
        guess = code(clue.guess),
        marks = marks(rules, &clue.marks)
    )];
    if !view.conflict.is_empty() {
        return news;
    }
    let by_a_person = names
        .players
        .first()
        .is_some_and(|player| player.role == Role::Human);
    // The cheers and regrets speak to the breaker, so a maker at another screen is spared them.
    let to_the_breaker = by_a_person && names.you != Some(MAKER);
    match view.phase {
        Phase::Won if to_the_breaker => news.push(text!("mastermind-you-win")),
        Phase::Lost if to_the_breaker && used == 1 => news.push(text!("mastermind-you-lose")),
        Phase::Lost if to_the_breaker => {
            news.extend([text!("mastermind-not-found"), text!("mastermind-you-lose")])
        }
        Phase::Guessing if to_the_breaker && view.source != Source::Kept => {
            news.push(text!("mastermind-not-found").and(text!("mastermind-try-again")));
        }
        _ => {}
    }
    match view.phase {
        Phase::Won => news.push(names.about(BREAKER, text!("mastermind-found", count = used))),
        Phase::Lost if !to_the_breaker => {
            news.push(names.about(BREAKER, text!("mastermind-failed")))
        }
        _ => {}
    }
    if matches!(view.phase, Phase::Won | Phase::Lost) {
        news.push(match view.secret {
            Some(secret) => text!(
                "mastermind-reveal",
                secret = code(secret),
                guess = code(clue.guess)
            ),
            None => {
                let left = rules.space().fitting(&view.clues).len();
                text!(
                    "mastermind-unrevealed",
                    count = Text::count(left as u64),
                    guess = code(clue.guess)
                )
            }
        });
    }
    news
}

/// How long the code held out.
pub(super) fn result(view: &View, names: &PlayerNames) -> Text {
    match (view.phase, view.secret) {
        (Phase::Won, _) => {
            names.about(BREAKER, text!("mastermind-found", count = view.clues.len()))
        }
        (_, Some(secret)) => text!("mastermind-secret-was", secret = code(secret)),
        _ => text!("mastermind-no-attempts-left"),
    }
}

/// The legend as a sentence. The page draws it with the board's own marks instead.
pub(super) fn legend(rules: &Mastermind) -> Text {
    text!("mastermind-legend", style = Style::of(rules).name()).typed_only()
}
