use std::collections::HashMap;

use super::{
    dice, late_sheet,
    oracle::{Summary, outcomes},
};
use crate::engine::{Advice, Budget, Game, Role, Seat, Setup, Solver};
use crate::games::yahtzee::{
    Category, Dice, Joker, Move, Sheet, Strategy, View, Yahtzee, category::Boxes, dice::DICE,
    rival::Contest,
};

/// The chance of winning by the definition: every keep, every roll and every box, of both players.
struct Duel {
    rules: Yahtzee,
    rolls: Vec<Vec<(Dice, f64)>>,
    known: HashMap<([Summary; 2], i32, Dice, u8), f64>,
}

impl Duel {
    fn value(&mut self, sheets: [Sheet; 2], dice: Dice, left: u8, mv: Move) -> f64 {
        let [mut own, rival] = sheets;
        match mv {
            Move::Keep(kept) => self.holding(sheets, kept, left - 1),
            Move::Score(category) => {
                own.score(&self.rules, category, dice).unwrap();
                let (none, rerolls) = (Dice::default(), self.rules.rerolls);
                match [own, rival].map(|sheet| sheet.filled() == Boxes::ALL) {
                    [_, false] => 1.0 - self.holding([rival, own], none, rerolls),
                    [false, true] => self.holding([own, rival], none, rerolls),
                    [true, true] => f64::from(own.total().cmp(&rival.total()) as i8 + 1) / 2.0,
                }
            }
            _ => panic!("{mv} is no decision"),
        }
    }

    fn holding(&mut self, sheets: [Sheet; 2], held: Dice, left: u8) -> f64 {
        let summary = |sheet: Sheet| (sheet.filled(), sheet.upper(), sheet.get(Category::Yahtzee));
        let lead = sheets[0].total() as i32 - sheets[1].total() as i32;
        let key = (sheets.map(summary), lead, held, left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let value = if held.len() == DICE {
            let moves = self.rules.decisions(&sheets[0], held, left).into_iter();
            moves.fold(0.0, |best, mv| self.value(sheets, held, left, mv).max(best))
        } else {
            let rolls = self.rolls[DICE - held.len()].clone().into_iter();
            rolls
                .map(|(rolled, chance)| chance * self.holding(sheets, held.plus(rolled), left))
                .sum()
        };
        self.known.insert(key, value);
        value
    }
}

fn engine(rules: Yahtzee, sheets: &[Sheet]) -> Strategy {
    let on_all = (sheets.iter()).fold(Boxes::ALL.0, |all, sheet| all & sheet.filled().0);
    Strategy::onward(rules, Boxes(on_all))
}

fn advise(rules: Yahtzee, sheets: &[Sheet], seat: usize, roll: &str, left: u8) -> Advice<Move> {
    let view = View {
        turn: Some(Seat(seat)),
        dice: Some(dice(roll)),
        rerolls_left: left,
        sheets: sheets.to_vec(),
        ..rules.view(&rules.start(&Setup::play([Role::Best])), Some(Seat(0)))
    };
    engine(rules, sheets).advise(&view, &Budget::for_move())
}

#[test]
fn chances_agree_with_brute_force() {
    let short = Yahtzee {
        rerolls: 1,
        ..Yahtzee::OFFICIAL
    };
    let free = Yahtzee {
        joker: Joker::Free,
        rerolls: 0,
        ..short
    };
    let near_bonus = "fours=16,fives=15,sixes=24";
    for (rules, own, rival) in [
        (short, (near_bonus, "cm"), ("yahtzee=50,sixes=30", "bi")),
        (short, ("chance=20", "hn"), ("chance=28", "l")),
        (
            free,
            ("yahtzee=50", "aim"),
            ("sixes=24,fives=20,h=20", "dno"),
        ),
        (Yahtzee::OFFICIAL, ("", "o"), ("ones=2", "e")),
        (Yahtzee::ONE_REROLL, ("", "go"), ("chance=30", "")),
    ] {
        let sheets = [own, rival].map(|(entries, open)| late_sheet(&rules, entries, open));
        let (engine, budget) = (engine(rules, &sheets), Budget::unlimited());
        let contest = Contest::solved(&engine, &sheets[0], &sheets[1], u64::MAX, &budget).unwrap();
        let mut duel = Duel {
            rules,
            rolls: (0..=DICE as u32).map(outcomes).collect(),
            known: HashMap::new(),
        };
        let mut undecided = 0;
        for roll in ["23356", "33333", "12345"] {
            let advice = contest.advice(dice(roll), rules.rerolls).unwrap();
            assert!(advice.exact);
            for valued in advice.moves {
                let expected = duel.value(sheets, dice(roll), rules.rerolls, valued.mv);
                let error = (valued.value - expected).abs();
                assert!(error < 1e-9, "{own:?} {roll}: {valued:?} is {expected}");
                undecided += usize::from((0.01..0.99).contains(&expected));
            }
        }
        assert!(undecided > 0, "{own:?}");
    }
}

#[test]
fn the_last_seat_gambles_when_the_points_would_not_do() {
    let rules = Yahtzee::OFFICIAL;
    let last = late_sheet(&rules, "", "o");
    let table = |top: &str| {
        [
            late_sheet(&rules, "", ""),
            late_sheet(&rules, top, ""),
            last,
        ]
    };
    let best = |advice: Advice<Move>| (advice.unit, advice.moves[0].mv.to_string());
    let behind = advise(rules, &table("chance=30"), 2, "55666", 1);
    assert!((behind.moves[0].value - 0.5 / 36.0).abs() < 1e-12);
    assert_eq!(best(behind), ("win-chance", "keep 666".into()));
    for decided in ["chance=30,ones=5", "chance=5"] {
        let advice = advise(rules, &table(decided), 2, "55666", 0);
        assert_eq!(best(advice), ("points", "chance".into()));
    }
    let lost = advise(rules, &table("chance=30,ones=5"), 2, "15666", 1);
    assert_eq!(best(lost), ("points", "keep 5666".into()));
}

#[test]
fn three_seats_with_turns_to_come_play_for_points() {
    let rules = Yahtzee::OFFICIAL;
    let sheets = [late_sheet(&rules, "", "o"); 3];
    assert_eq!(advise(rules, &sheets, 0, "12345", 2).unit, "points");
    assert_eq!(
        advise(rules, &sheets[..2], 0, "12345", 2).unit,
        "win-chance"
    );
}

#[test]
fn the_widest_two_rounds_fit_a_move() {
    let rules = Yahtzee {
        rerolls: 5,
        upper_bonus: 100,
        ..Yahtzee::OFFICIAL
    };
    let sheet = late_sheet(&rules, "yahtzee=50,fours=16,threes=9", "ef");
    assert_eq!(advise(rules, &[sheet; 2], 0, "12356", 5).unit, "win-chance");
}

#[test]
fn an_estimate_says_so_and_is_near_the_truth() {
    let rules = Yahtzee::OFFICIAL;
    for lead in ["", "sixes=18", "sixes=30"] {
        let sheets = [(lead, "gmo"), ("fives=15", "dhl")]
            .map(|(entries, open)| late_sheet(&rules, entries, open));
        let (engine, [own, rival]) = (engine(rules, &sheets), &sheets);
        let budget = Budget::unlimited();
        assert!(Contest::solved(&engine, own, rival, 1000, &budget).is_none());
        let [exact, estimate] = [
            Contest::solved(&engine, own, rival, u64::MAX, &budget).unwrap(),
            Contest::estimated(&engine, own, rival),
        ]
        .map(|contest| contest.advice(dice("23356"), 2).unwrap());
        assert!(!estimate.exact);
        let error = estimate.moves[0].value - exact.moves[0].value;
        assert!(error.abs() < 0.05, "{lead}: {error}");
    }
}

#[test]
fn the_only_box_that_can_still_win_is_named() {
    let rules = Yahtzee::OFFICIAL;
    let only_hope = |open, rival| {
        let sheets = [late_sheet(&rules, "", open), late_sheet(&rules, rival, "")];
        let engine = engine(rules, &sheets);
        let contest = Contest::solved(&engine, &sheets[0], &sheets[1], 0, &Budget::for_move());
        contest.unwrap().only_hope()
    };
    assert_eq!(only_hope("n", "sixes=30"), Some((Category::Yahtzee, 50)));
    assert_eq!(only_hope("o", "chance=22"), Some((Category::Chance, 22)));
    assert_eq!(only_hope("an", "sixes=30"), None);
}
