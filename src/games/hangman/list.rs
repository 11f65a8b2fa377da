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
        let mut listing = Listing::for_text(text);
        let lines = (1..).zip(text.lines().map(str::trim));
        for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
            match heading(line) {
                Some(category) => listing.heading(Some(category)),
                None => listing.word(number, line, line),
            }
        }
        listing.finish(name)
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

/// A list being read, whatever the form of its file.
#[derive(Default)]
pub(super) struct Listing {
    entries: Vec<ListedWord>,
    seen: FxHashSet<String>,
    category: Option<Arc<str>>,
    /// What the hash is taken of: the same however the file was saved.
    canonical: String,
    unusable: Vec<usize>,
    first_unusable: Option<String>,
}

impl Listing {
    /// With room for a word on each line of `text`: growing the set would take as long as filling it.
    pub fn for_text(text: &str) -> Self {
        let lines = text.bytes().filter(|&byte| byte == b'\n').count();
        let mut listing = Self::default();
        listing.seen.reserve(lines.min(text.len() / 4));
        listing.canonical.reserve(text.len());
        listing
    }

    /// Sets the category of the words that follow.
    pub fn heading(&mut self, category: Option<&str>) {
        let _ = writeln!(self.canonical, "[{}]", category.unwrap_or_default());
        self.category = category.map(Arc::from);
    }

    /// Adds the word that `text` is, or notes that the `line` of this `number` holds none.
    pub fn word(&mut self, number: usize, text: &str, line: &str) {
        let Ok(word) = text.parse::<Word>() else {
            self.unusable.push(number);
            self.first_unusable.get_or_insert_with(|| line.to_owned());
            return;
        };
        if self.seen.insert(word.as_str().to_lowercase()) {
            self.canonical.extend([word.as_str(), "\n"]);
            let category = self.category.clone();
            self.entries.push(ListedWord { word, category });
        }
    }

    /// The numbers of the lines that were left out, and the first of them.
    #[cfg(feature = "app")]
    pub fn unusable(&self) -> Option<(&[usize], &str)> {
        Some((&self.unusable, self.first_unusable.as_ref()?))
    }

    pub fn finish(self, name: &str) -> Result<WordList, Error> {
        let list = name.to_owned();
        match (self.entries.is_empty(), self.unusable.is_empty()) {
            (true, true) => Err(Error::EmptyList { list }),
            (true, false) => Err(Error::NoUsableWord {
                list,
                most: Word::MAX_LEN,
            }),
            _ => Ok(WordList {
                id: WordListId::new(list, &self.canonical),
                entries: self.entries.into(),
                unusable: self.unusable,
            }),
        }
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
