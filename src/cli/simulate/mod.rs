//! `simulate`: many games between computer seats and bots.

mod histogram;
mod results;
mod shown;

use std::path::{Path, PathBuf};

use results::Results;

use super::watch::watched;
use super::{Call, Shell, number, path, play};
use crate::app::session::default_roles;
use crate::app::{Problem, text};
use crate::engine::{Budget, Player, Role, Seat};
use crate::native::arena::Arena;
use crate::native::{files, store};

const DEFAULT_GAMES: u64 = 1000;
const MAX_GAMES: u64 = 1_000_000_000_000;

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let arena = arena(shell, call)?;
    let (results, baseline) = watched(shell.lang(), None, |watch| play_all(&arena, watch))?;
    let usual = || {
        store::home()
            .join("simulations")
            .join(format!("{}-{}", call.entry.info().name, arena.seed))
    };
    let worst = save_worst(
        &results,
        &path(call.matches, "worst").map_or_else(usual, Path::to_owned),
    );
    let worst = worst
        .inspect_err(|problem| shell.console.warn(&problem.0))
        .unwrap_or_default();
    shell.report(&shown::report(&arena, &results, baseline.as_ref(), &worst));
    Ok(())
}

fn arena(shell: &Shell, call: &Call) -> Result<Arena, Problem> {
    let info = call.entry.info();
    let (mut launch, bots) = (play::launch(call)?, play::bots(call.matches)?);
    if launch.roles.is_none() && !bots.is_empty() {
        // Bots without --seats take the first seats.
        let mut roles = default_roles(info, &call.args);
        roles
            .iter_mut()
            .take(bots.len())
            .for_each(|role| *role = Role::Bot);
        launch.roles = Some(roles);
    }
    if launch
        .roles
        .iter()
        .flatten()
        .any(|&role| role == Role::Human)
    {
        return Err(Problem(text!("cli-simulate-no-people")));
    }
    let games = number(call.matches, "games", 1, MAX_GAMES)?.unwrap_or(DEFAULT_GAMES);
    let mut notices = Vec::new();
    let table = launch.table(&mut notices)?;
    shell.warn_all(&notices);
    let header = table.header();
    let seats = (0..header.setup.seats()).map(Seat);
    let is_reviewed =
        |seat: &Seat| bots.is_empty() || header.setup.players[seat.0].role == Role::Bot;
    let reviewed = seats
        .filter(is_reviewed)
        .filter(|_| info.decisions && call.matches.get_flag("review"))
        .collect();
    Ok(Arena {
        rules: table.rules(),
        setup: header.setup,
        bots,
        seed: header.seed,
        games,
        reviewed,
    })
}

/// The results, and where bots played, those of `best` in their seats on the same deals.
fn play_all(arena: &Arena, watch: &Budget) -> Result<(Results, Option<Results>), Problem> {
    let results = Results::of(arena, watch)?;
    if arena.bots.is_empty() || watch.is_cancelled() {
        return Ok((results, None));
    }
    let mut rematch = Arena {
        bots: Vec::new(),
        reviewed: Vec::new(),
        ..arena.clone()
    };
    for player in rematch
        .setup
        .players
        .iter_mut()
        .filter(|player| player.role == Role::Bot)
    {
        *player = Player::from(Role::Best);
    }
    let baseline = Results::of(&rematch, watch)?;
    Ok((
        results,
        Some(baseline).filter(|baseline| baseline.summary.games == arena.games),
    ))
}

/// Writes the records of the games that lost most, and returns their paths.
fn save_worst(results: &Results, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !results.worst.is_empty() {
        std::fs::create_dir_all(folder).map_err(|error| Problem::writing(folder, &error))?;
    }
    let saved = results.worst.iter().map(|(index, graded)| {
        let file = folder.join(format!("game-{}.jsonl", index + 1));
        files::write(&file, graded.table.record().to_string()).map(|()| file)
    });
    saved.collect()
}
