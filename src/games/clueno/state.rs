//! A game in progress.

use super::Error;
use super::call::{Code, PLAYERS, Question, responders};
use super::notation::Action;
use super::view::{Accusation, Event, Phase};
use crate::engine::{Outcome, Verdict};
use crate::games::common::deduction::{Card, Deal, ENVELOPE, Owner};

/// A game in progress, with every secret.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Unknown on a real table.
    pub(super) deal: Option<Deal>,
    pub(super) events: Vec<Event>,
    pub(super) phase: Phase,
}

impl State {
    /// On a real table, the player whose hand was entered.
    pub(super) fn entered_player(&self) -> Option<Owner> {
        self.events.iter().find_map(|&event| match event {
            Event::Hand { player, .. } => Some(player),
            _ => None,
        })
    }

    /// Makes a move of a game whose deal is known.
    pub(super) fn play(&mut self, action: Action) -> Result<(), Error> {
        let deal = self.deal.ok_or(Error::NotDue)?;
        match (self.phase, action) {
            (Phase::Turn { player: asker }, Action::Call(pair)) => {
                self.phase = Phase::Called(Question { asker, pair });
            }
            (Phase::Turn { player }, Action::Accuse(pair)) => {
                let right = pair.cards() == deal[ENVELOPE];
                let accusation = Accusation {
                    player,
                    pair,
                    right,
                };
                self.end_turn(player, Event::Accusation(accusation));
            }
            (Phase::Called(question), Action::Respond(responder)) => {
                let able = responders(&deal, question);
                match responder {
                    Some(player) if able.contains(&player) => {
                        self.phase = Phase::Showing { question, player }
                    }
                    None if able.is_empty() => self.end_call(question, None),
                    _ => return Err(Error::BadDeal),
                }
            }
            (Phase::Showing { question, player }, Action::Show(card)) => {
                if !question.pair.cards().contains(card) {
                    return Err(Error::NotCalled);
                }
                if !deal[player].contains(card) {
                    return Err(Error::NotHeld);
                }
                self.end_call(question, Some((player, card)));
            }
            _ => return Err(Error::NotDue),
        }
        Ok(())
    }

    pub(super) fn record(&mut self, event: Event) {
        self.events.push(event);
        if let Event::Accusation(accusation) = event
            && accusation.right
        {
            let winner = Some(accusation.player);
            self.phase = Phase::Over { winner };
        }
    }

    pub(super) fn outcome(&self, winner: Option<Owner>) -> Outcome {
        let standing = |player| match winner {
            Some(winner) if winner == player => (Verdict::Win, 1.0),
            _ => (Verdict::Loss, 0.0),
        };
        match (self.deal, self.entered_player()) {
            (Some(_), _) => Outcome::new((1..=PLAYERS).map(standing)),
            (None, Some(player)) => Outcome::new([standing(player)]),
            (None, None) => Outcome::new([(Verdict::Draw, 0.0)]),
        }
    }

    fn end_call(&mut self, question: Question, answer: Option<(Owner, Card)>) {
        let (responder, card) = answer.unzip();
        let (call, shown) = (question.answered_by(responder), card.map(Code));
        self.end_turn(question.asker, Event::Call { call, shown });
    }

    fn end_turn(&mut self, player: Owner, event: Event) {
        self.record(event);
        if matches!(self.phase, Phase::Over { .. }) {
            return;
        }
        let mut in_turn = (player..player + PLAYERS).map(|before| before % PLAYERS + 1);
        self.phase = match in_turn.find(|&next| !self.has_accused(next)) {
            Some(player) => Phase::Turn { player },
            None => Phase::Over { winner: None },
        };
    }

    fn has_accused(&self, player: Owner) -> bool {
        let is_theirs = |event: &Event| matches!(event, Event::Accusation(a) if a.player == player);
        self.events.iter().any(is_theirs)
    }
}
