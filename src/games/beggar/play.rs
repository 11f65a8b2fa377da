//! A deal played card by card, with the search for a repeat. The lanes are tested against this.

use std::collections::VecDeque;

use super::Deal;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub enum Side {
    /// Leads to the first trick.
    A,
    /// The other side.
    B,
}

impl Side {
    pub(super) fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A card in a hand.
#[derive(Clone, Copy, Debug)]
struct Card {
    cost: u8,
    /// Tells it from the others of its cost, so that it can be drawn with a face of its own.
    nth: u8,
}

/// Suits play no part.
impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

/// A card on the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) struct Laid {
    /// Who laid it.
    pub side: Side,
    /// The cards that it demands; 0 for a plain card.
    pub cost: u8,
    #[serde(skip)]
    pub(super) nth: u8,
}

/// One pile of cards.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) struct Trick {
    /// The cards in playing order.
    pub cards: Vec<Laid>,
    /// Who took the pile; nobody if a player had to lay a card and had none.
    pub taker: Option<Side>,
}

/// The hands between two tricks, and who leads.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Position {
    hands: [VecDeque<Card>; 2],
    pub leader: Side,
}

impl Position {
    pub fn new(deal: &Deal) -> Self {
        let mut seen = [0; 5];
        let mut card = |&cost: &u8| {
            seen[usize::from(cost)] += 1;
            Card {
                cost,
                nth: seen[usize::from(cost)] - 1,
            }
        };
        let hands = deal
            .hands()
            .map(|hand| hand.iter().map(&mut card).collect());
        Self {
            hands,
            leader: Side::A,
        }
    }

    pub fn cards_of(&self, player: Side) -> usize {
        self.hands[player as usize].len()
    }

    pub fn winner(&self) -> Option<Side> {
        (self.cards_of(self.leader.other()) == 0).then_some(self.leader)
    }

    /// Plays one trick. Afterwards the leader is whoever took it or, if it was cut short, won.
    pub fn play_trick(&mut self) -> Trick {
        let mut cards = Vec::new();
        let mut player = self.leader;
        let mut debt = 0;
        while let Some(Card { cost, nth }) = self.hands[player as usize].pop_front() {
            cards.push(Laid {
                side: player,
                cost,
                nth,
            });
            if cost > 0 || debt == 0 {
                debt = cost;
                player = player.other();
                continue;
            }
            debt -= 1;
            if debt == 0 {
                self.leader = player.other();
                self.hands[self.leader as usize].extend(
                    cards
                        .iter()
                        .map(|&Laid { cost, nth, .. }| Card { cost, nth }),
                );
                return Trick {
                    cards,
                    taker: Some(self.leader),
                };
            }
        }
        self.leader = player.other();
        Trick { cards, taker: None }
    }
}

/// A stretch of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Length {
    /// Every card laid.
    pub cards: u64,
    /// Every pile, an unfinished one too.
    pub tricks: u64,
}

impl Length {
    pub(super) fn add(&mut self, trick: &Trick) {
        self.cards += trick.cards.len() as u64;
        self.tricks += 1;
    }
}

/// What becomes of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// One side runs out of cards.
    #[non_exhaustive]
    Won {
        /// The other side.
        winner: Side,
        /// The whole game.
        length: Length,
    },
    /// A position comes back, so the game never ends.
    #[non_exhaustive]
    Endless {
        /// The play before the first position that comes back.
        lead_in: Length,
        /// The play that repeats.
        period: Length,
    },
}

impl Fate {
    /// The play up to the end, or up to the first repeat.
    pub fn length(&self) -> Length {
        match *self {
            Self::Won { length, .. } => length,
            Self::Endless { lead_in, period } => Length {
                cards: lead_in.cards + period.cards,
                tricks: lead_in.tricks + period.tricks,
            },
        }
    }
}

impl Deal {
    /// Plays the deal out, in constant memory.
    pub fn fate(&self) -> Fate {
        // Brent's method: compare with a position saved at every power of two.
        let mut position = Position::new(self);
        let mut saved = position.clone();
        let (mut length, mut period) = (Length::default(), Length::default());
        loop {
            let trick = position.play_trick();
            length.add(&trick);
            period.add(&trick);
            if let Some(winner) = position.winner() {
                return Fate::Won { winner, length };
            }
            if position == saved {
                return Fate::Endless {
                    lead_in: self.lead_in(period),
                    period,
                };
            }
            if length.tricks.is_power_of_two() {
                saved.clone_from(&position);
                period = Length::default();
            }
        }
    }

    /// Two games a period apart first agree where the loop begins.
    fn lead_in(&self, period: Length) -> Length {
        let (mut behind, mut ahead) = (Position::new(self), Position::new(self));
        for _ in 0..period.tricks {
            ahead.play_trick();
        }
        let mut lead_in = Length::default();
        while behind != ahead {
            lead_in.add(&behind.play_trick());
            ahead.play_trick();
        }
        lead_in
    }
}
