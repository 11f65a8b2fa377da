//! A game at the table: chance deals, and each trick follows by itself.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Beggar, Deal, Deck, Error, Fate, Length, Move, Side, Trick, play::Position};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};

/// The whole position.
#[derive(Clone, Debug, PartialEq)]
pub struct State(Option<Dealt>);

#[derive(Clone, Debug, PartialEq)]
struct Dealt {
    deal: Deal,
    /// Known from the start, so that an endless game can stop at its first repeat.
    fate: Fate,
    position: Position,
    played: Length,
    last_trick: Option<Trick>,
}

impl Dealt {
    fn end(&self) -> Option<Fate> {
        (self.played == self.fate.length()).then_some(self.fate)
    }
}

/// What a spectator sees. The hands lie face down until the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The deck in use.
    pub deck: Deck,
    /// How many cards A and B hold; none before the deal.
    pub hands: [usize; 2],
    /// The play so far.
    pub played: Length,
    /// The latest trick.
    pub(super) last_trick: Option<Trick>,
    /// The deal and what became of it, once the game is over.
    pub end: Option<(Deal, Fate)>,
}

impl Game for Beggar {
    const NAME: &'static str = "beggar";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _: Mode) -> RangeInclusive<usize> {
        0..=0
    }

    fn start(&self, _: &Setup) -> State {
        State(None)
    }

    /// The sides of the outcome are A and B, and the score of both is the cards laid.
    fn turn(&self, state: &State) -> Turn {
        let Some(dealt) = &state.0 else {
            return Turn::Chance(Key::new("deal", []));
        };
        let Some(fate) = dealt.end() else {
            return Turn::Answer(None);
        };
        let verdict = |side| match fate {
            Fate::Won { winner, .. } if winner == side => Verdict::Win,
            Fate::Won { .. } => Verdict::Loss,
            Fate::Endless { .. } => Verdict::Draw,
        };
        let cards = dealt.played.cards as f64;
        Turn::Over(Outcome::new(
            [Side::A, Side::B].map(|side| (verdict(side), cards)),
        ))
    }

    fn parse(&self, _: &View, by: By, text: &str) -> Result<Move, Error> {
        match by {
            By::Chance => text.parse().map(Move::Deal),
            By::Answer if text == "trick" => Ok(Move::Trick),
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        match (&mut state.0, by, *mv) {
            (None, By::Chance, Move::Deal(deal)) => {
                state.0 = Some(Dealt {
                    deal,
                    fate: deal.fate(),
                    position: Position::new(&deal),
                    played: Length::default(),
                    last_trick: None,
                });
            }
            (Some(dealt), By::Answer, Move::Trick) if dealt.end().is_none() => {
                let trick = dealt.position.play_trick();
                dealt.played.add(&trick);
                dealt.last_trick = Some(trick);
            }
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &State, _: Option<Seat>) -> View {
        let Some(dealt) = &state.0 else {
            return View {
                deck: self.deck,
                ..View::default()
            };
        };
        View {
            deck: dealt.deal.deck(),
            hands: [Side::A, Side::B].map(|side| dealt.position.cards_of(side)),
            played: dealt.played,
            last_trick: dealt.last_trick.clone(),
            end: dealt.end().map(|fate| (dealt.deal, fate)),
        }
    }

    fn legal(&self, _: &View) -> Option<Vec<Move>> {
        Some(Vec::new())
    }

    fn draw(&self, _: &State, chance: &mut Chance) -> Option<Move> {
        Some(Move::Deal(Deal::shuffled(self.deck, chance)))
    }

    fn answer(&self, _: &State) -> Option<Move> {
        Some(Move::Trick)
    }
}
