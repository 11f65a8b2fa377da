//! The dice, the score sheet and what is asked of the player.

use super::{real_table, words};
use crate::app::scene::{
    self, Choice, Die, FieldKind, Form, Panel, Prompt, Row, RowKind, Scene, SheetCell, Value,
};
use crate::app::{PlayerNames, Text, text};
use crate::engine::{Mode, Seat};
use crate::games::yahtzee::{Category, Dice, Move, Sheet, View, Yahtzee, dice::DICE, game::ROUNDS};

pub fn scene(rules: &Yahtzee, view: &View, names: &PlayerNames) -> Scene {
    let mut scene = Scene::default().stat(
        text!("yahtzee-round"),
        Text::join([view.round, ROUNDS], "/"),
    );
    if let Some(seat) = view.turn {
        scene = scene.ask(prompt(rules, view, names, seat));
        if !awaits_any_score(rules, view) {
            let dice = Panel::titled(names.label(seat), dice(view));
            scene = scene
                .stat(text!("yahtzee-rerolls-left"), view.rerolls_left)
                .show(dice.fresh(view.dice.is_some()).told());
        }
    }
    scene
        .show(score_sheet(rules, view, names))
        .show(Panel::note(words::rules_in_force(rules).typed_only()).optional())
}

/// Between the turns of a real table, any player's box can be filled.
fn awaits_any_score(rules: &Yahtzee, view: &View) -> bool {
    view.mode == Mode::Assist && !view.is_mid_turn(rules)
}

fn deciding(view: &View) -> Option<(&Sheet, Dice)> {
    view.decision().filter(|_| view.seat == view.turn)
}

/// The kept dice come first, so that they do not move about when the others fall.
fn dice(view: &View) -> scene::Dice {
    let die = |held| {
        move |face| Die {
            face,
            held,
            play: None,
        }
    };
    let rolled = view
        .dice
        .and_then(|dice| dice.minus(view.kept))
        .unwrap_or_default();
    let mut dice = Vec::from_iter(
        view.kept
            .faces()
            .map(die(true))
            .chain(rolled.faces().map(die(false))),
    );
    dice.resize(DICE, die(false)(0));
    let may_reroll = deciding(view).is_some() && view.rerolls_left > 0;
    scene::Dice {
        dice,
        hold: may_reroll.then(|| "keep".to_owned()),
    }
}

pub fn box_label(category: Category) -> Text {
    Text::join([category.letter().into(), words::name(category)], " ")
        .or_tapped(words::name(category))
}

fn score_sheet(rules: &Yahtzee, view: &View, names: &PlayerNames) -> scene::Sheet {
    let offers = deciding(view)
        .map(|(sheet, dice)| Vec::from_iter(rules.options(sheet.filled(), dice)))
        .unwrap_or_default();
    let cell = |category, seat, sheet: &Sheet| {
        let offer = offers
            .iter()
            .find(|&&(open, _)| open == category && view.turn == Some(Seat(seat)));
        match (sheet.get(category), offer) {
            (Some(points), _) => SheetCell {
                entry: (view.entries.move_that_filled(Seat(seat), category)).map(|index| index + 1),
                ..Text::from(points).into()
            },
            (None, Some(&(_, points))) => SheetCell {
                play: Some(Move::Score(category).to_string()),
                ..Value::Offer(points.into()).into()
            },
            (None, None) if awaits_any_score(rules, view) => SheetCell {
                choices: real_table::choices(rules, sheet, Seat(seat), category),
                ..Value::Empty.into()
            },
            (None, None) => Value::Empty.into(),
        }
    };
    let box_row = |category| {
        let cells = view
            .sheets
            .iter()
            .enumerate()
            .map(|(seat, sheet)| cell(category, seat, sheet));
        let just_filled = view.dice.is_none()
            && view.rerolls_left == rules.rerolls
            && view
                .last_entry
                .is_some_and(|entry| entry.category == category);
        Row::new(box_label(category), cells).marked_if(just_filled)
    };
    let figures =
        |label, figure: &dyn Fn(&Sheet) -> Text| Row::new(label, view.sheets.iter().map(figure));

    let (upper, lower) = Category::ALL.split_at(6);
    let mut rows = Vec::from_iter(upper.iter().copied().map(box_row));
    if rules.upper_bonus > 0 {
        // Until the bonus is decided, its cell shows the way to it.
        let bonus = |sheet: &Sheet| match words::bonus_is_open(rules, sheet) {
            true => Text::join([sheet.upper(), rules.bonus_at], "/"),
            false => sheet.upper_bonus().into(),
        };
        rows.push(
            figures(
                text!("yahtzee-row-bonus", bonus = rules.upper_bonus),
                &bonus,
            )
            .kind(RowKind::Total),
        );
    } else {
        rows.push(
            figures(text!("yahtzee-row-upper"), &|sheet| sheet.upper().into()).kind(RowKind::Total),
        );
    }
    rows.extend(lower.iter().copied().map(box_row));
    if view.sheets.iter().any(|sheet| sheet.yahtzee_bonus() > 0) {
        rows.push(figures(text!("yahtzee-row-extra"), &|sheet| {
            sheet.yahtzee_bonus().into()
        }));
    }
    rows.push(
        figures(text!("yahtzee-row-total"), &|sheet| sheet.total().into()).kind(RowKind::Total),
    );

    let columns = (0..view.sheets.len()).map(|seat| names.label(Seat(seat)));
    scene::Sheet {
        active: view.turn.map(|seat| seat.0),
        ..scene::Sheet::new(columns, rows)
    }
}

fn prompt(rules: &Yahtzee, view: &View, names: &PlayerNames, seat: Seat) -> Option<Prompt> {
    if view.dice.is_none() {
        return (view.mode == Mode::Assist).then(|| real_dice(rules, view, names, seat));
    }
    let (sheet, dice) = deciding(view)?;
    // The examples are moves that can be made now, though not always good ones.
    let (category, _) = rules.options(sheet.filled(), dice).last()?;
    let question = match view.rerolls_left {
        0 => text!("yahtzee-ask-box", letter = category.letter()),
        left => {
            let example = String::from_iter(
                dice.faces()
                    .skip(DICE - 2)
                    .map(|face| char::from(b'0' + face)),
            );
            text!(
                "yahtzee-ask-keep",
                left = left,
                dice = example,
                letter = category.letter()
            )
        }
    };
    Some(Prompt::new(question))
}

/// Asks what fell on a real table or, at the start of a turn, only what it scored.
fn real_dice(rules: &Yahtzee, view: &View, names: &PlayerNames, seat: Seat) -> Prompt {
    let count = DICE - view.kept.len();
    let faces = || (1..=6u8).map(|face| Choice::new(face, face));
    let mut form = Form::new(text!("yahtzee-form-dice"), "{}".repeat(count));
    let question = if view.is_mid_turn(rules) {
        text!(
            "yahtzee-ask-new-dice",
            count = count,
            example = &"31642"[..count]
        )
    } else {
        text!("yahtzee-ask-dice")
    };
    if !view.is_mid_turn(rules) && view.sheets.len() > 1 {
        // The dice are those of whoever is to play, unless another is named.
        let named = |other: Seat| match other == seat {
            true => String::new(),
            false => format!("{}: ", other.number()),
        };
        let seats = (0..view.sheets.len()).map(Seat);
        let playing = seats.filter(|seat| view.sheets[seat.0].filled().len() < ROUNDS);
        let players = FieldKind::Pick {
            options: playing
                .map(|seat| Choice::new(names.label(seat), named(seat)))
                .collect(),
            chosen: Some(named(seat)),
        };
        form.template += "{}";
        form = form.field(text!("yahtzee-form-player"), players);
    }
    let form = (1..=count).fold(form, |form, die| {
        form.pick(text!("yahtzee-form-die", number = die), faces())
    });
    Prompt::new(names.about(seat, question)).form(form)
}
