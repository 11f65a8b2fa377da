//! Which word list a game uses, and what the player is told about it.

use std::path::Path;

use self::disk::{exists, read, reread};
use crate::app::{Args, Lang, Problem, Text, Verb, text};
use crate::engine::WordListId;
use crate::games::hangman::{Hangman, WordList};

/// The preset that looks for [`PAROLA`] in the current folder.
pub(super) const PAROLA_PRESET: &str = "twelve";
const PAROLA: &str = "parola.txt";

/// The rules with the list that `--words`, the preset or the language asks for.
pub(super) fn equip(
    rules: Hangman,
    args: &Args,
    notices: &mut Vec<Text>,
) -> Result<Hangman, Problem> {
    let wants_parola = args.preset.name == PAROLA_PRESET
        && matches!(args.verb, Verb::Play | Verb::Simulate)
        && !args.is_given("secret");
    let path = match args.path("words") {
        Some(path) => path,
        None if wants_parola && exists(Path::new(PAROLA)) => Path::new(PAROLA),
        None => {
            notices.extend(wants_parola.then(|| text!("hangman-no-parola", file = PAROLA)));
            Path::new(match args.lang {
                Lang::English => WordList::ENGLISH,
                Lang::Italian => WordList::ITALIAN,
            })
        }
    };
    if let Some(words) = built_in(path) {
        return Ok(rules.with_words(words)?);
    }
    let (words, how_read) = read(path)?;
    let listed = words.words().len();
    let rules = rules.with_words(words)?;
    let too_long = listed - rules.pool().count();
    notices.extend(how_read);
    notices.extend((too_long > 0).then(|| {
        text!(
            "hangman-too-long-words",
            file = path,
            count = too_long,
            most = rules.max_letters
        )
    }));
    Ok(rules)
}

/// A recorded game goes on without its list, but then has no advice.
pub(super) fn reopen(
    rules: &mut Hangman,
    recorded: &WordListId,
    replacement: Option<&Path>,
) -> Result<Vec<Text>, Problem> {
    let path = replacement.unwrap_or(Path::new(&recorded.name));
    let words = match built_in(path) {
        Some(words) => Some(words),
        None if replacement.is_some() => Some(read(path)?.0),
        None => reread(path),
    };
    let Some(equipped) = words.and_then(|words| rules.clone().with_words(words).ok()) else {
        return Ok(vec![text!("hangman-list-missing", file = path)]);
    };
    *rules = equipped;
    let has_changed = rules
        .words
        .as_ref()
        .is_some_and(|words| words.id().hash != recorded.hash);
    Ok(has_changed
        .then(|| text!("hangman-list-changed", file = path))
        .into_iter()
        .collect())
}

fn built_in(path: &Path) -> Option<WordList> {
    match path.to_str()? {
        WordList::ENGLISH => Some(WordList::english()),
        WordList::ITALIAN => Some(WordList::italian()),
        _ => None,
    }
}

#[cfg(feature = "app")]
mod disk {
    use super::{Path, Problem, Text, WordList};

    pub fn exists(path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    /// The list is named by its whole path, so that a game resumes from any folder.
    pub fn read(path: &Path) -> Result<(WordList, Vec<Text>), Problem> {
        let text = crate::native::files::read_text(path)?;
        let whole = std::path::absolute(path).ok().filter(|_| path.is_file());
        let name = whole.as_deref().unwrap_or(path).to_string_lossy();
        crate::games::hangman::forms::read(&name, path, &text)
    }

    /// A list that came down a pipe is gone, and reading that pipe again would wait for ever.
    pub fn reread(path: &Path) -> Option<WordList> {
        let (words, _) = path.is_file().then(|| read(path).ok())??;
        Some(words)
    }
}

/// Without the program there are no files, and only the built-in lists.
#[cfg(not(feature = "app"))]
mod disk {
    use super::{Path, Problem, Text, WordList};

    pub fn exists(_: &Path) -> bool {
        false
    }

    pub fn read(path: &Path) -> Result<(WordList, Vec<Text>), Problem> {
        Err(Problem::reading(path, &std::io::ErrorKind::NotFound.into()))
    }

    pub fn reread(_: &Path) -> Option<WordList> {
        None
    }
}
