//! Advice for the player who keeps the log.

use super::deck::Kind;
use super::line::{Answer, Line, Suggestion};
use super::{Cluedo, Error, Log, Move, Notebook};
use crate::engine::{Advice, Better, Budget, Solver};
use crate::games::deduction::{Cards, Outlook, Owner, Prospect};

/// Says what to do next: which card to show, whom to accuse, or else what to suggest.
///
/// A suggestion is worth the information about the envelope that its answer gives, in bits and on average.
/// A card to show is worth 1 if the asker has not seen it yet, and else 0. An observer gets no moves.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Detective;

impl Solver<Cluedo> for Detective {
    fn advise(&self, log: &Log, _budget: &Budget) -> Advice<Move> {
        let plan = || analyse(log).ok()?.1.map(|plan| plan.advice(log));
        card_to_show(log)
            .or_else(plan)
            .unwrap_or_else(|| Advice::new(UNIT, Better::Higher, []))
    }
}

const UNIT: &str = "bits";

/// What a player should do on their turn.
pub(super) struct Plan {
    pub player: Owner,
    pub step: Step,
}

pub(super) enum Step {
    Accuse(Cards),
    /// Every suggestion, the most telling first.
    Suggest(Outlook),
}

/// The notebook, and a plan if the log is a player's who still has turns to take.
pub(super) fn analyse(log: &Log) -> Result<(Notebook, Option<Plan>), Error> {
    let case = log.case()?;
    let deals = case.deals()?;
    let notebook = Notebook::new(&case.setup, deals.as_ref())?;
    let in_game =
        |&me: &Owner| log.winner().is_none() && log.accusers(false).all(|player| player != me);
    let (Some(player), Some(deals)) = (log.me.filter(in_game), deals) else {
        return Ok((notebook, None));
    };
    let step = notebook.solution().map(Step::Accuse).unwrap_or_else(|| {
        let precedence = |owner| log.players_after(player).position(|other| other == owner);
        let mut outlook = Outlook::new(&case.setup, &deals, notebook.envelopes().len(), precedence);
        outlook.prospects.sort_by(|a, b| b.bits.total_cmp(&a.bits));
        Step::Suggest(outlook)
    });
    Ok((notebook, Some(Plan { player, step })))
}

impl Plan {
    pub fn advice(&self, log: &Log) -> Advice<Move> {
        match self.step {
            Step::Accuse(cards) => {
                let accusation = Line::Accuses {
                    player: self.player,
                    cards,
                    right: true,
                };
                Advice::new(UNIT, Better::Higher, [(Move(accusation.written(log)), 0.0)])
            }
            Step::Suggest(ref outlook) => {
                let moves = outlook
                    .prospects
                    .iter()
                    .map(|prospect| (self.asking(prospect.cards, log), prospect.bits));
                let advice = Advice::new(UNIT, Better::Higher, moves).one_step();
                if outlook.exact {
                    advice
                } else {
                    advice.estimated()
                }
            }
        }
    }

    pub fn asking(&self, cards: Cards, log: &Log) -> Move {
        Move(
            Line::Asks(Suggestion {
                asker: self.player,
                cards,
                answer: Answer::Unknown,
            })
            .written(log),
        )
    }
}

/// The best suggestion in each room, from the best room down. The prospects are in that order already.
pub(super) fn by_room(outlook: &Outlook, log: &Log) -> Vec<Prospect> {
    let mut rooms_left = log.deck.cards(Kind::Room);
    let is_first_in_room = |prospect: &&Prospect| {
        let first = prospect.cards.meets(rooms_left);
        rooms_left = rooms_left - prospect.cards;
        first
    };
    outlook
        .prospects
        .iter()
        .filter(is_first_in_room)
        .copied()
        .collect()
}

/// The suggestion that waits for an answer, and the keeper's cards that would answer it.
pub(super) fn cards_asked_for(log: &Log) -> Option<(Suggestion, Cards)> {
    let asked = log.pending().filter(|asked| Some(asked.asker) != log.me)?;
    let options = log.hand? & asked.cards;
    (!options.is_empty()).then_some((asked, options))
}

pub(super) fn card_to_show(log: &Log) -> Option<Advice<Move>> {
    let (player, (asked, options)) = (log.me?, cards_asked_for(log)?);
    Some(log.shown().advice(options, asked.asker, |card| {
        let answer = Answer::Shows {
            player,
            card: Some(card),
        };
        Move(Line::Asks(Suggestion { answer, ..asked }).written(log))
    }))
}
