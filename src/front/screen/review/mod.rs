//! Stepping through a game's graded decisions, beside a chart of their values.

mod chart;

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::style::Color;

use super::app::{Goto, Input, Page};
use super::art::{Art, Size, centred};
use super::job::Worker;
use super::play::Play;
use super::pointer::{self, Act};
use super::widgets::{Brush, Hand};
use super::{chrome, palette, prose, stage};
use crate::app::coach::{Decision, Grade, Review};
use crate::app::practice::Sitting;
use crate::app::scene::Scene;
use crate::app::{Problem, Session, Text, Viewer, text};
use crate::front::Style;
use crate::native::records::OpenGame;

const TRY_AGAIN: KeyCode = KeyCode::Char('r');
const PLAY_ON: KeyCode = KeyCode::Char('c');

pub struct ReviewPage {
    game: Session,
    review: Review,
    style: Style,
    worker: Worker,
    /// Why the last key did nothing.
    refusal: Option<Text>,
    /// The decision on show, and the position in which it was made.
    current: usize,
    scene: Scene,
    top: usize,
}

impl ReviewPage {
    pub fn new(game: Session, review: Review, style: Style, worker: Worker) -> ReviewPage {
        let mut page = ReviewPage {
            game,
            review,
            style,
            worker,
            refusal: None,
            current: 0,
            scene: Scene::default(),
            top: 0,
        };
        page.go_to(0);
        page
    }

    fn say(&self, text: &Text) -> String {
        text.render(self.style.lang)
    }

    fn viewer(&self) -> Viewer {
        let seat = self
            .review
            .decisions
            .get(self.current)
            .map(|decision| decision.seat);
        let shared = self.game.shared_viewer();
        Viewer {
            seat,
            alone: shared.alone && shared.seat == seat,
        }
    }

    fn go_to(&mut self, decision: usize) {
        self.current = decision.min(self.review.decisions.len().saturating_sub(1));
        if let Some(decision) = self.review.decisions.get(self.current) {
            self.scene = self
                .game
                .table()
                .after(decision.position)
                .scene(self.viewer());
        }
    }

    /// Opens the decision on show, to try other moves in it or to play on from it.
    fn revisit(&mut self, plays_on: bool) -> Option<Goto> {
        let position = self.review.decisions.get(self.current)?.position;
        let (style, worker) = (self.style, self.worker.clone());
        let page = if plays_on {
            let game = self.game.continued_from(position).and_then(OpenGame::saved);
            game.map(|game| Play::new(game, style, worker))
        } else {
            let sitting = Sitting::retry(&self.game, position);
            sitting.map(|sitting| Play::practise(sitting, style, worker))
        };
        let page = page.map_err(|Problem(why)| self.refusal = Some(why)).ok()?;
        Some(Goto::Open(Box::new(page)))
    }

    /// The position before the decision, with the best move starred and the cursor on a worse one that was played.
    fn position(&self, decision: &Decision, room: Size) -> Art {
        let draw = |hand: &Hand| {
            let brush = Brush::new(self.style, room, hand);
            stage::draw(stage::shapes(&self.scene.panels, &brush), &brush).window(0, room.height)
        };
        let heat = [(decision.best.clone(), 1.0)].into();
        let mut hand = Hand {
            idle: true,
            heat,
            typed: decision.played.clone(),
            ..Hand::default()
        };
        if decision.played != decision.best {
            let played = Act::Play(decision.played.clone());
            hand.focus = draw(&hand)
                .spots
                .iter()
                .filter(|spot| spot.act == played)
                .find_map(|spot| spot.target);
        }
        let mut art = draw(&hand);
        art.spots.clear();
        art.within(room.width, room.height)
    }

    fn list(&mut self, size: Size) -> Art {
        self.top = pointer::scrolled_to(
            self.top,
            self.current,
            size.height,
            self.review.decisions.len(),
        );
        let line = |(index, decision): (usize, &Decision)| {
            let said = format!(
                "{:>3} {}",
                index + 1,
                prose::left(&self.say(&decision.said), size.width - 7)
            );
            let ink = if index == self.current {
                palette::FOCUS
            } else {
                palette::PLAIN
            };
            Art::spans(&[
                (&said, ink),
                (sign(decision.grade), palette::bold(colour(decision.grade))),
            ])
            .clickable(Act::Item(index))
        };
        Art::stack(
            self.review
                .decisions
                .iter()
                .enumerate()
                .skip(self.top)
                .take(size.height)
                .map(line),
            0,
        )
    }

    fn verdict(&self, decision: &Decision, width: usize) -> Art {
        let who = self
            .viewer()
            .names(self.game.players())
            .label(decision.seat);
        let played = Art::label(
            &format!("{}: {}", self.say(&who), self.say(&decision.said)),
            palette::STRONG,
        );
        let grade = Art::label(
            &format!(" {} ", self.say(&decision.verdict())),
            palette::chip(colour(decision.grade)),
        );
        let why = self.refusal.as_ref().unwrap_or(&decision.why);
        let why = Art::paragraph(&self.say(why), width, palette::PLAIN);
        Art::stack(
            Art::rows_within([played, grade], 2, width)
                .into_iter()
                .chain([why]),
            0,
        )
    }

    fn summary(&self, width: usize) -> Art {
        let names = self.game.shared_viewer().names(self.game.players());
        let sentences = self.review.summary(&names);
        Art::paragraph(
            &self.say(&Text::join(sentences, "\n")),
            width,
            palette::MUTED,
        )
    }
}

fn colour(grade: Grade) -> Color {
    match grade {
        Grade::Best => palette::GREEN,
        Grade::Good => palette::CYAN,
        Grade::Inaccuracy => palette::GOLD,
        Grade::Mistake => palette::ORANGE,
        Grade::Blunder => palette::RED,
    }
}

/// A grade as chess players write it.
fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => " ★ ",
        Grade::Good => " ✓ ",
        Grade::Inaccuracy => " ?!",
        Grade::Mistake => " ? ",
        Grade::Blunder => " ??",
    }
}

impl Page for ReviewPage {
    fn draw(&mut self, size: Size, _now: Instant) -> Art {
        let title = self.say(&text!("screen-review-of", title = self.game.info().title()));
        let shortcuts = [
            (KeyCode::Right, text!("screen-step")),
            (KeyCode::Tab, text!("screen-next-slip")),
            (TRY_AGAIN, text!("screen-try-again")),
            (PLAY_ON, text!("screen-play-on")),
            (KeyCode::Esc, text!("screen-back")),
        ];
        let (count, width) = (self.review.decisions.len(), size.width - 2);
        let place = Art::label(
            &if count > 0 {
                format!("{} / {count}", self.current + 1)
            } else {
                String::new()
            },
            palette::ACCENT,
        );
        let mut page = chrome::page(size, &title, &place, &shortcuts, self.style.lang);
        let Some(decision) = self.review.decisions.get(self.current).cloned() else {
            page.paste_centred(&self.summary(width));
            return page;
        };
        let summary = self
            .summary(width)
            .window(0, size.height.saturating_sub(16) / 2);
        let verdict = self.verdict(&decision, width).window(0, 4);
        let verdict_top = size.height - 1 - summary.height() - verdict.height().max(3);
        page.paste(1, verdict_top, &verdict);
        page.paste(1, size.height - 1 - summary.height(), &summary);

        let side = if size.width < 70 {
            0
        } else {
            (size.width / 3).min(48)
        };
        let body = verdict_top - 1;
        let position = self.position(&decision, Size::new(width - side - side.min(2), body));
        page.paste(1 + centred(width - side, position.width()), 1, &position);
        if side > 0 {
            let chart = self.chart(&decision, Size::new(side, (body / 2).max(4)));
            let list = self.list(Size::new(side, body.saturating_sub(chart.height() + 2)));
            page.paste(size.width - side - 1, 2, &Art::stack([chart, list], 0));
        }
        page
    }

    fn handle(&mut self, input: Input, _now: Instant) -> Option<Goto> {
        self.refusal = None;
        let decisions = &self.review.decisions;
        let wanted = match input {
            Input::Key(key @ (TRY_AGAIN | PLAY_ON)) => return self.revisit(key == PLAY_ON),
            Input::Key(KeyCode::Esc) => return Some(Goto::Back),
            Input::Key(KeyCode::Left | KeyCode::Up) => self.current.saturating_sub(1),
            Input::Key(KeyCode::Right | KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ')) => {
                self.current + 1
            }
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => decisions.len(),
            Input::Key(KeyCode::Tab) => {
                let mut onwards = (self.current + 1..decisions.len()).chain(0..self.current);
                onwards.find(|&index| !decisions[index].grade.is_accurate())?
            }
            Input::Click(Some(pointer::Spot {
                act: Act::Item(index),
                ..
            })) => index,
            _ => return None,
        };
        self.go_to(wanted);
        None
    }
}
