//! The game's entry in the catalogue.

use super::{Drill, ReflexSound, View};
use crate::app::scene::Scene;
use crate::app::{
    Args, CatalogueEntry, Family, GameUi, Info, NoSolver, PlayerNames, Preset, Problem, Text, Verb,
    catalogue_entry,
};
use crate::engine::{Better, Game, Role};
use crate::games::common::timing::ui::DRILL_FLAGS;

pub(crate) const ENTRY: &dyn CatalogueEntry = catalogue_entry::<ReflexSound>();

impl GameUi for ReflexSound {
    const INFO: Info = Info {
        aliases: &["riflessi-suono"],
        presets: &[
            Preset {
                name: "classic",
                values: &[
                    ("count", "10"),
                    ("window-ms", "300"),
                    ("min-gap-ms", "1000"),
                    ("max-gap-ms", "4000"),
                ],
                seats: &[Role::Human],
            },
            Preset {
                name: "relaxed",
                values: &[
                    ("count", "10"),
                    ("window-ms", "600"),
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
        ..Info::new(ReflexSound::NAME, Family::Reflexes)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _notices: &mut Vec<Text>) -> Result<ReflexSound, Problem> {
        Drill::from_args(args).map(ReflexSound::new)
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
