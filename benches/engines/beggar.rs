//! The search through random deals of beggar-my-neighbour.

use divan::{Bencher, counter::ItemsCount};
use ludoteca::Budget;
use ludoteca::games::beggar::{Deck, Search};

const GAMES: u64 = 1 << 21;

#[divan::bench(args = [Deck::Italian, Deck::French], sample_count = 5)]
fn search(bencher: Bencher, deck: Deck) {
    bencher
        .counter(ItemsCount::new(GAMES))
        .bench(|| Search::new(deck, 1).run(0..GAMES, &Budget::unlimited()));
}
