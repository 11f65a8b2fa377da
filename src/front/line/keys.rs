//! Single keys, for secrets, timed signals and games left to run.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::Console;
use crate::app::scene::{Cue, Signal};
use crate::app::text;
use crate::front::tty;

/// Keeps the terminal from echoing and from waiting for Enter, for as long as it lives.
struct RawMode;

impl RawMode {
    fn enter() -> io::Result<RawMode> {
        terminal::enable_raw_mode().map(|()| RawMode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// Ctrl-C, Ctrl-D, or a terminal that has gone.
struct Left;

/// The next key, or `None` at the deadline.
fn key_before(deadline: Option<Instant>) -> Result<Option<KeyCode>, Left> {
    while let Some(event) = tty::event_before(deadline).map_err(|_| Left)? {
        if let Event::Key(key) = event
            && key.kind == KeyEventKind::Press
        {
            if key.modifiers == KeyModifiers::CONTROL
                && matches!(key.code, KeyCode::Char('c' | 'd'))
            {
                return Err(Left);
            } else if let Some(code) = tty::typed(&key) {
                return Ok(Some(code));
            }
        }
    }
    Ok(None)
}

/// A line typed unseen.
pub fn hidden_line() -> Option<String> {
    let _raw = RawMode::enter().ok()?;
    let mut line = String::new();
    loop {
        match key_before(None).ok()?? {
            KeyCode::Enter => return Some(line),
            KeyCode::Char(character) => line.push(character),
            KeyCode::Backspace => _ = line.pop(),
            _ => {}
        }
    }
}

/// Waits for `wait`, and says whether a key cut it short.
pub fn interrupted_within(wait: Duration) -> bool {
    let _raw = RawMode::enter();
    !matches!(key_before(Some(Instant::now() + wait)), Ok(None))
}

/// Gives the signal of `cue`, and returns the line that reports the reaction, or `None` if the player left.
pub fn react(console: &mut Console, cue: &Cue) -> Option<String> {
    let _raw = RawMode::enter().ok()?;
    // A key that came too late for the last signal is no false start for this one.
    while key_before(Some(Instant::now())).ok()?.is_some() {}
    let mut signalled = Instant::now() + Duration::from_millis(cue.delay_ms.into());
    let mut key = key_before(Some(signalled)).ok()?;
    if key.is_none() {
        console.write(&match cue.signal {
            Signal::Letter { letter } => format!("    {}\r\n", letter.to_uppercase()),
            Signal::Sound if cue.flash => {
                format!("\x07{}\r\n", console.render(&text!("line-flash")))
            }
            Signal::Sound => "\x07".to_owned(),
        });
        signalled = Instant::now();
        key = key_before(
            cue.window_ms
                .map(|window| signalled + Duration::from_millis(window.into())),
        )
        .ok()?;
    }
    let pressed = Instant::now();
    let after = pressed
        .checked_duration_since(signalled)
        .ok_or(signalled - pressed);
    match key {
        None => Some(Cue::MISSED.to_owned()),
        Some(KeyCode::Esc) => cue.stoppable.then(|| Cue::STOPPED.to_owned()),
        Some(key) => Some(Cue::reaction(after, key.as_char())),
    }
}
