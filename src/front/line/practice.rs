//! A sitting at a plain console, and the way back into a game from its review.

use std::rc::Rc;

use super::play::{PACING, attend};
use super::{Console, play};
use crate::app::coach::Review;
use crate::app::practice::Sitting;
use crate::app::{Problem, Session, text};
use crate::native::local_room::LocalRoom;
use crate::native::records::OpenGame;

/// Asks each position of `sitting`, until the person leaves.
pub fn practise(console: &mut Console, sitting: Sitting) -> Result<(), Problem> {
    console.say_all(&[sitting.opening.clone(), text!("line-practice-help")]);
    let room = LocalRoom::for_sitting(sitting, PACING, Rc::new(|job| job()));
    attend(console, room)
}

/// Asks whether another game is wanted, and meanwhile goes back to any decision of the review.
pub(super) fn after_review(console: &mut Console, game: &Session, review: &Review) -> bool {
    let count = review.decisions.len();
    loop {
        console.say(&text!("line-after-review", count = count));
        let line = console.read(false).unwrap_or_default().to_lowercase();
        if let Some(answer) = Console::yes_or_no(&line) {
            return answer;
        }
        let (word, number) = line.trim().rsplit_once(' ').unwrap_or(("", line.trim()));
        let index = number.parse().ok().and_then(|n: usize| n.checked_sub(1));
        let Some(decision) = index.and_then(|index| review.decisions.get(index)) else {
            continue;
        };
        let done = match word.trim() {
            "" | "try" | "riprova" => Sitting::retry(game, decision.position)
                .and_then(|sitting| practise(console, sitting)),
            "from" | "da" => (game.continued_from(decision.position))
                .and_then(|session| play(console, OpenGame::saved(session)?)),
            _ => continue,
        };
        if let Err(Problem(why)) = done {
            console.warn(&why);
        }
    }
}
