//! People who can only point are always asked, and what they are offered is accepted.

use serde_json::Value;

use super::SEEDS;
use super::moves::check_replay;
use super::opening::{Opening, play_at_random, reaction, sample};
use super::words::{draw_everywhere, read_in_both_languages};
use crate::app::scene::{FieldKind, Form, Scene, Typing, Widget, Word};
use crate::app::{AnyTable, Lang, Problem, Viewer};
use crate::engine::{Budget, By, Chance, Key, Mode, Role, Seat, Turn};

/// How far into a game the check goes.
const STEPS: u64 = 40;

/// Parts that are each on offer may not fit together, so a form has this many tries to give a move.
const FORM_TRIES: usize = 200;

pub fn check(opening: &Opening) {
    for seed in SEEDS {
        check_replay(opening.entry, &*click_on(opening.table(seed), seed));
    }
}

/// Plays on by pointing, taking hints and moves back on the way. The seeds share the hints and the drawing.
pub fn click_on(mut table: Box<dyn AnyTable>, seed: u64) -> Box<dyn AnyTable> {
    let mut chance = Chance::new(seed, Key::new("clicks", []));
    for step in 0..STEPS {
        if let Some(answers) = table.conflict() {
            assert!(!answers.is_empty(), "a conflict names no answer");
            undo(&mut *table);
        } else if table.outcome().is_some() {
            break;
        } else if let Some((by, seat)) = asked(&*table) {
            if step < 4 && step % SEEDS.end == seed {
                check_hint(&*table, seat);
            }
            if step % 11 == 10 {
                undo(&mut *table);
            } else if let Some(after) = click(&*table, seat, &mut chance) {
                table = after;
            } else if matches!(by, By::Seat(_)) {
                play_at_random(&mut *table);
            } else {
                // Only a person could type it. The sample records start from beyond such entries.
                break;
            }
        } else {
            play_at_random(&mut *table);
        }
        if step % (3 * SEEDS.end) == 3 * seed {
            draw_everywhere(&*table);
        }
    }
    table
}

/// The move that a person has to enter, and whose scene asks for it.
pub fn asked(table: &dyn AnyTable) -> Option<(By, Option<Seat>)> {
    let is_assisted = table.mode() == Mode::Assist && !table.players().is_empty();
    let operator = is_assisted.then_some(Seat(0));
    match table.turn() {
        Turn::Seats(seats) => {
            let is_human = |seat: &Seat| table.players()[seat.0].role == Role::Human;
            let seat = seats.into_iter().find(is_human)?;
            Some((By::Seat(seat), Some(seat)))
        }
        Turn::Chance(_) if table.needs_typing() => Some((By::Chance, operator)),
        Turn::Answer(keeper) if table.needs_typing() => Some((By::Answer, keeper.or(operator))),
        _ => None,
    }
}

fn undo(table: &mut dyn AnyTable) {
    if let Some(last) = (0..table.move_count()).rfind(|&index| table.typed_move(index).is_some()) {
        table.truncate(last).unwrap();
    }
}

fn check_hint(table: &dyn AnyTable, seat: Option<Seat>) {
    let hint = table.hint(seat, &Budget::new(2_000_000));
    assert!(Lang::ALL.iter().all(|lang| !lang.to_json(&hint).is_empty()));
    assert!(!hint.panels().is_empty());
}

/// Tries what the scene offers, and returns the table after one of them. `None` if the move has to be typed.
pub fn click(
    table: &dyn AnyTable,
    seat: Option<Seat>,
    chance: &mut Chance,
) -> Option<Box<dyn AnyTable>> {
    let scene = table.scene(Viewer { seat, alone: true });
    assert!(
        scene.prompt.is_some() || scene.cue.is_some(),
        "a person is asked without a prompt"
    );
    let mut lines = whole_lines(&scene);
    lines.extend(composed(&scene, chance));
    lines.extend(seat.and_then(|seat| reaction(table, seat)));
    chance.shuffle(&mut lines);
    let mut results = Vec::new();
    for line in sample(&lines, 12) {
        match entered(table, &line) {
            Ok(after) => results.push(after),
            Err(why) => panic!("a click is refused: {line}: {why:?}\n{}", table.record()),
        }
    }
    let prompt = scene.prompt.unwrap_or_default();
    for form in prompt.forms.iter().filter(|form| !form.is_a_command()) {
        let tries = (0..FORM_TRIES).map(|_| entered(table, &fill(form, chance)));
        let accepted = tries
            .filter_map(|tried| tried.map_err(|why| read_in_both_languages(&[why.0])).ok())
            .next();
        let is_typed = |kind: &FieldKind| matches!(kind, FieldKind::Text { .. });
        assert!(
            accepted.is_some() || form.fields.iter().any(|field| is_typed(&field.kind)),
            "a form is always refused: {form:?}\n{}",
            table.record()
        );
        results.extend(accepted);
    }
    assert!(
        !results.is_empty() || prompt.entry != Typing::Optional,
        "there is nothing to click: {prompt:?}"
    );
    chance.shuffle(&mut results);
    results.pop()
}

/// The table after a line, which may hold several moves.
fn entered(table: &dyn AnyTable, line: &str) -> Result<Box<dyn AnyTable>, Problem> {
    let mut after = table.copy();
    let (_, seat) = asked(table).unwrap();
    for text in table.split(seat, line) {
        let (by, _) = asked(&*after).expect("a line holds too many moves");
        after.play(by, &text)?;
    }
    Ok(after)
}

/// The lines that one click or a bare Enter gives.
pub fn whole_lines(scene: &Scene) -> Vec<String> {
    fn collect(json: &Value, found: &mut Vec<String>) {
        let takes = json["takes"].as_array().into_iter().flatten();
        let decks = json["play_on"].as_array().into_iter().flatten();
        let lines = takes
            .chain(decks)
            .chain([&json["play"], &json["play_turned"]]);
        found.extend(lines.filter_map(Value::as_str).map(String::from));
        let fields = json.as_object().into_iter().flat_map(|all| all.values());
        for inner in json.as_array().into_iter().flatten().chain(fields) {
            collect(inner, found);
        }
    }
    let mut lines = Vec::new();
    collect(&serde_json::to_value(&scene.panels).unwrap(), &mut lines);
    if let Some(prompt) = &scene.prompt {
        lines.extend(prompt.choices.iter().map(|choice| choice.play.clone()));
        lines.extend(prompt.default.clone());
    }
    lines
}

/// A row of different pegs or a letter's places, where the scene has the viewer compose them.
pub fn composed(scene: &Scene, chance: &mut Chance) -> Option<String> {
    scene.panels.iter().find_map(|panel| match &panel.widget {
        Widget::Code(code) if code.composing => {
            let mut symbols: Vec<char> = code.palette.iter().map(|peg| peg.symbol).collect();
            chance.shuffle(&mut symbols);
            Some(symbols.iter().cycle().take(code.length).collect())
        }
        Widget::Word(word) if word.placing.is_some() => {
            let mut gaps =
                Vec::from_iter((0..word.letters.len()).filter(|&at| word.letters[at].is_none()));
            chance.shuffle(&mut gaps);
            gaps.truncate(1 + chance.index(2));
            Some(Word::line(gaps))
        }
        _ => None,
    })
}

pub fn fill(form: &Form, chance: &mut Chance) -> String {
    let values = form.fields.iter().map(|field| match &field.kind {
        FieldKind::Pick { options, .. } => chance
            .pick(options)
            .map(|option| option.play.clone())
            .unwrap_or_default(),
        FieldKind::Several {
            options,
            least,
            most,
            ..
        } => {
            let mut plays = Vec::from_iter(options.iter().map(|option| option.play.as_str()));
            chance.shuffle(&mut plays);
            plays.truncate(least + chance.index(most + 1 - least));
            plays.join(", ")
        }
        FieldKind::Names { least, most, .. } => {
            let names = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio"];
            names[..least + chance.index(most + 1 - least)].join(", ")
        }
        FieldKind::Text { initial } => initial.clone(),
        FieldKind::Number { min, max, initial } => {
            let any = min + chance.below(max.abs_diff(*min) + 1) as i64;
            [*initial, any][chance.index(2)].to_string()
        }
    });
    form.fill(&values.collect::<Vec<_>>())
}
