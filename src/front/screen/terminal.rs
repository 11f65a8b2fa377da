//! The real terminal: taking it over, waiting on it, and always giving it back.

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Exit, Page};
use super::art::Size;
use super::job::Worker;
use super::palette;
use crate::app::{Explain, Problem, text};
use crate::front::{Style, tty};

/// Whether the terminal is ours, and so has to be restored.
static TAKEN: AtomicBool = AtomicBool::new(false);

enum Message {
    /// An event, with the moment it was read: a reaction time must not include drawing.
    Event(Event, Instant),
    Wake,
    /// A signal came, or the terminal is gone.
    Stop,
    Panicked,
}

/// Shows the page that `open` makes, and those it leads to, until the player leaves.
pub fn run<P: Page + 'static>(
    style: Style,
    open: impl FnOnce(Worker) -> P,
) -> Result<Exit, Problem> {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(open(worker(sender.clone())), style);
    let outcome = take_over(&sender).and_then(|()| show(&mut app, style, &messages));
    restore();
    let exit = outcome.map_err(|error| text!("screen-terminal-failed", cause = error.explain()))?;
    for line in app.farewell()? {
        _ = writeln!(io::stdout(), "{line}");
    }
    Ok(exit)
}

fn worker(sender: Sender<Message>) -> Worker {
    Rc::new(move |task| {
        let sender = sender.clone();
        thread::spawn(move || {
            task();
            _ = sender.send(Message::Wake);
        });
    })
}

fn take_over(sender: &Sender<Message>) -> io::Result<()> {
    let (report, panicked) = (std::panic::take_hook(), sender.clone());
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        _ = panicked.send(Message::Panicked);
    }));
    #[cfg(unix)]
    watch_signals(sender.clone())?;
    TAKEN.store(true, SeqCst);
    enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        EnableMouseCapture,
        cursor::Hide
    )?;
    // crossterm reads a paste as one only on Unix.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    // The first poll starts listening for resizes, and must come before the first frame measures the window.
    event::poll(Duration::ZERO)?;
    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(Some(event)) = tty::event_before(None) {
            if sender.send(Message::Event(event, Instant::now())).is_err() {
                return;
            }
        }
        _ = sender.send(Message::Stop);
    });
    Ok(())
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            // A handler cannot be taken back, so once the screen has closed it does what the signal would have.
            if sender.send(Message::Stop).is_err() {
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

fn restore() {
    if TAKEN.swap(false, SeqCst) {
        // The terminal may be gone, and then there is nobody to tell.
        _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show,
            DisableBracketedPaste
        );
        _ = disable_raw_mode();
    }
}

fn show(app: &mut App, style: Style, messages: &Receiver<Message>) -> io::Result<Exit> {
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    // Its `drop` only shows the cursor, as `restore` does, and panics if the terminal is gone.
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let many_colours = palette::has_many_colours();
    let (mut due, mut changed) = (None, true);
    loop {
        if changed && TAKEN.load(SeqCst) {
            terminal.draw(|frame| {
                let size = Size::new(frame.area().width.into(), frame.area().height.into());
                let (mut art, next) = app.frame(size, Instant::now());
                palette::adapt(&mut art.buffer, style, many_colours);
                for place in art.buffer.area.positions() {
                    frame.buffer_mut()[place] = art.buffer[place].clone();
                }
                due = next;
            })?;
            if app.page().rings() {
                terminal.backend_mut().write_all(b"\x07")?;
                terminal.backend_mut().flush()?;
            }
            app.page().shown(Instant::now());
        }
        let message = match due {
            Some(due) => messages
                .recv_timeout(due.saturating_duration_since(Instant::now()))
                .unwrap_or(Message::Wake),
            None => messages.recv().unwrap_or(Message::Stop),
        };
        changed = match message {
            Message::Event(event, at) => app.handle(&event, at),
            Message::Wake => true,
            Message::Stop => return Ok(Exit::Quit),
            Message::Panicked => return Err(io::Error::other("panic")),
        };
        if let Some(exit) = app.exit {
            return Ok(exit);
        }
    }
}
