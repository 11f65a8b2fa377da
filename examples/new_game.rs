//! Defines a game outside the crate and simulates it: `cargo run --release --example new_game`.
//!
//! You roll a die up to a few times. After each roll you keep it as your score, or roll again.

use std::fmt;
use std::ops::RangeInclusive;

use ludoteca::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict, simulate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct OneMoreRoll {
    rolls: usize,
}

/// Nothing is hidden, so the state serves as the view too.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Position {
    showing: Option<u8>,
    rolls_left: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Move {
    Rolled(u8),
    Keep,
    Again,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Rolled(face) => write!(formatter, "{face}"),
            Move::Keep => formatter.write_str("keep"),
            Move::Again => formatter.write_str("again"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that move cannot be made now")]
struct Illegal;

impl Game for OneMoreRoll {
    const NAME: &'static str = "one-more-roll";

    type State = Position;
    type Move = Move;
    type View = Position;
    type Error = Illegal;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn start(&self, _setup: &Setup) -> Position {
        Position {
            showing: None,
            rolls_left: self.rolls.max(1),
        }
    }

    fn turn(&self, state: &Position) -> Turn {
        match (state.showing, state.rolls_left) {
            (None, left) => Turn::Chance(Key::new("roll", [left])),
            (Some(face), 0) => Turn::Over(Outcome::new([(Verdict::Draw, f64::from(face))])),
            (Some(_), _) => Turn::of(Seat(0)),
        }
    }

    fn parse(&self, _view: &Position, _by: By, text: &str) -> Result<Move, Illegal> {
        match text {
            "keep" => Ok(Move::Keep),
            "again" => Ok(Move::Again),
            face => face.parse().map(Move::Rolled).map_err(|_| Illegal),
        }
    }

    fn apply(&self, state: &mut Position, by: By, mv: &Move) -> Result<(), Illegal> {
        match (by, mv) {
            (By::Chance, &Move::Rolled(face @ 1..=6)) => {
                state.showing = Some(face);
                state.rolls_left -= 1;
            }
            (By::Seat(_), Move::Keep) => state.rolls_left = 0,
            (By::Seat(_), Move::Again) => state.showing = None,
            _ => return Err(Illegal),
        }
        Ok(())
    }

    fn view(&self, state: &Position, _seat: Option<Seat>) -> Position {
        state.clone()
    }

    fn legal(&self, _view: &Position) -> Option<Vec<Move>> {
        Some(vec![Move::Keep, Move::Again])
    }

    fn draw(&self, _state: &Position, chance: &mut Chance) -> Option<Move> {
        Some(Move::Rolled(chance.die()))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // With one seed, every strategy meets the same dice.
    let (seats, games, seed) = (1, 100_000, 7);
    for enough in 3..=6 {
        let summary = simulate(
            OneMoreRoll { rolls: 3 },
            seats,
            games,
            seed,
            |_seat, view, _chance| {
                Some(if view.showing >= Some(enough) {
                    Move::Keep
                } else {
                    Move::Again
                })
            },
        )?;
        let tally = &summary.seats[0];
        println!(
            "keeping {enough} or more scores {:.3} ± {:.3}",
            tally.mean_score, tally.score_error
        );
    }
    Ok(())
}
