//! The exercise for `mark`: every deal that fits a file of calls.

use std::array;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::call::{self, Call, DECK, KIND_SIZE, PLAYERS, Pair, counted};
use super::calls::case_of;
use super::exam::{Exam, Owners, deals_left, owners};
use super::{Clueno, prolog};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Chance;
use crate::games::common::deduction::{Cards, ENVELOPE, Owner};

const FILE: &str = "risposte.pl";
/// A file has at most this many deals, so that a Prolog model lists them at once.
const MOST_DEALS: u128 = 12;
/// Before this many calls there are nearly always more deals than that, so they are not counted.
const FIRST_CALLS: usize = 8;

pub(super) fn all(rules: &Clueno) -> Tasks {
    vec![Arc::new(ListDeals(*rules))]
}

struct ListDeals(Clueno);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Paper {
    size: usize,
    /// The asker, the responder or 0, the suspect and the weapon of each.
    calls: Vec<[usize; 4]>,
    deals: BTreeSet<Owners>,
    /// For each slip of [`ListDeals::slips`], whether a model that makes it lists other deals.
    shows: [bool; 4],
}

impl Paper {
    fn calls(&self) -> impl Iterator<Item = Call> {
        self.calls
            .iter()
            .map(|&[asker, responder, suspect, weapon]| Call {
                asker,
                responder: (responder > 0).then_some(responder),
                pair: Pair::numbered(suspect, weapon),
            })
    }
}

/// The deal at the end of a line. A counter may come before it, but a line of many more digits is something else.
fn deal_in(line: &str) -> Option<Owners> {
    let digits = answer::digits(line, DECK.len())?;
    let deal: Owners = array::from_fn(|card| usize::from(digits[card]));
    let is_alone = line.chars().filter(char::is_ascii_digit).count() <= DECK.len() + 6;
    (is_alone && deal.iter().all(|&owner| owner <= PLAYERS)).then_some(deal)
}

/// How many of `cards` are with `owner`.
fn held(deal: &Owners, owner: Owner, cards: Cards) -> usize {
    cards.iter().filter(|&card| deal[card] == owner).count()
}

impl ListDeals {
    /// The sizes that `player`'s hand may have.
    fn sizes(&self, player: Owner) -> RangeInclusive<usize> {
        self.0.setup().hand_sizes[player - 1].clone()
    }

    /// Whether each common slip changes the answer: no least hand size, no greatest, a responder who holds exactly
    /// one card, and silence read as "both in the envelope, or both with the asker".
    fn slips(&self, calls: &[Call], deals: &BTreeSet<Owners>) -> [bool; 4] {
        let finds_more = |sizes: &dyn Fn(RangeInclusive<usize>) -> RangeInclusive<usize>| {
            let setup = call::setup(array::from_fn(|index| sizes(self.sizes(index + 1))));
            deals_left(setup, calls) > deals.len() as u128
        };
        let loses = |is_lost: &dyn Fn(&Owners, &Call) -> bool| {
            deals
                .iter()
                .any(|deal| calls.iter().any(|call| is_lost(deal, call)))
        };
        [
            finds_more(&|sizes| 0..=*sizes.end()),
            finds_more(&|sizes| *sizes.start()..=DECK.len()),
            loses(&|deal, call| {
                call.responder
                    .is_some_and(|player| held(deal, player, call.pair.cards()) == 2)
            }),
            loses(&|deal, call| {
                call.responder.is_none() && held(deal, call.asker, call.pair.cards()) == 1
            }),
        ]
    }

    /// The first rule or call that `deal` breaks.
    fn objection(&self, paper: &Paper, deal: &Owners) -> Text {
        let kinds = [&deal[..KIND_SIZE], &deal[KIND_SIZE..]];
        let in_envelope = kinds.map(|kind| kind.iter().filter(|&&owner| owner == ENVELOPE).count());
        if in_envelope != [1, 1] {
            return text!("mark-clueno-bad-envelope");
        }
        let is_missized = |&player: &Owner| !self.sizes(player).contains(&held(deal, player, DECK));
        if let Some(player) = (1..=PLAYERS).find(is_missized) {
            return text!(
                "mark-clueno-bad-hand",
                player = player,
                count = held(deal, player, DECK)
            );
        }
        let is_broken = |call: &Call| {
            let can_answer =
                |player| player != call.asker && held(deal, player, call.pair.cards()) > 0;
            match call.responder {
                Some(player) => !can_answer(player),
                None => (1..=PLAYERS).any(can_answer),
            }
        };
        let fact = prolog::write(paper.calls().find(is_broken));
        text!(
            "mark-clueno-bad-call",
            fact = fact.trim_end().trim_end_matches('.')
        )
    }
}

impl Task for ListDeals {
    const NAME: &'static str = "deals";
    const DRAWS: usize = 2;

    type Case = Paper;

    fn statement(&self) -> Text {
        let hands = match self.0.hands {
            Some(sizes) => text!("mark-clueno-known-hands", sizes = Text::all_of(sizes)),
            None => text!("mark-clueno-any-hands"),
        };
        text!("mark-clueno-deals", hands = hands, file = FILE)
    }

    fn draw(&self, chance: &mut Chance) -> Option<Paper> {
        let mut exam = Exam {
            deal: call::deal(self.0.hands, chance),
            calls: Vec::new(),
        };
        let left = |calls: &[Call]| deals_left(self.0.setup(), calls);
        let most = [1, 3, MOST_DEALS, MOST_DEALS][chance.index(4)];
        loop {
            let next = if exam.calls.len() < FIRST_CALLS {
                exam.extensions(chance)
                    .next()
                    .map(|calls| (u128::MAX, calls))
            } else {
                exam.extensions(chance)
                    .take(3)
                    .map(|calls| (left(&calls), calls))
                    .min_by_key(|(deals, _)| *deals)
            };
            let Some((deals, calls)) = next else { break };
            exam.calls = calls;
            if deals <= most {
                break;
            }
        }
        let mut calls = exam.calls;
        if chance.index(5) == 0 {
            // One answer is misheard, which leaves no deal.
            let misheard = |_| {
                let mut wrong = calls.clone();
                let call = &mut wrong[chance.index(calls.len())];
                call.responder = Some((call.asker + chance.index(PLAYERS - 1)) % PLAYERS + 1);
                wrong
            };
            calls = (0..20)
                .map(misheard)
                .find(|wrong| left(wrong) == 0)
                .unwrap_or(calls);
        }
        let fitting = counted(case_of(self.0.setup(), calls.iter().copied()).deals());
        let deals = fitting
            .iter()
            .flat_map(|deals| (0..deals.total()).map(|index| owners(&deals.nth(index))));
        let deals = BTreeSet::from_iter(deals);
        let numbers = |call: &Call| {
            [
                call.asker,
                call.responder.unwrap_or(0),
                call.pair.suspect(),
                call.pair.weapon(),
            ]
        };
        Some(Paper {
            size: calls.len() + deals.len(),
            shows: self.slips(&calls, &deals),
            calls: calls.iter().map(numbers).collect(),
            deals,
        })
    }

    fn kind(&self, paper: &Paper) -> impl Ord + use<> {
        (paper.deals.len().min(2), paper.shows)
    }

    fn question(&self, paper: &Paper) -> Question {
        let facts = prolog::write(paper.calls());
        let situation = text!("mark-clueno-calls", facts = spaced(facts.lines()));
        let expected = Vec::from_iter(paper.deals.iter().map(spaced)).join("\n");
        Question {
            file: Some(FILE),
            ..Question::new(facts.trim_end().to_owned(), expected, situation)
        }
    }

    /// A deal may be listed twice, as it is by a model that tries each card of an answer in turn.
    fn judge(&self, paper: &Paper, output: &str) -> Verdict<Paper> {
        let listed: BTreeSet<Owners> = output.lines().filter_map(deal_in).collect();
        let counts = |key: &'static str, deal: &Owners| {
            text!(
                key,
                deal = spaced(deal),
                listed = listed.len(),
                due = paper.deals.len()
            )
        };
        let why = if let Some(extra) = listed.difference(&paper.deals).next() {
            counts("mark-clueno-extra", extra).with("cause", self.objection(paper, extra))
        } else if let Some(missed) = paper.deals.difference(&listed).next() {
            counts("mark-clueno-missed", missed)
        } else {
            return Verdict::Right;
        };
        let got = Vec::from_iter(listed.iter().map(spaced)).join("\n");
        Verdict::Wrong { got, why }
    }
}
