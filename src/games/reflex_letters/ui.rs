//! The game's entry in the catalogue.

use crate::games::common::timing::ui::reflex_ui;

reflex_ui!(super::ReflexLetters, "riflessi-lettere", Keyboard, audible: false, classic: "500", relaxed: "1500");
