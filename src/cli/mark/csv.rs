//! The marks as a spreadsheet opens them with a double click.

use std::io;
use std::path::Path;

use super::{Register, shown};
use crate::app::{Lang, Problem, Text, text};
use crate::native::files;

/// The mark by which Excel knows UTF-8, and the first heading, which is the same in both languages.
const OPENING: &str = "\u{feff}\"file\"";

/// Refuses before the marking what would fail after it. `--csv consegne/*.c` must not replace a student's file.
pub fn check(file: &Path) -> Result<(), Problem> {
    let folder = file
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    if file.is_dir() {
        Err(Problem::writing(file, &io::ErrorKind::IsADirectory.into()))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(Problem::writing(file, &io::ErrorKind::NotFound.into()))
    } else {
        files::check_replaceable(file, OPENING)
            .map_err(|_| Problem(text!("mark-csv-other-file", file = file)))
    }
}

pub fn write(file: &Path, register: &Register, lang: Lang) -> Result<(), Problem> {
    let contents = table(register, lang).map_err(|error| Problem::writing(file, &error))?;
    files::write(file, contents)
}

fn table(register: &Register, lang: Lang) -> io::Result<Vec<u8>> {
    // Where the comma is the decimal mark, Excel splits at semicolons.
    let mut writer = ::csv::WriterBuilder::new()
        .delimiter(if lang == Lang::Italian { b';' } else { b',' })
        .quote_style(::csv::QuoteStyle::NonNumeric)
        .terminator(::csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let headings = [
        "file", "passed", "cases", "fault", "reason", "input", "expected", "got",
    ];
    writer
        .write_record(headings.map(|name| Text::key(format!("mark-column-{name}")).render(lang)))?;
    for (file, marked) in &register.programs {
        let lines = |text: Option<&String>| {
            Text::join(text.into_iter().flat_map(|text| text.lines()), " / ")
        };
        let cell = |text: Text| as_text(text.render(lang));
        let failure = marked.failure.as_ref();
        let fault =
            failure.map(|failure| text!("mark-fault", fault = format!("{:?}", failure.fault)));
        writer.write_record([
            cell(file.as_path().into()),
            marked.passed.to_string(),
            register.cases.to_string(),
            cell(fault.unwrap_or_default()),
            cell(shown::reason(marked).unwrap_or_default()),
            cell(lines(failure.and_then(|failure| failure.input.as_ref()))),
            cell(lines(failure.and_then(|failure| failure.expected.as_ref()))),
            cell(lines(failure.map(|failure| &failure.got))),
        ])?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or a truth value.
fn as_text(cell: String) -> String {
    let is_formula = cell.starts_with(|c: char| "=+-@".contains(c) || c.is_whitespace());
    let words = cell
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let has_extension = cell
        .rsplit_once('.')
        .is_some_and(|(_, end)| !end.is_empty() && end.chars().all(char::is_alphabetic));
    // One word may be a month or an exponent: `1-mar`, `1e5`.
    let is_figure =
        cell.contains(|c: char| c.is_ascii_digit()) && words.count() <= 1 && !has_extension;
    let is_word = ["true", "false", "vero", "falso", "nan", "inf", "infinity"]
        .contains(&cell.to_lowercase().as_str());
    if is_formula || is_figure || is_word {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        for cell in [
            "= - +", "-2", "+a.c", "@a.c", " =1", "007", "1 2", "1e5", "mar-1", "VERO",
        ] {
            assert_eq!(as_text(cell.into()), format!("'{cell}"));
        }
        for cell in [
            "",
            "anna.c",
            "123456.c",
            "c-s-",
            "with 7 left took 3; 2 wins",
        ] {
            assert_eq!(as_text(cell.into()), cell);
        }
    }
}
