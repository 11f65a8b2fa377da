//! The commands as forms, for those who point rather than type.

use super::{money, title};
use crate::app::scene::{Choice, FieldKind, Form};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::tombola::view::FAMILY;
use crate::games::tombola::{Tombola, View};

/// The forms that make sense now, the most pressing first: the viewer's own, and then the host's.
pub(super) fn forms(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Form> {
    let own = view.seat.filter(|seat| !view.removed.contains(seat));
    let mut forms = own.map_or_else(Vec::new, |seat| own_forms(view, seat));
    if !view.drawn.is_empty() {
        let check = Form::new(text!("tombola-tool-check"), ":check {}");
        forms.push(Form {
            on_board: true,
            ..check.text(text!("tombola-field-claim"), "")
        });
    }
    // A host who plays in a crowd gets the others from the room's scene.
    if view.seat.is_some() && view.player_count > FAMILY {
        return forms;
    }
    let hosts = prize_forms(rules, view, names)
        .into_iter()
        .chain(player_forms(rules, view, names));
    forms.extend(hosts.map(Form::host_only));
    forms
}

fn own_forms(view: &View, seat: Seat) -> Vec<Form> {
    let (hand, number) = (view.hand(seat), seat.number());
    let mut forms = Vec::new();
    let mut offer =
        |is_open: bool, label, line| forms.extend(is_open.then(|| Form::new(label, line)));
    let is_waiting = hand.waiting() > 0 && hand.playing() == 0;
    let may_shout = !view.is_between_rounds() && !view.shouts.contains(&seat) && !is_waiting;
    offer(
        may_shout,
        text!("tombola-tool-shout"),
        format!(":shout {number}"),
    );
    offer(
        view.is_between_rounds(),
        text!("tombola-tool-take"),
        format!(":give {number}: 1"),
    );
    let is_unused = hand
        .0
        .last()
        .is_some_and(|held| held.waits || view.drawn.is_empty());
    offer(
        is_unused,
        text!("tombola-tool-give-back"),
        format!(":refund {number}: 1"),
    );
    let may_sit_out = view.round_over && !is_unused && hand.count() > 0;
    offer(
        may_sit_out,
        text!("tombola-tool-sit-out"),
        format!(":return {number}"),
    );
    forms
}

/// What another round will cost, if anything.
pub(super) fn round_caution(rules: &Tombola, view: &View) -> Option<Text> {
    let is_paid = rules.price > 0 && view.present() > 0;
    is_paid.then(|| text!("tombola-caution-round", price = money(rules.price.into())))
}

fn prize_forms(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Form> {
    let mut forms = Vec::new();
    if view.drawn.is_empty() {
        return forms;
    }
    if view.is_over() {
        let caution = round_caution(rules, view).unwrap_or_else(|| text!("tombola-caution-bag"));
        forms.push(Form {
            caution: Some(caution),
            ..Form::new(text!("tombola-next-round"), ":round")
        });
    } else if !view.paused && !view.round_over {
        forms.push(Form::new(text!("tombola-tool-pause"), ":shout"));
    }
    if view.present() > 0 {
        // The prize that is due, and then those that a tie could still share, the latest first.
        let due = view.on_offer.first().map(|&(prize, _)| prize);
        let prizes = due
            .into_iter()
            .chain(view.awards.iter().rev().map(|award| award.prize));
        let prizes = prizes.map(|prize| Choice::new(title(prize), prize));
        forms.push(
            Form::new(text!("tombola-tool-award"), ":award {} {}")
                .pick(text!("tombola-field-prize"), prizes)
                .field(
                    text!("tombola-field-player"),
                    player_field(view, names, |_| true),
                ),
        );
    }
    let mut shares: Vec<Choice> = Vec::new();
    for award in view.awards.iter().rev() {
        for winner in &award.winners {
            let label = Text::join([title(award.prize), names.label(winner.seat)], ": ");
            let share = Choice::new(label, format!("{} {}", award.prize, winner.seat.number()));
            if !shares.contains(&share) {
                shares.push(share);
            }
        }
    }
    if !shares.is_empty() {
        let revoke = Form::new(text!("tombola-tool-revoke"), ":revoke {}");
        forms.push(revoke.pick(text!("tombola-field-prize"), shares));
    }
    forms
}

fn player_forms(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Form> {
    let with_player = |label, template, is_meant: &dyn Fn(Seat) -> bool| {
        let field = player_field(view, names, is_meant);
        let has_none = matches!(&field, FieldKind::Pick { options, .. } if options.is_empty());
        (!has_none).then(|| Form::new(label, template).field(text!("tombola-field-player"), field))
    };
    let name =
        Form::new(text!("tombola-tool-join"), ":join {}").text(text!("tombola-field-name"), "");
    let holds_cards = |seat| view.hand(seat).count() > 0;
    let is_waiting = |seat| view.hand(seat).waiting() > 0;
    let admit = || with_player(text!("tombola-tool-admit"), ":admit {}", &is_waiting);
    let with_caution = |form: Form| Form {
        caution: (rules.price > 0).then(|| text!("tombola-caution-refund")),
        ..form
    };
    let forms = [
        Some(with_cards(name, rules.cards.max(1))),
        with_player(text!("tombola-tool-give"), ":give {}", &|_| true)
            .map(|form| with_cards(form, 1)),
        (!view.is_between_rounds()).then(admit).flatten(),
        with_player(text!("tombola-tool-refund"), ":refund {}", &holds_cards)
            .map(|form| with_caution(with_cards(form, 1))),
        view.round_over
            .then(|| with_player(text!("tombola-tool-return"), ":return {}", &holds_cards))
            .flatten(),
        with_player(text!("tombola-tool-remove"), ":remove {}", &|_| true).map(with_caution),
        (view.player_count > 0).then(|| Form::new(text!("tombola-tool-totals"), ":totals")),
    ];
    forms.into_iter().flatten().collect()
}

/// `form`, which names a player, with their cards: typed in one field, or each kind with a field of its own.
fn with_cards(form: Form, usual: usize) -> Form {
    let ending_in = |label, cards: &str| Form {
        label,
        template: format!("{}: {cards}", form.template),
        ..form.clone()
    };
    let counted = |form: Form| {
        let (max, initial) = (Tombola::MAX_CARDS as i64, usual as i64);
        form.field(
            text!("tombola-field-count"),
            FieldKind::Number {
                min: 1,
                max,
                initial,
            },
        )
    };
    Form {
        variants: vec![
            counted(ending_in(text!("tombola-kind-screen"), "{}")),
            counted(ending_in(text!("tombola-kind-shop"), "shop {}")),
            ending_in(text!("tombola-kind-printed"), "{}").text(text!("tombola-field-ids"), ""),
            ending_in(text!("tombola-kind-board"), "board"),
        ],
        ..ending_in(form.label.clone(), "{}").text(text!("tombola-field-cards"), usual)
    }
}

/// A family is picked from a list, with whoever shouted on top. In a larger room the name is typed.
pub(super) fn player_field(
    view: &View,
    names: &PlayerNames,
    is_meant: impl Fn(Seat) -> bool,
) -> FieldKind {
    if view.player_count > FAMILY {
        let shouter = view.shouts.first().map(|seat| seat.number().to_string());
        let initial = shouter.unwrap_or_default();
        return FieldKind::Text { initial };
    }
    let quiet = (0..view.player_count)
        .map(Seat)
        .filter(|seat| !view.shouts.contains(seat));
    let seats = view.shouts.iter().copied().chain(quiet);
    let meant = seats.filter(|&seat| !view.removed.contains(&seat) && is_meant(seat));
    FieldKind::pick(meant.map(|seat| Choice::new(names.label(seat), seat.number())))
}
