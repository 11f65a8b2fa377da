//! All the deals that fit some facts, as the paths of a layered graph: one layer a card.

use rustc_hash::FxHashMap;

use super::cards::{Cards, Deal, ENVELOPE, MAX_OWNERS, Owner};
use super::dealer::{Dealer, State};
use super::facts::{Fact, Setup};
use super::hands::Node;
use super::{MAX_STATES, TooHard};

/// The counts by envelope may take this many slots in one layer.
const MAX_ENVELOPE_SLOTS: usize = 4_000_000;

/// An owner takes a card, which leads to a state of the next layer.
#[derive(Clone, Copy)]
struct Edge(u32);

impl Edge {
    fn new(owner: Owner, target: usize) -> Self {
        Self((target * 8 + owner) as u32)
    }

    fn owner(self) -> Owner {
        self.0 as usize % 8
    }

    fn target(self) -> usize {
        self.0 as usize / 8
    }
}

/// The states before one card is dealt.
#[derive(Default)]
struct Layer {
    edges: Vec<Edge>,
    /// Where each state's edges begin, and where the last state's end.
    bounds: Vec<u32>,
    envelope_nodes: Vec<Node>,
    /// In how many ways the deal can be finished from each state.
    ways: Vec<u128>,
}

impl Layer {
    fn len(&self) -> usize {
        self.envelope_nodes.len()
    }

    fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[self.bounds[state] as usize..self.bounds[state + 1] as usize]
    }
}

/// The deals that fit. There is at least one.
pub(crate) struct Deals {
    dealer: Dealer,
    /// One more than there are cards to deal.
    layers: Vec<Layer>,
}

impl Deals {
    /// `None` if no deal fits.
    pub fn new(setup: &Setup, facts: &[Fact]) -> Result<Option<Self>, TooHard> {
        let Some(dealer) = Dealer::new(setup, facts)? else {
            return Ok(None);
        };
        let mut layers = explore(&dealer)?;
        count_ways(&mut layers);
        let deals = Self { dealer, layers };
        Ok((deals.total() > 0).then_some(deals))
    }

    pub fn total(&self) -> u128 {
        self.layers[0].ways[0]
    }

    /// For each card of a deck, in how many deals each owner holds it.
    pub fn by_owner(&self, deck: Cards) -> Vec<[u128; MAX_OWNERS]> {
        let mut counts = vec![[0; MAX_OWNERS]; deck.len()];
        for (owner, cards) in self.dealer.settled.iter().enumerate() {
            cards
                .iter()
                .for_each(|card| counts[card][owner] = self.total());
        }
        let mut paths = vec![1];
        for (&card, [layer, next]) in self.dealer.order.iter().zip(self.layers.array_windows()) {
            let mut next_paths = vec![0; next.len()];
            for (state, &paths_here) in paths.iter().enumerate() {
                if layer.ways[state] == 0 {
                    continue;
                }
                for edge in layer.edges(state) {
                    next_paths[edge.target()] += paths_here;
                    counts[card][edge.owner()] += paths_here * next.ways[edge.target()];
                }
            }
            paths = next_paths;
        }
        counts
    }

    /// Each possible envelope with its number of deals, in deck order.
    ///
    /// One backward sweep does it: a state carries a count for each way in which its envelope can
    /// be finished, listed as [`Hands::list`](super::hands::Hands::list) lists them.
    pub fn by_envelope(&self) -> Result<Vec<(Cards, u128)>, TooHard> {
        let envelope = &self.dealer.hands[ENVELOPE];
        let endings = envelope.endings();
        let mut later_counts = vec![1];
        let mut later_bounds = vec![0, 1];
        for layer in self.layers.iter().rev().skip(1) {
            let mut counts = Vec::new();
            let mut bounds = vec![0];
            for (state, &node) in layer.envelope_nodes.iter().enumerate() {
                if layer.ways[state] > 0 {
                    let taking = counts.len();
                    let skipping = taking + endings[usize::from(envelope.choice(node).take)];
                    counts.resize(taking + endings[usize::from(node)], 0);
                    for edge in layer.edges(state) {
                        let start = if edge.owner() == ENVELOPE {
                            taking
                        } else {
                            skipping
                        };
                        let later = later_bounds[edge.target()]..later_bounds[edge.target() + 1];
                        for (sum, count) in counts[start..].iter_mut().zip(&later_counts[later]) {
                            *sum += count;
                        }
                    }
                }
                if counts.len() > MAX_ENVELOPE_SLOTS {
                    return Err(TooHard);
                }
                bounds.push(counts.len());
            }
            (later_counts, later_bounds) = (counts, bounds);
        }

        let settled = self.dealer.settled[ENVELOPE];
        let envelopes = envelope
            .list(&self.dealer.order)
            .into_iter()
            .map(|cards| cards | settled);
        let mut counts: Vec<_> = envelopes
            .zip(later_counts)
            .filter(|&(_, n)| n > 0)
            .collect();
        counts.sort_by(|a, b| a.0.iter().cmp(b.0.iter()));
        Ok(counts)
    }

    /// The deal at a place in a fixed list of them all. `index` is below [`Self::total`].
    pub fn nth(&self, mut index: u128) -> Deal {
        let mut deal = self.dealer.settled;
        let mut state = 0;
        for (&card, [layer, next]) in self.dealer.order.iter().zip(self.layers.array_windows()) {
            for edge in layer.edges(state) {
                let ways = next.ways[edge.target()];
                if index < ways {
                    deal[edge.owner()] |= Cards::one(card);
                    state = edge.target();
                    break;
                }
                index -= ways;
            }
        }
        deal
    }
}

/// Finds every state that dealing can reach, layer by layer.
fn explore(dealer: &Dealer) -> Result<Vec<Layer>, TooHard> {
    let mut layers = Vec::with_capacity(dealer.order.len() + 1);
    let mut states = vec![dealer.start()];
    let mut places = FxHashMap::<State, usize>::default();
    let mut states_so_far = 0;
    for _ in &dealer.order {
        let mut layer = layer_of(&states);
        let mut next_states = Vec::with_capacity(states.len());
        states_so_far += states.len();
        places.clear();
        for &state in &states {
            dealer.successors(state, |owner, next| {
                let target = *places.entry(next).or_insert_with(|| {
                    next_states.push(next);
                    next_states.len() - 1
                });
                layer.edges.push(Edge::new(owner, target));
            });
            layer.bounds.push(layer.edges.len() as u32);
            if states_so_far + next_states.len() > MAX_STATES {
                return Err(TooHard);
            }
        }
        layers.push(layer);
        states = next_states;
    }
    layers.push(layer_of(&states));
    Ok(layers)
}

fn layer_of(states: &[State]) -> Layer {
    Layer {
        bounds: vec![0],
        envelope_nodes: states
            .iter()
            .map(|&state| Dealer::envelope_node(state))
            .collect(),
        ..Layer::default()
    }
}

fn count_ways(layers: &mut [Layer]) {
    let mut later: Option<&[u128]> = None;
    for layer in layers.iter_mut().rev() {
        let ways_from = |state| match later {
            Some(ways) => layer
                .edges(state)
                .iter()
                .map(|edge| ways[edge.target()])
                .sum(),
            None => 1,
        };
        layer.ways = (0..layer.len()).map(ways_from).collect();
        later = Some(&layer.ways);
    }
}
