//! A list of clues, and the questions that can be put to it.

use rustc_hash::FxHashSet;

use super::TooHard;
use super::cards::{Card, Cards, Owner};
use super::dealer::fits;
use super::deals::Deals;
use super::facts::{Fact, Setup};
use super::notebook::Notebook;
use crate::engine::conflict::minimal_subset;

/// One question may visit this many states, over all the searches that it takes.
const ALLOWANCE: usize = 100_000_000;

/// What one line, call or entry says.
struct Clue {
    number: usize,
    facts: Vec<Fact>,
}

/// A card whose owner is certain, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Certainty {
    pub card: Card,
    pub owner: Owner,
    /// Clues that prove it, none of which can be spared.
    pub clues: Vec<usize>,
}

/// A setup and its clues, in the order in which they came.
pub(crate) struct Case {
    pub setup: Setup,
    clues: Vec<Clue>,
}

impl Case {
    /// Each clue comes with the number by which results will name it.
    pub fn new(setup: Setup, clues: impl IntoIterator<Item = (usize, Vec<Fact>)>) -> Self {
        let mut seen = FxHashSet::default();
        let is_news =
            |(_, facts): &(usize, Vec<Fact>)| !seen.contains(facts) && seen.insert(facts.clone());
        let clues = clues
            .into_iter()
            .filter(is_news)
            .map(|(number, facts)| Clue { number, facts });
        Self {
            setup,
            clues: clues.collect(),
        }
    }

    /// `None` if no deal fits.
    pub fn deals(&self) -> Result<Option<Deals>, TooHard> {
        Deals::new(&self.setup, &facts_of(&self.clues))
    }

    pub fn notebook(&self) -> Result<Notebook, TooHard> {
        Notebook::new(&self.setup, self.deals()?.as_ref())
    }

    /// Clues that no deal fits, though it would without any one of them, or `None` if a deal fits
    /// them all. Earlier clues are preferred.
    pub fn conflict(&self) -> Result<Option<Vec<usize>>, TooHard> {
        let mut search = Search::new(self);
        let conflict = (!search.fits(&self.clues, None)).then(|| search.refute(None));
        search.finish(conflict)
    }

    /// The reasons for every certain card of this case's notebook, in the order of discovery.
    pub fn certainties(&self, notebook: &Notebook) -> Result<Vec<Certainty>, TooHard> {
        let mut search = Search::new(self);
        let mut certainties = Vec::new();
        for card in self.setup.in_play().iter() {
            if let Some(owner) = notebook.owner(card) {
                let clues = search.refute(Some(Fact::lacks(owner, Cards::one(card))));
                certainties.push(Certainty { card, owner, clues });
            }
        }
        certainties
            .sort_by_key(|certainty| (certainty.clues.last().copied(), certainty.clues.len()));
        search.finish(certainties)
    }

    /// Clues that prove `fact` false, none of which can be spared. All of them together must do so.
    pub fn disproof(&self, fact: Fact) -> Result<Vec<usize>, TooHard> {
        let mut search = Search::new(self);
        let clues = search.refute(Some(fact));
        search.finish(clues)
    }

    /// The first clue after which the envelope of this case's notebook was certain, if it is and
    /// that took any.
    pub fn solved_by(&self, notebook: &Notebook) -> Result<Option<usize>, TooHard> {
        let Some(envelope) = notebook.solution() else {
            return Ok(None);
        };
        let mut search = Search::new(self);
        let doubt = Some(Fact::not_the_envelope(envelope));
        let lengths: Vec<usize> = (0..self.clues.len()).collect();
        let needed = lengths.partition_point(|&length| search.fits(&self.clues[..length], doubt));
        search.finish(self.clues[..needed].last().map(|clue| clue.number))
    }
}

fn facts_of<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> Vec<Fact> {
    clues
        .into_iter()
        .flat_map(|clue| &clue.facts)
        .copied()
        .collect()
}

/// A series of searches for a deal, which share one allowance of work.
struct Search<'a> {
    case: &'a Case,
    /// Once this is an error, the answers mean nothing.
    allowance: Result<usize, TooHard>,
}

impl<'a> Search<'a> {
    fn new(case: &'a Case) -> Self {
        Self {
            case,
            allowance: Ok(ALLOWANCE),
        }
    }

    fn fits(&mut self, clues: impl IntoIterator<Item = &'a Clue>, assumed: Option<Fact>) -> bool {
        let Ok(allowance) = &mut self.allowance else {
            return false;
        };
        let mut facts = facts_of(clues);
        facts.extend(assumed);
        fits(&self.case.setup, &facts, allowance).unwrap_or_else(|error| {
            self.allowance = Err(error);
            false
        })
    }

    /// A minimal set of clues that leaves no deal, given that all of them together leave none.
    fn refute(&mut self, assumed: Option<Fact>) -> Vec<usize> {
        let clues = &self.case.clues;
        let needed = minimal_subset(clues.len(), |chosen| {
            !self.fits(chosen.iter().map(|&index| &clues[index]), assumed)
        });
        let mut numbers: Vec<usize> = needed
            .into_iter()
            .map(|index| clues[index].number)
            .collect();
        numbers.sort_unstable();
        numbers
    }

    fn finish<T>(self, result: T) -> Result<T, TooHard> {
        self.allowance.map(|_| result)
    }
}
