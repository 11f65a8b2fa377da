//! Fitting text into columns.

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks `text` into lines of at most `width` columns, at spaces where it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, &options));
    lines.map(String::from).collect()
}

/// The first `rows` lines of `text`, ending in an ellipsis if there are more.
pub fn beginning(text: &str, width: usize, rows: usize) -> Vec<String> {
    let mut lines = wrap(text, width);
    let rest = lines.split_off(rows.min(lines.len()));
    if let (Some(last), Some(next)) = (lines.last_mut(), rest.first()) {
        *last = clip(&format!("{last} {next}"), width);
    }
    lines
}

/// As much of the end of `text` as wraps into `rows` lines, from the start of a word.
pub fn ending(text: &str, width: usize, rows: usize) -> String {
    let starts = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|at| text.len() - at <= 4 * width * rows);
    let mut endings =
        std::iter::once(text.to_owned()).chain(starts.map(|at| format!("…{}", &text[at..])));
    endings
        .find(|ending| wrap(ending, width).len() <= rows)
        .unwrap_or_else(|| clip(text, width))
}

/// The lines of `text` as one paragraph. A dot parts those that no punctuation does.
pub fn run_together(text: &str) -> String {
    let mut paragraph = String::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        if !paragraph.is_empty() {
            let is_closed = paragraph.ends_with(['.', '!', '?', ':']);
            paragraph.push_str(if is_closed { " " } else { " · " });
        }
        paragraph.push_str(line);
    }
    paragraph
}

/// `text`, cut short with an ellipsis if it is wider than `width`.
pub fn clip(text: &str, width: usize) -> String {
    match width {
        _ if text.width() <= width => text.to_owned(),
        0..=4 => prefix(text, width).to_owned(),
        _ => format!("{}…", prefix(text, width - 1).trim_end()),
    }
}

/// `text` cut to `width`. It keeps its last word instead of its first where one of `others` would be cut alike.
pub fn clip_apart(text: &str, others: &[String], width: usize) -> String {
    let clipped = clip(text, width);
    let is_ambiguous = clipped != text
        && others
            .iter()
            .any(|other| other != text && clip(other, width) == clipped);
    match text.rsplit_once(' ') {
        Some((_, last)) if is_ambiguous => clip(&format!("…{last}"), width),
        _ => clipped,
    }
}

/// `text` in exactly `width` columns, set to the left.
pub fn left(text: &str, width: usize) -> String {
    let text = clip(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text` in exactly `width` columns, set to the right.
pub fn right(text: &str, width: usize) -> String {
    let text = clip(text, width);
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text` in the middle of exactly `width` columns.
pub fn middle(text: &str, width: usize) -> String {
    left(
        &format!(
            "{}{text}",
            " ".repeat(width.saturating_sub(text.width()) / 2)
        ),
        width,
    )
}

pub fn widest<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> usize {
    texts
        .into_iter()
        .map(|text| text.as_ref().width())
        .max()
        .unwrap_or(0)
}

/// Whether some word of `label` begins with `typed`, in any letter case.
pub fn begins_a_word(label: &str, typed: &str) -> bool {
    format!(" {}", label.to_lowercase()).contains(&format!(" {}", typed.trim().to_lowercase()))
}

fn prefix(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, character)| {
        used += character.width().unwrap_or(0);
        used > width
    });
    &text[..overflow.map_or(text.len(), |(index, _)| index)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_long_words_anywhere() {
        assert_eq!(
            wrap("one two three\n\nabcdefghij", 7),
            ["one two", "three", "", "abcdefg", "hij"]
        );
    }

    #[test]
    fn long_news_loses_its_first_words() {
        assert_eq!(ending("one two three four", 10, 2), "one two three four");
        assert_eq!(ending("one two three four", 13, 1), "… three four");
    }

    #[test]
    fn lines_run_together_stay_apart() {
        assert_eq!(
            run_together("Yes.\n- a -\nYOU WIN\n"),
            "Yes. - a - · YOU WIN"
        );
    }

    #[test]
    fn labels_that_begin_alike_keep_their_ends() {
        let labels = ["Sala da ballo", "Sala da pranzo", "Chiave inglese"].map(String::from);
        let cut = labels.each_ref().map(|label| clip_apart(label, &labels, 8));
        assert_eq!(cut, ["…ballo", "…pranzo", "Chiave…"]);
    }

    #[test]
    fn wide_characters_count_double() {
        assert_eq!(wrap("日本語", 4), ["日本", "語"]);
        assert_eq!(left("日本語です", 6), "日本… ");
    }
}
