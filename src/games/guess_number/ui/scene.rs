//! What the players are told and shown.

use crate::app::scene::{
    Banner, Cell, Face, Grid, GridStyle, Panel, Prompt, Row, Scene, Sheet, Typing, Value,
};
use crate::app::{PlayerNames, Text, text};
use crate::games::guess_number::candidates::Candidates;
use crate::games::guess_number::game::{GUESSER, THINKER};
use crate::games::guess_number::{Answers, Clue, GuessNumber, Move, Question, Reply, View};

/// Numbers up to this one are laid out as a board, ten to a row.
const MAX_ON_BOARD: u64 = 100;

/// How many of the latest clues stay in sight.
const CLUES_SHOWN: usize = 15;
const BUTTONS: u64 = 5;

pub(super) fn news(rules: &GuessNumber, view: &View, names: &PlayerNames) -> Vec<Text> {
    match (view.pending, view.clues.last()) {
        // The prompt for the reply states the question, and so does the reply's own news.
        (Some(_), _) => Vec::new(),
        (None, Some(clue)) => std::iter::once(told(clue))
            .chain(ending(rules, view, names))
            .collect(),
        (None, None) if view.started && !view.typed_replies => vec![text!("guess-number-drawn")],
        (None, None) => opening(rules, view, names),
    }
}

fn opening(rules: &GuessNumber, view: &View, names: &PlayerNames) -> Vec<Text> {
    let range = |key: &'static str| text!(key, min = rules.min, max = rules.max);
    let secret = if view.typed_replies && names.players.len() > THINKER.0 {
        names.about(THINKER, range("guess-number-think"))
    } else {
        range("guess-number-range")
    };
    let method = match rules.answers {
        Answers::HighLow => text!("guess-number-opening-high-low"),
        Answers::YesNo => text!(
            "guess-number-opening-yes-no",
            worst = Answers::YesNo.worst_case(rules.numbers())
        ),
    };
    let limit = rules
        .attempts
        .map(|attempts| text!("guess-number-limit", attempts = attempts));
    vec![
        secret,
        Text::join(std::iter::once(method).chain(limit), " "),
    ]
}

fn worded(question: Question) -> Text {
    match question {
        Question::Is(number) => text!("guess-number-is", number = number),
        Question::Above(number) => text!("guess-number-above", number = number),
    }
}

fn replied(reply: Reply) -> Text {
    text!("guess-number-reply", reply = reply.word())
}

fn told(clue: &Clue) -> Text {
    match clue.reply {
        Reply::Yes | Reply::No => worded(clue.question).and(replied(clue.reply)),
        _ => Text::join([clue.question.number().into(), replied(clue.reply)], ": "),
    }
}

pub(super) fn ending(rules: &GuessNumber, view: &View, names: &PlayerNames) -> Option<Text> {
    let candidates = rules.candidates(view);
    let Some((least, _)) = candidates.ends() else {
        return Some(text!("guess-number-none-fits"));
    };
    let message = match (view.is_found(), rules.answers, view.secret) {
        (true, Answers::HighLow, _) => text!(
            "guess-number-found-attempts",
            number = least,
            count = view.used
        ),
        (true, Answers::YesNo, _) => text!(
            "guess-number-found-questions",
            number = least,
            count = view.used
        ),
        (false, _, Some(secret)) => text!("guess-number-lost-secret", number = secret),
        (false, _, None) => text!("guess-number-lost"),
    };
    view.over.then(|| names.about(GUESSER, message))
}

pub(super) fn scene(rules: &GuessNumber, view: &View, names: &PlayerNames) -> Scene {
    let candidates = rules.candidates(view);
    let is_asking = view.awaits_question() && view.seat == Some(GUESSER);
    let label = match rules.answers {
        Answers::HighLow => text!("guess-number-stat-attempts"),
        Answers::YesNo => text!("guess-number-stat-questions"),
    };
    let used = match rules.attempts {
        Some(limit) => text!("guess-number-used-of", used = view.used, limit = limit),
        None => view.used.into(),
    };
    let mut scene = Scene::default()
        .stat(label, used)
        .show(Panel::from(banner(view, &candidates)).told());
    if let (false, Some((least, greatest))) = (view.over, candidates.ends()) {
        let left = text!(
            "guess-number-left",
            count = Text::count(candidates.count()),
            least = least,
            greatest = greatest
        );
        // Only the guesser needs reminding.
        scene = scene.show(Panel::note(left).told_if(!is_asking));
    }
    if rules.max <= MAX_ON_BOARD {
        let board = Panel::from(board(rules, view, &candidates, is_asking)).told();
        // The guesser plays on it.
        scene = scene.show(if view.seat == Some(GUESSER) {
            board
        } else {
            board.optional()
        });
    }
    if !view.clues.is_empty() {
        scene = scene.show(Panel::from(history(view)).optional().told());
    }
    let replier = if names.players.len() > THINKER.0 {
        THINKER
    } else {
        GUESSER
    };
    match view.pending {
        Some(question) if view.typed_replies && view.seat == Some(replier) => {
            scene.ask(reply_prompt(rules, question))
        }
        _ if is_asking => scene.ask(tappable(
            question_prompt(rules, &candidates),
            rules,
            &candidates,
        )),
        _ => scene,
    }
}

fn banner(view: &View, candidates: &Candidates) -> Banner {
    let found = view
        .is_found()
        .then(|| candidates.nth(0))
        .filter(|_| candidates.count() > 0);
    let (value, caption) = match (view.secret.or(found), view.pending, view.clues.last()) {
        (Some(secret), ..) => (secret.to_string(), text!("guess-number-the-secret")),
        (_, Some(question), _) => (question.number().to_string(), worded(question)),
        (_, _, Some(clue)) => (clue.question.number().to_string(), told(clue)),
        _ => ("?".to_owned(), text!("guess-number-the-secret")),
    };
    Banner {
        value,
        caption: Some(caption),
        call: None,
    }
}

/// The numbers that still fit are lit.
fn board(rules: &GuessNumber, view: &View, candidates: &Candidates, is_asking: bool) -> Grid {
    let cell = |number: u64| {
        let lit = candidates.contains(number);
        let question =
            || Move::Ask(rules.question_at(candidates, candidates.below(number))).to_string();
        Cell {
            marked: view
                .pending
                .is_some_and(|question| question.number() == number),
            play: (lit && is_asking).then(question),
            ..Face::Number {
                number: number as u32,
                lit,
            }
            .into()
        }
    };
    let cells: Vec<Cell> = (rules.min..=rules.max).map(cell).collect();
    let row = |cells: &[Cell]| {
        let mut row = cells.to_vec();
        row.resize(rules.numbers().min(10) as usize, Face::Empty.into());
        row
    };
    Grid::new(GridStyle::Board, cells.chunks(10).map(row).collect())
}

fn history(view: &View) -> Sheet {
    let row = |(number, clue): (usize, &Clue)| {
        Row::new(number, [Value::Words(told(clue))]).marked_if(number == view.clues.len())
    };
    Sheet::new(
        [],
        (1..)
            .zip(&view.clues)
            .skip(view.clues.len().saturating_sub(CLUES_SHOWN))
            .map(row),
    )
}

fn question_prompt(rules: &GuessNumber, candidates: &Candidates) -> Prompt {
    match rules.answers {
        Answers::HighLow => Prompt::new(text!("guess-number-prompt-guess")).entry(Typing::Number),
        Answers::YesNo if candidates.count() == 1 => Prompt::new(text!("guess-number-prompt-name"))
            .entry(Typing::Text)
            .or_enter(candidates.nth(0)),
        Answers::YesNo => {
            let example = candidates.nth(candidates.count() / 4);
            Prompt::new(text!("guess-number-prompt-question", example = example))
                .entry(Typing::Text)
        }
    }
}

/// Numbers that have no board get buttons, spread evenly over those that are left.
fn tappable(prompt: Prompt, rules: &GuessNumber, candidates: &Candidates) -> Prompt {
    if rules.max <= MAX_ON_BOARD {
        return prompt.entry(Typing::Optional);
    }
    let count = candidates.count();
    let rank = |button: u64| {
        if count <= BUTTONS {
            button
        } else {
            (button + 1) * (count + 1) / (BUTTONS + 1) - 1
        }
    };
    (0..count.min(BUTTONS)).fold(prompt, |prompt, button| {
        let question = rules.question_at(candidates, rank(button));
        let label = match question {
            Question::Is(number) => number.into(),
            Question::Above(_) => worded(question),
        };
        prompt.choice(label, Move::Ask(question))
    })
}

fn reply_prompt(rules: &GuessNumber, question: Question) -> Prompt {
    let (asked, replies) = match rules.answers {
        Answers::HighLow => (
            text!("guess-number-prompt-high-low", number = question.number()),
            &[Reply::High, Reply::Low, Reply::Correct][..],
        ),
        Answers::YesNo => (
            text!("guess-number-prompt-yes-no", question = worded(question)),
            &[Reply::Yes, Reply::No][..],
        ),
    };
    let offer = |prompt: Prompt, reply: &Reply| {
        prompt.choice(
            text!("guess-number-button", reply = reply.word()),
            reply.word(),
        )
    };
    replies.iter().fold(Prompt::new(asked), offer)
}
