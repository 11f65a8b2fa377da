//! Widgets in words, for a screen reader.

use super::draw::{pegs, ring};
use crate::app::scene::{Code, Face, Grid, GridStyle, Mark, Panel, Row, Value, Widget};
use crate::app::{Lang, Text, text};

pub fn panel(panel: &Panel, lang: Lang) -> Vec<String> {
    let mut lines = rows(&panel.widget);
    match (&panel.title, &mut lines[..]) {
        (Some(title), [only]) if !matches!(panel.widget, Widget::Sheet(_) | Widget::Bars(_)) => {
            *only = labelled(title.clone(), only.clone())
        }
        (Some(title), [_, ..]) => lines.insert(0, title.clone()),
        _ => {}
    }
    lines.iter().map(|line| line.speak(lang)).collect()
}

/// Row `number` of each panel that has several, counting from 1.
pub fn row(panels: &[Panel], number: usize) -> Vec<Text> {
    let tall = panels.iter().filter(|panel| {
        matches!(
            panel.widget,
            Widget::Grid(_) | Widget::Code(_) | Widget::Sheet(_)
        )
    });
    let found = tall.filter_map(|panel| {
        let row = rows(&panel.widget)
            .into_iter()
            .nth(number.checked_sub(1)?)?;
        Some(Text::join(
            panel.title.clone().into_iter().chain([row]),
            ". ",
        ))
    });
    found.collect()
}

fn labelled(label: Text, value: Text) -> Text {
    Text::join([label, value], ": ")
}

fn rows(widget: &Widget) -> Vec<Text> {
    let listed = |parts: Vec<Text>| {
        if parts.is_empty() {
            Vec::new()
        } else {
            vec![Text::join(parts, ", ")]
        }
    };
    match widget {
        Widget::Note { text } => vec![text.clone()],
        Widget::Banner(banner) => listed(
            std::iter::once((&banner.value).into())
                .chain(banner.caption.clone())
                .collect(),
        ),
        Widget::Bars(chart) => chart
            .bars
            .iter()
            .map(|bar| labelled(bar.label.clone(), bar.caption.clone()))
            .collect(),
        Widget::Cards(hand) => listed(hand.cards.iter().map(|card| card.face.text()).collect()),
        Widget::Code(board) => code(board),
        Widget::Dice(roll) => {
            let rolled = roll.dice.iter().filter(|die| die.face > 0);
            listed(
                rolled
                    .map(|die| text!("piece-die", face = die.face))
                    .collect(),
            )
        }
        Widget::Figure(figure) => vec![text!(
            "piece-figure",
            stage = figure.stage,
            stages = figure.stages
        )],
        Widget::Grid(cells) => (0..cells.rows.len())
            .map(|row| grid_row(cells, row))
            .collect(),
        Widget::Letters(alphabet) => alphabet.text().into_iter().collect(),
        Widget::Matches(pile) => vec![text!("piece-matches", count = pile.left)],
        Widget::Reels(reels) => vec![reels.text()],
        Widget::Ring(circle) => vec![ring(circle)],
        Widget::River(river) => river.lines(),
        Widget::Sheet(sheet) => sheet
            .rows
            .iter()
            .map(|row| sheet_row(&sheet.columns, row))
            .collect(),
        Widget::Word(word) => vec![word.text()],
    }
}

fn code(code: &Code) -> Vec<Text> {
    let rows = code.rows.iter().enumerate().map(|(index, row)| {
        let parts = std::iter::once(pegs(&row.pegs)).chain(row.marks.as_deref().map(Mark::text));
        labelled(text!("piece-row", row = index + 1), Text::join(parts, "; "))
    });
    rows.chain(
        code.secret
            .iter()
            .map(|secret| text!("piece-secret", code = pegs(secret))),
    )
    .collect()
}

/// The cells of a row that hold something, each with its column.
fn grid_row(grid: &Grid, row: usize) -> Text {
    let name = grid
        .row_labels
        .get(row)
        .map_or((row + 1).into(), Text::from);
    let cells = grid.rows[row]
        .iter()
        .enumerate()
        .filter_map(|(column, cell)| {
            let content = match (cell.face, cell.heat, grid.style) {
                (Face::Empty, Some(heat), _) if heat > 0.0 => Text::percent(heat, 0),
                (Face::Empty, ..) | (Face::Number { lit: false, .. }, _, GridStyle::Board) => {
                    return None;
                }
                (Face::Number { number, .. }, _, GridStyle::Board) => number.into(),
                (face, ..) => face.spoken(),
            };
            let place = grid
                .column_labels
                .get(column)
                .map(|label| match label.parse::<u8>() {
                    // The letter comes first, whichever side has the letters.
                    Ok(_) => Text::join([name.clone(), label.into()], ""),
                    Err(_) => Text::join([label.into(), name.clone()], ""),
                });
            Some(Text::join(place.into_iter().chain([content]), " "))
        });
    let cells: Vec<Text> = cells.collect();
    labelled(
        text!("piece-row", row = &name),
        if cells.is_empty() {
            text!("piece-nothing")
        } else {
            Text::join(cells, ", ")
        },
    )
}

fn sheet_row(columns: &[Text], row: &Row) -> Text {
    if row.cells.is_empty() {
        return row.label.clone();
    }
    let filled = row
        .cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| cell.value != Value::Empty);
    let cells: Vec<Text> = filled
        .map(|(column, cell)| {
            Text::join(
                columns
                    .get(column)
                    .cloned()
                    .into_iter()
                    .chain([cell.value.text()]),
                " ",
            )
        })
        .collect();
    labelled(
        row.label.clone(),
        if cells.is_empty() {
            text!("piece-nothing")
        } else {
            Text::join(cells, ", ")
        },
    )
}
