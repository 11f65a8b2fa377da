//! The games that the program offers.

use crate::app::{CatalogueEntry, Family, Problem, text};

/// Lists each game's folder once, and gives it the conformance test.
macro_rules! catalogue {
    ($($folder:ident,)+) => {
        const GAMES: &[&dyn CatalogueEntry] = &[$(super::$folder::ui::ENTRY),+];

        #[cfg(all(test, feature = "app"))]
        mod conformance {
            $(#[test]
            fn $folder() {
                crate::conformance::check(crate::games::$folder::ui::ENTRY);
            })+
        }
    };
}

catalogue! {
    mastermind,
    hangman,
    battleship,
    clueno,
    cluedo,
    guess_number,
    matches,
    tic_tac_toe,
    auction,
    yahtzee,
    ferry,
    dice,
    tombola,
    slots,
    five_cards,
    beggar,
    counting_out,
    reflex_sound,
    reflex_letters,
    thirty_seconds,
}

/// Every game, in the order of the menus.
pub fn catalogue() -> impl Iterator<Item = &'static dyn CatalogueEntry> {
    GAMES.iter().copied()
}

/// Every game, shelf by shelf.
pub fn by_family() -> Vec<&'static dyn CatalogueEntry> {
    let shelf = |family| catalogue().filter(move |game| game.info().family == family);
    Family::ALL.into_iter().flat_map(shelf).collect()
}

/// The game with this name or alias.
pub fn find(name: &str) -> Result<&'static dyn CatalogueEntry, Problem> {
    let names = |game: &dyn CatalogueEntry| [&[game.info().name], game.info().aliases].concat();
    catalogue()
        .find(|&game| names(game).contains(&name))
        .ok_or_else(|| {
            let all: Vec<&str> = catalogue().flat_map(names).collect();
            let is_near = !crate::app::nearest(name, all.iter().copied()).is_empty();
            let offered = if is_near {
                all
            } else {
                catalogue().map(|game| game.info().name).collect()
            };
            Problem::unknown(text!("common-a-game"), name, &offered)
        })
}
