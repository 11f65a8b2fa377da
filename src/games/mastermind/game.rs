//! The course of a game: a secret, then guesses and their marks.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::code::{Clue, Code, Marks};
use super::{Error, Mastermind};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};

pub(super) const BREAKER: Seat = Seat(0);
pub(super) const MAKER: Seat = Seat(1);

/// More codes than this are not listed as legal moves.
const MOST_LISTED: u64 = 10_000;

/// Anything that happens in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The secret is drawn, or chosen by the maker.
    Secret(Code),
    /// The breaker tries a code.
    Guess(Code),
    /// The last guess is marked.
    Marks(Marks),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Secret(code) | Self::Guess(code) => code.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
        }
    }
}

/// Where the secret comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    /// Chance draws it.
    Drawn,
    /// The maker enters it.
    Entered,
    /// Only a person knows it, who types the marks.
    Kept,
}

/// What is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// The secret.
    Hiding,
    /// A guess.
    Guessing,
    /// The marks for the last guess.
    Marking,
    /// Nothing: the breaker found the code.
    Won,
    /// Nothing: the attempts ran out.
    Lost,
}

/// A position, with its secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    source: Source,
    has_maker: bool,
    secret: Option<Code>,
    clues: Vec<Clue>,
    unmarked: Option<Code>,
    conflict: Option<Vec<usize>>,
}

/// What a seat or a spectator knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is: the first seat breaks the code, and the second makes it.
    pub seat: Option<Seat>,
    /// What is due.
    pub phase: Phase,
    /// Where the secret comes from.
    pub(super) source: Source,
    /// The guesses that have been marked, in order.
    pub clues: Vec<Clue>,
    /// A guess that waits for its marks.
    pub unmarked: Option<Code>,
    /// How many more guesses may be made, if there is a limit.
    pub attempts_left: Option<u32>,
    /// The secret, for its maker, and for all once the game is over.
    pub secret: Option<Code>,
    /// Indices of clues that cannot all be true. Nobody decides while there are any.
    #[serde(skip)]
    pub(super) conflict: Vec<usize>,
}

impl Mastermind {
    fn phase(&self, state: &State) -> Phase {
        if state.secret.is_none() && state.source != Source::Kept {
            Phase::Hiding
        } else if state.unmarked.is_some() {
            Phase::Marking
        } else if state
            .clues
            .last()
            .is_some_and(|clue| clue.marks.is_win(self.pegs()))
        {
            Phase::Won
        } else if self.attempts_left(state) == Some(0) {
            Phase::Lost
        } else {
            Phase::Guessing
        }
    }

    fn attempts_left(&self, state: &State) -> Option<u32> {
        let used = state.clues.len() + usize::from(state.unmarked.is_some());
        self.attempts()
            .map(|attempts| attempts.saturating_sub(used as u32))
    }

    fn check_code(&self, code: Code) -> Result<Code, Error> {
        self.check_digits(&code.digits().collect::<Vec<_>>())
            .map(|()| code)
    }

    fn mark(&self, state: &mut State, guess: Code, marks: &Marks) -> Result<(), Error> {
        self.check_marks(marks)?;
        if state
            .secret
            .is_some_and(|secret| Marks::earned(self.marking(), guess, secret) != *marks)
        {
            return Err(Error::UntrueMarks);
        }
        state.unmarked = None;
        state.clues.push(Clue {
            guess,
            marks: marks.clone(),
        });
        if state.source == Source::Kept && state.conflict.is_none() {
            state.conflict = self.conflict_among(&state.clues);
        }
        Ok(())
    }

    fn any_code(&self, chance: &mut Chance) -> Code {
        self.shape()
            .code_at(chance.below(self.shape().code_count()))
    }
}

impl View {
    /// The kind of move that the viewer must decide now, if any.
    fn decision(&self) -> Option<fn(Code) -> Move> {
        match (self.phase, self.seat?) {
            (Phase::Hiding, MAKER) if self.source == Source::Entered => Some(Move::Secret),
            (Phase::Guessing, BREAKER) => Some(Move::Guess),
            _ => None,
        }
    }
}

impl Game for Mastermind {
    const NAME: &'static str = "mastermind";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, mode: Mode) -> RangeInclusive<usize> {
        if mode == Mode::Assist { 1..=1 } else { 1..=2 }
    }

    fn start(&self, setup: &Setup) -> State {
        let has_maker = setup.seats() > 1;
        let source = if setup.mode == Mode::Assist {
            Source::Kept
        } else if !has_maker || !setup.supplied.is_empty() {
            Source::Drawn
        } else if setup.is_human(MAKER) && !setup.is_human(BREAKER) {
            Source::Kept
        } else {
            Source::Entered
        };
        State {
            source,
            has_maker,
            secret: None,
            clues: Vec::new(),
            unmarked: None,
            conflict: None,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        let over = |breaker, maker| {
            let verdicts = [breaker]
                .into_iter()
                .chain(state.has_maker.then_some(maker));
            Turn::Over(Outcome::new(
                verdicts.map(|verdict| (verdict, state.clues.len() as f64)),
            ))
        };
        match self.phase(state) {
            Phase::Hiding if state.source == Source::Drawn => Turn::Chance(Key::new("secret", [])),
            Phase::Hiding => Turn::of(MAKER),
            Phase::Guessing => Turn::of(BREAKER),
            Phase::Marking => Turn::Answer(state.has_maker.then_some(MAKER)),
            Phase::Won => over(Verdict::Win, Verdict::Loss),
            Phase::Lost => over(Verdict::Loss, Verdict::Win),
        }
    }

    fn parse(&self, _view: &View, by: By, text: &str) -> Result<Move, Error> {
        match by {
            By::Seat(BREAKER) => self.code(text).map(Move::Guess),
            By::Seat(_) | By::Chance => self.code(text).map(Move::Secret),
            By::Answer => self.read_marks(text).map(Move::Marks),
            By::Host => Err(Error::NotDue),
        }
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        match (mv, by, self.phase(state), state.unmarked) {
            (&Move::Secret(code), By::Chance | By::Seat(MAKER), Phase::Hiding, _) => {
                state.secret = Some(self.check_code(code)?);
            }
            (&Move::Guess(code), By::Seat(BREAKER), Phase::Guessing, _) => {
                state.unmarked = Some(self.check_code(code)?);
            }
            (Move::Marks(marks), By::Answer, _, Some(guess)) => self.mark(state, guess, marks)?,
            _ => return Err(Error::NotDue),
        }
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        let phase = self.phase(state);
        let shown = seat == Some(MAKER) || matches!(phase, Phase::Won | Phase::Lost);
        let found = state
            .clues
            .last()
            .filter(|_| phase == Phase::Won && state.conflict.is_none());
        View {
            seat,
            phase,
            source: state.source,
            clues: state.clues.clone(),
            unmarked: state.unmarked,
            attempts_left: self.attempts_left(state),
            secret: state
                .secret
                .filter(|_| shown)
                .or(found.map(|clue| clue.guess)),
            conflict: state.conflict.clone().unwrap_or_default(),
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let Some(decision) = view.decision() else {
            return Some(Vec::new());
        };
        let listed = self.shape().code_count() <= MOST_LISTED;
        listed.then(|| self.space().codes().map(decision).collect())
    }

    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        view.decision()
            .map(|decision| decision(self.any_code(chance)))
    }

    fn draw(&self, _state: &State, chance: &mut Chance) -> Option<Move> {
        Some(Move::Secret(self.any_code(chance)))
    }

    fn answer(&self, state: &State) -> Option<Move> {
        Some(Move::Marks(Marks::earned(
            self.marking(),
            state.unmarked?,
            state.secret?,
        )))
    }

    fn conflict(&self, state: &State) -> Option<Vec<usize>> {
        state.conflict.clone()
    }
}
