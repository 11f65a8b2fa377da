//! The exercise for `mark`: a deal played to its end.

use std::sync::Arc;

use super::play::Position;
use super::{Beggar, Deal, Deck, Fate, Side};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Chance;

pub(super) fn all(rules: &Beggar) -> Tasks {
    vec![Arc::new(Play(rules.deck))]
}

struct Play(Deck);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    cards_laid: u64,
    winner: u8,
    /// Whether the last pile was taken, rather than cut short for want of a card.
    ends_whole: bool,
    hands: [Vec<u8>; 2],
}

impl Task for Play {
    const NAME: &'static str = "play";
    const DRAWS: usize = 10;

    type Case = Game;

    fn statement(&self) -> Text {
        text!(
            "mark-beggar-play",
            hand = self.0.size() / 2,
            highest = self.0.penalty_cards() / 4
        )
    }

    fn draw(&self, chance: &mut Chance) -> Option<Game> {
        loop {
            let deal = Deal::shuffled(self.0, chance);
            if let Fate::Won { winner, length } = deal.fate() {
                let mut position = Position::new(&deal);
                let last = (0..length.tricks).fold(None, |_, _| position.play_trick().taker);
                return Some(Game {
                    cards_laid: length.cards,
                    winner: if winner == Side::A { 1 } else { 2 },
                    ends_whole: last.is_some(),
                    hands: deal.hands().map(Vec::from),
                });
            }
        }
    }

    /// The longest games overrun an array that is not used as a ring.
    fn kind(&self, game: &Game) -> impl Ord + use<> {
        (game.winner, game.ends_whole, game.cards_laid.ilog2())
    }

    fn question(&self, game: &Game) -> Question {
        let [first, second] = game.hands.each_ref().map(spaced);
        Question::new(
            format!("{first}\n{second}"),
            format!("{} {}", game.winner, game.cards_laid),
            text!("mark-beggar-hands", first = first, second = second),
        )
    }

    fn judge(&self, game: &Game, output: &str) -> Verdict<Game> {
        self.question(game).compare(answer::numbers(output, 2))
    }
}
