//! Playing by keys and clicks.

use crossterm::event::KeyCode::{
    Backspace, Char, Delete, Down, Enter, Esc, F, Left, Right, Tab, Up,
};

use super::{Rig, STYLE, launch};
use crate::app::{Lang, Verb};
use crate::engine::Role::{Best, Human, Random};
use crate::front::Style;
use crate::front::screen::app::Exit;
use crate::front::screen::art::Size;

#[test]
fn arrows_typing_and_the_mouse_all_make_moves() {
    let mut rig = Rig::playing("tic-tac-toe", &[Human, Human]);
    rig.press(&[Up, Left, Enter]);
    rig.shows("X on a1");
    rig.enter("c3");
    rig.shows("O on c3");
    rig.click("·");
    rig.shows("X on b1");
}

#[test]
fn a_refused_line_is_explained_and_can_be_mended_or_typed_over() {
    let mut rig = Rig::playing("matches", &[Human, Human]);
    rig.enter("29");
    rig.shows("✕");
    rig.press(&[Backspace, Enter]);
    rig.shows("Left 13");
    rig.enter("9");
    rig.enter("1");
    rig.shows("Left 12");
    rig.press(&[F(3)]);
    rig.shows("Left 13");
}

#[test]
fn keys_answer_while_the_computer_thinks_and_the_line_waits_its_turn() {
    let mut rig = Rig::playing("matches", &[Human, Best]);
    rig.spell("2");
    rig.tap(Enter);
    rig.spell("3");
    rig.shows("Computer is thinking");
    rig.shows("› 3");
    rig.tap(Enter);
    rig.shows("Left 13");
    rig.settle();
    rig.shows("You take 3");
}

#[test]
fn an_animation_keeps_the_result_until_a_key_skips_it() {
    let mut rig = Rig::playing("slots", &[]);
    assert_eq!(rig.due, None, "an idle screen has nothing to wake for");
    let figures = |rig: &Rig| rig.text().lines().next().unwrap().to_owned();
    let before = figures(&rig);
    rig.tap(Enter);
    assert!(rig.due.is_some());
    assert_eq!(figures(&rig), before);
    rig.tap(Enter);
    assert_eq!(rig.due, None);
    assert_ne!(figures(&rig), before);
}

#[test]
fn a_game_that_plays_itself_runs_speeds_up_and_pauses() {
    let mut rig = Rig::playing("tombola", &[]);
    rig.tap(Tab);
    let usual = rig.due.unwrap() - rig.now;
    rig.tap(Char('+'));
    assert_eq!(rig.due.unwrap() - rig.now, usual / 2);
    rig.wait(usual.as_millis() as u64);
    rig.press(&[Tab]);
    rig.shows("Drawn 1 of 90");
}

#[test]
fn computers_left_to_themselves_are_stepped() {
    let mut rig = Rig::playing("matches", &[Best, Best]);
    rig.shows("Left 15");
    rig.press(&[Enter]);
    rig.shows("Left 13");
    rig.press(&[Tab]);
    rig.shows("Play again");
}

#[test]
fn held_dice_are_not_rolled() {
    let mut rig = Rig::playing("yahtzee", &[Human]);
    rig.press(&[Enter, Right, Char(' ')]);
    rig.click("Roll 3 dice");
    rig.shows("Rerolls left 1");
    assert_eq!(rig.text().matches("held").count(), 2);
}

#[test]
fn pegs_are_picked_from_the_palette() {
    let mut rig = Rig::playing("mastermind", &[Human]);
    rig.press(&[Enter, Enter, Right, Enter, Enter]);
    rig.shows("› 1122");
    rig.press(&[Enter]);
    rig.shows("Attempt 2 of 10");
}

#[test]
fn a_ship_is_turned_before_it_is_placed() {
    let mut rig = Rig::playing("battleship", &[Human, Random]);
    rig.press(&[Down]);
    rig.shows("E5-I5");
    rig.press(&[Tab]);
    rig.shows("E5-E9");
}

#[test]
fn a_cover_hides_one_fleet_from_the_other_player() {
    let mut rig = Rig::playing("battleship", &[Human, Human]);
    rig.shows("I am Player 1");
    rig.press(&[Enter]);
    rig.enter("random");
    rig.shows("■");
    rig.press(&[Enter, F(5)]);
    rig.shows("I am Player 2");
    rig.hides("■");
    rig.press(&[Enter]);
    rig.hides("■");
}

#[test]
fn a_secret_word_is_never_shown() {
    let mut rig = Rig::at(
        launch("hangman", Verb::Play, Some("two-players"))
            .open()
            .unwrap(),
        STYLE,
    );
    rig.settle();
    if rig.text().contains("I am") {
        rig.press(&[Enter]);
    }
    rig.spell("zebra");
    rig.shows("●●●●●");
    rig.hides("zebra");
}

#[test]
fn a_form_is_filled_a_field_at_a_time() {
    let mut rig = Rig::playing("clueno", &[Human, Random, Random, Random]);
    rig.press(&[Enter]);
    rig.shows("Call › Suspect?");
    rig.enter("4");
    rig.shows("Call › 4 › Weapon?");
    rig.press(&[Esc]);
    rig.shows("Call › Suspect?");
}

#[test]
fn a_hint_is_shown_until_it_is_put_away() {
    let mut rig = Rig::playing("matches", &[Human, Best]);
    rig.press(&[Char('?')]);
    rig.shows("★ 2  a sure win");
    rig.press(&[Esc]);
    rig.hides("a sure win");
    assert_eq!(rig.app.exit, None);
}

#[test]
fn a_real_table_gets_advice_and_a_conflict_is_corrected() {
    let mut rig = Rig::at(
        launch("mastermind", Verb::Assist, Some("three-digits"))
            .open()
            .unwrap(),
        STYLE,
    );
    rig.enter("123 ++-");
    rig.shows("Advice");
    rig.press(&[F(2)]);
    rig.shows("Scroll");
    rig.press(&[Esc]);
    rig.enter("124 -+-");
    rig.shows("cannot all be true");
    rig.press(&[Enter]);
    rig.shows(":fix 3 124; - + -");
    rig.press(&[Backspace; 5]);
    rig.enter("++-");
    rig.hides("cannot all be true");
    rig.shows("Advice");
    rig.press(&[F(4), Delete]);
    rig.shows("is removed");
}

#[test]
fn the_review_finds_the_blunder() {
    let mut rig = Rig::playing("matches", &[Human, Best]);
    rig.enter("2");
    while !rig.text().contains("Play again") {
        rig.enter("1");
    }
    rig.click("Review");
    rig.shows("best");
    rig.press(&[Tab]);
    rig.shows("??");
    rig.shows(" blunder");
    rig.press(&[Esc]);
    rig.shows("Play again");
}

#[test]
fn errors_stay_in_their_corner_while_letters_come_and_go() {
    let mut rig = Rig::playing("reflex-letters", &[Human]);
    let corner = |rig: &Rig| rig.text().lines().next().unwrap().to_owned();
    rig.tap(Enter);
    for _ in 0..6 {
        assert!(
            corner(&rig).contains("Errors") && corner(&rig).contains('%'),
            "{}",
            rig.text()
        );
        rig.now = rig.due.unwrap();
        rig.draw();
    }
    assert!(corner(&rig).contains("Errors 3"), "{}", rig.text());
}

#[test]
fn nothing_ticks_while_thirty_seconds_pass() {
    let mut rig = Rig::playing("thirty-seconds", &[Human]);
    rig.press(&[Enter]);
    assert_eq!(rig.due, None);
    let waiting = rig.text();
    rig.wait(20_000);
    assert_eq!(rig.text(), waiting);
}

#[test]
fn a_small_window_says_so_and_takes_no_moves() {
    let mut rig = Rig::playing("matches", &[Human, Human]);
    rig.size = Size::new(39, 24);
    rig.draw();
    rig.enter("1");
    rig.shows("at least 40 × 12");
    rig.size = Size::new(40, 12);
    rig.draw();
    rig.shows("Left 15");
}

#[test]
fn an_unsaved_game_is_left_only_by_a_second_escape() {
    let mut rig = Rig::playing("matches", &[Human, Human]);
    rig.press(&[Esc]);
    assert_eq!(rig.app.exit, None);
    rig.press(&[Esc]);
    assert_eq!(rig.app.exit, Some(Exit::Quit));
}

#[test]
fn undoing_drops_the_line_that_was_typed_ahead() {
    let mut rig = Rig::playing("matches", &[Human, Best]);
    for line in ["2", "3"] {
        rig.spell(line);
        rig.tap(Enter);
    }
    rig.press(&[F(3)]);
    rig.shows("Left 15");
}

#[test]
fn the_move_under_the_cursor_is_written_in_the_readers_language() {
    let italian = Style {
        lang: Lang::Italian,
        ..STYLE
    };
    let session = launch("battleship", Verb::Play, None).open().unwrap();
    let mut rig = Rig::at(session, italian);
    rig.settle();
    rig.press(&[Down, Enter]);
    rig.shows("›   togli E5");
    rig.enter("random");
    rig.shows("◆ Battaglia navale ");
}

#[test]
fn the_news_does_not_repeat_a_note() {
    let rig = Rig::playing("mastermind", &[Human]);
    assert_eq!(rig.text().matches("Black ●").count(), 1, "{}", rig.text());
}
