//! The deductions that a pencil makes, done first so that counting has less to do.

use super::cards::{Cards, Deal};
use super::facts::{Fact, Setup};

/// A puzzle split into what is plain and what has to be counted.
pub(super) struct Settled {
    /// The cards whose owner is plain.
    pub held: Deal,
    /// The other cards.
    pub open: Cards,
    /// The open cards that each owner may still hold.
    pub possible: Deal,
    /// The facts that still say something, cut down to the possible cards.
    pub facts: Vec<Fact>,
}

impl Settled {
    /// Ticks and crosses until nothing changes. `None` means that the facts clash.
    pub fn new(setup: &Setup, facts: &[Fact]) -> Option<Self> {
        let mut settled = Self {
            held: Deal::default(),
            open: setup.in_play(),
            possible: Deal::default(),
            facts: setup.facts(),
        };
        settled.possible[..setup.owners()].fill(settled.open);
        settled.facts.extend(facts);

        let mut pending = std::mem::take(&mut settled.facts);
        loop {
            let before = settled.possible;
            for fact in &pending {
                settled.apply(fact)?;
            }
            settled.place_cards_with_one_owner()?;
            if settled.possible == before {
                break;
            }
        }
        pending = pending
            .iter()
            .filter_map(|fact| settled.remainder(fact))
            .collect();
        pending.retain(|fact| fact.least > 0 || fact.most < fact.cards.len());
        pending.sort_unstable();
        pending.dedup();
        settled.facts = pending;
        Some(settled)
    }

    /// What a fact says about the cards that are still in doubt, or `None` if it cannot hold.
    fn remainder(&self, fact: &Fact) -> Option<Fact> {
        let known = (fact.cards & self.held[fact.owner]).len();
        let cards = fact.cards & self.possible[fact.owner];
        let least = fact.least.saturating_sub(known);
        let most = fact.most.checked_sub(known)?.min(cards.len());
        (least <= most).then(|| Fact::holds(fact.owner, cards, least..=most))
    }

    fn apply(&mut self, fact: &Fact) -> Option<()> {
        let Fact {
            owner,
            cards,
            least,
            most,
        } = self.remainder(fact)?;
        if most == 0 {
            self.possible[owner] = self.possible[owner] - cards;
        } else if least == cards.len() {
            self.give(owner, cards);
        }
        Some(())
    }

    fn place_cards_with_one_owner(&mut self) -> Option<()> {
        let (mut once, mut twice) = (Cards::NONE, Cards::NONE);
        for cards in self.possible {
            twice |= once & cards;
            once |= cards;
        }
        if once != self.open {
            return None;
        }
        for (owner, cards) in self.possible.into_iter().enumerate() {
            self.give(owner, cards - twice);
        }
        Some(())
    }

    fn give(&mut self, owner: usize, cards: Cards) {
        self.held[owner] |= cards;
        self.open = self.open - cards;
        self.possible = self.possible.map(|possible| possible - cards);
    }
}
