//! Who has paid and won what, and who owes what at the end.

use super::money;
use crate::app::scene::{Panel, Row, RowKind, Sheet};
use crate::app::{PlayerNames, Text, text};
use crate::games::tombola::view::FAMILY;
use crate::games::tombola::{Account, Tombola, View};

/// A television has room for so many players' results.
const MOST_SETTLED: usize = 120;

/// Those who play, and those who left with money paid or won.
fn listed(view: &View) -> Vec<&Account> {
    let counts = |account: &&Account| {
        !view.removed.contains(&account.seat) || account.paid != 0 || account.won != 0
    };
    view.accounts.iter().filter(counts).collect()
}

/// Those furthest ahead come first.
fn ranked(mut accounts: Vec<&Account>, most: usize) -> Vec<&Account> {
    accounts.sort_by_key(|account| account.paid - account.won);
    accounts.truncate(most);
    accounts
}

/// What a player is up or down, with its sign.
fn balance(account: &Account) -> Text {
    let gain = account.won - account.paid;
    let sign = ["-", "", "+"][(gain.signum() + 1) as usize];
    Text::join([sign.into(), money(gain.abs())], "")
}

pub(super) fn own_totals(account: &Account) -> Text {
    text!(
        "tombola-own-totals",
        paid = money(account.paid),
        won = money(account.won)
    )
}

fn columns<const N: usize>(names: [&str; N]) -> [Text; N] {
    names.map(|name| Text::key(format!("tombola-column-{name}")))
}

/// Everyone in a family, in seat order. In a larger room, those who are furthest ahead.
pub(super) fn standings(rules: &Tombola, view: &View, names: &PlayerNames) -> Panel {
    let mut accounts = listed(view);
    if accounts.len() > FAMILY / 2 {
        accounts = ranked(accounts, FAMILY / 2);
    }
    let shown = if rules.price > 0 { 2 } else { 1 };
    let row = |account: &&Account| {
        let hand = view.hand(account.seat);
        let cards = match hand.waiting() {
            waiting if waiting > 0 && hand.playing() == 0 => text!("tombola-waits"),
            _ => account.cards.into(),
        };
        let cells = [cards, balance(account)];
        Row::new(names.label(account.seat), cells.into_iter().take(shown))
    };
    let columns = columns(["cards", "balance"]).into_iter().take(shown);
    let sheet = Sheet::new(columns, accounts.iter().map(row));
    Panel::titled(
        title(
            view,
            accounts.len(),
            text!("tombola-totals", players = view.present()),
        ),
        sheet,
    )
}

/// `whole`, unless the `shown` rows are only the leaders.
fn title(view: &View, shown: usize, whole: Text) -> Text {
    match view.seat.is_none() && shown < view.present() {
        true => text!("tombola-leaders", shown = shown, players = view.present()),
        false => whole,
    }
}

/// What each must put in or take out, if no money has changed hands yet.
pub(super) fn settlement(view: &View, names: &PlayerNames) -> Panel {
    let accounts = ranked(listed(view), MOST_SETTLED);
    // A crowd's list is set in several columns, which leaves room for one figure each.
    let skipped = if accounts.len() > FAMILY { 2 } else { 0 };
    let row = |account: &&Account| {
        let gain = account.won - account.paid;
        let you = names.label(account.seat) == text!("table-you");
        let due = match gain {
            0 => text!("tombola-even"),
            1.. => text!("tombola-gets", amount = money(gain), you = you),
            _ => text!("tombola-pays", amount = money(-gain), you = you),
        };
        let cells = [money(account.paid), money(account.won), due];
        Row::new(names.label(account.seat), cells.into_iter().skip(skipped)).marked_if(gain > 0)
    };
    let left = (view.pot() > 0).then(|| {
        let cells = [Text::default(), Text::default(), money(view.pot())];
        Row::new(text!("tombola-unwon"), cells.into_iter().skip(skipped)).kind(RowKind::Total)
    });
    let columns = columns(["paid", "won", "balance"])
        .into_iter()
        .skip(skipped);
    let sheet = Sheet::new(columns, accounts.iter().map(row).chain(left));
    Panel::titled(
        title(view, accounts.len(), text!("tombola-settlement")),
        sheet,
    )
}

/// What `:totals` says.
pub(super) fn in_words(view: &View, names: &PlayerNames) -> Vec<Text> {
    let line = |account: &Account| {
        text!(
            "tombola-account",
            seat = account.seat.number(),
            name = names.name(account.seat),
            cards = account.cards,
            paid = money(account.paid),
            won = money(account.won),
            balance = balance(account),
        )
    };
    let pot = text!(
        "tombola-pot",
        players = view.present(),
        pot = money(view.pot())
    );
    listed(view).into_iter().map(line).chain([pot]).collect()
}
