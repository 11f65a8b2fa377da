//! The commands and their flags, with help in the reader's language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::app::{Flag, FlagKind, Info, Lang, Text, Verb, text};
use crate::games;

/// The grammar for this command line. Only what it can reach is built, which keeps start-up quick.
pub fn for_words(words: &[OsString], lang: Lang) -> Command {
    let words: Vec<&str> = words
        .iter()
        .skip(1)
        .filter_map(|word| word.to_str())
        .collect();
    let with_help = words
        .iter()
        .any(|word| matches!(*word, "-h" | "--help" | "help"));
    let is_named = |info: &Info| {
        words
            .iter()
            .any(|word| *word == info.name || info.aliases.contains(word))
    };
    Grammar { lang, with_help }.root(&|info| with_help || is_named(info))
}

/// The completion script for the shell that `matches` names.
pub fn completions(matches: &ArgMatches, lang: Lang) -> String {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(
            shell,
            &mut Grammar {
                lang,
                with_help: true,
            }
            .root(&|_| true),
            "ludoteca",
            &mut script,
        );
    }
    String::from_utf8_lossy(&script).into_owned()
}

struct Grammar {
    lang: Lang,
    with_help: bool,
}

impl Grammar {
    fn words(&self, text: &Text) -> String {
        if self.with_help {
            text.render(self.lang)
        } else {
            String::new()
        }
    }

    fn root(&self, includes: &dyn Fn(&Info) -> bool) -> Command {
        let everywhere = [
            self.valued("lang", "it|en")
                .value_parser(["it", "en"])
                .ignore_case(true)
                .hide_possible_values(true),
            self.switch("plain"),
            self.switch("screen-reader"),
            self.switch("ascii"),
            self.switch("json"),
            self.valued("threads", "N"),
            self.switch("help").short('h').action(ArgAction::Help),
        ];
        let heading = self.words(&text!("cli-heading-everywhere"));
        let verb = |verb: Verb| self.verb(verb, includes);
        let record = || {
            self.operand("file", "FILE")
                .value_parser(value_parser!(PathBuf))
        };
        let game = || self.operand("game", "GAME");
        self.command("ludoteca")
            .version(env!("CARGO_PKG_VERSION"))
            .disable_version_flag(true)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .args_override_self(true)
            .subcommand_help_heading(self.words(&text!("cli-heading-commands")))
            .args(everywhere.map(|arg| {
                arg.global(true)
                    .help_heading(heading.clone())
                    .display_order(100)
            }))
            .arg(self.switch("version").short('V').action(ArgAction::Version))
            .subcommands([
                self.command("list"),
                self.command("rules").arg(game().required(true)),
                verb(Verb::Play),
                self.command("resume")
                    .args([record(), self.file("words"), self.valued("from", "N")])
                    .args(self.bot_flags()),
                verb(Verb::Assist),
                verb(Verb::Solve),
                self.command("replay").arg(record().required(true)),
                self.command("review").args([
                    record(),
                    self.file("words"),
                    self.valued("seat", "N"),
                    self.valued("try", "N"),
                ]),
                self.command("practice").arg(game()),
                verb(Verb::Simulate),
                self.command("stats").args([game(), self.switch("grade")]),
                verb(Verb::Generate),
                verb(Verb::Print),
                verb(Verb::Mark),
                self.command("serve").args([
                    self.valued("port", "N"),
                    self.switch("lan"),
                    self.valued("url", "URL"),
                ]),
                self.command("completions").arg(
                    self.operand("shell", "SHELL")
                        .required(true)
                        .value_parser(value_parser!(Shell))
                        .hide_possible_values(true),
                ),
            ])
    }

    fn command(&self, name: &'static str) -> Command {
        self.page(
            name,
            &Text::key(format!("cli-about-{name}")),
            &Text::key(format!("cli-example-{name}")),
        )
    }

    fn page(&self, name: &'static str, about: &Text, example: &Text) -> Command {
        let usage = self.words(&text!("cli-heading-usage"));
        let example = self.words(example).replace('\n', "\n  ");
        Command::new(name)
            .about(self.words(about))
            .help_template(format!(
                "{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .after_help(format!(
                "{}:\n  {example}",
                self.words(&text!("cli-heading-examples"))
            ))
            .next_help_heading(self.words(&text!("cli-heading-options")))
            .max_term_width(110)
    }

    fn verb(&self, verb: Verb, includes: &dyn Fn(&Info) -> bool) -> Command {
        let games = games::catalogue()
            .map(|game| game.info())
            .filter(|info| info.can(verb) && includes(info));
        self.command(verb.name())
            .args(
                self.own_flags(verb)
                    .into_iter()
                    .map(|arg| arg.global(true).display_order(50)),
            )
            .subcommands(games.map(|info| self.game(verb, info)))
            .subcommand_value_name("GAME")
            .subcommand_help_heading(self.words(&text!("cli-heading-games")))
            // An unknown game is let through, to be answered with the nearest ones.
            .allow_external_subcommands(true)
    }

    fn own_flags(&self, verb: Verb) -> Vec<Arg> {
        let seats = || self.valued("seats", "S,S");
        let seed = || self.valued("seed", "N");
        let daily = || {
            let date = self.valued("daily", "YYYY-MM-DD").num_args(0..=1);
            date.require_equals(true).default_missing_value("")
        };
        let saving = || {
            [
                self.valued("names", "A,B"),
                self.file("record"),
                self.switch("no-save").conflicts_with("record"),
            ]
        };
        match verb {
            Verb::Play => [seats(), seed(), daily()]
                .into_iter()
                .chain(saving())
                .chain(self.bot_flags())
                .collect(),
            Verb::Assist => std::iter::once(seats()).chain(saving()).collect(),
            Verb::Solve => vec![self.valued("time-limit", "SECONDS"), self.switch("batch")],
            Verb::Simulate => {
                let flags = [
                    self.valued("games", "N"),
                    seats(),
                    seed(),
                    self.switch("review"),
                    self.file("worst").value_name("DIR"),
                    self.file("decisions"),
                ];
                flags.into_iter().chain(self.bot_flags()).collect()
            }
            Verb::Generate => Vec::new(),
            Verb::Print => vec![self.file("output").short('o')],
            Verb::Mark => {
                let flags = [
                    self.valued("task", "TASK"),
                    self.valued("build", "COMMAND"),
                    self.valued("run", "COMMAND"),
                    self.valued("cases", "N|all"),
                    seed().help(self.words(&text!("cli-flag-seed-mark"))),
                    self.valued("timeout", "SECONDS"),
                    self.file("csv"),
                ];
                flags.into()
            }
        }
    }

    fn bot_flags(&self) -> [Arg; 3] {
        [
            self.valued("bot", "COMMAND").action(ArgAction::Append),
            self.valued("bot-timeout", "SECONDS"),
            self.file("bot-log"),
        ]
    }

    fn game(&self, verb: Verb, info: &'static Info) -> Command {
        let presets = info
            .presets
            .iter()
            .map(|preset| Text::join([preset.name.into(), info.preset_about(preset)], ": "));
        let preset_help = Text::join(
            std::iter::once(text!("cli-flag-preset")).chain(presets),
            "\n",
        );
        let preset = Arg::new("preset")
            .long("preset")
            .value_name("NAME")
            .help(self.words(&preset_help));
        self.page(info.name, &info.about(), &example(verb, info).into())
            .aliases(info.aliases.iter().copied())
            .arg(preset.hide(info.presets.len() == 1))
            .args(info.flags_for(verb).map(|flag| self.game_flag(info, flag)))
            .args((verb == Verb::Mark).then(|| {
                self.operand("programs", "FILE")
                    .action(ArgAction::Append)
                    .value_parser(value_parser!(PathBuf))
            }))
    }

    fn game_flag(&self, info: &Info, flag: &Flag) -> Arg {
        let arg = Arg::new(flag.name)
            .help(self.words(&info.flag_help(flag)))
            .value_name(placeholder(flag));
        let named = arg
            .clone()
            .long(flag.name)
            .short((flag.name == "output").then_some('o'));
        match flag.kind {
            FlagKind::Operand => arg.required_unless_present("batch"),
            FlagKind::Switch => named
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true"),
            FlagKind::Number { .. } => named.allow_negative_numbers(true),
            FlagKind::Choice { .. } | FlagKind::File => named,
            FlagKind::Text { .. } | FlagKind::Outcome { .. } => named.allow_hyphen_values(true),
            FlagKind::Repeated { .. } => named.allow_hyphen_values(true).action(ArgAction::Append),
        }
    }

    fn operand(&self, name: &'static str, shape: &'static str) -> Arg {
        Arg::new(name)
            .value_name(shape)
            .help(self.words(&Text::key(format!("cli-flag-{name}"))))
    }

    fn valued(&self, name: &'static str, shape: &'static str) -> Arg {
        self.operand(name, shape)
            .long(name)
            .allow_negative_numbers(true)
    }

    fn file(&self, name: &'static str) -> Arg {
        self.valued(name, "FILE")
            .value_parser(value_parser!(PathBuf))
    }

    fn switch(&self, name: &'static str) -> Arg {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(self.words(&Text::key(format!("cli-flag-{name}"))))
    }
}

/// What stands for a flag's value in the help.
pub fn placeholder(flag: &Flag) -> String {
    match flag.kind {
        FlagKind::Switch => "true|false".to_owned(),
        FlagKind::Number { .. } => "N".to_owned(),
        FlagKind::Choice { options } => options.join("|"),
        FlagKind::Text { shape } | FlagKind::Outcome { shape } | FlagKind::Repeated { shape } => {
            shape.to_owned()
        }
        FlagKind::File if flag.name == "output" => "DIR".to_owned(),
        FlagKind::File | FlagKind::Operand => "FILE".to_owned(),
    }
}

/// A command line that runs `verb` on a game.
pub fn example(verb: Verb, info: &Info) -> String {
    let operand = info
        .flags_for(verb)
        .any(|flag| flag.kind == FlagKind::Operand);
    let rest = match (verb, info.presets) {
        _ if operand => " FILE".to_owned(),
        (Verb::Play | Verb::Assist, [_, second, ..]) => format!(" --preset {}", second.name),
        (Verb::Solve, _) if !info.solve_example.is_empty() => format!(" {}", info.solve_example),
        (Verb::Simulate, _) => " --games 100".to_owned(),
        (Verb::Generate, _) => " --count 10 -o exam".to_owned(),
        (Verb::Print, _) => format!(" -o {}.pdf", info.name),
        _ => String::new(),
    };
    format!("ludoteca {} {}{rest}", verb.name(), info.name)
}
