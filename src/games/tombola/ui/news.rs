//! What the caller says.

use super::accounts::own_totals;
use super::{money, smorfia_in_full, title};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::tombola::{Award, Event, Tombola, View, Winner};

pub(super) fn news(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Text> {
    let Some(event) = view.last else {
        return opening(rules, view);
    };
    let holding = |seat: Seat, message: Text| {
        let cards = view
            .accounts
            .iter()
            .find(|account| account.seat == seat)
            .map(|account| account.cards);
        // In a large room, other people's cards are no news.
        cards.map(|cards| names.about(seat, message).with("cards", cards))
    };
    let mut news: Vec<Text> = match event {
        Event::Deal => (view.player_count > 0
            && view.accounts.iter().all(|own| own.cards == rules.cards))
        .then(|| text!("tombola-dealt", cards = rules.cards))
        .into_iter()
        .collect(),
        Event::Number => view
            .drawn
            .last()
            .map(|&number| called(view, number))
            .into_iter()
            .collect(),
        Event::Join(seat) if view.hand(seat).waiting() > 0 => {
            Vec::from_iter(holding(seat, text!("tombola-joined-late")))
        }
        Event::Join(seat) | Event::Admit(seat) => {
            Vec::from_iter(holding(seat, text!("tombola-joined")))
        }
        Event::Give(seat) | Event::Return(seat) => {
            Vec::from_iter(holding(seat, text!("tombola-holds")))
        }
        Event::Refund(seat) => {
            let holds = holding(seat, text!("tombola-holds"));
            Vec::from_iter(holds.map(|holds| text!("tombola-refunded").and(holds)))
        }
        Event::Remove(seat) => vec![names.about(seat, text!("tombola-removed"))],
        Event::Revoke(prize, seat) => {
            let revoked = names.about(seat, text!("tombola-revoked", prize = title(prize)));
            let rest = view.awards.iter().find(|award| award.prize == prize);
            let rest = rest.map(|award| announcement(rules, view, award, names));
            vec![revoked, rest.unwrap_or_else(|| text!("tombola-reopened"))]
        }
        Event::Shout(Some(seat)) => vec![names.about(seat, text!("tombola-shouts"))],
        Event::Shout(None) => vec![text!("tombola-paused")],
        Event::Resume => vec![text!("tombola-resumed")],
        Event::Award(..) => Vec::new(),
        Event::Round => vec![text!("tombola-new-round", round = view.round)],
    };
    news.extend(fresh_awards(view).map(|award| announcement(rules, view, award, names)));
    if view.round_over && matches!(event, Event::Number | Event::Award(..)) {
        news.extend(closing(rules, view, names));
    }
    news
}

fn opening(rules: &Tombola, view: &View) -> Vec<Text> {
    let mut news = Vec::new();
    if view.player_count > 0 || rules.cards > 0 {
        let prizes = Text::all_of(rules.prizes().iter().map(|prize| prize.name()));
        news.push(text!(
            "tombola-opening",
            prizes = prizes,
            priced = rules.price > 0,
            price = money(rules.price.into())
        ));
        news.extend(rules.bar_row.then(|| text!("tombola-opening-bar-row")));
    }
    news.extend((view.player_count == 0).then(|| text!("tombola-opening-board")));
    news
}

fn called(view: &View, number: u8) -> Text {
    text!(
        "tombola-called",
        draw = view.drawn.len(),
        number = number,
        smorfia = smorfia_in_full(number)
    )
}

/// The prizes that the last move settled.
pub(super) fn fresh_awards(view: &View) -> impl Iterator<Item = &Award> {
    view.awards.iter().filter(|award| {
        let is_of_this_draw = award.draw == view.drawn.len();
        match view.last {
            Some(Event::Number) => is_of_this_draw,
            Some(Event::Award(prize, _)) => {
                award.prize == prize || (award.prize > prize && is_of_this_draw)
            }
            _ => false,
        }
    })
}

fn announcement(rules: &Tombola, view: &View, award: &Award, names: &PlayerNames) -> Text {
    let describe = |winner: &Winner| {
        let name = names.about(winner.seat, text!("tombola-winner"));
        let card = winner
            .card
            .map(|id| text!("tombola-winning-card", id = Text::plain(id)));
        let details: Vec<Text> = card
            .into_iter()
            .chain((rules.price > 0).then(|| money(winner.cents)))
            .collect();
        // A long list of winners keeps its details for the reader's own share.
        if details.is_empty() || (award.ways > 3 && view.seat != Some(winner.seat)) {
            return name;
        }
        text!(
            "tombola-winner-details",
            winner = name,
            details = Text::join(details, ": ")
        )
    };
    text!(
        "tombola-prize-won",
        prize = title(award.prize),
        winners = winners(award, describe)
    )
}

/// "Anna, Ugo and 12 more".
pub(super) fn winners(award: &Award, describe: impl Fn(&Winner) -> Text) -> Text {
    let unlisted = award.ways - award.winners.len();
    let more = (unlisted > 0).then(|| text!("tombola-more", count = unlisted));
    // One name for all the shares that read alike.
    let mut listed: Vec<(Text, usize)> = Vec::new();
    for winner in award.winners.iter().map(describe) {
        match listed.iter_mut().find(|(known, _)| *known == winner) {
            Some((_, shares)) => *shares += 1,
            None => listed.push((winner, 1)),
        }
    }
    let named = listed.into_iter().map(|(winner, shares)| match shares {
        1 => winner,
        _ => text!("tombola-shares", winner = winner, count = shares),
    });
    Text::all_of(named.chain(more))
}

fn closing(rules: &Tombola, view: &View, names: &PlayerNames) -> Vec<Text> {
    let mut news = vec![if view.on_offer.is_empty() {
        text!("tombola-round-over", round = view.round)
    } else {
        text!("tombola-bag-empty")
    }];
    let pot = view.pot();
    news.extend((pot > 0).then(|| text!("tombola-pot-left", pot = money(pot))));
    let own = view
        .accounts
        .iter()
        .find(|account| Some(account.seat) == names.you);
    news.extend(own.filter(|_| rules.price > 0).map(own_totals));
    news
}
