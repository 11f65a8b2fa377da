//! What every game in the catalogue must do, checked on each of its presets.

use serde_json::Value;

use crate::app::scene::{FieldKind, Form, Scene};
use crate::app::session::{Launch, Next};
use crate::app::{
    AnyTable, Args, CatalogueEntry, Info, Lang, Preset, Session, Speaker, Text, Verb, Viewer, Words,
};
use crate::engine::record::Event;
use crate::engine::{Budget, By, Chance, Key, Record, Role, Seat, Turn};
use crate::front::line::Console;
use crate::front::{Style, screen};
use crate::fuzzing::quick_roles;
use crate::games;

/// Random play of a game with no limit on attempts is cut off here.
const LONGEST_GAME: usize = 600;

/// Lines that no game accepts as a decision on every turn, and none may choke on.
const NONSENSE: [&str; 9] = [
    "",
    "?",
    "-1",
    "99999999999999999999999",
    "é\u{301}ß",
    "keep",
    "1,",
    "A0 h",
    "\u{1b}[2J",
];

pub fn check(entry: &'static dyn CatalogueEntry) {
    let info = entry.info();
    check_words(info);
    for preset in info.presets {
        if info.can(Verb::Play) {
            let table = play_at_random(entry, preset, 1, true);
            assert_eq!(
                record_of(&*table),
                record_of(&*play_at_random(entry, preset, 1, false)),
                "a seed repeats"
            );
            check_replay(entry, &*table);
            click_through(entry, preset, Verb::Play);
        }
        if info.can(Verb::Assist) {
            click_through(entry, preset, Verb::Assist);
        }
    }
}

fn check_words(info: &'static Info) {
    let presets = info
        .presets
        .iter()
        .flat_map(|preset| [info.preset_title(preset.name), info.preset_about(preset)]);
    let flags = info.flags.iter().map(|flag| info.flag_help(flag));
    let options = info
        .flags_for(info.table_verb(false))
        .flat_map(|flag| info.option_titles(flag));
    let commands = info
        .commands
        .iter()
        .map(|(name, _)| info.message(&format!("command-{name}")));
    let pages = [info.title(), info.about(), info.rules(), info.moves()];
    read_in_both_languages(
        &pages
            .into_iter()
            .chain(presets)
            .chain(flags)
            .chain(options.map(|(_, title)| title))
            .chain(commands)
            .collect::<Vec<_>>(),
    );
    for &(english, italian) in info.commands {
        let help = info.message(&format!("command-{english}"));
        assert!(
            help.render(Lang::English)
                .starts_with(&format!(":{english}"))
        );
        assert!(
            help.render(Lang::Italian)
                .starts_with(&format!(":{italian}"))
        );
    }
    for (flag, _) in info.presets.iter().flat_map(|preset| preset.values) {
        assert!(
            info.flags.iter().any(|known| known.name == *flag),
            "{flag} of a preset is no flag"
        );
    }
}

/// A missing message or argument panics in a test build.
fn read_in_both_languages(texts: &[Text]) {
    for (text, lang) in texts
        .iter()
        .flat_map(|text| Lang::ALL.map(|lang| (text, lang)))
    {
        assert!(
            !text.render(lang).is_empty() && !text.speak(lang).is_empty(),
            "{text:?} is blank"
        );
    }
}

fn launch(entry: &'static dyn CatalogueEntry, preset: &Preset, verb: Verb, seed: u64) -> Launch {
    let args = Args::new(
        entry.info(),
        verb,
        Lang::Italian,
        Some(preset.name),
        Vec::new(),
    )
    .unwrap();
    Launch {
        ..Launch::new(entry, args, seed)
    }
}

fn viewers(table: &dyn AnyTable) -> Vec<Viewer> {
    (0..table.players().len())
        .map(|seat| Viewer::alone(Seat(seat)))
        .chain([Viewer::SPECTATOR])
        .collect()
}

/// Plays a game with random decisions. If `inspecting`, its first positions and some later ones are examined.
fn play_at_random(
    entry: &'static dyn CatalogueEntry,
    preset: &Preset,
    seed: u64,
    inspecting: bool,
) -> Box<dyn AnyTable> {
    let roles = (!entry.info().is_timed()).then(|| vec![Role::Random; preset.seats.len()]);
    let mut table = Launch {
        roles,
        ..launch(entry, preset, Verb::Play, seed)
    }
    .table(&mut Vec::new())
    .unwrap();
    while table.outcome().is_none() && table.move_count() < LONGEST_GAME {
        if inspecting && (table.move_count() < 6 || table.move_count().is_multiple_of(23)) {
            inspect(&*table);
        }
        match table.turn() {
            Turn::Seats(seats) => {
                let timed = table
                    .scene(Viewer::alone(seats[0]))
                    .cue
                    .map(|_| "250".to_owned());
                let mv = timed
                    .or_else(|| table.choose(seats[0], Role::Random, &Budget::new(0)))
                    .expect("a seat has a move");
                table
                    .play(By::Seat(seats[0]), &mv)
                    .unwrap_or_else(|why| panic!("{mv} is refused: {why:?}"));
            }
            _ => assert!(table.play_automatic().unwrap(), "computers need no typing"),
        }
    }
    if inspecting {
        draw_everywhere(&*table);
    }
    table
}

fn inspect(table: &dyn AnyTable) {
    draw_everywhere(table);
    match table.turn() {
        Turn::Seats(seats) => {
            let legal = table.legal(seats[0]).unwrap_or_default();
            let some: Vec<String> = legal
                .iter()
                .step_by(legal.len() / 12 + 1)
                .cloned()
                .collect();
            check_notation(table, seats[0], &some);
            check_refusals(table, seats[0]);
            check_secrecy(table, By::Seat(seats[0]), &some);
        }
        Turn::Chance(_) => {
            let outcomes: Vec<String> = (0..6).filter_map(|seed| table.redraw(seed)).collect();
            check_secrecy(table, By::Chance, &outcomes);
        }
        _ => {}
    }
}

fn draw_everywhere(table: &dyn AnyTable) {
    for viewer in viewers(table) {
        read_in_both_languages(&table.news(viewer));
        let scene = table.scene(viewer);
        for lang in Lang::ALL {
            let style = Style {
                lang,
                lang_chosen: true,
                ascii: false,
                colour: true,
            };
            let lines =
                [false, true].map(|aloud| Console::new(style, aloud).lines(&scene.panels).concat());
            let json: Value = serde_json::from_str(&lang.to_json(&scene)).unwrap();
            assert_eq!(json["panels"].as_array().unwrap().len(), scene.panels.len());
            for (width, height) in [(80, 24), (30, 8)] {
                let drawn = screen::draw_scene(&scene, style, width, height);
                assert!(
                    width < 80 || scene.panels.is_empty() || !drawn.trim().is_empty(),
                    "{scene:?}"
                );
            }
            assert!(!lines.concat().contains(char::is_control), "{lines:?}");
        }
    }
}

/// A legal move is accepted and written as it was listed, and so is what each language calls it.
fn check_notation(table: &dyn AnyTable, seat: Seat, legal: &[String]) {
    for text in legal {
        let mut after = table.copy();
        after
            .play(By::Seat(seat), text)
            .unwrap_or_else(|why| panic!("{text} is refused: {why:?}"));
        assert!(
            matches!(after.events().last(), Some(Event::Move(written)) if written.text == *text),
            "{text} changes"
        );
        for said in Lang::ALL.map(|lang| after.said(table.move_count()).render(lang)) {
            let mut again = table.copy();
            again
                .play(By::Seat(seat), &said)
                .unwrap_or_else(|why| panic!("{said} is refused: {why:?}"));
            assert_eq!(again.events().last(), after.events().last());
        }
    }
}

fn check_refusals(table: &dyn AnyTable, seat: Seat) {
    for (by, text) in NONSENSE
        .into_iter()
        .flat_map(|text| [(By::Seat(seat), text), (By::Host, text), (By::Chance, text)])
    {
        let mut after = table.copy();
        if let Err(why) = after.play(by, text) {
            read_in_both_languages(&[why.0]);
            assert_eq!(
                (after.state(), after.events()),
                (table.state(), table.events()),
                "refusing {text} changed things"
            );
        }
    }
}

/// Moves that look the same to a seat must leave it the same view: else the view holds what it cannot know.
fn check_secrecy(table: &dyn AnyTable, by: By, moves: &[String]) {
    let after = |text: &String| {
        let mut after = table.copy();
        after.play(by, text).unwrap();
        after
    };
    let tables: Vec<_> = moves.iter().map(after).collect();
    for (pair, viewer) in tables
        .windows(2)
        .flat_map(|pair| viewers(table).into_iter().map(move |viewer| (pair, viewer)))
    {
        let shown = |table: &dyn AnyTable| (table.scene(viewer), table.news(viewer));
        if shown(&*pair[0]) == shown(&*pair[1]) {
            assert_eq!(
                pair[0].view_json(viewer.seat),
                pair[1].view_json(viewer.seat),
                "{viewer:?} knows too much"
            );
        }
    }
}

fn record_of(table: &dyn AnyTable) -> String {
    table.record().to_string()
}

fn check_replay(entry: &dyn CatalogueEntry, table: &dyn AnyTable) {
    let record: Record = record_of(table).parse().unwrap();
    let replayed = entry
        .replay(&record, Words::Unneeded, &mut Vec::new())
        .unwrap();
    assert_eq!(
        (replayed.state(), replayed.outcome()),
        (table.state(), table.outcome())
    );
}

/// Plays the start of a game as people who can only point, taking a hint and a move back on the way.
fn click_through(entry: &'static dyn CatalogueEntry, preset: &Preset, verb: Verb) {
    let mut launch = launch(entry, preset, verb, 2);

    launch.roles = (verb == Verb::Play).then(|| quick_roles(preset));
    let mut session = launch.open().unwrap();
    let mut chance = Chance::new(2, Key::new("clicks", []));
    for step in 0..40 {
        match session.next() {
            Next::Automatic => session.step().unwrap(),
            Next::People(asked) => click(&mut session, asked[0].seat, step, &mut chance),
            Next::Conflict(entries) => {
                assert!(!entries.is_empty(), "a conflict names entries");
                read_in_both_languages(
                    &entries.iter().map(|entry| entry.line()).collect::<Vec<_>>(),
                );
                session
                    .enter(
                        Speaker {
                            seat: None,
                            host: true,
                        },
                        Viewer::SPECTATOR,
                        ":undo",
                    )
                    .unwrap();
            }
            Next::Over(_) => break,
        }
        if step % 3 == 0 {
            draw_everywhere(session.table());
        }
    }
    check_replay(entry, session.table());
}

fn click(session: &mut Session, seat: Option<Seat>, step: usize, chance: &mut Chance) {
    let (speaker, viewer) = (Speaker { seat, host: true }, session.viewer_at(seat));
    let scene = session.scene(viewer);
    assert!(
        scene.prompt.is_some() || scene.cue.is_some(),
        "a person is asked without a prompt"
    );
    if step < 4 {
        let hint = session.table().hint(seat, &Budget::new(2_000_000));
        assert!(
            Lang::ALL.iter().all(|lang| !lang.to_json(&hint).is_empty())
                && !hint.panels().is_empty()
        );
    }
    let line = match step % 11 {
        10 => ":undo".to_owned(),
        _ => chance
            .pick(&offered(&scene, &mut chance.clone()))
            .cloned()
            .unwrap_or_else(|| "250".to_owned()),
    };
    if let Err(why) = session.enter(speaker, viewer, &line) {
        read_in_both_languages(&[why.0]);
    }
}

/// Lines that the scene offers: every `play` outside a form, and each form filled at random.
fn offered(scene: &Scene, chance: &mut Chance) -> Vec<String> {
    fn plays(json: &Value, found: &mut Vec<String>) {
        found.extend(json["play"].as_str().map(String::from));
        let object = json
            .as_object()
            .into_iter()
            .flat_map(|object| object.values());
        json.as_array()
            .into_iter()
            .flatten()
            .chain(object)
            .for_each(|inner| plays(inner, found));
    }
    let mut lines = Vec::new();
    plays(&serde_json::to_value(&scene.panels).unwrap(), &mut lines);
    let prompt = scene.prompt.clone().unwrap_or_default();
    lines.extend(
        prompt
            .choices
            .into_iter()
            .map(|choice| choice.play)
            .chain(prompt.default),
    );
    lines.extend(prompt.forms.iter().map(|form| fill(form, chance)));
    lines
}

fn fill(form: &Form, chance: &mut Chance) -> String {
    let values = form.fields.iter().map(|field| match &field.kind {
        FieldKind::Pick { options } => chance
            .pick(options)
            .map(|option| option.play.clone())
            .unwrap_or_default(),
        FieldKind::Text { initial } => initial.clone(),
        FieldKind::Number { initial, .. } => initial.to_string(),
    });
    form.fill(&values.collect::<Vec<_>>())
}

/// The sample records pin the game that a seed gives: each move of chance in them is drawn again.
#[test]
fn a_seed_gives_the_same_chance_in_every_release() {
    let mut draws = 0;
    for entry in std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/records/format-1"
    ))
    .unwrap()
    {
        let record: Record = std::fs::read_to_string(entry.unwrap().path())
            .unwrap()
            .parse()
            .unwrap();
        let table = games::find(record.game())
            .unwrap()
            .replay(&record, Words::AsRecorded, &mut Vec::new())
            .unwrap();
        for index in (0..table.move_count()).filter(|&index| matches!(table.after(index).turn(), Turn::Chance(_)) && table.typed_move(index).is_none()) {
            let mut again = table.after(index);
            assert!(again.play_automatic().unwrap());
            assert_eq!(
                again.said(0),
                table.said(index),
                "move {index} of {}",
                record.game()
            );
            draws += 1;
        }
    }
    assert!(draws > 100);
}

#[test]
fn one_of_several_who_move_at_once_does_not_outdate_the_others() {
    let mut checked = 0;
    for entry in games::catalogue().filter(|entry| entry.info().can(Verb::Play)) {
        let preset = &entry.info().presets[0];
        let roles = Some(vec![Role::Human; preset.seats.len()]);
        let mut session = Launch {
            roles,
            ..launch(entry, preset, Verb::Play, 1)
        }
        .open()
        .unwrap();
        let Turn::Seats(seats) = session.table().turn() else {
            continue;
        };
        let [first, second, ..] = seats[..] else {
            continue;
        };
        let before = [first, second].map(|seat| session.stamp(Some(seat)));
        let mv = session.table().legal(first).unwrap().remove(0);
        session
            .enter(
                Speaker {
                    seat: Some(first),
                    host: false,
                },
                Viewer::alone(first),
                &mv,
            )
            .unwrap();
        while session.next() == Next::Automatic {
            session.step().unwrap();
        }
        assert_ne!(session.stamp(Some(first)), before[0]);
        assert_eq!(session.stamp(Some(second)), before[1]);
        checked += 1;
    }
    assert!(checked > 0);
}
