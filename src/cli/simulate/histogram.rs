//! Scores, counted into a few bars with round edges.

use std::collections::BTreeMap;

use serde::Serialize;

const MOST_BARS: i64 = 16;

/// How often each score came, in hundredths.
#[derive(Default)]
pub struct Histogram(BTreeMap<i64, u64>);

/// The games whose score was from `from` to `to`, both included.
#[derive(Debug, PartialEq, Serialize)]
pub struct Bin {
    pub from: f64,
    pub to: f64,
    pub games: u64,
}

impl Histogram {
    pub fn add(&mut self, score: f64) {
        *self.0.entry((score * 100.0).round() as i64).or_default() += 1;
    }

    pub fn bins(&self) -> Vec<Bin> {
        let bin = |from: i64, to: i64| Bin {
            from: from as f64 / 100.0,
            to: to as f64 / 100.0,
            games: self.0.range(from..=to).map(|(_, games)| games).sum(),
        };
        let (Some(&least), Some(&most)) = (self.0.keys().next(), self.0.keys().next_back()) else {
            return Vec::new();
        };
        let grain = if self.0.keys().all(|score| score % 100 == 0) {
            100
        } else {
            1
        };
        if grain == 1 && self.0.len() as i64 <= MOST_BARS {
            return self.0.keys().map(|&score| bin(score, score)).collect();
        }
        let mut widths =
            (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power) * grain));
        let width = widths
            .find(|&width| most.div_euclid(width) - least.div_euclid(width) < MOST_BARS)
            .unwrap_or(i64::MAX);
        let starts = (least.div_euclid(width)..=most.div_euclid(width))
            .map(|step| step.saturating_mul(width));
        starts
            .map(|start| bin(start, start.saturating_add(width - grain)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bins(scores: impl IntoIterator<Item = f64>) -> Vec<(f64, f64, u64)> {
        let mut histogram = Histogram::default();
        scores.into_iter().for_each(|score| histogram.add(score));
        histogram
            .bins()
            .iter()
            .map(|bin| (bin.from, bin.to, bin.games))
            .collect()
    }

    #[test]
    fn few_scores_get_a_bar_each() {
        assert_eq!(
            bins([3.0, 5.0, 5.0]),
            [(3.0, 3.0, 1), (4.0, 4.0, 0), (5.0, 5.0, 2)]
        );
        assert_eq!(bins([0.5, 1.0]), [(0.5, 0.5, 1), (1.0, 1.0, 1)]);
    }

    #[test]
    fn many_scores_share_bars_with_round_edges() {
        let bars = bins((-25..100).map(f64::from));
        assert_eq!(
            (bars[0], bars[12], bars.len()),
            ((-30.0, -21.0, 5), (90.0, 99.0, 10), 13)
        );
    }
}
