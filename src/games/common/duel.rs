//! Checks for any game of two seats that is solved exactly.

use crate::engine::{Budget, By, Chance, Game, Role, Seat, Setup, Solver, Table, Turn, simulate};

/// The solver's first seat scores `expected` against itself, and far more against weaker play.
pub fn assert_strength<G: Game>(
    rules: G,
    solver: &impl Solver<G>,
    greedy: fn(&G, &G::View) -> Option<G::Move>,
    expected: f64,
) {
    let against = |rival: Role| {
        let choose = |seat: Seat, view: &G::View, chance: &mut Chance| {
            let role = if seat == Seat(0) { Role::Best } else { rival };
            match role {
                Role::Best => solver.choose(view, &Budget::for_move(), chance),
                Role::Casual => greedy(&rules, view),
                _ => rules.random(view, chance),
            }
        };
        simulate(rules.clone(), 2, 1000, 1, choose)
            .unwrap()
            .seats
            .remove(0)
    };
    let even = against(Role::Best);
    assert!((even.mean_score - expected).abs() < 4.0 * even.score_error);
    assert!(against(Role::Casual).mean_score > 0.75);
    assert!(against(Role::Random).mean_score > 0.75);
}

/// In perfect play, most turns have a better and a worse move.
pub fn assert_choices_matter<G: Game>(rules: G, solver: &impl Solver<G>) {
    let (mut turns, mut mattered) = (0, 0);
    for seed in 0..200 {
        let mut table = Table::new(rules.clone(), Setup::play([Role::Best; 2]), seed).unwrap();
        table.advance().unwrap();
        while let Turn::Seats(seats) = table.turn() {
            let moves = solver.advise(&table.view(None), &Budget::for_move()).moves;
            turns += 1;
            mattered += u32::from(moves.iter().any(|other| other.value < moves[0].value));
            table.play(By::Seat(seats[0]), moves[0].mv.clone()).unwrap();
            table.advance().unwrap();
        }
    }
    assert!(2 * mattered > turns, "{mattered} of {turns}");
}
