//! A room's client at a plain console: it prints each update, and sends what is typed.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::{Console, digit_by_digit, keys, practice, replay, speak};
use crate::app::coach::Review;
use crate::app::room::{Pace, Pacing, Phase, Request, TableFrame, Update};
use crate::app::scene::{Panel, Pause, Typing};
use crate::app::session::Command;
use crate::app::{Problem, Text, text};
use crate::engine::{Mode, Seat};
use crate::native::files;
use crate::native::local_room::LocalRoom;
use crate::native::records::OpenGame;

/// Enough blank lines to push a hidden view off the screen.
const COVER_LINES: usize = 60;

/// What is printed stays in view, so nothing needs to linger.
pub(super) const PACING: Pacing = Pacing {
    beat: Duration::ZERO,
    in_step: true,
    steps_computers: false,
};

/// Plays `game`, and further games for as long as they are wanted.
pub fn play(console: &mut Console, game: OpenGame) -> Result<(), Problem> {
    let session = &game.session;
    let opening = [
        Some(text!("line-opening", title = session.title())),
        session.how_to_change(),
    ];
    console.say(&Text::join(opening.into_iter().flatten(), " "));
    if !session.humans().is_empty() || console.is_interactive() {
        console.say(&text!("line-help-is-there"));
    }
    attend(console, LocalRoom::open(game, PACING, Rc::new(|job| job())))
}

/// Follows `room` until it has no more to offer, or the person leaves.
pub(super) fn attend(console: &mut Console, room: LocalRoom) -> Result<(), Problem> {
    let mut client = Client {
        console,
        room,
        review: None,
        table: TableFrame::default(),
        untold: Vec::new(),
        moved: false,
        shown: None,
        heard: Vec::new(),
    };
    loop {
        match client.take_turn() {
            Continue(()) => {}
            Break(Stop::Finished) => return Ok(()),
            Break(Stop::Failed(problem)) => return Err(problem),
            Break(Stop::Left) if client.table.exercise.is_some() => return Ok(()),
            Break(Stop::Left) => {
                client.console.say(&match client.room.host().record_path() {
                    Some(path) => text!("line-saved", file = Text::shell_word(path)),
                    None => text!("line-not-saved"),
                });
                return Ok(());
            }
        }
    }
}

enum Stop {
    Finished,
    Left,
    Failed(Problem),
}

struct Client<'a> {
    console: &'a mut Console,
    room: LocalRoom,
    /// The one that was last shown, whose decisions can be gone back to.
    review: Option<Review>,
    table: TableFrame,
    untold: Vec<Text>,
    /// Whether the position has changed since the last question.
    moved: bool,
    /// The panels last shown, with their seat, if they are still current.
    shown: Option<(Option<Seat>, Vec<Panel>)>,
    /// What a screen reader heard last, so that it hears only changes.
    heard: Vec<Panel>,
}

impl Client<'_> {
    /// Prints what the room has sent, and then does what its frame asks for.
    fn take_turn(&mut self) -> ControlFlow<Stop> {
        self.print_updates()?;
        if self.table.phase != Phase::Over {
            self.tell_news();
        }
        if let Some(failure) = self.table.failure.take() {
            return Break(Stop::Failed(Problem(failure)));
        }
        match self.table.phase {
            Phase::Over if self.table.exercise.is_some() => self.finish_exercise(),
            Phase::Over => self.finish(),
            _ if self.console.is_closed() => Break(Stop::Left),
            Phase::Automatic => self.watch(),
            Phase::People => self.ask(),
            Phase::Conflict => self.ask_for_correction(),
        }
    }

    fn print_updates(&mut self) -> ControlFlow<Stop> {
        while let Some(update) = self.room.next_update(Instant::now()) {
            match update {
                Update::State(frame) => self.follow(frame.table.unwrap_or_default()),
                Update::Told { lines } => self.console.say_all(&lines),
                Update::Ruled { lines, ruling } => {
                    self.console.say_all(&lines);
                    if !self.console.aloud {
                        self.console.show(&[ruling.panel]);
                    }
                }
                Update::Warned { lines } => lines.iter().for_each(|line| self.console.warn(line)),
                Update::Refused { reason } => self.console.say(&reason),
                Update::Hint { hint, .. } if hint.silent && self.moved => {}
                Update::Hint { hint, .. } => self.console.show(&hint.panels()),
                Update::Review(graded) => {
                    let session = self.room.session();
                    let names = session.names(session.shared_viewer());
                    replay::show_review(self.console, &graded.review, &names);
                    self.review = Some(graded.review);
                }
                Update::Export { name, contents } => {
                    let contents = contents.render(self.console.lang());
                    let written = files::write_new(Path::new(&name), &contents);
                    self.console.say(&written.map_or_else(
                        |problem| problem.0,
                        |()| text!("common-written", file = name),
                    ));
                }
                Update::Command(command) => self.carry_out(command)?,
                _ => {}
            }
        }
        Continue(())
    }

    fn follow(&mut self, mut table: TableFrame) {
        let number = |table: &TableFrame| table.exercise.as_ref().map(|known| known.number);
        if let Some(exercise) = table
            .exercise
            .as_ref()
            .filter(|_| number(&table) != number(&self.table))
        {
            let title = self.room.session().title();
            let (number, count) = (exercise.number, exercise.count);
            self.console.line("");
            self.console.say(&text!(
                "line-exercise",
                number = number,
                count = count,
                title = title
            ));
            self.heard.clear();
            let session = self.room.session();
            let goal = session.table().after(0).news(session.viewer_at(table.seat));
            self.untold
                .extend(goal.into_iter().filter(|_| table.position > 0));
        }
        if table.retold {
            table.news.retain(|news| news.position >= table.unread_from);
            self.shown = None;
        }
        self.moved |= table.retold || table.position != self.table.position;
        let news = table.news.drain(..);
        self.untold.extend(news.flat_map(|news| news.sentences));
        self.table = table;
    }

    fn request(&mut self, request: Request) {
        self.room.request(request, Instant::now());
    }

    fn enter(&mut self, line: &str) {
        self.moved = false;
        self.room.enter(line, Instant::now());
    }

    fn read(&mut self, hidden: bool) -> ControlFlow<Stop, String> {
        self.console
            .read(hidden)
            .map_or(Break(Stop::Left), Continue)
    }

    fn tell_news(&mut self) {
        self.console.say_all(&std::mem::take(&mut self.untold));
    }

    /// The panels worth showing, with their seat. An exercise has had no news to stand in for any.
    fn view(&self) -> (Option<Seat>, Vec<Panel>) {
        let panels = match self.table.exercise {
            Some(_) => self.table.scene.panels.clone(),
            None => self.table.scene.untold_panels(),
        };
        (self.table.seat, panels)
    }

    /// Shows the scene unless it is on the screen already.
    fn show(&mut self) {
        let current = self.view();
        if self.shown.as_ref() == Some(&current) {
            return;
        }
        let panels = &current.1;
        if self.console.aloud {
            let is_short =
                |panel: &Panel| self.console.lines(std::slice::from_ref(panel)).len() == 1;
            let changes: Vec<Panel> = panels
                .iter()
                .filter(|panel| !self.heard.contains(panel) && is_short(panel))
                .cloned()
                .collect();
            self.console.show(&changes);
            self.heard.clone_from(panels);
        } else if !panels.is_empty() {
            self.console.line("");
            self.console.show(panels);
            self.show_status();
            self.console.line("");
        }
        self.shown = Some(current);
    }

    fn show_status(&mut self) {
        let status = &self.table.scene.status;
        if !status.is_empty() {
            let stats = status
                .iter()
                .map(|stat| Text::join([&stat.label, &stat.value], ": "));
            self.console.say(&Text::join(
                stats,
                if self.console.aloud { ". " } else { "   " },
            ));
        }
    }

    /// Lets the room make its next move. Piped, a pause is not waited for.
    fn watch(&mut self) -> ControlFlow<Stop> {
        let pause = self.table.scene.pause.clone();
        if pause.is_some() && (self.table.position > 0 || self.console.is_interactive()) {
            self.show();
        }
        self.request(Request::Shown { hurried: false });
        match pause {
            // Its time was up already.
            _ if self.room.session().position() != self.table.position => {}
            Some(pause) if self.console.is_interactive() => self.wait(&pause)?,
            Some(_) => self.go(),
            None => {}
        }
        Continue(())
    }

    fn go(&mut self) {
        self.room
            .decide(|stamp| Request::Go { stamp }, Instant::now());
    }

    fn wait(&mut self, pause: &Pause) -> ControlFlow<Stop> {
        if let Some(due) = self.room.host().wake_at() {
            if keys::interrupted_within(due.saturating_duration_since(Instant::now())) {
                self.request(Request::Pace { pace: Pace::Manual });
            }
            return Continue(());
        }
        let timed = self.room.session().info().is_timed();
        self.console
            .say(&text!("line-pause", label = &pause.label, timed = timed));
        let line = self.read(false)?;
        if line.trim().eq_ignore_ascii_case("auto") {
            self.request(Request::Pace { pace: Pace::Steady });
        } else if !line.trim().is_empty() {
            self.enter(&line);
            return Continue(());
        }
        if self.accepts_the_cost() {
            self.go();
        }
        Continue(())
    }

    /// Whether to go on, where Enter alone must not.
    fn accepts_the_cost(&mut self) -> bool {
        let caution = self.table.scene.caution.clone();
        let caution = caution.filter(|_| self.console.is_interactive());
        caution.is_none_or(|caution| self.console.confirm(&caution.and(text!("line-go-on"))))
    }

    fn ask(&mut self) -> ControlFlow<Stop> {
        if let Some(name) = self.table.pass_to.take() {
            return self.pass_keyboard(name);
        }
        if let Some(cue) = self.table.scene.cue.clone() {
            if self.moved && self.room.session().info().is_timed() {
                self.show_status();
            }
            let line = keys::react(self.console, &cue).map_or(Break(Stop::Left), Continue)?;
            self.enter(&line);
            return Continue(());
        }
        self.show();
        if self.moved && self.table.advise {
            self.request(Request::Hint);
            self.print_updates()?;
        }
        let prompt = self.table.scene.prompt.clone().unwrap_or_default();
        self.console.say(&prompt.question);
        let hidden = prompt.entry == Typing::Secret;
        let line = self.read(hidden)?;
        let line = digit_by_digit::complete(self.console, &self.table.scene, line, hidden);
        let line = line.map_or(Break(Stop::Left), Continue)?;
        if !line.trim().is_empty() || self.accepts_the_cost() {
            self.enter(&line);
        }
        Continue(())
    }

    /// Scrolls one person's view away before the next one looks.
    fn pass_keyboard(&mut self, name: Text) -> ControlFlow<Stop> {
        let covers = self.console.is_interactive();
        if covers && self.table.seat.is_some() {
            self.console.say(&text!("line-hide"));
            self.read(false)?;
            self.console.write(&"\n".repeat(COVER_LINES));
        }
        if covers {
            self.console.say(&text!("line-pass", name = name));
            self.read(false)?;
        }
        self.request(Request::TakeOver);
        self.print_updates()?;
        // Without a cover, the news is still in view.
        self.untold.retain(|_| covers);
        Continue(())
    }

    fn ask_for_correction(&mut self) -> ControlFlow<Stop> {
        let entries = || self.table.conflict.iter().map(|disputed| &disputed.entry);
        let number = entries()
            .next_back()
            .map_or(1, |last| last.number + last.parts.len() - 1);
        let mut lines = vec![text!("table-conflict", count = entries().len())];
        lines.extend(entries().map(|entry| entry.line()));
        lines.push(text!("table-conflict-remedy", number = number));
        self.console.say_all(&lines);
        let line = self.read(false)?;
        self.enter(&line);
        Continue(())
    }

    fn carry_out(&mut self, command: Command) -> ControlFlow<Stop> {
        let (session, panels) = (self.room.session(), &self.table.scene.panels);
        match command {
            Command::Quit => return Break(Stop::Left),
            Command::Rules => self.console.say(&Text::join(session.rules(), "\n\n")),
            Command::Help => {
                self.console
                    .say_all(&[session.info().moves(), text!("line-help")]);
                self.console.say_all(&session.own_commands());
            }
            Command::Board => {
                self.console.show(panels);
                self.show_status();
            }
            Command::Row(number) => {
                let rows = speak::row(panels, number);
                self.console.say_all(&if rows.is_empty() {
                    vec![text!("line-no-such-row", row = number)]
                } else {
                    rows
                });
            }
        }
        Continue(())
    }

    /// Tells the verdict, and goes on to what follows it.
    fn finish_exercise(&mut self) -> ControlFlow<Stop> {
        self.tell_news();
        let exercise = self.table.exercise.as_ref();
        let Some(exercise) = exercise.filter(|exercise| exercise.sequel.is_some()) else {
            return Break(Stop::Finished);
        };
        let is_same_position = exercise.retry;
        self.again();
        if is_same_position {
            self.print_updates()?;
            self.untold.clear();
            self.shown = Some(self.view());
        }
        Continue(())
    }

    fn again(&mut self) {
        self.room
            .decide(|stamp| Request::Again { stamp }, Instant::now());
    }

    /// Shows the end, and offers what can follow it.
    fn finish(&mut self) -> ControlFlow<Stop> {
        if self.moved {
            self.show();
            self.tell_news();
            if let Some(result) = self.table.daily_result() {
                self.console.line("");
                self.console.say(&result.share);
            }
        }
        let table = self.room.session().table();
        let (assisted, interactive) = (table.mode() == Mode::Assist, self.console.is_interactive());
        let offers = interactive || table.rules().always_offers_another();
        // The last entry on a real table may be a slip, and a game with tools of its own may go on.
        if assisted || (interactive && !self.table.scene.tools.is_empty()) {
            self.console.say(&text!("line-after-the-end"));
            let line = self.console.read(false);
            if let Some(line) = line.filter(|line| !line.trim().is_empty()) {
                self.enter(&line);
                return self.print_updates().map_break(|_| Stop::Finished);
            }
        }
        if interactive && self.table.can.review && self.console.confirm(&text!("line-offer-review"))
        {
            self.request(Request::Review);
            self.print_updates()?;
        }
        let caution = self.table.scene.caution.iter().cloned();
        let question = Text::join(caution.chain([text!("line-play-again")]), " ");
        let wants_another = match self.review.take().filter(|_| interactive) {
            Some(review) => practice::after_review(self.console, self.room.session(), &review),
            None => offers && self.console.confirm(&question),
        };
        if !wants_another {
            return Break(Stop::Finished);
        }
        self.console.line("");
        self.heard.clear();
        self.again();
        Continue(())
    }
}
