//! One round: the numbers that are out, the prizes won, and the pot.

use super::{Card, CardId, Error, NUMBERS, Prize, Tombola};
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Round {
    /// From 1.
    pub number: usize,
    pub drawn: Vec<u8>,
    /// A bit for each number in `drawn`.
    out: u128,
    /// The cents that no prize has taken yet.
    pub pot: i64,
    /// The prizes won so far, in order.
    pub won: Vec<Won>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Won {
    pub prize: Prize,
    /// How many numbers were out.
    pub draw: usize,
    pub cents: i64,
    pub wins: Vec<Win>,
}

/// One share of a prize.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Win {
    pub seat: Seat,
    /// `None` for a prize awarded by hand.
    pub card: Option<CardId>,
    /// `None` for a whole card, too.
    pub row: Option<usize>,
}

impl Won {
    /// Each share with its cents. The odd cents go to the first, so that none is lost.
    pub fn split(&self) -> impl Iterator<Item = (&Win, i64)> {
        let ways = self.wins.len() as i64;
        let part = move |place| self.cents / ways + i64::from(place < self.cents % ways);
        self.wins.iter().zip((0..ways).map(part))
    }
}

impl Round {
    pub fn new(number: usize, pot: i64) -> Self {
        Self {
            number,
            drawn: Vec::new(),
            out: 0,
            pot,
            won: Vec::new(),
        }
    }

    pub fn is_out(&self, number: u8) -> bool {
        self.out >> number & 1 == 1
    }

    pub fn is_over(&self, rules: &Tombola) -> bool {
        self.due(rules).is_none() || self.drawn.len() == usize::from(NUMBERS)
    }

    /// The prize that is being played for.
    pub fn due(&self, rules: &Tombola) -> Option<Prize> {
        rules.prizes().get(self.won.len()).copied()
    }

    /// The prizes still to be won, with what each would pay from the pot as it stands.
    pub fn on_offer(&self, rules: &Tombola) -> Vec<(Prize, i64)> {
        let open = &rules.prizes()[self.won.len()..];
        let mut shares: i64 = open.iter().map(|&prize| rules.share(prize)).sum();
        let mut pot = self.pot;
        let offer = |&prize: &Prize| {
            let cents = (pot * rules.share(prize)).checked_div(shares).unwrap_or(0);
            pot -= cents;
            shares -= rules.share(prize);
            (prize, cents)
        };
        open.iter().map(offer).collect()
    }

    pub fn draw(&mut self, number: u8) -> Result<(), Error> {
        if !(1..=NUMBERS).contains(&number) {
            return Err(Error::NotANumber(number.to_string()));
        }
        if self.is_out(number) {
            return Err(Error::AlreadyOut(number));
        }
        self.drawn.push(number);
        self.out |= 1 << number;
        Ok(())
    }

    /// Takes the prize that is due out of the pot, for these winners.
    pub fn pay(&mut self, rules: &Tombola, wins: Vec<Win>) {
        if let Some(&(prize, cents)) = self.on_offer(rules).first() {
            self.pot -= cents;
            self.won.push(Won {
                prize,
                draw: self.drawn.len(),
                cents,
                wins,
            });
        }
    }

    /// How this card wins the prize, if it does.
    pub fn win(
        &self,
        rules: &Tombola,
        prize: Prize,
        seat: Seat,
        id: CardId,
        card: &Card,
    ) -> Option<Win> {
        let marks = card.marks(|number| self.is_out(number));
        let is_full = marks == [Card::ROW; Card::ROWS];
        let win = |row| Win {
            seat,
            card: Some(id),
            row,
        };
        let won_last = |win: Win| self.won.last().is_some_and(|last| last.wins.contains(&win));
        if !prize.is_for_a_row() {
            return (is_full && !won_last(win(None))).then_some(win(None));
        }
        let rows = (0..Card::ROWS).filter(|&row| marks[row] >= prize.numbers());
        rows.map(|row| win(Some(row)))
            .find(|&win| !(rules.bar_row && won_last(win)))
    }
}
