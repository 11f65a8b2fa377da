use super::{dice, late_sheet, sheet};
use crate::engine::{By, Role, Seat, Setup, Table, TableError, Turn, Verdict};
use crate::games::yahtzee::{Category, Error, Joker, Sheet, Yahtzee};

/// The letter and points of every box that is offered, as in `b6 e5`.
fn offers(rules: &Yahtzee, sheet: &Sheet, roll: &str) -> Vec<String> {
    let options = rules.options(sheet.filled(), dice(roll));
    options
        .map(|(category, points)| format!("{}{points}", category.letter()))
        .collect()
}

fn paying(rules: &Yahtzee, sheet: &Sheet, roll: &str) -> String {
    let mut offers = offers(rules, sheet, roll);
    offers.retain(|offer| &offer[1..] != "0");
    offers.join(" ")
}

fn assisted(seats: usize) -> Table<Yahtzee> {
    Table::new(
        Yahtzee::OFFICIAL,
        Setup::assist(vec![Role::Human; seats]),
        0,
    )
    .unwrap()
}

/// Types lines for whoever is due, and gives the last move as it is recorded.
fn type_in(table: &mut Table<Yahtzee>, lines: &str) -> Result<String, Error> {
    for line in lines.split(';') {
        let by = match table.turn() {
            Turn::Seats(seats) => By::Seat(seats[0]),
            _ => By::Chance,
        };
        table.play_text(by, line).map_err(|error| match error {
            TableError::Game(error) => error,
            other => panic!("{other:?}"),
        })?;
    }
    Ok(table.moves().last().unwrap().1.to_string())
}

#[test]
fn the_classroom_examples_score_as_written() {
    let blank = Sheet::default();
    assert_eq!(
        paying(&Yahtzee::ONE_REROLL, &blank, "22256"),
        "b6 e5 f6 g6 o17"
    );
    assert_eq!(
        paying(&Yahtzee::ONE_REROLL, &blank, "35555"),
        "c3 e20 g15 h20 o23"
    );
}

#[test]
fn official_boxes_score_as_written() {
    let paying = |roll| paying(&Yahtzee::OFFICIAL, &Sheet::default(), roll);
    assert_eq!(paying("35555"), "c3 e20 g23 h23 o23");
    assert_eq!(paying("22333"), "b4 c9 g13 i25 o13");
    assert_eq!(paying("13456"), "a1 c3 d4 e5 f6 l30 o19");
    assert_eq!(paying("23456"), "b2 c3 d4 e5 f6 l30 m40 o20");
    assert_eq!(paying("44444"), "d20 g20 h20 n50 o20");
}

#[test]
fn each_joker_rule_offers_its_own_boxes() {
    let offers = |joker, open| {
        let rules = Yahtzee {
            joker,
            ..Yahtzee::OFFICIAL
        };
        offers(&rules, &late_sheet(&rules, "", open), "44444").join(" ")
    };
    assert_eq!(offers(Joker::Forced, "adim"), "d20");
    assert_eq!(offers(Joker::Forced, "aim"), "i25 m40");
    assert_eq!(offers(Joker::Forced, "ab"), "a0 b0");
    assert_eq!(offers(Joker::Forced, "amn"), "a0 m0 n50");
    assert_eq!(offers(Joker::Free, "adim"), "a0 d20 i0 m0");
    assert_eq!(offers(Joker::Free, "aim"), "a0 i25 m40");
    assert_eq!(offers(Joker::None, "aim"), "a0 i0 m0");
}

#[test]
fn a_further_yahtzee_pays_only_after_fifty() {
    let bonus = |rules: Yahtzee, entries| {
        let mut sheet = sheet(&rules, entries);
        sheet.score(&rules, Category::Fours, dice("44444")).unwrap();
        sheet.yahtzee_bonus()
    };
    assert_eq!(bonus(Yahtzee::OFFICIAL, "yahtzee=50"), 100);
    assert_eq!(bonus(Yahtzee::OFFICIAL, "yahtzee=0"), 0);
    assert_eq!(bonus(Yahtzee::ONE_REROLL, "yahtzee=50"), 0);
}

#[test]
fn the_upper_bonus_comes_at_63() {
    assert_eq!(sheet(&Yahtzee::OFFICIAL, "f=30,e=25,a=5,b=2").total(), 62);
    assert_eq!(sheet(&Yahtzee::OFFICIAL, "f=30,e=25,d=8").total(), 98);
    assert_eq!(sheet(&Yahtzee::ONE_REROLL, "f=30,e=25,d=8").total(), 63);
}

#[test]
fn moves_are_read_in_both_languages() {
    for (line, recorded) in [
        ("keep 222", "keep 222"),
        ("Tieni 2 2,6", "keep 226"),
        ("65", "keep 56"),
        ("keep", "keep none"),
        ("0", "keep none"),
        ("rilancia tutti", "keep none"),
        ("reroll 56", "keep 222"),
        ("G", "three-kind"),
        ("segna scala grande", "large-straight"),
        ("three of a kind", "three-kind"),
    ] {
        assert_eq!(
            type_in(&mut assisted(1), &format!("22256;{line}")).as_deref(),
            Ok(recorded)
        );
    }
    assert_eq!(
        type_in(&mut assisted(1), "22256;222;41").as_deref(),
        Ok("12224")
    );
}

#[test]
fn wrong_moves_are_named() {
    let refusal = |lines| type_in(&mut assisted(1), lines).unwrap_err();
    assert_eq!(
        refusal("2225"),
        Error::DiceCount {
            found: 4,
            expected: 5
        }
    );
    assert_eq!(refusal("chance"), Error::NotNow);
    assert_eq!(refusal("keep 22"), Error::NotNow);
    assert_eq!(refusal("22257"), Error::NotAFace("7".into()));
    assert_eq!(
        refusal("22256;33"),
        Error::NotOnTheTable {
            named: dice("33"),
            dice: dice("22256")
        }
    );
    assert_eq!(refusal("22256;keep all"), Error::NothingToReroll);
    assert_eq!(
        refusal("22256;222;22456"),
        Error::KeptDiceMissing(dice("222"))
    );
    assert_eq!(refusal("22256;222;11;222;11;222"), Error::NoRerollsLeft);
    assert_eq!(refusal("22256;222;chance=20"), Error::NotNow);
    assert_eq!(refusal("22256;b;22256;b"), Error::Filled(Category::Twos));
    assert_eq!(refusal("22256;j"), Error::UnknownBox("j".into()));
    assert_eq!(
        refusal("n=50;33333;chance"),
        Error::ForcedJoker(vec![Category::Threes])
    );
    assert!(
        matches!(refusal("twos=5"), Error::ImpossiblePoints { possible, .. } if possible == [0, 2, 4, 6, 8, 10])
    );
}

#[test]
fn a_corrected_entry_changes_the_score() {
    let mut table = assisted(2);
    type_in(&mut table, "22256;chance;sixes=18").unwrap();
    table.correct(0, Some("22266")).unwrap();
    assert_eq!(
        Vec::from_iter(table.view(None).sheets.iter().map(Sheet::total)),
        [18, 18]
    );
}

#[test]
fn thirteen_rounds_end_the_game_and_ties_are_shared() {
    let mut table = assisted(3);
    for category in Category::ALL {
        type_in(
            &mut table,
            &format!("12345;{category};11224;{category};12345;{category}"),
        )
        .unwrap();
    }
    let standings = table.outcome().unwrap().standings;
    let results = Vec::from_iter(
        standings
            .iter()
            .map(|standing| (standing.verdict, standing.score)),
    );
    assert_eq!(
        results,
        [
            (Verdict::Draw, 100.0),
            (Verdict::Loss, 20.0),
            (Verdict::Draw, 100.0)
        ]
    );
}

#[test]
fn a_seed_gives_the_same_dice_for_ever() {
    let mut table = Table::new(Yahtzee::OFFICIAL, Setup::play([Role::Human]), 1).unwrap();
    assert!(table.play_text(By::Chance, "chance=30").is_err());
    for decision in ["keep none", "chance"] {
        table.advance().unwrap();
        table.play_text(By::Seat(Seat(0)), decision).unwrap();
    }
    table.advance().unwrap();
    let moves = Vec::from_iter(table.moves().map(|(_, mv)| mv.to_string()));
    assert_eq!(moves, ["12234", "keep none", "24566", "chance", "23456"]);
}
