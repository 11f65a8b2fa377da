//! Advice for the player who keeps the log.

use super::kind::Kind;
use super::line::{Line, Response, Suggestion};
use super::{Cluedo, Error, Log, Move, Notebook};
use crate::engine::{Advice, Better, Budget, Solver, Valued};
use crate::games::common::deduction::{Cards, Outlook, Owner};

/// Says what to do next: which card to show, whom to accuse, or else what to suggest.
///
/// A suggestion is worth the information about the envelope that its answer gives, in bits and on average.
/// A card to show is worth 1 if the asker has not seen it yet, and else 0. An observer gets no moves.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Detective;

impl Solver<Cluedo> for Detective {
    fn advise(&self, log: &Log, _budget: &Budget) -> Advice<Move> {
        let next_turn = || analyse(log).ok()?.1;
        card_to_show(log)
            .or_else(next_turn)
            .unwrap_or_else(|| Advice::new(BITS, Better::Higher, []))
    }
}

const BITS: &str = "bits";

/// The notebook, and advice for the next turn if the log is a player's who still has turns to take.
pub(super) fn analyse(log: &Log) -> Result<(Notebook, Option<Advice<Move>>), Error> {
    let case = log.case()?;
    let deals = case.deals()?;
    let notebook = Notebook::new(&case.setup, deals.as_ref())?;
    let (Some(player), Some(deals)) = (log.player_to_advise(), deals) else {
        return Ok((notebook, None));
    };
    if let Some(cards) = notebook.solution() {
        return Ok((notebook, Some(accusation(player, cards, log))));
    }
    let precedence = |owner| log.players_after(player).position(|other| other == owner);
    let outlook = Outlook::new(&case.setup, &deals, notebook.envelopes().len(), precedence);
    let moves = outlook.prospects.iter().map(|prospect| {
        let suggestion = Suggestion {
            asker: player,
            cards: prospect.cards,
            answer: Response::Unknown,
        };
        (Move::new(&Line::Asks(suggestion), log), prospect.bits)
    });
    let mut advice = Advice::new(BITS, Better::Higher, moves).one_step();
    if !outlook.exact {
        advice = advice.estimated();
    }
    Ok((notebook, Some(advice)))
}

fn accusation(player: Owner, cards: Cards, log: &Log) -> Advice<Move> {
    let line = Line::Accuses {
        player,
        cards,
        right: true,
    };
    Advice::new(BITS, Better::Higher, [(Move::new(&line, log), 0.0)])
}

/// The best of the advised suggestions in each room, with its cards, from the best room down.
pub(super) fn by_room<'a>(advice: &'a Advice<Move>, log: &Log) -> Vec<(Cards, &'a Valued<Move>)> {
    let mut rooms_left = log.deck.cards(Kind::Room);
    let mut best = Vec::new();
    for valued in &advice.moves {
        if let Ok(Line::Asks(Suggestion { cards, answer, .. })) =
            valued.mv.read(log).map(|reading| reading.line)
            && answer == Response::Unknown
            && cards.meets(rooms_left)
        {
            rooms_left = rooms_left - cards;
            best.push((cards, valued));
        }
    }
    best
}

/// The answers open to the log's keeper, if another's suggestion is waiting and they hold a card of it.
pub(super) fn card_to_show(log: &Log) -> Option<Advice<Move>> {
    let player = log.me?;
    let asked = log.pending().filter(|asked| asked.asker != player)?;
    let options = Some(log.hand? & asked.cards).filter(|options| !options.is_empty())?;
    Some(log.shown().advice(options, asked.asker, |card| {
        let answer = Response::Shows {
            player,
            card: Some(card),
        };
        Move::new(&Line::Asks(Suggestion { answer, ..asked }), log)
    }))
}
