//! Tables with a column of words, and lists on one line.

use rustc_hash::FxHashSet;

use super::{Reader, SAMPLE, line, quoted};
use crate::app::{Problem, Text, text};
use crate::games::hangman::Word;
use crate::games::hangman::list::heading;

const WORD_HEADINGS: [&str; 12] = [
    "word", "words", "parola", "parole", "term", "termine", "lemma", "lemmi", "vocabolo",
    "vocaboli", "headword", "phrase",
];
const CATEGORY_HEADINGS: [&str; 4] = ["category", "categoria", "categories", "categorie"];
const OTHER_HEADINGS: [&str; 20] = [
    "#",
    "id",
    "rank",
    "count",
    "freq",
    "frequency",
    "frequenza",
    "english",
    "inglese",
    "italian",
    "italiano",
    "translation",
    "traduzione",
    "definition",
    "definizione",
    "meaning",
    "significato",
    "clue",
    "indizio",
    "pos",
];

const MOST_TITLES: usize = 3;

/// The cells of a line, or the fields of a JSON object.
pub(super) struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| line::tidy(cell))
    }

    fn filled(&self) -> usize {
        let cells = (0..self.cells.len()).map(|column| self.cell(column));
        cells.filter(|cell| !cell.is_empty()).count()
    }

    fn find(&self, headings: &[&str]) -> Option<usize> {
        (0..self.cells.len()).find(|&column| is_among(self.cells[column].trim(), headings))
    }
}

fn is_among(cell: &str, headings: &[&str]) -> bool {
    headings
        .iter()
        .any(|heading| heading.eq_ignore_ascii_case(cell))
}

pub(super) fn heads_words(cell: &str) -> bool {
    is_among(cell, &WORD_HEADINGS)
}

impl Reader<'_> {
    pub(super) fn columns(&mut self, text: &str, delimiter: char) -> Result<(), Problem> {
        let mut rows = self.rows(text, delimiter)?;
        // Excel's own first line names the delimiter.
        rows.retain(|row| {
            row.cells[0] != "sep="
                && !row.cells[0].starts_with("```")
                && (row.cells[0] == "#" || !row.cells[0].starts_with('#'))
        });
        for title in rows.drain(..title_rows(&rows)) {
            self.notices.push(text!(
                "hangman-list-heading",
                heading = quoted(title.cells.concat().as_str())
            ));
        }
        let header = has_header(&rows).then(|| rows.remove(0));
        self.table(header.as_ref(), &rows);
        Ok(())
    }

    /// Takes the column of words, and the one of categories.
    pub(super) fn table(&mut self, header: Option<&Row>, rows: &[Row]) {
        let categories = header.and_then(|header| header.find(&CATEGORY_HEADINGS));
        let headed = header.and_then(|header| header.find(&WORD_HEADINGS));
        let column = headed.unwrap_or_else(|| column_of_words(rows, categories));
        let mut category = None;
        for row in rows {
            if let Some(name) = heading(row.cell(0)).filter(|_| row.filled() == 1) {
                self.listing.heading(Some(name));
                continue;
            }
            let own = categories.map(|column| row.cell(column));
            if own != std::mem::replace(&mut category, own) {
                self.listing
                    .heading(heading(&format!("[{}]", own.unwrap_or_default())));
            }
            self.listing
                .word(row.number, row.cell(column), &row.cells.join(" "));
        }

        let has_others = |row: &Row| {
            (0..row.cells.len()).any(|other| other != column && !row.cell(other).is_empty())
        };
        let Some(first) = rows.iter().find(|row| heading(row.cell(0)).is_none()) else {
            return;
        };
        let notice = match header {
            Some(header) => text!(
                "hangman-list-headed-column",
                heading = quoted(header.cell(column))
            ),
            None if rows.iter().any(has_others) => text!("hangman-list-column"),
            None => return,
        };
        let notice = notice
            .with("column", column + 1)
            .with("word", quoted(first.cell(column)));
        let remedy = headed
            .is_none()
            .then(|| text!("hangman-list-choose-column"));
        self.notices
            .push(remedy.into_iter().fold(notice, Text::and));
    }

    /// A whole list on one line, perhaps in brackets or with a full stop.
    pub(super) fn row(&mut self, line: &str) -> Result<(), Problem> {
        let line = line.trim_matches(['[', ']', '(', ')', '.']);
        let delimiter = ['\t', ';', ',']
            .into_iter()
            .find(|&delimiter| line.contains(delimiter));
        let rows = self.rows(line, delimiter.unwrap_or(','))?;
        let items = Vec::from_iter(
            rows.iter()
                .flat_map(|row| &row.cells)
                .filter(|cell| !cell.is_empty()),
        );
        // A spreadsheet that had the line in one cell has put it in quotes.
        if let [only] = items[..]
            && only.len() < line.len()
            && only.contains([';', ','])
            && !only.contains('"')
        {
            return self.row(only);
        }
        let is_joined = |last: &&str| {
            [" and ", " e ", " ed ", " & "]
                .iter()
                .any(|and| last.contains(and))
        };
        self.doubt_phrase(items.last().map(|last| last.as_str()).filter(is_joined));
        for (number, item) in (1..).zip(items) {
            self.listing
                .word(number, line::unmarked(line::tidy(item)), item);
        }
        Ok(())
    }

    /// The rows that hold anything.
    fn rows(&self, text: &str, delimiter: char) -> Result<Vec<Row>, Problem> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut rows, mut record, mut start, mut lines) =
            (Vec::new(), csv::StringRecord::new(), 0, 1);
        let refuse = |cause: Text, line| Problem(cause).at(self.path, line);
        while reader
            .read_record(&mut record)
            .map_err(|error| refuse(Text::plain(error), lines))?
        {
            let end = reader.position().byte() as usize;
            let written = &text[std::mem::replace(&mut start, end)..end];
            let number = lines + written.chars().take_while(|&c| c == '\n').count();
            lines += written.matches('\n').count();
            // A stray quote takes the lines after it into its cell, and their words would be lost in silence.
            let is_unclosed =
                |cell: &str| !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if record
                .iter()
                .any(|cell| cell.contains('\n') && is_unclosed(cell))
            {
                return Err(refuse(text!("hangman-list-open-quote"), number));
            }
            if record.iter().any(|cell| !cell.trim().is_empty()) {
                let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
                rows.push(Row { number, cells });
            }
        }
        Ok(rows)
    }
}

/// How many rows of one cell stand above the table, with its header or an empty row after them.
fn title_rows(rows: &[Row]) -> usize {
    let is_lone = |row: &&Row| row.filled() == 1 && heading(row.cell(0)).is_none();
    let lone = rows.iter().take_while(is_lone).count();
    match rows.split_at(lone) {
        ([.., last], table @ [first, ..])
            if lone <= MOST_TITLES
                && first.filled() > 1
                && (has_header(table) || first.number > last.number + 1) =>
        {
            lone
        }
        _ => 0,
    }
}

/// The first row is a header if it has a known heading, or a word above numbers.
fn has_header(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else {
        return false;
    };
    let heads_numbers = |column| {
        let above = first.cell(column);
        !above.is_empty() && !line::is_number(above) && line::is_number(second.cell(column))
    };
    let known = [&WORD_HEADINGS[..], &CATEGORY_HEADINGS, &OTHER_HEADINGS];
    known.iter().any(|headings| first.find(headings).is_some())
        || (0..first.cells.len()).any(heads_numbers)
}

/// The first column in which most rows have a word of their own. Categories and parts of speech repeat.
fn column_of_words(rows: &[Row], categories: Option<usize>) -> usize {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let words = |column| {
        let cells = sample.iter().map(|row| row.cell(column));
        Vec::from_iter(cells.filter(|cell| cell.parse::<Word>().is_ok()))
    };
    let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = (0..width.min(SAMPLE)).filter(|&column| Some(column) != categories);
    let is_of_words = |&column: &usize| 2 * words(column).len() >= sample.len();
    let is_varied =
        |&column: &usize| 4 * FxHashSet::from_iter(words(column)).len() >= 3 * words(column).len();
    let varied = columns.clone().filter(is_of_words).find(is_varied);
    varied.or_else(|| columns.find(is_of_words)).unwrap_or(0)
}
