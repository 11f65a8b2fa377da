//! The numbered menu of games.

use super::{Console, play, practise};
use crate::app::practice::{DailyStanding, Day};
use crate::app::scene::{Panel, Row, Sheet, Value};
use crate::app::session::Launch;
use crate::app::{Args, CatalogueEntry, Info, Problem, Text, Words, role_about, role_title, text};
use crate::engine::Role;
use crate::games;
use crate::native::records::{OpenGame, Save, latest_unfinished};
use crate::native::reviewed::Keep;
use crate::native::{practice, store};

/// How many of the latest records are searched for an unfinished game.
const RECORDS_SEARCHED: usize = 20;

/// An entry to choose: the word that also selects it, and what it is.
type Item = (&'static str, Text);

/// Offers games until the person leaves.
pub fn menu(console: &mut Console) -> Result<(), Problem> {
    let entries = games::by_family();
    loop {
        let unfinished = latest_unfinished(RECORDS_SEARCHED);
        let resume = unfinished.iter().map(|(_, table)| {
            (
                "resume",
                text!("line-menu-resume", title = table.rules().info().title()),
            )
        });
        let described = |entry: &&dyn CatalogueEntry| (entry.info().name, entry.info().about());
        let today = Day::today();
        let study = practice::study(&practice::own_records(None), Keep::Nothing, |_| false);
        let extras = [
            ("daily", text!("line-menu-daily")),
            (
                "practice",
                text!("line-menu-practice", state = study.words(today)),
            ),
        ];
        let shelves = resume.chain(entries.iter().map(described));
        let items: Vec<Item> = shelves.chain(extras).collect();
        let Some(chosen) = choose(console, text!("line-menu-games"), &items, false) else {
            return Ok(());
        };
        let opened = match (items[chosen].0, unfinished) {
            ("resume", Some((path, _))) => Some(OpenGame::resume(&path, Words::AsRecorded, &[])),
            ("daily", _) => choose_daily(console, today),
            ("practice", _) => sit(console, today).err().map(Err),
            (game, _) => set_up(console, games::find(game)?),
        };
        if let Some(Err(problem)) = opened.map(|game| play(console, game?)) {
            console.warn(&problem.0);
        }
        console.line("");
    }
}

fn choose_daily(console: &mut Console, today: Day) -> Option<Result<OpenGame, Problem>> {
    let (entries, tries) = (
        Vec::from_iter(games::dailies()),
        practice::daily_tries(today),
    );
    let names = entries.iter().map(|entry| entry.info().name);
    let items = names.map(|name| (name, DailyStanding::of(&tries, name, today).words()));
    let chosen = choose(
        console,
        text!("line-menu-games"),
        &Vec::from_iter(items),
        false,
    )?;
    Some(practice::todays_game(entries[chosen], console.lang()))
}

fn sit(console: &mut Console, today: Day) -> Result<(), Problem> {
    let study = practice::study(
        &practice::own_records(None),
        Keep::AndGoOn,
        practice::patience(),
    );
    practise(
        console,
        practice::sitting(study, today, None, console.lang())?,
    )
}

/// Asks for the preset and the opponent's level.
fn set_up(
    console: &mut Console,
    entry: &'static dyn CatalogueEntry,
) -> Option<Result<OpenGame, Problem>> {
    let info: &Info = entry.info();
    let presets: Vec<Item> = info
        .presets
        .iter()
        .map(|preset| (preset.name, info.preset_about(preset)))
        .collect();
    let preset = &info.presets[if presets.len() > 1 {
        choose(console, text!("line-menu-preset"), &presets, true)?
    } else {
        0
    }];
    let verb = info.table_verb(false);
    let mut roles = None;
    if let (&[Role::Human, usual @ (Role::Best | Role::Casual), ..], true) =
        (preset.seats, info.decisions)
    {
        let mut levels = [Role::Best, Role::Casual, Role::Random, Role::Human];
        levels.sort_by_key(|&level| level != usual);
        let described = |level| Text::join([role_title(level), role_about(level)], ". ");
        let items = levels.map(|level| (level.name(), described(level)));
        let level = levels[choose(console, text!("line-menu-opponent"), &items, true)?];
        roles = Some(
            preset
                .seats
                .iter()
                .map(|&role| if role == Role::Human { role } else { level })
                .collect(),
        );
    }
    let args = Args::new(info, verb, console.lang(), Some(preset.name), Vec::new());
    Some(args.and_then(|args| {
        let launch = Launch {
            roles,
            ..Launch::new(entry, args, store::fresh_seed())
        };
        OpenGame::start(&launch, Save::InDataFolder, &[])
    }))
}

/// The index of the item chosen by its number or its word. With `defaults`, a bare Enter takes the first.
fn choose(console: &mut Console, question: Text, items: &[Item], defaults: bool) -> Option<usize> {
    let rows = items.iter().enumerate().map(|(index, (word, about))| {
        Row::new(
            format!("{:>2}", index + 1),
            [Value::Words((*word).into()), Value::Words(about.clone())],
        )
    });
    console.show(&[Panel::from(Sheet::new([], rows))]);
    loop {
        console.say(&question);
        let line = console.read(false)?.trim().to_lowercase();
        let word = games::find(&line).map_or(&*line, |entry| entry.info().name);
        let by_number = line
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&index| index < items.len());
        match by_number.or_else(|| items.iter().position(|(known, _)| *known == word)) {
            Some(index) => return Some(index),
            None if line.is_empty() && defaults => return Some(0),
            None if matches!(line.trim_start_matches(':'), "q" | "quit" | "esci") => return None,
            None => console.say(&text!("line-menu-range", count = items.len())),
        }
    }
}
