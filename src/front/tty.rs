//! Events from the terminal, for line mode and the full screen alike.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// The next event, or `None` at the deadline. It fails once the terminal is gone.
///
/// crossterm takes a vanished terminal for a silent one, and spins. With `use-dev-tty` it at least keeps to a timeout,
/// though it reads nothing in a timeout of zero.
pub fn event_before(deadline: Option<Instant>) -> io::Result<Option<Event>> {
    let (shortest, longest) = (Duration::from_millis(1), Duration::from_millis(250));
    while io::stdin().is_terminal() {
        let left = deadline.map_or(Duration::MAX, |due| due - Instant::now());
        if event::poll(left.clamp(shortest, longest))? {
            return event::read().map(Some);
        } else if left <= longest {
            return Ok(None);
        }
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}

/// The key as typing means it: a shortcut with Control or Alt is no character.
pub fn typed(key: &KeyEvent) -> Option<KeyCode> {
    let held = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|one| key.modifiers.contains(one));
    match (key.code, held) {
        (KeyCode::Char('h'), [true, false]) => Some(KeyCode::Backspace),
        (KeyCode::Char('j'), [true, false]) => Some(KeyCode::Enter),
        // Windows reports AltGr as both, with the character that it gives.
        (KeyCode::Char(letter), [true, true]) if letter.is_ascii_alphabetic() => None,
        (KeyCode::Char(character), [control, alt]) if control != alt || character.is_control() => {
            None
        }
        (code, _) => Some(code),
    }
}
