//! `rules`: one game's rules, moves, presets and flags.

use clap::ArgMatches;
use serde_json::json;

use super::{Shell, grammar, last_text};
use crate::app::scene::{Panel, Row, Sheet, Value};
use crate::app::session::rules_of;
use crate::app::{Flag, FlagKind, Info, Preset, Problem, Report, Text, Verb, text};
use crate::games;

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let info = games::find(last_text(matches, "game").unwrap_or_default())?.info();
    let preset = |preset: &Preset| {
        let values: serde_json::Map<_, _> = preset
            .values
            .iter()
            .map(|&(flag, value)| (flag.into(), value.into()))
            .collect();
        json!({"name": preset.name, "values": values, "seats": preset.seats})
    };
    let presets: Vec<_> = info.presets.iter().map(preset).collect();
    let data = json!({"name": info.name, "rules": info.rules(), "moves": info.moves(), "presets": presets, "flags": info.flags});
    let mut report = Report::new(&data).say(Text::join(
        std::iter::once(info.title()).chain(rules_of(info)),
        "\n\n",
    ));
    if info.presets.len() > 1 {
        let rows = info
            .presets
            .iter()
            .map(|preset| Row::new(preset.name, [Value::Words(info.preset_about(preset))]));
        report = report.show(Panel::titled(
            text!("cli-heading-presets"),
            Sheet::new([], rows),
        ));
    }
    if !info.flags.is_empty() {
        // A flag may be declared once for each command, with other limits.
        let flags = info.flags.iter().enumerate().filter(|(place, flag)| {
            info.flags[..*place]
                .iter()
                .all(|earlier| earlier.name != flag.name)
        });
        let rows = flags.map(|(_, flag)| flag_row(info, flag));
        report = report.show(Panel::titled(
            text!("cli-heading-options"),
            Sheet::new([], rows),
        ));
    }
    let examples = info
        .verbs
        .iter()
        .map(|&verb| Row::new(grammar::example(verb, info), [Value::Empty; 0]));
    shell.report(&report.show(Panel::titled(
        text!("cli-heading-examples"),
        Sheet::new([], examples),
    )));
    Ok(())
}

fn flag_row(info: &Info, flag: &Flag) -> Row {
    let mut help = vec![info.flag_help(flag)];
    let usage = match flag.kind {
        FlagKind::Operand => grammar::placeholder(flag),
        FlagKind::Switch => format!("--{}", flag.name),
        FlagKind::Choice { options } => {
            help.push(format!("[{}]", options.join(", ")).into());
            format!("--{} NAME", flag.name)
        }
        _ => format!("--{} {}", flag.name, grammar::placeholder(flag)),
    };
    let is_shared = info
        .flags
        .iter()
        .filter(|other| other.name == flag.name)
        .count()
        > 1;
    if flag.verbs != Verb::ALL && !is_shared {
        help.push(
            format!(
                "({})",
                flag.verbs
                    .iter()
                    .map(|verb| verb.name())
                    .collect::<Vec<_>>()
                    .join(", ")
            )
            .into(),
        );
    }
    Row::new(usage, [Value::Words(Text::join(help, " "))])
}
