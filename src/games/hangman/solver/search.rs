//! The search for the strategy that loses the fewest words.
//!
//! A position is the set of words that still fit and the attempts left. Below the root only letters
//! are searched. A whole word never does better than a letter followed by that word, so guessing
//! words can wait until the end, where it wins one word for each attempt left.

use rustc_hash::FxHashMap;

use crate::engine::{Budget, Exhausted};
use crate::games::hangman::{Cost, Guess, Letter, View, Word, letter::Letters};

/// The work of sorting one candidate into its class, with its part in choosing the letter.
const WORK_PER_WORD: u64 = 40;
/// More candidates than this outgrow a processor's cache, and each takes more work.
const CACHED: usize = 50_000;
const WORK_PER_UNCACHED_WORD: u64 = 100;
/// The work that a greedy search may do once the budget is gone, so that a short list always gets its answer.
pub(super) const GRACE: u64 = 20_000_000;

/// A spelling that still fits.
pub(super) struct Candidate<'a> {
    pub word: &'a Word,
    /// How many words of the list are spelled so: `papa` and `papà` make two.
    pub weight: u32,
    pub letters: Letters,
    /// For each letter, a bit for each position that holds it.
    places: [u64; Letter::COUNT],
}

impl<'a> Candidate<'a> {
    /// Groups the words by spelling, the heaviest first.
    pub fn group(mut words: Vec<&'a Word>) -> Vec<Self> {
        words.sort_by_key(|word| word.spelling());
        let mut candidates: Vec<_> = words
            .chunk_by(|a, b| a.is_spelled_like(b))
            .map(|alike| Self::new(alike[0], alike.len() as u32))
            .collect();
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.weight));
        candidates
    }

    fn new(word: &'a Word, weight: u32) -> Self {
        let mut places = [0; Letter::COUNT];
        for (at, letter) in word.letters().enumerate() {
            if let Some(letter) = letter {
                places[letter.index()] |= 1 << at;
            }
        }
        Self {
            word,
            weight,
            letters: word.letters().flatten().collect(),
            places,
        }
    }
}

/// Indices of candidates, ascending, and so the heaviest first.
pub(super) type Set = [u32];

/// How many letters are tried in each position below the root.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    /// Only the most promising: the losses found can be had, but may not be the least.
    Greedy,
    /// All that could matter: the losses found are the least.
    Full,
}

pub(super) struct Search<'a> {
    candidates: &'a [Candidate<'a>],
    cost: Cost,
    breadth: Breadth,
    budget: &'a Budget,
    /// The part of the budget that a full search may still use, or what is left of a greedy one's [`GRACE`].
    work_left: u64,
    known: FxHashMap<(Box<Set>, u32), u32>,
}

impl<'a> Search<'a> {
    pub fn new(candidates: &'a [Candidate<'a>], cost: Cost, budget: &'a Budget, work: u64) -> Self {
        Self {
            candidates,
            cost,
            breadth: Breadth::Full,
            budget,
            work_left: work,
            known: FxHashMap::default(),
        }
    }

    /// Runs a full search, and finishes it greedily if it takes too long. Says whether it was full.
    pub fn finish<T>(
        mut self,
        run: impl Fn(&mut Self) -> Result<T, Exhausted>,
    ) -> Result<(T, bool), Exhausted> {
        run(&mut self)
            .map(|found| (found, true))
            .or_else(|Exhausted| {
                self.turn_greedy();
                Ok((run(&mut self)?, false))
            })
    }

    pub fn is_greedy(&self) -> bool {
        self.breadth == Breadth::Greedy
    }

    /// From now on, positions that are not solved yet get one letter only.
    pub fn turn_greedy(&mut self) {
        self.breadth = Breadth::Greedy;
        self.work_left = GRACE;
    }

    /// The words lost by this guess, when every candidate still fits the view.
    pub fn losses_at_root(&mut self, view: &View, guess: &Guess) -> Result<u32, Exhausted> {
        let attempts = view.attempts_left as u32;
        let all_but = |is_won: &dyn Fn(&Candidate) -> bool| -> Vec<u32> {
            let others = (0..)
                .zip(self.candidates)
                .filter(|(_, candidate)| !is_won(candidate));
            others.map(|(index, _)| index).collect()
        };
        match guess {
            Guess::Word(word) => {
                let others = all_but(&|candidate| candidate.word.is_spelled_like(word));
                self.losses(&others, attempts - 1)
            }
            Guess::Letter(letter) => {
                let mut guessed = view.guessed();
                guessed.insert(*letter);
                let unfinished =
                    all_but(&|candidate| candidate.letters.iter().all(|l| guessed.contains(l)));
                self.losses_after(*letter, &unfinished, attempts, u32::MAX)
            }
        }
    }

    /// The words lost from here, with this many attempts left.
    pub fn losses(&mut self, set: &Set, attempts: u32) -> Result<u32, Exhausted> {
        let unnamed = set.get(attempts as usize..).unwrap_or_default();
        let mut least = self.weight(unnamed);
        if least == 0 || attempts == 0 {
            return Ok(least);
        }
        let key = (Box::from(set), attempts);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        if self.breadth == Breadth::Greedy {
            return match self.splitting_letters(set).first() {
                Some(&letter) => Ok(least.min(self.losses_after(letter, set, attempts, least)?)),
                None => Ok(least),
            };
        }
        for letter in self.splitting_letters(set) {
            least = least.min(self.losses_after(letter, set, attempts, least)?);
            if least == 0 {
                break;
            }
        }
        self.known.insert(key, least);
        Ok(least)
    }

    /// The words lost by guessing this letter. Counting stops once it reaches `enough`.
    fn losses_after(
        &mut self,
        letter: Letter,
        set: &Set,
        attempts: u32,
        enough: u32,
    ) -> Result<u32, Exhausted> {
        let each = if self.candidates.len() > CACHED {
            WORK_PER_UNCACHED_WORD
        } else {
            WORK_PER_WORD
        };
        self.spend(set.len() as u64 * each)?;
        let placed = |&index: &u32| {
            (
                self.candidates[index as usize].places[letter.index()],
                index,
            )
        };
        // Each class stays ascending. The misses, which lose most, come first.
        let mut sorted = Vec::from_iter(set.iter().map(placed));
        sorted.sort_by_key(|&(places, _)| places);
        let indices = Vec::from_iter(sorted.iter().map(|&(_, index)| index));
        let mut later = &indices[..];
        let mut lost = 0;
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            let class;
            (class, later) = later.split_at(alike.len());
            let is_free = self.cost == Cost::Misses && alike[0].0 != 0;
            lost += self.losses(class, attempts - u32::from(!is_free))?;
            if lost >= enough {
                break;
            }
        }
        Ok(lost)
    }

    fn spend(&mut self, work: u64) -> Result<(), Exhausted> {
        let left = self.work_left.checked_sub(work);
        match self.breadth {
            Breadth::Full => {
                self.work_left = left.ok_or(Exhausted)?;
                self.budget.spend(work)
            }
            Breadth::Greedy => {
                self.work_left = left.unwrap_or(0);
                self.budget.spend(work).or(left.map(drop).ok_or(Exhausted))
            }
        }
    }

    fn weight(&self, set: &Set) -> u32 {
        set.iter()
            .map(|&index| self.candidates[index as usize].weight)
            .sum()
    }

    /// The letters that tell some of these words apart, the most promising first.
    fn splitting_letters(&self, set: &Set) -> Vec<Letter> {
        let first = &self.candidates[set[0] as usize];
        let mut holders = [0; Letter::COUNT];
        let mut like_first = [0; Letter::COUNT];
        for &index in set {
            let candidate = &self.candidates[index as usize];
            for letter in candidate.letters.iter().map(Letter::index) {
                holders[letter] += 1;
                like_first[letter] += usize::from(candidate.places[letter] == first.places[letter]);
            }
        }
        let mut letters: Vec<_> = Letter::all()
            .filter(|letter| holders[letter.index()] > 0 && like_first[letter.index()] < set.len())
            .collect();
        match self.cost {
            Cost::Misses => letters.sort_by_key(|letter| set.len() - holders[letter.index()]),
            Cost::Letters => {
                letters.sort_by_cached_key(|&letter| confusion(self.candidates, set, letter));
            }
        }
        letters
    }
}

/// The pairs of words that this letter would not tell apart: the fewer, the more it teaches.
pub(super) fn confusion(candidates: &[Candidate], set: &Set, letter: Letter) -> usize {
    let mut places: Vec<_> = set
        .iter()
        .map(|&index| candidates[index as usize].places[letter.index()])
        .collect();
    places.sort_unstable();
    places
        .chunk_by(|a, b| a == b)
        .map(|class| class.len() * class.len())
        .sum()
}
