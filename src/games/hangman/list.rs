//! The words that a secret is drawn from.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Error, Word};
use crate::engine::WordListId;

/// Words, each perhaps with a category. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct WordList {
    id: WordListId,
    entries: Arc<[ListedWord]>,
    unusable: Vec<usize>,
}

#[derive(Debug)]
pub(super) struct ListedWord {
    pub word: Word,
    pub category: Option<Arc<str>>,
}

impl WordList {
    // Seeds pick words by their place in these lists, so a changed list needs a new name.
    pub(crate) const ENGLISH: &str = "builtin:en";
    pub(crate) const ITALIAN: &str = "builtin:it";

    /// Over a thousand everyday English words, in categories.
    pub fn english() -> Self {
        Self::parse(Self::ENGLISH, include_str!("words/en.txt")).expect("the list has words")
    }

    /// Over a thousand everyday Italian words, in categories.
    pub fn italian() -> Self {
        Self::parse(Self::ITALIAN, include_str!("words/it.txt")).expect("the list has words")
    }

    /// Reads one word a line. A line such as `[animals]` gives the category of those after it.
    ///
    /// A word repeated, in whatever letter case, counts once. Lines that hold no [`Word`] are left out, and
    /// [`unusable_lines`](Self::unusable_lines) names them.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let mut entries = Vec::new();
        let mut unusable = Vec::new();
        let mut seen = FxHashSet::default();
        let mut category = None;
        // What the hash is taken of: the same however the file was saved.
        let mut canonical = String::with_capacity(text.len());
        for (line, text) in (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty())
        {
            if let Some(heading) = heading(text) {
                let _ = writeln!(canonical, "[{heading}]");
                category = Some(Arc::from(heading));
            } else if let Ok(word) = text.parse::<Word>() {
                if seen.insert(word.as_str().to_lowercase()) {
                    canonical.extend([word.as_str(), "\n"]);
                    entries.push(ListedWord {
                        word,
                        category: category.clone(),
                    });
                }
            } else {
                unusable.push(line);
            }
        }
        let list = name.to_owned();
        match (entries.is_empty(), unusable.is_empty()) {
            (true, true) => Err(Error::EmptyList { list }),
            (true, false) => Err(Error::NoUsableWord {
                list,
                most: Word::MAX_LEN,
            }),
            _ => Ok(Self {
                id: WordListId::new(list, &canonical),
                entries: entries.into(),
                unusable,
            }),
        }
    }

    /// The words, in the order of the list.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// The lines, from 1, that were left out.
    pub fn unusable_lines(&self) -> &[usize] {
        &self.unusable
    }

    pub(super) fn id(&self) -> &WordListId {
        &self.id
    }

    pub(super) fn entries(&self) -> &[ListedWord] {
        &self.entries
    }
}

/// The category in `[animals]`.
pub(super) fn heading(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?.trim();
    let is_printable = !name.contains(|c: char| c.is_control() || c == '[');
    (is_printable && (1..=Word::MAX_LEN).contains(&name.chars().count())).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_lists_are_large_sorted_into_categories_and_pinned() {
        for (list, hash) in [
            (WordList::english(), "c75da5ba8b2fb5d5"),
            (WordList::italian(), "8eb54b74a53fa50f"),
        ] {
            assert!(list.words().len() >= 1000);
            assert!(list.entries.iter().all(|entry| entry.category.is_some()));
            assert!(list.unusable.is_empty());
            assert_eq!(list.id.hash, hash);
        }
    }

    #[test]
    fn repeats_count_once_and_unusable_lines_are_named() {
        let list = WordList::parse("test", "papa\n\n  Papa \npapà\nr2d2\n[pets]\ncat\n[]").unwrap();
        assert_eq!(
            list.words().map(Word::as_str).collect::<Vec<_>>(),
            ["papa", "papà", "cat"]
        );
        assert_eq!(list.unusable_lines(), [5, 8]);
        assert_eq!(list.entries[2].category.as_deref(), Some("pets"));
    }

    #[test]
    fn the_hash_follows_the_words_and_not_their_layout() {
        let hash = |text| WordList::parse("test", text).unwrap().id.hash;
        assert_eq!(hash("città\ncane\n"), hash(" citta\u{300}\r\n\r\ncane"));
        assert_ne!(hash("città\ncane\n"), hash("cane\ncittà\n"));
    }

    #[test]
    fn a_list_without_words_is_refused_by_its_cause() {
        let error = |text| WordList::parse("test", text).unwrap_err();
        assert_eq!(
            error(" \n"),
            Error::EmptyList {
                list: "test".into()
            }
        );
        assert_eq!(
            error("123\n"),
            Error::NoUsableWord {
                list: "test".into(),
                most: 40
            }
        );
    }
}
