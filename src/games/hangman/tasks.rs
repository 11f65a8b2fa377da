//! The exercise for `mark`: the word as the guesser sees it.

use std::sync::Arc;

use super::{Hangman, Letter, Pattern, Word};
use crate::app::task::{Question, Task, Tasks, Verdict, answer};
use crate::app::{Problem, Text, text};
use crate::engine::Chance;

pub(super) fn all(rules: &Hangman) -> Result<Tasks, Problem> {
    Ok(vec![Arc::new(Reveal::new(rules)?)])
}

struct Reveal {
    /// In lower case and without accents, so that `scanf` reads each as one byte a letter.
    words: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    size: usize,
    word: String,
    tried: String,
}

impl Reveal {
    fn new(rules: &Hangman) -> Result<Reveal, Problem> {
        let spellings = rules.pool().map(|entry| entry.word.spelling());
        let whole = spellings.filter(|spelling| spelling.iter().all(u8::is_ascii_lowercase));
        let words =
            Vec::from_iter(whole.map(|spelling| String::from_utf8_lossy(spelling).into_owned()));
        if words.is_empty() {
            return Err(Problem(text!("mark-hangman-no-words")));
        }
        Ok(Reveal { words })
    }
}

impl Game {
    fn shown(&self) -> String {
        let word: Word = self.word.parse().expect("it is a word of the list");
        let pattern = Pattern::of(&word, self.tried.chars().filter_map(Letter::fold).collect());
        pattern
            .slots()
            .iter()
            .map(|slot| slot.unwrap_or('-'))
            .collect()
    }
}

impl Task for Reveal {
    const NAME: &'static str = "reveal";
    const DRAWS: usize = 25;

    type Case = Game;

    fn statement(&self) -> Text {
        text!(
            "mark-hangman-reveal",
            longest = self.words.iter().map(String::len).max().unwrap_or(0)
        )
    }

    fn draw(&self, chance: &mut Chance) -> Option<Game> {
        let word = self.words[chance.index(self.words.len())].clone();
        let (mut hits, mut misses): (Vec<char>, Vec<char>) =
            ('a'..='z').partition(|&letter| word.contains(letter));
        chance.shuffle(&mut hits);
        chance.shuffle(&mut misses);
        hits.truncate(chance.index(hits.len() + 1));
        misses.truncate(chance.index(7).max(usize::from(hits.is_empty())));
        let mut tried = [hits, misses].concat();
        chance.shuffle(&mut tried);
        Some(Game {
            size: word.len() + tried.len(),
            word,
            tried: String::from_iter(tried),
        })
    }

    fn kind(&self, game: &Game) -> impl Ord + use<> {
        let Game { word, tried, .. } = game;
        let is_hit = |letter: char| word.contains(letter) && tried.contains(letter);
        let ends = [word, tried].map(|text| [text.starts_with(is_hit), text.ends_with(is_hit)]);
        let repeats = word.chars().filter(|&letter| is_hit(letter));
        let repeats = repeats
            .map(|letter| word.matches(letter).count().min(3))
            .max();
        (
            ends,
            repeats,
            word.chars().all(is_hit),
            tried.len() > word.len(),
        )
    }

    fn question(&self, game: &Game) -> Question {
        let Game { word, tried, .. } = game;
        let situation = text!("mark-hangman-word", word = word, tried = tried);
        Question::new(format!("{word} {tried}"), game.shown(), situation)
    }

    fn judge(&self, game: &Game, output: &str) -> Verdict<Game> {
        // An underscore is no blank, but is read so that the student is shown it.
        let belongs = |c: char| c.is_ascii_alphabetic() || matches!(c, '-' | '_');
        self.question(game)
            .compare(answer::symbols(output, game.word.len(), belongs))
    }
}
