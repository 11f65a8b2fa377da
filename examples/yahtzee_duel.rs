//! Measures Yahtzee played to win against Yahtzee played for points, on the same dice from both seats.
//!
//! `cargo run --release --example yahtzee_duel -- 10000`

use std::error::Error;

use ludoteca::games::yahtzee::{Strategy, Yahtzee};
use ludoteca::{Budget, Seat, Solver, simulate};

/// What `contender` gets from the game with this seed: 1 for a win, and half for a tie.
fn result(strategy: &Strategy, contender: Seat, seed: u64) -> Result<f64, Box<dyn Error>> {
    let summary = simulate(Yahtzee::OFFICIAL, 2, 1, seed, |seat, view, chance| {
        if seat == contender {
            return strategy.choose(view, &Budget::for_move(), chance);
        }
        let advice = strategy.advice(&view.sheets[seat.0], view.dice?, view.rerolls_left);
        advice.ok()?.best().map(|best| best.mv)
    })?;
    let tally = &summary.seats[contender.0];
    Ok(tally.wins as f64 + tally.draws as f64 / 2.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let pairs: u32 = std::env::args().nth(1).map_or(Ok(1000), |n| n.parse())?;
    let strategy = Strategy::new(Yahtzee::OFFICIAL)?;
    let (mut by_seat, mut squares) = ([0.0; 2], 0.0);
    for seed in 0..pairs.into() {
        let first = result(&strategy, Seat(0), seed)?;
        let second = result(&strategy, Seat(1), seed)?;
        by_seat = [by_seat[0] + first, by_seat[1] + second];
        squares += f64::midpoint(first, second).powi(2);
    }
    let pairs = f64::from(pairs);
    let [first, second] = by_seat.map(|sum| sum / pairs);
    let share = f64::midpoint(first, second);
    let error = ((squares / pairs - share * share) / (pairs - 1.0)).sqrt();
    let [share, error, first, second] = [share, error, first, second].map(|value| 100.0 * value);
    println!(
        "{share:.2}% ± {error:.2}%: {first:.2}% from the first seat, {second:.2}% from the second"
    );
    Ok(())
}
