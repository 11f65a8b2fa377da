//! What must hold for every game.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::style::Color;

use super::{Rig, STYLE, launch};
use crate::app::session::{Launch, Next, default_roles};
use crate::app::{Info, Lang, Session, Speaker, Verb};
use crate::engine::{Budget, Chance, Key, Role};
use crate::front::Style;
use crate::front::screen::art::Size;
use crate::front::screen::{draw_scene, palette};
use crate::games;

fn infos() -> impl Iterator<Item = &'static Info> {
    games::catalogue().map(|entry| entry.info())
}

/// A game whose computers move at random, so that no solver decides what is drawn.
fn session(info: &Info, verb: Verb, preset: Option<&str>) -> Session {
    let launch = launch(info.name, verb, preset);
    let roles = default_roles(info, &launch.args).into_iter().map(|role| {
        if role == Role::Human {
            role
        } else {
            Role::Random
        }
    });
    Launch {
        roles: Some(roles.collect()),
        ..launch
    }
    .open()
    .unwrap()
}

/// Makes up to `moves` moves at random, as far as nobody has to type a fact.
fn advance(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        match session.next() {
            Next::Automatic => session.step().unwrap(),
            Next::People(asked) => {
                let seat = asked[0].seat;
                let Some(line) = seat.and_then(|seat| {
                    session
                        .table()
                        .choose(seat, Role::Random, &Budget::for_move())
                }) else {
                    return;
                };
                _ = session.enter(Speaker { seat, host: true }, session.viewer_at(seat), &line);
            }
            _ => return,
        }
    }
}

fn under_way(info: &Info, preset: Option<&str>, moves: usize, style: Style) -> Rig {
    let mut session = session(info, info.table_verb(false), preset);
    advance(&mut session, moves);
    let mut rig = Rig::at(session, style);
    rig.settle();
    rig
}

#[test]
fn each_game_looks_as_it_did() {
    for info in infos() {
        let mut whole = session(info, info.table_verb(false), None);
        advance(&mut whole, 40);
        let rig = under_way(info, None, whole.position() / 2, STYLE);
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(info.name, rig.text());
        });
    }
}

#[test]
fn every_preset_fits_80_by_24_in_both_languages() {
    let mut overflowing = Vec::new();
    for (info, preset) in
        infos().flat_map(|info| info.presets.iter().map(move |preset| (info, preset.name)))
    {
        for (lang, moves) in [
            (Lang::English, 4),
            (Lang::Italian, 15),
            (Lang::Italian, 150),
        ] {
            let rig = under_way(info, Some(preset), moves, Style { lang, ..STYLE });
            let overflows = rig
                .text()
                .lines()
                .any(|line| line.chars().nth(79) == Some('▼'));
            overflowing.extend(overflows.then(|| rig.text()));
            rig.hides(&crate::app::text!("screen-too-narrow").render(lang));
        }
    }
    assert!(overflowing.is_empty(), "{}", overflowing.concat());
}

#[test]
fn a_stage_is_never_wider_than_its_room() {
    for info in infos() {
        let mut session = session(info, info.table_verb(false), None);
        advance(&mut session, 12);
        let scene = session.scene(session.shared_viewer());
        for width in [38, 55, 78] {
            let drawn = draw_scene(&scene, STYLE, width, 12);
            assert!(
                drawn
                    .lines()
                    .all(|line| line.chars().count() <= width.into()),
                "{drawn}"
            );
        }
    }
}

#[test]
fn plain_terminals_get_neither_colour_nor_unicode() {
    let plain = Style {
        ascii: true,
        colour: false,
        lang: Lang::Italian,
        ..STYLE
    };
    for info in infos() {
        let mut rig = under_way(info, None, 12, plain);
        let questions = rig.text().matches('?').count();
        palette::adapt(&mut rig.picture.buffer, plain, true);
        assert!(rig.text().is_ascii());
        assert_eq!(
            rig.text().matches('?').count(),
            questions,
            "a character has no stand-in:\n{}",
            rig.text()
        );
        assert!(
            rig.picture
                .buffer
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn sixteen_colours_hide_nothing() {
    for info in infos() {
        let mut rig = under_way(info, None, 12, STYLE);
        palette::adapt(&mut rig.picture.buffer, STYLE, false);
        for cell in &rig.picture.buffer.content {
            assert!(!matches!(
                (cell.fg, cell.bg),
                (Color::Indexed(_), _) | (_, Color::Indexed(_))
            ));
            let is_text = cell.symbol().chars().any(char::is_alphanumeric);
            assert!(!is_text || cell.fg != cell.bg, "{}: {cell:?}", info.name);
        }
    }
}

pub fn mash(rig: &mut Rig, seed: u64, inputs: usize) {
    use KeyCode::{
        BackTab, Backspace, Delete, Down, End, Enter, Esc, F, Left, PageDown, PageUp, Right, Tab,
        Up,
    };
    let keys = [
        Enter, Enter, Enter, Enter, Enter, Up, Down, Left, Right, Tab, BackTab, Backspace, Delete,
        End, PageUp, PageDown, Esc,
    ];
    let characters: Vec<char> = "123ab +-:è日\u{301}".chars().collect();
    let mut chance = Chance::new(seed, Key::new("keys", []));
    let mut below = |limit: usize| chance.index(limit.max(1));
    for _ in 0..inputs {
        match below(20) {
            0 => rig.size = Size::new(below(60), below(16)),
            1..=3 => rig.size = Size::new(40 + below(110), 12 + below(34)),
            4 => rig.mouse(
                MouseEventKind::Moved,
                below(rig.size.width),
                below(rig.size.height),
            ),
            5 | 6 => rig.mouse(
                MouseEventKind::Down(MouseButton::Left),
                below(rig.size.width),
                below(rig.size.height.saturating_sub(1)),
            ),
            7 | 8 => rig.tap(KeyCode::Char(characters[below(characters.len())])),
            9 => rig.tap([F(1), F(3), F(4), F(5)][below(4)]),
            _ => rig.tap(keys[below(keys.len())]),
        }
        rig.now += std::time::Duration::from_millis(below(700) as u64);
        rig.draw();
        assert_eq!(rig.picture.size(), rig.size);
        rig.work();
    }
}

fn mash_every_game(seeds: std::ops::Range<u64>, inputs: usize) {
    for seed in seeds {
        for (number, info) in infos().enumerate() {
            let turn = seed as usize + number;
            let style = Style {
                lang: Lang::ALL[turn % 2],
                ascii: turn.is_multiple_of(3),
                colour: !turn.is_multiple_of(5),
                ..STYLE
            };
            let verb = if seed % 3 == 2 && info.can(Verb::Assist) {
                Verb::Assist
            } else {
                info.table_verb(false)
            };
            let mut rig = Rig::at(
                session(
                    info,
                    verb,
                    Some(info.presets[seed as usize % info.presets.len()].name),
                ),
                style,
            );
            mash(&mut rig, seed * 100 + number as u64, inputs);
        }
    }
}

#[test]
fn random_keys_at_random_sizes_never_panic() {
    mash_every_game(0..2, 60);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_random_keys_never_panic() {
    mash_every_game(2..14, 250);
}
