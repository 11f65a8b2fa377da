//! A glimpse of a game in progress.

use super::setup::Setup;
use crate::app::scene::Panel;
use crate::app::session::Launch;
use crate::app::{AnyTable, CatalogueEntry, Lang, Viewer, sample};
use crate::engine::Turn;

const SEED: u64 = 7;

/// The panels two thirds of the way through a game of random moves.
pub fn of_game(entry: &'static dyn CatalogueEntry, lang: Lang) -> Option<Vec<Panel>> {
    let launch = Launch {
        seed: SEED,
        ..Setup::new(entry, None).launch(lang).ok()?
    };
    let mut table = launch.table(&mut Vec::new()).ok()?;
    sample::play_at_random(&mut *table);
    let two_thirds = (2 * table.move_count()).div_ceil(3);
    // Between two decisions the dice may be in the air.
    let at_rest = (two_thirds..table.move_count())
        .find(|&moves| matches!(table.after(moves).turn(), Turn::Seats(_)));
    Some(of_position(&*table.after(at_rest.unwrap_or(two_thirds))))
}

/// The panels that all the people at a table may see. All but the first may be left out.
pub fn of_position(table: &dyn AnyTable) -> Vec<Panel> {
    let dispensable =
        |(place, panel): (usize, Panel)| if place > 0 { panel.optional() } else { panel };
    table
        .scene(Viewer::shared(table))
        .panels
        .into_iter()
        .enumerate()
        .map(dispensable)
        .collect()
}
