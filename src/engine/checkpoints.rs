//! Positions kept along a game, so that going back a few moves does not replay all of them.

use super::Game;
use super::line::Line;

/// A position is kept every so many moves.
const SPACING: usize = 64;

/// Kept positions, oldest first, each with the number of moves that led to it.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints<G: Game>(Vec<(usize, Line<G>)>);

impl<G: Game> Checkpoints<G> {
    pub fn new() -> Checkpoints<G> {
        Checkpoints(Vec::new())
    }

    /// Keeps `line`, which has come to `position`, if one is due there.
    pub fn offer(&mut self, position: usize, line: &Line<G>) {
        if position.is_multiple_of(SPACING) {
            // The gaps double with age, so a game of any length keeps only a few dozen.
            self.0
                .retain(|(kept, _)| position - kept <= 2 << kept.trailing_zeros());
            self.0.push((position, line.snapshot()));
        }
    }

    pub fn latest_up_to(&self, position: usize) -> Option<(usize, Line<G>)> {
        self.0.iter().rfind(|(kept, _)| *kept <= position).cloned()
    }

    pub fn forget_after(&mut self, position: usize) {
        self.0.retain(|(kept, _)| *kept <= position);
    }
}

#[cfg(test)]
mod tests {
    use crate::games::matches::{Goal, Matches};
    use crate::{By, Role, Seat, Setup, Table};

    fn play_on(table: &mut Table<Matches>, moves: usize, take: &str) {
        for _ in 0..moves {
            let by = By::Seat(Seat(table.moves().len() % 2));
            table.play_text(by, take).unwrap();
        }
    }

    #[test]
    fn a_long_game_keeps_few_positions_and_one_near_each() {
        let rules = Matches::new(9, 3, Goal::LastLoses).unwrap();
        let line = super::Line::start(&rules, &Setup::play([Role::Human; 2]));
        let (mut checkpoints, moves) = (super::Checkpoints::new(), 1_000_000);
        (1..=moves).for_each(|position| checkpoints.offer(position, &line));
        assert!(checkpoints.0.len() < 40);
        for back in [1, 100, 10_000] {
            let (kept, _) = checkpoints.latest_up_to(moves - back).unwrap();
            assert!(moves - kept <= 4 * back + super::SPACING);
        }
    }

    #[test]
    fn going_back_finds_the_positions_of_the_line_that_was_kept() {
        let rules = Matches::new(1000, 3, Goal::LastLoses).unwrap();
        let mut table = Table::new(rules, Setup::play([Role::Human; 2]), 0).unwrap();
        let mut straight = table.clone();
        play_on(&mut table, 700, "1");
        table.rewind(130, &[]).unwrap();
        play_on(&mut table, 300, "2");
        let replayed = Table::<Matches>::from_record(&table.record()).unwrap();
        for position in 0..=430 {
            for table in [&table, &replayed] {
                let past = table.after(position);
                assert_eq!(past.view(None), straight.view(None), "{position}");
                assert_eq!(
                    past.chance_for(Seat(1)).index(1000),
                    straight.chance_for(Seat(1)).index(1000)
                );
            }
            play_on(&mut straight, 1, if position < 130 { "1" } else { "2" });
        }
    }
}
