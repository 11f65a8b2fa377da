//! `practice`: the player's own mistakes, met again.

use clap::ArgMatches;
use serde_json::json;

use super::watch::{hand_over_signals, watched};
use super::{Shell, last_text};
use crate::app::practice::{Day, Due, SITTING_LENGTH, Sitting};
use crate::app::{Problem, Report};
use crate::front::{line, screen};
use crate::games;
use crate::native::reviewed::Keep;
use crate::native::{practice, store};

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let game = last_text(matches, "game").map(games::find).transpose()?;
    let records = practice::own_records(game.map(|entry| entry.info().name));
    let keep = match shell.json {
        true => Keep::Nothing,
        false => Keep::AndGoOn,
    };
    let (today, patience) = (Day::today(), practice::patience());
    let study = watched(shell.lang(), None, |watch| {
        practice::study(&records, keep, |round| {
            watch.report_steps(round.done as u64, round.total as u64);
            !watch.is_cancelled() && patience(round)
        })
    });
    if !shell.json {
        let sitting = practice::sitting(study, today, game, shell.lang())?;
        return sit(shell, sitting);
    }
    shell.warn_all(&study.notices);
    let listed = |due: &Due| {
        json!({
            "game": due.game,
            "record": store::record_path(due.record).to_string_lossy(),
            "move": due.mistake.played,
            "best": due.mistake.best,
            "loss": due.mistake.loss,
            "unit": due.mistake.unit,
        })
    };
    let due = study.due(today);
    let positions = Vec::from_iter(due.iter().take(SITTING_LENGTH).map(listed));
    let all = json!({"positions": positions, "due": due.len(), "ungraded": study.ungraded});
    shell.report(&Report::new(&all));
    Ok(())
}

/// Follows watched work.
pub fn sit(shell: &mut Shell, sitting: Sitting) -> Result<(), Problem> {
    if shell.has_full_screen() {
        hand_over_signals();
        screen::practise(sitting, shell.console.style)
    } else {
        line::practise(&mut shell.console, sitting)
    }
}
