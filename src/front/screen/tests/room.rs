//! The games room.

use crossterm::event::KeyCode::{Down, End, Enter, F, Right};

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
    for (place, listing) in crate::games::by_family().into_iter().enumerate() {
        let mut rig = room();
        (0..place).for_each(|_| rig.tap(Down));
        rig.tap(Enter);
        rig.tap(Enter);
        rig.shows(&format!(
            "◆ {}",
            listing.info().title().render(Lang::English)
        ));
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
