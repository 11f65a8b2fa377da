//! Measures the engines that have speed targets: `cargo bench`.

mod battleship;
mod beggar;
mod cluedo;
mod mastermind;
mod yahtzee;

fn main() {
    divan::main();
}
