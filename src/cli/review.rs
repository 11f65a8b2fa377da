//! `review`: every decision of a saved game, graded.

use std::path::PathBuf;

use clap::ArgMatches;

use super::watch::{hand_over_signals, watched};
use super::{Shell, number, path};
use crate::app::{Problem, Report, Viewer, Words, text};
use crate::engine::record::Event;
use crate::engine::{By, Seat};
use crate::front::{line, screen};
use crate::native::records::open_record;
use crate::native::store;

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let file = path(matches, "file")
        .map(ToOwned::to_owned)
        .or_else(latest_with_decisions);
    let file = file.ok_or_else(|| text!("cli-nothing-to-review"))?;
    let mut notices = Vec::new();
    let (_, table) = open_record(&file, path(matches, "words").into(), &mut notices)?;
    shell.warn_all(&notices);
    let seats: Vec<Seat> = match number(matches, "seat", 1, table.players().len().max(1) as u64)? {
        Some(number) => vec![Seat(number as usize - 1)],
        None => (0..table.players().len()).map(Seat).collect(),
    };
    let review = watched(shell.lang(), None, |watch| table.review(&seats, watch));
    if shell.json {
        shell.report(&Report::new(&review));
    } else if shell.has_full_screen() && !review.decisions.is_empty() {
        hand_over_signals();
        screen::review(table, review, shell.console.style)?;
    } else {
        line::show_review(
            &mut shell.console,
            &review,
            &Viewer::shared(&*table).names(table.players()),
        );
    }
    Ok(())
}

fn latest_with_decisions() -> Option<PathBuf> {
    store::records().into_iter().find(|file| {
        open_record(file, Words::Unneeded, &mut Vec::new()).is_ok_and(|(_, table)| {
            let is_decision = |event: &Event| matches!(event, Event::Move(written) if matches!(written.by, By::Seat(_)));
            table.rules().info().decisions && table.events().iter().any(is_decision)
        })
    })
}
