//! The order of play.

use std::ops::RangeInclusive;

use super::call::{self, Code, HAND_SIZES, PLAYERS, Pair, counted, responders};
use super::notation::{self, Action, Move};
use super::view::{Event, Phase, View};
use super::{Clueno, Error, State};
use crate::engine::{By, Chance, Game, Key, Mode, Seat, Setup, Turn};
use crate::games::common::deduction::{Deal, ENVELOPE, Owner};

impl Clueno {
    fn allows(&self, deal: &Deal) -> bool {
        let setup = self.setup();
        setup
            .kinds
            .iter()
            .all(|&kind| (deal[ENVELOPE] & kind).len() == 1)
            && setup
                .players()
                .all(|player| setup.hand_sizes[player - 1].contains(&deal[player].len()))
    }

    fn check_note(&self, state: &State, event: Event) -> Result<(), Error> {
        match event {
            Event::Hand { .. } if state.entered_player().is_some() => Err(Error::SecondHand),
            Event::Hand { player, cards }
                if !self.setup().hand_sizes[player - 1].contains(&cards.len()) =>
            {
                Err(Error::WrongHandSize)
            }
            Event::Call { call, .. } if call.responder == Some(call.asker) => Err(Error::OwnCall),
            Event::Call { call, shown } => match shown {
                Some(_) if call.responder.is_none() => Err(Error::NobodyShowed),
                Some(Code(card)) if !call.pair.cards().contains(card) => Err(Error::NotCalled),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }
}

impl Game for Clueno {
    const NAME: &'static str = "clueno";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, mode: Mode) -> RangeInclusive<usize> {
        match mode {
            Mode::Play => PLAYERS..=PLAYERS,
            Mode::Assist => 1..=1,
        }
    }

    fn check(&self) -> Result<(), Error> {
        let mut sizes = self.hands.unwrap_or(HAND_SIZES);
        sizes.sort_by(|a, b| b.cmp(a));
        if sizes == HAND_SIZES {
            Ok(())
        } else {
            Err(Error::HandSizes)
        }
    }

    fn start(&self, setup: &Setup) -> State {
        let phase = match setup.mode {
            Mode::Play => Phase::Dealing,
            Mode::Assist => Phase::Listening,
        };
        State {
            deal: None,
            events: Vec::new(),
            phase,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        match state.phase {
            Phase::Dealing => Turn::Chance(Key::new("deal", [])),
            Phase::Called(_) => Turn::Chance(Key::new("responder", [state.events.len()])),
            Phase::Turn { player } | Phase::Showing { player, .. } => Turn::of(Seat(player - 1)),
            Phase::Listening => Turn::Answer(Some(Seat(0))),
            Phase::Over { winner } => Turn::Over(state.outcome(winner)),
        }
    }

    fn parse(&self, view: &View, _by: By, text: &str) -> Result<Move, Error> {
        let action = match view.phase {
            Phase::Dealing | Phase::Called(_) => notation::parse_chance(text),
            Phase::Turn { .. } => notation::parse_turn(text),
            Phase::Showing { question, .. } => notation::parse_showing(text, question.pair),
            Phase::Listening => notation::parse_note(text),
            Phase::Over { .. } => Err(Error::NotDue),
        };
        action.map(Move)
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        match (state.phase, mv.0) {
            _ if by == By::Host => return Err(Error::NotDue),
            (Phase::Dealing, Action::Deal(deal)) if !self.allows(&deal) => {
                return Err(Error::BadDeal);
            }
            (Phase::Dealing, Action::Deal(deal)) => {
                state.deal = Some(deal);
                state.phase = Phase::Turn { player: 1 };
            }
            (Phase::Listening, Action::Note(event)) => {
                self.check_note(state, event)?;
                state.record(event);
            }
            (_, action) => state.play(action)?,
        }
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        let (player, events) = match state.deal {
            Some(deal) => {
                let player = seat.map(Seat::number).filter(|&player| player <= PLAYERS);
                let hand = player.map(|player| Event::Hand {
                    player,
                    cards: deal[player],
                });
                let events = state.events.iter().map(|&event| seen_by(player, event));
                (player, hand.into_iter().chain(events).collect())
            }
            None => (state.entered_player(), state.events.clone()),
        };
        let hand = events.iter().find_map(|&event| match event {
            Event::Hand { cards, .. } => Some(cards),
            _ => None,
        });
        View {
            rules: *self,
            player,
            hand: hand.unwrap_or_default(),
            events,
            phase: state.phase,
            deal: state
                .deal
                .filter(|_| matches!(state.phase, Phase::Over { .. })),
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let actions = match (view.phase, view.asked_to_show()) {
            (_, Some((_, cards))) => cards.iter().map(Action::Show).collect(),
            (Phase::Turn { player }, _) if view.player == Some(player) => {
                let calls = Pair::all().map(Action::Call);
                calls.chain(Pair::all().map(Action::Accuse)).collect()
            }
            _ => Vec::new(),
        };
        Some(actions.into_iter().map(Move).collect())
    }

    fn draw(&self, state: &State, chance: &mut Chance) -> Option<Move> {
        match state.phase {
            Phase::Dealing => Some(Move(Action::Deal(call::deal(self.hands, chance)))),
            Phase::Called(question) => {
                let able = responders(&state.deal?, question);
                Some(Move(Action::Respond(chance.pick(&able).copied())))
            }
            _ => None,
        }
    }

    fn conflict(&self, state: &State) -> Option<Vec<usize>> {
        if state.deal.is_some() || state.events.is_empty() {
            return None;
        }
        counted(self.view(state, None).case().conflict())
    }
}

/// An event without the card shown, unless the player saw it.
fn seen_by(player: Option<Owner>, event: Event) -> Event {
    match event {
        Event::Call { call, .. }
            if player.is_none() || ![Some(call.asker), call.responder].contains(&player) =>
        {
            Event::Call { call, shown: None }
        }
        event => event,
    }
}
