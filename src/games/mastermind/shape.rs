//! Which codes exist, and how they are marked: all that a solver needs of the rules.

use std::ops::Range;

use super::code::{Code, Marking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub pegs: usize,
    pub symbols: u8,
    pub distinct: bool,
    pub marking: Marking,
}

impl Shape {
    /// The digits that are typed: 1 to N, or 0 to 9 for ten symbols.
    pub fn digits(self) -> Range<u8> {
        if self.symbols == 10 {
            0..10
        } else {
            1..self.symbols + 1
        }
    }

    /// How many symbols the peg at `place` can take, once those before it are chosen.
    fn choices(self, place: usize) -> u64 {
        let used = if self.distinct { place as u64 } else { 0 };
        u64::from(self.symbols).saturating_sub(used)
    }

    pub fn code_count(self) -> u64 {
        (0..self.pegs).map(|place| self.choices(place)).product()
    }

    /// The code at `rank`, from 0, in ascending order. Seeds turn into secrets through this.
    pub fn code_at(self, mut rank: u64) -> Code {
        let mut used = [false; 10];
        let mut codes_per_choice = self.code_count();
        Code::from_digits((0..self.pegs).map(|place| {
            codes_per_choice /= self.choices(place);
            let choice = (rank / codes_per_choice) as usize;
            rank %= codes_per_choice;
            let mut free = self.digits().filter(|&digit| !used[usize::from(digit)]);
            let digit = free.nth(choice).expect("the rank is below the code count");
            used[usize::from(digit)] = self.distinct;
            digit
        }))
    }

    /// Every code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.code_count()).map(move |rank| self.code_at(rank))
    }
}
