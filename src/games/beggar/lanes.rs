//! Many games at once, one to a SIMD lane.
//!
//! The phases of a [`Game`] have no branches, so the loops over the lanes compile to vector instructions
//! of whatever width the processor has. It never lays cards one at a time: a run of plain cards
//! is one shift, so an average game takes about a fifth as many steps as it has cards.

use std::ops::Range;

use super::{Deal, Side};

const LANES: usize = 64;
/// Finished lanes idle until the next refill, and looking for them has a cost of its own.
const STEPS_PER_REFILL: usize = 4;
/// A game still going after this many cards may be endless, and is left to the caller.
pub(super) const PATIENCE: u64 = 4096;

/// The width of one debt in a queue. A debt of n cards is written as n ones, which makes it
/// the mask of the cards that the debtor may have to lay.
const DEBT_BITS: u64 = 4;
const DEBT_MASK: u64 = (1 << DEBT_BITS) - 1;

/// A queue of cards, with the first card in the lowest bits.
#[derive(Clone, Copy)]
struct Hand {
    /// A one for each penalty card, and a last one that marks the end. A player who has to lay
    /// that marker has lost; it demands no debt, since `debts` has run out by then.
    cards: u64,
    /// What each penalty card demands.
    debts: u64,
    /// The bits of `debts` in use.
    debt_bits: u64,
}

#[derive(Clone, Copy)]
struct Pile {
    /// A one for each penalty card; no marker.
    cards: u64,
    len: u64,
    debts: u64,
    debt_bits: u64,
}

#[derive(Clone, Copy)]
struct Game {
    /// The player who owes, or who leads if nothing is owed.
    mover: Hand,
    waiter: Hand,
    pile: Pile,
    debt: u64,
    /// Twice the cards of finished tricks, plus one if the mover is B.
    tally: u64,
}

/// Shifts that give zero past the word, as the vector instructions do.
#[inline(always)]
fn shl(word: u64, by: u64) -> u64 {
    if by < 64 { word << by } else { 0 }
}

#[inline(always)]
fn shr(word: u64, by: u64) -> u64 {
    if by < 64 { word >> by } else { 0 }
}

/// All ones if the condition holds, else zero.
#[inline(always)]
fn mask(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

/// The place of the highest one in a word below 2^52, read off the exponent of a float:
/// AVX2 can neither count zeros nor convert 64-bit integers.
#[inline(always)]
fn highest_one(word: u64) -> u64 {
    const TWO_TO_52: f64 = (1u64 << 52) as f64;
    let float = f64::from_bits(word | TWO_TO_52.to_bits()) - TWO_TO_52;
    (float.to_bits() >> 52).wrapping_sub(1023)
}

/// The number of ones in 0, 1, 0b11, 0b111 or 0b1111, looked up in a word.
#[inline(always)]
fn run_length(run: u64) -> u64 {
    const LENGTHS: u64 = 0x4000_0000_3000_2010;
    shr(LENGTHS, (run & DEBT_MASK) * 4) & 0xf
}

impl Hand {
    /// Moves the first debt of the queue to the pile if `laid` is all ones, and returns it.
    #[inline(always)]
    fn demand(&mut self, pile: &mut Pile, laid: u64) -> u64 {
        let (debt, bits) = (self.debts & DEBT_MASK & laid, DEBT_BITS & laid);
        self.debts = shr(self.debts, bits);
        self.debt_bits = self.debt_bits.wrapping_sub(bits);
        pile.debts |= shl(debt, pile.debt_bits);
        pile.debt_bits = pile.debt_bits.wrapping_add(bits);
        debt
    }

    /// Pays a debt up to the first penalty card, and returns what that card demands in turn.
    #[inline(always)]
    fn pay(&mut self, pile: &mut Pile, debt: u64) -> u64 {
        let run = (self.cards ^ self.cards.wrapping_sub(1)) & debt;
        let (penalty, len) = (self.cards & run, run_length(run));
        self.cards = shr(self.cards, len);
        pile.cards |= shl(penalty, pile.len);
        pile.len = pile.len.wrapping_add(len);
        self.demand(pile, mask(penalty != 0))
    }
}

impl Game {
    #[inline(always)]
    fn new(deal: &Deal) -> Self {
        let half = deal.deck().size() / 2;
        let marker = 1 << half;
        let (a, b) = (
            deal.penalty_places() & (marker - 1),
            deal.penalty_places() >> half,
        );
        let mut debts = 0;
        for (nth, (_, cost)) in deal.penalties().enumerate() {
            debts |= ((1 << cost) - 1) << (nth as u64 * DEBT_BITS);
        }
        let [a_bits, b_bits] = [a, b].map(|cards| u64::from(cards.count_ones()) * DEBT_BITS);
        Self {
            mover: Hand {
                cards: a | marker,
                debts: debts & !shl(!0, a_bits),
                debt_bits: a_bits,
            },
            waiter: Hand {
                cards: b | marker,
                debts: shr(debts, a_bits),
                debt_bits: b_bits,
            },
            pile: Pile {
                cards: 0,
                len: 0,
                debts: 0,
                debt_bits: 0,
            },
            debt: 0,
            tally: 0,
        }
    }

    /// Lets each player pay once. If that settles the debt, the creditor becomes the mover.
    #[inline(always)]
    fn pay(&mut self) {
        let owed = self.debt;
        let turned_round = self.mover.pay(&mut self.pile, owed);
        self.debt = self.waiter.pay(&mut self.pile, turned_round);
        self.swap(mask(owed != 0) & mask(turned_round == 0));
    }

    #[inline(always)]
    fn swap(&mut self, when: u64) {
        let (mover, waiter) = (&mut self.mover, &mut self.waiter);
        for (a, b) in [
            (&mut mover.cards, &mut waiter.cards),
            (&mut mover.debts, &mut waiter.debts),
            (&mut mover.debt_bits, &mut waiter.debt_bits),
        ] {
            (*a, *b) = if when == 0 { (*a, *b) } else { (*b, *a) };
        }
        self.tally ^= when & 1;
    }

    /// Lays cards in turn up to the first penalty card, leaving its victim as the mover.
    #[inline(always)]
    fn lead(&mut self, when: u64) {
        let either = self.mover.cards | self.waiter.cards;
        let first = either & either.wrapping_neg();
        let plain_rounds = highest_one(first) & when;
        let by_leader = mask(self.mover.cards & first != 0) & when;
        let by_leader_count = plain_rounds.wrapping_sub(when);
        let by_other_count = by_leader_count.wrapping_add(by_leader);
        self.mover.cards = shr(self.mover.cards, by_leader_count);
        self.waiter.cards = shr(self.waiter.cards, by_other_count);
        let laid = by_leader_count.wrapping_add(by_other_count);
        self.pile.cards |= shl(1, laid.wrapping_sub(1));
        self.pile.len = self.pile.len.wrapping_add(laid);
        self.swap(by_leader);
        self.debt |= self.waiter.demand(&mut self.pile, when);
    }

    /// The mover takes the pile.
    #[inline(always)]
    fn collect(&mut self, when: u64) {
        let (hand, pile) = (&mut self.mover, &mut self.pile);
        // Adding this at the hand's marker replaces the marker with the pile and a new one.
        let addend = (pile.cards | shl(1, pile.len)).wrapping_sub(1) & when;
        hand.cards = hand
            .cards
            .wrapping_add(shl(addend, highest_one(hand.cards)));
        hand.debts |= shl(pile.debts & when, hand.debt_bits);
        hand.debt_bits = hand.debt_bits.wrapping_add(pile.debt_bits & when);
        self.tally = self.tally.wrapping_add((pile.len & when) << 1);
        for field in [
            &mut pile.cards,
            &mut pile.len,
            &mut pile.debts,
            &mut pile.debt_bits,
        ] {
            *field &= !when;
        }
    }

    /// Nothing is owed and the waiter has no card, so the mover has won. No phase changes that.
    #[inline(always)]
    fn is_over(&self) -> bool {
        self.debt | (self.waiter.cards >> 1) == 0
    }

    /// The winner and the cards laid, if the game is over.
    #[inline(always)]
    fn result(&self) -> Option<(Side, u64)> {
        let winner = if self.tally & 1 == 0 {
            Side::A
        } else {
            Side::B
        };
        let laid_marker = u64::from(self.waiter.cards == 0);
        self.is_over()
            .then(|| (winner, self.tally / 2 + self.pile.len - laid_marker))
    }
}

/// The games, stored field by field so that a vector load reads one field of several games.
#[repr(align(64))]
struct Lanes([[u64; LANES]; 12]);

impl Lanes {
    #[inline(always)]
    fn get(&self, lane: usize) -> Game {
        let field = |row: usize| self.0[row][lane];
        Game {
            mover: Hand {
                cards: field(0),
                debts: field(1),
                debt_bits: field(2),
            },
            waiter: Hand {
                cards: field(3),
                debts: field(4),
                debt_bits: field(5),
            },
            pile: Pile {
                cards: field(6),
                len: field(7),
                debts: field(8),
                debt_bits: field(9),
            },
            debt: field(10),
            tally: field(11),
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, game: Game) {
        let Game {
            mover,
            waiter,
            pile,
            debt,
            tally,
        } = game;
        let rows = &mut self.0;
        (rows[0][lane], rows[1][lane], rows[2][lane]) = (mover.cards, mover.debts, mover.debt_bits);
        (rows[3][lane], rows[4][lane]) = (waiter.cards, waiter.debts);
        rows[5][lane] = waiter.debt_bits;
        (rows[6][lane], rows[7][lane]) = (pile.cards, pile.len);
        (rows[8][lane], rows[9][lane]) = (pile.debts, pile.debt_bits);
        (rows[10][lane], rows[11][lane]) = (debt, tally);
    }

    #[inline(always)]
    fn each(&mut self, phase: impl Fn(&mut Game)) {
        for lane in 0..LANES {
            let mut game = self.get(lane);
            phase(&mut game);
            self.set(lane, game);
        }
    }

    /// Advances every game, and returns a bit for each lane that is over or out of patience.
    #[inline(always)]
    fn advance(&mut self) -> u64 {
        for _ in 0..STEPS_PER_REFILL {
            // One loop would be a long chain, each link waiting for the last. Three would compile
            // to masked stores, which are slow on AMD.
            self.each(
                #[inline(always)]
                |game| game.pay(),
            );
            self.each(
                #[inline(always)]
                |game| {
                    let settled = mask(game.debt == 0);
                    game.collect(settled);
                    game.lead(settled & !mask(game.is_over()));
                },
            );
        }
        let mut done = 0;
        for lane in 0..LANES {
            let game = self.get(lane);
            done |= u64::from(game.is_over() | (game.tally / 2 / PATIENCE != 0)) << lane;
        }
        done
    }
}

/// Plays the deal of each number, and reports in no fixed order the number with the winner and
/// the cards laid, or with nothing if it outlasted [`PATIENCE`].
#[inline(always)]
pub(super) fn play_all(
    mut numbers: Range<u64>,
    mut deal: impl FnMut(u64) -> Deal,
    mut report: impl FnMut(u64, Option<(Side, u64)>),
) {
    let mut lanes = Lanes([[0; LANES]; _]);
    let mut playing = [0; LANES];
    let (mut busy, mut free) = (0u64, !0u64);
    loop {
        while free != 0 {
            let lane = free.trailing_zeros() as usize;
            free &= free - 1;
            if busy >> lane & 1 == 1 {
                report(playing[lane], lanes.get(lane).result());
                busy ^= 1 << lane;
            }
            if let Some(number) = numbers.next() {
                lanes.set(lane, Game::new(&deal(number)));
                playing[lane] = number;
                busy |= 1 << lane;
            }
        }
        if busy == 0 {
            return;
        }
        free = lanes.advance() & busy;
    }
}
