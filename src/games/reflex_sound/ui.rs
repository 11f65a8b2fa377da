//! The game's entry in the catalogue.

use crate::games::common::timing::ui::reflex_ui;

reflex_ui!(super::ReflexSound, "riflessi-suono", Bell, audible: true, classic: "300", relaxed: "600", ("count", "10"));
