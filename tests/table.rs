//! The table through its public face, as a program outside the crate uses it.

use ludoteca::games::matches::{Goal, Matches, Move};
use ludoteca::{By, Game, Role, Seat, Setup, Table, TableError, simulate};

const FIRST: By = By::Seat(Seat(0));
const SECOND: By = By::Seat(Seat(1));

fn fifteen() -> Matches {
    Matches::new(15, 3, Goal::LastLoses).unwrap()
}

#[test]
fn a_rewind_with_an_illegal_move_is_refused_whole() {
    let mut table = Table::new(fifteen(), Setup::play([Role::Human; 2]), 1).unwrap();
    table.play_text(FIRST, "2").unwrap();
    let before = table.record();
    assert!(matches!(
        table.play_text(FIRST, "1"),
        Err(TableError::OutOfTurn)
    ));
    assert!(matches!(
        table.rewind(0, &[(FIRST, Move::Take(1)), (SECOND, Move::Take(4))]),
        Err(TableError::Game(_))
    ));
    assert!(matches!(table.rewind(2, &[]), Err(TableError::NoSuchMove)));
    assert_eq!((table.record(), table.view(None).left), (before, 13));

    table
        .rewind(0, &[(FIRST, Move::Take(1)), (SECOND, Move::Take(3))])
        .unwrap();
    let replayed =
        Table::<Matches>::from_record(&table.record().to_string().parse().unwrap()).unwrap();
    assert_eq!(replayed.view(None).left, 11);
}

#[test]
fn a_simulation_counts_every_game_once() {
    let game = fifteen();
    let summary = simulate(fifteen(), 2, 5000, 1, |_, view, chance| {
        game.random(view, chance)
    })
    .unwrap();
    assert_eq!(
        (summary.games, summary.seats[0].wins + summary.seats[1].wins),
        (5000, 5000)
    );
    assert_eq!(
        simulate(fifteen(), 2, 7, 1, |_, _, _| None)
            .unwrap()
            .unfinished,
        7
    );
}
