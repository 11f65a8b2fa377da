//! The number just called, the cards, the board, the prizes and the totals.

use super::news::{balance, fresh_awards, winners};
use super::{money, smorfia, smorfia_in_full, title, tools};
use crate::app::scene::{
    Banner, Cell, Face, Grid, GridStyle, Panel, Pause, Prompt, Row, Scene, Sheet, Value,
};
use crate::app::{PlayerNames, Text, text};
use crate::games::tombola::view::FAMILY;
use crate::games::tombola::{Account, Award, Event, HeldCard, Move, NUMBERS, Tombola, View};

/// How many earlier numbers stay in sight.
const RECENT: usize = 5;
const DRAW_PACE_MS: u32 = 5000;
/// A prize needs time for the cheering, and for a tie on a paper card to be shouted.
const PRIZE_PACE_MS: u32 = 12_000;
const ROUND_PACE_MS: u32 = 60_000;

pub(super) fn scene(rules: &Tombola, view: &View, names: &PlayerNames) -> Scene {
    let mut scene = status(rules, view);
    scene
        .panels
        .extend(view.drawn.last().map(|&number| banner(view, number, names)));
    let is_own = |card: &&HeldCard| view.seat == Some(card.seat);
    let (own, others): (Vec<_>, Vec<_>) = view.cards.iter().partition(is_own);
    scene
        .panels
        .extend(own.iter().map(|card| ticket(view, card, names)));
    // Whoever holds a card watches that, and can do without the board.
    scene.panels.push(if own.is_empty() || view.real_bag {
        board(view)
    } else {
        board(view).optional().told()
    });
    scene.panels.extend(
        others
            .iter()
            .map(|card| ticket(view, card, names).optional()),
    );
    if view.player_count > 0 {
        scene
            .panels
            .push(prizes(rules, view, names).optional().told());
        let totals = totals(rules, view, names);
        scene.panels.push(if view.round_over && rules.price > 0 {
            totals
        } else {
            totals.optional().told()
        });
    }
    Scene {
        prompt: prompt(view, names),
        pause: pause(rules, view),
        tools: tools::forms(rules, view, names),
        ..scene
    }
}

fn status(rules: &Tombola, view: &View) -> Scene {
    let mut scene = Scene::default();
    if rules.rounds > 1 || view.round > 1 {
        scene = scene.stat(text!("tombola-stat-round"), view.round);
    }
    scene = scene.stat(
        text!("tombola-stat-drawn"),
        text!("tombola-out-of", count = view.drawn.len(), total = NUMBERS),
    );
    if view.drawn.len() > 1 {
        let earlier = view.drawn.iter().rev().skip(1).take(RECENT).copied();
        scene = scene.stat(text!("tombola-stat-recent"), Text::join(earlier, " "));
    }
    match view.on_offer.first() {
        Some((prize, _)) if view.player_count > 0 && !view.round_over => {
            scene.stat(text!("tombola-stat-due"), prize.name())
        }
        _ => scene,
    }
}

fn banner(view: &View, number: u8, names: &PlayerNames) -> Panel {
    let cheer = |award: &Award| {
        text!(
            "tombola-prize-won",
            prize = title(award.prize),
            winners = winners(award, |winner| names.name(winner.seat))
        )
    };
    let call = [text!(
        "tombola-call",
        number = number,
        smorfia = smorfia(number)
    )];
    let banner = Banner {
        value: number.to_string(),
        caption: Some(smorfia_in_full(number)),
        call: Some(Text::join(
            call.into_iter().chain(fresh_awards(view).map(cheer)),
            " ",
        )),
    };
    Panel::from(banner)
        .fresh(view.last == Some(Event::Number))
        .told()
}

fn cell(view: &View, number: u8) -> Cell {
    let face = Face::Number {
        number: number.into(),
        lit: view.drawn.contains(&number),
    };
    Cell {
        marked: view.drawn.last() == Some(&number),
        ..face.into()
    }
}

fn board(view: &View) -> Panel {
    let awaits_number = view.real_bag && !view.paused && !view.round_over;
    let cell = |&number: &u8| Cell {
        play: (awaits_number && !view.drawn.contains(&number)).then(|| number.to_string()),
        ..cell(view, number)
    };
    let numbers: Vec<u8> = (1..=NUMBERS).collect();
    let rows = numbers
        .chunks(10)
        .map(|row| row.iter().map(cell).collect())
        .collect();
    Panel::titled(text!("tombola-board"), Grid::new(GridStyle::Board, rows))
}

fn ticket(view: &View, card: &HeldCard, names: &PlayerNames) -> Panel {
    let cell = |number: Option<u8>| number.map_or(Face::Empty.into(), |number| cell(view, number));
    let rows = card.rows.grid().map(|row| row.map(cell).to_vec()).to_vec();
    let title = names.about(
        card.seat,
        text!("tombola-card-title", id = Text::plain(card.id)),
    );
    Panel::titled(title, Grid::new(GridStyle::Ticket, rows))
}

fn prizes(rules: &Tombola, view: &View, names: &PlayerNames) -> Panel {
    let row = |prize, cents, names: Value| {
        let amount = (rules.price > 0).then(|| Value::Figure(money(cents)));
        Row::new(title(prize), amount.into_iter().chain([names]))
    };
    let won = view.awards.iter().map(|award| {
        row(
            award.prize,
            award.cents,
            Value::Words(winners(award, |winner| names.label(winner.seat))),
        )
    });
    let open = view
        .on_offer
        .iter()
        .enumerate()
        .map(|(place, &(prize, cents))| {
            let is_due = place == 0 && !view.round_over;
            row(prize, cents, Value::Empty).marked_if(is_due)
        });
    Panel::titled(text!("tombola-prizes"), Sheet::new([], won.chain(open)))
}

/// Everyone in a family, in seat order. In a larger room, those who are furthest ahead.
fn totals(rules: &Tombola, view: &View, names: &PlayerNames) -> Panel {
    let mut accounts: Vec<&Account> = view.accounts.iter().collect();
    if accounts.len() > FAMILY {
        accounts.sort_by_key(|account| account.paid - account.won);
        accounts.truncate(FAMILY / 2);
    }
    let shown = if rules.price > 0 { 4 } else { 1 };
    let columns =
        ["cards", "paid", "won", "balance"].map(|name| Text::key(format!("tombola-column-{name}")));
    let row = |account: &Account| {
        let cells = [
            account.cards.into(),
            money(account.paid),
            money(account.won),
            balance(account),
        ];
        Row::new(names.label(account.seat), cells.into_iter().take(shown))
    };
    let sheet = Sheet::new(
        columns.into_iter().take(shown),
        accounts.into_iter().map(row),
    );
    Panel::titled(text!("tombola-totals", players = view.player_count), sheet)
}

fn prompt(view: &View, names: &PlayerNames) -> Option<Prompt> {
    let with_button =
        |question, label, mv: Move| Prompt::new(question).choice(label, &mv).or_enter(mv);
    if view.paused {
        let names = Text::all_of(view.shouts.iter().map(|&seat| names.name(seat)));
        let question = text!(
            "tombola-ask-claim",
            count = view.shouts.len(),
            names = names
        );
        Some(with_button(question, text!("tombola-resume"), Move::Resume))
    } else if !view.real_bag || view.round_over && view.last_round {
        None
    } else if view.round_over {
        Some(with_button(
            text!("tombola-ask-round"),
            text!("tombola-next-round"),
            Move::Round,
        ))
    } else {
        Some(Prompt::new(text!("tombola-ask-number")))
    }
}

fn pause(rules: &Tombola, view: &View) -> Option<Pause> {
    let is_dealing = view.last.is_none() && rules.cards > 0;
    if view.real_bag || view.paused || is_dealing || view.round_over && view.last_round {
        return None;
    }
    let (label, pace_ms) = match (view.round_over, fresh_awards(view).next()) {
        (true, _) => (text!("tombola-next-round"), ROUND_PACE_MS),
        (false, Some(_)) => (text!("tombola-draw"), PRIZE_PACE_MS),
        (false, None) => (text!("tombola-draw"), DRAW_PACE_MS),
    };
    Some(Pause { label, pace_ms })
}
