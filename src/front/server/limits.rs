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

/// Raises the process's allowance of open files, which some systems set below [`CONNECTIONS`].
pub fn allow_enough_files() {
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
    }
}
