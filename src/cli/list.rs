//! `list`: the games and their presets.

use serde_json::json;

use super::Shell;
use crate::app::scene::{Row, Sheet, Value};
use crate::app::{Family, Info, Problem, Report, Text, Verb, text};
use crate::games;

pub fn run(shell: &mut Shell) -> Result<(), Problem> {
    let infos: Vec<&Info> = games::catalogue().map(|game| game.info()).collect();
    let presets = |info: &Info| {
        info.presets
            .iter()
            .map(|preset| preset.name)
            .collect::<Vec<_>>()
    };
    let entry = |info: &&Info| {
        json!({
            "name": info.name,
            "aliases": info.aliases,
            "presets": presets(info),
            "playable": info.can(Verb::Play),
            "timed": info.is_timed(),
            "commands": info.verbs,
        })
    };
    let mut report = Report::new(&json!({"games": infos.iter().map(entry).collect::<Vec<_>>()}));
    let mut rows = Vec::new();
    for family in Family::ALL {
        rows.push(Row::heading(family.title()));
        for info in infos.iter().filter(|info| info.family == family) {
            rows.push(Row::new(info.name, [Value::Words(info.about())]));
            if info.presets.len() > 1 {
                rows.push(Row::new(
                    "",
                    [Value::Words(text!(
                        "cli-presets",
                        names = Text::join(presets(info), ", ")
                    ))],
                ));
            }
        }
    }
    report = report
        .show(Sheet::new([], rows))
        .say(text!("cli-list-footer"));
    shell.report(&report);
    Ok(())
}
