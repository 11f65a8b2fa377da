//! Takes out of a line what people add to it in writing: quotes, a full stop, an "and" before the last name.
//!
//! A record's lines do not pass through here, so a name that an old one holds stays as it is.

use super::line::Heading;
use super::read::Reader;
use super::shape::{Shape, without_comment};

const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '`'];
/// These are also apostrophes, so they count as quotes only in pairs.
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const CONJUNCTIONS: [&str; 6] = ["and", "And", "AND", "e", "ed", "&"];

/// The line without its comment, quotes and closing punctuation.
pub(super) fn punctuation(line: &str) -> String {
    let line = without_comment(line).trim_end_matches(['.', '!', ';', '…', ' ']);
    // A quoted name at the end is one name, whatever is in it.
    let last_quoted = line
        .strip_suffix(QUOTES)
        .and_then(|line| line.rsplit_once(QUOTES));
    let is_one_name = last_quoted.is_some_and(|(before, name)| {
        !before.is_empty() && !name.contains(',') && conjunction_in(name).is_some()
    });
    let line = without_single_quotes(&line.replace(QUOTES, ""));
    let line = line.trim_end_matches(['.', '!', ';', '…', ' ']);
    format!("{line}{}", if is_one_name { "," } else { "" })
}

fn without_single_quotes(line: &str) -> String {
    let mut letters = Vec::from_iter(line.chars().map(Some));
    let is_letter = |letter: Option<&Option<char>>| {
        letter.copied().flatten().is_some_and(char::is_alphanumeric)
    };
    let mut opened = None;
    for at in 0..letters.len() {
        if !letters[at].is_some_and(|letter| SINGLE_QUOTES.contains(&letter)) {
            continue;
        }
        match opened {
            None if !is_letter(letters[..at].last()) => opened = Some(at),
            Some(start) if !is_letter(letters.get(at + 1)) => {
                (letters[start], letters[at], opened) = (None, None, None);
            }
            _ => {}
        }
    }
    letters.into_iter().flatten().collect()
}

/// The text before and after the last conjunction that has a name after it.
fn conjunction_in(item: &str) -> Option<(&str, &str)> {
    let item = item.trim();
    let mut spaces = item.rmatch_indices(' ').map(|(at, _)| item.split_at(at));
    spaces.find_map(|(before, after)| {
        let (first, word) = before.rsplit_once(' ').unwrap_or(("", before));
        CONJUNCTIONS.contains(&word).then_some((first, after))
    })
}

/// A list of names, with a comma after the last if that would else be read as two.
pub(super) fn closed(list: String) -> String {
    match list.rsplit(',').next().and_then(conjunction_in) {
        Some(_) => list + ",",
        None => list,
    }
}

/// A line of a file. A comma at its end closes no name there, since a spreadsheet pads its rows with commas.
pub(super) fn from_file(line: &str) -> String {
    punctuation(without_comment(line).trim_end_matches([',', ';', ' ', '\t']))
}

/// A line for a file, in which quotes do what [`closed`] does with a comma.
pub(super) fn for_file(line: &str) -> String {
    let last = line
        .strip_suffix(',')
        .and_then(|line| line.rsplit_once(", "));
    last.map_or(line.to_owned(), |(list, last)| {
        format!("{list}, \"{last}\"")
    })
}

/// The list with `separator` for each conjunction after its last comma, if it has any.
pub(super) fn separated(
    list: &str,
    separator: &str,
    is_a_name: impl Fn(&str) -> bool,
) -> Option<String> {
    let (head, mut last) = list.split_at(list.rfind(',').map_or(0, |comma| comma + 1));
    let mut items = Vec::new();
    while let Some((before, name)) = conjunction_in(last).filter(|_| !is_a_name(last)) {
        items.push(name.trim());
        last = before;
    }
    if items.is_empty() {
        return None;
    }
    items.push(last);
    items.reverse();
    Some(format!("{head} {}", items.join(separator)))
}

/// What follows a line's keyword, if it joins names with a conjunction, with commas instead.
pub(super) fn last_two(reader: Reader, shape: Shape) -> Option<String> {
    let rest = shape.rest();
    let (list, outcome) = rest.split_at(rest.find(':').unwrap_or(rest.len()));
    let is_a_card = |name: &str| reader.card(name, None).is_ok();
    match shape {
        Shape::Heading(Heading::Me | Heading::FaceDown, _) => None,
        Shape::Heading(Heading::Players, _) => separated(rest, ", ", |_| false),
        _ => separated(list, ", ", is_a_card).map(|list| list + outcome),
    }
}
