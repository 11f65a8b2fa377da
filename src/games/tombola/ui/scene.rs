//! The number just called, the cards, the board, the prizes and the totals.

use super::news::{fresh_awards, winners};
use super::{accounts, money, smorfia, smorfia_in_full, ticket, title, tools};
use crate::app::scene::{Banner, Cheer, Panel, Pause, Prompt, Row, Scene, Sheet, Value, Zone};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::tombola::view::FAMILY;
use crate::games::tombola::{Award, Card, Event, HeldCard, Move, NUMBERS, Tombola, View};

/// How many earlier numbers stay in sight.
const RECENT: usize = 5;
const DRAW_PACE_MS: u32 = 5000;
/// A prize needs time for the cheering, and for a tie on a paper card to be shouted.
const PRIZE_PACE_MS: u32 = 12_000;
const ROUND_PACE_MS: u32 = 60_000;

pub(super) fn scene(rules: &Tombola, view: &View, names: &PlayerNames) -> Scene {
    let mut scene = status(rules, view);
    let has_players = view.present() > 0;
    let settles = view.is_over() && has_players && rules.price > 0;
    let panels = &mut scene.panels;
    let last = view.drawn.last().map(|&number| banner(view, number, names));
    let spare = |panel: Panel, is_spare: bool| if is_spare { panel.optional() } else { panel };
    panels.extend(settles.then(|| accounts::settlement(view, names).at(Zone::Centre)));
    panels.extend(last.map(|banner| spare(banner, settles).at(Zone::Call)));

    let held =
        |card: &HeldCard| ticket::held(view, names, card.seat, card.id, &card.rows).at(Zone::Crowd);
    let is_own = |card: &&HeldCard| view.seat == Some(card.seat);
    let (own, others): (Vec<_>, Vec<_>) = view.cards.iter().partition(is_own);
    panels.extend(own.iter().map(|card| spare(held(card), settles)));
    panels.extend(view.seat.and_then(|seat| own_note(view, seat)));
    // Whoever holds a card watches that, and can do without the board.
    let board = ticket::board(view);
    panels.push(match (settles, own.is_empty()) {
        (true, _) => board.optional().told(),
        (false, true) => board.at(Zone::Centre),
        (false, false) => board.optional().told_if(!view.real_bag).at(Zone::Centre),
    });
    panels.extend(has_players.then(|| {
        prizes(rules, view, names)
            .optional()
            .told()
            .at(Zone::Stakes)
    }));
    panels.extend(others.iter().map(|card| held(card).optional()));
    if has_players && !settles {
        let standings = accounts::standings(rules, view, names).at(Zone::Standings);
        panels.push(match view.round_over && rules.price > 0 {
            true => standings,
            false => standings.optional().told(),
        });
    }
    let caution = tools::round_caution(rules, view).filter(|_| view.round_over && !view.paused);
    Scene {
        prompt: prompt(view, names),
        pause: pause(view),
        tools: tools::forms(rules, view, names),
        cheer: cheer(rules, view, names).map(Box::new),
        caution: match view.is_over() {
            true => caution.map(|_| text!("tombola-caution-afresh")),
            false => caution,
        },
        vacated: view.removed.clone(),
        ..scene
    }
}

/// The same figures from the first number to the last, so that nothing shifts.
fn status(rules: &Tombola, view: &View) -> Scene {
    let mut scene = Scene::default();
    if rules.rounds > 1 || view.round > 1 {
        scene = scene.stat(text!("tombola-stat-round"), view.round);
    }
    let none = || Text::plain("–");
    if view.present() > 0 {
        let due = view.on_offer.first().filter(|_| !view.round_over);
        let due = due.map_or_else(none, |&(prize, cents)| match rules.price {
            0 => prize.name().into(),
            _ => Text::plain(prize.name()).and(money(cents)),
        });
        scene = scene.stat(text!("tombola-stat-due"), due);
        if rules.price > 0 {
            scene = scene.stat(text!("tombola-stat-pot"), money(view.pot()));
        }
    }
    let drawn = text!("tombola-out-of", count = view.drawn.len(), total = NUMBERS);
    let earlier = view.drawn.iter().rev().skip(1).take(RECENT).copied();
    let earlier = match view.drawn.len() {
        0 | 1 => none(),
        _ => Text::join(earlier, " "),
    };
    scene
        .stat(text!("tombola-stat-drawn"), drawn)
        .stat(text!("tombola-stat-recent"), earlier)
}

/// What a player's cards on screen do not say.
fn own_note(view: &View, seat: Seat) -> Option<Panel> {
    let hand = view.hand(seat);
    let paper = hand.count() - hand.ids().count();
    let note = if view.removed.contains(&seat) {
        text!("tombola-note-removed")
    } else if hand.waiting() > 0 && !view.round_over {
        text!("tombola-note-waiting")
    } else if paper > 0 && !view.real_bag && !view.round_over {
        text!("tombola-note-paper", count = paper)
    } else {
        return None;
    };
    Some(Panel::note(note).told())
}

/// The best prize won since the last number came out, and the viewer's own before any other.
fn cheer(rules: &Tombola, view: &View, names: &PlayerNames) -> Option<Cheer> {
    let is_own = |award: &Award| {
        award
            .winners
            .iter()
            .any(|winner| Some(winner.seat) == view.seat)
    };
    let is_revoked = matches!(view.last, Some(Event::Revoke(..)));
    let latest = view
        .awards
        .iter()
        .filter(|award| award.draw == view.drawn.len() && !is_revoked);
    let award = fresh_awards(view)
        .chain(latest)
        .max_by_key(|award| (is_own(award), award.prize))?;
    let own = is_own(award);
    let mut shown = award
        .winners
        .iter()
        .filter(|winner| !own || Some(winner.seat) == view.seat);
    let cents = if own {
        shown.clone().map(|winner| winner.cents).sum()
    } else {
        award.cents
    };
    let who = match view.seat.filter(|_| own) {
        Some(seat) => names.about(seat, text!("tombola-cheer-own")),
        None => winners(award, |winner| names.label(winner.seat)),
    };
    let has_room = view.seat.is_none() || view.player_count <= FAMILY;
    let card = shown.find_map(|winner| Some((winner.seat, winner.card.filter(|_| has_room)?)));
    Some(Cheer {
        headline: text!("tombola-cheer", prize = title(award.prize)),
        detail: Text::join(
            [who]
                .into_iter()
                .chain((rules.price > 0).then(|| money(cents))),
            " · ",
        ),
        panel: card.map(|(seat, id)| ticket::held(view, names, seat, id, &Card::with_id(id))),
        own,
    })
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

fn prizes(rules: &Tombola, view: &View, names: &PlayerNames) -> Panel {
    let row = |prize, cents, names: Value| {
        let amount = (rules.price > 0).then(|| Value::Figure(money(cents)));
        (
            prize,
            Row::new(title(prize), amount.into_iter().chain([names])),
        )
    };
    let won = view.awards.iter().map(|award| {
        let winners = match award.ways {
            ..=2 => winners(award, |winner| names.label(winner.seat)),
            count => text!("tombola-winning-cards", count = count),
        };
        row(award.prize, award.cents, Value::Words(winners))
    });
    let open = view
        .on_offer
        .iter()
        .enumerate()
        .map(|(place, &(prize, cents))| {
            let (prize, row) = row(prize, cents, Value::Empty);
            (prize, row.marked_if(place == 0 && !view.round_over))
        });
    let mut rows: Vec<_> = won.chain(open).collect();
    rows.sort_by_key(|&(prize, _)| prize);
    let rows = rows.into_iter().map(|(_, row)| row);
    Panel::titled(text!("tombola-prizes"), Sheet::new([], rows))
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
    } else if !view.real_bag || view.is_over() {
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

fn pause(view: &View) -> Option<Pause> {
    if view.real_bag || view.paused || view.is_dealing || view.is_over() {
        return None;
    }
    let is_eventful =
        fresh_awards(view).next().is_some() || matches!(view.last, Some(Event::Revoke(..)));
    let (label, pace_ms) = match (view.round_over, is_eventful) {
        (true, _) => (text!("tombola-next-round"), ROUND_PACE_MS),
        (false, true) => (text!("tombola-draw"), PRIZE_PACE_MS),
        (false, false) => (text!("tombola-draw"), DRAW_PACE_MS),
    };
    Some(Pause { label, pace_ms })
}
