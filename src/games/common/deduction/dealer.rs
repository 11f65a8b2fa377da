//! Deals the cards one at a time, keeping track of every owner's automaton at once.

use rustc_hash::FxHashSet;

use super::cards::{Card, Deal, ENVELOPE, Owner};
use super::facts::{Fact, Setup};
use super::hands::{DEAD, Hands, Node};
use super::order::dealing_order;
use super::settle::Settled;
use super::{MAX_STATES, TooHard};

/// One node for each owner, packed. Part-deals with the same state can end in the same ways.
pub(super) type State = u128;

/// Building the automata may visit this many nodes.
const MAX_NODE_VISITS: usize = 20_000_000;

pub(super) struct Dealer {
    /// The cards whose owner is plain without counting.
    pub settled: Deal,
    /// The other cards, in the order in which they are dealt.
    pub order: Vec<Card>,
    /// Each owner's legal hands.
    pub hands: Vec<Hands>,
    /// The nodes visited to build them.
    work: usize,
}

impl Dealer {
    /// `None` if it is already plain that no deal fits.
    pub fn new(setup: &Setup, facts: &[Fact]) -> Result<Option<Self>, TooHard> {
        let Some(settled) = Settled::new(setup, facts) else {
            return Ok(None);
        };
        let order = dealing_order(settled.open, &settled.facts);
        let possible = settled.possible[..setup.owners()].iter();
        let mut hands: Vec<Hands> = possible
            .map(|&cards| Hands::any_of(cards, &order))
            .collect();

        // The widest facts are the hand sizes, which keep the automata small from the start.
        let mut facts = settled.facts;
        facts.sort_by_key(|fact| std::cmp::Reverse(fact.cards.len()));
        let mut work = 0;
        for fact in &facts {
            let hands = &mut hands[fact.owner];
            *hands = hands.restrict(fact, &order)?;
            work += hands.len();
            if hands.root == DEAD {
                return Ok(None);
            }
            if work > MAX_NODE_VISITS {
                return Err(TooHard);
            }
        }
        Ok(Some(Self {
            settled: settled.held,
            order,
            hands,
            work,
        }))
    }

    pub fn start(&self) -> State {
        let roots = self.hands.iter().enumerate();
        roots.map(|(owner, hands)| place(hands.root, owner)).sum()
    }

    pub fn envelope_node(state: State) -> Node {
        node(state, ENVELOPE)
    }

    /// Calls `found` with each owner who can take the next card, and the state that follows.
    #[inline]
    pub fn successors(&self, state: State, mut found: impl FnMut(Owner, State)) {
        let mut all_skip = 0;
        let mut must_take = None;
        for (owner, hands) in self.hands.iter().enumerate() {
            let skip = hands.choice(node(state, owner)).skip;
            if skip == DEAD && must_take.replace(owner).is_some() {
                return;
            }
            all_skip |= place(skip, owner);
        }
        for owner in must_take.map_or(0..self.hands.len(), |owner| owner..owner + 1) {
            let choice = self.hands[owner].choice(node(state, owner));
            if choice.take != DEAD {
                found(owner, all_skip ^ place(choice.skip ^ choice.take, owner));
            }
        }
    }

    /// Whether the deal can be finished from a state. The states that cannot go into `dead_ends`.
    fn can_finish(
        &self,
        state: State,
        cards_left: usize,
        dead_ends: &mut FxHashSet<State>,
    ) -> Result<bool, TooHard> {
        if cards_left == 0 {
            return Ok(true);
        }
        if dead_ends.contains(&state) {
            return Ok(false);
        }
        let mut outcome = Ok(false);
        self.successors(state, |_, next| {
            if outcome == Ok(false) {
                outcome = self.can_finish(next, cards_left - 1, dead_ends);
            }
        });
        if outcome == Ok(false) && dead_ends.insert(state) && dead_ends.len() > MAX_STATES {
            return Err(TooHard);
        }
        outcome
    }
}

/// Whether any deal fits the facts. It stops at the first, so it is quicker than counting.
///
/// The work done is taken off `allowance`, which bounds a long series of such questions.
pub(super) fn fits(setup: &Setup, facts: &[Fact], allowance: &mut usize) -> Result<bool, TooHard> {
    let Some(dealer) = Dealer::new(setup, facts)? else {
        return Ok(false);
    };
    let mut dead_ends = FxHashSet::default();
    let found = dealer.can_finish(dealer.start(), dealer.order.len(), &mut dead_ends)?;
    *allowance = allowance
        .checked_sub(dealer.work + dead_ends.len())
        .ok_or(TooHard)?;
    Ok(found)
}

fn node(state: State, owner: Owner) -> Node {
    (state >> (owner as u32 * Node::BITS)) as Node
}

fn place(node: Node, owner: Owner) -> State {
    State::from(node) << (owner as u32 * Node::BITS)
}
