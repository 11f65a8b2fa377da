//! What the players are told and shown.

use crate::app::scene::{CardFace, Cards, Emblem, Panel, Prompt, Row, Scene, Sheet};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::auction::{Auction, Move, Sale, View};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];
/// The lots, from the one worth 1.
const EMBLEMS: [Emblem; 10] = [
    Emblem::Postcard,
    Emblem::Teapot,
    Emblem::Lamp,
    Emblem::Clock,
    Emblem::Mirror,
    Emblem::Carpet,
    Emblem::Violin,
    Emblem::Painting,
    Emblem::Statue,
    Emblem::Crown,
];

/// "the violin".
fn lot_name(lot: u8) -> Text {
    text!("auction-lot", lot = lot)
}

/// "the violin (7 points)".
pub(super) fn lot_label(lot: u8) -> Text {
    text!("auction-lot-worth", name = lot_name(lot), lot = lot)
}

fn coins(count: u8) -> Text {
    text!("auction-coins", count = count)
}

pub(super) fn news(rules: &Auction, view: &View, names: &PlayerNames) -> Vec<Text> {
    match (view.lot, view.price, view.sales.last()) {
        (Some(_), Some(price), _) => vec![names.about(
            view.auctioneer,
            text!("auction-names", price = coins(price)),
        )],
        (Some(lot), None, _) => vec![text!(
            "auction-up",
            number = view.sales.len() + 1,
            lots = rules.lots,
            lot = lot_label(lot)
        )],
        (None, _, Some(sale)) => std::iter::once(sold(view, sale, names))
            .chain(ending(rules, view, names))
            .collect(),
        (None, _, None) => vec![
            text!(
                "auction-opening",
                coins = coins(rules.coins),
                target = rules.target()
            ),
            text!("auction-opening-method"),
        ],
    }
}

fn sold(view: &View, sale: &Sale, names: &PlayerNames) -> Text {
    let message = |key: &'static str| {
        names.about(
            sale.buyer,
            text!(key, lot = lot_name(sale.lot), price = coins(sale.price)),
        )
    };
    // The roles have swapped since the sale.
    let chooser = view.auctioneer;
    if sale.forced {
        message("auction-outbids")
    } else if sale.buyer == chooser {
        message("auction-buys")
    } else {
        names
            .about(chooser, text!("auction-passes"))
            .and(message("auction-must-buy"))
    }
}

fn ending(rules: &Auction, view: &View, names: &PlayerNames) -> Vec<Text> {
    if !rules.is_over(view) {
        return Vec::new();
    }
    let mut ending = tallies(view, names);
    ending.push(names.winner(view.leader()));
    ending
}

/// The points, and the coins if they decide.
pub(super) fn tallies(view: &View, names: &PlayerNames) -> Vec<Text> {
    let tally = |figures: [u8; 2]| {
        Text::join(
            SEATS.map(|seat| {
                text!(
                    "auction-tally",
                    name = names.label(seat),
                    count = figures[seat.0]
                )
            }),
            ", ",
        )
    };
    let mut ending = vec![text!("auction-final-points", points = tally(view.points))];
    if view.points[0] == view.points[1] {
        ending.push(text!("auction-final-coins", coins = tally(view.coins)));
    }
    ending
}

pub(super) fn scene(rules: &Auction, view: &View, names: &PlayerNames) -> Scene {
    let number = view.sales.len() + usize::from(view.lot.is_some());
    let mut scene = Scene::default()
        .stat(
            text!("auction-stat-lot"),
            text!("auction-lot-of", number = number, lots = rules.lots),
        )
        .stat(text!("auction-stat-target"), rules.target());
    if let Some(lot) = view.lot {
        let card = CardFace::Named {
            name: text!("auction-points", lot = lot),
            emblem: EMBLEMS.get(usize::from(lot) - 1).copied(),
        };
        let shown = Panel::titled(
            text!("auction-for-sale", lot = lot_name(lot)),
            Cards {
                cards: vec![card.into()],
            },
        );
        scene = scene.show(shown.fresh(view.price.is_none()).told());
    }
    let rows = [
        Row::new(text!("auction-row-points"), view.points.map(Text::from)),
        Row::new(text!("auction-row-coins"), view.coins.map(Text::from)),
    ];
    scene = scene.show(Sheet {
        active: view.lot.map(|_| view.mover().0),
        ..Sheet::new(SEATS.map(|seat| names.label(seat)), rows)
    });
    if !view.to_come.is_empty() && !rules.is_over(view) {
        scene = scene.show(Panel::note(text!(
            "auction-to-come",
            lots = Text::all_of(view.to_come.iter().copied())
        )));
    }
    scene.ask(prompt(view).filter(|_| view.seat == Some(view.mover())))
}

fn prompt(view: &View) -> Option<Prompt> {
    let lot = lot_name(view.lot?);
    Some(match view.price {
        Some(price) => Prompt::new(text!(
            "auction-prompt-reply",
            lot = lot,
            price = coins(price)
        ))
        .choice(text!("auction-button-buy"), Move::Buy)
        .choice(text!("auction-button-pass"), Move::Pass),
        None => {
            let most = view.coins[view.auctioneer.0];
            let prompt = Prompt::new(text!("auction-prompt-price", lot = lot, most = most));
            (0..=most).fold(prompt, |prompt, price| {
                prompt.choice(price, Move::Price(price))
            })
        }
    })
}
