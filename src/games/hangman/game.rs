//! The order of play.

use std::ops::RangeInclusive;

use super::letter::Letters;
use super::{
    Error, GUESSER, Guess, Hangman, Letter, Move, Pattern, Phase, Reply, SETTER, Source, State,
    Tried, View, Word,
};
use crate::engine::{
    By, Chance, Game, Key, Mode, Outcome, Role, Seat, Setup, Turn, Verdict, WordListId,
};
use crate::games::common::limits::within;

impl Hangman {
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

    fn outcome(&self, state: &State, guesser: Verdict, setter: Verdict) -> Turn {
        let used = state.attempts_used(self) as f64;
        let setter = (state.source == Source::Setter).then_some((setter, used));
        Turn::Over(Outcome::new([(guesser, used)].into_iter().chain(setter)))
    }
}

impl Game for Hangman {
    const NAME: &'static str = "hangman";
    const HAS_HOST_MOVES: bool = false;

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
