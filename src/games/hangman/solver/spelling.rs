//! What words of the list's language tend to look like, for a secret that is not on the list.
//!
//! The model is a Markov chain in which each letter depends on the two before it.

use crate::games::hangman::{Letter, Pattern, Word, letter::Letters};

/// The symbol before and after a word, and for each separator in it.
const EDGE: usize = Letter::COUNT;
const SYMBOLS: usize = Letter::COUNT + 1;
/// How many sightings the shorter context is worth, when it is blended into the longer one.
const SMOOTHING: f64 = 6.0;

type Row = [f64; SYMBOLS];

#[derive(Debug)]
pub(super) struct Spelling {
    /// `next[a][b][c]` is the chance of `c` after `a` and `b`.
    next: Vec<[Row; SYMBOLS]>,
}

impl Spelling {
    pub fn learn<'a>(words: impl Iterator<Item = &'a Word>) -> Self {
        let mut singles = [0.0; SYMBOLS];
        let mut pairs = [[0.0; SYMBOLS]; SYMBOLS];
        let mut triples = vec![[[0.0; SYMBOLS]; SYMBOLS]; SYMBOLS];
        for word in words {
            let (mut a, mut b) = (EDGE, EDGE);
            for c in word.letters().map(symbol).chain([EDGE]) {
                singles[c] += 1.0;
                pairs[b][c] += 1.0;
                triples[a][b][c] += 1.0;
                (a, b) = (b, c);
            }
        }
        let singles = blend(&singles, &[1.0 / SYMBOLS as f64; SYMBOLS]);
        let pairs = pairs.map(|counts| blend(&counts, &singles));
        let next = triples
            .iter()
            .map(|counts| std::array::from_fn(|b| blend(&counts[b], &pairs[b])))
            .collect();
        Self { next }
    }

    /// For each letter, the estimated chance that it is behind one of the blanks.
    pub fn hit_chances(&self, pattern: &Pattern, guessed: Letters) -> [f64; Letter::COUNT] {
        let open: Vec<_> = guessed.complement().iter().map(Letter::index).collect();
        let all = self.likelihood(pattern, &open);
        let mut chances = [0.0; Letter::COUNT];
        for &letter in &open {
            let others: Vec<_> = open
                .iter()
                .copied()
                .filter(|&other| other != letter)
                .collect();
            chances[letter] = 1.0 - self.likelihood(pattern, &others) / all;
        }
        chances
    }

    /// The total chance of all the words that fill the blanks with these symbols.
    fn likelihood(&self, pattern: &Pattern, fillers: &[usize]) -> f64 {
        // `reach[a][b]` is the chance of the beginnings so far that end in `a` and `b`.
        let mut reach = [[0.0; SYMBOLS]; SYMBOLS];
        reach[EDGE][EDGE] = 1.0;
        for slot in pattern.slots().iter().chain([&Some(' ')]) {
            let shown = slot.map(|character| symbol(Letter::fold(character)));
            let choices = if shown.is_some() {
                shown.as_slice()
            } else {
                fillers
            };
            let mut further = [[0.0; SYMBOLS]; SYMBOLS];
            for (a, row) in reach.iter().enumerate() {
                for (b, &chance) in row.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                    for &c in choices {
                        further[b][c] += chance * self.next[a][b][c];
                    }
                }
            }
            reach = further;
        }
        reach.as_flattened().iter().sum()
    }
}

fn symbol(letter: Option<Letter>) -> usize {
    letter.map_or(EDGE, Letter::index)
}

/// Turns counts into chances, leaning on `prior` where they are few.
fn blend(counts: &Row, prior: &Row) -> Row {
    let total = counts.iter().sum::<f64>() + SMOOTHING;
    std::array::from_fn(|c| (counts[c] + SMOOTHING * prior[c]) / total)
}
