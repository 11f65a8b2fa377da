//! The word, the guesses, and whether typed answers agree.

use super::letter::Letters;
use super::{Cost, Error, Guess, Hangman, Pattern, Phase, Reply, Source, Word};
use crate::engine::conflict::minimal_subset;
use crate::engine::{Mode, Setup};

/// A game of hangman, with its secret.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(super) source: Source,
    /// At a real table, only a person knows it.
    pub(super) secret: Option<Word>,
    pub(super) category: Option<String>,
    /// The word before any guess; empty until there is one.
    pub(super) blanks: Pattern,
    pub(super) answered: Vec<(Guess, Reply)>,
    pub(super) pending: Option<Guess>,
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        let source = match (setup.mode, setup.seats()) {
            (Mode::Assist, _) => Source::Table,
            (_, 1) => Source::List,
            _ => Source::Setter,
        };
        Self {
            source,
            secret: None,
            category: None,
            blanks: Pattern::blank(0),
            answered: Vec::new(),
            pending: None,
        }
    }

    pub(super) fn phase(&self, rules: &Hangman) -> Phase {
        if self.blanks.slots().is_empty() {
            if self.source == Source::Table {
                Phase::Blanks
            } else {
                Phase::Secret
            }
        } else if self.pending.is_some() {
            Phase::Reply
        } else if self.pattern().blank_count() == 0 {
            Phase::Won
        } else if self.attempts_used(rules) >= rules.attempts {
            Phase::Lost
        } else {
            Phase::Guess
        }
    }

    pub(super) fn attempts_used(&self, rules: &Hangman) -> usize {
        let costs = |reply: &Reply| match reply {
            Reply::No => true,
            Reply::At(_) => rules.cost == Cost::Letters,
            Reply::Yes => false,
        };
        self.answered
            .iter()
            .filter(|(_, reply)| costs(reply))
            .count()
    }

    pub(super) fn pattern(&self) -> Pattern {
        let mut pattern = self.blanks.clone();
        for (guess, reply) in &self.answered {
            match guess {
                Guess::Word(word) if *reply == Reply::Yes => {
                    return Pattern::of(self.secret.as_ref().unwrap_or(word), Letters::ALL);
                }
                Guess::Word(_) => {}
                Guess::Letter(letter) => {
                    for &at in reply.places() {
                        let written = self
                            .secret
                            .as_ref()
                            .and_then(|word| word.as_str().chars().nth(at));
                        pattern.show(at, written.unwrap_or(letter.to_char()));
                    }
                }
            }
        }
        pattern
    }

    pub(super) fn has_tried(&self, guess: &Guess) -> bool {
        let was_given =
            matches!(guess, Guess::Letter(letter) if self.blanks.found().contains(*letter));
        was_given
            || self
                .answered
                .iter()
                .any(|(earlier, _)| earlier.is_like(guess))
    }

    /// Answers the guess if the word is known, and else leaves it for a person.
    pub(super) fn guess(&mut self, guess: Guess) {
        match &self.secret {
            Some(secret) => {
                let reply = true_reply(secret, &guess);
                self.answered.push((guess, reply));
            }
            None => self.pending = Some(guess),
        }
    }

    /// Takes any answer of the right form, even one that contradicts another.
    pub(super) fn reply(&mut self, reply: &Reply) -> Result<(), Error> {
        let len = self.blanks.slots().len();
        match (&self.pending, reply) {
            (Some(Guess::Word(_)), Reply::At(_)) => return Err(Error::NotYesOrNo),
            (Some(Guess::Letter(_)), Reply::Yes) => return Err(Error::NotPlaces { len }),
            (_, Reply::At(places)) if places.is_empty() || places.iter().any(|&at| at >= len) => {
                return Err(Error::NotPlaces { len });
            }
            _ => {}
        }
        self.answered
            .extend(self.pending.take().map(|guess| (guess, reply.clone())));
        Ok(())
    }

    pub(super) fn conflict(&self) -> Option<Vec<usize>> {
        let count = self.answered.len();
        let everything: Vec<usize> = (0..count).collect();
        (self.source == Source::Table && self.disagree(&everything))
            .then(|| minimal_subset(count, |answers| self.disagree(answers)))
    }

    /// Whether no string of letters, word or not, would get these answers.
    fn disagree(&self, indices: &[usize]) -> bool {
        let answers = || indices.iter().map(|&index| &self.answered[index]);
        let mut pattern = self.blanks.clone();
        for (guess, reply) in answers() {
            match guess {
                Guess::Word(word) if *reply == Reply::Yes => {
                    return !self.blanks.fits(word, self.blanks.found())
                        || answers().any(|(guess, reply)| true_reply(word, guess) != *reply);
                }
                Guess::Word(_) => {}
                Guess::Letter(letter) => {
                    for &at in reply.places() {
                        if pattern.slots()[at].is_some() {
                            return true;
                        }
                        pattern.show(at, letter.to_char());
                    }
                }
            }
        }
        let was_denied = |(guess, _): &(Guess, Reply)| matches!(guess, Guess::Word(word) if pattern.fits(word, Letters::ALL));
        answers().any(was_denied)
    }
}

fn true_reply(secret: &Word, guess: &Guess) -> Reply {
    match guess {
        Guess::Word(word) if word.is_spelled_like(secret) => Reply::Yes,
        Guess::Word(_) => Reply::No,
        Guess::Letter(letter) => Reply::at(Pattern::of(secret, Letters::ALL).places_of(*letter)),
    }
}
