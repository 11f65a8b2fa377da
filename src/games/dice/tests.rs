use super::game::PLAYER;
use super::*;
use crate::engine::{
    Budget, By, Chance, Game, Role, Setup, Solver, Table, TableError, Turn, Verdict, simulate,
};

fn played(rules: Dice, lines: &[&str]) -> Table<Dice> {
    let mut table = Table::new(rules, Setup::play([Role::Human]), 0).unwrap();
    for line in lines {
        let by = if matches!(table.turn(), Turn::Chance(_)) {
            By::Chance
        } else {
            By::Seat(PLAYER)
        };
        table.play_text(by, line).unwrap();
    }
    table
}

fn result(table: &Table<Dice>) -> (Verdict, f64) {
    let standing = table.outcome().unwrap().standings[0];
    (standing.verdict, standing.score)
}

#[test]
fn from_ten_winning_one_and_losing_two_leaves_nine() {
    let lines = [
        "10", "1", "5 3 4 1", "2", "3 2 6 6", "9", "6 1 3 4", "basta",
    ];
    let stake_after = |count: usize| played(Dice::default(), &lines[..count]).view(None).stake;
    assert_eq!(
        [3, 5, 7].map(stake_after),
        [1100, 900, 900].map(|cents| Some(Cents(cents)))
    );
    assert_eq!(
        result(&played(Dice::default(), &lines)),
        (Verdict::Loss, -1.0)
    );
}

#[test]
fn the_game_ends_with_the_stake_or_the_hands() {
    assert_eq!(
        result(&played(
            Dice::default(),
            &["0,30", "0.1", "1 1 2 2", "all", "1 1 2 2"]
        )),
        (Verdict::Loss, -0.3)
    );
    assert_eq!(
        result(&played(Dice::SINGLE_HAND, &["1,50", "6 6 1 1"])),
        (Verdict::Win, 1.5)
    );
}

#[test]
fn amounts_are_whole_cents() {
    for (text, cents) in [
        ("2", 200),
        ("1,50", 150),
        ("1.5", 150),
        (".05", 5),
        ("€ 3", 300),
        ("10 euro", 1000),
        ("-1", -100),
    ] {
        assert_eq!(text.parse(), Ok(Cents(cents)));
        assert_eq!(Cents(cents).to_string().parse(), Ok(Cents(cents)));
    }
    for text in ["", ".", "1.000", "1e3", "1,2,3", "+-1", "1.-5", "NaN", "½"] {
        assert_eq!(text.parse::<Cents>(), Err(Error::NotAnAmount), "{text}");
    }
}

#[test]
fn a_bad_bet_costs_nothing() {
    let mut table = played(Dice::default(), &["10"]);
    let before = table.view(None);
    let refusals = [
        ("10.01", Error::AboveStake { stake: Cents(1000) }),
        ("0", Error::NotPositive),
        ("-2", Error::NotPositive),
        ("99999999999999999999", Error::TooLarge),
    ];
    for (text, expected) in refusals {
        assert!(
            matches!(table.play_text(By::Seat(PLAYER), text), Err(TableError::Game(error)) if error == expected)
        );
    }
    assert_eq!(table.view(None), before);
}

#[test]
fn simulation_agrees_with_the_odds() {
    let odds = Odds::of_a_hand();
    assert_eq!(
        (odds.wins, odds.ties, odds.losses, odds.rolls()),
        (575, 146, 575, 1296)
    );
    let best = |rules| {
        move |_, view: &View, chance: &mut Chance| {
            Gambler::new(rules)
                .unwrap()
                .choose(view, &Budget::for_move(), chance)
        }
    };

    let games = 20_000;
    let tally = &simulate(Dice::SINGLE_HAND, 1, games, 1, best(Dice::SINGLE_HAND))
        .unwrap()
        .seats[0];
    for (seen, rolls) in [(tally.wins, odds.wins), (tally.draws, odds.ties)] {
        let share = f64::from(rolls) / 1296.0;
        assert!(
            (seen as f64 / games as f64 - share).abs()
                < 4.0 * (share * (1.0 - share) / games as f64).sqrt()
        );
    }
    let tally = &simulate(Dice::default(), 1, 500, 1, best(Dice::default()))
        .unwrap()
        .seats[0];
    assert!(tally.mean_score.abs() < 4.0 * tally.score_error);
}

#[test]
fn a_computer_buys_ten_and_stops_after_a_hundred_hands() {
    let mut table = played(Dice::default(), &[]);
    while let Some(mv) = table
        .game()
        .random(&table.view(None), &mut table.chance_for(PLAYER))
    {
        table.play(By::Seat(PLAYER), mv).unwrap();
        if matches!(mv, Move::Bet(_)) {
            table.play_text(By::Chance, "3 4 5 2").unwrap();
        }
    }
    let view = table.view(None);
    assert_eq!(
        (view.phase, view.hands, view.stake),
        (Phase::Stopped, 100, Some(Cents(1000)))
    );
}
