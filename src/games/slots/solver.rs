//! The chance of every final capital, carried forward spin by spin.

use std::collections::BTreeMap;

use num_rational::Ratio;

use super::{Error, Slots, Spin};
use crate::engine::{Budget, Game};

/// What a game comes to. Chances are exact but for the rounding of floating point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// What a spin gains on average, as a numerator and a denominator in lowest terms.
    pub expected_spin: (i32, i32),
    /// The chance of losing everything.
    pub ruin_probability: f64,
    /// The chance of ending with more than the starting capital.
    pub profit_probability: f64,
    /// The final capital, on average.
    pub expected_capital: f64,
}

impl Slots {
    /// What a game under these rules comes to.
    pub fn analyse(&self) -> Result<Analysis, Error> {
        Ok(self.analyse_within(&Budget::unlimited())?.0)
    }

    /// What the first spins come to, as many as the budget allows, and their number.
    pub(super) fn analyse_within(&self, budget: &Budget) -> Result<(Analysis, u32), Error> {
        self.check()?;
        let gains: Vec<i32> = Spin::all().map(|spin| self.gain(spin)).collect();
        let mut steps: BTreeMap<isize, f64> = BTreeMap::new();
        for &gain in &gains {
            *steps.entry(gain as isize).or_default() += 1.0 / gains.len() as f64;
        }
        let start = self.capital as usize;
        let mut chances = vec![0.0; start + 1];
        chances[start] = 1.0;
        let mut spins = 0;
        while spins < self.spins && budget.spend((chances.len() * steps.len()) as u64).is_ok() {
            chances = after_a_spin(&chances, &steps);
            spins += 1;
            budget.report_steps(spins.into(), self.spins.into());
        }
        let analysis = Analysis {
            expected_spin: Ratio::new(gains.iter().sum(), gains.len() as i32).into(),
            ruin_probability: chances[0],
            profit_probability: chances[start + 1..].iter().sum::<f64>().min(1.0),
            expected_capital: chances
                .iter()
                .enumerate()
                .map(|(capital, chance)| capital as f64 * chance)
                .sum(),
        };
        Ok((analysis, spins))
    }
}

/// `chances` has the chance of each capital, and `steps` that of each gain. A capital of zero stays there.
fn after_a_spin(chances: &[f64], steps: &BTreeMap<isize, f64>) -> Vec<f64> {
    let top_prize = steps.keys().fold(1, |top, &gain| top.max(gain)) as usize;
    let mut next = vec![0.0; chances.len() + top_prize];
    next[0] = chances[0];
    for (&gain, step_chance) in steps {
        for (capital, chance) in chances.iter().enumerate().skip(1) {
            next[capital.saturating_add_signed(gain)] += chance * step_chance;
        }
    }
    next
}
