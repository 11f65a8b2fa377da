use super::{dice, late_sheet, oracle::Oracle, sheet};
use crate::engine::{Budget, Solver, simd::Isa, simulate};
use crate::games::yahtzee::{Error, Joker, Kinds, Sheet, Strategy, Yahtzee, table::ValueTable};

const FREE: Yahtzee = Yahtzee {
    joker: Joker::Free,
    ..Yahtzee::OFFICIAL
};
const NO_JOKER: Yahtzee = Yahtzee {
    joker: Joker::None,
    ..Yahtzee::OFFICIAL
};
const ODD: Yahtzee = Yahtzee {
    rerolls: 3,
    kinds: Kinds::Face,
    upper_bonus: 90,
    bonus_at: 55,
    full_house: 7,
    yahtzee: 3,
    yahtzee_bonus: 11,
    ..FREE
};

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-9,
        "{found} should be {expected}"
    );
}

#[test]
fn the_expected_scores_are_the_published_ones() {
    for (rules, expected) in [
        (Yahtzee::OFFICIAL, 254.587_728_734_5),
        (FREE, 254.589_609_482_0),
        (NO_JOKER, 245.870_774_514_1),
    ] {
        assert_close(
            Strategy::new(rules)
                .unwrap()
                .expected_score(&Sheet::default()),
            expected,
        );
    }
}

#[test]
fn best_play_scores_what_the_table_promises() {
    let engine = Strategy::new(Yahtzee::ONE_REROLL).unwrap();
    let expected = engine.expected_score(&Sheet::default());
    assert_close(expected, 178.668_079_886_9);
    let summary = simulate(Yahtzee::ONE_REROLL, 1, 1000, 1, |_, view, chance| {
        engine.choose(view, &Budget::for_move(), chance)
    });
    let tally = &summary.unwrap().seats[0];
    assert!(
        (tally.mean_score - expected).abs() < 4.0 * tally.score_error,
        "{tally:?}"
    );
}

#[test]
fn advice_agrees_with_the_oracle() {
    let endings = [
        ("fours=12,fives=15,sixes=24,yahtzee=Y", "acm"),
        ("threes=9,fours=16,fives=20", "fin"),
        ("sixes=30,fives=25,fours=12", "bgh"),
        ("", "elo"),
    ];
    for rules in [
        Yahtzee::OFFICIAL,
        FREE,
        NO_JOKER,
        Yahtzee::ONE_REROLL,
        ODD,
        Yahtzee {
            rerolls: 0,
            ..Yahtzee::OFFICIAL
        },
    ] {
        for (entries, open) in endings {
            let sheet = late_sheet(
                &rules,
                &entries.replace('Y', &rules.yahtzee.to_string()),
                open,
            );
            let (engine, mut oracle) =
                (Strategy::onward(rules, sheet.filled()), Oracle::new(rules));
            assert_close(engine.expected_score(&sheet), oracle.expected(&sheet));
            for (roll, left) in ["22256", "33333", "66666", "12346"]
                .into_iter()
                .zip((0..=rules.rerolls).rev().cycle())
            {
                let advice = engine.advice(&sheet, dice(roll), left).unwrap();
                assert_eq!(
                    advice.moves.len(),
                    rules.decisions(&sheet, dice(roll), left).len()
                );
                for valued in advice.moves {
                    assert_close(
                        valued.value,
                        oracle.value(&sheet, dice(roll), left, valued.mv),
                    );
                }
            }
        }
    }
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    let rules = Yahtzee::OFFICIAL;
    let sheet = sheet(&rules, "ones=3,twos=6,fives=15,g=20,h=0,l=30");
    let value = |isa| {
        ValueTable::new(rules, sheet.filled(), isa)
            .value(sheet.stage(&rules))
            .to_bits()
    };
    let portable = value(Isa::Portable);
    assert!(
        Isa::available()
            .into_iter()
            .all(|isa| value(isa) == portable)
    );
}

#[test]
fn a_made_box_is_taken_rather_than_rolled_for_again() {
    let sheet = late_sheet(&Yahtzee::OFFICIAL, "", "l");
    let advice = Strategy::onward(Yahtzee::OFFICIAL, sheet.filled())
        .advice(&sheet, dice("12346"), 2)
        .unwrap();
    assert_eq!(advice.moves[0].mv.to_string(), "small-straight");
    assert_eq!(advice.moves[1].mv.to_string(), "keep 1234");
    assert_eq!(advice.moves[0].value, advice.moves[1].value);
}

#[test]
fn impossible_turns_are_refused() {
    let rules = Yahtzee::OFFICIAL;
    let (last, full) = (late_sheet(&rules, "", "o"), late_sheet(&rules, "", ""));
    let engine = Strategy::onward(rules, last.filled());
    assert_eq!(
        engine.advice(&full, dice("12345"), 0),
        Err(Error::SheetFull)
    );
    assert_eq!(
        engine.advice(&last, dice("123"), 0),
        Err(Error::DiceCount {
            found: 3,
            expected: 5
        })
    );
    assert!(matches!(
        engine.advice(&last, dice("12345"), 3),
        Err(Error::OutOfRange(range)) if range.max == 2
    ));
    assert!(
        Strategy::new(Yahtzee {
            bonus_at: 200,
            ..rules
        })
        .is_err()
    );
}

#[test]
fn a_yahtzee_in_one_turn_has_its_known_chance() {
    let sheet = late_sheet(&Yahtzee::OFFICIAL, "", "n");
    let scores = Strategy::onward(Yahtzee::OFFICIAL, sheet.filled())
        .distribution(&sheet, None, &Budget::unlimited())
        .unwrap();
    let [(5, miss), (55, hit)] = Vec::from_iter(scores.iter())[..] else {
        panic!("{scores:?}")
    };
    assert_close(hit, 2_783_176.0 / 6f64.powi(10));
    assert_close(miss + hit, 1.0);
    assert_eq!([0.5, 0.99].map(|share| scores.quantile(share)), [5, 55]);
}

#[test]
fn the_distribution_has_the_mean_of_the_table() {
    let sheet = sheet(
        &Yahtzee::OFFICIAL,
        "ones=3,twos=6,fives=15,g=20,h=0,l=30,o=22",
    );
    let engine = Strategy::onward(Yahtzee::OFFICIAL, sheet.filled());
    let between_turns = engine
        .distribution(&sheet, None, &Budget::unlimited())
        .unwrap();
    assert_close(between_turns.iter().map(|(_, chance)| chance).sum(), 1.0);
    assert_close(between_turns.mean(), engine.expected_score(&sheet));
    assert_eq!(
        engine.distribution(&sheet, None, &Budget::new(100_000)),
        Err(Error::Stopped)
    );
    let in_a_turn = engine
        .distribution(&sheet, Some((dice("24666"), 1)), &Budget::unlimited())
        .unwrap();
    assert_close(
        in_a_turn.mean(),
        engine.advice(&sheet, dice("24666"), 1).unwrap().moves[0].value,
    );
}

#[test]
#[ignore = "takes several seconds"]
fn the_whole_distribution_has_the_published_shape() {
    let scores = Strategy::new(FREE)
        .unwrap()
        .distribution(&Sheet::default(), None, &Budget::unlimited())
        .unwrap();
    assert_close(scores.mean(), 254.589_609_482_0);
    assert!((scores.deviation() - 59.61).abs() < 0.005);
    assert_eq!(scores.quantile(0.5), 248);
    assert_eq!(scores.iter().last().map(|(score, _)| score), Some(1575));
}
