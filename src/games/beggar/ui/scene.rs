//! The pile, the two hands, and the story of each trick.

use crate::app::scene::{Card, CardFace, Cards, Panel, Scene, Suit};
use crate::app::{Text, text};
use crate::games::beggar::{Deck, Fate, Laid, Length, Side, Trick, View};

const PACE_MS: u32 = 1200;
/// Shares no factor with the 28 or 36 plain cards, so stepping by it meets each of them once.
const STRIDE: usize = 11;

pub fn side(side: Side) -> Text {
    Text::plain(match side {
        Side::A => 'A',
        Side::B => 'B',
    })
}

/// A deal says only what each card costs; this gives every card a face of its own.
fn face(deck: Deck, card: &Laid) -> CardFace {
    let (suits, penalties, plain): (_, &[u8], &[u8]) = match deck {
        Deck::Italian => (Suit::ITALIAN, &[1, 2, 3], &[4, 5, 6, 7, 8, 9, 10]),
        Deck::French => (
            Suit::FRENCH,
            &[11, 12, 13, 1],
            &[2, 3, 4, 5, 6, 7, 8, 9, 10],
        ),
    };
    let nth = usize::from(card.nth);
    if card.cost > 0 {
        return CardFace::Suited {
            rank: penalties[usize::from(card.cost) - 1],
            suit: suits[nth],
        };
    }
    let mixed = nth * STRIDE % (plain.len() * suits.len());
    CardFace::Suited {
        rank: plain[mixed % plain.len()],
        suit: suits[mixed / plain.len()],
    }
}

pub fn scene(view: &View) -> Scene {
    let hands = [Side::A, Side::B].map(|owner| {
        let cards = vec![
            CardFace::Back {
                count: view.hands[owner as usize],
            }
            .into(),
        ];
        Panel::titled(text!("beggar-hand", side = side(owner)), Cards { cards }).told()
    });
    let mut scene = Scene {
        panels: hands.into(),
        ..Scene::default()
    }
    .stat(text!("beggar-tricks"), view.played.tricks)
    .stat(text!("beggar-cards"), view.played.cards);
    if let Some(trick) = &view.last_trick {
        let card = |laid: &Laid| Card {
            marked: laid.cost > 0,
            ..face(view.deck, laid).into()
        };
        let pile = Cards {
            cards: trick.cards.iter().map(card).collect(),
        };
        scene.panels.insert(
            0,
            Panel::titled(text!("beggar-pile"), pile).fresh(true).told(),
        );
    }
    let under_way = view.hands != [0, 0] && view.end.is_none();
    scene.pause_if(under_way, text!("beggar-next"), PACE_MS)
}

pub fn news(view: &View) -> Vec<Text> {
    let Some(trick) = &view.last_trick else {
        return vec![match (view.hands, view.deck) {
            ([0, 0], Deck::Italian) => text!("beggar-opening-italian"),
            ([0, 0], Deck::French) => text!("beggar-opening-french"),
            ([count, _], _) => text!("beggar-dealt", count = count),
        }];
    };
    let mut news = vec![text!(
        "beggar-trick",
        number = view.played.tricks,
        cards = laid(view.deck, trick)
    )];
    if let Some(taker) = trick.taker {
        let [a, b] = view.hands;
        news.push(text!(
            "beggar-takes",
            side = side(taker),
            count = trick.cards.len(),
            a = a,
            b = b
        ));
    }
    if let Some((deal, end)) = view.end {
        news.extend([
            fate(end),
            text!("beggar-the-deal", deal = deal.to_string()).typed_only(),
        ]);
    }
    news
}

/// Who laid what, as in `A 7♣; B Q♠; A 2♥, 9♦`.
fn laid(deck: Deck, trick: &Trick) -> Text {
    let turns = trick.cards.chunk_by(|a, b| a.side == b.side).map(|cards| {
        let faces = Text::join(cards.iter().map(|card| name(face(deck, card))), ", ");
        Text::join([side(cards[0].side), faces], ": ")
    });
    Text::join(turns, "; ")
}

/// Italian cards are named in full, since `A: A cups` would read as two sides.
fn name(card: CardFace) -> Text {
    match card {
        CardFace::Suited { rank, suit } if suit.is_italian() => {
            text!("piece-card", rank = suit.index(rank), suit = suit.name())
        }
        _ => card.text(),
    }
}

pub fn length(length: Length) -> Text {
    text!(
        "beggar-length",
        cards = Text::count(length.cards),
        tricks = Text::count(length.tricks)
    )
}

pub fn fate(fate: Fate) -> Text {
    match fate {
        Fate::Won {
            winner,
            length: whole,
        } => {
            text!(
                "beggar-won",
                winner = side(winner),
                loser = side(winner.other()),
                length = length(whole)
            )
        }
        Fate::Endless { lead_in, period } if lead_in.cards == 0 => {
            text!("beggar-endless-at-once", period = length(period))
        }
        Fate::Endless { lead_in, period } => text!(
            "beggar-endless",
            start = length(lead_in),
            period = length(period)
        ),
    }
}
