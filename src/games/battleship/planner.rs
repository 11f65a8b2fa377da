//! Looking past the next shot: giving up some chance of a hit now, to need fewer shots in all.

use super::covering_shots::covering_shots;
use super::endgame::Endgame;
use super::grid::Cells;
use super::solver::Odds;
use super::{Gunner, Move, Shot};
use crate::engine::{Advice, Better};

// The weights were tuned on simulated classic games.

/// What the chance of hitting the shortest ship adds to a cell's priority. That ship is the
/// hardest to find, so a hit on it saves the most misses.
const SHORTEST_WHILE_HUNTING: f64 = 4.0;
const SHORTEST_WITH_OPEN_HITS: f64 = 1.0;
/// What lying in a least cover adds to a cell's priority, and to its chance within a play-out.
const COVER_BONUS: f64 = 0.3;
const PLAY_OUT_BONUS: f64 = 0.1;
/// How many cells are played out.
const CANDIDATES: usize = 6;

impl Gunner {
    /// The cells not yet fired at with their priorities, highest first.
    fn priorities(&self, shots: &[Shot], odds: &Odds) -> Vec<(usize, f64)> {
        let rules = &self.rules;
        let position = rules.position(shots);
        let weight = if position.has_open_hits() {
            SHORTEST_WITH_OPEN_HITS
        } else {
            SHORTEST_WHILE_HUNTING
        };
        let [dark, light] = position.hunted_pair().map_or([Cells::NONE; 2], |spots| {
            covering_shots(rules.grid(), spots)
        });
        let priority = |cell: usize| {
            let is_in_cover = (dark | light).contains(cell) && odds.chances[cell] > 0.0;
            odds.chances[cell] + weight * odds.shortest[cell] + COVER_BONUS * f64::from(is_in_cover)
        };
        let mut cells: Vec<_> = rules
            .targets(shots)
            .iter()
            .map(|cell| (cell, priority(cell)))
            .collect();
        cells.sort_by(|a, b| b.1.total_cmp(&a.1));
        cells
    }

    /// Advice on the likely cells. With many fleets it is a `priority`, which favours the shortest ship. With few
    /// it is in `shots` still to fire: an estimate from playing each fleet out, and at last the proven least.
    pub(super) fn plan(&self, shots: &[Shot], odds: &Odds) -> Advice<Move> {
        let (rules, fire_at) = (&self.rules, |cell| self.fire_at(cell));
        let priorities = self.priorities(shots, odds);
        let Some(mut endgame) = odds
            .fleets
            .and_then(|fleets| Endgame::new(rules, shots, fleets))
        else {
            let moves = priorities
                .into_iter()
                .map(|(cell, priority)| (fire_at(cell), priority));
            return Advice::new("priority", Better::Higher, moves).estimated();
        };
        let is_small = endgame.is_small();
        let candidates =
            priorities
                .into_iter()
                .enumerate()
                .filter_map(|(rank, (cell, priority))| {
                    let is_likely = priority > 0.0 && (is_small || rank < CANDIDATES);
                    is_likely.then_some(cell)
                });
        let hits = rules.hits_to_go(shots) as f64;
        let moves = candidates.map(|cell| {
            let misses = if is_small {
                endgame.solve(cell)
            } else {
                endgame.play_out(cell, PLAY_OUT_BONUS)
            };
            (fire_at(cell), hits + misses)
        });
        let advice = Advice::new("shots", Better::Lower, moves);
        if is_small { advice } else { advice.estimated() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Solver, simulate};
    use crate::games::battleship::count::tests::all_layouts;
    use crate::games::battleship::{Announce, Battleship, Cell, Ship};

    /// The least shots to sink the fleet, summed over `layouts`, when the next is at `cell`.
    fn minimax(rules: &Battleship, layouts: &[&Vec<Ship>], shots: &[Shot], cell: Cell) -> usize {
        let mut reports = Vec::new();
        for told in layouts
            .iter()
            .map(|layout| rules.report(layout, shots, cell))
        {
            if !reports.contains(&told) {
                reports.push(told);
            }
        }
        let after = |told| {
            let fitting: Vec<_> = layouts
                .iter()
                .copied()
                .filter(|layout| rules.report(layout, shots, cell) == told)
                .collect();
            let shots = [shots, &[Shot { cell, report: told }]].concat();
            let mut open: Vec<Cell> = fitting
                .iter()
                .copied()
                .flatten()
                .flat_map(|ship| ship.cells())
                .collect();
            open.retain(|&cell| shots.iter().all(|shot| shot.cell != cell));
            open.sort();
            open.dedup();
            open.into_iter()
                .map(|next| minimax(rules, &fitting, &shots, next))
                .min()
                .unwrap_or(0)
        };
        layouts.len() + reports.into_iter().map(after).sum::<usize>()
    }

    #[test]
    fn small_endgames_agree_with_plain_minimax() {
        for (fleet, announce, fired) in [
            (&[2][..], Announce::Sinkings, "A1:miss C3:miss"),
            (&[3, 2], Announce::Sinkings, "B2:hit A1:miss"),
            (&[2, 2], Announce::Sinkings, "B1:hit A2:hit A1:sunk2"),
            (&[3, 2], Announce::Hits, "B2:hit2 A1:miss"),
            (&[3, 2], Announce::Nothing, "B2:hit A1:miss B1:hit"),
            (&[2, 1], Announce::Nothing, "B2:hit A1:miss C3:miss"),
        ] {
            let rules = Battleship::new(3, fleet, true)
                .unwrap()
                .with_announce(announce);
            let shots: Vec<Shot> = fired.split(' ').map(|shot| shot.parse().unwrap()).collect();
            let fits = |layout: &&Vec<Ship>| {
                (0..shots.len()).all(|at| {
                    rules.report(layout, &shots[..at], shots[at].cell) == shots[at].report
                })
            };
            let layouts = all_layouts(&rules);
            let fitting: Vec<_> = layouts.iter().filter(fits).collect();

            let planner = Gunner::new(&rules);
            let odds = planner.odds(&shots, &Budget::for_move());
            let mut endgame = Endgame::new(&rules, &shots, odds.fleets.unwrap()).unwrap();
            for cell in rules.targets(&shots).iter() {
                let least = minimax(&rules, &fitting, &shots, rules.grid().cell(cell)) as f64
                    / fitting.len() as f64;
                let misses = endgame.solve(cell);
                assert!(
                    (rules.hits_to_go(&shots) as f64 + misses - least).abs() < 1e-9,
                    "{fired}: {cell}"
                );
                assert!(endgame.play_out(cell, PLAY_OUT_BONUS) >= misses);
            }
            assert_eq!(planner.plan(&shots, &odds).optimal, endgame.is_small());
        }
    }

    fn mean_shots(rules: &Battleship, planner: &Gunner, games: u64) -> (f64, f64) {
        let summary = simulate(rules.clone(), 1, games, 1, |_, view, chance| {
            planner.choose(view, &Budget::for_move(), chance)
        })
        .unwrap();
        assert_eq!(summary.unfinished, 0);
        (summary.seats[0].mean_score, summary.seats[0].score_error)
    }

    #[test]
    fn play_outs_foretell_the_mean_of_a_small_game() {
        let rules = Battleship::new(6, [2], true).unwrap();
        let planner = Gunner::new(&rules);
        let advice = planner.plan(&[], &planner.odds(&[], &Budget::for_move()));
        let (mean, error) = mean_shots(&rules, &planner, 300);
        assert_eq!((advice.unit, advice.exact), ("shots", false));
        assert!(
            (mean - advice.moves[0].value).abs() < 4.0 * error,
            "{mean} ± {error}"
        );
    }
}
