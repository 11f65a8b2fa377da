//! The three front ends. Each draws a room's updates and sends it requests, and none names a game.

#[cfg(feature = "app")]
pub mod line;
pub mod page;
#[cfg(feature = "app")]
pub mod screen;
#[cfg(feature = "app")]
pub mod server;
#[cfg(feature = "app")]
mod tty;
pub mod worker;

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
