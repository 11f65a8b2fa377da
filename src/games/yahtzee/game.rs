//! The order of play.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Category, Dice, Error, Move, Sheet, Yahtzee, dice::DICE, notation};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn};

pub(super) const SEATS: RangeInclusive<usize> = 1..=8;
pub(super) const ROUNDS: usize = Category::ALL.len();

/// The whole position.
#[derive(Clone, Debug, PartialEq)]
pub struct State(
    /// Nothing is secret, so a spectator sees it all.
    View,
);

/// What everybody sees.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view this is; a spectator has no seat.
    pub seat: Option<Seat>,
    /// Whether the dice are real, and so typed in.
    pub(super) mode: Mode,
    /// Whose turn it is, until the game ends.
    pub turn: Option<Seat>,
    /// The round, 1 to 13.
    pub round: usize,
    /// The five dice, unless they are about to be rolled.
    pub dice: Option<Dice>,
    /// The dice kept at the latest reroll of this turn.
    pub kept: Dice,
    /// The rerolls that this turn still has.
    pub rerolls_left: u8,
    /// A sheet for each seat.
    pub sheets: Vec<Sheet>,
    /// How the previous turn ended.
    pub(super) last_entry: Option<FilledBox>,
}

/// The end of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct FilledBox {
    /// Whose turn it was.
    pub seat: Seat,
    /// The box filled.
    #[serde(rename = "box")]
    pub category: Category,
    /// The points written there.
    pub points: u32,
    /// The final dice, unless only the points were typed in.
    pub dice: Option<Dice>,
    /// The upper bonus, if this entry earned it.
    pub upper_bonus: u32,
    /// The bonus for a further yahtzee, if this entry earned one.
    pub yahtzee_bonus: u32,
}

impl View {
    /// The sheet of the player whose turn it is, and the dice to decide on.
    pub(super) fn decision(&self) -> Option<(&Sheet, Dice)> {
        Some((&self.sheets[self.turn?.0], self.dice?))
    }

    fn keep(&mut self, dice: Dice, kept: Dice) -> Result<(), Error> {
        if self.rerolls_left == 0 {
            return Err(Error::NoRerollsLeft);
        }
        let rerolled = dice
            .minus(kept)
            .ok_or(Error::NotOnTheTable { named: kept, dice })?;
        if rerolled.is_empty() {
            return Err(Error::NothingToReroll);
        }
        (self.dice, self.kept) = (None, kept);
        self.rerolls_left -= 1;
        Ok(())
    }

    fn roll(&mut self, dice: Dice) -> Result<(), Error> {
        if dice.len() != DICE {
            return Err(Error::DiceCount {
                found: dice.len(),
                expected: DICE,
            });
        }
        dice.minus(self.kept)
            .ok_or(Error::KeptDiceMissing(self.kept))?;
        self.dice = Some(dice);
        Ok(())
    }

    /// Ends the turn of `seat`, who has just filled `category` on `sheet`.
    fn end_turn(&mut self, rules: &Yahtzee, seat: Seat, category: Category, sheet: Sheet) {
        let before = std::mem::replace(&mut self.sheets[seat.0], sheet);
        self.last_entry = Some(FilledBox {
            seat,
            category,
            points: sheet.get(category).unwrap_or(0),
            dice: self.dice.take(),
            upper_bonus: sheet.upper_bonus() - before.upper_bonus(),
            yahtzee_bonus: sheet.yahtzee_bonus() - before.yahtzee_bonus(),
        });
        let next = seat.next(self.sheets.len());
        let played = self.sheets[next.0].filled().len();
        self.turn = (played < ROUNDS).then_some(next);
        self.round = ROUNDS.min(played + 1);
        (self.kept, self.rerolls_left) = (Dice::default(), rules.rerolls);
    }
}

impl Yahtzee {
    /// The boxes open to these dice, and then the keeps, from the most dice to none.
    pub(super) fn decisions(&self, sheet: &Sheet, dice: Dice, rerolls_left: u8) -> Vec<Move> {
        let boxes = self
            .options(sheet.filled(), dice)
            .map(|(category, _)| Move::Score(category));
        let mut keeps = if rerolls_left > 0 {
            dice.subsets()
        } else {
            Vec::new()
        };
        keeps.retain(|keep| keep.len() < DICE);
        keeps.sort_by_key(|keep| DICE - keep.len());
        boxes.chain(keeps.into_iter().map(Move::Keep)).collect()
    }
}

impl Game for Yahtzee {
    const NAME: &'static str = "yahtzee";
    const HAS_HOST_MOVES: bool = false;

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _: Mode) -> RangeInclusive<usize> {
        SEATS
    }

    fn check(&self) -> Result<(), Error> {
        self.check_ranges()
    }

    fn start(&self, setup: &Setup) -> State {
        let public = View {
            seat: None,
            mode: setup.mode,
            turn: (setup.seats() > 0).then_some(Seat(0)),
            round: 1,
            dice: None,
            kept: Dice::default(),
            rerolls_left: self.rerolls,
            sheets: vec![Sheet::default(); setup.seats()],
            last_entry: None,
        };
        State(public)
    }

    fn turn(&self, State(public): &State) -> Turn {
        match (public.turn, public.dice) {
            (Some(seat), Some(_)) => Turn::of(seat),
            (Some(seat), None) => {
                let roll = usize::from(self.rerolls - public.rerolls_left);
                Turn::Chance(Key::new("roll", [seat.0, public.round, roll]))
            }
            (None, _) => {
                let totals = public.sheets.iter().map(|sheet| f64::from(sheet.total()));
                Turn::Over(Outcome::highest_wins(&Vec::from_iter(totals)))
            }
        }
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        notation::parse(view.dice, view.kept, by, text)
    }

    fn apply(&self, State(public): &mut State, by: By, mv: &Move) -> Result<(), Error> {
        let seat = public.turn.ok_or(Error::NotNow)?;
        let mut sheet = public.sheets[seat.0];
        let takes_entry = public.mode == Mode::Assist && public.rerolls_left == self.rerolls;
        let category = match (by, *mv, public.dice) {
            (By::Chance, Move::Roll(dice), None) => return public.roll(dice),
            (By::Seat(_), Move::Keep(kept), Some(dice)) => return public.keep(dice, kept),
            (By::Seat(_), Move::Score(category), Some(dice)) => {
                sheet.score(self, category, dice)?;
                category
            }
            (By::Chance, Move::Entry(category, points), None) if takes_entry => {
                sheet.enter(self, category, points)?;
                category
            }
            _ => return Err(Error::NotNow),
        };
        public.end_turn(self, seat, category, sheet);
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        View {
            seat,
            ..state.0.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let decisions = |(sheet, dice)| self.decisions(sheet, dice, view.rerolls_left);
        Some(view.decision().map(decisions).unwrap_or_default())
    }

    fn draw(&self, state: &State, chance: &mut Chance) -> Option<Move> {
        let kept = state.0.kept;
        Some(Move::Roll(
            (kept.len()..DICE).fold(kept, |dice, _| dice.with(chance.die())),
        ))
    }
}
