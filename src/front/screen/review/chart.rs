//! A bar for the value of each of a seat's decisions, with a sign under those that lost some.

use unicode_width::UnicodeWidthStr;

use super::{ReviewPage, colour};
use crate::app::coach::Decision;
use crate::app::{Text, text};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::pointer::Act;
use crate::front::screen::{palette, prose};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The values that the bars span, and the rows that they have for it.
struct Scale {
    low: f64,
    high: f64,
    rows: usize,
}

impl Scale {
    /// The height of `value`, in eighths of a row. The lowest still shows.
    fn eighths(&self, value: f64) -> usize {
        let share = if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.5
        };
        1 + (share * (8 * self.rows - 1) as f64).round() as usize
    }
}

impl ReviewPage {
    /// The decisions that can be compared with the one `shown`, or as many round it as fit.
    pub(super) fn chart(&self, shown: &Decision, size: Size) -> Art {
        let decisions = self.review.decisions.iter().enumerate();
        let series: Vec<(usize, &Decision)> = decisions
            .filter(|(_, other)| other.seat == shown.seat && other.unit == shown.unit)
            .collect();
        let values = series
            .iter()
            .flat_map(|(_, decision)| [decision.value, decision.best_value]);
        let scale = Scale {
            low: values.clone().fold(f64::MAX, f64::min),
            high: values.fold(f64::MIN, f64::max),
            rows: size.height - 2,
        };
        let places = if scale.high.abs() < 10.0 { 2 } else { 0 };
        let [top, foot] =
            [scale.high, scale.low].map(|value| self.say(&Text::decimal(value, places)));
        let axis_width = prose::widest([&top, &foot]);

        let mut art = Art::new(size.width, size.height);
        let title = self.chart_title(shown, size.width);
        art.text(0, 0, &title, palette::bold(palette::GREY));
        art.text(0, 1, &prose::right(&top, axis_width), palette::MUTED);
        art.text(
            0,
            scale.rows,
            &prose::right(&foot, axis_width),
            palette::MUTED,
        );

        let room = size.width.saturating_sub(axis_width + 1).max(1);
        let step = (room / series.len()).clamp(1, 4);
        let here = series.partition_point(|(index, _)| *index < self.current);
        let first = here
            .saturating_sub(room / 2)
            .min(series.len().saturating_sub(room));
        for (column, &(index, decision)) in series[first..].iter().take(room / step).enumerate() {
            let bar = bar(decision, index == self.current, (step - 1).max(1), &scale);
            let x = axis_width + 1 + column * step;
            art.paste(x, 1, &bar.clickable(Act::Item(index)));
        }
        art
    }

    fn chart_title(&self, shown: &Decision, width: usize) -> String {
        let info = self.game.info();
        let unit = info.message(&format!("unit-{}", shown.unit));
        let title = self.say(&text!("screen-chart", unit = &unit));
        if title.width() <= width {
            title
        } else {
            prose::clip(&self.say(&unit), width)
        }
    }
}

fn bar(decision: &Decision, current: bool, thickness: usize, scale: &Scale) -> Art {
    let (foot, ink) = match decision.grade {
        _ if current => ("▲", palette::fg(palette::WHITE)),
        grade if grade.is_accurate() => (" ", palette::fg(colour(grade))),
        grade => ("?", palette::fg(colour(grade))),
    };
    let reached = scale.eighths(decision.value);
    let possible = scale.eighths(decision.best_value);
    // What the move gave up is shaded above its bar.
    let block = |row: usize| match reached.saturating_sub(8 * row).min(8) {
        0 if possible > 8 * row => Art::label(&"░".repeat(thickness), ink),
        filled => Art::label(&EIGHTHS[filled].repeat(thickness), ink),
    };
    let foot = Art::label(&prose::middle(foot, thickness), ink.bold());
    Art::stack((0..scale.rows).rev().map(block).chain([foot]), 0)
}
