//! Tic-tac-toe in the catalogue.

use serde_json::json;

use super::solver::urgent_moves;
use super::{Board, Error, Minimax, Move, TicTacToe, View};
use crate::app::coach::{Grade, advice_panels};
use crate::app::scene::{Cell, Face, Grid, GridStyle, Prompt, Scene};
use crate::app::{
    Args, CatalogueEntry, Explain, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset,
    Problem, Report, Text, Verb, catalogue_entry, text,
};
use crate::engine::{Budget, Chance, Game, Role, Seat, Solver};

pub(crate) const ENTRY: &dyn CatalogueEntry = catalogue_entry::<TicTacToe>();

const SIGNS: [char; 2] = ['X', 'O'];

impl GameUi for TicTacToe {
    const INFO: Info = Info {
        aliases: &["filetto", "tris"],
        presets: &[
            Preset {
                name: "computer",
                values: &[],
                seats: &[Role::Human, Role::Casual],
            },
            Preset {
                name: "two-players",
                values: &[],
                seats: &[Role::Human, Role::Human],
            },
        ],
        flags: &[Flag::only(
            &[Verb::Solve],
            "board",
            FlagKind::Text { shape: "X...O...." },
        )],
        solve_example: "--board XO.......",
        ..Info::new(Self::NAME, Family::Strategy)
    };

    type Solver = Minimax;

    fn from_args(_args: &Args, _notices: &mut Vec<Text>) -> Result<TicTacToe, Problem> {
        Ok(TicTacToe {})
    }

    fn solver(&self) -> Minimax {
        Minimax::default()
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        let Some(last) = view.last else {
            return vec![names.about(Seat(0), text!("tic-tac-toe-opening"))];
        };
        let seat = view.board.mover().next(2);
        let marked = names.about(
            seat,
            text!(
                "tic-tac-toe-marked",
                sign = SIGNS[seat.0],
                cell = last.to_string()
            ),
        );
        let ending = view
            .board
            .moves()
            .is_empty()
            .then(|| names.winner(view.board.winner()));
        std::iter::once(marked).chain(ending).collect()
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        let mover = view.board.mover();
        let to_move = view.viewer == Some(mover) && !view.board.moves().is_empty();
        let prompt =
            Prompt::new(names.about(mover, text!("tic-tac-toe-ask", sign = SIGNS[mover.0])));
        Scene::default()
            .stat(SIGNS[0].into(), names.label(Seat(0)))
            .stat(SIGNS[1].into(), names.label(Seat(1)))
            .show(grid(view, to_move))
            .ask(to_move.then_some(prompt))
    }

    /// Wins and blocks when it can, but never sees a double threat coming.
    fn casual(&self, _solver: &Minimax, view: &View, chance: &mut Chance) -> Option<Move> {
        urgent_moves(view.board)
            .first()
            .copied()
            .or_else(|| self.random(view, chance))
    }

    fn describe_value(&self, _unit: &str, value: f64) -> Text {
        text!("tic-tac-toe-worth", value = value as i8)
    }

    fn cost(&self, _unit: &str, loss: f64) -> Text {
        text!("tic-tac-toe-cost", steps = loss as i8)
    }

    fn remark(&self, solver: &Minimax, view: &View, mv: &Move) -> Option<Text> {
        let (mover, after) = (view.board.mover(), view.board.after(*mv));
        if after.winner().is_some() {
            return Some(text!("tic-tac-toe-completes"));
        }
        if let Some(open) = after.threats(mover.next(2)).first() {
            return Some(text!("tic-tac-toe-leaves-open", cell = open.to_string()));
        }
        (after.threats(mover).len() > 1 && solver.value(after) < 0)
            .then(|| text!("tic-tac-toe-forks"))
    }

    /// Letting a win slip to a draw is a mistake; any move that turns the game into a loss is a blunder.
    fn grade(&self, _unit: &str, best: f64, loss: f64) -> Grade {
        if best - loss < 0.0 {
            Grade::Blunder
        } else {
            Grade::Mistake
        }
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        let board: Board = args
            .text("board")
            .map(str::parse)
            .transpose()?
            .unwrap_or_default();
        let (search, view) = (Minimax::default(), View::from(board));
        let (value, positions, games) = (
            search.value(board),
            search.positions(board),
            search.games(board),
        );
        let advice = search.advise(&view, budget);
        let data =
            json!({"value": value, "positions": positions, "games": games, "advice": advice});
        let report = Report::new(&data).show(grid(&view, false));
        if board.moves().is_empty() {
            let winner = board.winner().map_or('-', |seat| SIGNS[seat.0]);
            return Ok(report.say(text!("tic-tac-toe-finished", winner = winner)));
        }
        Ok(report
            .say(text!(
                "tic-tac-toe-value",
                sign = SIGNS[board.mover().0],
                value = value
            ))
            .say(text!(
                "tic-tac-toe-counts",
                positions = positions,
                games = Text::count(games)
            ))
            .show_all(advice_panels(self, &search, &view, &advice)))
    }
}

fn grid(view: &View, playable: bool) -> Grid {
    let board = view.board;
    let line = board.winner().and_then(|seat| board.line_of(seat));
    let cell = |index: usize| {
        let owner = board.owner(index);
        Cell {
            marked: line.map_or(view.last == Some(Move(index)), |line| line.contains(&index)),
            play: (playable && owner.is_none()).then(|| Move(index).to_string()),
            ..Cell::from(owner.map_or(Face::Empty, |seat| [Face::Cross, Face::Nought][seat.0]))
        }
    };
    let rows = (0..3)
        .map(|row| (0..3).map(|column| cell(3 * row + column)).collect())
        .collect();
    Grid {
        column_labels: ["a", "b", "c"].map(String::from).into(),
        ..Grid::new(GridStyle::Squares, rows).with_coordinates()
    }
}

impl Explain for Error {
    fn explain(&self) -> Text {
        match self {
            Error::NoSuchCell => text!("tic-tac-toe-no-such-cell"),
            Error::Taken(cell) => text!("tic-tac-toe-taken", cell = cell.to_string()),
            Error::BoardShape => text!("tic-tac-toe-board-shape"),
            Error::Unreachable => text!("tic-tac-toe-unreachable"),
        }
    }
}
