//! Asks a solver for the best moves in a position: `cargo run --release --example solve_position`.

use ludoteca::games::mastermind::{Codebreaker, Mastermind};
use ludoteca::{Budget, By, Role, Seat, Setup, Solver, Table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Mastermind::default();
    let solver = Codebreaker::new(&rules);

    // On a real table nobody here knows the secret, so the marks are typed in like the guesses.
    let mut table = Table::new(rules, Setup::assist([Role::Human]), 0)?;
    for (guess, marks) in [("1122", "1,0"), ("1344", "0,1")] {
        table.play_text(By::Seat(Seat(0)), guess)?;
        table.play_text(By::Answer, marks)?;
    }

    let advice = solver.advise(&table.view(Some(Seat(0))), &Budget::for_move());
    println!("{}:", if advice.exact { "Exact" } else { "Estimated" });
    for valued in advice.moves.iter().take(3) {
        println!(
            "{} takes {:.3} more {}",
            valued.mv, valued.value, advice.unit
        );
    }
    Ok(())
}
