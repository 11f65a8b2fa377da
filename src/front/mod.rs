//! The three front ends. Each draws scenes and sends back lines, and none names a game.

pub mod line;
pub mod screen;
pub mod server;
mod tty;

use crate::app::Lang;

/// How the terminal's reader wants things shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub lang: Lang,
    /// Whether `--lang` was given, which then beats a remembered choice.
    pub lang_chosen: bool,
    pub ascii: bool,
    pub colour: bool,
}
