//! The full screen. Until it is drawn, line mode stands in.

use super::Style;
use super::line::{self, Console};
use crate::app::coach::Review;
use crate::app::{AnyTable, Problem, Session, Viewer};

pub fn menu(style: Style) -> Result<(), Problem> {
    line::menu(&mut Console::new(style, false))
}

pub fn play(session: Session, style: Style) -> Result<(), Problem> {
    line::play(&mut Console::new(style, false), session)
}

pub fn review(table: Box<dyn AnyTable>, review: Review, style: Style) -> Result<(), Problem> {
    line::show_review(
        &mut Console::new(style, false),
        &review,
        &Viewer::SPECTATOR.cast(table.players()),
    );
    Ok(())
}
