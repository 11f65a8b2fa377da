//! The course of a game: placing, the toss, then shots and their results.

use std::ops::RangeInclusive;

use super::grid::spots;
use super::notation::read_call;
use super::rules::sunk;
use super::view::Event;
use super::{Battleship, Cell, Error, Move, Phase, Report, Ship, Shot, View};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};

/// With one seat, the hidden fleet is that of a second side. It fires only at a real table, and
/// the seat notes its shots.
const HIDDEN: Seat = Seat(1);

/// A game of battleship, with both fleets.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    mode: Mode,
    seats: usize,
    /// Whether the only seat keeps its own fleet, at a real table.
    own_fleet: bool,
    sides: [Side; 2],
    /// Who fires next, once the toss has told.
    gunner: Option<Seat>,
    /// The shot that waits for its result.
    aimed: Option<Cell>,
    last: Option<Event>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Side {
    ships: Vec<Ship>,
    /// Whether chance is to lay the fleet out.
    wants_random: bool,
    /// Those that this side fired.
    shots: Vec<Shot>,
}

impl Battleship {
    fn winner(&self, state: &State) -> Option<Seat> {
        let has_won = |side: &Side| self.is_sunk_by(&side.shots);
        state.sides.iter().position(has_won).map(Seat)
    }

    fn is_placing(&self, state: &State, seat: Seat) -> bool {
        (state.seats == 2 || (state.own_fleet && seat != HIDDEN))
            && state
                .sides
                .get(seat.0)
                .is_some_and(|side| side.ships.len() < self.fleet().len())
    }

    fn arrange(&self, state: &mut State, seat: Seat, mv: &Move) -> Result<Event, Error> {
        let side = &mut state.sides[seat.0];
        match *mv {
            Move::Place(ship) => {
                self.check_ship(&side.ships, ship)?;
                side.ships.push(ship);
                let is_ready = side.ships.len() == self.fleet().len();
                if is_ready && state.own_fleet {
                    state.gunner = Some(seat);
                }
                Ok(if is_ready {
                    Event::Ready(seat)
                } else {
                    Event::Placed(seat)
                })
            }
            Move::Remove(cell) => {
                let index = side
                    .ships
                    .iter()
                    .position(|ship| ship.cells().any(|own| own == cell));
                side.ships.remove(index.ok_or(Error::NoShipThere(cell))?);
                Ok(Event::Removed(seat))
            }
            Move::Random if state.own_fleet => Err(Error::NoRandomFleet),
            Move::Random => {
                side.wants_random = true;
                Ok(Event::AskedChance)
            }
            _ => Err(Error::ShipDue),
        }
    }

    fn take_chance(&self, state: &mut State, mv: &Move) -> Result<Event, Error> {
        match (waiting_for_chance(state), mv) {
            (Some(seat), Move::Fleet(ships)) if ships.len() == self.fleet().len() => {
                for (index, &ship) in ships.iter().enumerate() {
                    self.check_ship(&ships[..index], ship)?;
                }
                state.sides[seat.0] = Side {
                    ships: ships.clone(),
                    ..Side::default()
                };
                Ok(Event::Ready(seat))
            }
            (None, &Move::First(seat)) if seat.0 < 2 && state.gunner.is_none() => {
                state.gunner = Some(seat);
                Ok(Event::Tossed(seat))
            }
            _ => Err(Error::Impossible),
        }
    }

    fn take_report(&self, state: &mut State, mv: &Move) -> Result<Event, Error> {
        let (seat, cell) = state.gunner.zip(state.aimed).ok_or(Error::Impossible)?;
        let &Move::Report(report) = mv else {
            return Err(Error::ReportDue(cell));
        };
        self.announce.check(report)?;
        if let Report::Sunk(length) | Report::HitOn(length) = report
            && !self.fleet().contains(&length)
        {
            return Err(Error::NoSuchLength(length));
        }
        if self.answer(state).is_some_and(|truth| truth != *mv) {
            return Err(Error::Impossible);
        }
        Ok(self.land(state, seat, Shot { cell, report }))
    }

    /// Notes a shot of the side `seat`, and whose turn follows.
    fn land(&self, state: &mut State, seat: Seat, shot: Shot) -> Event {
        state.sides[seat.0].shots.push(shot);
        let is_alone = state.seats == 1 && !state.own_fleet;
        let goes_on = is_alone || (self.again && shot.report != Report::Miss);
        state.gunner = Some(if goes_on { seat } else { seat.next(2) });
        state.aimed = None;
        Event::Reported(seat, shot)
    }

    fn take_incoming(&self, state: &mut State, cell: Cell) -> Result<Event, Error> {
        let earlier = &state.sides[HIDDEN.0].shots;
        self.check_target(earlier, cell)?;
        let report = self.report(&state.sides[0].ships, earlier, cell);
        Ok(self.land(state, HIDDEN, Shot { cell, report }))
    }
}

fn waiting_for_chance(state: &State) -> Option<Seat> {
    state
        .sides
        .iter()
        .position(|side| side.wants_random)
        .map(Seat)
}

impl Game for Battleship {
    const NAME: &'static str = "battleship";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, mode: Mode) -> RangeInclusive<usize> {
        if mode == Mode::Assist { 1..=1 } else { 1..=2 }
    }

    fn start(&self, setup: &Setup) -> State {
        let alone = setup.seats() < 2;
        let mut sides: [Side; 2] = Default::default();
        sides[HIDDEN.0].wants_random = alone && setup.mode == Mode::Play;
        let seats = if alone { 1 } else { 2 };
        let own_fleet = self.own_fleet && setup.mode == Mode::Assist;
        State {
            mode: setup.mode,
            seats,
            own_fleet,
            sides,
            gunner: (alone && !own_fleet).then_some(Seat(0)),
            aimed: None,
            last: None,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        if let Some(seat) = waiting_for_chance(state) {
            return Turn::Chance(Key::new("fleet", [seat.0]));
        }
        let Some(gunner) = state.gunner else {
            let placing: Vec<Seat> = (0..2)
                .map(Seat)
                .filter(|&seat| self.is_placing(state, seat))
                .collect();
            return if placing.is_empty() {
                Turn::Chance(Key::new("first", []))
            } else {
                Turn::Seats(placing)
            };
        };
        if state.aimed.is_some() {
            return Turn::Answer((state.seats == 2).then(|| gunner.next(2)));
        }
        let Some(winner) = self.winner(state) else {
            return Turn::of(if state.own_fleet { Seat(0) } else { gunner });
        };
        Turn::Over(Outcome::new((0..state.seats).map(|seat| {
            let verdict = if seat == winner.0 {
                Verdict::Win
            } else {
                Verdict::Loss
            };
            (verdict, state.sides[seat].shots.len() as f64)
        })))
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        if let Some((cell, call)) = view.aimed.zip(read_call(text)) {
            // The gunner's shots, whoever's view this is.
            let is_own = view.gunner == view.seat.or(Some(Seat(0)));
            let earlier = if is_own { &view.shots } else { &view.incoming };
            return self.understand(earlier, cell, call).map(Move::Report);
        }
        match (text.parse(), view.aimed) {
            // A ship of one cell may be typed as that cell.
            (Ok(Move::Fire(bow)), _) if view.to_place.contains(&1) => Ok(Move::Place(Ship {
                bow,
                length: 1,
                direction: super::Direction::Across,
            })),
            (Err(Error::NotAMove(_)), Some(cell)) => Err(Error::ReportDue(cell)),
            (Err(Error::NotAMove(_)), None) if matches!(by, By::Seat(_)) => {
                Err(if view.phase == Phase::Placing {
                    Error::ShipDue
                } else if view.awaits_incoming() {
                    Error::TheirShotDue
                } else {
                    Error::ShotDue
                })
            }
            (parsed, _) => parsed,
        }
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        let event = match (by, mv) {
            (By::Chance, _) => self.take_chance(state, mv)?,
            (By::Answer, _) => self.take_report(state, mv)?,
            (By::Seat(seat), _) if self.is_placing(state, seat) => self.arrange(state, seat, mv)?,
            // At a real table the shots come in any order, so that correcting one never voids the next.
            (By::Seat(seat), &Move::Fire(cell))
                if state.own_fleet || state.gunner == Some(seat) =>
            {
                self.check_target(&state.sides[seat.0].shots, cell)?;
                (state.gunner, state.aimed) = (Some(seat), Some(cell));
                Event::Aimed
            }
            (By::Seat(_), &Move::Incoming(cell)) if state.own_fleet => {
                self.take_incoming(state, cell)?
            }
            (By::Seat(_), Move::Pass) if state.own_fleet => {
                state.gunner = state.gunner.map(|side| side.next(2));
                Event::Passed
            }
            (By::Seat(_), _) => return Err(Error::ShotDue),
            (By::Host, _) => return Err(Error::Impossible),
        };
        state.last = Some(event);
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        let seat = seat.filter(|seat| seat.0 < state.seats);
        let index = seat.map_or(0, |seat| seat.0);
        let (own, other) = (&state.sides[index], &state.sides[1 - index]);
        let phase = match state.gunner {
            None => Phase::Placing,
            Some(_) if self.winner(state).is_some() => Phase::Over,
            Some(_) => Phase::Firing,
        };
        let shown = |side: &Side, known: bool| {
            if known || phase == Phase::Over {
                side.ships.clone()
            } else {
                Vec::new()
            }
        };
        let is_placing = seat.is_some_and(|seat| self.is_placing(state, seat));
        let placed = own.ships.iter().map(|ship| ship.length);
        View {
            seat,
            phase,
            ships: shown(own, seat.is_some()),
            to_place: if is_placing {
                self.fleet_without(placed)
            } else {
                Vec::new()
            },
            shots: own.shots.clone(),
            afloat: if self.is_sunk_by(&own.shots) {
                Vec::new()
            } else {
                self.fleet_without(sunk(&own.shots))
            },
            incoming: other.shots.clone(),
            revealed: shown(other, false),
            mode: state.mode,
            seats: state.seats,
            own_fleet: state.own_fleet,
            gunner: state.gunner,
            aimed: state.aimed,
            last: state.last,
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let grid = self.grid();
        let firing = |shots: &[Shot], fire: fn(Cell) -> Move| {
            let shots = grid.cells_of(self.targets(shots)).map(fire);
            shots.chain(view.own_fleet.then_some(Move::Pass)).collect()
        };
        if view.may_fire() {
            return Some(firing(&view.shots, Move::Fire));
        }
        if view.awaits_incoming() {
            return Some(firing(&view.incoming, Move::Incoming));
        }
        if view.to_place.is_empty() {
            return Some(Vec::new());
        }
        let claims = view
            .ships
            .iter()
            .filter_map(|&ship| grid.spot(ship))
            .map(|spot| grid.claim(spot, self.touching()));
        let free = claims.fold(grid.all, |free, claim| free - claim);
        let mut moves = Vec::from_iter((!view.own_fleet).then_some(Move::Random));
        for equal in view.to_place.chunk_by(|a, b| a == b) {
            moves.extend(
                spots(equal[0], grid.starts(equal[0], free))
                    .map(|spot| Move::Place(grid.ship(spot))),
            );
        }
        moves.extend(
            view.ships
                .iter()
                .flat_map(|ship| ship.cells())
                .map(Move::Remove),
        );
        Some(moves)
    }

    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        if view.to_place.is_empty() || view.own_fleet {
            chance.pick(&self.legal(view)?).cloned()
        } else {
            Some(Move::Random)
        }
    }

    fn draw(&self, state: &State, chance: &mut Chance) -> Option<Move> {
        match waiting_for_chance(state) {
            Some(_) => self.random_fleet(chance).map(Move::Fleet),
            None => Some(Move::First(Seat(chance.index(2)))),
        }
    }

    fn answer(&self, state: &State) -> Option<Move> {
        let (seat, cell) = state
            .gunner
            .zip(state.aimed)
            .filter(|_| state.mode == Mode::Play)?;
        Some(Move::Report(self.report(
            &state.sides[1 - seat.0].ships,
            &state.sides[seat.0].shots,
            cell,
        )))
    }

    fn conflict(&self, state: &State) -> Option<Vec<usize>> {
        if state.mode == Mode::Play {
            return None;
        }
        self.conflict_in(&state.sides[0].shots).ok()?
    }
}
