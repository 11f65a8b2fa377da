//! The parameters of a game, and the words that they allow.

use serde::{Deserialize, Serialize};

use super::list::{ListedWord, heading};
use super::{Error, Letter, Move, Word, WordList};
use crate::engine::{Chance, Game};

/// The rules of hangman.
///
/// A record names the word list and does not hold it. Rules read from a record can replay it; they need
/// [`with_words`](Self::with_words) again to draw a word or to advise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hangman {
    /// The game is lost when this many attempts are used and the word is not complete.
    pub attempts: usize,
    /// Which letters cost an attempt. A wrong word always does.
    pub cost: Cost,
    /// The most letters that the word may have.
    pub max_letters: usize,
    /// Whether the word's category is given as a clue.
    pub category: bool,
    /// What is drawn as the attempts go.
    pub figure: Figure,
    #[serde(skip)]
    pub(super) words: Option<WordList>,
}

/// Which letters cost an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cost {
    /// Those that are not in the word.
    Misses,
    /// All of them.
    Letters,
}

/// What is drawn as the attempts go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Figure {
    /// A figure grows on the gallows.
    Gallows,
    /// A snowman melts.
    Snowman,
}

impl Hangman {
    pub(crate) const MAX_ATTEMPTS: usize = Letter::COUNT;

    /// Seven misses lose. The words are the built-in English ones.
    pub fn classic() -> Self {
        Self {
            attempts: 7,
            cost: Cost::Misses,
            max_letters: Word::MAX_LEN,
            category: false,
            figure: Figure::Gallows,
            words: Some(WordList::english()),
        }
    }

    /// For children: short words with their category, ten misses, and a snowman.
    pub fn easy() -> Self {
        Self {
            attempts: 10,
            max_letters: 6,
            category: true,
            figure: Figure::Snowman,
            ..Self::classic()
        }
    }

    /// At most twelve letters, and twelve attempts: every letter costs one.
    pub fn twelve() -> Self {
        Self {
            attempts: 12,
            cost: Cost::Letters,
            max_letters: 12,
            ..Self::classic()
        }
    }

    /// The same rules with these words, of which at least one must be short enough.
    pub fn with_words(self, words: WordList) -> Result<Self, Error> {
        let rules = Self {
            words: Some(words),
            ..self
        };
        rules.check()?;
        Ok(rules)
    }

    /// The words of the list that are short enough to be drawn.
    pub(super) fn pool(&self) -> impl Iterator<Item = &ListedWord> {
        let entries = self.words.iter().flat_map(WordList::entries);
        entries.filter(|entry| {
            entry.word.spelling().len() <= self.max_letters
                || entry.word.letter_count() <= self.max_letters
        })
    }

    pub(super) fn random_secret(&self, chance: &mut Chance) -> Option<Move> {
        let entry = self.pool().nth(chance.index(self.pool().count()))?;
        Some(Move::Secret(entry.word.clone(), self.clue(entry)))
    }

    pub(super) fn clue(&self, entry: &ListedWord) -> Option<String> {
        entry
            .category
            .as_deref()
            .filter(|_| self.category)
            .map(str::to_owned)
    }

    /// A word that somebody chose has its clue too, if it is on the list.
    pub(super) fn parse_secret(&self, text: &str) -> Result<Move, Error> {
        let typed = text
            .find('[')
            .and_then(|at| Some((&text[..at], heading(&text[at..])?)));
        let word: Word = typed.map_or(text, |(word, _)| word).parse()?;
        self.check_length(word.letter_count())?;
        let listed = || {
            self.clue(
                self.pool()
                    .find(|entry| entry.word.is_spelled_like(&word))?,
            )
        };
        let clue = typed
            .map(|(_, category)| category.to_owned())
            .or_else(listed);
        Ok(Move::Secret(word, clue))
    }

    pub(super) fn check_length(&self, letters: usize) -> Result<(), Error> {
        if letters > self.max_letters {
            return Err(Error::TooLong {
                most: self.max_letters,
            });
        }
        Ok(())
    }
}
