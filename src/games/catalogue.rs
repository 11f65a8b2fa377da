//! The games that the program offers.

use crate::app::practice::Examples;
use crate::app::{
    AnyTable, CatalogueEntry, Family, Lang, Problem, Text, Words, catalogue_entry, text,
};
use crate::engine::Record;

/// Lists each game's rules once, and gives it the conformance test.
macro_rules! catalogue {
    ($($folder:ident::$rules:ident,)+) => {
        const GAMES: &[&dyn CatalogueEntry] = &[$(catalogue_entry::<super::$folder::$rules>()),+];

        #[cfg(all(test, feature = "app"))]
        mod conformance {
            $(#[test]
            fn $folder() {
                crate::conformance::check(super::catalogue_entry::<crate::games::$folder::$rules>());
            })+
        }
    };
}

catalogue! {
    mastermind::Mastermind,
    hangman::Hangman,
    battleship::Battleship,
    clueno::Clueno,
    cluedo::Cluedo,
    guess_number::GuessNumber,
    matches::Matches,
    tic_tac_toe::TicTacToe,
    auction::Auction,
    yahtzee::Yahtzee,
    ferry::Ferry,
    dice::Dice,
    tombola::Tombola,
    slots::Slots,
    five_cards::FiveCards,
    beggar::Beggar,
    counting_out::CountingOut,
    reflex_sound::ReflexSound,
    reflex_letters::ReflexLetters,
    thirty_seconds::ThirtySeconds,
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

/// The games that have a game of the day.
pub fn dailies() -> impl Iterator<Item = &'static dyn CatalogueEntry> {
    catalogue().filter(|game| game.info().daily.is_some())
}

/// Positions to learn from in `game`, or else in games that are quick both to take in and to solve.
pub fn examples(game: Option<&'static dyn CatalogueEntry>, lang: Lang, seed: u64) -> Examples {
    let usual = || {
        vec![
            catalogue_entry::<super::tic_tac_toe::TicTacToe>(),
            catalogue_entry::<super::matches::Matches>(),
            catalogue_entry::<super::mastermind::Mastermind>(),
        ]
    };
    let games = game.map_or_else(usual, |game| vec![game]);
    Examples { games, lang, seed }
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

/// Replays a record of any game.
pub fn replay(
    record: &Record,
    words: Words,
    notices: &mut Vec<Text>,
) -> Result<Box<dyn AnyTable>, Problem> {
    find(record.game())?.replay(record, words, notices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Args, Lang};
    use crate::engine::{By, Role, Setup};

    #[test]
    fn a_host_without_moves_is_told_so() {
        for game in catalogue() {
            let (info, verb) = (game.info(), game.info().table_verb(false));
            let args = Args::new(info, verb, Lang::English, None, Vec::new()).unwrap();
            let rules = game.rules(&args, &mut Vec::new()).unwrap();
            let seats = *rules.seats(verb.mode()).start();
            let mut setup = Setup::play(vec![Role::Human; seats]);
            setup.mode = verb.mode();
            let mut table = rules.open(setup, 1).unwrap();
            for text in ["b2", "1", ""] {
                let Problem(why) = table.play(By::Host, text).unwrap_err();
                let has_none = why == text!("table-no-host-moves");
                assert_eq!(has_none, info.name != "tombola", "{}: {why:?}", info.name);
            }
        }
    }
}
