//! Finds a player or a card from what was typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::classic;
use super::error::{Fault, Wanted};

pub(super) const MAX_NAME_LENGTH: usize = 40;
/// How far to look for the end of a name that is typed without commas.
pub(super) const MAX_NAME_WORDS: usize = 5;

/// Text without its case, accents and extra spaces.
pub(super) fn fold(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let plain = words.join(" ").replace('’', "'").to_lowercase();
    plain.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// As much of some text as an error message needs.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(2 * MAX_NAME_LENGTH).collect()
}

/// How much of a name has to be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Matching {
    /// In a file, where a slip must not pass for another name.
    Whole,
    /// At the table, where the entry is read back at once.
    FirstLetters,
}

/// Which of two names a log uses for a card, where some boxes have them as two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Usual,
    Other,
}

/// A name, and its other spellings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name {
    spellings: Vec<Spelling>,
    /// Whether the last spelling is the name of another card in some boxes.
    has_other: bool,
    /// Known once the card has been named.
    pub variant: Option<Variant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Spelling {
    written: String,
    folded: String,
}

impl Name {
    /// The English name, the Italian one, and then any others.
    pub fn spelled(spellings: &[&str]) -> Self {
        let spelling = |&written: &&str| Spelling {
            written: written.to_owned(),
            folded: fold(written),
        };
        Self {
            spellings: spellings.iter().map(spelling).collect(),
            has_other: false,
            variant: None,
        }
    }

    /// Adds the name that stands in this one's place in some boxes, and beside it in others.
    pub fn or_other(mut self, other: &str) -> Self {
        self.spellings.extend(Self::spelled(&[other]).spellings);
        Self {
            has_other: true,
            ..self
        }
    }

    /// The card's two names in the reader's own language, if it has two.
    pub fn variants(&self) -> Option<[&str; 2]> {
        let other = self.spellings.last().filter(|_| self.has_other)?;
        Some([&self.spellings[1].written, &other.written])
    }

    /// A name in an edition's list, with the other names of the classic card that it is.
    pub fn like(mut self, classic: &Name) -> Self {
        let usual = classic.spellings_of(Some(Variant::Usual));
        let Some(place) = usual.iter().position(|known| known.folded == self.folded()) else {
            return self;
        };
        let italian = if place == 0 {
            &usual[1]
        } else {
            &self.spellings[0]
        };
        self.spellings.push(italian.clone());
        self.spellings.extend_from_slice(usual);
        self
    }

    fn spellings_of(&self, variant: Option<Variant>) -> &[Spelling] {
        let (usual, other) = self.spellings.split_at(self.spellings.len() - 1);
        match variant.filter(|_| self.has_other) {
            Some(Variant::Usual) => usual,
            Some(Variant::Other) => other,
            None => &self.spellings,
        }
    }

    /// A name that a person chose.
    pub fn given(text: &str) -> Result<Self, Fault> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_reserved = |c: char| c.is_control() || ",:#()?".contains(c);
        if !name.contains(char::is_alphanumeric)
            || name.contains(is_reserved)
            || name.chars().count() > MAX_NAME_LENGTH
        {
            return Err(Fault::BadName {
                name: excerpt(&name),
            });
        }
        Ok(Self::spelled(&[&name]))
    }

    /// The name in English, or as it was given.
    pub fn primary(&self) -> &str {
        &self.spellings[0].written
    }

    /// The name as the log has it.
    pub fn text(&self) -> &str {
        &self.spellings_of(self.variant)[0].written
    }

    pub fn italian(&self) -> &str {
        let spellings = self.spellings_of(self.variant);
        &spellings.get(1).unwrap_or(&spellings[0]).written
    }

    pub fn folded(&self) -> &str {
        &self.spellings[0].folded
    }

    /// How well folded text fits, the lower the better, and the spelling that it fits.
    fn fit(&self, typed: &str, matching: Matching, only: Option<Variant>) -> Option<(usize, &str)> {
        let begins_word = |folded: &str| {
            folded
                .split([' ', '-', '\''])
                .any(|word| word.starts_with(typed))
        };
        let fits = self.spellings_of(only).iter().enumerate().filter_map(
            |(place, Spelling { written, folded })| {
                let rank = match matching {
                    _ if folded == typed => usize::from(place > 0),
                    _ if without_stops(folded).eq(without_stops(typed)) => 1,
                    Matching::Whole => return None,
                    Matching::FirstLetters if place < 2 && folded.starts_with(typed) => 2,
                    Matching::FirstLetters if folded.starts_with(typed) || begins_word(folded) => 3,
                    Matching::FirstLetters => return None,
                };
                Some((rank, written.as_str()))
            },
        );
        fits.min_by_key(|&(rank, _)| rank)
    }
}

fn without_stops(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c != '.')
}

/// The number of the one candidate that the text fits best. That of `only` goes by one of its two names alone.
pub(super) fn find<'a>(
    text: &str,
    candidates: impl Iterator<Item = (usize, &'a Name)> + Clone,
    wanted: Wanted,
    (matching, only): (Matching, Option<(usize, Variant)>),
) -> Result<usize, Fault> {
    let typed = fold(text);
    let fitting = |typed: &str, matching| {
        let fit = |(number, name): (usize, &'a Name)| {
            let variant = only.filter(|only| only.0 == number).map(|only| only.1);
            Some((number, name.fit(typed, matching, variant)?))
        };
        Vec::from_iter(candidates.clone().filter_map(fit))
    };
    let mut fits = fitting(&typed, matching);
    if fits.is_empty() && wanted != Wanted::Player {
        fits = fitting(&classic::bare_name(&typed), Matching::Whole);
    }
    let best = fits.iter().map(|&(_, (rank, _))| rank).min();
    fits.retain(|&(_, (rank, _))| Some(rank) == best);
    match fits[..] {
        [(number, _)] => Ok(number),
        [] => {
            let written = |spelling: &Spelling| spelling.written.clone();
            let known = candidates
                .map(|(_, name)| name.spellings.iter().map(written).collect())
                .collect();
            Err(Fault::Unknown {
                wanted,
                name: excerpt(text),
                known,
            })
        }
        _ => {
            let names = fits
                .iter()
                .map(|&(_, (_, spelling))| spelling.to_owned())
                .collect();
            Err(Fault::Ambiguous {
                name: excerpt(text),
                names,
            })
        }
    }
}

/// Refuses a list in which a name comes twice.
pub(super) fn check_distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Result<(), Fault> {
    let mut seen = std::collections::HashSet::new();
    match names.into_iter().find(|name| !seen.insert(name.folded())) {
        Some(name) => Err(Fault::Twice {
            name: name.text().to_owned(),
        }),
        None => Ok(()),
    }
}
