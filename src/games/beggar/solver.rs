//! Plays a stretch of the endless series of deals that a seed stands for.

use std::ops::Range;

use super::{Deal, Deck, Fate, Side, lanes};
use crate::engine::{Budget, Chance, Key, parallel, simd::Isa};

/// Deals that share a stream of chance. Seeds depend on this: it must never change.
const DEALS_PER_STREAM: u64 = 256;
/// Enough that the lanes left idle at the end of a task cost little.
const GAMES_PER_TASK: u64 = 1 << 16;
/// The tasks between two looks at the budget.
const TASKS_PER_THREAD: u64 = 8;
const WORK_PER_GAME: u64 = 250;

/// A numbered series of random deals. Each depends on the deck, the seed and its number alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    deck: Deck,
    seed: u64,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The deals played, endless ones included.
    pub games: u64,
    /// The cards laid in the games that ended.
    pub cards: u128,
    /// The games that A won.
    pub first_player_wins: u64,
    /// The games that ended, by their cards divided by [`BUCKET`](Self::BUCKET).
    pub histogram: Vec<u64>,
    /// The endless deals with their numbers, in order.
    pub endless: Vec<(u64, Deal)>,
    /// The cards and the number of the longest game that ended; the first, if several tie.
    longest: Option<(u64, u64)>,
}

impl Findings {
    /// The width of the histogram's bars, in cards.
    pub const BUCKET: u64 = 100;

    /// The number of the deal with the longest game that ended; the first, if several tie.
    pub fn longest(&self) -> Option<u64> {
        self.longest.map(|(_, number)| number)
    }

    /// The average length of the games that ended.
    pub(super) fn mean_cards(&self) -> Option<f64> {
        let ended = self.games - self.endless.len() as u64;
        (ended > 0).then(|| self.cards as f64 / ended as f64)
    }

    #[inline(always)]
    fn count(&mut self, number: u64, winner: Side, cards: u64) {
        self.cards += u128::from(cards);
        self.first_player_wins += u64::from(winner == Side::A);
        *self.bar((cards / Self::BUCKET) as usize) += 1;
        self.consider(cards, number);
    }

    #[inline(always)]
    fn bar(&mut self, bucket: usize) -> &mut u64 {
        if bucket >= self.histogram.len() {
            self.histogram.resize(bucket + 1, 0);
        }
        &mut self.histogram[bucket]
    }

    #[inline(always)]
    fn consider(&mut self, cards: u64, number: u64) {
        if self
            .longest
            .is_none_or(|(most, first)| cards > most || (cards == most && number < first))
        {
            self.longest = Some((cards, number));
        }
    }

    pub(super) fn append(&mut self, later: Self) {
        self.games += later.games;
        self.cards += later.cards;
        self.first_player_wins += later.first_player_wins;
        for (bucket, games) in later.histogram.into_iter().enumerate() {
            *self.bar(bucket) += games;
        }
        self.endless.extend(later.endless);
        if let Some((cards, number)) = later.longest {
            self.consider(cards, number);
        }
    }
}

impl Search {
    /// The series of this deck and seed.
    pub fn new(deck: Deck, seed: u64) -> Self {
        Self { deck, seed }
    }

    /// The deal with this number, from 0.
    pub fn deal(&self, number: u64) -> Deal {
        Deal::shuffled(self.deck, &mut self.chance_at(number))
    }

    /// Plays the deals with these numbers on all cores. If the budget runs out or is cancelled,
    /// the findings are those of the first [`games`](Findings::games) of them.
    pub fn run(&self, numbers: Range<u64>, budget: &Budget) -> Findings {
        let isa = Isa::detect();
        let total = numbers.end.saturating_sub(numbers.start);
        let mut findings = Findings::default();
        loop {
            let wave = (GAMES_PER_TASK * TASKS_PER_THREAD * parallel::threads() as u64)
                .min(total - findings.games)
                .min(budget.remaining() / WORK_PER_GAME);
            if wave == 0 || budget.is_cancelled() || budget.spend(wave * WORK_PER_GAME).is_err() {
                return findings;
            }
            let first = numbers.start + findings.games;
            let parts = parallel::map(wave.div_ceil(GAMES_PER_TASK) as usize, |task| {
                let skipped = task as u64 * GAMES_PER_TASK;
                let start = first + skipped;
                self.play(isa, start..start + GAMES_PER_TASK.min(wave - skipped))
            });
            parts.into_iter().for_each(|part| findings.append(part));
            budget.report_steps(findings.games, total);
        }
    }

    /// The stream, about to give the deal with this number.
    fn chance_at(&self, number: u64) -> Chance {
        let stream = number / DEALS_PER_STREAM;
        let halves = [stream as u32 as usize, (stream >> 32) as usize];
        let mut chance = Chance::new(self.seed, Key::new("deals", halves));
        for _ in 0..number % DEALS_PER_STREAM {
            Deal::shuffled(self.deck, &mut chance);
        }
        chance
    }

    fn play(&self, isa: Isa, numbers: Range<u64>) -> Findings {
        let mut chance = self.chance_at(numbers.start);
        survey(
            isa,
            numbers,
            #[inline(always)]
            |number| {
                if number % DEALS_PER_STREAM == 0 {
                    chance = self.chance_at(number);
                }
                Deal::shuffled(self.deck, &mut chance)
            },
            |number| self.deal(number),
        )
    }
}

/// Plays the deals that `next` gives in order; `again` gives any of them once more.
pub(super) fn survey(
    isa: Isa,
    numbers: Range<u64>,
    next: impl FnMut(u64) -> Deal,
    again: impl Fn(u64) -> Deal,
) -> Findings {
    let mut findings = Findings {
        games: numbers.end - numbers.start,
        ..Findings::default()
    };
    let mut doubtful = Vec::new();
    let report = |number, result| match result {
        Some((winner, cards)) => findings.count(number, winner, cards),
        None => doubtful.push(number),
    };
    isa.run(
        #[inline(always)]
        || lanes::play_all(numbers, next, report),
    );

    doubtful.sort_unstable();
    for number in doubtful {
        let deal = again(number);
        match deal.fate() {
            Fate::Won { winner, length } => findings.count(number, winner, length.cards),
            Fate::Endless { .. } => findings.endless.push((number, deal)),
        }
    }
    findings
}
