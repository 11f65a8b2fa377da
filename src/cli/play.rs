//! `play`, `assist` and `resume`.

use clap::ArgMatches;

use super::watch::hand_over_signals;
use super::{Call, Shell, number, path, review, seconds, texts};
use crate::app::practice::{Day, open_daily};
use crate::app::session::Launch;
use crate::app::{Info, Problem, Session, Text, Verb, text};
use crate::engine::Role;
use crate::front::{line, screen};
use crate::games;
use crate::native::bot::BotCommand;
use crate::native::bot_log::BotLog;
use crate::native::practice::daily_tries;
use crate::native::records::{OpenGame, Save, latest_unfinished};
use crate::native::store;

pub fn start(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let save = match path(call.matches, "record") {
        Some(file) => Save::To(file.to_owned()),
        None if call.matches.get_flag("no-save") => Save::Nowhere,
        None => Save::InDataFolder,
    };
    if let Some(date) = call.own("daily") {
        return sit_down(shell, OpenGame::of(daily(call, date)?, save, &[])?);
    }
    let (launch, bots) = (launch(call)?, bots(call.matches)?);
    check_terminal(shell, call.entry.info())?;
    sit_down(shell, OpenGame::start(&launch, save, &bots)?)
}

/// The game of the day that `date` names, or of today.
fn daily(call: &Call, date: &str) -> Result<Session, Problem> {
    let (info, today) = (call.entry.info(), Day::today());
    if info.daily.is_none() {
        let games = Text::one_of(games::dailies().map(|game| game.info().name));
        return Err(Problem(text!(
            "cli-no-daily",
            game = info.name,
            games = games
        )));
    }
    let rules = info.flags_for(Verb::Play).map(|flag| flag.name);
    let mut fixed = ["seed", "seats", "names", "bot"].into_iter().chain(rules);
    let other_preset = (info.daily != Some(call.args.preset.name)).then_some("preset");
    if let Some(flag) = other_preset.or(fixed.find(|name| is_given(call.matches, name))) {
        return Err(Problem(text!("cli-daily-is-fixed", flag = flag)));
    }
    let day = if date.is_empty() {
        today
    } else {
        Day::parse(date)?
    };
    open_daily(call.entry, call.args.lang, (day, today), &daily_tries(day))
}

fn is_given(matches: &ArgMatches, name: &str) -> bool {
    matches!(matches.try_get_raw(name), Ok(Some(_)))
}

/// `resume --from`: a new game, from just before a decision of a saved one.
fn play_on(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let (_, session, review) = review::reviewed(shell, matches)?;
    let session = session.continued_from(review::position_of(&review, matches, "from")?)?;
    let game = OpenGame::of(session, Save::InDataFolder, &bots(matches)?)?;
    if shell.has_full_screen() {
        hand_over_signals();
    }
    sit_down(shell, game)
}

pub fn resume(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    if is_given(matches, "from") {
        return play_on(shell, matches);
    }
    let latest = || latest_unfinished(usize::MAX).map(|(file, _)| file);
    let file = path(matches, "file")
        .map(ToOwned::to_owned)
        .or_else(latest)
        .ok_or_else(|| text!("cli-nothing-to-resume"))?;
    let game = OpenGame::resume(&file, path(matches, "words").into(), &bots(matches)?)?;
    check_terminal(shell, game.session.info())?;
    sit_down(shell, game)
}

/// The seats, names and seed that a command asks for.
pub fn launch(call: &Call) -> Result<Launch, Problem> {
    let role = |name: &str| {
        let known = Role::from_name(&name.trim().to_lowercase());
        known.ok_or_else(|| Problem::unknown(text!("cli-a-seat"), name, &Role::ALL.map(Role::name)))
    };
    Ok(Launch {
        roles: call
            .own("seats")
            .map(|seats| seats.split(',').map(role).collect())
            .transpose()?,
        names: call
            .own("names")
            .into_iter()
            .flat_map(|names| names.split(','))
            .map(String::from)
            .collect(),
        seed: number(call.matches, "seed", 0, u64::MAX)?.unwrap_or_else(store::fresh_seed),
        entry: call.entry,
        args: call.args.clone(),
    })
}

pub fn bots(matches: &ArgMatches) -> Result<Vec<BotCommand>, Problem> {
    let timeout = seconds(matches, "bot-timeout")?.unwrap_or(BotCommand::DEFAULT_TIMEOUT);
    let log = path(matches, "bot-log");
    if log.is_some() && texts(matches, "bot").is_empty() {
        return Err(Problem(text!("bot-log-needs-bot")));
    }
    let log = log
        .map(BotLog::create)
        .transpose()?
        .map(std::sync::Arc::new);
    texts(matches, "bot")
        .into_iter()
        .map(|command| BotCommand::new(command, timeout, log.clone()))
        .collect()
}

fn check_terminal(shell: &Shell, info: &Info) -> Result<(), Problem> {
    if info.is_timed() && !shell.console.is_interactive() {
        return Err(Problem(text!("cli-needs-terminal", game = info.name)));
    }
    Ok(())
}

fn sit_down(shell: &mut Shell, game: OpenGame) -> Result<(), Problem> {
    if shell.has_full_screen() {
        screen::play(game, shell.console.style)
    } else {
        line::play(&mut shell.console, game)
    }
}
