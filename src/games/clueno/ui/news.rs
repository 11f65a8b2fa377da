//! What just happened, in words.

use super::super::call::{Call, Code, Pair};
use super::super::view::{Accusation, Event, Phase};
use super::{Narrator, card_name, card_names, player_name};
use crate::app::{Text, text};
use crate::engine::Seat;
use crate::games::common::deduction::{ENVELOPE, Owner};

impl Narrator<'_> {
    /// A heading for a player's column. On a real table, players are known by their numbers.
    pub fn label(self, player: Owner) -> Text {
        if self.view.is_on_real_table() {
            player_name(player)
        } else {
            self.names.label(Seat(player - 1))
        }
    }

    pub fn name(self, player: Owner) -> Text {
        if self.view.is_on_real_table() {
            Text::noun(player_name(player))
        } else {
            self.names.name(Seat(player - 1))
        }
    }

    fn is_you(self, player: Owner) -> bool {
        if self.view.is_on_real_table() {
            self.view.player == Some(player)
        } else {
            self.names.you == Some(Seat(player - 1))
        }
    }

    fn about(self, player: Owner, message: Text) -> Text {
        message
            .with("name", self.name(player))
            .with("you", self.is_you(player))
    }

    fn calls(self, asker: Owner, pair: Pair) -> Text {
        self.about(
            asker,
            text!("clueno-calls", cards = card_names(pair.cards())),
        )
    }

    fn answers(self, call: Call, shown: Option<Code>) -> Text {
        let Some(responder) = call.responder else {
            return text!("clueno-nobody-answers");
        };
        let card = shown.map_or_else(|| text!("clueno-a-card"), |code| card_name(code.0));
        let shows = text!(
            "clueno-shows",
            card = card,
            asker = self.name(call.asker),
            to_you = self.is_you(call.asker)
        );
        self.about(responder, shows)
    }

    /// An event from start to end, in one line.
    fn event(self, event: Event) -> Text {
        match event {
            Event::Hand { player, cards } => {
                self.about(player, text!("clueno-holds", cards = card_names(cards)))
            }
            Event::Call { call, shown } => self
                .calls(call.asker, call.pair)
                .and(self.answers(call, shown)),
            Event::Accusation(Accusation {
                player,
                pair,
                right,
            }) => {
                let accuses = self.about(
                    player,
                    text!("clueno-accuses", cards = card_names(pair.cards())),
                );
                let result = if right {
                    text!("clueno-right")
                } else {
                    text!("clueno-wrong")
                };
                accuses.and(self.about(player, result))
            }
        }
    }
}

pub(super) fn news(narrator: Narrator) -> Vec<Text> {
    let view = narrator.view;
    let last = view.events.last().copied();
    match (view.phase, last) {
        (Phase::Dealing, _) => vec![text!("clueno-opening")],
        (Phase::Listening, None) => vec![text!("clueno-opening-assist")],
        (Phase::Called(question), _) => vec![narrator.calls(question.asker, question.pair)],
        (Phase::Showing { .. }, _) => Vec::new(),
        (Phase::Turn { .. }, None) => vec![text!("clueno-dealt")],
        (Phase::Turn { .. }, Some(Event::Call { call, shown })) => {
            vec![narrator.answers(call, shown)]
        }
        (Phase::Over { winner: None }, _) => {
            let envelope = view
                .deal
                .map(|deal| text!("clueno-nobody-wins", cards = card_names(deal[ENVELOPE])));
            last.map(|event| narrator.event(event))
                .into_iter()
                .chain(envelope)
                .collect()
        }
        _ => last
            .map(|event| narrator.event(event))
            .into_iter()
            .collect(),
    }
}
