use super::*;
use crate::engine::{
    Budget, By, Game, Role, Seat, Setup, Solver, Table, TableError, Turn, Verdict,
};
use crate::games::common::duel;

fn enter(table: &mut Table<Auction>, line: &str) -> Result<(), TableError<Error>> {
    let by = if matches!(table.turn(), Turn::Chance(_)) {
        By::Chance
    } else {
        By::Seat(table.view(None).mover())
    };
    table.play_text(by, line)
}

fn played(rules: Auction, lines: &[&str]) -> Table<Auction> {
    let mut table = Table::new(rules, Setup::play([Role::Human; 2]), 0).unwrap();
    lines
        .iter()
        .for_each(|line| enter(&mut table, line).unwrap());
    table
}

/// The first seat's expected score after `mv`, by plain expectiminimax over the rules.
fn searched_after(rules: &Auction, state: &View, by: By, mv: Move) -> f64 {
    let mut next = state.clone();
    rules.apply(&mut next, by, &mv).unwrap();
    searched(rules, &next)
}

fn searched(rules: &Auction, state: &View) -> f64 {
    match rules.turn(state) {
        Turn::Over(outcome) => outcome.standings[0].score,
        Turn::Chance(_) => {
            let values = state
                .to_come
                .iter()
                .map(|&lot| searched_after(rules, state, By::Chance, Move::Lot(lot)));
            values.sum::<f64>() / state.to_come.len() as f64
        }
        _ => {
            let moves = rules.legal(state).unwrap().into_iter();
            let values = moves.map(|mv| searched_after(rules, state, By::Seat(state.mover()), mv));
            values
                .reduce(if state.mover() == Seat(0) {
                    f64::max
                } else {
                    f64::min
                })
                .unwrap()
        }
    }
}

#[test]
fn the_buyer_pays_the_rival_and_more_than_half_wins() {
    let lines = ["8", "6", "compro", "7", "3", "pass", "4", "1", "b"];
    let view = played(Auction::default(), &lines[..6]).view(None);
    assert_eq!((view.points, view.coins), ([0, 15], [19, 1]));
    assert_eq!(
        played(Auction::default(), &lines)
            .outcome()
            .unwrap()
            .standings[1]
            .verdict,
        Verdict::Win
    );
}

#[test]
fn a_price_that_the_rival_cannot_pay_sells_at_once() {
    let view = played(Auction::default(), &["8", "6", "pass", "7", "5"]).view(None);
    assert_eq!((view.lot, view.points, view.coins), (None, [8, 7], [9, 11]));
}

#[test]
fn coins_settle_equal_points() {
    for (last_price, verdict) in [("0", Verdict::Draw), ("1", Verdict::Win)] {
        let table = played(
            Auction { lots: 3, coins: 4 },
            &["3", "0", "pass", "2", "0", "pass", "1", last_price, "buy"],
        );
        assert_eq!(table.outcome().unwrap().standings[0].verdict, verdict);
    }
}

#[test]
fn a_bad_move_costs_nothing() {
    let mut table = played(Auction::default(), &["8"]);
    let before = table.view(None);
    for line in ["11", "-1", "999", "buy"] {
        assert!(matches!(
            enter(&mut table, line),
            Err(TableError::Game(Error::NotAPrice { coins: 10 }))
        ));
    }
    assert_eq!(table.view(None), before);
    assert!(enter(&mut played(Auction::default(), &["8", "1", "buy"]), "8").is_err());
}

#[test]
fn the_solver_matches_a_search_of_the_whole_game() {
    for rules in [
        Auction { lots: 1, coins: 1 },
        Auction { lots: 3, coins: 3 },
        Auction { lots: 4, coins: 2 },
    ] {
        let (wins, games) = Bidder::new(rules).unwrap().opening_score();
        assert!(
            (f64::from(wins) / f64::from(games)
                - searched(&rules, &rules.start(&Setup::default())))
            .abs()
                < 1e-12
        );
    }
    let rules = Auction { lots: 4, coins: 3 };
    for lines in [&["2", "1"][..], &["2", "1", "pass", "3"]] {
        let view = played(rules, lines).view(None);
        for valued in Bidder::new(rules)
            .unwrap()
            .advise(&view, &Budget::for_move())
            .moves
        {
            assert!(
                (valued.value
                    - (1.0 - searched_after(&rules, &view, By::Seat(Seat(1)), valued.mv)))
                .abs()
                    < 1e-12
            );
        }
    }
}

#[test]
fn best_agrees_with_the_score_and_beats_greedy_and_random() {
    let rules = Auction::default();
    let solver = Bidder::new(rules).unwrap();
    let (wins, games) = solver.opening_score();
    let expected = f64::from(wins) / f64::from(games);
    duel::assert_strength(rules, &solver, Auction::greedy, expected);
}

#[test]
fn most_turns_have_a_better_and_a_worse_move() {
    let rules = Auction::default();
    duel::assert_choices_matter(rules, &Bidder::new(rules).unwrap());
}
