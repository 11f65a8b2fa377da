//! Finds which guesses are alike for a set of codes, so that one of each kind is tried.
//!
//! Symmetries are read from the set, not from the guesses that led to it. That finds more of
//! them, and makes everything that is computed about a set a function of the set alone.
//! Missing a symmetry only costs time: the lowest guess of each kind is always kept.

use crate::games::mastermind::code::{Code, MAX_PEGS};
use crate::games::mastermind::space::{Id, Space};

/// From this size, it pays to drop symmetric guesses before the set is split by the others.
pub(super) const THINNED_FROM: usize = 150;

/// How many steps the hunt for symmetries may take, and about how many codes it may check.
const MOST_STEPS: usize = 4000;
const MOST_CHECKS: usize = 1 << 22;
/// Every guess is held against every symmetry, so more than these cost more than they save.
const MOST_SYMMETRIES: usize = 120;

type Digits = [u8; 10];
/// For one digit, how many codes of the set show it at each place.
type Profile = [u32; MAX_PEGS];

const SAME_DIGITS: Digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const SAME_PLACES: [usize; MAX_PEGS] = [0, 1, 2, 3, 4, 5, 6, 7];

/// Reorders the pegs and renames the digits.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Relabelling {
    /// Where the peg at each place comes from.
    pub source: [usize; MAX_PEGS],
    pub digits: Digits,
}

impl Relabelling {
    pub const NONE: Self = Self {
        source: SAME_PLACES,
        digits: SAME_DIGITS,
    };

    /// One that turns `from` into `to`, if their pegs repeat alike.
    pub fn between(space: &Space, from: Code, to: Code) -> Option<Self> {
        let by_repeats = |code: Code| {
            let pegs = unpack(code);
            let pegs = &pegs[..code.pegs()];
            let mut digits = Vec::from_iter(space.shape.digits());
            digits.sort_by_key(|digit| pegs.iter().filter(|&peg| peg == digit).count());
            let mut places = Vec::from_iter(0..pegs.len());
            places.sort_by_key(|&place| digits.iter().position(|&digit| digit == pegs[place]));
            (digits, places)
        };
        let ((digits, places), (images, new_places)) = (by_repeats(from), by_repeats(to));
        let mut relabelling = Self::NONE;
        for (digit, image) in digits.into_iter().zip(images) {
            relabelling.digits[usize::from(digit)] = image;
        }
        for (place, new_place) in places.into_iter().zip(new_places) {
            relabelling.source[new_place] = place;
        }
        (relabelling.apply(from) == to).then_some(relabelling)
    }

    pub fn apply(&self, code: Code) -> Code {
        Code::from_digits(self.image(&unpack(code)[..code.pegs()]))
    }

    #[inline]
    fn image(&self, digits: &[u8]) -> impl Iterator<Item = u8> {
        self.source[..digits.len()]
            .iter()
            .map(|&source| self.digits[usize::from(digits[source])])
    }
}

pub(super) struct Symmetry {
    /// Digits that can be swapped without changing the set form a class. This is each digit's
    /// lowest classmate,
    class: Digits,
    /// and this the classmate that takes over once a digit is used. Digits that no code holds
    /// earn the same marks, so where repeats are allowed the first of them stands for all.
    successor: Digits,
    /// Those that map the set onto itself, beginning with the one that changes nothing.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    pub fn of(space: &Space, set: &[Id]) -> Self {
        let mut hunt = Hunt::new(space, set);
        hunt.find_classes();
        hunt.choose_place(0, Relabelling::NONE);
        let mut successor = SAME_DIGITS;
        for digit in space.shape.digits() {
            let class = hunt.class[usize::from(digit)];
            let unused = hunt.profiles[usize::from(digit)] == [0; MAX_PEGS];
            let next = (digit + 1..space.shape.digits().end)
                .find(|&d| hunt.class[usize::from(d)] == class);
            if let Some(next) = next.filter(|_| space.shape.distinct || !unused) {
                successor[usize::from(digit)] = next;
            }
        }
        Self {
            class: hunt.class,
            successor,
            relabellings: hunt.found,
        }
    }

    pub fn is_trivial(&self) -> bool {
        self.relabellings.len() == 1 && self.class == SAME_DIGITS
    }

    /// Whether no symmetry turns `guess` into a lower one.
    pub fn keeps(&self, guess: Code) -> bool {
        let digits = unpack(guess);
        let digits = &digits[..guess.pegs()];
        self.relabellings
            .iter()
            .all(|each| self.lowest_image(each, digits).ge(digits.iter().copied()))
    }

    /// A guess that is as good as `guess` and that [`Self::keeps`].
    pub fn representative(&self, mut guess: Code) -> Code {
        loop {
            let digits = &unpack(guess)[..guess.pegs()];
            let images = self
                .relabellings
                .iter()
                .map(|each| Code::from_digits(self.lowest_image(each, digits)));
            match images.min() {
                Some(lower) if lower < guess => guess = lower,
                _ => return guess,
            }
        }
    }

    /// One guess of each kind, ascending.
    pub fn guesses(&self, space: &Space) -> Vec<Id> {
        let mut guesses = space.all();
        guesses.retain(|&guess| self.keeps(space.code(guess)));
        guesses
    }

    /// Relabels a code, then renames digits within their classes, lowest first in order of
    /// appearance. It is lazy, since the first peg or two decide most comparisons.
    #[inline]
    fn lowest_image(&self, relabelling: &Relabelling, digits: &[u8]) -> impl Iterator<Item = u8> {
        const UNSET: u8 = u8::MAX;
        let mut renamed = [UNSET; 10];
        let mut next_of_class = SAME_DIGITS;
        relabelling
            .image(digits)
            .map(usize::from)
            .map(move |digit| {
                if renamed[digit] == UNSET {
                    let next = &mut next_of_class[usize::from(self.class[digit])];
                    renamed[digit] = *next;
                    *next = self.successor[usize::from(*next)];
                }
                renamed[digit]
            })
    }
}

#[inline]
fn unpack(code: Code) -> [u8; MAX_PEGS] {
    let mut digits = [0; MAX_PEGS];
    for (slot, digit) in digits.iter_mut().zip(code.digits()) {
        *slot = digit;
    }
    digits
}

/// A backtracking search for relabellings: the profiles propose, and the codes confirm.
struct Hunt<'a> {
    space: &'a Space,
    codes: Vec<Code>,
    profiles: [Profile; 10],
    /// For each place, a digest of its counts that no renaming of digits changes.
    place_digests: [u64; MAX_PEGS],
    class: Digits,
    found: Vec<Relabelling>,
    steps: usize,
    checks: usize,
}

impl<'a> Hunt<'a> {
    fn new(space: &'a Space, set: &[Id]) -> Self {
        let codes: Vec<Code> = set.iter().map(|&id| space.code(id)).collect();
        let mut profiles = [[0; MAX_PEGS]; 10];
        for code in &codes {
            for (place, digit) in code.digits().enumerate() {
                profiles[usize::from(digit)][place] += 1;
            }
        }
        let cubed = |profile: &Profile, place: usize| u64::from(profile[place]).pow(3);
        let place_digests =
            std::array::from_fn(|place| profiles.iter().map(|p| cubed(p, place)).sum());
        let found = vec![Relabelling::NONE];
        Self {
            space,
            codes,
            profiles,
            place_digests,
            class: SAME_DIGITS,
            found,
            steps: 0,
            checks: 0,
        }
    }

    fn preserves(&mut self, relabelling: &Relabelling) -> bool {
        if self.codes.len() == self.space.len() {
            return true;
        }
        self.codes.iter().all(|&code| {
            self.checks += 1;
            self.codes.binary_search(&relabelling.apply(code)).is_ok()
        })
    }

    fn find_classes(&mut self) {
        let digits = self.space.shape.digits();
        for digit in digits.clone().map(usize::from) {
            for lower in usize::from(digits.start)..digit {
                if usize::from(self.class[lower]) != lower
                    || self.profiles[lower] != self.profiles[digit]
                {
                    continue;
                }
                let mut swap = Relabelling::NONE;
                swap.digits.swap(lower, digit);
                if self.profiles[digit] == [0; MAX_PEGS] || self.preserves(&swap) {
                    self.class[digit] = lower as u8;
                    break;
                }
            }
        }
    }

    fn has_done_enough(&mut self) -> bool {
        self.steps += 1;
        self.steps > MOST_STEPS || self.checks > MOST_CHECKS || self.found.len() >= MOST_SYMMETRIES
    }

    fn choose_place(&mut self, place: usize, mut partial: Relabelling) {
        let pegs = self.space.shape.pegs;
        if place == pegs {
            return self.choose_digit(self.space.shape.digits().start, partial, [false; 10]);
        }
        for other in place..pegs {
            partial.source.swap(place, other);
            let alike = self.place_digests[partial.source[place]] == self.place_digests[place];
            if alike && !self.has_done_enough() {
                self.choose_place(place + 1, partial);
            }
        }
    }

    fn choose_digit(&mut self, digit: u8, mut partial: Relabelling, taken: [bool; 10]) {
        let digits = self.space.shape.digits();
        if digit == digits.end {
            if partial != Relabelling::NONE && self.preserves(&partial) {
                self.found.push(partial);
            }
            return;
        }
        let profile = self.profiles[usize::from(digit)];
        let moved: Profile = partial.source.map(|source| profile[source]);
        // Classmates are interchangeable, so one free image from each class is enough.
        let mut class_tried = [false; 10];
        for image in digits.map(usize::from) {
            let class = usize::from(self.class[image]);
            if taken[image] || class_tried[class] || self.profiles[image] != moved {
                continue;
            }
            if self.has_done_enough() {
                return;
            }
            class_tried[class] = true;
            partial.digits[usize::from(digit)] = image as u8;
            let mut taken = taken;
            taken[image] = true;
            self.choose_digit(digit + 1, partial, taken);
        }
    }
}
