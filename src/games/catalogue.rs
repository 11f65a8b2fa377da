//! The games that the program offers.

use crate::app::{Family, Listing, Problem, text};

const GAMES: &[Option<&dyn Listing>] = &[
    super::mastermind::listing::LISTING,
    super::hangman::listing::LISTING,
    super::battleship::listing::LISTING,
    super::clueno::listing::LISTING,
    super::cluedo::listing::LISTING,
    super::guess_number::listing::LISTING,
    super::matches::listing::LISTING,
    super::tic_tac_toe::listing::LISTING,
    super::auction::listing::LISTING,
    super::yahtzee::listing::LISTING,
    super::ferry::listing::LISTING,
    super::dice::listing::LISTING,
    super::tombola::listing::LISTING,
    super::slots::listing::LISTING,
    super::five_cards::listing::LISTING,
    super::beggar::listing::LISTING,
    super::counting_out::listing::LISTING,
    super::reflex_sound::listing::LISTING,
    super::reflex_letters::listing::LISTING,
    super::thirty_seconds::listing::LISTING,
];

/// Every game, in the order of the menus.
pub fn catalogue() -> impl Iterator<Item = &'static dyn Listing> {
    GAMES.iter().flatten().copied()
}

/// Every game, shelf by shelf.
pub fn by_family() -> Vec<&'static dyn Listing> {
    let shelf = |family| catalogue().filter(move |game| game.info().family == family);
    Family::ALL.into_iter().flat_map(shelf).collect()
}

/// The game with this name or alias.
pub fn find(name: &str) -> Result<&'static dyn Listing, Problem> {
    let names = |game: &dyn Listing| [&[game.info().name], game.info().aliases].concat();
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
