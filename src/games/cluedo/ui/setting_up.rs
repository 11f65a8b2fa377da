//! What is asked before the first turn: who plays, with which box, and who holds what.

use super::super::Log;
use super::super::classic::REPLACED;
use super::super::line::Heading;
use super::scene::{cards, players, suggestion};
use crate::app::scene::{Choice, FieldKind, Form, Prompt, Typing};
use crate::app::text;
use crate::games::common::deduction::MAX_PLAYERS;

pub(super) fn ask_players() -> Prompt {
    let names = FieldKind::Names {
        least: 2,
        most: MAX_PLAYERS,
        initial: Vec::new(),
    };
    // The last comma keeps a name such as "Tom & Ada" whole.
    let form = Form::new(text!("cluedo-form-players"), "players: {},");
    let form = form.field(text!("cluedo-field-names"), names);
    Prompt::new(text!("cluedo-ask-players"))
        .entry(Typing::Text)
        .form(form)
}

pub(super) fn ask_face_down() -> Prompt {
    let prompt = Prompt::new(text!("cluedo-ask-face-down"));
    (2..=6).fold(prompt, |prompt, count| {
        prompt.choice(count, format!("face down: {count}"))
    })
}

pub(super) fn ask_me(log: &Log) -> Prompt {
    let mut prompt = Prompt::new(text!("cluedo-ask-me"));
    let me = |name| Choice::new(name, format!("me: {name}"));
    prompt.choices.extend(log.players().map(me));
    let watching = Form {
        label: text!("cluedo-form-watching"),
        ..suggestion(log)
    };
    prompt
        .forms
        .extend(edition(log).into_iter().chain([watching]));
    prompt
}

pub(super) fn ask_hand(log: &Log) -> Prompt {
    let mut prompt = Prompt::new(text!("cluedo-ask-hand"));
    let Some((setup, me)) = log.case().ok().map(|case| case.setup).zip(log.me) else {
        return prompt;
    };
    let label = text!("cluedo-form-hand");
    let hand = Form::new(label.clone(), "hand: {}");
    let hand = hand.several(
        label,
        cards(setup.in_play(), log),
        setup.hand_sizes[me - 1].clone(),
    );
    let is_uneven = setup
        .hand_sizes
        .iter()
        .any(|size| size.start() != size.end());
    if is_uneven {
        prompt.question = text!("cluedo-ask-hand").or_tapped(text!("cluedo-ask-sizes"));
        prompt.forms.extend(hand_sizes(log));
    }
    prompt.forms.push(hand);
    if log.number_of(Heading::FaceUp).is_none() {
        let label = text!("cluedo-form-face-up");
        let face_up = Form::new(label.clone(), "face up: {}");
        prompt
            .forms
            .push(face_up.several(label, cards(log.deck.all(), log), 1..=MAX_PLAYERS - 1));
    }
    prompt
}

/// One tap turns the classic box into the newer one, or back.
fn edition(log: &Log) -> Option<Form> {
    let (old, new) = REPLACED;
    let holds = |name| log.deck.names().any(|known| known.text() == name);
    let (gone, come) = match (holds(old), holds(new)) {
        (true, false) => (old, new),
        (false, true) => (new, old),
        _ => return None,
    };
    let label = text!("cluedo-form-edition", gone = gone, come = come);
    Some(Form::new(label, format!(":rename {gone}, {come}")))
}

/// The cards do not go round evenly, so some players hold one more.
fn hand_sizes(log: &Log) -> Option<Form> {
    let sizes = log.case().ok()?.setup.hand_sizes;
    let listed = Vec::from_iter(log.players().map(|name| format!("{name} ({{}})")));
    // A template has no way to hold a brace of its own.
    log.players()
        .all(|name| !name.contains(['{', '}']))
        .then_some(())?;
    let number = log.number_of(Heading::Players)?;
    let line = format!(":fix {number} players: {},", listed.join(", "));
    let form = Form::new(text!("cluedo-form-sizes"), line);
    Some(log.players().zip(sizes).fold(form, |form, (name, size)| {
        form.pick(
            text!("cluedo-field-size", name = name),
            size.map(|count| Choice::new(count, count)),
        )
    }))
}

pub(super) fn rename_tools(log: &Log) -> [Form; 2] {
    let tool = |label, field, options: Vec<Choice>| {
        let form = Form::new(label, ":rename {}, {}").pick(field, options);
        form.text(text!("cluedo-field-new-name"), "")
    };
    [
        tool(
            text!("cluedo-tool-rename-player"),
            text!("cluedo-field-player"),
            players(log).collect(),
        ),
        tool(
            text!("cluedo-tool-rename-card"),
            text!("cluedo-field-card"),
            cards(log.deck.all(), log).collect(),
        ),
    ]
}
