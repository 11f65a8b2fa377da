//! The catalogue as the page shows it: boxes on shelves, and the options inside each.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Serialize;

use super::wording::as_typed;
use crate::app::scene::{Emblem, Panel, Widget};
use crate::app::session::{Launch, default_roles};
use crate::app::{
    AnyTable, Args, CatalogueEntry, Family, Flag, Info, Lang, Preset, Problem, Text, Verb, Viewer,
    sample,
};
use crate::engine::{Role, Seat};
use crate::games;

/// The commands that open a room.
const VERBS: [Verb; 2] = [Verb::Play, Verb::Assist];

const COVER_SEED: u64 = 11;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogue<'a> {
    /// Where friends find the server.
    address: &'a str,
    /// Whether other devices can.
    lan: bool,
    shelves: Vec<Shelf>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shelf {
    family: Family,
    title: Text,
    games: Vec<GameSummary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameSummary {
    name: &'static str,
    title: Text,
    about: Text,
    family: Family,
    verbs: &'static [Verb],
    emblem: Option<Emblem>,
}

impl GameSummary {
    fn of(info: &Info) -> GameSummary {
        GameSummary {
            name: info.name,
            title: info.title(),
            about: info.about(),
            family: info.family,
            verbs: info.verbs,
            emblem: info.emblem,
        }
    }
}

pub fn catalogue(address: &str, lan: bool) -> Catalogue<'_> {
    let shelf = |family: Family| {
        let infos = games::catalogue().map(|entry| entry.info());
        let offered =
            infos.filter(|info| info.family == family && VERBS.iter().any(|&verb| info.can(verb)));
        Shelf {
            family,
            title: family.title(),
            games: offered.map(GameSummary::of).collect(),
        }
    };
    Catalogue {
        address,
        lan,
        shelves: Family::ALL
            .into_iter()
            .map(shelf)
            .filter(|shelf| !shelf.games.is_empty())
            .collect(),
    }
}

/// All that the page needs to set a game up.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    #[serde(flatten)]
    summary: GameSummary,
    rules: Text,
    moves: Text,
    decisions: bool,
    timed: bool,
    presets: Vec<PresetOption>,
    /// The one to open on, if not the first.
    usual_preset: Option<&'static str>,
    flags: Vec<FlagOption>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PresetOption {
    name: &'static str,
    title: Text,
    about: Text,
    values: BTreeMap<&'static str, &'static str>,
    /// For `play` and for `assist`, where the game has them.
    seating: BTreeMap<&'static str, Seating>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Seating {
    usual: Vec<Role>,
    least: usize,
    most: usize,
    latecomers: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FlagOption {
    #[serde(flatten)]
    flag: &'static Flag,
    help: Text,
    /// What a reader calls each value of a choice.
    titles: BTreeMap<&'static str, Text>,
}

pub fn options(entry: &'static dyn CatalogueEntry, lang: Lang) -> Options {
    let info = entry.info();
    let is_used = |verb: &Verb| VERBS.contains(verb) || *verb == Verb::Print;
    let flags = || {
        info.flags
            .iter()
            .filter(|flag| flag.is_offered() && flag.verbs.iter().any(is_used))
    };
    let preset = |preset: &'static Preset| PresetOption {
        name: preset.name,
        title: info.preset_title(preset.name),
        about: info.preset_about(preset),
        values: preset
            .values
            .iter()
            .copied()
            .filter(|(name, _)| flags().any(|flag| flag.name == *name))
            .collect(),
        seating: VERBS
            .into_iter()
            .filter_map(|verb| Some((verb.name(), seating(entry, verb, preset, lang)?)))
            .collect(),
    };
    Options {
        summary: GameSummary::of(info),
        rules: info.rules(),
        moves: as_typed(info.moves()),
        decisions: info.decisions,
        timed: info.is_timed(),
        presets: info.presets.iter().map(preset).collect(),
        usual_preset: info.page_preset,
        flags: flags()
            .map(|flag| FlagOption {
                flag,
                help: info.flag_help(flag),
                titles: info.option_titles(flag).into_iter().collect(),
            })
            .collect(),
    }
}

fn seating(
    entry: &'static dyn CatalogueEntry,
    verb: Verb,
    preset: &Preset,
    lang: Lang,
) -> Option<Seating> {
    let (launch, table) = sample_table(entry, verb, preset, lang)?;
    let seats = table.rules().seats(table.mode());
    let is_meant = entry
        .info()
        .page_preset
        .is_none_or(|name| name == preset.name);
    let usual = match (verb, entry.info().page_seats) {
        (Verb::Play, Some(seats)) if is_meant => seats.to_vec(),
        _ => default_roles(entry.info(), &launch.args),
    };
    Some(Seating {
        usual,
        least: *seats.start(),
        most: *seats.end(),
        latecomers: table.takes_latecomers(),
    })
}

fn sample_table(
    entry: &'static dyn CatalogueEntry,
    verb: Verb,
    preset: &Preset,
    lang: Lang,
) -> Option<(Launch, Box<dyn AnyTable>)> {
    let args = Args::new(entry.info(), verb, lang, Some(preset.name), Vec::new()).ok()?;
    let launch = Launch::new(entry, args, COVER_SEED);
    let table = launch.table(&mut Vec::new()).ok()?;
    Some((launch, table))
}

/// The picture on each game's box: a piece of a game under way. Some games have none.
pub fn covers(lang: Lang) -> &'static BTreeMap<&'static str, Panel> {
    static COVERS: [OnceLock<BTreeMap<&str, Panel>>; Lang::ALL.len()] =
        [const { OnceLock::new() }; Lang::ALL.len()];
    let all = || {
        games::catalogue()
            .filter_map(|entry| Some((entry.info().name, cover(entry, lang)?)))
            .collect()
    };
    COVERS[lang as usize].get_or_init(all)
}

fn cover(entry: &'static dyn CatalogueEntry, lang: Lang) -> Option<Panel> {
    let (_, mut table) = sample_table(entry, Verb::Play, entry.info().preset(None).ok()?, lang)?;
    sample::play_at_random(&mut *table);
    let viewer = if table.players().is_empty() {
        Viewer::SPECTATOR
    } else {
        Viewer::alone(Seat(0))
    };
    let rank = |panel: &Panel| match &panel.widget {
        Widget::Dice(dice) if dice.dice.iter().any(|die| die.face == 0) => None,
        Widget::Note { .. } | Widget::Bars(_) | Widget::Sheet(_) | Widget::Letters(_) => None,
        Widget::Banner(_) | Widget::Word(_) => Some(1),
        _ => Some(0),
    };
    (0..=table.move_count() * 3 / 5).rev().find_map(|position| {
        let panels = table.after(position).scene(viewer).panels.into_iter();
        panels
            .filter(|panel| rank(panel).is_some())
            .min_by_key(rank)
    })
}

/// What `print` writes, for the flags in a page's query.
pub fn pdf(
    entry: &dyn CatalogueEntry,
    lang: Lang,
    mut flags: BTreeMap<String, String>,
) -> Result<Vec<u8>, Problem> {
    flags.remove("lang");
    let preset = flags.remove("preset");
    let args = Args::from_page(entry.info(), Verb::Print, lang, preset.as_deref(), &flags)?;
    entry.rules(&args, &mut Vec::new())?.print(&args)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_box_has_a_picture_of_its_own() {
        let mut emblems = Vec::new();
        for info in games::catalogue().map(|entry| entry.info()) {
            assert_ne!(
                covers(Lang::English).contains_key(info.name),
                info.emblem.is_some(),
                "{}",
                info.name
            );
            assert!(info.emblem.is_none() || !emblems.contains(&info.emblem));
            emblems.push(info.emblem);
        }
    }

    #[test]
    fn every_flag_and_value_in_a_box_has_words() {
        for entry in games::catalogue() {
            for FlagOption { help, titles, .. } in options(entry, Lang::Italian).flags {
                for text in titles.values().chain([&help]) {
                    assert!(!text.render(Lang::Italian).starts_with(entry.info().name));
                }
            }
        }
    }
}
