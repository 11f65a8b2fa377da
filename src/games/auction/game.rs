//! The course of a game: a lot, a price, and the choice of who pays it.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{Auction, MAX_COINS, MAX_LOTS};
use super::{Error, Move};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn};
use crate::games::common::limits::within;

impl Auction {
    /// The fewest points that are more than half of all.
    pub(super) fn target(&self) -> u8 {
        (1..=self.lots).sum::<u8>() / 2 + 1
    }

    pub(super) fn is_over(&self, view: &View) -> bool {
        view.sales.len() == usize::from(self.lots)
            || view.points.iter().any(|&points| points >= self.target())
    }

    /// The obvious move: a lot is worth a coin a point, so ask that much, and pay no more.
    pub(super) fn greedy(&self, view: &View) -> Option<Move> {
        let lot = view.lot?;
        Some(match view.price {
            None => Move::Price(lot.min(view.coins[view.auctioneer.0])),
            Some(price) if price <= lot => Move::Buy,
            Some(_) => Move::Pass,
        })
    }
}

/// A lot that was sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sale {
    /// Its worth in points.
    pub lot: u8,
    /// What the buyer paid the rival.
    pub price: u8,
    /// Who has it.
    pub buyer: Seat,
    /// Whether the price was more than the auctioneer's rival had, so that there was no choice.
    pub(super) forced: bool,
}

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// Who names the price of this lot, or of the next.
    pub auctioneer: Seat,
    /// The lot that is up for sale.
    pub lot: Option<u8>,
    /// Its price, once named.
    pub price: Option<u8>,
    /// The lots that have not come up yet.
    pub to_come: Vec<u8>,
    /// The sales so far.
    pub sales: Vec<Sale>,
    /// The coins of each seat.
    pub coins: [u8; 2],
    /// The points of each seat.
    pub points: [u8; 2],
}

impl View {
    /// Whose decision it is, while a lot is up.
    pub(super) fn mover(&self) -> Seat {
        if self.price.is_some() {
            self.auctioneer.next(2)
        } else {
            self.auctioneer
        }
    }

    /// The seat with more points, or else with more coins.
    pub(super) fn leader(&self) -> Option<Seat> {
        Seat::ahead([0, 1].map(|seat| (self.points[seat], self.coins[seat])))
    }

    fn sell(&mut self, sale: Sale) {
        self.points[sale.buyer.0] += sale.lot;
        self.coins[sale.buyer.0] -= sale.price;
        self.coins[sale.buyer.next(2).0] += sale.price;
        self.sales.push(sale);
        (self.lot, self.price, self.auctioneer) = (None, None, self.auctioneer.next(2));
    }
}

impl Game for Auction {
    const NAME: &'static str = "auction";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        2..=2
    }

    fn check(&self) -> Result<(), Error> {
        within("lots", self.lots, 1..=MAX_LOTS)?;
        Ok(within("coins", self.coins, 1..=MAX_COINS)?)
    }

    fn start(&self, _setup: &Setup) -> View {
        View {
            seat: None,
            auctioneer: Seat(0),
            lot: None,
            price: None,
            to_come: (1..=self.lots).collect(),
            sales: Vec::new(),
            coins: [self.coins; 2],
            points: [0; 2],
        }
    }

    fn turn(&self, state: &View) -> Turn {
        match state.lot {
            Some(_) => Turn::of(state.mover()),
            None if self.is_over(state) => Turn::Over(Outcome::won_by(state.leader(), 2)),
            None => Turn::Chance(Key::new("lot", [state.sales.len()])),
        }
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        match (by, view.price, text.to_lowercase().as_str()) {
            (By::Chance, ..) => text.parse().map(Move::Lot).map_err(|_| Error::NotForSale),
            (_, None, _) => text.parse().map(Move::Price).map_err(|_| Error::NotAPrice {
                coins: view.coins[view.auctioneer.0],
            }),
            (.., "buy" | "b" | "compro" | "compra" | "c" | "yes" | "y" | "sì" | "si" | "s") => {
                Ok(Move::Buy)
            }
            (.., "pass" | "p" | "passo" | "passa" | "no" | "n") => Ok(Move::Pass),
            _ => Err(Error::NotAReply),
        }
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        let (auctioneer, rival) = (state.auctioneer, state.auctioneer.next(2));
        match (by, *mv, state.lot, state.price) {
            (By::Chance, Move::Lot(lot), None, _) => {
                let place = state
                    .to_come
                    .iter()
                    .position(|&waiting| waiting == lot)
                    .ok_or(Error::NotForSale)?;
                state.lot = Some(state.to_come.remove(place));
            }
            (By::Seat(_), Move::Price(price), Some(lot), None) => {
                if price > state.coins[auctioneer.0] {
                    return Err(Error::NotAPrice {
                        coins: state.coins[auctioneer.0],
                    });
                } else if price > state.coins[rival.0] {
                    state.sell(Sale {
                        lot,
                        price,
                        buyer: auctioneer,
                        forced: true,
                    });
                } else {
                    state.price = Some(price);
                }
            }
            (By::Seat(_), Move::Buy | Move::Pass, Some(lot), Some(price)) => state.sell(Sale {
                lot,
                price,
                buyer: if *mv == Move::Buy { rival } else { auctioneer },
                forced: false,
            }),
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        Some(match (view.lot, view.price) {
            (None, _) => Vec::new(),
            (Some(_), None) => (0..=view.coins[view.auctioneer.0])
                .map(Move::Price)
                .collect(),
            (Some(_), Some(_)) => vec![Move::Buy, Move::Pass],
        })
    }

    fn draw(&self, state: &View, chance: &mut Chance) -> Option<Move> {
        chance.pick(&state.to_come).copied().map(Move::Lot)
    }
}
