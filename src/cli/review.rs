//! `review`: every decision of a saved game, graded.

use std::path::PathBuf;

use clap::ArgMatches;

use super::watch::{hand_over_signals, watched};
use super::{Shell, last_text, number, path, practice};
use crate::app::coach::{Decision, Review};
use crate::app::practice::Sitting;
use crate::app::{Problem, Report, Session, Text, Words, text};
use crate::engine::record::Event;
use crate::engine::{By, Seat};
use crate::front::{line, screen};
use crate::native::records::{open_record, open_session};
use crate::native::store;

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let (file, session, review) = reviewed(shell, matches)?;
    if last_text(matches, "try").is_some() {
        let position = position_of(&review, matches, "try")?;
        return practice::sit(shell, Sitting::retry(&session, position)?);
    }
    if shell.json {
        shell.report(&Report::new(&review));
    } else if shell.has_full_screen() && !review.decisions.is_empty() {
        hand_over_signals();
        screen::review(session, review, shell.console.style)?;
    } else {
        let names = session.names(session.shared_viewer());
        line::show_review(&mut shell.console, &review, &names);
        let is_own_slip = |decision: &Decision| {
            !decision.grade.is_accurate() && session.humans().contains(&decision.seat)
        };
        // `--seat` numbers the decisions in its own way.
        let slip = review.decisions.iter().position(is_own_slip);
        if let (Some(index), None) = (slip, last_text(matches, "seat")) {
            let file = Text::shell_word(&file);
            let ways = text!("cli-review-sequels", file = file, number = index + 1);
            shell.console.say(&ways);
        }
    }
    Ok(())
}

/// The record that the command names, or else the latest, with its review.
pub fn reviewed(
    shell: &Shell,
    matches: &ArgMatches,
) -> Result<(PathBuf, Session, Review), Problem> {
    let file = path(matches, "file")
        .map(ToOwned::to_owned)
        .or_else(latest_with_decisions);
    let file = file.ok_or_else(|| text!("cli-nothing-to-review"))?;
    let session = open_session(&file, path(matches, "words").into())?;
    shell.warn_all(&session.notices);
    let table = session.table();
    let seats: Vec<Seat> = match number(matches, "seat", 1, table.players().len().max(1) as u64)? {
        Some(number) => vec![Seat(number as usize - 1)],
        None => (0..table.players().len()).map(Seat).collect(),
    };
    let review = watched(shell.lang(), None, |watch| table.review(&seats, watch));
    Ok((file, session, review))
}

/// How many moves came before the decision whose number the flag gives.
pub fn position_of(review: &Review, matches: &ArgMatches, flag: &str) -> Result<usize, Problem> {
    // With decisions missing, a number would name another one.
    let refusal = match review.decisions.len() {
        _ if !review.complete => text!("coach-review-stopped"),
        0 => text!("coach-nothing-to-review"),
        count => {
            let number = number(matches, flag, 1, count as u64)?.unwrap_or(1);
            return Ok(review.decisions[number as usize - 1].position);
        }
    };
    Err(Problem(refusal))
}

fn latest_with_decisions() -> Option<PathBuf> {
    store::records().into_iter().find(|file| {
        open_record(file, Words::Unneeded, &mut Vec::new()).is_ok_and(|(_, table)| {
            let is_decision = |event: &Event| matches!(event, Event::Move(written) if matches!(written.by, By::Seat(_)));
            table.rules().info().decisions && table.events().iter().any(is_decision)
        })
    })
}
