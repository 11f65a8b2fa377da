//! `simulate`: many games between computer seats and bots.

mod decisions;
mod histogram;
mod losses;
mod results;
mod shown;

use std::path::Path;

use decisions::DecisionFile;
use results::Results;

use super::watch::watched;
use super::{Call, Shell, number, path, play};
use crate::app::session::default_roles;
use crate::app::{Problem, text};
use crate::engine::{Budget, Player, Role, Seat};
use crate::native::arena::Arena;
use crate::native::bot::BotCommand;
use crate::native::{process, store};

const DEFAULT_GAMES: u64 = 1000;
const MAX_GAMES: u64 = 1_000_000_000_000;

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let arena = arena(shell, call)?;
    let decisions = path(call.matches, "decisions")
        .map(DecisionFile::create)
        .transpose()?;
    let (mut results, baseline) = watched(shell.lang(), None, |watch| {
        process::leaving_no_strays(|| play_all(&arena, watch, decisions))
    })?;
    let usual = || {
        store::home()
            .join("simulations")
            .join(format!("{}-{}", call.entry.info().name, arena.seed))
    };
    let is_reviewed = call.matches.get_flag("review") && !arena.reviewed.is_empty();
    let folder = path(call.matches, "worst").map_or_else(usual, Path::to_owned);
    if is_reviewed && let Err(problem) = results.losses.save_worst(&folder) {
        shell.console.warn(&problem.0);
    }
    shell.report(&shown::report(
        &arena,
        &results,
        baseline.as_ref(),
        is_reviewed,
    ));
    arena.bots.iter().try_for_each(BotCommand::check_log)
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
    let keeps_views = path(call.matches, "decisions").is_some();
    if keeps_views && !info.decisions {
        return Err(Problem(text!("cli-simulate-no-decisions")));
    }
    let reviewed = seats
        .filter(is_reviewed)
        .filter(|_| info.decisions && (keeps_views || call.matches.get_flag("review")))
        .collect();
    Ok(Arena {
        rules: table.rules(),
        setup: header.setup,
        bots,
        seed: header.seed,
        games,
        reviewed,
        keeps_views,
    })
}

/// The results, and where bots played, those of `best` in their seats on the same deals.
fn play_all(
    arena: &Arena,
    watch: &Budget,
    decisions: Option<DecisionFile>,
) -> Result<(Results, Option<Results>), Problem> {
    let results = Results::of(arena, watch, decisions)?;
    if arena.bots.is_empty() || watch.is_cancelled() {
        return Ok((results, None));
    }
    let mut rematch = Arena {
        bots: Vec::new(),
        reviewed: Vec::new(),
        games: results.summary.games,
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
    let baseline = Results::of(&rematch, watch, None)?;
    Ok((
        results,
        Some(baseline).filter(|baseline| baseline.summary.games == rematch.games),
    ))
}
