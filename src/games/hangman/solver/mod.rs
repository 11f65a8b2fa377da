//! The guesses that are most likely to win, taking every word that fits as equally likely.

mod search;
mod spelling;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use search::{Candidate, GRACE, Search, confusion};
use spelling::Spelling;

use super::letter::Letters;
use super::{Cost, GUESSER, Guess, Hangman, Letter, Move, Pattern, Phase, Source, View, Word};
use crate::engine::{Advice, Better, Budget, By, Chance, Exhausted, Game, Role, Setup, Solver};

/// The unit of advice while some word of the list fits.
pub(super) const WIN_CHANCE: &str = "win-chance";
/// The unit when none does, or too many to search.
pub(super) const HIT_CHANCE: &str = "hit-chance";

/// The full search may use this part of the budget: more seldom changes the answer.
const FULL_SEARCH_PART: u64 = 4;
/// What an unlimited budget counts as, since the search keeps every position that it meets.
const MOST_WORK: u64 = 4_000_000_000;
/// The work of seeing whether a word fits, of making it a candidate, and of one greedy game against it.
const SCAN_WORK: u64 = 15;
const GROUPING_WORK: u64 = 600;
const GREEDY_WORK: u64 = 1000;
/// How many listed words the spelling model counts for, when a person chose the word.
const UNLISTED_WEIGHT: f64 = 4.0;
/// How many words the best setter compares.
const SETTER_SAMPLE: usize = 24;

/// Advises the guesser, from the rules' word list.
///
/// Advice is the chance of winning. It is exact if the word was drawn from the list and the search ends
/// within the budget; else it is what a good, but perhaps not the best, strategy wins on the list. When no
/// word of the list fits, or too many for the budget, it is an estimate of each letter's chance to be in the word. Accents that show are
/// not used as evidence.
#[derive(Debug)]
pub struct Guesser {
    rules: Hangman,
    spelling: Spelling,
}

impl Guesser {
    /// A solver for these rules and their word list.
    pub fn new(rules: &Hangman) -> Self {
        let spelling = Spelling::learn(rules.pool().map(|entry| &entry.word));
        Self {
            rules: rules.clone(),
            spelling,
        }
    }

    /// The words of the list that fit all that the view shows.
    pub(super) fn candidates(&self, view: &View) -> Vec<&Word> {
        let guessed = view.guessed();
        let entries = self
            .rules
            .pool()
            .filter(|entry| view.pattern.fits(&entry.word, guessed));
        entries
            .filter(|entry| {
                view.category.is_none() || view.category.as_deref() == entry.category.as_deref()
            })
            .map(|entry| &entry.word)
            .filter(|&word| !view.was_denied(word))
            .collect()
    }

    /// The guesses worth valuing, the most promising first. That order settles ties, which are common.
    fn ranked_guesses(&self, view: &View, candidates: &[Candidate]) -> Vec<Guess> {
        let all: Vec<u32> = (0..candidates.len() as u32).collect();
        let count = candidates.len() as f64;
        let open = view.guessed().complement();
        // A person's word may only happen to look like those on the list.
        let by_spelling = (view.source != Source::List)
            .then(|| self.spelling.hit_chances(&view.pattern, view.guessed()));
        let promise = |letter: Letter| {
            let holders = candidates
                .iter()
                .filter(|word| word.letters.contains(letter))
                .count();
            let on_list = match self.rules.cost {
                Cost::Letters if count > 1.0 => {
                    1.0 - confusion(candidates, &all, letter) as f64 / (count * count)
                }
                _ => holders as f64 / count,
            };
            on_list * count
                + by_spelling.map_or(0.0, |chances| chances[letter.index()] * UNLISTED_WEIGHT)
        };
        let mut letters: Vec<_> = open
            .iter()
            .map(|letter| (letter, promise(letter)))
            .collect();
        letters.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut guesses: Vec<_> = letters
            .into_iter()
            .map(|(letter, _)| Guess::Letter(letter))
            .collect();

        let worth_naming = candidates.len() <= view.attempts_left || view.attempts_left == 1;
        if self.rules.cost == Cost::Letters && worth_naming {
            let words = candidates
                .iter()
                .take(view.attempts_left)
                .filter(|word| word.word.letter_count() > 1);
            // Naming the last word costs nothing, where spelling it out would.
            let at = if candidates.len() <= 2 && view.source == Source::List {
                0
            } else {
                guesses.len()
            };
            guesses.splice(at..at, words.map(|word| Guess::Word(word.word.clone())));
        }
        guesses
    }

    /// A search whose full part keeps to its share of `budget`.
    fn search<'a>(&self, candidates: &'a [Candidate], budget: &'a Budget) -> Search<'a> {
        let work = budget.remaining().min(MOST_WORK) / FULL_SEARCH_PART;
        Search::new(candidates, self.rules.cost, budget, work)
    }

    /// How many words of the whole list the best strategy loses, and whether that is proven the least. Those that
    /// the budget does not reach count as lost.
    pub(super) fn words_lost(&self, budget: &Budget) -> (usize, bool) {
        let mut openings: BTreeMap<_, Vec<&Word>> = BTreeMap::new();
        for entry in self.rules.pool() {
            let blanks = Pattern::of(&entry.word, Letters::default()).to_string();
            openings
                .entry((blanks, self.rules.clue(entry)))
                .or_default()
                .push(&entry.word);
        }
        let (mut lost, mut proven, mut done) = (0, true, 0);
        let total = openings.values().map(Vec::len).sum::<usize>() as u64;
        for words in openings.into_values() {
            budget.report_steps(done, total);
            let count = words.len();
            let solved = group_within(words, budget).and_then(|candidates| {
                let all: Vec<u32> = (0..candidates.len() as u32).collect();
                let attempts = self.rules.attempts as u32;
                self.search(&candidates, budget)
                    .finish(|search| search.losses(&all, attempts))
            });
            lost += solved.map_or(count, |(losses, _)| losses as usize);
            proven &= solved.is_ok_and(|(_, is_least)| is_least);
            done += count as u64;
        }
        (lost, proven)
    }

    fn advise_with(&self, view: &View, also: Option<&Guess>, budget: &Budget) -> Advice<Move> {
        if view.phase != Phase::Guess || self.rules.words.is_none() {
            return Advice::new(WIN_CHANCE, Better::Higher, []);
        }
        let words = self.candidates(view);
        if words.is_empty() {
            return self.advise_by_letters(view, &[]);
        }
        self.advise_by_search(view, &words, also, budget)
            .unwrap_or_else(|Exhausted| self.advise_by_letters(view, &words))
    }

    /// Values the most promising guess, `also`, and as many others as the budget allows.
    fn advise_by_search(
        &self,
        view: &View,
        words: &[&Word],
        also: Option<&Guess>,
        budget: &Budget,
    ) -> Result<Advice<Move>, Exhausted> {
        let candidates = group_within(words.to_vec(), budget)?;
        let mut guesses = self.ranked_guesses(view, &candidates);
        guesses.extend(also.filter(|guess| !guesses.contains(guess)).cloned());
        let is_needed = |rank: &usize| *rank == 0 || Some(&guesses[*rank]) == also;
        let (needed, others): (Vec<_>, Vec<_>) = (0..guesses.len()).partition(is_needed);
        let (losses, proven) = self.search(&candidates, budget).finish(|search| {
            let mut losses = BTreeMap::new();
            for rank in needed.iter().chain(&others) {
                budget.report_steps(losses.len() as u64, guesses.len() as u64);
                match search.losses_at_root(view, &guesses[*rank]) {
                    Ok(lost) => _ = losses.insert(*rank, lost),
                    Err(Exhausted) if search.is_greedy() && !is_needed(rank) => break,
                    Err(Exhausted) => return Err(Exhausted),
                }
            }
            Ok(losses)
        })?;
        let total = words.len() as f64;
        let valued = |(rank, lost): (usize, u32)| {
            (
                Move::Guess(guesses[rank].clone()),
                (total - f64::from(lost)) / total,
            )
        };
        let advice = Advice::new(WIN_CHANCE, Better::Higher, losses.into_iter().map(valued));
        Ok(if proven && view.source == Source::List {
            advice
        } else {
            advice.estimated()
        })
    }

    /// Each letter's share of the `words` that fit. A person's word may be none of them.
    fn advise_by_letters(&self, view: &View, words: &[&Word]) -> Advice<Move> {
        let mut holders = [0.0; Letter::COUNT];
        for word in words {
            let letters: Letters = word.letters().flatten().collect();
            letters
                .iter()
                .for_each(|letter| holders[letter.index()] += 1.0);
        }
        let is_listed = view.source == Source::List && !words.is_empty();
        let unlisted = if is_listed { 0.0 } else { UNLISTED_WEIGHT };
        let chances = self.spelling.hit_chances(&view.pattern, view.guessed());
        let valued = |letter: Letter| {
            let hits = holders[letter.index()] + unlisted * chances[letter.index()];
            (
                Move::Guess(Guess::Letter(letter)),
                hits / (words.len() as f64 + unlisted),
            )
        };
        Advice::new(
            HIT_CHANCE,
            Better::Higher,
            view.guessed().complement().iter().map(valued),
        )
        .estimated()
    }

    /// Of a few words, the one that costs most to a guesser who always takes the most promising letter.
    fn hard_secret(&self, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        let sample = (0..SETTER_SAMPLE).filter_map(|_| self.rules.random_secret(chance));
        sample.max_by_key(|secret| self.attempts_to_find(secret, budget))
    }

    fn attempts_to_find(&self, secret: &Move, budget: &Budget) -> Option<usize> {
        let listed = self.rules.words.as_ref()?.words().len() as u64;
        let mut state = self.rules.start(&Setup::play([Role::Best]));
        self.rules.apply(&mut state, By::Chance, secret).ok()?;
        while state.phase(&self.rules) == Phase::Guess {
            let view = self.rules.view(&state, Some(GUESSER));
            budget.spend(listed * SCAN_WORK).ok()?;
            let candidates = group_within(self.candidates(&view), budget).ok()?;
            state.guess(self.ranked_guesses(&view, &candidates).into_iter().next()?);
        }
        Some(state.attempts_used(&self.rules))
    }

    /// A guess by someone who has a feel for the language, but no list to look through.
    pub(super) fn casual(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        if view.phase != Phase::Guess {
            return self.rules.random_secret(chance);
        }
        let is_half_found = 2 * view.pattern.blank_count() <= view.pattern.letter_count();
        if let ([word], true) = (&self.candidates(view)[..], is_half_found) {
            return word.as_str().parse().ok().map(Move::Guess);
        }
        let likeliest = self.advise_by_letters(view, &[]).moves;
        chance
            .pick(&likeliest[..likeliest.len().min(3)])
            .map(|valued| valued.mv.clone())
    }
}

/// The candidates, unless the budget would not last for one greedy game against each.
fn group_within<'a>(
    words: Vec<&'a Word>,
    budget: &Budget,
) -> Result<Vec<Candidate<'a>>, Exhausted> {
    let count = words.len() as u64;
    let needed = count * (GROUPING_WORK + GREEDY_WORK);
    let is_paid = needed <= budget.remaining() && budget.spend(count * GROUPING_WORK).is_ok();
    (is_paid || needed <= GRACE)
        .then(|| Candidate::group(words))
        .ok_or(Exhausted)
}

impl Solver<Hangman> for Guesser {
    fn advise(&self, view: &View, budget: &Budget) -> Advice<Move> {
        self.advise_with(view, None, budget)
    }

    fn appraise(&self, view: &View, mv: &Move, budget: &Budget) -> Advice<Move> {
        let guess = if let Move::Guess(guess) = mv {
            Some(guess)
        } else {
            None
        };
        self.advise_with(view, guess, budget)
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        if view.phase == Phase::Secret {
            return self.hard_secret(budget, chance);
        }
        let best = self.advise(view, budget).best().map(|best| best.mv.clone());
        best.or_else(|| self.rules.random(view, chance))
    }
}
