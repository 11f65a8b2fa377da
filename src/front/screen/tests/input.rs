//! Pastes, and keys held with Control or Alt.

use crossterm::event::KeyCode::{Char, Down, Enter, F};
use crossterm::event::{Event, KeyEvent, KeyModifiers};

use super::{Rig, STYLE};
use crate::engine::Role::Human;
use crate::front::screen::menu::Menu;

fn room() -> Rig {
    Rig::new(STYLE, |worker| Menu::remembering(None, STYLE, worker))
}

fn hold(rig: &mut Rig, modifiers: KeyModifiers, character: char) {
    rig.send(Event::Key(KeyEvent::new(Char(character), modifiers)));
    rig.settle();
}

fn paste(rig: &mut Rig, text: &str) {
    rig.send(Event::Paste(text.to_owned()));
    rig.settle();
}

#[test]
fn a_pasted_word_waits_for_enter_and_is_one_guess() {
    let [mut pasted, mut typed] = [(); 2].map(|()| Rig::playing("hangman", &[Human]));
    paste(&mut pasted, "zeb\u{7}ra\r\n");
    pasted.shows("zebra");
    pasted.press(&[Enter]);
    typed.enter(" zebra");
    assert_eq!(pasted.text(), typed.text());
}

#[test]
fn pasted_lines_become_one() {
    let mut rig = Rig::playing("matches", &[Human, Human]);
    paste(&mut rig, "1\r2\r\n3\n");
    rig.shows("1 2 3");
    rig.shows("Left 15");
}

#[test]
fn the_room_takes_a_pasted_game_and_name() {
    let mut rig = room();
    paste(&mut rig, "matches\n");
    rig.press(&[Enter, Down, Down, Down]);
    paste(&mut rig, "Anna Maria\n");
    rig.shows("Anna Maria");
    rig.shows("Enter Start");
}

#[test]
fn alt_types_nothing_and_alt_gr_types() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let mut rig = Rig::playing("hangman", &[Human]);
    let before = rig.text();
    for modifiers in [
        KeyModifiers::ALT,
        KeyModifiers::ALT | KeyModifiers::SHIFT,
        alt_gr,
    ] {
        hold(&mut rig, modifiers, 'e');
        assert_eq!(rig.text(), before);
    }
    "@€"
        .chars()
        .for_each(|character| hold(&mut rig, alt_gr, character));
    rig.shows("@€");
}

#[test]
fn each_f_key_has_a_second_key_that_the_help_names() {
    let game = || {
        let mut rig = Rig::playing("matches", &[Human, Human]);
        rig.enter("2");
        rig
    };
    for (number, letter) in (1..).zip("rtzol".chars()) {
        for open in [room, game] {
            let (mut first, mut second) = (open(), open());
            first.press(&[F(number)]);
            hold(&mut second, KeyModifiers::CONTROL, letter);
            assert_eq!(
                (first.text(), first.app.exit),
                (second.text(), second.app.exit)
            );
        }
        let mut help = room();
        help.size.height = 200;
        help.press(&[F(1)]);
        help.shows(&format!("Ctrl-{}", letter.to_ascii_uppercase()));
    }
}
