//! `replay`: a saved game, shown again.

use std::path::Path;

use clap::ArgMatches;
use serde_json::json;

use super::{Shell, path};
use crate::app::{Problem, Report, Viewer, Words};
use crate::engine::record::Event;
use crate::front::line;
use crate::native::records::open_record;

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let mut notices = Vec::new();
    let file = path(matches, "file").unwrap_or(Path::new("-"));
    let (record, table) = open_record(file, Words::Unneeded, &mut notices)?;
    shell.warn_all(&notices);
    if !shell.json {
        line::replay(&mut shell.console, &*table, Viewer::shared(&*table));
        return Ok(());
    }
    let mut moves = Vec::new();
    for event in table.events() {
        match event {
            Event::Move(written) => moves.push(written),
            Event::Rewind { rewind, then, .. } => drop(moves.splice(rewind.., then)),
            Event::Hint { .. } | Event::Rename { .. } => {}
        }
    }
    let results = table.outcome().map(|outcome| outcome.standings);
    let data = json!({
        "game": record.game(),
        "rules": record.header.rules,
        "seats": table.players(),
        "moves": moves,
        "finished": results.is_some(),
        "results": results,
    });
    shell.report(&Report::new(&data));
    Ok(())
}
