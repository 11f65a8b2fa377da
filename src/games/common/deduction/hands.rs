//! One owner's legal hands, as a minimal automaton that takes or skips each card in turn.

use rustc_hash::FxHashMap;

use super::TooHard;
use super::cards::{Card, Cards};
use super::facts::Fact;

/// A node stands for a set of ways to finish the hand with the cards still to come.
pub(super) type Node = u16;

/// No way to finish.
pub(super) const DEAD: Node = 0;
/// No cards are left, and the hand is legal.
const DONE: Node = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub skip: Node,
    pub take: Node,
}

const NO_CHOICE: Choice = Choice {
    skip: DEAD,
    take: DEAD,
};

pub(super) struct Hands {
    /// Every node comes after the nodes that it leads to.
    nodes: Vec<Choice>,
    pub root: Node,
}

impl Hands {
    /// Every hand made of `possible` cards, which come up in the given order.
    pub fn any_of(possible: Cards, order: &[Card]) -> Self {
        let mut nodes = vec![NO_CHOICE; 2];
        let mut root = DONE;
        for &card in order.iter().rev() {
            let take = if possible.contains(card) { root } else { DEAD };
            nodes.push(Choice { skip: root, take });
            root += 1;
        }
        Self { nodes, root }
    }

    /// The hands among these that agree with a fact.
    pub fn restrict(&self, fact: &Fact, order: &[Card]) -> Result<Self, TooHard> {
        let mut restriction = Restriction {
            old: self,
            fact,
            visited: vec![None; self.nodes.len() * (fact.most + 1)],
            unique: FxHashMap::with_capacity_and_hasher(2 * self.nodes.len(), Default::default()),
            nodes: vec![NO_CHOICE; 2],
        };
        let root = restriction.visit(self.root, order, 0)?;
        Ok(Self {
            nodes: restriction.nodes,
            root,
        })
    }

    pub fn choice(&self, node: Node) -> Choice {
        self.nodes[usize::from(node)]
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// How many ways there are to finish from each node.
    pub fn endings(&self) -> Vec<usize> {
        let mut endings = vec![0, 1];
        for choice in &self.nodes[2..] {
            endings.push(endings[usize::from(choice.skip)] + endings[usize::from(choice.take)]);
        }
        endings
    }

    /// Every hand, those that take a card before those that skip it.
    pub fn list(&self, order: &[Card]) -> Vec<Cards> {
        let mut partial = vec![(self.root, Cards::NONE)];
        for &card in order {
            let branch = |(node, hand): (Node, Cards)| {
                let Choice { skip, take } = self.choice(node);
                [(take, hand | Cards::one(card)), (skip, hand)]
            };
            partial = partial
                .into_iter()
                .flat_map(branch)
                .filter(|way| way.0 != DEAD)
                .collect();
        }
        partial.into_iter().map(|(_, hand)| hand).collect()
    }
}

/// Walks an automaton while counting the fact's cards, and merges equal nodes on the way back.
struct Restriction<'a> {
    old: &'a Hands,
    fact: &'a Fact,
    /// The new node for each old node and count.
    visited: Vec<Option<Node>>,
    unique: FxHashMap<Choice, Node>,
    nodes: Vec<Choice>,
}

impl Restriction<'_> {
    fn visit(&mut self, node: Node, order: &[Card], count: usize) -> Result<Node, TooHard> {
        if node == DEAD || count > self.fact.most {
            return Ok(DEAD);
        }
        let Some((&card, later)) = order.split_first() else {
            return Ok(if count >= self.fact.least { DONE } else { DEAD });
        };
        let slot = usize::from(node) * (self.fact.most + 1) + count;
        if let Some(known) = self.visited[slot] {
            return Ok(known);
        }
        let old = self.old.choice(node);
        let count_if_taken = count + usize::from(self.fact.cards.contains(card));
        let skip = self.visit(old.skip, later, count)?;
        let take = self.visit(old.take, later, count_if_taken)?;
        let new = self.intern(Choice { skip, take })?;
        self.visited[slot] = Some(new);
        Ok(new)
    }

    fn intern(&mut self, choice: Choice) -> Result<Node, TooHard> {
        if choice == NO_CHOICE {
            return Ok(DEAD);
        }
        let fresh = Node::try_from(self.nodes.len()).map_err(|_| TooHard)?;
        let node = *self.unique.entry(choice).or_insert(fresh);
        if node == fresh {
            self.nodes.push(choice);
        }
        Ok(node)
    }
}
