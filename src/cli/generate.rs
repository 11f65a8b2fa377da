//! `generate`: exercise files with their answers.

use super::watch::watched;
use super::{Call, Shell};
use crate::app::Problem;

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let rules = shell.rules(call)?;
    let report = watched(shell.lang(), None, |budget| {
        rules.generate(&call.args, budget)
    })?;
    shell.report(&report);
    Ok(())
}
