//! The course of a game, which is that of any drill.

use crate::games::common::timing::{Stimulus, reflex_game};

reflex_game!(super::ReflexSound, "reflex-sound", Stimulus::Sound);
