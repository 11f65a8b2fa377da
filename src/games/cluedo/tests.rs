mod as_written;
mod reading;
mod simulated;

use super::*;
use crate::engine::{Advice, Budget, By, Role, Setup, Solver, Table, TableError, Verdict};
use crate::games::common::deduction::oracle::{all_deals, notebook_of};

const OPENING: &str = "players: Anna (6), Bruno (6), Carla (6)
me: Anna
hand: White, Rope, Library, Study, Hall, Plum
";

fn log(text: &str) -> Log {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn advice(text: &str) -> Advice<Move> {
    Detective.advise(&log(text), &Budget::for_move())
}

fn table(entries: &[&str]) -> Table<Cluedo> {
    let mut table = Table::new(Cluedo::default(), Setup::assist([Role::Human]), 0).unwrap();
    for entry in entries {
        table
            .play_text(By::Answer, entry)
            .unwrap_or_else(|error| panic!("{entry}: {error:?}"));
    }
    table
}

#[test]
fn six_players_and_no_turns_give_the_published_count() {
    assert_eq!(
        log("players: A, B, C, D, E, F").notebook().unwrap().deals(),
        44_460_928_512_000
    );
}

#[test]
fn who_holds_the_extra_cards_is_unknown_unless_given() {
    let deals = |players| {
        log(&format!("players: {players}"))
            .notebook()
            .unwrap()
            .deals()
    };
    let known = deals("A (5), B (5), C (4), D (4)");
    assert_eq!(deals("A, B, C, D"), 6 * known);
    assert_eq!(deals("A (5), B, C, D"), 3 * known);
}

/// The oracle here is the rules of answering, and not the facts that the log derives from them.
#[test]
fn an_unheard_card_counts_as_any_card_that_would_explain_the_answer() {
    let small = "players: A, B, C\nsuspects: s0, s1, s2\nweapons: w0, w1, w2\nrooms: r0, r1, r2, r3\nface up: r3\n";
    let setup = log(small).case().unwrap().setup;
    for (answer, responder) in [("C shows", Some(3)), ("B shows", Some(2)), ("nobody", None)] {
        let mut deals = all_deals(&setup, &[]);
        deals.retain(|deal| {
            let holds_any = |player: usize, weapon| {
                [0, weapon, 7]
                    .iter()
                    .any(|&card| deal[player].contains(card))
            };
            (3..6).any(|weapon| (2..=3).find(|&player| holds_any(player, weapon)) == responder)
        });
        let notebook = log(&format!("{small}A asks s0, ?, r1: {answer}"))
            .notebook()
            .unwrap();
        assert_eq!(notebook, notebook_of(&setup, &deals), "{answer}");
    }
}

#[test]
fn a_conflict_names_only_the_lines_behind_it() {
    let turns = "Carla has Ballroom\nAnna asks Green, Knife, Kitchen: Carla shows\nCarla lacks Pipe\nBruno has Knife";
    assert_eq!(
        log(&format!("{OPENING}{turns}")).conflict(),
        Ok(Some(vec![5, 7]))
    );
    assert_eq!(
        log(&format!("{OPENING}Bruno has Rope")).conflict(),
        Ok(Some(vec![3, 4]))
    );
    assert_eq!(log(OPENING).conflict(), Ok(None));
}

#[test]
fn the_best_suggestion_asks_about_what_is_still_in_doubt() {
    let known = "Anna asks Green, Knife, Hall: nobody\nBruno has Kitchen, Ballroom\nCarla has Conservatory, Dining Room\n";
    let advice = advice(&format!("{OPENING}{known}"));
    assert!(advice.exact && !advice.optimal);
    // Two rooms are left, and only a suggestion that nothing else can answer settles it.
    assert_eq!(
        advice.best().unwrap().mv.english,
        "Anna asks White, Knife, Billiard Room: ?"
    );
    assert_eq!(advice.best().unwrap().value, 1.0);
    assert_eq!(advice.moves.last().unwrap().value, 0.0);
}

#[test]
fn an_accusation_is_advised_once_the_envelope_is_certain() {
    let advice = advice(&format!("{OPENING}Anna asks Green, Knife, Lounge: nobody"));
    assert_eq!(
        advice.best().unwrap().mv.english,
        "Anna accuses Green, Knife, Lounge: right"
    );
}

#[test]
fn the_card_to_show_is_one_that_the_asker_has_seen() {
    let earlier = "Bruno asks Green, Knife, Hall: Anna shows\nCarla asks Plum, Rope, Lounge: Anna shows Rope\n";
    let best = |asker| {
        advice(&format!(
            "{OPENING}{earlier}{asker} asks White, Rope, Hall: ?"
        ))
        .moves[0]
            .clone()
    };
    assert_eq!(
        (best("Bruno").mv.english.as_str(), best("Bruno").value),
        ("Bruno asks White, Rope, Hall: Anna shows Hall", 0.0)
    );
    assert_eq!(
        best("Carla").mv.english,
        "Carla asks White, Rope, Hall: Anna shows Rope"
    );
}

#[test]
fn a_game_is_followed_in_first_letters() {
    let table = table(&[
        "Anna Bruno (6) Carla",
        "a",
        "wh rop lib stu ha pl",
        "a s ro lo b sc",
        "b pe pi dining room c",
        "c g k k -",
        "c g ? k",
        "b",
        "b pl co pra",
        "io corda",
        "b non ha chi",
        "c ha bal",
        "b accuses g k k",
    ]);
    let lines: Vec<String> = table.moves().map(|(_, mv)| mv.to_string()).collect();
    let expected = "players: Anna, Bruno (6), Carla
me: Anna
hand: White, Plum, Rope, Library, Hall, Study
Anna asks Scarlet, Rope, Lounge: Bruno shows Scarlet
Bruno asks Peacock, Pipe, Dining Room: Carla shows
Carla asks Green, Knife, Kitchen: nobody
Carla asks Green, ?, Kitchen: ?
Carla asks Green, ?, Kitchen: Bruno shows
Bruno asks Plum, Rope, Dining Room: ?
Bruno asks Plum, Rope, Dining Room: Anna shows Rope
Bruno lacks Wrench
Carla has Ballroom
Bruno accuses Green, Knife, Kitchen: wrong";
    assert_eq!(lines.join("\n"), expected);
}

#[test]
fn a_wrong_entry_stops_the_table_until_it_is_corrected() {
    let mut table = table(&[
        "A, B, C",
        "a",
        "wh rop lib stu hal pl",
        "a g k k c g",
        "c g pi lo b g",
    ]);
    assert_eq!(table.conflict(), Some(vec![3, 4]));
    assert!(matches!(
        table.play_text(By::Answer, "b has bal"),
        Err(TableError::Conflict)
    ));
    table.correct(3, Some("a g k k -")).unwrap();
    table.correct(4, Some("c g pi lo b")).unwrap();
    table
        .play_text(By::Answer, "a accuses g k k right")
        .unwrap();
    assert_eq!(table.outcome().unwrap().standings[0].verdict, Verdict::Win);
    assert_eq!(
        Table::<Cluedo>::from_record(&table.record())
            .unwrap()
            .view(None),
        table.view(None)
    );
}
