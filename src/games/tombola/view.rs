//! What a player or the room sees. Nothing in tombola is secret, but a player's view stays small
//! however many play.

use std::sync::Arc;

use serde::Serialize;

use super::hand::Hand;
use super::round::{Round, Won};
use super::state::{Player, Winnings};
use super::{Card, CardId, Event, Prize, State, Tombola};
use crate::engine::Seat;

/// Up to this many cards, shouts or winners are all listed in every view.
const FEW: usize = 8;
/// Up to this many players all see each other's accounts, and the room sees up to this many cards.
pub(super) const FAMILY: usize = 24;

/// The evening as one player, or the room, sees it. Money is in cents.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Who is looking; `None` is the room.
    pub seat: Option<Seat>,
    /// Whether the numbers come from a real bag, and are typed in.
    pub(super) real_bag: bool,
    /// What happened last.
    pub(super) last: Option<Event>,
    /// The round, from 1.
    pub round: usize,
    /// Whether this round has ended.
    pub round_over: bool,
    /// Whether no further round is planned.
    pub(super) last_round: bool,
    /// The numbers that are out, in order.
    pub drawn: Vec<u8>,
    /// The prizes won in this round.
    pub awards: Vec<Award>,
    /// The prizes still to be won, in order, with what each would pay.
    pub on_offer: Vec<(Prize, i64)>,
    /// Whether the draw waits for a claim to be checked.
    pub paused: bool,
    /// Who shouted: the first eight, and the viewer.
    pub(super) shouts: Vec<Seat>,
    /// How many players there are.
    pub player_count: usize,
    /// Everyone's account, except that a player among more than 24 sees only their own.
    pub accounts: Vec<Account>,
    /// The viewer's cards, and everyone's if there are no more than eight, or 24 for the room.
    pub cards: Vec<HeldCard>,
    /// The players who have left.
    #[serde(skip)]
    pub(super) removed: Vec<Seat>,
    /// Whether the first cards are yet to be dealt.
    #[serde(skip)]
    pub(super) is_dealing: bool,
    /// All the players and the whole round, for looking things up in.
    #[serde(skip)]
    pub(super) players: Arc<Vec<Player>>,
    #[serde(skip)]
    pub(super) in_progress: Arc<Round>,
}

/// A prize that has been won.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Award {
    /// The prize.
    pub prize: Prize,
    /// How many numbers were out.
    pub draw: usize,
    /// What it pays in all.
    pub cents: i64,
    /// How many ways it is split.
    pub ways: usize,
    /// The first eight winners, and the viewer.
    pub winners: Vec<Winner>,
}

/// One share of a prize.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Winner {
    /// The player.
    pub seat: Seat,
    /// The card, unless the prize was awarded by hand.
    pub card: Option<CardId>,
    /// What the share pays.
    pub cents: i64,
}

/// One player's running totals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Account {
    /// The player.
    pub seat: Seat,
    /// How many cards they hold, of every kind.
    pub cards: usize,
    /// What they have paid over the evening.
    pub paid: i64,
    /// What they have won over the evening.
    pub won: i64,
}

/// One of our cards, in a player's hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeldCard {
    /// The player.
    pub seat: Seat,
    /// The card's id.
    pub id: CardId,
    /// Its numbers.
    pub rows: Card,
}

impl View {
    pub(super) fn of(rules: &Tombola, state: &State, viewer: Option<Seat>) -> Self {
        let player_count = state.players.len();
        let seats = |everyone: bool| match viewer {
            _ if everyone => 0..player_count,
            Some(Seat(own)) if own < player_count => own..own + 1,
            _ => 0..0,
        };
        let listed = seats(viewer.is_none() || player_count <= FAMILY);
        let account = |(won, seat): (Winnings, usize)| Account {
            seat: Seat(seat),
            cards: state.players[seat].hand.count(),
            paid: state.players[seat].paid,
            won: won.cents,
        };
        let cards = |seat: usize| {
            let held = move |&(id, rows)| HeldCard {
                seat: Seat(seat),
                id,
                rows,
            };
            let hand = state.players[seat].hand.0.iter();
            hand.filter_map(|held| held.card.as_ref()).map(held)
        };
        let most_cards = if viewer.is_some() { FEW } else { FAMILY };
        let shouts = state.shouts.iter().flatten().copied();
        Self {
            seat: viewer,
            real_bag: state.real_bag,
            last: state.last,
            round: state.round.number,
            round_over: state.round.is_over(rules),
            last_round: state.round.number >= rules.rounds,
            drawn: state.round.drawn.clone(),
            awards: state
                .round
                .won
                .iter()
                .map(|won| Award::of(won, viewer))
                .collect(),
            on_offer: state.round.on_offer(rules),
            paused: state.shouts.is_some(),
            shouts: first_few(shouts, |&seat| Some(seat) == viewer),
            player_count,
            accounts: state
                .winnings(listed.clone())
                .into_iter()
                .zip(listed)
                .map(account)
                .collect(),
            cards: seats(state.in_play.len() <= most_cards)
                .flat_map(cards)
                .collect(),
            removed: state.removed.clone(),
            is_dealing: state.awaits_series(),
            players: Arc::clone(&state.players),
            in_progress: Arc::clone(&state.round),
        }
    }

    /// The cents that no prize has taken yet.
    pub(super) fn pot(&self) -> i64 {
        self.in_progress.pot
    }

    /// How many players have not left.
    pub(super) fn present(&self) -> usize {
        self.player_count - self.removed.len()
    }

    pub(super) fn hand(&self, seat: Seat) -> &Hand {
        static NONE: Hand = Hand(Vec::new());
        self.players
            .get(seat.0)
            .map_or(&NONE, |player| &player.hand)
    }

    /// Whether nothing more is planned.
    pub(super) fn is_over(&self) -> bool {
        self.round_over && self.last_round
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.drawn.is_empty() || self.round_over
    }
}

impl Award {
    fn of(won: &Won, viewer: Option<Seat>) -> Self {
        let winners = won.split().map(|(win, cents)| Winner {
            seat: win.seat,
            card: win.card,
            cents,
        });
        Self {
            prize: won.prize,
            draw: won.draw,
            cents: won.cents,
            ways: won.wins.len(),
            winners: first_few(winners, |winner| Some(winner.seat) == viewer),
        }
    }
}

fn first_few<T>(items: impl Iterator<Item = T>, is_own: impl Fn(&T) -> bool) -> Vec<T> {
    let kept = items
        .enumerate()
        .filter(|(place, item)| *place < FEW || is_own(item));
    kept.map(|(_, item)| item).collect()
}
