use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::error::{Fault, Wanted};
use super::super::kind::Kind;
use super::super::line::Line;
use super::*;

fn refusal(text: &str) -> (usize, Fault) {
    let error = text.parse::<Log>().unwrap_err();
    (error.line.unwrap(), error.fault)
}

#[test]
fn italian_and_english_logs_say_the_same() {
    let english = "Anna asks Scarlet, Rope, Lounge: Niccolò shows Scarlet
        Niccolò asks Peacock, Pipe, Dining Room: Anna Maria shows
        Anna Maria asks Green, Knife, Kitchen: nobody
        Niccolò accuses Green, Knife, Kitchen: wrong
        Niccolò lacks Wrench
        Anna Maria has Ballroom
        players: Anna, Niccolò, Anna Maria
        me: Anna
        hand: White, Rope, Library, Study, Hall
        face up: Plum, Candlestick, Conservatory";
    let italian = "ANNA CHIEDE miss scarlett, corda, salotto: niccolo mostra Scarlett # ha: ?
        Niccolò  chiede Sala da  pranzo , Tubo, Peacock:Anna Maria mostra
        Anna Maria chiede Green, Pugnale, Cucina: nessuno
        Niccolò accusa Green, Pugnale, Cucina: sbagliato
        Niccolò non ha Chiave inglese
        Anna Maria ha Sala da ballo
        Giocatori : Anna, Niccolò, Anna Maria,
        io: Anna
        mano: White, Corda, Biblioteca, Studio, Ingresso
        scoperte: Plum, Candeliere, Serra";
    assert_eq!(log(italian), log(english));
}

#[test]
fn a_bad_turn_names_its_line_and_its_cause() {
    let fault = |turn| {
        let (line, fault) = refusal(&format!("{OPENING}\n{turn}"));
        assert_eq!(line, 5, "{turn}");
        fault
    };
    let wanted = |turn| match fault(turn) {
        Fault::Unknown { wanted, .. } => wanted,
        other => panic!("{other}"),
    };
    assert_eq!(wanted("Brunno has Knife"), Wanted::Player);
    assert_eq!(wanted("Bruno has Kni"), Wanted::Card);
    assert_eq!(
        wanted("Bruno asks Green, Knive, Hall: nobody"),
        Wanted::CardOf(Kind::Weapon)
    );
    assert_eq!(fault("Bruno asks Green, Knife, Hall"), Fault::NotAnAnswer);
    assert_eq!(
        fault("Bruno asks Green, Knife, Hall: Carla"),
        Fault::NotAnAnswer
    );
    assert_eq!(
        fault("Bruno asks Green, Knife: nobody"),
        Fault::NotOneOfEach
    );
    assert_eq!(
        fault("Bruno asks Green, Plum, Hall: nobody"),
        Fault::NotOneOfEach
    );
    assert_eq!(
        fault("Bruno asks Green, Knife, Hall: Bruno shows"),
        Fault::OwnSuggestion
    );
    assert_eq!(
        fault("Bruno asks Green, Knife, Hall: Anna shows Rope"),
        Fault::NotAsked {
            name: "Rope".into()
        }
    );
    assert_eq!(
        fault("Bruno accuses Green, Knife, Hall"),
        Fault::NotAVerdict
    );
    assert_eq!(
        fault("Bruno accuses Green, ?, Hall: wrong"),
        Fault::NotOneOfEach
    );
    assert_eq!(fault("Bruno has"), Fault::NoCards);
    assert_eq!(fault("me: Bruno"), Fault::Repeated { first: 2 });
    assert_eq!(
        fault("Bruno sings"),
        Fault::NotALine {
            text: "Bruno sings".into()
        }
    );
}

#[test]
fn headings_that_do_not_add_up_are_refused() {
    let many: Vec<String> = (0..34).map(|room| format!("r{room}")).collect();
    for (text, line, fault) in [
        ("", 1, Fault::NoPlayers),
        ("players: A, B", 1, Fault::TwoPlayers),
        ("players: A, B, a", 1, Fault::Twice { name: "a".into() }),
        (
            "players: A, B, nobody",
            1,
            Fault::BadName {
                name: "nobody".into(),
            },
        ),
        (
            "players: A, B, C (six)",
            1,
            Fault::BadSize {
                text: "C (six)".into(),
            },
        ),
        (
            "\nplayers: A (6), B (6), C (5)",
            2,
            Fault::HandSizes { dealt: 18 },
        ),
        ("players: A, B, C\nhand: Rope", 2, Fault::HandWithoutMe),
        (
            "players: A, B, C, D\nme: A\nhand: Rope",
            3,
            Fault::HandLength {
                listed: 1,
                least: 4,
                most: 5,
            },
        ),
        (
            "players: A, B, C\nrooms: Attic\nface up: Attic",
            3,
            Fault::AllFaceUp { kind: Kind::Room },
        ),
        (
            "players: A, B, C\nrooms: Attic, Rope",
            2,
            Fault::Twice {
                name: "Rope".into(),
            },
        ),
        (
            &format!("players: A, B, C\nrooms: {}", many.join(",")),
            2,
            Fault::TooManyCards,
        ),
    ] {
        assert_eq!(refusal(text), (line, fault), "{text}");
    }
}

#[test]
fn three_letters_name_any_classic_card_in_english() {
    let log = log(OPENING);
    for name in log.cards() {
        let line = typed(&log, &format!("b lacks {}", &name[..3])).unwrap();
        assert_eq!(
            Move::new(&line, &log).english,
            format!("Bruno lacks {name}")
        );
    }
    let names = vec!["Peacock".into(), "Plum".into()];
    assert_eq!(
        typed(&log, "b p k k c"),
        Err(Fault::Ambiguous {
            name: "p".into(),
            names
        })
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1949),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_typed_is_refused_or_reads_back_the_same(
        text in "((a|b|Carla|g|k|pl|ro|ha|lo|Dining Room|asks|has|non|shows|accusa|hand|rooms|è|\\?|-|\\(|#)[ ,:\u{a0}]{1,2}){1,7}",
        opening in prop::sample::select(&["players: Anna, Bruno, Carla", OPENING][..]),
    ) {
        let log = log(opening);
        if let Ok(line) = typed(&log, &text) {
            let Move { english, italian } = Move::new(&line, &log);
prop_assert_eq!(typed(&log, &english), Ok(line.clone()));
            prop_assert_eq!(typed(&log, &italian), Ok(line));
        }
    }
}

fn typed(log: &Log, text: &str) -> Result<Line, Fault> {
    shorthand::read(log, text).map(|reading| reading.line)
}
