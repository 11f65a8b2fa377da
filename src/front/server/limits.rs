//! Every limit of the server. `docs/browser.md` states them.

use std::time::Duration;

/// A request's body, or a message on a socket.
pub const MESSAGE_BYTES: usize = 16 * 1024;

pub const CONNECTIONS: usize = 2000;

/// Rooms in use at once. The others wait on disk.
pub const ROOMS: usize = 100;

pub const DEVICES_IN_A_ROOM: usize = 1200;

/// Hints, reviews and PDFs being worked out at once.
pub const JOBS: usize = 8;

/// After this a hint or a review stops with what it has.
pub const JOB_TIME: Duration = Duration::from_secs(30);

/// Messages waiting for one device. A slower device is cut off, and catches up when it connects again.
pub const BACKLOG: usize = 32;

/// A connection from which nothing is heard for so long is closed. Sockets are pinged well within it.
pub const SILENCE: Duration = Duration::from_secs(60);

/// A room without devices is put away after this, which frees its record for `resume`.
pub const EMPTY_ROOM: Duration = Duration::from_secs(10);

/// An empty room that could not be saved is kept this long, since putting it away loses its game.
pub const EMPTY_UNSAVED_ROOM: Duration = Duration::from_secs(6 * 60 * 60);

/// A room that nobody has opened for so long is forgotten. Its record stays.
pub const ROOM_LIFE: Duration = Duration::from_secs(90 * 24 * 60 * 60);

/// Games in one device's list, and earlier games that a room remembers.
pub const GAMES_LISTED: usize = 500;

/// Connections that are being told that there is no room for them.
pub const REFUSALS: usize = 16;

/// Files kept for the runtime, the refusals, word lists and the reading of records.
const SPARE_FILES: usize = 48;

/// A room's record, and its own file while that is saved.
const FILES_A_ROOM: usize = 2;

/// The limits that depend on how many files the process may open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub connections: usize,
    pub rooms: usize,
}

impl Capacity {
    pub const FULL: Capacity = Capacity {
        connections: CONNECTIONS,
        rooms: ROOMS,
    };

    /// Visitors never take the files that saving needs.
    pub fn within(files: usize) -> Capacity {
        let rooms = (files / 10).clamp(1, ROOMS);
        let left = files.saturating_sub(SPARE_FILES + FILES_A_ROOM * rooms);
        Capacity {
            connections: left.clamp(1, CONNECTIONS),
            rooms,
        }
    }
}

/// Raises the process's allowance of open files, which some systems set below [`CONNECTIONS`], and returns it.
pub fn allow_enough_files() -> Option<usize> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let needed = (2 * CONNECTIONS) as u64;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        if current.is_some_and(|current| current < needed) {
            let current = Some(maximum.map_or(needed, |maximum| maximum.min(needed)));
            // With fewer files the server still works, for fewer devices.
            let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
        }
        getrlimit(Resource::Nofile).current?.try_into().ok()
    }
    #[cfg(not(unix))]
    None
}
