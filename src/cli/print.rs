//! `print`: cards and score sheets as a PDF.

use serde_json::json;

use super::{Call, Shell, path};
use crate::app::{Problem, Report, text};
use crate::native::files;

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let file =
        path(call.matches, "output").ok_or_else(|| text!("cli-missing", what = "-o FILE"))?;
    files::check_replaceable(file, "%PDF-")?;
    files::write(file, shell.rules(call)?.print(&call.args)?)?;
    shell.report(
        &Report::new(&json!({"file": file.to_string_lossy()}))
            .say(text!("common-written", file = file)),
    );
    Ok(())
}
