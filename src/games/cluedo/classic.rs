//! The cards of the classic deck, and what real boxes call them.

use super::kind::Kind;
use super::names::Name;

/// Each classic card in English, in Italian, and as other boxes name it.
const SUSPECTS: &[&[&str]] = &[
    &["Scarlet", "Scarlett", "Miss Scarlet", "Miss Scarlett"],
    &[
        "Mustard",
        "Mustard",
        "Colonel Mustard",
        "Colonnello Mustard",
    ],
    &["White", "White", "Mrs White", "Signora White"],
    &[
        "Green",
        "Green",
        "Mr Green",
        "Reverend Green",
        "Reverendo Green",
        "Dottor Green",
    ],
    &["Peacock", "Peacock", "Mrs Peacock", "Signora Peacock"],
    &["Plum", "Plum", "Professor Plum"],
];
const WEAPONS: &[&[&str]] = &[
    &["Candlestick", "Candeliere", "Candelabro"],
    &["Knife", "Pugnale", "Dagger", "Coltello"],
    &["Pipe", "Tubo", "Lead Pipe", "Tubo di piombo", "Spranga"],
    &["Revolver", "Rivoltella", "Pistol", "Pistola"],
    &["Rope", "Corda"],
    &["Wrench", "Chiave inglese", "Spanner", "Chiave"],
];
const ROOMS: &[&[&str]] = &[
    &["Kitchen", "Cucina"],
    &["Ballroom", "Sala da ballo"],
    &["Conservatory", "Serra"],
    &["Dining Room", "Sala da pranzo"],
    &["Billiard Room", "Sala da biliardo", "Sala del biliardo"],
    &["Library", "Biblioteca"],
    &["Lounge", "Salotto"],
    &["Hall", "Ingresso"],
    &["Study", "Studio"],
];

/// A suspect, and the one who has her place in newer boxes.
pub(super) const REPLACED: (&str, &str) = ("White", "Orchid");
/// Rooms that most boxes know by one name or the other, and a few have both of.
const TWINS: [(&str, &str); 3] = [
    ("Conservatory", "Veranda"),
    ("Lounge", "Soggiorno"),
    ("Hall", "Anticamera"),
];

/// These count only when typed whole, so that they take no first letters from the names above.
const OLD_NAMES: &[(&str, &str)] = &[
    ("rossella", "scarlet"),
    ("bianchi", "white"),
    ("verde", "green"),
    ("pavone", "peacock"),
    ("orchidea", "orchid"),
    ("sala ballo", "ballroom"),
    ("sala pranzo", "dining room"),
    ("sala biliardo", "billiard room"),
    ("biliardo", "billiard room"),
];

const TITLES: &str = "miss ms mrs mr madame mme lady sir col colonel prof professor dr doctor rev reverend \
    mayor solicitor chef sig sigra signa signor signora signorina colonnello professore dott dottssa \
    dottor dottore dottoressa reverendo sindaco avvocato avvocata cuoca";

pub(super) fn names(kind: Kind) -> Vec<Name> {
    let name = |spellings: &&[&str]| {
        let name = Name::spelled(spellings);
        let mut others = TWINS.into_iter().chain([REPLACED]);
        match others.find(|(usual, _)| *usual == spellings[0]) {
            Some((_, other)) => name.or_other(other),
            None => name,
        }
    };
    [SUSPECTS, WEAPONS, ROOMS][kind as usize]
        .iter()
        .map(name)
        .collect()
}

/// A folded name without its title, and as today's boxes have it.
pub(super) fn bare_name(typed: &str) -> String {
    let is_title = |word: &str| {
        TITLES
            .split(' ')
            .any(|title| title == word.replace('.', ""))
    };
    let splits = typed
        .rmatch_indices([' ', '.'])
        .map(|(at, _)| typed.split_at(at + 1));
    let titled = splits.take(4).find(|(title, _)| is_title(title.trim_end()));
    let bare = titled.map_or(typed, |(_, name)| name.trim_start());
    let old = OLD_NAMES.iter().find(|(old, _)| *old == bare);
    old.map_or(bare, |(_, name)| name).to_owned()
}
