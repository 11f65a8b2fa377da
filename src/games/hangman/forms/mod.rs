//! Word lists as people have them: with bullets or frequencies, in columns, as JSON, or as a hunspell dictionary.
//!
//! The form is told from what most of the first lines have in common. Where it could be another, a notice says how
//! the file was read.

mod columns;
mod json;
mod line;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::WordList;
use super::list::{Listing, heading};
use crate::app::{Explain, Problem, Text, text};

/// How many lines are looked at to tell the form.
const SAMPLE: usize = 500;
/// How many unusable lines a notice gives by number, and how much of the first it quotes.
const LINES_NAMED: usize = 5;
const LONGEST_QUOTE: usize = 60;

/// The list in `text`, which records will call `name`, and what its owner should know of how `path` was read.
pub(crate) fn read(name: &str, path: &Path, text: &str) -> Result<(WordList, Vec<Text>), Problem> {
    let mut reader = Reader {
        path,
        listing: Listing::for_text(text),
        counts_items: false,
        notices: Vec::new(),
    };
    reader.read(text)?;
    let unusable = reader.unusable();
    let notices = reader.notices.into_iter().chain(unusable);
    let notices = notices.map(|notice| text!("hangman-list-notice", file = path, notice = notice));
    match reader.listing.finish(name) {
        Ok(list) => Ok((list, notices.collect())),
        Err(error) => Err(Problem(Text::join(
            [error.explain()].into_iter().chain(notices),
            "\n",
        ))),
    }
}

struct Reader<'a> {
    path: &'a Path,
    listing: Listing,
    /// Whether the words are numbered by their place in a list, and not by their line.
    counts_items: bool,
    notices: Vec<Text>,
}

impl Reader<'_> {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        if json::is_meant(text) {
            self.counts_items = true;
            return self.json(text);
        }
        let sample = lines(text)
            .map(|(_, line)| line)
            .filter(|line| heading(line).is_none());
        let sample = Vec::from_iter(sample.take(SAMPLE));
        let most = |fits: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|line| fits(line)).count() > sample.len()
        };
        let delimiter = ['\t', ';', ',']
            .into_iter()
            .find(|&delimiter| most(&|line| line::is_parted(line, delimiter)));
        let is_counted = sample
            .first()
            .is_some_and(|first| first.parse::<u32>().is_ok());

        if self.is_named("dic") || (is_counted && text.contains('/') && !most(&line::is_number)) {
            self.hunspell(text, is_counted);
        } else if let Some(row) = only_row(text) {
            self.counts_items = true;
            self.row(row)?;
        } else if let Some(delimiter) = delimiter {
            self.columns(text, delimiter)?;
        } else if most(&|line| line::without_numbers(line) != line) {
            self.numbered(text);
        } else if let Some(cut) = [line::before_gloss, line::before_tag]
            .into_iter()
            .find(|cut| most(&|line| cut(line) != line))
        {
            let example = sample
                .iter()
                .find(|line| cut(line) != **line)
                .copied()
                .unwrap_or_default();
            self.notices.push(text!(
                "hangman-list-first-part",
                line = quoted(example),
                word = quoted(cut(example))
            ));
            self.each_line(text, cut);
        } else if most(&|line| line::unmarked(line) != line) {
            self.each_line(text, line::unmarked);
        } else {
            let words = |line: &str| line.split_whitespace().count();
            let is_doubtful =
                |line: &str| words(line) == 2 || (words(line) > 2 && sample.len() == 1);
            if most(&is_doubtful) {
                self.doubt_phrase(sample.iter().copied().find(|line| is_doubtful(line)));
            }
            self.plain(text);
        }
        Ok(())
    }

    fn is_named(&self, extension: &str) -> bool {
        let own = self.path.extension();
        own.is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    fn each_line(&mut self, text: &str, word_of: fn(&str) -> &str) {
        self.take(lines(text), word_of);
    }

    fn take<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
        word_of: fn(&str) -> &str,
    ) {
        for (number, line) in lines {
            match heading(line) {
                Some(category) => self.listing.heading(Some(category)),
                None => self.listing.word(number, word_of(line), line),
            }
        }
    }

    /// One word a line. "Word" on the first is a heading only in a spreadsheet's file.
    fn plain(&mut self, text: &str) {
        let mut lines = lines(text).peekable();
        if let Some(&(_, first)) = lines
            .peek()
            .filter(|(_, first)| columns::heads_words(first))
        {
            if self.is_named("csv") || self.is_named("tsv") {
                self.notices
                    .push(text!("hangman-list-heading", heading = quoted(first)));
                lines.next();
            } else {
                self.notices
                    .push(text!("hangman-list-no-heading", word = quoted(first)));
            }
        }
        self.take(lines, |line| line);
    }

    /// A first line that lacks the number names the columns.
    fn numbered(&mut self, text: &str) {
        let mut lines = lines(text).peekable();
        let is_heading = |line: &str| {
            line::without_numbers(line) == line && line.contains(' ') && heading(line).is_none()
        };
        if let Some((_, first)) = lines.next_if(|(_, first)| is_heading(first)) {
            self.notices
                .push(text!("hangman-list-heading", heading = quoted(first)));
        }
        self.take(lines, line::without_numbers);
    }

    /// The stems, after the line that counts them. Lines that begin with a slash or a tab are comments.
    fn hunspell(&mut self, text: &str, is_counted: bool) {
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.starts_with(['/', '\t']));
        let lines = lines
            .map(|(number, line)| (number, line::tidy(line)))
            .filter(|(_, line)| !line.is_empty());
        self.take(lines.skip(is_counted.into()), line::stem);
    }

    fn doubt_phrase(&mut self, phrase: Option<&str>) {
        let notice = |phrase| text!("hangman-list-phrases", phrase = quoted(phrase));
        self.notices.extend(phrase.map(notice));
    }

    fn unusable(&self) -> Option<Text> {
        let (lines, first) = self.listing.unusable()?;
        let more = (lines.len() > LINES_NAMED).then(|| Text::from("…"));
        let named = lines.iter().take(LINES_NAMED).map(|&line| line.into());
        let notice = if self.counts_items {
            text!("hangman-unusable-items")
        } else {
            text!("hangman-unusable-lines")
        };
        let notice = notice
            .with("count", lines.len())
            .with("lines", Text::join(named.chain(more), ", "));
        Some(
            notice
                .with("first", quoted(first))
                .and(text!("hangman-what-a-word-is")),
        )
    }
}

/// The lines that hold anything, tidied, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(line::tidy));
    lines.filter(|(_, line)| !line.is_empty())
}

/// The file's only line, if that is a list.
fn only_row(text: &str) -> Option<&str> {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line::tidy(line).is_empty());
    let only = lines.next().filter(|_| lines.next().is_none())?;
    only.contains(['\t', ';', ',']).then_some(only)
}

fn quoted(text: &str) -> Text {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => Text::plain(format!("{}…", &text[..end])),
        None => Text::plain(text),
    }
}
