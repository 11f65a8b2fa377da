//! The rules of play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::call::{self, Call, HAND_SIZES, PLAYERS, Pair, counted, responders};
use super::notation::{self, Action, Code, Move};
use super::view::{Event, Phase, View, is_out};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};
use crate::games::deduction::{self, Deal, ENVELOPE, Owner};

/// The rules of Clueno. By default, nobody is told who holds three cards and who two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clueno {
    pub(super) hands: Option<[usize; PLAYERS]>,
}

/// Why rules or a move were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The hand sizes are not two threes and two twos.
    #[error("two players hold three cards, and two hold two")]
    HandSizes,
    /// The text is neither a call nor an accusation.
    #[error("expected a call such as `3 4`, or `accuse 3 4`")]
    NotATurn,
    /// The text is not a card.
    #[error("expected a card such as `s3` or `w4`")]
    NotACard,
    /// The text is not an entry from a real table.
    #[error("expected `1 2 3 4`, `hand 2 s1 w3` or `2 accuses 3 4 wrong`")]
    NotAnEntry,
    /// The deal, or the choice of responder, breaks the rules.
    #[error("chance cannot give that")]
    BadDeal,
    /// The card shown was not one of the call.
    #[error("that card was not called")]
    NotCalled,
    /// The card shown is not in the player's hand.
    #[error("that card is not in the hand")]
    NotHeld,
    /// A player answers their own call.
    #[error("a player cannot answer their own call")]
    OwnCall,
    /// A card is shown although nobody answered.
    #[error("nobody answered, so no card was shown")]
    NobodyShowed,
    /// The hand entered has a size that the player cannot hold.
    #[error("that player cannot hold that many cards")]
    WrongHandSize,
    /// A second hand is entered.
    #[error("the hand has been entered already")]
    SecondHand,
    /// The move does not belong to this point of the game.
    #[error("that move is not due")]
    NotDue,
}

/// A game in progress, with every secret.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Unknown on a real table.
    deal: Option<Deal>,
    events: Vec<Event>,
    phase: Phase,
}

impl Clueno {
    /// Rules in which everybody knows the size of each hand, such as `[3, 3, 2, 2]`.
    pub fn with_hands(hands: [usize; 4]) -> Result<Self, Error> {
        let rules = Self { hands: Some(hands) };
        rules.check().map(|()| rules)
    }

    pub(super) fn setup(&self) -> deduction::Setup {
        call::setup(match self.hands {
            Some(sizes) => sizes.map(|size| size..=size),
            None => std::array::repeat(2..=3),
        })
    }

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
            Event::Call {
                call,
                shown: Some(_),
            } if call.responder.is_none() => Err(Error::NobodyShowed),
            Event::Call {
                call,
                shown: Some(Code(card)),
            } if !call.pair.cards().contains(card) => Err(Error::NotCalled),
            _ => Ok(()),
        }
    }
}

impl State {
    /// On a real table, the player whose hand was entered.
    fn entered_player(&self) -> Option<Owner> {
        self.events.iter().find_map(|&event| match event {
            Event::Hand { player, .. } => Some(player),
            _ => None,
        })
    }

    fn play(&mut self, deal: &Deal, action: Action) -> Result<(), Error> {
        match (self.phase, action) {
            (Phase::Turn { player }, Action::Call(pair)) => {
                self.phase = Phase::Called {
                    asker: player,
                    pair,
                }
            }
            (Phase::Turn { player }, Action::Accuse(pair)) => {
                let right = pair.cards() == deal[ENVELOPE];
                self.end_turn(
                    player,
                    Event::Accusation {
                        player,
                        pair,
                        right,
                    },
                );
            }
            (Phase::Called { asker, pair }, Action::Respond(responder)) => {
                let able = responders(deal, asker, pair);
                match responder {
                    Some(responder) if able.contains(&responder) => {
                        self.phase = Phase::Showing {
                            asker,
                            responder,
                            pair,
                        };
                    }
                    None if able.is_empty() => {
                        self.end_turn(
                            asker,
                            Event::Call {
                                call: Call {
                                    asker,
                                    responder,
                                    pair,
                                },
                                shown: None,
                            },
                        );
                    }
                    _ => return Err(Error::BadDeal),
                }
            }
            (
                Phase::Showing {
                    asker,
                    responder,
                    pair,
                },
                Action::Show(card),
            ) => {
                if !pair.cards().contains(card) {
                    return Err(Error::NotCalled);
                }
                if !deal[responder].contains(card) {
                    return Err(Error::NotHeld);
                }
                let call = Call {
                    asker,
                    responder: Some(responder),
                    pair,
                };
                self.end_turn(
                    asker,
                    Event::Call {
                        call,
                        shown: Some(Code(card)),
                    },
                );
            }
            _ => return Err(Error::NotDue),
        }
        Ok(())
    }

    fn end_turn(&mut self, player: Owner, event: Event) {
        let mut next_players = (player..player + PLAYERS).map(|before| before % PLAYERS + 1);
        self.record(event);
        if !matches!(self.phase, Phase::Over { .. }) {
            let next = next_players.find(|&next| !is_out(&self.events, next));
            self.phase = next.map_or(Phase::Over { winner: None }, |player| Phase::Turn {
                player,
            });
        }
    }

    fn record(&mut self, event: Event) {
        self.events.push(event);
        if let Event::Accusation {
            player,
            right: true,
            ..
        } = event
        {
            self.phase = Phase::Over {
                winner: Some(player),
            };
        }
    }

    fn outcome(&self, winner: Option<Owner>) -> Outcome {
        let standing = |player| {
            if Some(player) == winner {
                (Verdict::Win, 1.0)
            } else {
                (Verdict::Loss, 0.0)
            }
        };
        match (self.deal, self.entered_player()) {
            (Some(_), _) => Outcome::new((1..=PLAYERS).map(standing)),
            (None, Some(player)) => Outcome::new([standing(player)]),
            (None, None) => Outcome::new([(Verdict::Draw, 0.0)]),
        }
    }
}

impl Game for Clueno {
    const NAME: &'static str = "clueno";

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
            Phase::Called { .. } => Turn::Chance(Key::new("responder", [state.events.len()])),
            Phase::Turn { player }
            | Phase::Showing {
                responder: player, ..
            } => Turn::of(Seat(player - 1)),
            Phase::Listening => Turn::Answer(Some(Seat(0))),
            Phase::Over { winner } => Turn::Over(state.outcome(winner)),
        }
    }

    fn parse(&self, view: &View, _by: By, text: &str) -> Result<Move, Error> {
        let action = match view.phase {
            Phase::Dealing | Phase::Called { .. } => notation::parse_chance(text),
            Phase::Turn { .. } => notation::parse_turn(text),
            Phase::Showing { pair, .. } => notation::parse_showing(text, pair),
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
            (_, action) => state.play(&state.deal.ok_or(Error::NotDue)?, action)?,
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
        let actions = match view.phase {
            Phase::Turn { player } if view.player == Some(player) => Pair::all()
                .map(Action::Call)
                .chain(Pair::all().map(Action::Accuse))
                .collect(),
            Phase::Showing {
                responder, pair, ..
            } if view.player == Some(responder) => (view.hand & pair.cards())
                .iter()
                .map(Action::Show)
                .collect(),
            _ => Vec::new(),
        };
        Some(actions.into_iter().map(Move).collect())
    }

    fn draw(&self, state: &State, chance: &mut Chance) -> Option<Move> {
        match state.phase {
            Phase::Dealing => Some(Move(Action::Deal(call::deal(self.hands, chance)))),
            Phase::Called { asker, pair } => {
                let able = responders(&state.deal?, asker, pair);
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
