//! The colours that pegs can have, and their names in both languages.

use std::fmt;

use super::Error;

/// Each colour's names. A record holds the first. The pegs have the leading colours unless the rules say otherwise.
const NAMES: [&[&str]; 12] = [
    &["red", "rosso"],
    &["blue", "blu"],
    &["green", "verde"],
    &["yellow", "giallo"],
    &["violet", "viola", "purple"],
    &["orange", "arancione"],
    &[
        "cyan",
        "azzurro",
        "celeste",
        "turquoise",
        "turchese",
        "light-blue",
    ],
    &["pink", "rosa", "fuchsia", "fucsia", "magenta"],
    &["white", "bianco"],
    &["brown", "marrone"],
    &["black", "nero"],
    &["grey", "gray", "grigio", "silver", "argento"],
];

/// A colour, by its place in the list of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub u8);

impl Colour {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES[usize::from(self.0)].iter().copied()
    }

    /// Reads names between spaces or commas, as places in `set`. The start of a name will do, if no other colour
    /// of the set shares it.
    pub fn places_in(set: &[Self], text: &str) -> Result<Vec<usize>, Error> {
        let text = text.to_lowercase().replace("light blue", "light-blue");
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let place = |word: &str| {
            let fits = |&place: &usize| set[place].names().any(|name| name.starts_with(word));
            match Vec::from_iter((0..set.len()).filter(fits))[..] {
                [only] => Ok(only),
                [] => Err(Error::NoSuchColour {
                    given: word.to_owned(),
                    colours: set.iter().map(|colour| colour.0).collect(),
                }),
                ref several => Err(Error::AmbiguousColour {
                    given: word.to_owned(),
                    colours: several.iter().map(|&place| set[place].0).collect(),
                }),
            }
        };
        words.filter(|word| !word.is_empty()).map(place).collect()
    }

    /// Reads the colours of somebody's own pegs.
    pub fn read_set(text: &str) -> Result<Vec<Self>, Error> {
        let all = Vec::from_iter(Self::all());
        let places = Self::places_in(&all, text)?;
        Ok(places.into_iter().map(|place| all[place]).collect())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[usize::from(self.0)][0])
    }
}

/// "red, blue or green".
#[cfg(feature = "ui")]
pub(super) fn one_of(colours: Vec<u8>) -> crate::app::Text {
    use crate::app::scene::Hue;
    crate::app::Text::one_of(colours.into_iter().map(Hue::numbered).map(Hue::name))
}
