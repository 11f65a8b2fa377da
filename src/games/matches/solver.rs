//! Perfect play. Won and lost positions repeat as the pile grows, so one period decides any pile.

use super::{Goal, Matches, Move, View};
use crate::engine::{Advice, Better, Budget, Chance, Game, Solver};

/// Plays matches perfectly. A move is worth 1 if it wins against any defence, else 0.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub(super) game: Matches,
    /// For each pile of one period, whether the mover wins holding an even and an odd number.
    pub(super) wins: Vec<[bool; 2]>,
}

impl Strategy {
    /// Solves `game`.
    pub fn new(game: &Matches) -> Strategy {
        let period = match game.goal {
            Goal::LastLoses | Goal::LastWins => game.take + 1,
            Goal::EvenWins if game.take.is_multiple_of(2) => game.take + 2,
            Goal::EvenWins => 2 * game.take + 2,
        };
        Strategy {
            game: game.clone(),
            wins: solve_piles(game, period as usize),
        }
    }

    /// How many matches the opener can take and be sure to win. None, if the second player wins.
    pub fn winning_openings(&self) -> Vec<u64> {
        let pile = self.game.pile;
        (1..=self.game.take.min(pile))
            .filter(|&count| self.take_wins(pile, 0, count))
            .collect()
    }

    pub(super) fn period(&self) -> u64 {
        self.wins.len() as u64
    }

    /// The piles of the first period at which the mover loses, holding `held` matches.
    pub(super) fn lost_piles(&self, held: u64) -> Vec<u64> {
        (0..self.period())
            .filter(|&left| !self.mover_wins(left, held))
            .collect()
    }

    fn mover_wins(&self, left: u64, held: u64) -> bool {
        self.wins[(left % self.period()) as usize][(held % 2) as usize]
    }

    /// Whether taking `count` of `left` wins for a mover who holds `held`.
    pub(super) fn take_wins(&self, left: u64, held: u64, count: u64) -> bool {
        !self.mover_wins(left - count, other_parity(left, held))
    }
}

/// The parity of what the other player holds. It matters for the even goal alone, where the whole pile is odd.
fn other_parity(left: u64, held: u64) -> u64 {
    (1 + left + held) % 2
}

/// Who wins each pile below `count`, from the empty one upwards.
pub(super) fn solve_piles(game: &Matches, count: usize) -> Vec<[bool; 2]> {
    let mut wins = vec![match game.goal {
        Goal::LastLoses => [true, true],
        Goal::LastWins => [false, false],
        Goal::EvenWins => [true, false],
    }];
    for left in 1..count {
        let reachable = &wins[left.saturating_sub(game.take as usize)..];
        let can_win = |held| {
            reachable
                .iter()
                .any(|after| !after[other_parity(left as u64, held) as usize])
        };
        wins.push([can_win(0), can_win(1)]);
    }
    wins
}

impl Solver<Matches> for Strategy {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        let wins = |mv| matches!(mv, Move::Take(count) if self.take_wins(view.left, view.held[view.mover.0], count));
        let moves = self.game.legal(view).unwrap_or_default();
        Advice::new(
            "wins",
            Better::Higher,
            moves.into_iter().map(|mv| (mv, f64::from(wins(mv)))),
        )
    }

    /// Always taking one in a lost position would leave most of an opponent's play untried.
    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        self.advise(view, budget).any_best(chance).copied()
    }
}
