//! The order of play.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::note::{Note, Noted};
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
    #[serde(skip)]
    pub(super) entries: Entries,
}

/// At a real table, which move filled which box.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Entries {
    moves: usize,
    boxes: Vec<(Seat, Category, usize)>,
    /// The first two that filled the same one.
    clash: Option<[usize; 2]>,
}

impl Entries {
    pub fn move_that_filled(&self, seat: Seat, category: Category) -> Option<usize> {
        let mut boxes = self.boxes.iter();
        let found = boxes.find(|filled| (filled.0, filled.1) == (seat, category));
        found.map(|&(.., index)| index)
    }

    fn note(&mut self, filled: Option<(Seat, Category)>) {
        if let Some((seat, category)) = filled {
            let earlier = self.move_that_filled(seat, category);
            self.clash = self.clash.or(earlier.map(|earlier| [earlier, self.moves]));
            self.boxes.push((seat, category, self.moves));
        }
        self.moves += 1;
    }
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

    /// The one sheet that the player to move has to beat: the other of two that take turns, or the
    /// highest once all the others are full.
    pub(super) fn rival(&self) -> Option<&Sheet> {
        let Seat(mover) = self.turn?;
        let played = |sheet: &Sheet| sheet.filled().len();
        let others = || (self.sheets[..mover].iter()).chain(&self.sheets[mover + 1..]);
        let rival = others().max_by_key(|sheet| sheet.total())?;
        let ahead = played(rival).checked_sub(played(&self.sheets[mover]));
        let takes_turns = self.sheets.len() == 2 && matches!(ahead, Some(0 | 1));
        (takes_turns || others().all(|sheet| played(sheet) == ROUNDS)).then_some(rival)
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

    /// Plays any move but a keep, and names the box that it fills.
    fn take(
        &mut self,
        rules: &Yahtzee,
        by: By,
        note: Note,
    ) -> Result<Option<(Seat, Category)>, Error> {
        let seat = note.seat.or(self.turn).ok_or(Error::NotNow)?;
        let no_such_player = || Error::NoSuchPlayer(seat.number().to_string());
        let mut sheet = *self.sheets.get(seat.0).ok_or_else(no_such_player)?;
        let is_open_to_all = self.mode == Mode::Assist && !self.is_mid_turn(rules);
        if (Some(seat) != self.turn && !is_open_to_all)
            || (note.seat.is_some() && self.mode != Mode::Assist)
        {
            return Err(Error::NotNow);
        }
        if let Some(category) = note.seat.and(note.noted.category()) {
            sheet = sheet.without(category);
        }
        match (by, note.noted, self.dice) {
            (By::Chance, Noted::Roll(_), None) if sheet.filled().len() == ROUNDS => {
                return Err(Error::SheetFull);
            }
            (By::Chance, Noted::Roll(dice), None) => {
                self.roll(dice)?;
                self.turn = Some(seat);
            }
            (By::Seat(_), Noted::Score(category), Some(dice)) => {
                sheet.score(rules, category, dice)?
            }
            (By::Chance, Noted::Entry(category, points), None) if is_open_to_all => {
                sheet.enter(rules, category, points)?;
            }
            (By::Chance, Noted::FiveAlike(category, points), None) if is_open_to_all => {
                sheet.enter_five_alike(rules, category, points)?;
            }
            _ => return Err(Error::NotNow),
        }
        let Some(category) = note.noted.category() else {
            return Ok(None);
        };
        self.end_turn(rules, seat, category, sheet);
        Ok(Some((seat, category)))
    }

    pub(super) fn is_mid_turn(&self, rules: &Yahtzee) -> bool {
        self.dice.is_some() || self.rerolls_left < rules.rerolls
    }

    /// Ends the turn of `seat`, who has just filled `category` on `sheet`.
    fn end_turn(&mut self, rules: &Yahtzee, seat: Seat, category: Category, sheet: Sheet) {
        let before = std::mem::replace(&mut self.sheets[seat.0], sheet);
        self.last_entry = Some(FilledBox {
            seat,
            category,
            points: sheet.get(category).unwrap_or(0),
            dice: self.dice.take(),
            upper_bonus: sheet.upper_bonus().saturating_sub(before.upper_bonus()),
            yahtzee_bonus: sheet.yahtzee_bonus() - before.yahtzee_bonus(),
        });
        // In seat order, unless a real table has left somebody behind.
        let boxes = |(seat, sheet): (usize, &Sheet)| (sheet.filled().len(), Seat(seat));
        let behind = self.sheets.iter().enumerate().map(boxes).min();
        let (played, next) = behind.unwrap_or((ROUNDS, seat));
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
            entries: Entries::default(),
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
        let filled = match (by, *mv, public.dice) {
            (By::Seat(_), Move::Keep(kept), Some(dice)) => public.keep(dice, kept).map(|()| None),
            _ => public.take(self, by, Note::of(*mv).ok_or(Error::NotNow)?),
        }?;
        if public.mode == Mode::Assist {
            public.entries.note(filled);
        }
        Ok(())
    }

    fn conflict(&self, State(public): &State) -> Option<Vec<usize>> {
        public.entries.clash.map(Vec::from)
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
