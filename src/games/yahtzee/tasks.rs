//! The exercise for `mark`: what five dice score in each box.

use std::sync::Arc;

use super::dice::{DICE, FACES};
use super::ui::words;
use super::{Category, Dice, Kinds, Yahtzee};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};

pub(super) fn all(rules: &Yahtzee) -> Tasks {
    vec![Arc::new(Score(*rules))]
}

struct Score(Yahtzee);

/// The faces in the order in which they fell.
type Roll = [u8; DICE];

fn dice(roll: &Roll) -> Dice {
    roll.iter().copied().fold(Dice::default(), Dice::with)
}

impl Score {
    fn points(&self, roll: &Roll) -> [u32; 13] {
        Category::ALL.map(|category| self.0.points(category, dice(roll)))
    }
}

impl Task for Score {
    const NAME: &'static str = "score";

    type Case = Roll;

    fn statement(&self) -> Text {
        let rules = &self.0;
        text!(
            "mark-yahtzee-score",
            sum = rules.kinds == Kinds::Sum,
            full = rules.full_house,
            small = rules.small_straight,
            large = rules.large_straight,
            yahtzee = rules.yahtzee
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = Roll>> {
        let face =
            |number: usize, place: usize| (number / FACES.pow(place as u32) % FACES) as u8 + 1;
        let roll = move |number| std::array::from_fn(|place| face(number, place));
        Some((0..FACES.pow(DICE as u32)).map(roll))
    }

    fn kind(&self, roll: &Roll) -> impl Ord + use<> {
        let dice = dice(roll);
        let commonest = dice.distinct().map(|face| (dice.count(face), face)).max();
        // Each straight with each pair is a kind, and so is each roll that just misses one.
        let faces = Vec::from_iter(dice.distinct());
        let may_run = dice.longest_run() >= 4 || faces.len() == DICE;
        (commonest, faces.len(), may_run.then_some(faces))
    }

    fn question(&self, roll: &Roll) -> Question {
        let situation = text!("mark-yahtzee-dice", dice = spaced(roll));
        Question::new(spaced(roll), spaced(self.points(roll)), situation)
    }

    fn judge(&self, roll: &Roll, output: &str) -> Verdict<Roll> {
        let Some(got) = answer::numbers(output, Category::ALL.len()) else {
            return Verdict::NoAnswer;
        };
        let mut boxes = Category::ALL
            .into_iter()
            .zip(self.points(roll))
            .zip(got.split(' '));
        match boxes.find(|((_, due), given)| due.to_string() != *given) {
            None => Verdict::Right,
            Some(((category, due), given)) => Verdict::Wrong {
                why: text!(
                    "mark-yahtzee-box",
                    got = given,
                    category = words::name(category),
                    expected = due
                ),
                got: got.clone(),
            },
        }
    }
}
