//! `solve`: how long one card waits for each prize.

use num_rational::Ratio;
use serde_json::{Map, Value, json};

use super::title;
use crate::app::scene::{Row, Sheet};
use crate::app::{Report, Text, text};
use crate::games::tombola::{Tombola, expected_draw};

pub(super) fn report() -> Report {
    let (mut means, mut fractions, mut rows) = (Map::new(), Map::new(), Vec::new());
    for &prize in Tombola::cards().prizes() {
        let (numerator, denominator) = expected_draw(prize);
        let mean = numerator as f64 / denominator as f64;
        let fraction = Ratio::new(numerator, denominator).to_string();
        rows.push(Row::new(
            title(prize),
            [Text::decimal(mean, 4), Text::plain(&fraction)],
        ));
        means.insert(prize.to_string(), Value::from(mean));
        fractions.insert(prize.to_string(), Value::from(fraction));
    }
    Report::new(&json!({ "expected_draw": means, "expected_draw_fraction": fractions }))
        .say(text!("tombola-solve-intro"))
        .show(Sheet::new(
            [text!("tombola-solve-mean"), text!("tombola-solve-fraction")],
            rows,
        ))
        .say(text!("tombola-solve-fair"))
}
