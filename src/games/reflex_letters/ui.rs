//! The game's entry in the catalogue.

use super::{Drill, ReflexLetters, View};
use crate::app::scene::Scene;
use crate::app::{
    Args, CatalogueEntry, Family, GameUi, Info, NoSolver, PlayerNames, Preset, Problem, Text, Verb,
    catalogue_entry,
};
use crate::engine::{Better, Game, Role};
use crate::games::common::timing::ui::DRILL_FLAGS;

pub(crate) const ENTRY: &dyn CatalogueEntry = catalogue_entry::<ReflexLetters>();

impl GameUi for ReflexLetters {
    const INFO: Info = Info {
        aliases: &["riflessi-lettere"],
        presets: &[
            Preset {
                name: "classic",
                values: &[
                    ("window-ms", "500"),
                    ("min-gap-ms", "1000"),
                    ("max-gap-ms", "4000"),
                ],
                seats: &[Role::Human],
            },
            Preset {
                name: "relaxed",
                values: &[
                    ("window-ms", "1500"),
                    ("min-gap-ms", "1000"),
                    ("max-gap-ms", "4000"),
                ],
                seats: &[Role::Human],
            },
        ],
        flags: DRILL_FLAGS,
        verbs: &[Verb::Play],
        decisions: false,
        score: Some(Better::Lower),
        ..Info::new(ReflexLetters::NAME, Family::Reflexes)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _notices: &mut Vec<Text>) -> Result<ReflexLetters, Problem> {
        Drill::from_args(args).map(ReflexLetters::new)
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &View, _names: &PlayerNames) -> Vec<Text> {
        self.drill.news(&Self::INFO, view)
    }

    fn scene(&self, view: &View, _names: &PlayerNames) -> Scene {
        self.drill.scene(&Self::INFO, view)
    }
}
