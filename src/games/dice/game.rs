//! The course of a game: buy a stake, then bet hand after hand.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{Dice, MAX_HANDS};
use super::{Cents, Error, Move, Roll};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};

pub(super) const PLAYER: Seat = Seat(0);

/// What a computer seat buys, and how long it stays, unless the rules say.
pub(super) const USUAL_STAKE: Cents = Cents(1000);
pub(super) const USUAL_HANDS: u32 = 100;

/// A larger stake allows too many bets to list.
const MAX_LISTED: Cents = Cents(9_999);

impl Dice {
    /// How a computer seat plays: it buys the usual stake, bets what it `wishes` if it can, and stops in the end.
    pub(super) fn computer_move(
        &self,
        view: &View,
        wishes: impl FnOnce() -> Cents,
    ) -> Option<Move> {
        match view.phase {
            Phase::Buying => Some(Move::Buy(USUAL_STAKE)),
            Phase::Betting if self.hands.is_none() && view.hands >= USUAL_HANDS => Some(Move::Stop),
            Phase::Betting => Some(Move::Bet(wishes().min(view.largest_bet()))),
            _ => None,
        }
    }

    fn settle(&self, state: &mut View, bet: Cents, roll: Roll) {
        let gain = bet.0 * roll.result() as i64;
        state.gain.0 += gain;
        state.stake = state.stake.map(|stake| Cents(stake.0 + gain));
        state.hands += 1;
        state.last = Some(Hand { bet, roll });
        let is_last = state.stake == Some(Cents(0)) || self.hands == Some(state.hands);
        state.phase = if is_last {
            Phase::Finished
        } else {
            Phase::Betting
        };
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The stake to buy.
    Buying,
    /// A bet, or the end.
    Betting,
    /// The dice, with this bet on them.
    Rolling(Cents),
    /// Nothing: the player stopped.
    Stopped,
    /// Nothing: the stake or the hands ran out.
    Finished,
}

/// A hand that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Hand {
    /// What was bet.
    pub bet: Cents,
    /// The dice.
    pub roll: Roll,
}

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// What the game is waiting for.
    pub phase: Phase,
    /// What the player has, once a stake is bought.
    pub stake: Option<Cents>,
    /// What the player has won so far; a loss is negative.
    pub gain: Cents,
    /// How many hands were played.
    pub hands: u32,
    /// The latest of them.
    pub(super) last: Option<Hand>,
}

impl View {
    pub(super) fn largest_bet(&self) -> Cents {
        self.stake.map_or(Cents::MAX, |stake| stake.min(Cents::MAX))
    }
}

impl Game for Dice {
    const NAME: &'static str = "dice";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn check(&self) -> Result<(), Error> {
        if self
            .hands
            .is_some_and(|hands| !(1..=MAX_HANDS).contains(&hands))
        {
            return Err(Error::Hands);
        }
        match self.stake {
            Some(_) if self.no_stake => Err(Error::StakeUnwanted),
            Some(stake) => stake.checked().map(drop),
            None => Ok(()),
        }
    }

    fn start(&self, _setup: &Setup) -> View {
        let phase = if self.no_stake || self.stake.is_some() {
            Phase::Betting
        } else {
            Phase::Buying
        };
        View {
            seat: None,
            phase,
            stake: self.stake,
            gain: Cents(0),
            hands: 0,
            last: None,
        }
    }

    fn turn(&self, state: &View) -> Turn {
        match state.phase {
            Phase::Buying | Phase::Betting => Turn::of(PLAYER),
            Phase::Rolling(_) => Turn::Chance(Key::new("roll", [state.hands as usize])),
            Phase::Stopped | Phase::Finished => {
                let verdict = Verdict::of(state.gain.0.cmp(&0));
                Turn::Over(Outcome::new([(verdict, state.gain.euros())]))
            }
        }
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        let text = text.to_lowercase();
        match (by, view.phase, text.as_str()) {
            (By::Chance, ..) => text.parse().map(Move::Roll),
            (_, _, "stop" | "basta") => Ok(Move::Stop),
            (_, Phase::Buying, _) => text.parse().map(Move::Buy),
            (_, _, "all" | "tutto") if view.stake.is_some() => Ok(Move::Bet(view.largest_bet())),
            _ => text.parse().map(Move::Bet),
        }
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        match (by, state.phase, *mv) {
            (By::Seat(_), Phase::Buying, Move::Buy(stake)) => {
                state.stake = Some(stake.checked()?);
                state.phase = Phase::Betting;
            }
            (By::Seat(_), Phase::Betting, Move::Bet(bet)) => match state.stake {
                Some(stake) if bet > stake => return Err(Error::AboveStake { stake }),
                _ => state.phase = Phase::Rolling(bet.checked()?),
            },
            (By::Seat(_), Phase::Buying | Phase::Betting, Move::Stop) => {
                state.phase = Phase::Stopped
            }
            (By::Chance, Phase::Rolling(bet), Move::Roll(roll)) if roll.is_valid() => {
                self.settle(state, bet, roll)
            }
            (By::Chance, ..) => return Err(Error::NotARoll),
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let bets = (1..=view.largest_bet().0).map(|cents| Move::Bet(Cents(cents)));
        match view.phase {
            Phase::Buying | Phase::Betting => {
                (view.largest_bet() <= MAX_LISTED).then(|| bets.chain([Move::Stop]).collect())
            }
            _ => Some(Vec::new()),
        }
    }

    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        self.computer_move(view, || {
            Cents(1 + chance.below(view.largest_bet().min(USUAL_STAKE).0 as u64) as i64)
        })
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
        Some(Move::Roll(Roll {
            player: [chance.die(), chance.die()],
            computer: [chance.die(), chance.die()],
        }))
    }
}
