//! Every code of a game, prepared so that two of them are marked in a few instructions.

use super::code::{Clue, Code, Marking, Marks, Sign};
use super::shape::Shape;
use crate::engine::simd::Isa;

/// A code's rank in its [`Space`]. Sets of codes are ascending slices of these.
pub(super) type Id = u32;

/// Marks as a small number: `black × (pegs + 1) + white`, or the signs read in base 3.
/// Either way the win is the highest.
pub(super) type MarkId = usize;

#[derive(Clone, Copy)]
pub(super) struct TalliedCode {
    pub code: Code,
    /// For each symbol, as many set bits as the code has pegs of it, so that the bits common
    /// to two codes count their shared pegs.
    tally: u64,
}

pub(super) struct Space {
    pub shape: Shape,
    pub isa: Isa,
    entries: Vec<TalliedCode>,
    /// The marks that can occur, ascending.
    pub marks: Vec<MarkId>,
    /// Indices into `marks`, the commonest first.
    pub commonest: Vec<usize>,
    pub win: MarkId,
}

impl Space {
    pub fn new(shape: Shape, isa: Isa) -> Self {
        let pegs = shape.pegs;
        let marks: Vec<MarkId> = match shape.marking {
            Marking::Counts => (0..=pegs)
                .flat_map(|black| (0..=pegs - black).map(move |white| (black, white)))
                .filter(|&marks| marks != (pegs - 1, 1))
                .map(|(black, white)| black * (pegs + 1) + white)
                .collect(),
            Marking::Positions => (0..3usize.pow(pegs as u32)).collect(),
        };
        let entries = shape
            .codes()
            .map(|code| TalliedCode {
                code,
                tally: tally(shape, code),
            })
            .collect();
        let mut space = Self {
            shape,
            isa,
            entries,
            win: marks[marks.len() - 1],
            commonest: Vec::new(),
            marks,
        };
        space.commonest = space.marks_by_frequency();
        space
    }

    /// Judged from scattered pairs of codes: the order affects speed alone.
    fn marks_by_frequency(&self) -> Vec<usize> {
        let mut seen = vec![0u32; self.win + 1];
        let scattered = |step: usize, stride: usize| self.entries[step * stride % self.len()];
        for step in 0..1000 {
            seen[self.mark(scattered(step, 7919), scattered(step, 104_729))] += 1;
        }
        let mut indices: Vec<usize> = (0..self.marks.len()).collect();
        indices.sort_by_key(|&index| std::cmp::Reverse(seen[self.marks[index]]));
        indices
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.entries.iter().map(|entry| entry.code)
    }

    pub fn all(&self) -> Vec<Id> {
        (0..self.len() as Id).collect()
    }

    #[inline(always)]
    pub fn entry(&self, id: Id) -> TalliedCode {
        self.entries[id as usize]
    }

    #[inline(always)]
    pub fn code(&self, id: Id) -> Code {
        self.entry(id).code
    }

    pub fn id(&self, code: Code) -> Option<Id> {
        let found = self.entries.binary_search_by_key(&code, |entry| entry.code);
        found.ok().map(|rank| rank as Id)
    }

    /// The codes that fit every clue.
    pub fn fitting(&self, clues: &[Clue]) -> Vec<Id> {
        let mut set = self.all();
        for clue in clues {
            let guess = self.id(clue.guess).filter(|_| self.accepts(&clue.marks));
            let Some(guess) = guess.map(|id| self.entry(id)) else {
                return Vec::new();
            };
            let mark = self.mark_id(&clue.marks);
            let kept = self.isa.run(
                #[inline(always)]
                || {
                    // `retain` would not be inlined, and so would miss the instruction set.
                    let mut kept = 0;
                    for index in 0..set.len() {
                        let secret = set[index];
                        set[kept] = secret;
                        kept += usize::from(self.mark(guess, self.entry(secret)) == mark);
                    }
                    kept
                },
            );
            set.truncate(kept);
        }
        set
    }

    #[inline(always)]
    pub fn mark(&self, guess: TalliedCode, secret: TalliedCode) -> MarkId {
        let pegs = self.shape.pegs;
        if self.shape.marking == Marking::Positions {
            return signs_id(guess.code, secret.code);
        }
        let differ = guess.code.packed() ^ secret.code.packed();
        let differ = differ | differ >> 2;
        let misplaced = ((differ | differ >> 1) & 0x1111_1111).count_ones() as usize;
        let shared = (guess.tally & secret.tally).count_ones() as usize;
        (pegs - misplaced) * pegs + shared
    }

    fn accepts(&self, marks: &Marks) -> bool {
        match (marks, self.shape.marking) {
            (&Marks::Counts { black, white }, Marking::Counts) => {
                usize::from(black) + usize::from(white) <= self.shape.pegs
            }
            (Marks::Positions(signs), Marking::Positions) => signs.len() == self.shape.pegs,
            _ => false,
        }
    }

    pub fn mark_id(&self, marks: &Marks) -> MarkId {
        match marks {
            &Marks::Counts { black, white } => {
                usize::from(black) * (self.shape.pegs + 1) + usize::from(white)
            }
            Marks::Positions(signs) => signs.iter().fold(0, |id, &sign| id * 3 + sign as usize),
        }
    }

    pub fn marks_of(&self, id: MarkId) -> Marks {
        let pegs = self.shape.pegs;
        match self.shape.marking {
            Marking::Counts => Marks::Counts {
                black: (id / (pegs + 1)) as u8,
                white: (id % (pegs + 1)) as u8,
            },
            Marking::Positions => {
                let sign = |place: u32| Sign::ALL[id / 3usize.pow(place) % 3];
                Marks::Positions((0..pegs as u32).rev().map(sign).collect())
            }
        }
    }
}

/// The limit of a million codes keeps symbols × width within 64 bits.
fn tally(shape: Shape, code: Code) -> u64 {
    let width = if shape.distinct { 1 } else { shape.pegs };
    let mut next_bit = [0; 10];
    for (rank, digit) in shape.digits().enumerate() {
        next_bit[usize::from(digit)] = rank * width;
    }
    let mut tally = 0;
    for digit in code.digits().map(usize::from) {
        tally |= 1 << next_bit[digit];
        next_bit[digit] += 1;
    }
    tally
}

#[inline(always)]
fn signs_id(guess: Code, secret: Code) -> MarkId {
    let held = secret
        .digits()
        .fold(0usize, |held, digit| held | 1 << digit);
    let signs = guess.digits().zip(secret.digits());
    signs.fold(0, |id, (guessed, here)| {
        id * 3 + (held >> guessed & 1) + usize::from(guessed == here)
    })
}
