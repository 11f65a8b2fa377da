//! The exercise for `mark`: a winning move.

use std::sync::Arc;

use super::{Goal, Matches, Strategy};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Chance;

pub(super) fn all(rules: &Matches) -> Tasks {
    vec![Arc::new(WinningMove(Strategy::new(rules)))]
}

struct WinningMove(Strategy);

/// The matches left, and those that the mover holds, which count for the even goal alone.
type Position = (u64, u64);

impl WinningMove {
    fn game(&self) -> &Matches {
        &self.0.game
    }

    fn is_even(&self) -> bool {
        self.game().goal == Goal::EvenWins
    }

    /// What the mover can hold in a game that has come down to `left`.
    fn holdings(&self, left: u64) -> impl Iterator<Item = u64> {
        let (taken, take) = (self.game().pile - left, self.game().take);
        let turns = move |held: u64| (held.div_ceil(take), held);
        (0..=if self.is_even() { taken } else { 0 }).filter(move |&held| {
            // The other player has had as many turns, or one more.
            let (own, other) = (turns(held), turns(taken - held));
            !self.is_even() || (own.0 <= other.1 && other.0 <= own.1 + 1)
        })
    }

    fn most(&self, left: u64) -> u64 {
        self.game().take.min(left)
    }

    fn winning(&self, (left, held): Position) -> Vec<u64> {
        (1..=self.most(left))
            .filter(|&count| self.0.take_wins(left, held, count))
            .collect()
    }
}

impl Task for WinningMove {
    const NAME: &'static str = "move";
    const DRAWS: usize = 10;

    type Case = Position;

    fn statement(&self) -> Text {
        let game = self.game();
        let goal = match game.goal {
            Goal::LastLoses => "last-loses",
            Goal::LastWins => "last-wins",
            Goal::EvenWins => "even-wins",
        };
        text!(
            "mark-matches-move",
            pile = game.pile,
            take = game.take,
            goal = goal
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = Position>> {
        let with_left = |left| self.holdings(left).map(move |held| (left, held));
        Some((1..=self.game().pile).flat_map(with_left))
    }

    fn draw(&self, chance: &mut Chance) -> Option<Position> {
        // The end of a game is where programs slip, so a small pile is as likely as a large one.
        let reach = self.game().pile >> chance.below(self.game().pile.ilog2() as u64 + 1);
        let left = 1 + chance.below(reach);
        let holdings: Vec<u64> = self.holdings(left).collect();
        Some((left, chance.pick(&holdings).copied().unwrap_or(0)))
    }

    fn kind(&self, &(left, held): &Position) -> impl Ord + use<> {
        let period = self.0.period();
        (left > period, left % period, held % 2)
    }

    fn question(&self, &(left, held): &Position) -> Question {
        let expected = self.winning((left, held)).first().unwrap_or(&1).to_string();
        if self.is_even() {
            let situation = text!("mark-matches-holding", left = left, held = held);
            Question::new(spaced([left, held]), expected, situation)
        } else {
            Question::new(
                left.to_string(),
                expected,
                text!("mark-matches-left", left = left),
            )
        }
    }

    fn judge(&self, &position: &Position, output: &str) -> Verdict<Position> {
        let Some(got) = answer::numbers(output, 1) else {
            return Verdict::NoAnswer;
        };
        let (winning, most) = (self.winning(position), self.most(position.0));
        let why = match got.parse().ok().filter(|count| (1..=most).contains(count)) {
            Some(count) if winning.is_empty() || winning.contains(&count) => return Verdict::Right,
            Some(count) => text!(
                "mark-matches-loses",
                took = count,
                winning = Text::one_of(winning)
            ),
            None => text!("mark-matches-illegal", took = &got, most = most),
        };
        Verdict::Wrong { got, why }
    }
}
