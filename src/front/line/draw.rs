//! Widgets as plain lines of text.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::app::scene::{
    Bars, Cell, Code, Face, Figure, FigureKind, Grid, GridStyle, Mark, Matches, Panel, Peg,
    PersonState, Ring, Row, RowKind, Sheet, Value, Widget,
};
use crate::app::{Lang, Text, text};

const GUTTER: usize = 4;
const LONGEST_BAR: f64 = 40.0;
const MATCHES_DRAWN: u64 = 60;
const PEOPLE_NAMED: usize = 100;

/// `panels` side by side, in as many rows as `width` needs.
pub fn panels(panels: &[Panel], lang: Lang, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for block in panels.iter().map(|each| panel(each, lang, width)) {
        let block_width = widest(&block);
        if left > 0 && left + block_width > width {
            lines.push(String::new());
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + block.len()), String::new());
        for (line, part) in lines[top..].iter_mut().zip(&block) {
            *line = (pad_right(line, left) + part).trim_end().to_owned();
        }
        left += block_width + GUTTER;
    }
    lines.extend(sea_legend(panels).map(|legend| legend.render(lang)));
    lines
}

/// What the signs on the seas mean, for those that appear.
fn sea_legend(panels: &[Panel]) -> Option<Text> {
    let seas = panels.iter().filter_map(|panel| match &panel.widget {
        Widget::Grid(grid) if grid.style == GridStyle::Sea => Some(grid),
        _ => None,
    });
    let faces: Vec<Face> = seas
        .flat_map(|grid| grid.rows.iter().flatten())
        .map(|cell| match cell.face {
            Face::HitOn { .. } => Face::Hit,
            face => face,
        })
        .collect();
    let shown = [Face::Ship, Face::Miss, Face::Hit, Face::Sunk]
        .into_iter()
        .filter(|face| faces.contains(face));
    let meanings: Vec<Text> = shown
        .map(|face| Text::join([sign(face).into(), face.spoken()], " "))
        .collect();
    (!meanings.is_empty()).then(|| Text::join(meanings, "   "))
}

fn panel(panel: &Panel, lang: Lang, width: usize) -> Vec<String> {
    let mut lines = widget(&panel.widget, lang, width);
    let is_table = matches!(panel.widget, Widget::Sheet(_) | Widget::Bars(_));
    match (&panel.title, &mut lines[..]) {
        (Some(title), [only]) if !is_table => *only = format!("{}: {only}", title.render(lang)),
        (Some(title), [_, ..]) => _ = lines.splice(..0, wrap(&title.render(lang), width)),
        _ => {}
    }
    lines
}

fn widget(widget: &Widget, lang: Lang, width: usize) -> Vec<String> {
    let one = |text: Text| text.render(lang).lines().map(String::from).collect();
    match widget {
        Widget::Note { text } => one(text.clone()),
        Widget::Banner(banner) => one(Text::join(
            std::iter::once((&banner.value).into()).chain(banner.caption.clone()),
            "  ",
        )),
        Widget::Bars(chart) => bars(chart, lang),
        Widget::Cards(hand) => one(Text::join(
            hand.cards
                .iter()
                .map(|card| bracketed(card.face.text(), card.marked)),
            "  ",
        )),
        Widget::Code(board) => code(board, lang),
        Widget::Dice(roll) => {
            let face = |face: u8| if face == 0 { "?".into() } else { face.into() };
            one(Text::join(
                roll.dice
                    .iter()
                    .map(|die| bracketed(face(die.face), die.held)),
                " ",
            ))
        }
        Widget::Figure(drawing) => figure(drawing),
        Widget::Grid(cells) => grid(cells),
        Widget::Letters(alphabet) => alphabet.text().map_or_else(Vec::new, one),
        Widget::Matches(pile) => matches(pile, lang),
        Widget::Reels(reels) => one(reels.text()),
        Widget::Ring(circle) => one(ring(circle)),
        Widget::River(river) => one(Text::join(river.lines(), "\n")),
        Widget::Sheet(table) => sheet(table, lang, width),
        Widget::Word(word) => one(word.text()),
    }
}

fn bracketed(text: Text, marked: bool) -> Text {
    if marked {
        Text::join(["[".into(), text, "]".into()], "")
    } else {
        text
    }
}

/// Breaks each line of `text` at spaces, keeping its indent. A long word, such as a path, stays whole.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = text.lines().flat_map(|line| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        textwrap::wrap(line, options.clone().subsequent_indent(indent))
    });
    lines.map(String::from).collect()
}

fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.into_iter().map(|text| text.as_ref().width());
    widths.max().unwrap_or(0)
}

fn pad_right(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn pad_left(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

fn sign(face: Face) -> &'static str {
    match face {
        Face::Empty | Face::Number { .. } => ".",
        Face::Cross | Face::Hit | Face::HitOn { .. } => "X",
        Face::Nought => "O",
        Face::Ship => "=",
        Face::Miss => "o",
        Face::Sunk => "#",
    }
}

fn cell(cell: &Cell, style: GridStyle) -> String {
    match (cell.face, cell.heat, style) {
        (Face::Empty, Some(heat), _) if heat > 0.0 => format!("{:.0}", heat * 100.0),
        (Face::HitOn { number }, ..) => format!("X{number}"),
        (Face::Number { lit: false, .. }, _, GridStyle::Board) => ". ".to_owned(),
        (Face::Number { number, .. }, _, GridStyle::Board) if cell.marked => format!("[{number}]"),
        (Face::Number { number, lit: true }, _, GridStyle::Ticket) => {
            format!("[{number}]")
        }
        (Face::Number { number, .. }, ..) => format!("{number} "),
        (Face::Empty, _, GridStyle::Board | GridStyle::Ticket) => ". ".to_owned(),
        (face, ..) => sign(face).to_owned(),
    }
}

fn grid(grid: &Grid) -> Vec<String> {
    let rows: Vec<Vec<String>> = grid
        .rows
        .iter()
        .map(|row| row.iter().map(|each| cell(each, grid.style)).collect())
        .collect();
    let longest = widest(rows.iter().flatten().chain(&grid.column_labels));
    let width = match grid.style {
        GridStyle::Squares | GridStyle::Sea => longest + 1,
        GridStyle::Board | GridStyle::Ticket => longest.max(4),
    };
    let margin = widest(&grid.row_labels);
    let line = |label: &str, cells: &[String]| {
        cells.iter().fold(pad_left(label, margin), |line, cell| {
            line + &pad_left(cell, width)
        })
    };
    let heading = (!grid.column_labels.is_empty()).then(|| line("", &grid.column_labels));
    let label = |row: usize| grid.row_labels.get(row).map_or("", String::as_str);
    heading
        .into_iter()
        .chain(
            rows.iter()
                .enumerate()
                .map(|(row, cells)| line(label(row), cells)),
        )
        .collect()
}

pub(super) fn pegs(pegs: &[Peg]) -> Text {
    Text::join(pegs.iter().map(|peg| peg.symbol), " ")
}

fn code(code: &Code, lang: Lang) -> Vec<String> {
    let rows = code.rows.iter().enumerate().map(|(index, row)| {
        let marks = row
            .marks
            .as_ref()
            .map_or("?".into(), |marks| Mark::text(marks));
        let flag = if row.disputed { "  !" } else { "" };
        format!(
            "{:>3}.  {}   {}{flag}",
            index + 1,
            pegs(&row.pegs).render(lang),
            marks.render(lang)
        )
    });
    let secret = code
        .secret
        .iter()
        .map(|secret| text!("piece-secret", code = pegs(secret)).render(lang));
    rows.chain(secret).collect()
}

fn matches(pile: &Matches, lang: Lang) -> Vec<String> {
    if pile.left == 0 || pile.left > MATCHES_DRAWN {
        return vec![text!("piece-matches", count = pile.left).render(lang)];
    }
    let fives: Vec<String> = vec!["|"; pile.left as usize]
        .chunks(5)
        .map(|five| five.concat())
        .collect();
    vec![fives.join(" ")]
}

pub(super) fn ring(ring: &Ring) -> Text {
    let standing = ring
        .people
        .iter()
        .filter(|person| matches!(person.state, PersonState::Standing | PersonState::Winner));
    let count = standing.clone().count();
    if count > PEOPLE_NAMED {
        return text!("piece-ring-count", count = count);
    }
    text!(
        "piece-ring",
        people = Text::join(
            standing.map(|person| bracketed((&person.name).into(), person.marked)),
            ", "
        )
    )
}

fn figure(figure: &Figure) -> Vec<String> {
    // Each digit or letter in a mask is the step at which the character above it appears, or melts away.
    let (picture, mask, steps): ([&str; 5], [&str; 5], u32) = match figure.kind {
        FigureKind::Gallows => (
            [
                " ,----, ",
                " |    O ",
                " |   / \\",
                " |  _/ \\_",
                "_|_      ",
            ],
            [" 000000 ", " 0    1 ", " 0   2 3", " 0  64 57", "000      "],
            7,
        ),
        FigureKind::Snowman => (
            [
                "   _n_   ",
                "  (o.o)  ",
                "\\(  :  )/",
                " (  :  ) ",
                "~~~~~~~~~",
            ],
            [
                "   333   ",
                "  76547  ",
                "19  8  92",
                " a  a  a ",
                "bbbbbbbbb",
            ],
            10,
        ),
    };
    let stage = figure.scaled_to(steps);
    let shown = |step: u32| {
        if figure.kind == FigureKind::Gallows {
            step <= stage
        } else {
            step > stage
        }
    };
    let visible = |(symbol, step): (char, char)| {
        if step.to_digit(16).is_some_and(shown) {
            symbol
        } else {
            ' '
        }
    };
    picture
        .iter()
        .zip(mask)
        .map(|(line, mask)| line.chars().zip(mask.chars()).map(visible).collect())
        .collect()
}

/// One column of a sheet: its heading, and then a text for each row.
#[derive(Clone)]
struct Column {
    texts: Vec<String>,
    /// Words are set to the left and may wrap. Figures are set to the right.
    has_words: bool,
    width: usize,
    narrowest: usize,
}

impl Column {
    fn new(heading: String, cells: impl Iterator<Item = String>, has_words: bool) -> Column {
        let texts: Vec<String> = std::iter::once(heading).chain(cells).collect();
        let whole = if has_words { &[] } else { &texts[1..] };
        Column {
            has_words,
            width: widest(&texts),
            narrowest: widest(texts.iter().flat_map(|text| text.split(' '))).max(widest(whole)),
            texts,
        }
    }
}

/// A sheet within `width`. Words wrap, and columns that still find no room go on below, beside the same labels.
fn sheet(sheet: &Sheet, lang: Lang, width: usize) -> Vec<String> {
    let render = |text: Option<&Text>| text.map(|text| text.render(lang)).unwrap_or_default();
    let label = |row: &Row| render(Some(&row.label).filter(|_| row.kind != RowKind::Heading));
    let labels = Column::new(String::new(), sheet.rows.iter().map(label), true);
    let lengths = sheet.rows.iter().map(|row| row.cells.len());
    let mut parts = vec![vec![labels.clone()]];
    for index in 0..lengths.fold(sheet.columns.len(), usize::max) {
        let values = sheet
            .rows
            .iter()
            .map(|row| Some(&row.cells.get(index)?.value));
        let has_words = values
            .clone()
            .any(|value| matches!(value, Some(Value::Words(_))));
        let texts = values.map(|value| render(value.map(Value::text).as_ref()));
        let column = Column::new(render(sheet.columns.get(index)), texts, has_words);
        let fits = |part: &[Column]| {
            part.iter()
                .chain([&column])
                .map(|each| each.narrowest + 2)
                .sum::<usize>()
                <= width
        };
        match parts.last_mut() {
            Some(part) if part.len() == 1 || fits(part) => part.push(column),
            _ => parts.push(vec![labels.clone(), column]),
        }
    }
    let parts = parts
        .into_iter()
        .map(|part| sheet_part(sheet, part, lang, width));
    parts.collect::<Vec<_>>().join(&String::new())
}

fn sheet_part(sheet: &Sheet, mut columns: Vec<Column>, lang: Lang, width: usize) -> Vec<String> {
    for _ in width..columns.iter().map(|column| column.width + 2).sum() {
        if let Some(loosest) = columns
            .iter_mut()
            .max_by_key(|each| each.width - each.narrowest)
        {
            loosest.width = loosest.narrowest.max(loosest.width.saturating_sub(1));
        }
    }
    let mut lines = Vec::new();
    let rows = std::iter::once(None).chain(sheet.rows.iter().map(Some));
    for (index, row) in rows.enumerate() {
        if let Some(heading) = row.filter(|row| row.kind == RowKind::Heading) {
            lines.extend(wrap(&heading.label.render(lang), width));
        }
        let cells: Vec<_> = columns
            .iter()
            .map(|column| wrap(&column.texts[index], column.width))
            .collect();
        for depth in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let set = |(column, cell): (&Column, &Vec<String>)| {
                let pad = if column.has_words {
                    pad_right
                } else {
                    pad_left
                };
                pad(cell.get(depth).map_or("", String::as_str), column.width)
            };
            let texts: Vec<String> = columns.iter().zip(&cells).map(set).collect();
            let is_marked = depth == 0 && row.is_some_and(|row| row.kind == RowKind::Marked);
            lines.push(if is_marked { "* " } else { "  " }.to_owned() + &texts.join("  "));
        }
    }
    lines
}

fn bars(chart: &Bars, lang: Lang) -> Vec<String> {
    let longest = chart
        .bars
        .iter()
        .map(|bar| bar.size)
        .fold(f64::MIN_POSITIVE, f64::max);
    let margin = widest(chart.bars.iter().map(|bar| bar.label.render(lang)));
    let lines = chart.bars.iter().map(|bar| {
        let blocks = "█".repeat((bar.size / longest * LONGEST_BAR).round() as usize);
        let gap = if blocks.is_empty() { "" } else { " " };
        format!(
            "  {} {blocks}{gap}{}",
            pad_left(&bar.label.render(lang), margin),
            bar.caption.render(lang)
        )
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(sheet: Sheet, width: usize) -> Vec<String> {
        panels(&[sheet.into()], Lang::English, width)
    }

    #[test]
    fn a_wide_sheet_wraps_its_words_and_keeps_its_figures_whole() {
        let cells = [
            Value::Figure("1 (2)".into()),
            Value::Words("leaves up to 44 codes".into()),
        ];
        let sheet = Sheet::new(
            ["best streak".into()],
            [Row::new("123", cells).kind(RowKind::Marked)],
        );
        assert_eq!(
            drawn(sheet.clone(), 80),
            [
                "       best streak",
                "* 123        1 (2)  leaves up to 44 codes"
            ]
        );
        assert_eq!(
            drawn(sheet, 28),
            [
                "             best",
                "           streak",
                "* 123       1 (2)  leaves up",
                "                   to 44",
                "                   codes"
            ]
        );
    }

    #[test]
    fn columns_without_room_go_on_below() {
        let row = Row::new("Total", ["1", "2", "3"].map(Text::from));
        let sheet = Sheet::new(["Anna", "Bruno", "Carla"].map(Text::from), [row]);
        assert_eq!(
            drawn(sheet, 20),
            [
                "         Anna  Bruno",
                "  Total     1      2",
                "",
                "         Carla",
                "  Total      3"
            ]
        );
    }

    #[test]
    fn a_paragraph_keeps_its_indent_and_its_long_words() {
        assert_eq!(
            wrap("  one two three\n\nsee --no-save-at-all", 9),
            ["  one two", "  three", "", "see", "--no-save-at-all"]
        );
    }
}
