//! A line of play: moves checked against the turn, and the position that they lead to.

use std::collections::BTreeMap;

use super::record::Written;
use super::{By, Game, Mode, Player, Role, Seat, Setup, TableError, Turn};

pub(super) type Refusal<G> = TableError<<G as Game>::Error>;

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Played<M> {
    pub by: By,
    pub mv: M,
    /// Whether a person entered it.
    pub typed: bool,
    /// The seat that decided it, or that keeps the fact which it states.
    pub seat: Option<Seat>,
}

/// A game's position with the moves that led to it.
#[derive(Clone, Debug)]
pub(super) struct Line<G: Game> {
    pub state: G::State,
    pub players: Vec<Player>,
    /// How many decisions each seat has made.
    pub decisions: Vec<usize>,
    pub moves: Vec<Played<G::Move>>,
}

impl<G: Game> Line<G> {
    pub fn start(game: &G, setup: &Setup) -> Line<G> {
        Line {
            state: game.start(setup),
            players: setup.players.clone(),
            decisions: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// The position alone, without the moves that led to it.
    pub fn snapshot(&self) -> Line<G> {
        Line {
            state: self.state.clone(),
            players: self.players.clone(),
            decisions: self.decisions.clone(),
            moves: Vec::new(),
        }
    }

    pub fn rename(&mut self, names: &BTreeMap<Seat, String>) {
        for (seat, name) in names.range(..Seat(self.players.len())) {
            self.players[seat.0].name = Some(name.clone());
        }
    }

    /// Checks that `by` may move now, and names the seat behind the move.
    pub fn mover(&self, game: &G, by: By) -> Result<Option<Seat>, Refusal<G>> {
        match (game.turn(&self.state), by) {
            (_, By::Host) if !G::HAS_HOST_MOVES => Err(TableError::NoHostMoves),
            (_, By::Host) | (Turn::Chance(_), By::Chance) => Ok(None),
            (Turn::Seats(seats), By::Seat(seat)) if seats.contains(&seat) => Ok(Some(seat)),
            (Turn::Answer(keeper), By::Answer) => Ok(keeper),
            (Turn::Over(_), _) => Err(TableError::Over),
            _ => Err(TableError::OutOfTurn),
        }
    }

    pub fn parse(&self, game: &G, by: By, text: &str) -> Result<G::Move, Refusal<G>> {
        let view = game.view(&self.state, self.mover(game, by)?);
        game.parse(&view, by, text.trim()).map_err(TableError::Game)
    }

    pub fn push_written(
        &mut self,
        game: &G,
        setup: &Setup,
        written: &Written,
    ) -> Result<(), Refusal<G>> {
        let mv = self.parse(game, written.by, &written.text)?;
        self.push(game, setup, written.by, mv)
    }

    pub fn push(&mut self, game: &G, setup: &Setup, by: By, mv: G::Move) -> Result<(), Refusal<G>> {
        let seat = self.mover(game, by)?;
        let typed = match by {
            By::Seat(seat) => self
                .players
                .get(seat.0)
                .is_some_and(|player| player.role == Role::Human),
            By::Chance => setup.mode == Mode::Assist,
            By::Answer => game.answer(&self.state).is_none(),
            By::Host => true,
        };
        game.apply(&mut self.state, by, &mv)
            .map_err(TableError::Game)?;
        if let Some(name) = game.newcomer(&mv) {
            self.players.push(Player::named(Role::Human, name));
        }
        if let By::Seat(Seat(seat)) = by {
            self.decisions.resize(self.decisions.len().max(seat + 1), 0);
            self.decisions[seat] += 1;
        }
        self.moves.push(Played {
            by,
            mv,
            typed,
            seat,
        });
        Ok(())
    }

    /// Makes a move that was accepted before.
    pub fn repeat(&mut self, game: &G, setup: &Setup, played: &Played<G::Move>) {
        let repeated = self.push(game, setup, played.by, played.mv.clone());
        debug_assert!(repeated.is_ok(), "pure rules accept the same moves again");
    }
}
