//! The exercise for `mark`: which hand wins.

use std::array;
use std::sync::Arc;

use super::hand::Card;
use super::{Deal, Hand};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Chance;

pub(super) fn all() -> Tasks {
    vec![Arc::new(Winner)]
}

struct Winner;

/// The ranks of each hand, in the order in which they were dealt.
type Ranks = [[u8; 5]; 2];

/// Suits play no part, so every card gets the first.
fn deal(ranks: &Ranks) -> Deal {
    Deal(ranks.map(|hand| Hand::new(hand.map(|rank| Card(4 * (rank - 1))))))
}

impl Task for Winner {
    const NAME: &'static str = "winner";

    type Case = Ranks;

    fn statement(&self) -> Text {
        text!("mark-five-cards-winner")
    }

    /// From a deck with only some of the ranks, in which sets and ties are common.
    fn draw(&self, chance: &mut Chance) -> Option<Ranks> {
        let mut ranks: Vec<u8> = (1..=13).collect();
        chance.shuffle(&mut ranks);
        let mut deck = ranks[..3 + chance.index(11)].repeat(4);
        chance.shuffle(&mut deck);
        Some([0, 5].map(|first| array::from_fn(|place| deck[first + place])))
    }

    fn kind(&self, ranks: &Ranks) -> impl Ord + use<> {
        let deal = deal(ranks);
        // The sizes of a hand's sets, and the ranks of its lesser set and of its best.
        let [a, b] = deal.hands().map(|hand| {
            let cards = hand.cards();
            let sets = cards
                .chunk_by(|a, b| a.rank() == b.rank())
                .filter(|set| set.len() > 1);
            let mut sets = Vec::from_iter(sets.map(|set| (set.len(), set[0].rank())));
            sets.sort_unstable();
            sets.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
        });
        // Between sets of one size, ranks decide: the ace is low, and the lesser set counts for nothing.
        let by_rank = (a.0.last() == b.0.last()).then(|| {
            let has_ace = [&a.1, &b.1].map(|ranks| ranks.last() == Some(&1));
            (has_ace[0] != has_ace[1], a.1.first().cmp(&b.1.first()))
        });
        // Nor does a high card break a tie.
        let [high_a, high_b] = ranks.map(|hand| hand.into_iter().max());
        (a.0, b.0, deal.winner().ok_or(high_a == high_b), by_rank)
    }

    fn question(&self, ranks: &Ranks) -> Question {
        let expected = deal(ranks).winner().map_or(0, |winner| winner + 1);
        let situation = text!(
            "mark-five-cards-hands",
            first = spaced(ranks[0]),
            second = spaced(ranks[1])
        );
        Question::new(
            spaced(ranks.as_flattened()),
            expected.to_string(),
            situation,
        )
    }

    fn judge(&self, ranks: &Ranks, output: &str) -> Verdict<Ranks> {
        self.question(ranks).compare(answer::numbers(output, 1))
    }
}
