use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{By, Game, Role, Setup, Table, TableError, Turn, Verdict};

fn against(rules: Hangman, secret: &str, guesses: &str) -> Table<Hangman> {
    let mut table = Table::new(rules, Setup::play([Role::Human]).supplying(secret), 0).unwrap();
    table.advance().unwrap();
    enter(&mut table, guesses);
    table
}

fn at_a_real_table(entries: &str) -> Table<Hangman> {
    let mut table = Table::new(Hangman::classic(), Setup::assist([Role::Human]), 0).unwrap();
    enter(&mut table, entries);
    table
}

fn mover(table: &Table<Hangman>) -> By {
    match table.turn() {
        Turn::Seats(seats) => By::Seat(seats[0]),
        Turn::Chance(_) => By::Chance,
        _ => By::Answer,
    }
}

fn enter(table: &mut Table<Hangman>, entries: &str) {
    for entry in entries.split_whitespace() {
        table.play_text(mover(table), entry).unwrap();
    }
}

fn refusal(table: &mut Table<Hangman>, entry: &str) -> Error {
    let before = table.state().clone();
    let Err(TableError::Game(error)) = table.play_text(mover(table), entry) else {
        panic!("the rules did not refuse {entry}");
    };
    assert_eq!(table.state(), &before);
    error
}

fn result(table: &Table<Hangman>) -> Option<(Verdict, f64)> {
    table
        .outcome()
        .map(|outcome| (outcome.standings[0].verdict, outcome.standings[0].score))
}

fn shown(table: &Table<Hangman>) -> String {
    table.view(None).pattern.to_string()
}

#[test]
fn plain_letters_reveal_accented_ones() {
    assert_eq!(shown(&against(Hangman::classic(), "PerchÉ", "è")), "_e___É");
    assert_eq!(
        result(&against(Hangman::classic(), "perché", "p e r c h")),
        Some((Verdict::Win, 0.0))
    );
}

#[test]
fn seven_misses_lose_and_show_the_word() {
    let mut table = against(Hangman::classic(), "cat", "a b d e f g dog");
    assert_eq!((result(&table), table.view(None).secret), (None, None));
    enter(&mut table, "h");
    assert_eq!(result(&table), Some((Verdict::Loss, 7.0)));
    assert_eq!(table.view(None).secret.as_deref(), Some("cat"));
}

#[test]
fn in_twelve_every_letter_costs_and_the_last_attempt_can_win() {
    let mut table = against(Hangman::twelve(), "calcolatore", "o");
    assert_eq!(
        (shown(&table).as_str(), table.view(None).attempts_left),
        ("____o___o__", 11)
    );
    enter(&mut table, "z x q w k c a l t r");
    let mut missed = table.clone();
    enter(&mut table, "e");
    enter(&mut missed, "i");
    assert_eq!(
        [result(&table), result(&missed)],
        [Some((Verdict::Win, 12.0)), Some((Verdict::Loss, 12.0))]
    );
}

#[test]
fn the_right_word_costs_nothing() {
    let table = against(Hangman::twelve(), "città", "cesta CITTA");
    assert_eq!(
        (shown(&table).as_str(), result(&table)),
        ("città", Some((Verdict::Win, 1.0)))
    );
}

#[test]
fn repeats_and_non_letters_cost_nothing() {
    let mut table = against(Hangman::twelve(), "cane", "e gatto");
    assert_eq!(refusal(&mut table, "È"), Error::AlreadyTried("e".into()));
    assert_eq!(refusal(&mut table, "e'"), Error::AlreadyTried("e".into()));
    assert_eq!(
        refusal(&mut table, "Gatto"),
        Error::AlreadyTried("Gatto".into())
    );
    assert_eq!(refusal(&mut table, "7"), Error::NotALetter('7'));
    assert_eq!(refusal(&mut table, "-"), Error::NotALetter('-'));
}

#[test]
fn only_the_setter_sees_the_word() {
    let game = |word: &str| {
        let mut table = Table::new(Hangman::twelve(), Setup::play([Role::Human; 2]), 0).unwrap();
        assert_eq!(
            refusal(&mut table, "precipitevole"),
            Error::TooLong { most: 12 }
        );
        enter(&mut table, &format!("{word} a"));
        table
    };
    let (cat, bat) = (game("cat"), game("bat"));
    assert_eq!(cat.view(Some(GUESSER)), bat.view(Some(GUESSER)));
    assert_eq!(cat.view(None), bat.view(None));
    assert_eq!(cat.view(Some(SETTER)).secret.as_deref(), Some("cat"));
}

fn drawn(rules: &Hangman, seed: u64) -> String {
    let mut table = Table::new(rules.clone(), Setup::play([Role::Human]), seed).unwrap();
    table.advance().unwrap();
    table.moves().next().unwrap().1.to_string()
}

#[test]
fn words_are_drawn_evenly_and_pinned_by_the_seed() {
    let italian = Hangman::easy().with_words(WordList::italian()).unwrap();
    assert_eq!(
        [drawn(&Hangman::classic(), 1), drawn(&italian, 1)],
        ["spoon", "fieno [piante e fiori]"]
    );
    let words = WordList::parse("test", "one\ntwo\nseventeen\nthree").unwrap();
    let rules = Hangman::easy().with_words(words).unwrap();
    assert_uniform(3, (0..3000).map(|seed| drawn(&rules, seed)));
}

#[test]
fn a_record_replays_with_its_clue_and_without_its_list() {
    let table = against(Hangman::easy(), "zebra", "e x");
    let replayed = Table::<Hangman>::from_record(&table.record()).unwrap();
    assert_eq!(replayed.game().word_list(), None);
    assert_eq!(replayed.state(), table.state());
    assert_eq!(replayed.view(None).category.as_deref(), Some("animals"));
}

#[test]
fn a_list_with_no_word_short_enough_is_refused() {
    let words = WordList::parse("parola.txt", "precipitevole").unwrap();
    let error = Error::NoUsableWord {
        list: "parola.txt".into(),
        most: 12,
    };
    assert_eq!(Hangman::twelve().with_words(words).unwrap_err(), error);
}

#[test]
fn answers_at_a_real_table_are_places_or_the_word_as_it_stands() {
    let mut table = at_a_real_table("5 t 3,4 e no a -att- o");
    assert_eq!(shown(&table), "_att_");
    for answer in ["6", "yes", "-att"] {
        assert_eq!(refusal(&mut table, answer), Error::NotPlaces { len: 5 });
    }
    enter(&mut table, "5 matto no gatto sì");
    assert_eq!(
        (shown(&table).as_str(), result(&table)),
        ("gatto", Some((Verdict::Win, 2.0)))
    );
}

#[test]
fn answers_that_contradict_each_other_are_named_and_can_be_corrected() {
    let mut table = at_a_real_table("4 a 2 s no e 2");
    assert_eq!(table.conflict(), Some(vec![2, 6]));
    table.correct(6, Some("4")).unwrap();
    assert_eq!((table.conflict(), shown(&table).as_str()), (None, "_a_e"));
    enter(&mut table, "sale yes");
    assert_eq!(table.conflict(), Some(vec![4, 8]));
    assert_eq!(
        at_a_real_table("2 re no r 1 e 2").conflict(),
        Some(vec![2, 4, 6])
    );
}

#[test]
fn a_position_is_refused_if_a_miss_shows() {
    let position = Hangman::classic().position("c--c-".parse().unwrap(), "i, C");
    assert_eq!(position, Err(Error::MissShows(Letter::fold('c').unwrap())));
}
