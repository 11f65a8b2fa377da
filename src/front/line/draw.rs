//! Widgets as plain lines of text.

use unicode_width::UnicodeWidthStr;

use crate::app::scene::{
    Bars, Cell, Code, Face, Figure, FigureKind, Grid, GridStyle, Mark, Matches, Panel, Peg,
    PersonState, Ring, RowKind, Sheet, Value, Widget,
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
    for block in panels.iter().map(|each| panel(each, lang)) {
        let block_width = block.iter().map(|line| line.width()).max().unwrap_or(0);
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
        .map(|cell| cell.face)
        .collect();
    let shown = [Face::Ship, Face::Miss, Face::Hit, Face::Sunk]
        .into_iter()
        .filter(|face| faces.contains(face));
    let meanings: Vec<Text> = shown
        .map(|face| Text::join([sign(face).into(), face.spoken()], " "))
        .collect();
    (!meanings.is_empty()).then(|| Text::join(meanings, "   "))
}

fn panel(panel: &Panel, lang: Lang) -> Vec<String> {
    let mut lines = widget(&panel.widget, lang);
    let is_table = matches!(panel.widget, Widget::Sheet(_) | Widget::Bars(_));
    match (&panel.title, &mut lines[..]) {
        (Some(title), [only]) if !is_table => *only = format!("{}: {only}", title.render(lang)),
        (Some(title), [_, ..]) => lines.insert(0, title.render(lang)),
        _ => {}
    }
    lines
}

fn widget(widget: &Widget, lang: Lang) -> Vec<String> {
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
        Widget::Sheet(table) => sheet(table, lang),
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

fn pad_right(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn pad_left(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

fn sign(face: Face) -> &'static str {
    match face {
        Face::Empty | Face::Number { .. } => ".",
        Face::Cross | Face::Hit => "X",
        Face::Nought => "O",
        Face::Ship => "=",
        Face::Miss => "o",
        Face::Sunk => "#",
    }
}

fn cell(cell: &Cell, style: GridStyle) -> String {
    match (cell.face, cell.heat, style) {
        (Face::Empty, Some(heat), _) if heat > 0.0 => format!("{:.0}", heat * 100.0),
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
    let widest = rows
        .iter()
        .flatten()
        .chain(&grid.column_labels)
        .map(|text| text.width())
        .max()
        .unwrap_or(0);
    let width = match grid.style {
        GridStyle::Squares | GridStyle::Sea => widest + 1,
        GridStyle::Board | GridStyle::Ticket => widest.max(4),
    };
    let margin = grid
        .row_labels
        .iter()
        .map(|label| label.width())
        .max()
        .unwrap_or(0);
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

fn sheet(sheet: &Sheet, lang: Lang) -> Vec<String> {
    let headings: Vec<String> = sheet
        .columns
        .iter()
        .map(|heading| heading.render(lang))
        .collect();
    let labels: Vec<String> = sheet
        .rows
        .iter()
        .map(|row| row.label.render(lang))
        .collect();
    let texts: Vec<Vec<String>> = sheet
        .rows
        .iter()
        .map(|row| {
            row.cells
                .iter()
                .map(|cell| cell.value.text().render(lang))
                .collect()
        })
        .collect();
    let all_rows = || texts.iter().chain([&headings]);
    let columns = all_rows().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| {
        all_rows()
            .filter_map(|cells| cells.get(column))
            .map(|text| text.width())
            .max()
    };
    let has_words = |column: usize| {
        sheet
            .rows
            .iter()
            .filter_map(|row| row.cells.get(column))
            .any(|cell| matches!(cell.value, Value::Words(_)))
    };
    let layout: Vec<(usize, bool)> = (0..columns)
        .map(|column| (width(column).unwrap_or(0), has_words(column)))
        .collect();
    let labelled = sheet
        .rows
        .iter()
        .zip(&labels)
        .filter(|(row, _)| row.kind != RowKind::Heading);
    let margin = labelled.map(|(_, label)| label.width()).max().unwrap_or(0);
    let line = |flag: char, label: &str, cells: &[String]| {
        let mut line = format!("{flag} {}", pad_right(label, margin));
        for (text, &(width, words)) in cells.iter().zip(&layout) {
            line.push_str("  ");
            line.push_str(&if words {
                pad_right(text, width)
            } else {
                pad_left(text, width)
            });
        }
        line
    };
    let mut lines: Vec<String> = (!headings.is_empty())
        .then(|| line(' ', "", &headings))
        .into_iter()
        .collect();
    for ((row, label), cells) in sheet.rows.iter().zip(&labels).zip(&texts) {
        lines.push(match row.kind {
            RowKind::Heading => label.clone(),
            RowKind::Marked => line('*', label, cells),
            RowKind::Plain | RowKind::Total => line(' ', label, cells),
        });
    }
    lines
}

fn bars(chart: &Bars, lang: Lang) -> Vec<String> {
    let longest = chart
        .bars
        .iter()
        .map(|bar| bar.size)
        .fold(f64::MIN_POSITIVE, f64::max);
    let margin = chart
        .bars
        .iter()
        .map(|bar| bar.label.render(lang).width())
        .max()
        .unwrap_or(0);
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
