//! The loop that plays a session, a line at a time.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::time::Duration;

use super::{Console, keys, replay, speak};
use crate::app::scene::{Panel, Pause, Scene, Typing};
use crate::app::session::{Asked, Command, Next, Reply};
use crate::app::{Problem, Session, Speaker, Text, Viewer, text};
use crate::engine::{Budget, By, Mode, Seat};
use crate::native::files;

/// Enough blank lines to push a hidden view off the screen.
const COVER_LINES: usize = 60;

/// Plays `session`, and further games for as long as they are wanted.
pub fn play(console: &mut Console, mut session: Session) -> Result<(), Problem> {
    let opening = [
        Some(text!("line-opening", title = session.title())),
        session.how_to_change(),
    ];
    console.say(&Text::join(opening.into_iter().flatten(), " "));
    if !session.humans().is_empty() || console.is_interactive() {
        console.say(&text!("line-help-is-there"));
    }
    session.warm_up();
    loop {
        if Sitting::new(console, &mut session).play()?.is_break() {
            console.say(&match session.path() {
                Some(path) => text!("line-saved", file = Text::shell_word(path)),
                None => text!("line-not-saved"),
            });
            return Ok(());
        }
        let offers = console.is_interactive() || session.table().rules().always_offers_another();
        if !(offers && console.confirm(&text!("line-play-again"))) {
            return Ok(());
        }
        session = session.again()?;
        console.line("");
    }
}

/// One game at the console. `Break` means that the player has left.
struct Sitting<'a> {
    console: &'a mut Console,
    session: &'a mut Session,
    /// The first position whose news has not been told.
    untold: usize,
    /// The panels last shown, if they are still current.
    shown: Option<(Viewer, Vec<Panel>)>,
    /// What a screen reader heard last, so that it hears only changes.
    heard: Vec<Panel>,
    /// The seat that entered the last line, or was last asked for one.
    seat: Option<Seat>,
    /// Whether pauses run on by themselves.
    running: bool,
}

impl<'a> Sitting<'a> {
    fn new(console: &'a mut Console, session: &'a mut Session) -> Sitting<'a> {
        let untold = session.position();
        Sitting {
            console,
            session,
            untold,
            shown: None,
            heard: Vec::new(),
            seat: None,
            running: false,
        }
    }

    fn play(mut self) -> Result<ControlFlow<()>, Problem> {
        loop {
            for notice in self.session.take_notices() {
                self.console.warn(&notice);
            }
            let flow = match self.session.next() {
                Next::Automatic => self.advance()?,
                Next::People(asked) => self.ask(asked[0]),
                Next::Conflict(entries) => {
                    self.tell_news();
                    self.console
                        .say(&text!("table-conflict", count = entries.len()));
                    self.console
                        .say_all(&entries.iter().map(|entry| entry.line()).collect::<Vec<_>>());
                    self.console.say(&text!(
                        "table-conflict-remedy",
                        number = entries.last().map_or(1, |last| last.number)
                    ));
                    self.take_line(self.seat, false)
                }
                Next::Over(_) if self.finish().is_break() => return Ok(Continue(())),
                Next::Over(_) => Continue(()),
            };
            if flow.is_break() || self.console.is_closed() {
                return Ok(Break(()));
            }
        }
    }

    fn tell_news(&mut self) {
        let news = self
            .session
            .news_from(self.untold, self.session.shared_viewer());
        self.untold = self.session.position() + 1;
        self.console.say_all(&news);
    }

    /// Shows the scene unless it is on the screen already, and says whether it did.
    fn show(&mut self, viewer: Viewer, scene: &Scene) -> bool {
        let panels = scene.untold_panels();
        if self
            .shown
            .as_ref()
            .is_some_and(|(seen_by, seen)| *seen_by == viewer && *seen == panels)
        {
            return false;
        }
        if self.console.aloud {
            let is_short =
                |panel: &Panel| self.console.lines(std::slice::from_ref(panel)).len() == 1;
            let changes: Vec<Panel> = panels
                .iter()
                .filter(|panel| !self.heard.contains(panel) && is_short(panel))
                .cloned()
                .collect();
            self.console.show(&changes);
            self.heard.clone_from(&panels);
        } else if !panels.is_empty() {
            self.console.line("");
            self.console.show(&panels);
            self.show_status(scene);
            self.console.line("");
        }
        self.shown = Some((viewer, panels));
        true
    }

    fn show_status(&mut self, scene: &Scene) {
        if !scene.status.is_empty() {
            let stats = scene
                .status
                .iter()
                .map(|stat| Text::join([&stat.label, &stat.value], ": "));
            self.console.say(&Text::join(
                stats,
                if self.console.aloud { ". " } else { "   " },
            ));
        }
    }

    fn advance(&mut self) -> Result<ControlFlow<()>, Problem> {
        self.tell_news();
        let viewer = self.session.shared_viewer();
        let scene = self.session.scene(viewer);
        if let Some(pause) = &scene.pause {
            if self.session.position() > 0 || self.console.is_interactive() {
                self.show(viewer, &scene);
            }
            if self.console.is_interactive()
                && let Some(flow) = self.wait(pause, viewer.seat)
            {
                return Ok(flow);
            }
        }
        self.session.step().map(Continue)
    }

    /// Waits at a pause. `None` means go on; otherwise a line was dealt with instead.
    fn wait(&mut self, pause: &Pause, seat: Option<Seat>) -> Option<ControlFlow<()>> {
        self.running =
            self.running && !keys::interrupted_within(Duration::from_millis(pause.pace_ms.into()));
        if self.running {
            return None;
        }
        let timed = self.session.info().is_timed();
        self.console
            .say(&text!("line-pause", label = &pause.label, timed = timed));
        let Some(line) = self.console.read(false) else {
            return Some(Break(()));
        };
        self.running = line.trim().eq_ignore_ascii_case("auto");
        (!self.running && !line.trim().is_empty()).then(|| self.enter(seat, &line))
    }

    fn ask(&mut self, asked: Asked) -> ControlFlow<()> {
        let moved = self.untold <= self.session.position();
        self.tell_news();
        if self.session.needs_cover() && asked.seat != self.seat {
            self.pass_keyboard(asked.seat)?;
        }
        self.seat = asked.seat;
        let viewer = self.session.viewer_at(asked.seat);
        let scene = self.session.scene(viewer);
        if let Some(cue) = &scene.cue {
            if moved && self.session.info().is_timed() {
                self.show_status(&scene);
            }
            return keys::react(self.console, cue)
                .map_or(Break(()), |line| self.enter(asked.seat, &line));
        }
        self.show(viewer, &scene);
        if moved && self.session.table().mode() == Mode::Assist && asked.by != By::Chance {
            let hint = self.session.hint(asked.seat)(&Budget::for_move());
            if !hint.silent {
                self.console.show(&hint.panels());
            }
        }
        let prompt = scene.prompt.unwrap_or_default();
        self.console.say(&prompt.question);
        self.take_line(asked.seat, prompt.entry == Typing::Secret)
    }

    /// Scrolls one person's view away before the next one looks.
    fn pass_keyboard(&mut self, next: Option<Seat>) -> ControlFlow<()> {
        let (Some(next), true) = (next, self.console.is_interactive()) else {
            return Continue(());
        };
        let name = self.session.names(Viewer::SPECTATOR).name(next);
        if self.seat.is_some() {
            let own_news = self
                .session
                .news_from(self.session.position(), self.session.viewer_at(self.seat));
            if own_news
                != self
                    .session
                    .news_from(self.session.position(), Viewer::SPECTATOR)
            {
                self.console.say_all(&own_news);
            }
            self.console.say(&text!("line-hide"));
            self.console
                .read(false)
                .map_or(Break(()), |_| Continue(()))?;
            self.console.write(&"\n".repeat(COVER_LINES));
        }
        self.console.say(&text!("line-pass", name = name));
        self.console.read(false).map_or(Break(()), |_| Continue(()))
    }

    fn take_line(&mut self, seat: Option<Seat>, hidden: bool) -> ControlFlow<()> {
        self.console
            .read(hidden)
            .map_or(Break(()), |line| self.enter(seat, &line))
    }

    fn enter(&mut self, seat: Option<Seat>, line: &str) -> ControlFlow<()> {
        let viewer = self.session.viewer_at(seat);
        match self
            .session
            .enter(Speaker { seat, host: true }, viewer, line)
        {
            Ok(Reply::Moved) => {}
            Ok(Reply::Rewound(what)) => {
                self.console.say(&what);
                (self.untold, self.shown) = (self.session.position(), None);
            }
            Ok(Reply::Told(texts)) => self.console.say_all(&texts),
            Ok(Reply::Export { name, contents }) => {
                let contents = contents.render(self.console.lang());
                let written = files::write_new(Path::new(&name), &contents);
                self.console.say(&written.map_or_else(
                    |problem| problem.0,
                    |()| text!("common-written", file = name),
                ));
            }
            Ok(Reply::Asked(command)) => return self.carry_out(command, viewer),
            Err(problem) => self.console.say(&problem.0),
        }
        Continue(())
    }

    fn carry_out(&mut self, command: Command, viewer: Viewer) -> ControlFlow<()> {
        match command {
            Command::Quit => return Break(()),
            Command::Hint => {
                let hint = self.session.hint(viewer.seat)(&Budget::for_move());
                self.console.show(&hint.panels());
            }
            Command::Rules => self.console.say(&Text::join(self.session.rules(), "\n\n")),
            Command::Help => {
                self.console
                    .say_all(&[self.session.info().moves(), text!("line-help")]);
                self.console.say_all(&self.session.own_commands());
            }
            Command::Board => {
                let scene = self.session.scene(viewer);
                self.console.show(&scene.panels);
                self.show_status(&scene);
            }
            Command::Row(number) => {
                let rows = speak::row(&self.session.scene(viewer).panels, number);
                self.console.say_all(&if rows.is_empty() {
                    vec![text!("line-no-such-row", row = number)]
                } else {
                    rows
                });
            }
            Command::Review if self.session.table().outcome().is_some() => self.review(),
            Command::Review => self.console.say(&text!("line-review-later")),
        }
        Continue(())
    }

    fn review(&mut self) {
        let review = self.session.review(self.session.humans())(&Budget::unlimited());
        replay::show_review(
            self.console,
            &review,
            &self.session.names(self.session.shared_viewer()),
        );
    }

    /// Shows the end. `Continue` means that a line was entered, which may have opened the game again.
    fn finish(&mut self) -> ControlFlow<()> {
        let viewer = self.session.shared_viewer();
        let scene = self.session.scene(viewer);
        if self.untold <= self.session.position() {
            self.show(viewer, &scene);
            self.tell_news();
        }
        let assisted = self.session.table().mode() == Mode::Assist;
        // The last entry on a real table may be a slip, and a game with tools of its own may go on.
        if assisted || (self.console.is_interactive() && !scene.tools.is_empty()) {
            self.console.say(&text!("line-after-the-end"));
            if let Some(line) = self
                .console
                .read(false)
                .filter(|line| !line.trim().is_empty())
            {
                return self.enter(viewer.seat, &line);
            }
        }
        if self.console.is_interactive()
            && self.session.can_review()
            && self.console.confirm(&text!("line-offer-review"))
        {
            self.review();
        }
        Break(())
    }
}
