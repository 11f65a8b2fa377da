//! The full screen: the games room, play and review, all drawn from scenes.
//!
//! A page turns input into a picture and never touches the terminal, so tests drive it with a clock of their own.
//! `widgets` draws each panel in several shapes, `layout` picks those that fit, and `palette` reduces the result to
//! what the terminal can show.

mod app;
mod art;
mod chrome;
mod editor;
mod job;
mod layout;
mod menu;
mod palette;
mod pixels;
mod play;
mod pointer;
mod prose;
mod reader;
mod review;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use app::Exit;

use super::Style;
use crate::app::coach::Review;
use crate::app::practice::Sitting;
use crate::app::{Problem, Session};
use crate::native::records::OpenGame;

/// Opens the games room.
pub fn menu(style: Style) -> Result<(), Problem> {
    match terminal::run(style, |worker| menu::Menu::open(style, worker))? {
        Exit::Browser(lang) => super::server::serve_and_open(lang),
        Exit::Quit => Ok(()),
    }
}

/// Plays `game` until the player leaves it.
pub fn play(game: OpenGame, style: Style) -> Result<(), Problem> {
    terminal::run(style, |worker| play::Play::new(game, style, worker)).map(drop)
}

/// Asks the positions of `sitting` until the player leaves it.
pub fn practise(sitting: Sitting, style: Style) -> Result<(), Problem> {
    terminal::run(style, |worker| play::Play::practise(sitting, style, worker)).map(drop)
}

/// Steps through the graded decisions of `game`.
pub fn review(game: Session, review: Review, style: Style) -> Result<(), Problem> {
    terminal::run(style, |worker| {
        review::ReviewPage::new(game, review, style, worker)
    })
    .map(drop)
}

/// A scene's panels as they are drawn in a window of this size, without their colours.
#[cfg(test)]
pub fn draw_scene(
    scene: &crate::app::scene::Scene,
    style: Style,
    width: u16,
    height: u16,
) -> String {
    let (room, hand) = (
        art::Size::new(width.into(), height.into()),
        widgets::Hand::default(),
    );
    let brush = widgets::Brush::new(style, room, &hand);
    let mut art = stage::draw(stage::shapes(&scene.panels, &brush), &brush);
    palette::adapt(&mut art.buffer, style, true);
    art.to_text()
}
