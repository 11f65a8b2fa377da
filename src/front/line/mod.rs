//! Line mode: one move a line, for pipes, plain terminals and screen readers. It never moves the cursor.

mod console;
mod digit_by_digit;
mod draw;
mod keys;
mod menu;
mod play;
mod practice;
mod replay;
mod speak;

pub use console::{Console, MAX_LINE_BYTES, next_line};
pub use menu::menu;
pub use play::play;
pub use practice::practise;
pub use replay::{replay, show_review};
