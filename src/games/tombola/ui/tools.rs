//! The commands as forms, for those who point rather than type.

use super::title;
use crate::app::scene::{Choice, FieldKind, Form};
use crate::app::{PlayerNames, text};
use crate::engine::Seat;
use crate::games::tombola::view::FAMILY;
use crate::games::tombola::{Tombola, View};

/// The forms that make sense now: first the viewer's own, then the host's.
pub(super) fn forms(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Form> {
    let has_begun = !view.drawn.is_empty();
    let mut forms = Vec::new();
    if let Some(seat) = view.seat {
        if has_begun && !view.shouts.contains(&seat) {
            forms.push(Form::new(
                text!("tombola-tool-shout"),
                format!(":shout {}", seat.number()),
            ));
        }
        if view.is_between_rounds() {
            forms.push(Form::new(
                text!("tombola-tool-take"),
                format!(":give {}: 1", seat.number()),
            ));
        }
    }
    if has_begun {
        forms.push(
            Form::new(text!("tombola-tool-check"), ":check {}")
                .text(text!("tombola-field-claim"), ""),
        );
    }
    forms.extend(
        host_forms(rules, view, names)
            .into_iter()
            .map(Form::host_only),
    );
    forms
}

fn host_forms(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Form> {
    let (has_begun, has_players) = (!view.drawn.is_empty(), view.player_count > 0);
    let with_player =
        |form: Form| form.field(text!("tombola-field-player"), player_field(view, names));
    let with_cards = |form: Form| form.text(text!("tombola-field-cards"), rules.cards.max(1));
    let mut forms = Vec::new();
    if has_begun && view.round_over {
        forms.push(Form::new(text!("tombola-next-round"), ":round"));
    } else if has_begun && !view.paused {
        forms.push(Form::new(text!("tombola-tool-pause"), ":shout"));
    }
    if has_begun && has_players {
        // The prize that is due, and then those that a tie could still share, the latest first.
        let due = view.on_offer.first().map(|&(prize, _)| prize);
        let prizes = due
            .into_iter()
            .chain(view.awards.iter().rev().map(|award| award.prize));
        let award = Form::new(text!("tombola-tool-award"), ":award {} {}");
        forms.push(with_player(award.pick(
            text!("tombola-field-prize"),
            prizes.map(|prize| Choice::new(title(prize), prize)),
        )));
    }
    let join = Form::new(text!("tombola-tool-join"), ":join {}: {}");
    forms.push(with_cards(join.text(text!("tombola-field-name"), "")));
    if has_players {
        forms.push(with_cards(with_player(Form::new(
            text!("tombola-tool-give"),
            ":give {}: {}",
        ))));
        forms.push(with_player(Form::new(
            text!("tombola-tool-return"),
            ":return {}",
        )));
        forms.push(Form::new(text!("tombola-tool-totals"), ":totals"));
    }
    forms
}

/// A family is picked from a list, with whoever shouted on top. In a larger room the name is typed.
fn player_field(view: &View, names: &PlayerNames) -> FieldKind {
    if view.player_count > FAMILY {
        let shouter = view.shouts.first().map(|seat| seat.number().to_string());
        let initial = shouter.unwrap_or_default();
        return FieldKind::Text { initial };
    }
    let quiet = (0..view.player_count)
        .map(Seat)
        .filter(|seat| !view.shouts.contains(seat));
    let choice = |seat: Seat| Choice::new(names.name(seat), seat.number());
    FieldKind::pick(view.shouts.iter().copied().chain(quiet).map(choice))
}
