use super::solver::urgent_moves;
use super::*;

#[test]
fn cells_are_typed_either_way() {
    for text in ["c1", "C1", "1c", "c 1", "3"] {
        assert_eq!(text.parse(), Ok(Move(2)));
    }
    for text in ["", "0", "10", "d1", "a4", "é"] {
        assert_eq!(text.parse::<Move>(), Err(Error::NoSuchCell));
    }
}

#[test]
fn exactly_the_reachable_boards_are_accepted() {
    let text = |code: usize| {
        (0..9)
            .map(|cell| ['.', 'X', 'O'][code / 3_usize.pow(cell) % 3])
            .collect::<String>()
    };
    assert_eq!(
        (0..3_usize.pow(9))
            .filter(|&code| text(code).parse::<Board>().is_ok())
            .count(),
        5478
    );
}

#[test]
fn the_empty_board_has_its_known_figures() {
    let (search, empty) = (Minimax::default(), Board::default());
    assert_eq!(
        (
            search.value(empty),
            search.positions(empty),
            search.games(empty)
        ),
        (0, 5478, 255_168)
    );
}

#[test]
fn urgent_moves_never_lose_value() {
    let search = Minimax::default();
    for &board in search.solved.keys() {
        for mv in urgent_moves(board) {
            assert_eq!(
                -search.value(board.after(mv)),
                search.value(board),
                "{board} {mv}"
            );
        }
    }
}
