//! Tic-tac-toe in the catalogue.

use serde_json::json;

use super::board::SIGNS;
use super::solver::urgent_moves;
use super::{Board, Minimax, Move, TicTacToe, View};
use crate::app::coach::{Grade, advice_panels};
use crate::app::scene::{Cell, Face, Grid, GridStyle, Prompt, Scene};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb,
    shared_solver, text,
};
use crate::engine::{Budget, Chance, Game, Role, Seat, Solver};

impl GameUi for TicTacToe {
    const INFO: Info = Info {
        aliases: &["filetto", "tris"],
        presets: &[
            Preset::new("computer", &[], &[Role::Human, Role::Casual]),
            Preset::new("two-players", &[], &[Role::Human, Role::Human]),
        ],
        flags: &[Flag::text("board", "X...O....").only(&[Verb::Solve])],
        solve_example: "--board XO.......",
        verbs: &[Verb::Play, Verb::Solve, Verb::Simulate, Verb::Mark],
        ..Info::new(Self::NAME, Family::Strategy)
    };

    type Solver = Minimax;

    fn solver(&self) -> Minimax {
        Minimax::default()
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all())
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        let Some(last) = view.last else {
            return vec![names.about(Seat(0), text!("tic-tac-toe-opening"))];
        };
        let seat = view.board.mover().next(2);
        let (sign, cell) = (SIGNS[seat.0], last.to_string());
        let mut news =
            vec![names.about(seat, text!("tic-tac-toe-marked", sign = sign, cell = cell))];
        news.extend(
            view.board
                .is_over()
                .then(|| names.winner(view.board.winner())),
        );
        news
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        let mover = view.board.mover();
        let to_move = view.viewer == Some(mover) && !view.board.is_over();
        let prompt =
            Prompt::new(names.about(mover, text!("tic-tac-toe-ask", sign = SIGNS[mover.0])));
        Scene::default()
            .stat(SIGNS[0].into(), names.label(Seat(0)))
            .stat(SIGNS[1].into(), names.label(Seat(1)))
            .show(grid(view, to_move))
            .ask(to_move.then_some(prompt))
    }

    /// Wins and blocks when it can, but never sees a double threat coming.
    fn casual(&self, _: &Minimax, view: &View, chance: &mut Chance) -> Option<Move> {
        let urgent = urgent_moves(view.board).first().copied();
        urgent.or_else(|| self.random(view, chance))
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        text!("tic-tac-toe-worth", value = value as i8)
    }

    fn cost(&self, _: &str, loss: f64) -> Text {
        text!("tic-tac-toe-cost", steps = loss as i8)
    }

    fn remarks_explain(&self, _: &Minimax, _: &View, _: &Move, _: &Move) -> bool {
        true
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
    fn grade(&self, _: &str, best: f64, loss: f64) -> Grade {
        if best - loss < 0.0 {
            Grade::Blunder
        } else {
            Grade::Mistake
        }
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        let board: Board = args.text("board").unwrap_or(".........").parse()?;
        let (search, view) = (shared_solver(self), View::from(board));
        let (value, games) = (search.value(board), search.games(board));
        let positions = search.positions(board);
        let advice = search.advise(&view, budget);
        let data =
            json!({"value": value, "positions": positions, "games": games, "advice": advice});
        let report = Report::new(&data).show(grid(&view, false));
        if board.is_over() {
            let winner = board.winner().map_or('-', |seat| SIGNS[seat.0]);
            return Ok(report.say(text!("tic-tac-toe-finished", winner = winner)));
        }
        let (sign, games) = (SIGNS[board.mover().0], Text::count(games));
        let verdict = text!("tic-tac-toe-value", sign = sign, value = value);
        let counts = text!("tic-tac-toe-counts", positions = positions, games = games);
        let moves = advice_panels(self, &search, &view, &advice);
        Ok(report.say(verdict).say(counts).show_all(moves))
    }
}

fn grid(view: &View, playable: bool) -> Grid {
    let board = view.board;
    let line = board.winner().and_then(|seat| board.line_of(seat));
    let cell = |index: usize| {
        let owner = board.0[index];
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
