//! `stats`: the player's own results.

use clap::ArgMatches;

use super::Shell;
use crate::app::{Problem, text};

pub fn run(_shell: &mut Shell, _matches: &ArgMatches) -> Result<(), Problem> {
    Err(Problem(text!("common-unsupported", game = "stats")))
}
