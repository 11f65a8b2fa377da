//! The games room.

use crossterm::event::KeyCode::{Down, End, Enter, F, Home, Right};

use super::catalogue::mash;
use super::{Rig, STYLE};
use crate::app::Lang;
use crate::front::screen::app::Exit;
use crate::front::screen::menu::Menu;

fn room() -> Rig {
    Rig::new(STYLE, |worker| Menu::remembering(None, STYLE, worker))
}

#[test]
fn the_room_looks_as_it_did() {
    let mut rig = room();
    rig.settle();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("room", rig.text());
    });
}

#[test]
fn every_game_starts_from_the_room() {
    for (place, entry) in crate::games::by_family().into_iter().enumerate() {
        let mut rig = room();
        (0..place).for_each(|_| rig.tap(Down));
        rig.tap(Enter);
        rig.tap(Enter);
        rig.shows(&format!("◆ {}", entry.info().title().render(Lang::English)));
    }
}

#[test]
fn a_game_is_found_by_its_name_and_set_up() {
    let mut rig = room();
    rig.spell("matc");
    rig.press(&[Enter, Down, Right, Right, Down, Down]);
    rig.spell("Anna");
    rig.press(&[Enter]);
    rig.shows("Matches (even)");
    rig.shows("Left 25");
}

#[test]
fn the_browser_opens_in_the_chosen_language() {
    let mut rig = room();
    rig.press(&[F(2), End]);
    rig.shows("Apri nel browser");
    rig.tap(Enter);
    assert_eq!(rig.app.exit, Some(Exit::Browser(Lang::Italian)));
}

#[test]
fn random_keys_in_the_room_never_panic() {
    mash(&mut room(), 1, 80);
}

fn setting_up(game: &str) -> Rig {
    let mut rig = room();
    rig.spell(game);
    rig.press(&[Enter]);
    rig
}

#[test]
fn every_rule_is_set_in_words() {
    for place in 0..crate::games::by_family().len() {
        let mut rig = room();
        rig.size.height = 42;
        (0..place).for_each(|_| rig.tap(Down));
        rig.tap(Enter);
        rig.shows("Start ▸");
        rig.hides("--");
    }
}

#[test]
fn a_number_takes_digits_and_is_checked_where_it_stands() {
    let mut rig = setting_up("master");
    rig.click("length of the code");
    rig.spell("x99");
    rig.press(&[Home, Enter]);
    rig.shows("99 is out of range");
    rig.shows("Type a number from 1");
    rig.spell("3");
    rig.press(&[Enter]);
    rig.enter("123");
    rig.shows("Attempt 2 of 10");
}

#[test]
fn players_stay_when_the_variant_or_the_place_changes() {
    let mut rig = setting_up("matc");
    rig.click("Seat 1");
    rig.spell("Anna");
    rig.press(&[Down, Right, Home, Down, Right]);
    rig.shows("Anna");
    rig.shows("Random computer");
    rig.press(&[Down, Right]);
    rig.shows("At a real table");
    rig.shows("Anna");
    rig.hides("computer");
}

#[test]
fn a_word_list_is_never_read_from_the_keyboard() {
    let mut rig = setting_up("hang");
    rig.press(&[End]);
    rig.enter("-");
    rig.shows("./-");
}
