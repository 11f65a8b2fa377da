//! The board, and what it asks for.

use super::news::{Style, mark_pieces};
use crate::app::scene::{
    self, Choice, CodeRow, Form, LegendEntry, Mark, Panel, Peg, Prompt, Scene, Typing,
};
use crate::app::{PlayerNames, Text, text};
use crate::games::mastermind::game::{BREAKER, MAKER};
use crate::games::mastermind::{Clue, Code, Marking, Marks, Mastermind, Phase, Sign, Source, View};

pub(super) fn scene(rules: &Mastermind, view: &View, names: &PlayerNames) -> Scene {
    let prompt = prompt(rules, view, names).filter(|_| view.conflict.is_empty());
    let over = matches!(view.phase, Phase::Won | Phase::Lost);
    let mut board = board(rules, &view.clues, &view.conflict);
    board.rows.extend(view.unmarked.map(|guess| CodeRow {
        pegs: pegs(rules, guess),
        marks: None,
        disputed: false,
    }));
    board.capacity = rules.attempts().map(|attempts| attempts as usize);
    // On a shared screen even the maker's own view must keep the secret.
    board.secret = view
        .secret
        .filter(|_| over || names.you == Some(MAKER))
        .map(|secret| pegs(rules, secret));
    board.composing = prompt.is_some() && view.phase != Phase::Marking;

    let number = view.clues.len() + usize::from(!over);
    let attempt = match rules.attempts() {
        Some(attempts) => text!("mastermind-stat-out-of", number = number, count = attempts),
        None => number.into(),
    };
    let mut scene = Scene::default().stat(text!("mastermind-stat-attempt"), attempt);
    if view.source == Source::Kept {
        let fitting = rules.space().fitting(&view.clues).len() as u64;
        scene = scene.stat(text!("mastermind-stat-fitting"), Text::count(fitting));
    }
    let legend = Panel::note(super::news::legend(rules));
    scene
        .show(Panel::from(board).told())
        .show(legend.optional().told())
        .ask(prompt)
}

/// The rows of `clues`, with those at the indices `disputed` standing out.
pub(super) fn board(rules: &Mastermind, clues: &[Clue], disputed: &[usize]) -> scene::Code {
    let row = |(index, clue): (usize, &Clue)| CodeRow {
        pegs: pegs(rules, clue.guess),
        marks: Some(mark_pieces(rules, &clue.marks)),
        disputed: disputed.contains(&index),
    };
    scene::Code {
        length: rules.pegs(),
        palette: palette(rules),
        rows: clues.iter().enumerate().map(row).collect(),
        capacity: None,
        secret: None,
        composing: false,
        legend: legend(rules),
    }
}

fn legend(rules: &Mastermind) -> Vec<LegendEntry> {
    let one_of_each = match rules.marking() {
        Marking::Counts => Marks::Counts { black: 1, white: 1 },
        Marking::Positions => Marks::Positions([Sign::Here, Sign::Elsewhere, Sign::Absent].into()),
    };
    let entry = |mark| LegendEntry {
        mark,
        meaning: match mark {
            Mark::Right(_) => text!("mastermind-means-right"),
            Mark::Misplaced(_) => text!("mastermind-means-misplaced"),
            Mark::Absent(_) => text!("mastermind-means-absent"),
        },
    };
    mark_pieces(rules, &one_of_each)
        .into_iter()
        .map(entry)
        .collect()
}

pub(super) fn palette(rules: &Mastermind) -> Vec<Peg> {
    rules
        .shape()
        .digits()
        .map(|digit| peg(rules, digit))
        .collect()
}

fn peg(rules: &Mastermind, digit: u8) -> Peg {
    let colour = rules
        .has_colours()
        .then(|| rules.colours()[usize::from(digit) - 1].0);
    Peg::new(char::from(b'0' + digit), colour)
}

pub(super) fn pegs(rules: &Mastermind, code: Code) -> Vec<Peg> {
    code.digits().map(|digit| peg(rules, digit)).collect()
}

fn prompt(rules: &Mastermind, view: &View, names: &PlayerNames) -> Option<Prompt> {
    let marker = if names.players.len() > 1 {
        MAKER
    } else {
        BREAKER
    };
    let example = super::news::code(example(rules));
    match (view.phase, view.seat?, view.source) {
        (Phase::Hiding, MAKER, Source::Entered) => Some(
            Prompt::new(text!("mastermind-ask-secret", example = example)).entry(Typing::Secret),
        ),
        (Phase::Guessing, BREAKER, Source::Kept) if marker == BREAKER => {
            let marks = Text::plain(example_marks(rules));
            Some(Prompt::new(text!(
                "mastermind-ask-row",
                example = example,
                marks = marks
            )))
        }
        (Phase::Guessing, BREAKER, _) if view.clues.is_empty() => Some(Prompt::new(text!(
            "mastermind-ask-first-guess",
            example = example
        ))),
        (Phase::Guessing, BREAKER, _) => Some(Prompt::new(match view.attempts_left {
            Some(left) => text!("mastermind-ask-guess-of", left = left),
            None => text!("mastermind-ask-guess"),
        })),
        (Phase::Marking, seat, Source::Kept) if seat == marker => {
            Some(ask_marks(rules, view.unmarked?))
        }
        _ => None,
    }
}

/// The symbols in order, going round if there are more pegs than symbols.
fn example(rules: &Mastermind) -> Code {
    let digits = rules
        .shape()
        .digits()
        .cycle()
        .skip_while(|&digit| digit == 0);
    Code::from_digits(digits.take(rules.pegs()))
}

fn example_marks(rules: &Mastermind) -> String {
    match Style::of(rules) {
        Style::Pegs => "1,0".to_owned(),
        Style::Letters => "EAA".chars().take(rules.pegs()).collect(),
        Style::Signs => "=-+".chars().cycle().take(rules.pegs()).collect(),
    }
}

fn ask_marks(rules: &Mastermind, guess: Code) -> Prompt {
    let style = Style::of(rules).name();
    let question = text!(
        "mastermind-ask-marks",
        guess = super::news::code(guess),
        style = style,
        example = example_marks(rules)
    );
    let label = text!("mastermind-form-marks");
    let form = match rules.marking() {
        Marking::Counts => {
            let counts = || (0..=rules.pegs()).map(|count| Choice::new(count, count));
            Form::new(label, "{},{}")
                .pick(text!("mastermind-form-right", style = style), counts())
                .pick(text!("mastermind-form-misplaced", style = style), counts())
        }
        Marking::Positions => guess.digits().fold(
            Form::new(label, "{}".repeat(rules.pegs())),
            |form, digit| {
                form.pick(
                    text!("mastermind-form-digit", digit = digit),
                    Sign::ALL.map(sign_choice),
                )
            },
        ),
    };
    let win = Marks::earned(rules.marking(), guess, guess);
    Prompt::new(question)
        .form(form)
        .choice(text!("mastermind-choice-found"), win)
}

fn sign_choice(sign: Sign) -> Choice {
    let label = match sign {
        Sign::Absent => text!("mastermind-sign-absent"),
        Sign::Elsewhere => text!("mastermind-sign-elsewhere"),
        Sign::Here => text!("mastermind-sign-here"),
    };
    Choice::new(label, sign.symbol())
}
