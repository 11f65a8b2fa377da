//! The rules, and the order of play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::letter::Letters;
use super::list::{Entry, heading};
use super::{
    Error, GUESSER, Guess, Letter, Move, Pattern, Phase, Reply, SETTER, Source, State, Tried, View,
    Word, WordList,
};
use crate::engine::{
    By, Chance, Game, Key, Mode, Outcome, Role, Seat, Setup, Turn, Verdict, WordListId,
};
use crate::games::limits::within;

/// The rules of hangman.
///
/// A record names the word list and does not hold it. Rules read from a record can replay it; they need
/// [`with_words`](Self::with_words) again to draw a word or to advise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hangman {
    /// The game is lost when this many attempts are used and the word is not complete.
    pub attempts: usize,
    /// Which letters cost an attempt. A wrong word always does.
    pub cost: Cost,
    /// The most letters that the word may have.
    pub max_letters: usize,
    /// Whether the word's category is given as a clue.
    pub category: bool,
    /// What is drawn as the attempts go.
    pub figure: Figure,
    #[serde(skip)]
    pub(super) words: Option<WordList>,
}

/// Which letters cost an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cost {
    /// Those that are not in the word.
    Misses,
    /// All of them.
    Letters,
}

/// What is drawn as the attempts go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Figure {
    /// A figure grows on the gallows.
    Gallows,
    /// A snowman melts.
    Snowman,
}

impl Hangman {
    pub(crate) const MAX_ATTEMPTS: usize = Letter::COUNT;

    /// Seven misses lose. The words are the built-in English ones.
    pub fn classic() -> Self {
        Self {
            attempts: 7,
            cost: Cost::Misses,
            max_letters: Word::MAX_LEN,
            category: false,
            figure: Figure::Gallows,
            words: Some(WordList::english()),
        }
    }

    /// For children: short words with their category, ten misses, and a snowman.
    pub fn easy() -> Self {
        Self {
            attempts: 10,
            max_letters: 6,
            category: true,
            figure: Figure::Snowman,
            ..Self::classic()
        }
    }

    /// At most twelve letters, and twelve attempts: every letter costs one.
    pub fn twelve() -> Self {
        Self {
            attempts: 12,
            cost: Cost::Letters,
            max_letters: 12,
            ..Self::classic()
        }
    }

    /// The same rules with these words, of which at least one must be short enough.
    pub fn with_words(self, words: WordList) -> Result<Self, Error> {
        let rules = Self {
            words: Some(words),
            ..self
        };
        rules.check()?;
        Ok(rules)
    }

    /// The guesser's view once `pattern` shows and the letters of `misses` have missed.
    pub fn position(&self, pattern: Pattern, misses: &str) -> Result<View, Error> {
        self.check_length(pattern.letter_count())?;
        let found = pattern.found();
        let fold = |character| Letter::fold(character).ok_or(Error::NotALetter(character));
        let misses = misses.chars().filter(|c| !matches!(c, ' ' | ',')).map(fold);
        let misses: Letters = misses.collect::<Result<_, _>>()?;
        if let Some(letter) = misses.iter().find(|&letter| found.contains(letter)) {
            return Err(Error::MissShows(letter));
        }
        let mut state = State::new(&Setup::play([Role::Human]));
        let answer = |letter| (Guess::Letter(letter), Reply::at(pattern.places_of(letter)));
        state.answered = found.iter().chain(misses.iter()).map(answer).collect();
        state.blanks = pattern;
        Ok(self.view(&state, Some(GUESSER)))
    }

    /// The words of the list that are short enough to be drawn.
    pub(super) fn pool(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.words.iter().flat_map(WordList::entries);
        entries.filter(|entry| entry.word.letter_count() <= self.max_letters)
    }

    pub(super) fn random_secret(&self, chance: &mut Chance) -> Option<Move> {
        let entry = self.pool().nth(chance.index(self.pool().count()))?;
        Some(Move::Secret(entry.word.clone(), self.clue(entry)))
    }

    pub(super) fn clue(&self, entry: &Entry) -> Option<String> {
        entry
            .category
            .as_deref()
            .filter(|_| self.category)
            .map(str::to_owned)
    }

    /// A word that somebody chose has its clue too, if it is on the list.
    pub(super) fn parse_secret(&self, text: &str) -> Result<Move, Error> {
        let typed = text
            .find('[')
            .and_then(|at| Some((&text[..at], heading(&text[at..])?)));
        let word: Word = typed.map_or(text, |(word, _)| word).parse()?;
        self.check_length(word.letter_count())?;
        let listed = || {
            self.clue(
                self.pool()
                    .find(|entry| entry.word.is_spelled_like(&word))?,
            )
        };
        let clue = typed
            .map(|(_, category)| category.to_owned())
            .or_else(listed);
        Ok(Move::Secret(word, clue))
    }

    fn check_length(&self, letters: usize) -> Result<(), Error> {
        if letters > self.max_letters {
            return Err(Error::TooLong {
                most: self.max_letters,
            });
        }
        Ok(())
    }

    fn outcome(&self, state: &State, guesser: Verdict, setter: Verdict) -> Turn {
        let used = state.attempts_used(self) as f64;
        let setter = (state.source == Source::Setter).then_some((setter, used));
        Turn::Over(Outcome::new([(guesser, used)].into_iter().chain(setter)))
    }
}

impl Game for Hangman {
    const NAME: &'static str = "hangman";

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, mode: Mode) -> RangeInclusive<usize> {
        if mode == Mode::Assist { 1..=1 } else { 1..=2 }
    }

    fn check(&self) -> Result<(), Error> {
        within("attempts", self.attempts, 1..=Self::MAX_ATTEMPTS)?;
        within("max-letters", self.max_letters, 1..=Word::MAX_LEN)?;
        match &self.words {
            Some(words) if self.pool().next().is_none() => Err(Error::NoUsableWord {
                list: words.id().name.clone(),
                most: self.max_letters,
            }),
            _ => Ok(()),
        }
    }

    fn start(&self, setup: &Setup) -> State {
        State::new(setup)
    }

    fn turn(&self, state: &State) -> Turn {
        match state.phase(self) {
            Phase::Secret if state.source == Source::Setter => Turn::of(SETTER),
            Phase::Secret | Phase::Blanks => Turn::Chance(Key::new("word", [])),
            Phase::Guess => Turn::of(GUESSER),
            Phase::Reply => Turn::Answer(None),
            Phase::Won => self.outcome(state, Verdict::Win, Verdict::Loss),
            Phase::Lost => self.outcome(state, Verdict::Loss, Verdict::Win),
        }
    }

    fn parse(&self, view: &View, _: By, text: &str) -> Result<Move, Error> {
        match (view.phase, &view.pending) {
            (Phase::Secret, _) => self.parse_secret(text),
            (Phase::Blanks, _) => Move::parse_blanks(text),
            (_, Some(guess)) => {
                Reply::parse(text, guess, view.pattern.slots().len()).map(Move::Reply)
            }
            _ => text.parse().map(Move::Guess),
        }
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        match (state.phase(self), mv) {
            _ if by == By::Host => return Err(Error::NotNow),
            (Phase::Secret, Move::Secret(word, category)) => {
                self.check_length(word.letter_count())?;
                state.blanks = Pattern::of(word, Letters::default());
                state.secret = Some(word.clone());
                state.category = category.clone();
            }
            (Phase::Blanks, Move::Blanks(blanks)) => {
                self.check_length(blanks.letter_count())?;
                state.blanks = blanks.clone();
            }
            (Phase::Guess, Move::Guess(guess)) if state.has_tried(guess) => {
                return Err(Error::AlreadyTried(guess.to_string()));
            }
            (Phase::Guess, Move::Guess(guess)) => state.guess(guess.clone()),
            (Phase::Reply, Move::Reply(reply)) => state.reply(reply)?,
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        let phase = state.phase(self);
        let knows_secret = seat == Some(SETTER) || matches!(phase, Phase::Won | Phase::Lost);
        let tried = |(guess, reply): &(Guess, Reply)| Tried {
            guess: guess.clone(),
            hits: reply.places().len() + usize::from(*reply == Reply::Yes),
        };
        View {
            seat,
            phase,
            pattern: state.pattern(),
            category: state.category.clone(),
            tried: state.answered.iter().map(tried).collect(),
            pending: state.pending.clone(),
            attempts_left: self.attempts.saturating_sub(state.attempts_used(self)),
            source: state.source,
            secret: state
                .secret
                .as_ref()
                .filter(|_| knows_secret)
                .map(Word::to_string),
        }
    }

    /// The letters not tried yet. Whole words are legal too, but cannot be listed.
    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        match view.phase {
            Phase::Secret => None,
            Phase::Guess => {
                let open = view.guessed().complement();
                Some(
                    open.iter()
                        .map(|letter| Move::Guess(Guess::Letter(letter)))
                        .collect(),
                )
            }
            _ => Some(Vec::new()),
        }
    }

    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        match self.legal(view) {
            Some(letters) => chance.pick(&letters).cloned(),
            None => self.random_secret(chance),
        }
    }

    fn draw(&self, _: &State, chance: &mut Chance) -> Option<Move> {
        self.random_secret(chance)
    }

    fn conflict(&self, state: &State) -> Option<Vec<usize>> {
        state.conflict()
    }

    fn word_list(&self) -> Option<WordListId> {
        self.words.as_ref().map(|words| words.id().clone())
    }
}
