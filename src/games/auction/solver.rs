//! Perfect play, by expectiminimax over every set of lots still to come.
//!
//! Values are whole numbers, so equal moves tie exactly: with `k` lots to come, a value counts the half wins
//! over all `k!` orders in which they can come.

use std::cmp::Ordering;

use num_rational::Ratio;

use super::{Auction, Error, Move, View};
use crate::engine::{Advice, Better, Budget, Game, Solver};

/// A position between two lots, as the next auctioneer sees it.
#[derive(Clone, Copy, Debug)]
struct Position {
    /// Bit `n` is the lot worth `n + 1`.
    to_come: u16,
    /// The auctioneer's, and the rival's.
    points: [u8; 2],
    coins: [u8; 2],
}

impl Position {
    /// The position once the auctioneer (0) or the rival (1) has bought `lot`, and the roles have swapped.
    fn after_sale(mut self, lot: u8, price: u8, buyer: usize) -> Position {
        self.to_come &= !bit(lot);
        self.points[buyer] += lot;
        self.coins[buyer] -= price;
        self.coins[1 - buyer] += price;
        self.points.reverse();
        self.coins.reverse();
        self
    }
}

fn bit(lot: u8) -> u16 {
    1 << (lot - 1)
}

/// The value of a sure win with this many lots to come.
fn sure_win(lots: u32) -> u32 {
    2 * (1..=lots).product::<u32>()
}

/// Values a move by the chance of winning against perfect play, with a draw as half a win.
#[derive(Clone, Debug)]
pub struct Bidder {
    rules: Auction,
    target: u8,
    /// The auctioneer's value wherever neither has reached the target, by [`Bidder::index`].
    values: Vec<u32>,
}

impl Bidder {
    /// Solves the game under these rules.
    pub fn new(rules: Auction) -> Result<Bidder, Error> {
        rules.check()?;
        let (target, all_coins) = (rules.target(), 2 * rules.coins);
        let size = (usize::from(target) * usize::from(all_coins + 1)) << rules.lots;
        let mut solver = Bidder {
            rules,
            target,
            values: vec![0; size],
        };
        // Selling a lot clears a bit, so every position comes after those that it leads to.
        for to_come in 0..1 << rules.lots {
            let sold: u8 = (1..=rules.lots)
                .filter(|&lot| to_come & bit(lot) == 0)
                .sum();
            for own in sold.saturating_sub(target - 1)..=sold.min(target - 1) {
                for coins in 0..=all_coins {
                    let position = Position {
                        to_come,
                        points: [own, sold - own],
                        coins: [coins, all_coins - coins],
                    };
                    let index = solver.index(position);
                    solver.values[index] = solver.search(position);
                }
            }
        }
        Ok(solver)
    }

    /// The first seat's expected score before any lot, as a numerator and a denominator in lowest terms.
    pub fn opening_score(&self) -> (u32, u32) {
        let start = Position {
            to_come: (1 << self.rules.lots) - 1,
            points: [0; 2],
            coins: [self.rules.coins; 2],
        };
        Ratio::new(
            self.values[self.index(start)],
            sure_win(self.rules.lots.into()),
        )
        .into()
    }

    fn index(&self, position: Position) -> usize {
        let row = usize::from(position.to_come) * usize::from(self.target)
            + usize::from(position.points[0]);
        row * usize::from(2 * self.rules.coins + 1) + usize::from(position.coins[0])
    }

    fn search(&self, position: Position) -> u32 {
        let Some(later_lots) = position.to_come.count_ones().checked_sub(1) else {
            // The points are equal, since neither has reached the target.
            return match position.coins[0].cmp(&position.coins[1]) {
                Ordering::Greater => 2,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            };
        };
        let win = sure_win(later_lots);
        let lots = (1..=self.rules.lots).filter(|&lot| position.to_come & bit(lot) != 0);
        let at_best_price = |lot| {
            (0..=position.coins[0])
                .map(|price| self.priced(position, lot, price, win))
                .max()
        };
        lots.filter_map(at_best_price).sum()
    }

    /// The auctioneer's value for naming `price`, out of `win`: the rival takes the better half of the bargain.
    #[cfg_attr(target_arch = "wasm32", inline)]
    fn priced(&self, position: Position, lot: u8, price: u8, win: u32) -> u32 {
        let kept = self.sold(position, lot, price, 0, win);
        if price > position.coins[1] {
            kept
        } else {
            kept.min(self.sold(position, lot, price, 1, win))
        }
    }

    /// The auctioneer's value for a sale, out of `win`.
    #[cfg_attr(target_arch = "wasm32", inline)]
    fn sold(&self, position: Position, lot: u8, price: u8, buyer: usize, win: u32) -> u32 {
        let next = position.after_sale(lot, price, buyer);
        match next.points {
            [rival, _] if rival >= self.target => 0,
            [_, own] if own >= self.target => win,
            _ => win - self.values[self.index(next)],
        }
    }

    /// The mover's chance after `mv`, if it is legal. After a price, it takes `reply` or else the rival's best one.
    pub(super) fn chance(&self, view: &View, mv: Move, reply: Option<Move>) -> Option<f64> {
        let (lot, seats) = (view.lot?, [view.auctioneer, view.auctioneer.next(2)]);
        let position = Position {
            to_come: view.to_come.iter().copied().map(bit).sum(),
            points: seats.map(|seat| view.points[seat.0]),
            coins: seats.map(|seat| view.coins[seat.0]),
        };
        let win = sure_win(position.to_come.count_ones());
        let after = |price: u8, reply: Move| {
            let buyer = usize::from(reply == Move::Buy);
            (price <= position.coins[buyer]).then(|| self.sold(position, lot, price, buyer, win))
        };
        let value = match (mv, view.price, reply) {
            (Move::Price(price), None, _) if price > position.coins[0] => return None,
            (Move::Price(price), None, Some(reply)) => after(price, reply)?,
            (Move::Price(price), None, None) => self.priced(position, lot, price, win),
            (Move::Buy | Move::Pass, Some(price), _) => win - after(price, mv)?,
            _ => return None,
        };
        Some(f64::from(value) / f64::from(win))
    }
}

impl Solver<Auction> for Bidder {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        let mut moves = self.rules.legal(view).unwrap_or_default();
        // Of equal moves the most natural comes first, so that a settled game is still played sensibly.
        let natural = self.rules.greedy(view);
        moves.sort_by_key(|&mv| match (mv, natural) {
            (Move::Price(price), Some(Move::Price(worth))) => price.abs_diff(worth),
            _ => u8::from(Some(mv) != natural),
        });
        Advice::new(
            "wins",
            Better::Higher,
            moves
                .into_iter()
                .filter_map(|mv| Some((mv, self.chance(view, mv, None)?))),
        )
    }
}
