//! What the last move did.

use super::scene::word;
use crate::app::{PlayerNames, Text, text};
use crate::games::hangman::{
    Cost, Figure, GUESSER, Guess, Hangman, Phase, SETTER, Source, Tried, View,
};

pub(super) fn news(rules: &Hangman, view: &View, names: &PlayerNames) -> Vec<Text> {
    if matches!(view.phase, Phase::Secret | Phase::Blanks) {
        let is_misses = rules.cost == Cost::Misses;
        return vec![text!(
            "hangman-opening",
            misses = is_misses,
            attempts = rules.attempts
        )];
    }
    if view.phase == Phase::Reply {
        let tried = |guess: &Guess| match guess {
            Guess::Letter(letter) => text!("hangman-you-try-letter", letter = letter.to_char()),
            Guess::Word(word) => text!("hangman-you-try-word", word = word.as_str()),
        };
        return view.pending.iter().map(tried).collect();
    }
    let mut news = Vec::new();
    match view.tried.last() {
        Some(tried) => news.push(verdict(view, tried, names)),
        None => {
            news.push(text!("hangman-length", count = view.pattern.letter_count()));
            news.extend(
                view.category
                    .as_ref()
                    .map(|category| text!("hangman-clue", category = category)),
            );
        }
    }
    news.push(word(view).text().typed_only());
    news.extend(match view.phase {
        Phase::Won => vec![names.about(
            GUESSER,
            text!("hangman-won", word = Text::plain(&view.pattern)),
        )],
        Phase::Lost => loss(rules, view, names),
        _ => vec![attempts_left(rules, view)],
    });
    news
}

fn verdict(view: &View, tried: &Tried, names: &PlayerNames) -> Text {
    let message = match tried.guess {
        // An entry is told whole, so that a slip in it can be seen.
        Guess::Letter(letter) if view.source == Source::Table && tried.hits > 0 => {
            let places = view.pattern.places_of(letter).into_iter().map(|at| at + 1);
            return text!(
                "hangman-letter-placed",
                letter = letter.to_char(),
                count = tried.hits,
                places = Text::all_of(places)
            );
        }
        Guess::Letter(_) => text!("hangman-letter-tried"),
        Guess::Word(_) => text!("hangman-word-tried"),
    };
    names.about(
        GUESSER,
        message
            .with("guess", Text::plain(&tried.guess))
            .with("hits", tried.hits),
    )
}

fn attempts_left(rules: &Hangman, view: &View) -> Text {
    let message = match (rules.figure, rules.cost) {
        (Figure::Gallows, Cost::Letters) => text!("hangman-attempts-left"),
        (Figure::Gallows, Cost::Misses) => text!("hangman-misses-left"),
        (Figure::Snowman, Cost::Letters) => text!("hangman-snowman-attempts-left"),
        (Figure::Snowman, Cost::Misses) => text!("hangman-snowman-misses-left"),
    };
    message.with("count", view.attempts_left)
}

fn loss(rules: &Hangman, view: &View, names: &PlayerNames) -> Vec<Text> {
    let lost = match rules.figure {
        Figure::Gallows => names.about(GUESSER, text!("hangman-lost")),
        Figure::Snowman => text!("hangman-melted"),
    };
    let secret = view
        .secret
        .as_ref()
        .map(|word| text!("hangman-word-was", word = word));
    let winner = (view.source == Source::Setter).then(|| names.winner(Some(SETTER)));
    [lost].into_iter().chain(secret).chain(winner).collect()
}
