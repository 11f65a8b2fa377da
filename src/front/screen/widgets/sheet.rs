//! Score sheets and notebooks, in one column or several.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::Brush;
use crate::app::Text;
use crate::app::scene::{Form, Row, RowKind, Sheet, SheetCell, Value};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::palette::{self, Ink};
use crate::front::screen::pointer::Act;
use crate::front::screen::prose;

/// The columns between two parts of a sheet.
const GUTTER: usize = 2;

/// Labels are never cut shorter than this.
const LEAST_LABEL: usize = 8;

/// A sheet with its words rendered.
struct Written<'a> {
    sheet: &'a Sheet,
    headings: Vec<String>,
    labels: Vec<String>,
    cells: Vec<Vec<String>>,
    columns: usize,
}

/// The widths of a sheet's labels and of each column of cells, with the space before it.
struct Widths {
    label: usize,
    cells: Vec<usize>,
    /// How narrow each column can get without cutting a figure.
    least: Vec<usize>,
}

pub fn shapes(sheet: &Sheet, brush: &Brush) -> Vec<Shape> {
    let written = Written::new(sheet, brush);
    let mut shapes = Vec::new();
    for (merit, parts) in [(Shape::USUAL, 1), (Shape::USUAL - 2, 2), (Shape::TIGHT, 3)] {
        let Some(runs) = runs(&sheet.rows, parts) else {
            continue;
        };
        let room = (brush.room.width.saturating_sub(GUTTER * (parts - 1)) / parts).max(1);
        for (merit, padding, heading_limit) in [
            (merit, 2, 12),
            (merit - 2, 1, 10),
            (merit + 2 * Shape::TIGHT, 1, 4),
        ] {
            let mut cut = 0;
            let part = |run: &Range<usize>| {
                let mut widths = written.widths(run, padding, heading_limit);
                cut += widths.squeeze(room);
                written.draw(run, &widths, brush)
            };
            let art = Art::row(runs.iter().map(part), GUTTER);
            shapes.push(Shape::new(merit - 2 * cut as i32, art));
        }
    }
    shapes
}

/// The rows in `parts` runs of about the same length, broken before a heading or after a total where there is one.
fn runs(rows: &[Row], parts: usize) -> Option<Vec<Range<usize>>> {
    if parts > 1 && rows.len() < 4 * parts {
        return None;
    }
    let is_natural = |&at: &usize| {
        rows[at].kind == RowKind::Heading
            || (rows[at - 1].kind == RowKind::Total && rows[at].kind != RowKind::Total)
    };
    let mut edges = vec![0];
    for part in 1..parts {
        let even = (rows.len() * part).div_ceil(parts);
        let natural = (edges[part - 1] + 1..rows.len())
            .filter(is_natural)
            .min_by_key(|at| at.abs_diff(even));
        edges.push(
            natural
                .filter(|at| at.abs_diff(even) <= rows.len() / (2 * parts))
                .unwrap_or(even),
        );
    }
    edges.push(rows.len());
    Some(edges.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

impl Widths {
    /// Narrows the columns with most to spare until all fit in `room` or none can shrink, and says by how much.
    fn squeeze(&mut self, room: usize) -> usize {
        let excess = (self.label + self.cells.iter().sum::<usize>()).saturating_sub(room);
        for _ in 0..excess {
            let spare = self
                .cells
                .iter_mut()
                .zip(&self.least)
                .filter(|(width, least)| **width > **least);
            match spare.map(|(width, _)| width).max() {
                Some(widest) if 2 * *widest > self.label || self.label <= LEAST_LABEL => {
                    *widest -= 1
                }
                _ if self.label > LEAST_LABEL => self.label -= 1,
                _ => break,
            }
        }
        excess
    }
}

impl<'a> Written<'a> {
    fn new(sheet: &'a Sheet, brush: &Brush) -> Written<'a> {
        let word = |cell: &SheetCell| match &cell.value {
            Value::Empty => "·".to_owned(),
            Value::Yes => "✓".to_owned(),
            Value::No => "✕".to_owned(),
            Value::Offer(offer) if brush.is_best(cell.play.as_ref()) => {
                format!("★{}", brush.say(offer))
            }
            value => brush.say(&value.text()),
        };
        Written {
            sheet,
            headings: sheet
                .columns
                .iter()
                .map(|heading| brush.say(heading))
                .collect(),
            labels: sheet.rows.iter().map(|row| brush.say(&row.label)).collect(),
            cells: sheet
                .rows
                .iter()
                .map(|row| row.cells.iter().map(word).collect())
                .collect(),
            columns: sheet
                .rows
                .iter()
                .map(|row| row.cells.len())
                .fold(sheet.columns.len(), usize::max),
        }
    }

    fn is_words(&self, column: usize) -> bool {
        self.sheet
            .rows
            .iter()
            .filter_map(|row| row.cells.get(column))
            .any(|cell| matches!(cell.value, Value::Words(_)))
    }

    fn widths(&self, run: &Range<usize>, padding: usize, heading_limit: usize) -> Widths {
        let column = |column: usize| {
            let cells = prose::widest(
                self.cells[run.clone()]
                    .iter()
                    .filter_map(|row| row.get(column)),
            );
            // Room for an offer keeps a column steady as turns pass.
            let heading = self
                .headings
                .get(column)
                .map_or(0, |heading| heading.width().clamp(4, heading_limit));
            padding + cells.max(heading)
        };
        let least = |column: usize| {
            let figures = self.cells[run.clone()]
                .iter()
                .filter_map(|row| Some(row.get(column)?.trim_end_matches('%')));
            if self.is_words(column) {
                LEAST_LABEL
            } else {
                1 + prose::widest(figures).max(2)
            }
        };
        let labelled = run
            .clone()
            .filter(|&row| self.sheet.rows[row].kind != RowKind::Heading);
        Widths {
            label: prose::widest(labelled.map(|row| &self.labels[row])) + 1,
            cells: (0..self.columns).map(column).collect(),
            least: (0..self.columns).map(least).collect(),
        }
    }

    fn draw(&self, run: &Range<usize>, widths: &Widths, brush: &Brush) -> Art {
        let heading = |(column, heading): (usize, &String)| {
            let ink = if self.sheet.active == Some(column) {
                palette::ACCENT.underlined()
            } else {
                palette::bold(palette::GREY)
            };
            let width = widths.cells[column] - 1;
            let heading = Art::label(&abbreviate(heading, width), ink);
            let mut art = Art::new(width + 1, 1);
            art.paste(
                if self.is_words(column) {
                    1
                } else {
                    width + 1 - heading.width()
                },
                0,
                &heading,
            );
            art
        };
        let corner = Art::new(widths.label, usize::from(!self.headings.is_empty()));
        let headings = Art::row(
            [corner]
                .into_iter()
                .chain(self.headings.iter().enumerate().map(heading)),
            0,
        );
        Art::stack(
            [headings]
                .into_iter()
                .chain(run.clone().map(|index| self.row(index, widths, brush))),
            0,
        )
    }

    fn row(&self, index: usize, widths: &Widths, brush: &Brush) -> Art {
        let (row, label) = (&self.sheet.rows[index], &self.labels[index]);
        let width = widths.label + widths.cells.iter().sum::<usize>();
        if row.kind == RowKind::Heading {
            let mut art = Art::label(&"─".repeat(width.max(label.width())), palette::FAINT);
            art.text(0, 0, &format!("{label} "), palette::bold(palette::BLUE));
            return art;
        }
        let part = |column: usize| index * self.columns + column;
        let (sign, ink) = match row.kind {
            _ if (0..self.columns).any(|column| brush.is_focused(part(column))) => {
                (" ", palette::ACCENT)
            }
            RowKind::Total => (" ", palette::STRONG),
            RowKind::Marked => ("▸", palette::bold(palette::GREEN)),
            _ => (" ", palette::PLAIN),
        };
        let cell = |(column, cell): (usize, &SheetCell)| {
            let (word, width) = (&self.cells[index][column], widths.cells[column] - 1);
            let word = if word.width() > width {
                word.trim_end_matches('%')
            } else {
                word
            };
            let word = if self.is_words(column) {
                prose::left(word, width)
            } else {
                prose::right(word, width)
            };
            let ink = brush.ink(part(column), cell_ink(cell, ink, brush));
            let art = Art::spans(&[(" ", Ink::new()), (&word, ink)]);
            match (&cell.explain, cell.entry) {
                _ if !cell.choices.is_empty() => {
                    let heading = self.sheet.columns.get(column).cloned().unwrap_or_default();
                    let form =
                        Form::new(heading, "{}").pick(row.label.clone(), cell.choices.clone());
                    art.clickable(Act::Fill(Box::new(form)))
                }
                (Some(command), _) => art.clickable(Act::Play(command.clone())),
                (_, Some(number)) => art.clickable(Act::Correct(number)),
                _ => brush.playing(art, part(column), &cell.play),
            }
        };
        let label = prose::clip_apart(label, &self.labels, widths.label - 1);
        let mut label = Art::label(&prose::left(&format!("{sign}{label}"), widths.label), ink);
        if let [only] = &row
            .cells
            .iter()
            .filter_map(|cell| cell.play.clone())
            .collect::<Vec<_>>()[..]
        {
            label = label.clickable(Act::Play(only.clone()));
        } else if let Some(command) = &row.explain {
            label = label.clickable(Act::Play(command.clone()));
        }
        let mut art = Art::new(width, 1).tinted(if row.kind == RowKind::Total {
            Ink::new().bg(palette::RAISED)
        } else {
            Ink::new()
        });
        art.paste(
            0,
            0,
            &Art::row(
                [label]
                    .into_iter()
                    .chain(row.cells.iter().enumerate().map(cell)),
                0,
            ),
        );
        art
    }
}

/// A heading in `width` columns. A closing number is kept, since it may be all that tells two apart.
fn abbreviate(heading: &str, width: usize) -> String {
    match heading
        .rsplit_once(' ')
        .filter(|(_, last)| last.parse::<u32>().is_ok() && last.len() < width)
    {
        Some((name, number)) if heading.width() > width => {
            prose::clip(name, width - number.len()) + number
        }
        _ => prose::clip(heading, width),
    }
}

fn cell_ink(cell: &SheetCell, row_ink: Ink, brush: &Brush) -> Ink {
    match cell.value {
        Value::Offer(_) if brush.is_best(cell.play.as_ref()) => palette::bold(palette::GREEN),
        Value::Offer(Text::Integer(0)) | Value::No => palette::MUTED,
        Value::Offer(_) => palette::bold(palette::CYAN),
        Value::Empty => palette::FAINT,
        Value::Yes => palette::bold(palette::GREEN),
        Value::Share(share) if share < 0.2 => palette::fg(palette::BLUE),
        Value::Share(share) => palette::fg(palette::heat(share)),
        Value::Figure(_) | Value::Words(_) => row_ink,
    }
}
