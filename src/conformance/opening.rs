//! Opening tables, and playing on them without a front end.

use std::sync::Arc;
use std::time::Duration;

use crate::app::scene::{Cue, Signal};
use crate::app::{AnyTable, Args, CatalogueEntry, Lang, Preset, Rules, Verb, Viewer};
use crate::engine::record::{Event, Written};
use crate::engine::{Budget, By, Mode, Role, Seat, Setup, Turn};

/// A drill that goes on until the player stops it is stopped after this many moves.
const LONGEST_DRILL: usize = 50;

/// Rules and players: all that a table needs but a seed.
#[derive(Clone)]
pub struct Opening {
    pub entry: &'static dyn CatalogueEntry,
    pub rules: Arc<dyn Rules>,
    pub setup: Setup,
}

impl Opening {
    /// The preset with its usual seats.
    pub fn new(entry: &'static dyn CatalogueEntry, preset: &Preset, verb: Verb) -> Opening {
        Opening::with_flags(entry, preset, verb, &[])
    }

    /// The same, changed by those of `flags` that the verb takes.
    pub fn with_flags(
        entry: &'static dyn CatalogueEntry,
        preset: &Preset,
        verb: Verb,
        flags: &[(&str, &str)],
    ) -> Opening {
        let info = entry.info();
        let taken = flags
            .iter()
            .filter(|(name, _)| info.flags_for(verb).any(|flag| flag.name == *name));
        let given = taken
            .map(|&(name, value)| (name.into(), value.into()))
            .collect();
        let args = Args::new(info, verb, Lang::Italian, Some(preset.name), given).unwrap();
        Opening {
            entry,
            rules: entry.rules(&args, &mut Vec::new()).unwrap(),
            setup: match verb.mode() {
                Mode::Assist => Setup::assist(vec![Role::Human; info.assist_seats]),
                _ => Setup::play(preset.seats.iter().copied()),
            },
        }
    }

    /// The same rules, played by `seats` of one role.
    pub fn seating(&self, role: Role, seats: usize) -> Opening {
        let is_timed = self.entry.info().is_timed();
        Opening {
            setup: Setup::play(vec![if is_timed { Role::Human } else { role }; seats]),
            ..self.clone()
        }
    }

    pub fn table(&self, seed: u64) -> Box<dyn AnyTable> {
        let rules = Arc::clone(&self.rules);
        rules.open(self.setup.clone(), seed).unwrap()
    }
}

/// Each seat, and a spectator.
pub fn viewers(table: &dyn AnyTable) -> Vec<Viewer> {
    let seats = (0..table.players().len()).map(|seat| Viewer::alone(Seat(seat)));
    seats.chain([Viewer::SPECTATOR]).collect()
}

/// The moves of a table on which none was taken back.
pub fn history(table: &dyn AnyTable) -> Vec<Written> {
    let written = |event: &Event| match event {
        Event::Move(written) => Some(written.clone()),
        _ => None,
    };
    table.events().iter().filter_map(written).collect()
}

/// The table as it stood after `moves` moves of its history, with the same seed.
pub fn rewound(table: &dyn AnyTable, moves: usize) -> Box<dyn AnyTable> {
    let mut earlier = table.copy();
    earlier.truncate(moves).unwrap();
    earlier
}

/// About `count` of `lines`, evenly spread.
pub fn sample(lines: &[String], count: usize) -> Vec<String> {
    let step = lines.len() / count + 1;
    lines.iter().step_by(step).cloned().collect()
}

/// Makes the move that is due, at random if it is a decision.
pub fn play_at_random(table: &mut dyn AnyTable) {
    let Turn::Seats(seats) = table.turn() else {
        return assert!(table.play_automatic().unwrap(), "no move comes by itself");
    };
    let mv = reaction(table, seats[0])
        .or_else(|| table.choose(seats[0], Role::Random, &Budget::new(0)))
        .expect("a seat has no move");
    play(table, By::Seat(seats[0]), &mv);
}

#[track_caller]
pub fn play(table: &mut dyn AnyTable, by: By, text: &str) {
    if let Err(why) = table.play(by, text) {
        panic!("a legal move is refused: {text}: {why:?}");
    }
}

/// The line that answers the scene's signal, in a game against the clock.
pub fn reaction(table: &dyn AnyTable, seat: Seat) -> Option<String> {
    if !table.rules().info().is_timed() {
        return None;
    }
    let cue = table.scene(Viewer::alone(seat)).cue?;
    if cue.stoppable && table.move_count() > LONGEST_DRILL {
        return Some(Cue::STOPPED.to_owned());
    }
    let key = match cue.signal {
        Signal::Letter { letter } => Some(letter),
        Signal::Sound => None,
    };
    Some(Cue::reaction(Ok(Duration::from_millis(250)), key))
}
