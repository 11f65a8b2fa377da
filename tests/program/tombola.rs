//! Tombola's commands: the board, an evening with a real bag, the odds and the printed cards.

use crate::common::{Home, project_file};

#[test]
fn the_board_calls_all_ninety_numbers_with_their_names() {
    let run = Home::new()
        .run("play tombola --seed 1 --lang it", "")
        .succeeds();
    for called in [
        ": 1, l'Italia.",
        ": 48, il morto che parla.",
        ": 90, la paura.",
    ] {
        assert_eq!(run.out.matches(called).count(), 1, "{called}");
    }
    run.says(&[
        "Estrazione 1: 14,",
        "Estrazione 90:",
        "Sono usciti tutti i 90 numeri.",
    ]);
}

#[test]
fn cards_win_every_prize_in_order_in_each_round() {
    let round = [
        "Ambo for",
        "Terno for",
        "Quaterna for",
        "Cinquina for",
        "Tombola for",
        "Tombolino for",
    ];
    let run = Home::new().run(
        "play tombola --preset cards --cards 2 --tombolino --rounds 2 --seed 1",
        "",
    );
    run.succeeds()
        .says(&[&round[..], &["Round 2:"], &round, &["You have paid €4.00"]].concat());
}

#[test]
fn an_evening_with_a_real_bag_checks_claims_and_resumes() {
    let home = Home::new();
    let entries = ":join Anna: 1A7\n:join Nonna: shop 2\n13\n13\n21\n:check 1a7\n:check 1A8\n:check 17\n:shout nonna\n";
    home.run("assist tombola --record evening.jsonl", entries)
        .succeeds()
        .says(&[
            "13 is already out",
            "Ambo for Anna (card 1A7: €0.15)!",
            "Terno: no good.",
            "needs one more number: 41, 53 or 80",
            "Card 1A7 belongs to Anna.",
            "already been awarded: ambo",
            "check digit",
            "\"17\" is not the id",
            "Nonna shouts!",
        ]);
    let entries = ":verifica 13 22\n:premia ambo Nonna\n:conti\n";
    home.run("resume evening.jsonl --lang it", entries)
        .succeeds()
        .says(&[
            "22 non è ancora uscito",
            "Ambo per Anna (cartella 1A7: 0,08 €) e Nonna (0,07 €)!",
            "Nonna: 2 cartelle, pagato 2,00 €, vinto 0,07 €, saldo -1,93 €",
        ]);
}

#[test]
fn a_number_typed_wrongly_is_corrected_and_the_accounts_follow() {
    let entries = ":join Anna: 1A7\n:join Ugo: shop\n13\n21\n7\n:totals\n:fix 4 12\n:totals\n";
    Home::new()
        .run("assist tombola", entries)
        .succeeds()
        .says(&[
            "Anna: one card, paid €1.00, won €0.10",
            "Anna: one card, paid €1.00, won €0.00",
            "In the pot: €2.00",
        ]);
}

#[test]
fn a_name_is_seated_once_though_an_old_record_may_have_it_twice() {
    let home = Home::new();
    let sample = project_file("tests/records/format-1/tombola-namesakes-unfinished.jsonl");
    home.write("old.jsonl", std::fs::read(sample).unwrap());
    home.run("resume old.jsonl", ":join ANNA\n:award ambo 2\n:totals\n")
        .succeeds()
        .says(&[
            "is called ANNA already",
            "2. Anna",
            "won €0.10",
            "Players: 2",
        ]);
}

#[test]
fn solve_gives_the_expected_draws() {
    let draws = &Home::new().json("solve tombola")["expected_draw"];
    assert_eq!([&draws["ambo"], &draws["tombola"]], [17.0, 85.3125]);
    assert_eq!(draws.as_object().unwrap().len(), 5);
}

#[test]
fn printed_cards_carry_their_ids_six_to_a_page() {
    let home = Home::new();
    home.run("print tombola --cards 8 --first 67 -o cards.pdf", "")
        .succeeds();
    let pdf = String::from_utf8_lossy(&std::fs::read(home.path("cards.pdf")).unwrap()).into_owned();
    assert!(pdf.contains("/Count 2") && pdf.contains("(12C0)") && pdf.contains("--first 75"));
    assert_eq!(pdf.matches("(TOMBOLA)").count(), 8);
}

#[test]
fn impossible_rules_are_refused_at_once() {
    let home = Home::new();
    home.run("play tombola --price 1.505", "")
        .refuses("is not a price");
    home.run("play tombola --shares 1,2", "")
        .refuses("five whole numbers");
    home.run("play tombola --shares 0,0,0,0,0,1", "")
        .refuses("Every share is 0");
    home.run("print tombola --first 599990 -o cards.pdf", "")
        .refuses("599,994");
}
