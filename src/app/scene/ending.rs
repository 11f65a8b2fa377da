//! How a game ended, for one viewer.

use std::cmp::Ordering;

use serde::Serialize;

use crate::app::{PlayerNames, Text, text};
use crate::engine::{Outcome, Role, Seat, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    /// Who won.
    pub headline: Text,
    /// By how much, or how.
    pub detail: Option<Text>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Win,
    Loss,
    Draw,
    /// More money than at the start, with nobody beaten.
    Profit,
    Neutral,
}

impl Tone {
    /// The tone of ending with more, as much or less money than at the start.
    pub fn of_balance(balance: Ordering) -> Tone {
        match balance {
            Ordering::Greater => Tone::Profit,
            Ordering::Equal => Tone::Draw,
            Ordering::Less => Tone::Loss,
        }
    }
}

impl Ending {
    pub fn new(headline: Text, tone: Tone) -> Ending {
        Ending {
            headline,
            detail: None,
            tone,
        }
    }

    #[must_use]
    pub fn detail(self, detail: impl Into<Option<Text>>) -> Ending {
        Ending {
            detail: detail.into(),
            ..self
        }
    }

    /// What the verdicts alone tell. A game without seats has `sides` instead.
    pub fn usual(outcome: &Outcome, names: &PlayerNames, sides: &[&str]) -> Ending {
        let with = |verdict: Verdict| -> Vec<Seat> {
            let seats = outcome.standings.iter().enumerate();
            seats
                .filter(|(_, standing)| standing.verdict == verdict)
                .map(|(seat, _)| Seat(seat))
                .collect()
        };
        let (winners, level, losers) =
            (with(Verdict::Win), with(Verdict::Draw), with(Verdict::Loss));
        let is_person = |seat: &Seat| {
            names
                .players
                .get(seat.0)
                .is_some_and(|player| player.role == Role::Human)
        };
        // People who share a screen, or watch, cheer for any person.
        let tone = match names
            .you
            .and_then(|seat| outcome.standings.get(seat.0))
            .map(|own| own.verdict)
        {
            Some(Verdict::Win) => Tone::Win,
            Some(Verdict::Loss) => Tone::Loss,
            Some(Verdict::Draw) => Tone::Draw,
            None if winners.iter().any(is_person) => Tone::Win,
            None if winners.is_empty() && !level.is_empty() => Tone::Draw,
            None => Tone::Neutral,
        };
        let headline = match (&winners[..], &level[..], &losers[..]) {
            (&[winner], ..) => match sides.get(winner.0) {
                Some(&side) => text!("table-wins", name = side, you = false),
                None => names.winner(Some(winner)),
            },
            ([], [_, ..], []) => names.winner(None),
            ([], [_, _] | [_, _, _], _) => text!(
                "table-share-the-win",
                names = Text::all_of(level.iter().map(|&seat| names.name(seat)))
            ),
            ([], [], &[loser]) => names.about(loser, text!("table-loses")),
            ([], [], [_, ..]) => text!("table-nobody-wins"),
            _ => text!("table-ended"),
        };
        Ending::new(headline, tone)
    }
}
