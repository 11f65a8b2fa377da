//! The figure, the word and the alphabet.

use std::ops::RangeInclusive;

use crate::app::scene::{self, FigureKind, Form, LetterState, Panel, Prompt, Scene, Typing};
use crate::app::{PlayerNames, Text, text};
use crate::games::hangman::{
    Cost, Figure, GUESSER, Guess, Hangman, Letter, Move, Phase, Reply, SETTER, Source, View,
};

/// The lengths of a word that are offered as buttons.
const LENGTHS: RangeInclusive<usize> = 3..=14;

pub(super) fn scene(rules: &Hangman, view: &View, names: &PlayerNames) -> Scene {
    let scene = Scene::default().ask(prompt(rules, view));
    if matches!(view.phase, Phase::Secret | Phase::Blanks) {
        return scene.show(figure(rules, view).told());
    }
    let mut scene = scene
        .show(figure(rules, view))
        .show(Panel::from(word(view)).told())
        .show(alphabet(view).told());
    if let Some(category) = &view.category {
        scene = scene.stat(text!("hangman-stat-category"), category);
    }
    scene = scene.stat(
        text!("hangman-stat-left", misses = rules.cost == Cost::Misses),
        view.attempts_left,
    );
    let wrong: Vec<Text> = view
        .tried
        .iter()
        .filter(|tried| tried.hits == 0)
        .map(|tried| Text::plain(&tried.guess))
        .collect();
    if !wrong.is_empty() {
        scene = scene.stat(text!("hangman-stat-wrong"), Text::join(wrong, " "));
    }
    // A setter who shares the screen with the guesser must not be reminded of the word.
    match &view.secret {
        Some(secret) if names.you == Some(SETTER) || view.phase == Phase::Lost => {
            scene.stat(text!("hangman-stat-word"), secret)
        }
        _ => scene,
    }
}

fn figure(rules: &Hangman, view: &View) -> Panel {
    let kind = match rules.figure {
        Figure::Gallows => FigureKind::Gallows,
        Figure::Snowman => FigureKind::Snowman,
    };
    // A win on the last attempt leaves the figure unfinished.
    let spared = usize::from(view.phase == Phase::Won);
    let stage = rules.attempts - view.attempts_left.max(spared);
    let has_grown = view
        .tried
        .last()
        .is_some_and(|tried| tried.hits == 0 || rules.cost == Cost::Letters);
    Panel::from(scene::Figure {
        kind,
        stage: stage as u32,
        stages: rules.attempts as u32,
    })
    .fresh(has_grown)
}

pub(super) fn word(view: &View) -> scene::Word {
    scene::Word {
        letters: view.pattern.slots().to_vec(),
        placing: match view.pending {
            Some(Guess::Letter(letter)) => Some(letter.to_char()),
            _ => None,
        },
    }
}

fn alphabet(view: &View) -> Panel {
    let (guessed, found) = (view.guessed(), view.pattern.found());
    let may_guess = view.phase == Phase::Guess && view.seat == Some(GUESSER);
    let key = |letter: Letter| scene::Letter {
        letter: letter.to_char(),
        state: match (guessed.contains(letter), found.contains(letter)) {
            (false, _) => LetterState::Untried,
            (true, true) => LetterState::Right,
            (true, false) => LetterState::Wrong,
        },
        play: (may_guess && !guessed.contains(letter)).then(|| letter.to_string()),
    };
    scene::Letters {
        letters: Letter::all().map(key).collect(),
    }
    .into()
}

fn prompt(rules: &Hangman, view: &View) -> Option<Prompt> {
    Some(match (view.phase, &view.pending) {
        (Phase::Secret, _) if view.seat == Some(SETTER) => {
            Prompt::new(text!("hangman-ask-secret", most = rules.max_letters)).entry(Typing::Secret)
        }
        (Phase::Blanks, _) => LENGTHS.filter(|&length| length <= rules.max_letters).fold(
            Prompt::new(text!("hangman-ask-blanks")).entry(Typing::Text),
            |prompt, length| prompt.choice(length, length),
        ),
        (Phase::Guess, _) if view.seat == Some(GUESSER) => {
            let question = text!("hangman-ask-guess", table = view.source == Source::Table);
            let whole_word =
                Form::new(text!("hangman-guess-word"), "{}").text(text!("hangman-stat-word"), "");
            Prompt::new(question).entry(Typing::Letter).form(whole_word)
        }
        (_, Some(Guess::Letter(letter))) => {
            Prompt::new(text!("hangman-ask-places", letter = letter.to_char()))
                .choice(text!("hangman-not-there"), Move::Reply(Reply::No))
        }
        (_, Some(Guess::Word(word))) => {
            Prompt::new(text!("hangman-ask-word", word = word.as_str()))
                .choice(text!("hangman-yes"), Move::Reply(Reply::Yes))
                .choice(text!("hangman-no"), Move::Reply(Reply::No))
        }
        _ => return None,
    })
}
