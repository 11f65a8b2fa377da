//! `solve`: a game's exact analysis.

use super::watch::watched;
use super::{Call, Shell, batch, seconds};
use crate::app::Problem;

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    if call.matches.get_flag("batch") {
        return batch::run(shell, call);
    }
    let limit = seconds(call.matches, "time-limit")?;
    let rules = shell.rules(call)?;
    let report = watched(shell.lang(), limit, |budget| {
        rules.solve(&call.args, budget)
    })?;
    shell.report(&report);
    Ok(())
}
