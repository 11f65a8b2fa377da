//! The rules as players meet them, and the seats that play by them.

use super::count::tests::{ANNOUNCES, all_layouts};
use super::*;
use crate::engine::{
    Budget, By, Chance, Game, Key, Role, Seat, Setup, Solver, Table, TableError, Turn, Verdict,
    simulate,
};

const ONE: By = By::Seat(Seat(0));
const TWO: By = By::Seat(Seat(1));

fn shots(text: &str) -> Vec<Shot> {
    text.split_whitespace()
        .map(|shot| shot.parse().unwrap())
        .collect()
}

fn refusal(table: &mut Table<Battleship>, by: By, text: &str) -> String {
    let before = table.state().clone();
    let Err(TableError::Game(error)) = table.play_text(by, text) else {
        panic!("{text} was not refused")
    };
    assert_eq!(*table.state(), before);
    error.to_string()
}

fn duel(touching: bool) -> Table<Battleship> {
    Table::new(
        Battleship::new(5, [3, 2, 1], touching).unwrap(),
        Setup::play([Role::Human; 2]),
        1,
    )
    .unwrap()
}

#[test]
fn moves_are_read_in_both_languages_and_any_case() {
    for (typed, written) in [
        ("e5", "E5"),
        ("H 10", "H10"),
        ("a5 a1", "A1-A5"),
        ("B2-d2", "B2-D2"),
        ("togli c3", "remove C3"),
        ("a caso", "random"),
        ("R", "random"),
        ("Acqua!", "miss"),
        ("colpito", "hit"),
        ("colpito e affondato 3", "sunk3"),
        ("Hit. Cruiser!", "hit3"),
        ("portaerei", "hit5"),
        ("you sank my battleship", "sunk4"),
        ("affondato l'incrociatore", "sunk3"),
        ("h3", "H3"),
        ("e 3", "E3"),
        ("loro b2", "they B2"),
        ("passo", "pass"),
        ("sunk 12", "sunk12"),
        ("fleet A1-A2 C3-C3", "fleet A1-A2 C3-C3"),
        ("first 2", "first 2"),
    ] {
        let mv: Move = typed.parse().unwrap();
        assert_eq!(mv.to_string(), written);
        assert_eq!(written.parse(), Ok(mv));
    }
    for nonsense in [
        "", "A0", "A256", "5E", "è5", "AA1", "A1 A2 A3", "sunk999", "first 0", "A1-B2", "sunk",
    ] {
        assert!(nonsense.parse::<Move>().is_err(), "{nonsense}");
    }
}

#[test]
fn a_misplaced_ship_is_explained_and_costs_nothing() {
    let mut table = duel(false);
    table.play_text(ONE, "A1-C1").unwrap();
    assert_eq!(
        refusal(&mut table, ONE, "B1-B2"),
        "it would overlap the ship at A1-C1"
    );
    assert_eq!(
        refusal(&mut table, ONE, "D2-D3"),
        "it would touch the ship at A1-C1"
    );
    assert_eq!(
        refusal(&mut table, ONE, "A3-C3"),
        "no ship of length 3 is left to place"
    );
    assert_eq!(
        refusal(&mut table, ONE, "E5-E6"),
        "E6 is off the board, which ends at E5"
    );
    assert_eq!(
        refusal(&mut table, ONE, "remove E5"),
        "there is no ship at E5"
    );
    table.play_text(ONE, "remove B1").unwrap();
    assert_eq!(table.view(Some(Seat(0))).to_place, [3, 2, 1]);
}

#[test]
fn both_seats_place_at_once_and_see_only_their_own_ships() {
    let mut table = duel(true);
    for (by, text) in [
        (TWO, "A1-C1"),
        (ONE, "E5"),
        (TWO, "A2-B2"),
        (TWO, "C2"),
        (ONE, "random"),
    ] {
        table.play_text(by, text).unwrap();
    }
    table.advance().unwrap();
    let second = table.view(Some(Seat(1)));
    assert_eq!(
        second.ships.iter().map(Ship::to_string).collect::<Vec<_>>(),
        ["A1-C1", "A2-B2", "C2-C2"]
    );
    assert_eq!(table.view(Some(Seat(0))).ships.len(), 3);
    assert!(second.revealed.is_empty() && table.view(None).ships.is_empty());

    let (mut aims, mut wasted) = (["A1", "B1", "A2", "C1", "C2", "B2"].into_iter(), 0);
    while let Turn::Seats(seats) = table.turn() {
        let text = if seats == [Seat(0)] {
            aims.next().unwrap().to_owned()
        } else {
            wasted += 1;
            Cell {
                row: wasted % 5,
                column: wasted / 5,
            }
            .to_string()
        };
        table.play_text(By::Seat(seats[0]), &text).unwrap();
        table.advance().unwrap();
    }
    let first = table.view(Some(Seat(0)));
    assert_eq!(
        first.shots,
        shots("A1:hit B1:hit A2:hit C1:sunk3 C2:sunk1 B2:sunk2")
    );
    assert_eq!(first.revealed, second.ships);
    let standings = table.outcome().unwrap().standings;
    assert_eq!(
        (
            standings[0].verdict,
            standings[0].score,
            standings[1].verdict
        ),
        (Verdict::Win, 6.0, Verdict::Loss)
    );
}

#[test]
fn chance_picks_who_starts() {
    let starters = (0..300).map(|seed| {
        let mut table =
            Table::new(Battleship::classic(), Setup::play([Role::Human; 2]), seed).unwrap();
        for by in [ONE, TWO] {
            table.play(by, Move::Random).unwrap();
            table.advance().unwrap();
        }
        table.turn() == Turn::of(Seat(0))
    });
    crate::engine::chance::tests::assert_uniform(2, starters);
}

#[test]
fn a_repeated_shot_is_refused() {
    let mut table = Table::new(Battleship::classic(), Setup::play([Role::Human]), 1).unwrap();
    table.advance().unwrap();
    table.play_text(ONE, "E5").unwrap();
    table.advance().unwrap();
    assert_eq!(refusal(&mut table, ONE, "e5"), "E5 was fired at already");
    assert_eq!(
        refusal(&mut table, ONE, "K1"),
        "K1 is off the board, which ends at J10"
    );
}

#[test]
fn a_slip_at_a_real_table_is_named_and_can_be_corrected() {
    let mut table = Table::new(Battleship::classic(), Setup::assist([Role::Human]), 0).unwrap();
    for shot in shots("A1:hit E5:miss A2:miss B1:miss") {
        table.play(ONE, Move::Fire(shot.cell)).unwrap();
        table.play(By::Answer, Move::Report(shot.report)).unwrap();
    }
    assert_eq!(table.conflict(), Some(vec![1, 5, 7]));
    table.correct(5, Some("sunk2")).unwrap();
    assert_eq!(table.conflict(), None);
    assert_eq!(table.view(Some(Seat(0))).afloat, [5, 4, 3, 3]);
}

#[test]
fn the_order_of_shots_matters() {
    let rules = Battleship::classic();
    assert_eq!(rules.conflict_in(&shots("A1:hit A2:sunk2")), Ok(None));
    assert_eq!(
        rules.conflict_in(&shots("A2:sunk2 A1:hit")),
        Ok(Some(vec![0]))
    );
    assert_eq!(
        rules.conflict_in(&shots("A1:hit A2:sunk2 J9:hit J10:sunk2")),
        Ok(Some(vec![1, 3]))
    );
}

#[test]
fn presets_are_what_the_constructor_makes_and_records_are_checked() {
    assert_eq!(
        Battleship::new(10, [2, 3, 3, 4, 5], true),
        Ok(Battleship::classic())
    );
    assert_eq!(
        Battleship::new(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false),
        Ok(Battleship::no_touch())
    );
    let written = serde_json::to_string(&Battleship::classic()).unwrap();
    assert_eq!(
        written,
        r#"{"size":10,"fleet":[5,4,3,3,2],"no_touch":false}"#
    );
    assert_eq!(
        serde_json::from_str::<Battleship>(&written).unwrap(),
        Battleship::classic()
    );
    assert!(serde_json::from_str::<Battleship>(&written.replace("10", "13")).is_err());
}

#[test]
fn chances_agree_with_brute_force_and_a_review_never_marks_best_down() {
    let mut departures = 0;
    for (size, fleet, touching) in [(5, [4, 3, 2], true), (5, [3, 2, 1], false)] {
        let rules = Battleship::new(size, fleet, touching).unwrap();
        let layouts = all_layouts(&rules);
        for (seed, announce) in (0..6).zip(ANNOUNCES.into_iter().cycle()) {
            let rules = rules.clone().with_announce(announce);
            let gunner = Gunner::new(&rules);
            let mut table = Table::new(rules.clone(), Setup::play([Role::Best]), seed).unwrap();
            let mut fitting = layouts.clone();
            while table.advance().is_ok() && table.outcome().is_none() {
                let view = table.view(Some(Seat(0)));
                if let Some((last, earlier)) = view.shots.split_last() {
                    fitting
                        .retain(|layout| rules.report(layout, earlier, last.cell) == last.report);
                }
                let advice = gunner.advise(&view, &Budget::for_move());
                assert!(advice.exact && !advice.optimal);
                assert_eq!(advice.moves.len(), rules.legal(&view).unwrap().len());
                for valued in &advice.moves {
                    let Move::Fire(cell) = valued.mv else {
                        panic!("not a shot")
                    };
                    let hits = fitting
                        .iter()
                        .filter(|layout| rules.report(layout, &[], cell) != Report::Miss);
                    assert_eq!(valued.value, hits.count() as f64 / fitting.len() as f64);
                }
                let mv = gunner
                    .choose(&view, &Budget::for_move(), &mut table.chance_for(Seat(0)))
                    .unwrap();
                let reviewed = gunner.appraise(&view, &mv, &Budget::for_move());
                assert_eq!(advice.value_of(&mv), reviewed.best().map(|best| best.value));
                departures += usize::from(reviewed != advice);
                table.play(ONE, mv).unwrap();
            }
        }
    }
    assert!(departures > 0, "the plan was always the likeliest cell");
}

#[test]
fn past_the_budget_advice_is_a_labelled_estimate_whatever_is_remembered() {
    let rules = Battleship::new(8, [4, 3, 3, 2], true).unwrap();
    let gunner = Gunner::new(&rules);
    let view = rules.view(&rules.start(&Setup::assist([Role::Human])), Some(Seat(0)));
    let estimate = gunner.advise(&view, &Budget::new(1_000));
    let exact = gunner.advise(&view, &Budget::for_move());
    assert!(exact.exact && !estimate.exact);
    assert_eq!(gunner.advise(&view, &Budget::new(1_000)), estimate);
    assert_eq!(gunner.count(&[], &Budget::new(1_000)), Err(Error::TooHard));
}

#[test]
fn best_beats_casual_which_beats_random() {
    ANNOUNCES.into_iter().for_each(rank_the_players);
}

fn rank_the_players(announce: Announce) {
    let rules = Battleship::new(8, [4, 3, 2], true)
        .unwrap()
        .with_announce(announce);
    let gunner = Gunner::new(&rules);
    let mean = |choose: &(dyn Fn(&View, &mut Chance) -> Option<Move> + Sync)| {
        simulate(rules.clone(), 1, 200, 1, |_, view, chance| {
            choose(view, chance)
        })
        .unwrap()
        .seats[0]
            .mean_score
    };
    let best = mean(&|view, chance| gunner.choose(view, &Budget::for_move(), chance));
    let casual = mean(&|view, chance| gunner.casual(view, chance));
    let random = mean(&|view, chance| rules.random(view, chance));
    assert!(
        best + 2.0 < casual && casual + 12.0 < random,
        "{best} {casual} {random}"
    );
}

#[test]
fn every_legal_move_is_accepted_while_placing() {
    let mut table = duel(false);
    let mut chance = Chance::new(1, Key::new("test", []));
    for _ in 0..2 {
        let moves = table.game().legal(&table.view(Some(Seat(0)))).unwrap();
        for mv in &moves {
            table.clone().play_text(ONE, &mv.to_string()).unwrap();
        }
        let ships: Vec<_> = moves
            .into_iter()
            .filter(|mv| matches!(mv, Move::Place(_)))
            .collect();
        table
            .play(ONE, chance.pick(&ships).unwrap().clone())
            .unwrap();
    }
}

#[test]
fn each_rule_announces_its_own_results() {
    let ships = ["A1-C1", "A2-B2"].map(|ship| match ship.parse() {
        Ok(Move::Place(ship)) => ship,
        _ => panic!("{ship}"),
    });
    for (announce, told) in ANNOUNCES.into_iter().zip([
        "A1:hit C3:miss A2:hit B2:sunk2 B1:hit C1:sunk3",
        "A1:hit3 C3:miss A2:hit2 B2:sunk2 B1:hit3 C1:sunk3",
        "A1:hit C3:miss A2:hit B2:hit B1:hit C1:hit",
    ]) {
        let rules = Battleship::new(3, [3, 2], true)
            .unwrap()
            .with_announce(announce);
        let told = shots(told);
        for (index, shot) in told.iter().enumerate() {
            assert!(!rules.is_sunk_by(&told[..index]));
            assert_eq!(rules.report(&ships, &told[..index], shot.cell), shot.report);
        }
        assert!(rules.is_sunk_by(&told));
    }
}

#[test]
fn a_hit_earns_another_shot_only_under_that_rule() {
    for again in [false, true] {
        let rules = Battleship::new(3, [2], true).unwrap().with_again(again);
        let mut table = Table::new(rules, Setup::play([Role::Human; 2]), 1).unwrap();
        for (by, text) in [
            (ONE, "A1-A2"),
            (TWO, "A1-A2"),
            (By::Chance, "first 1"),
            (ONE, "A1"),
        ] {
            table.play_text(by, text).unwrap();
        }
        table.advance().unwrap();
        assert_eq!(table.turn() == Turn::of(Seat(0)), again);
        table
            .play_text(if again { ONE } else { TWO }, "C3")
            .unwrap();
        table.advance().unwrap();
        assert_eq!(table.turn() == Turn::of(Seat(1)), again);
    }
}

#[test]
fn a_length_is_worked_out_where_only_one_fits() {
    let read = |rules: &Battleship, text| {
        rules
            .read_shots(&[], text)
            .map(|all| all[all.len() - 1].report)
    };
    let classic = Battleship::classic();
    assert_eq!(
        read(&classic, "A1 hit A2 colpito e affondato"),
        Ok(Report::Sunk(2))
    );
    // A ship of 2 beside another would give the same three results.
    let three = "A1 hit A2 hit A3 sunk";
    assert_eq!(read(&classic, three), Err(Error::SunkWithoutLength));
    assert_eq!(read(&Battleship::no_touch(), three), Ok(Report::Sunk(3)));
    assert_eq!(read(&classic, "A1 sunk submarine"), Ok(Report::Sunk(3)));
    assert_eq!(
        read(&Battleship::no_touch(), "A1 affondato sommergibile"),
        Ok(Report::Sunk(1))
    );

    let boxed = classic.clone().with_announce(Announce::Hits);
    assert_eq!(
        read(&boxed, "A1 cruiser A2 hit3 A3 sunk"),
        Ok(Report::Sunk(3))
    );
    assert_eq!(read(&boxed, "A1 hit4 B1 miss A2 hit"), Ok(Report::HitOn(4)));
    assert_eq!(read(&boxed, "A1 hit"), Err(Error::HitWithoutLength));

    let silent = Battleship::new(4, [2], true)
        .unwrap()
        .with_announce(Announce::Nothing);
    assert_eq!(read(&silent, "A1 sunk"), Err(Error::SinkingNotAnnounced));
    assert_eq!(read(&silent, "A1 hit A2 sunk"), Ok(Report::Hit));
    assert_eq!(
        classic.conflict_in(&shots("A1:hit3")),
        Err(Error::LengthNotAnnounced)
    );
}

#[test]
fn ones_own_fleet_answers_the_other_sides_shots_and_survives_corrections() {
    let mut rules = Battleship::new(4, [2], true).unwrap().with_again(true);
    rules.own_fleet = true;
    let mut table = Table::new(rules, Setup::assist([Role::Human]), 0).unwrap();
    assert!(refusal(&mut table, ONE, "random").contains("not laid out at random"));
    for (by, text) in [
        (ONE, "A1-B1"),
        (ONE, "C3"),
        (By::Answer, "miss"),
        (ONE, "they A1"),
    ] {
        table.play_text(by, text).unwrap();
    }
    assert!(table.view(Some(Seat(0))).awaits_incoming());
    assert_eq!(
        refusal(&mut table, ONE, "they A1"),
        "A1 was fired at already"
    );
    // The hit would have kept the turn, and their shot stays theirs all the same.
    table.correct(2, Some("hit")).unwrap();
    table.play_text(ONE, "they B1").unwrap();
    let view = table.view(Some(Seat(0)));
    assert_eq!(
        (view.shots, view.incoming),
        (shots("C3:hit"), shots("A1:hit B1:sunk2"))
    );
    assert_eq!(table.outcome().unwrap().standings[0].verdict, Verdict::Loss);
}
