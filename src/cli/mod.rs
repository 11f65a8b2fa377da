//! The command line: one file a command.

mod batch;
mod generate;
mod grammar;
mod list;
mod mark;
mod play;
mod practice;
mod print;
mod replay;
mod review;
mod rules;
mod simulate;
mod solve;
mod stats;
mod usage;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::app::{
    Args, CatalogueEntry, Lang, Problem, Report, Rules, Text, Verb, text, whole_number,
};
use crate::front::line::Console;
use crate::front::{Style, line, screen, server};
use crate::games;

const CONTRADICTION: u8 = 1;
const REFUSED: u8 = 2;

/// Runs the `ludoteca` program with the process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let chosen = usage::chosen_language(&words);
    let style = Style {
        lang: chosen.unwrap_or_else(system_language),
        lang_chosen: chosen.is_some(),
        ascii: false,
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    let mut shell = Shell {
        console: Console::new(style, false),
        json: false,
        plain: false,
        status: 0,
    };
    let done = match grammar::for_words(&words, style.lang).try_get_matches_from(&words) {
        Ok(matches) => shell.dispatch(&matches),
        Err(error) => usage::answer(&error, &words),
    };
    let unwritten = shell
        .console
        .take_failure()
        .map(|error| Problem::writing(Path::new("-"), &error));
    match done.err().or(unwritten) {
        Some(problem) => {
            shell.console.warn(&text!("cli-error", cause = problem.0));
            ExitCode::from(REFUSED)
        }
        None => ExitCode::from(shell.status),
    }
}

/// What every command has: the console, and the flags that apply everywhere.
struct Shell {
    console: Console,
    json: bool,
    plain: bool,
    status: u8,
}

/// A command that names a game, with its flags sorted into the game's and the command's own.
struct Call<'a> {
    entry: &'static dyn CatalogueEntry,
    args: Args,
    matches: &'a ArgMatches,
}

impl Shell {
    fn dispatch(&mut self, all: &ArgMatches) -> Result<(), Problem> {
        self.json = all.get_flag("json");
        self.console.aloud = all.get_flag("screen-reader");
        self.console.style.ascii = all.get_flag("ascii");
        self.plain = all.get_flag("plain") || self.console.aloud;
        if let Some(threads) = number(all, "threads", 1, 1024)? {
            // Nothing has used the pool yet, so it can still be sized.
            let _ = rayon::ThreadPoolBuilder::new()
                .num_threads(threads as usize)
                .build_global();
        }
        let Some((name, matches)) = all.subcommand() else {
            return self.games_room();
        };
        if let Some(verb) = Verb::ALL.into_iter().find(|verb| verb.name() == name) {
            let call = Call::new(verb, matches, self.lang())?;
            return match verb {
                Verb::Play | Verb::Assist => play::start(self, &call),
                Verb::Solve => solve::run(self, &call),
                Verb::Simulate => simulate::run(self, &call),
                Verb::Generate => generate::run(self, &call),
                Verb::Print => print::run(self, &call),
                Verb::Mark => mark::run(self, &call),
            };
        }
        match name {
            "rules" => rules::run(self, matches),
            "resume" => play::resume(self, matches),
            "replay" => replay::run(self, matches),
            "review" => review::run(self, matches),
            "practice" => practice::run(self, matches),
            "stats" => stats::run(self, matches),
            "serve" => {
                let port = number(matches, "port", 0, u16::MAX.into())?.map(|port| port as u16);
                let url = matches.get_one::<String>("url").map(String::as_str);
                server::serve(port, matches.get_flag("lan"), url, self.lang())
            }
            "completions" => {
                self.console
                    .write(&grammar::completions(matches, self.lang()));
                Ok(())
            }
            _ => list::run(self),
        }
    }

    fn games_room(&mut self) -> Result<(), Problem> {
        if self.json || !(self.plain || self.console.is_interactive()) {
            list::run(self)
        } else if self.has_full_screen() {
            screen::menu(self.console.style)
        } else {
            line::menu(&mut self.console)
        }
    }

    fn lang(&self) -> Lang {
        self.console.lang()
    }

    fn has_full_screen(&self) -> bool {
        let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        !self.plain && !dumb && self.console.is_interactive()
    }

    fn rules(&self, call: &Call) -> Result<std::sync::Arc<dyn Rules>, Problem> {
        let mut notices = Vec::new();
        let rules = call.entry.rules(&call.args, &mut notices)?;
        self.warn_all(&notices);
        Ok(rules)
    }

    fn warn_all(&self, notices: &[Text]) {
        for notice in notices {
            self.console.warn(notice);
        }
    }

    fn report(&mut self, report: &Report) {
        self.warn_all(&report.notices);
        if self.json {
            self.console.write(&format!("{}\n", report.json));
        } else {
            self.console.show(&report.panels);
        }
        if report.contradiction {
            self.status = CONTRADICTION;
        }
    }
}

impl<'a> Call<'a> {
    fn new(verb: Verb, matches: &'a ArgMatches, lang: Lang) -> Result<Call<'a>, Problem> {
        let offered = || {
            Text::one_of(
                games::catalogue()
                    .filter(|game| game.info().can(verb))
                    .map(|game| game.info().name),
            )
        };
        let (name, matches) = matches
            .subcommand()
            .ok_or_else(|| text!("cli-which-game", verb = verb.name(), games = offered()))?;
        let entry = games::find(name)?;
        let info = entry.info();
        if !info.can(verb) {
            let verbs = Text::one_of(info.verbs.iter().map(|verb| verb.name()));
            return Err(Problem(text!(
                "cli-wrong-verb",
                game = info.name,
                verb = verb.name(),
                verbs = verbs
            )));
        }
        let values = |name: &'static str| {
            texts(matches, name)
                .into_iter()
                .map(move |value| (name.to_owned(), value.to_owned()))
        };
        let given = info
            .flags_for(verb)
            .flat_map(|flag| values(flag.name))
            .collect();
        let args = Args::new(info, verb, lang, last_text(matches, "preset"), given)?;
        Ok(Call {
            entry,
            args,
            matches,
        })
    }

    /// The value of one of the command's own flags, unless the game has taken its name.
    fn own(&self, name: &str) -> Option<&'a str> {
        let taken = self
            .entry
            .info()
            .flags_for(self.args.verb)
            .any(|flag| flag.name == name);
        last_text(self.matches, name).filter(|_| !taken)
    }
}

fn texts<'a>(matches: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    matches
        .try_get_many::<String>(name)
        .ok()
        .flatten()
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect()
}

fn last_text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    texts(matches, name).pop()
}

fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    matches
        .try_get_one::<PathBuf>(name)
        .ok()
        .flatten()
        .map(PathBuf::as_path)
}

fn number(matches: &ArgMatches, name: &str, min: u64, max: u64) -> Result<Option<u64>, Problem> {
    last_text(matches, name)
        .map(|given| whole_number(name, given, min..=max))
        .transpose()
}

fn seconds(matches: &ArgMatches, name: &str) -> Result<Option<std::time::Duration>, Problem> {
    let parse = |given: &str| {
        let seconds = given
            .trim_end_matches('s')
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
        seconds
            .map(std::time::Duration::from_secs_f64)
            .ok_or_else(|| text!("cli-bad-seconds", flag = name, given = given))
    };
    Ok(last_text(matches, name).map(parse).transpose()?)
}

fn system_language() -> Lang {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let known = locale.get(..2).and_then(Lang::from_code);
    known.unwrap_or(Lang::English)
}
