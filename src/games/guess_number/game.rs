//! The course of a game: a secret, and questions about it until it is named.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::candidates::Candidates;
use super::rules::{Answers, GuessNumber, MAX_NUMBER};
use super::{Clue, Error, Move, Question, Reply};
use crate::engine::conflict::minimal_subset;
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};

pub(super) const GUESSER: Seat = Seat(0);
pub(super) const THINKER: Seat = Seat(1);

/// Wider ranges have too many moves to list.
const MAX_LISTED: u64 = 10_000;

impl GuessNumber {
    pub(super) fn candidates(&self, view: &View) -> Candidates {
        Candidates::fitting(self, &view.clues)
    }

    /// Whether `question` names the only number left, which in a game of yes and no is not counted.
    pub(super) fn is_free(&self, candidates: &Candidates, question: Question) -> bool {
        self.answers == Answers::YesNo
            && candidates.count() == 1
            && question == Question::Is(candidates.nth(0))
    }

    /// The question that parts the lowest `rank + 1` candidates from the rest, or names the only one.
    pub(super) fn question_at(&self, candidates: &Candidates, rank: u64) -> Question {
        match self.answers {
            Answers::YesNo if rank + 1 < candidates.count() => {
                Question::Above(candidates.nth(rank))
            }
            _ => Question::Is(candidates.nth(rank)),
        }
    }

    pub(super) fn read_reply(&self, text: &str) -> Result<Reply, Error> {
        match self.answers {
            Answers::HighLow => Reply::read_high_low(text).ok_or(Error::NotHighOrLow),
            Answers::YesNo => Reply::read_yes_no(text).ok_or(Error::NotYesOrNo),
        }
    }

    pub(super) fn check_secret(&self, secret: Option<u64>) -> Result<u64, Error> {
        let (min, max) = (self.min, self.max);
        secret
            .filter(|secret| (min..=max).contains(secret))
            .ok_or(Error::NotInRange { min, max })
    }

    fn check_question(&self, question: Option<Question>) -> Result<Question, Error> {
        let (min, max) = (self.min, self.max);
        match (self.answers, question) {
            (_, Some(question @ Question::Is(_))) | (Answers::YesNo, Some(question))
                if (min..=max).contains(&question.number()) =>
            {
                Ok(question)
            }
            (Answers::HighLow, _) => Err(Error::NotInRange { min, max }),
            (Answers::YesNo, _) => Err(Error::NotAQuestion { min, max }),
        }
    }

    fn is_out_of_attempts(&self, view: &View) -> bool {
        let may_still_name =
            || self.answers == Answers::YesNo && self.candidates(view).count() <= 1;
        self.attempts
            .is_some_and(|limit| view.used > limit || (view.used == limit && !may_still_name()))
    }
}

/// What everybody knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// Whether a person keeps the number in their head, and so types the replies.
    pub(super) typed_replies: bool,
    /// Whether there is a number to ask about yet.
    pub(super) started: bool,
    /// The questions answered so far.
    pub clues: Vec<Clue>,
    /// The question that awaits its reply.
    pub pending: Option<Question>,
    /// How many of the answered questions count.
    pub used: u32,
    /// Whether the game has ended.
    pub over: bool,
    /// The secret, once the game has ended, if the program held it.
    pub secret: Option<u64>,
}

impl View {
    pub(super) fn is_found(&self) -> bool {
        self.clues.last().is_some_and(Clue::finds_the_secret)
    }

    pub(super) fn awaits_question(&self) -> bool {
        self.started && !self.over && self.pending.is_none()
    }

    pub(super) fn has_asked(&self, question: Question) -> bool {
        self.clues.iter().any(|clue| clue.question == question)
    }
}

/// The whole position.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    known: View,
    secret: Option<u64>,
    has_thinker: bool,
}

impl Game for GuessNumber {
    const NAME: &'static str = "guess-number";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=2
    }

    fn check(&self) -> Result<(), Error> {
        match *self {
            GuessNumber { min, max, .. } if min > max => Err(Error::EmptyRange { min, max }),
            GuessNumber { max, .. } if max > MAX_NUMBER => Err(Error::TooLarge),
            GuessNumber {
                attempts: Some(0), ..
            } => Err(Error::NoAttempts),
            _ => Ok(()),
        }
    }

    fn start(&self, setup: &Setup) -> State {
        let in_a_head =
            setup.mode == Mode::Assist || (setup.is_human(THINKER) && setup.supplied.is_empty());
        State {
            known: View {
                typed_replies: in_a_head,
                started: in_a_head,
                ..View::default()
            },
            secret: None,
            has_thinker: setup.seats() > THINKER.0,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        let known = &state.known;
        if known.over {
            let verdicts = if known.is_found() {
                [Verdict::Win, Verdict::Loss]
            } else {
                [Verdict::Loss, Verdict::Win]
            };
            let seated = verdicts
                .into_iter()
                .take(1 + usize::from(state.has_thinker));
            Turn::Over(Outcome::new(
                seated.map(|verdict| (verdict, f64::from(known.used))),
            ))
        } else if !known.started {
            Turn::Chance(Key::new("secret", []))
        } else if known.pending.is_some() {
            Turn::Answer(state.has_thinker.then_some(THINKER))
        } else {
            Turn::of(GUESSER)
        }
    }

    fn parse(&self, _view: &View, by: By, text: &str) -> Result<Move, Error> {
        match by {
            By::Chance => self.check_secret(text.parse().ok()).map(Move::Secret),
            By::Seat(_) => self.check_question(Question::read(text)).map(Move::Ask),
            By::Answer => self.read_reply(text).map(Move::Reply),
            By::Host => Err(Error::NotNow),
        }
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        match (by, *mv, state.known.pending) {
            (By::Chance, Move::Secret(secret), _) => {
                state.secret = Some(self.check_secret(Some(secret))?);
                state.known.started = true;
            }
            (By::Seat(_), Move::Ask(question), None) => {
                if state.known.has_asked(question) {
                    return Err(Error::Repeated);
                }
                state.known.pending = Some(self.check_question(Some(question))?);
            }
            (By::Answer, Move::Reply(reply), Some(question)) => {
                let is_in_kind =
                    matches!(reply, Reply::Yes | Reply::No) == (self.answers == Answers::YesNo);
                if !is_in_kind || self.answer(state).is_some_and(|truth| truth != *mv) {
                    return Err(Error::NotNow);
                }
                let known = &mut state.known;
                known.used += u32::from(!self.is_free(&self.candidates(known), question));
                known.clues.push(Clue { question, reply });
                known.pending = None;
                known.over = known.is_found() || self.is_out_of_attempts(known);
            }
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        View {
            seat,
            secret: state.secret.filter(|_| state.known.over),
            ..state.known.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        if !view.awaits_question() {
            return Some(Vec::new());
        }
        let kinds: &[fn(u64) -> Question] = match self.answers {
            Answers::HighLow => &[Question::Is],
            Answers::YesNo => &[Question::Above, Question::Is],
        };
        let questions = kinds
            .iter()
            .flat_map(|kind| (self.min..=self.max).map(kind));
        let fresh = questions.filter(|&question| !view.has_asked(question));
        (self.numbers() <= MAX_LISTED).then(|| fresh.map(Move::Ask).collect())
    }

    /// Asks about any number that still fits. Among all numbers, a game might never end.
    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        let candidates = self.candidates(view);
        let count = candidates.count();
        (count > 0).then(|| Move::Ask(self.question_at(&candidates, chance.below(count))))
    }

    fn draw(&self, _state: &State, chance: &mut Chance) -> Option<Move> {
        Some(Move::Secret(self.min + chance.below(self.numbers())))
    }

    fn answer(&self, state: &State) -> Option<Move> {
        let secret = state.secret?;
        let yes_if = |is_so: bool| if is_so { Reply::Yes } else { Reply::No };
        Some(Move::Reply(match (self.answers, state.known.pending?) {
            (_, Question::Above(number)) => yes_if(secret > number),
            (Answers::YesNo, Question::Is(number)) => yes_if(secret == number),
            (Answers::HighLow, Question::Is(number)) if number > secret => Reply::High,
            (Answers::HighLow, Question::Is(number)) if number < secret => Reply::Low,
            (Answers::HighLow, Question::Is(_)) => Reply::Correct,
        }))
    }

    fn conflict(&self, state: &State) -> Option<Vec<usize>> {
        let clues = &state.known.clues;
        let none_fits = |chosen: &[usize]| {
            Candidates::fitting(self, chosen.iter().map(|&index| &clues[index])).count() == 0
        };
        (self.candidates(&state.known).count() == 0).then(|| minimal_subset(clues.len(), none_fits))
    }
}
