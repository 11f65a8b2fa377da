//! The computer's players.

use super::call::{DECK, Pair, SUSPECTS, WEAPONS, counted};
use super::notation::{Action, Move};
use super::view::{Event, Phase};
use super::{Clueno, Notebook, View};
use crate::engine::{Advice, Better, Budget, Chance, Game, Solver};
use crate::games::common::deduction::{Cards, ENVELOPE, Outlook, Owner};

/// Plays from the exact count of the deals that fit.
///
/// A call is worth the number of envelopes that it leaves possible, on average. A right accusation leaves
/// none, and a wrong one, which ends the player's game, counts as leaving all 36. A card to show is worth 1
/// if the asker has not seen it yet, and else 0.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Detective;

impl Solver<Clueno> for Detective {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        if let Some((question, cards)) = view.asked_to_show() {
            let show = |card| Move(Action::Show(card));
            return view.shown().advice(cards, question.asker, show);
        }
        let is_live = matches!(view.phase, Phase::Turn { .. } | Phase::Listening);
        let moves = view
            .player
            .filter(|_| is_live)
            .and_then(|player| turns(view, player))
            .unwrap_or_default();
        Advice::new("envelopes", Better::Lower, moves).one_step()
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        let advice = self.advise(view, budget);
        match view.phase {
            // Cards of equal value are listed in order of preference.
            Phase::Showing { .. } => advice.best().map(|best| best.mv),
            _ => advice.any_best(chance).copied(),
        }
    }
}

/// Every call and accusation with its value, or `None` if no deal fits.
fn turns(view: &View, player: Owner) -> Option<Vec<(Move, f64)>> {
    let case = view.case();
    let deals = counted(case.deals())?;
    let notebook = counted(Notebook::new(&case.setup, Some(&deals)));

    // Seat order says nothing about who answers, so all the others come equal first.
    let precedence = |owner| (owner != ENVELOPE && owner != player).then_some(0);
    let outlook = Outlook::new(&case.setup, &deals, notebook.envelopes().len(), precedence);
    debug_assert!(
        outlook.exact,
        "a player's own hand leaves few enough deals to list"
    );
    let calls = outlook.prospects.iter();
    let calls = calls.map(|call| {
        (
            Move(Action::Call(Pair::of(call.cards))),
            call.envelopes_left,
        )
    });

    let all_envelopes = Pair::all().count() as f64;
    let accusations = Pair::all().map(|pair| {
        let doubt = 1.0 - notebook.share_of(pair.cards());
        (Move(Action::Accuse(pair)), doubt * all_envelopes)
    });
    Some(calls.chain(accusations).collect())
}

/// Plays as most people do: it crosses off the cards it sees, and learns nothing from others' calls.
pub(super) fn casual(view: &View, chance: &mut Chance) -> Option<Move> {
    if matches!(view.phase, Phase::Showing { .. }) {
        return view.rules.random(view, chance);
    }
    let mut unseen = DECK - view.hand;
    for &event in &view.events {
        match event {
            Event::Call {
                shown: Some(code), ..
            } => unseen = unseen - Cards::one(code.0),
            Event::Call { call, .. }
                if call.responder.is_none() && Some(call.asker) == view.player =>
            {
                // Such a player never calls a card of their own, so both are in the envelope.
                unseen = call.pair.cards();
            }
            _ => {}
        }
    }
    let mut any_of = |kind: Cards| {
        chance
            .pick(&(unseen & kind).iter().collect::<Vec<_>>())
            .copied()
    };
    let pair = Pair::of(Cards::from_iter([any_of(SUSPECTS)?, any_of(WEAPONS)?]));
    Some(Move(if unseen == pair.cards() {
        Action::Accuse(pair)
    } else {
        Action::Call(pair)
    }))
}
