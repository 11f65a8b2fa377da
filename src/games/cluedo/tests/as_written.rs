//! Logs as people write them.

use super::super::error::Fault;
use super::*;

const THREE: &str = "players: Anna, Bruno, Carla\n";

/// Logs with the liberties that people take, and stray punctuation.
const WRITING: &str = "(, | and | e | & )[“'‘]?(Cy|D'A|Cy e Di|é)[”'’]?[.,!; ]{0,2}(\n(face down: [0-9]|(nobody|Al) has (Serra|Veranda|Orchid|Prof. Plum)( and Rope)?|Bo asks [“']?(Dr. Orchid|White)[”']?, Rope( e|,) Hall: (Al shows|Nobody))[.,!”' ]{0,2}){0,3}";

fn log(text: &str) -> Log {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn deals(text: &str) -> u128 {
    log(text).notebook().unwrap().deals()
}

fn fault(text: &str) -> Fault {
    text.parse::<Log>().unwrap_err().fault
}

#[test]
fn the_last_two_names_may_be_joined() {
    for list in [
        "Al, Bo, Cy and Di",
        "Al, Bo, Cy, and Di.",
        "Al, Bo, Cy e Di!",
        "Al, Bo, Cy & Di",
        "Al e Bo e Cy e Di",
        "Al, Bo, Cy and Di,",
        "Al,Bo,Cy,Di,,\n,,,,,",
        "“Al, Bo, Cy ed Di”",
        "'Al', ‘Bo’, «Cy» AND \"Di\"",
    ] {
        let log = log(&format!("players: {list}"));
        assert_eq!(
            Vec::from_iter(log.players()),
            ["Al", "Bo", "Cy", "Di"],
            "{list}"
        );
    }
    let quoted = log("players: Al, D'Ada, “Cy & Di”");
    assert_eq!(Vec::from_iter(quoted.players()), ["Al", "D'Ada", "Cy & Di"]);
    let written = Move::new(&quoted.lines[0].1, &quoted).english;
    assert_eq!(log(&super::super::tidy::for_file(&written)), quoted);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn whatever_is_read_is_written_back_as_the_same_log(text in WRITING) {
        if let Ok(read) = format!("players: Al, Bo{text}").parse::<Log>() {
            let line = |(_, line): &(_, _)| super::super::tidy::for_file(&Move::new(line, &read).english);
            let written = Vec::from_iter(read.lines.iter().map(line)).join("\n");
            assert!(log(&written).players().eq(read.players()), "{written}");
            assert!(log(&written).cards().eq(read.cards()), "{written}");
        }
    }
}

#[test]
fn punctuation_and_titles_change_nothing() {
    let clean = log(&format!(
        "{THREE}Anna asks Plum, Rope, Hall: Bruno shows\nBruno asks Green, Pipe, Study: nobody"
    ));
    for (plum, green) in [
        ("Prof. Plum", "Rev. Green"),
        ("Prof.Plum", "Dottor Verde"),
        ("“Professor Plum”", "Mr. Green"),
        ("prof plum", "Dott. Verde"),
    ] {
        let written = format!(
            "Players: Anna, Bruno, Carla.\nAnna asks {plum}, ‘Rope’ and Hall: Bruno shows.\nBruno asks {green}, Pipe, Study: Nobody!"
        );
        assert_eq!(log(&written), clean, "{written}");
    }
}

#[test]
fn orchid_takes_the_place_of_white() {
    let with = |suspect| format!("{THREE}Anna asks {suspect}, Dagger, Hall: Bruno shows");
    assert_eq!(deals(&with("Dr. Orchid")), deals(&with("Mrs White")));
    assert_eq!(log(&with("Orchid")).cards().nth(2), Some("Orchid"));
    assert_eq!(log(&with("Plum")).cards().nth(2), Some("White"));
}

#[test]
fn two_cards_of_some_boxes_are_never_merged() {
    for (usual, other) in [
        ("Serra", "Veranda"),
        ("Salotto", "Soggiorno"),
        ("Ingresso", "Anticamera"),
        ("White", "Orchid"),
    ] {
        let both = Fault::TwoNames {
            usual: usual.into(),
            other: other.into(),
        };
        assert_eq!(
            fault(&format!("{THREE}Anna has {usual}\nBruno lacks {other}")),
            both
        );
        assert_eq!(
            fault(&format!("{THREE}Anna has {other}\nBruno lacks {usual}")),
            both
        );
        assert_eq!(fault(&format!("{THREE}Anna has {usual}, {other}")), both);
        let [one, two] =
            [usual, other].map(|name| format!("{THREE}Anna has {name}\nBruno lacks {name}"));
        assert_eq!(deals(&one), deals(&two));
    }
    let listed = log(&format!(
        "{THREE}rooms: Serra, Veranda, Cucina\nAnna has Serra\nBruno has Veranda"
    ));
    let notebook = listed.notebook().unwrap();
    assert_eq!(
        [12, 13, 14].map(|room| notebook.owner(room)),
        [1, 2, 0].map(Some)
    );
}

#[test]
fn a_listed_card_keeps_its_other_names() {
    let log = log(&format!(
        "{THREE}suspects: Scarlet, Plum, Orchid\nAnna has Miss Scarlett\nBruno has Dr Orchid"
    ));
    assert_eq!(log.notebook().unwrap().owner(1), Some(0));
}

#[test]
fn a_card_that_nobody_has_is_in_the_envelope() {
    // 6 × 6 envelopes, and 18! / 6!³ ways to deal the rest.
    assert_eq!(
        deals(&format!("{THREE}nessuno ha Ingresso")),
        36 * 17_153_136
    );
}

#[test]
fn two_players_set_cards_aside() {
    // 18! / (7! 7! 4!) ways for each envelope.
    let two = "players: Anna and Bruno\nface down: 4\n";
    assert_eq!(deals(two), 324 * 10_501_920);
    let silent = log(&format!("{two}nobody has Hall")).notebook().unwrap();
    assert_eq!(silent.owner(19), None);
    assert_eq!(
        log(&format!("{two}coperte ha Corda"))
            .notebook()
            .unwrap()
            .owner(10),
        Some(3)
    );
    assert_eq!(fault("players: Anna, Bruno"), Fault::TwoPlayers);
    assert_eq!(
        fault("players: A, B, C, D, F, G\nface down: 2"),
        Fault::FullTable
    );
    assert_eq!(
        fault("players: Anna, Bruno\nface down: 17"),
        Fault::HandSizes { dealt: 1 }
    );
}
