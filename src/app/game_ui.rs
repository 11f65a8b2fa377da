//! What a game adds to its rules to be in the catalogue.

use super::coach::Grade;
use super::scene::{Ending, Peg, Ruling, Scene};
#[cfg(feature = "app")]
use super::task::Tasks;
use super::{Args, Explain, Info, PlayerNames, Problem, Report, Text, text};
use crate::engine::{Advice, Better, Budget, Chance, Game, Seat, Solver, WordListId};

/// A game that the program offers. All that it shows comes from a view, so it can give no secret away.
///
/// Its locale file has `GAME-title`, `-about`, `-rules`, `-moves`, `-preset-NAME`, `-flag-NAME` and
/// `-error-VARIANT`; with several presets also `-title-NAME`; and with decisions `-unit-UNIT`, the plural name
/// of each unit that its advice uses.
pub trait GameUi: Game<Error: Explain> {
    const INFO: Info;

    /// Losses, in the advice's unit, from which a move is an inaccuracy, a mistake and a blunder.
    const GRADES: [f64; 3] = [0.02, 0.08, 0.2];

    /// The message that a hint adds when even the best move is worth nothing.
    const HOPELESS: Option<&'static str> = None;

    /// [`NoSolver`] for a game without decisions.
    type Solver: Solver<Self> + 'static;

    /// The rules that the flags ask for: by default, each flag fills the field of its name. `notices` are told
    /// before the game starts.
    fn from_args(args: &Args, _notices: &mut Vec<Text>) -> Result<Self, Problem> {
        args.rules()
    }

    /// The chance moves that flags such as `--secret` supply.
    fn supplied(&self, _args: &Args) -> Result<Vec<Self::Move>, Problem> {
        Ok(Vec::new())
    }

    /// Loads the word list that a record names, or the one at `replacement`. Returns notices if it differs.
    fn reopen(
        &mut self,
        _words: &WordListId,
        _replacement: Option<&std::path::Path>,
    ) -> Result<Vec<Text>, Problem> {
        Ok(Vec::new())
    }

    /// Built once for these rules, in the background and on no pool's thread, then shared. It may take a while.
    fn solver(&self) -> Self::Solver;

    /// What the last move did, the end of the game included. Before any move: the rules in force, in a line or two.
    fn news(&self, view: &Self::View, names: &PlayerNames) -> Vec<Text>;

    /// The position, and what the viewer can do in it.
    fn scene(&self, view: &Self::View, names: &PlayerNames) -> Scene;

    /// How the game ended. `usual` says who won, and a game adds by how much.
    fn ending(&self, _view: &Self::View, _names: &PlayerNames, usual: Ending) -> Ending {
        usual
    }

    /// A plausible but beatable decision.
    fn casual(
        &self,
        _solver: &Self::Solver,
        view: &Self::View,
        chance: &mut Chance,
    ) -> Option<Self::Move> {
        self.random(view, chance)
    }

    /// A move as the reader would type it in their language.
    fn say(&self, mv: &Self::Move) -> Text {
        Text::plain(mv)
    }

    /// The row of coloured pegs that a move is, for advice to draw.
    fn coloured_pegs(&self, _mv: &Self::Move) -> Vec<Peg> {
        Vec::new()
    }

    /// A value of the advice in words: "4.34 guesses", "a sure win".
    fn describe_value(&self, unit: &str, value: f64) -> Text {
        Text::decimal(value, 2).and(Self::INFO.message(&format!("unit-{unit}")))
    }

    /// The same, in a position whose advice may rest on an assumption that has to be said with it.
    fn describe_value_in(&self, _view: &Self::View, unit: &str, value: f64) -> Text {
        self.describe_value(unit, value)
    }

    /// A loss in words: "0.25 guesses".
    fn cost(&self, unit: &str, loss: f64) -> Text {
        let places = if loss < 0.005 { 4 } else { 2 };
        Text::decimal(loss, places).and(Self::INFO.message(&format!("unit-{unit}")))
    }

    /// The losses of a whole game, added up, in words.
    fn total_cost(&self, unit: &str, loss: f64) -> Text {
        self.cost(unit, loss)
    }

    /// What a move achieves, as a phrase that can follow it in a hint or a review: "leaves up to 44 codes".
    fn remark(&self, _solver: &Self::Solver, _view: &Self::View, _mv: &Self::Move) -> Option<Text> {
        None
    }

    /// Whether the remarks on two moves show why `best` beats `played`. A remark looks one move ahead and may well
    /// favour the worse move, so otherwise a review compares their values.
    fn remarks_explain(
        &self,
        _solver: &Self::Solver,
        _view: &Self::View,
        _played: &Self::Move,
        _best: &Self::Move,
    ) -> bool {
        false
    }

    /// Sentences that a hint adds to its moves. It is asked for on any turn, and `advice` may be empty.
    fn hint_notes(
        &self,
        _solver: &Self::Solver,
        _view: &Self::View,
        _names: &PlayerNames,
        advice: &Advice<Self::Move>,
    ) -> Vec<Text> {
        let is_lost = advice.best().is_some_and(|best| best.value == 0.0);
        Vec::from_iter(Self::HOPELESS.filter(|_| is_lost).map(Text::key))
    }

    /// Grades a move that was worth `loss` less than the `best` value.
    fn grade(&self, _unit: &str, _best: f64, loss: f64) -> Grade {
        Grade::by_thresholds(loss, Self::GRADES)
    }

    /// The score expected at the start under best play, where advice is in expected final score. With it a
    /// review splits the result into expectation, luck and skill.
    fn expectation(&self, _solver: &Self::Solver) -> Option<f64> {
        None
    }

    /// The expected score that `mv` gives up, in a game whose advice is not always in expected score.
    fn score_given_up(
        &self,
        _solver: &Self::Solver,
        _view: &Self::View,
        _mv: &Self::Move,
    ) -> Option<f64> {
        None
    }

    /// The moves in a typed line, for those who enter a guess with its answer, or a whole fleet.
    fn split(&self, _view: &Self::View, line: &str) -> Vec<String> {
        vec![line.to_owned()]
    }

    /// At a real table, whether `mv` goes on with the turn in progress. The answer to a seat's move always does.
    fn continues_turn(&self, _view: &Self::View, _mv: &Self::Move) -> bool {
        false
    }

    /// `mv` as it must be put `now`, during a correction, to mean what it meant before. `then` is the position after
    /// the move that stood in its place.
    fn restate(&self, _then: &Self::View, _now: &Self::View, mv: Self::Move) -> Self::Move {
        mv
    }

    /// Refuses a new entry that the rules accept only because a record may hold one like it.
    fn admit(
        &self,
        _view: &Self::View,
        _names: &PlayerNames,
        _mv: &Self::Move,
    ) -> Result<(), Problem> {
        Ok(())
    }

    /// Runs one of [`Info::commands`], by its English name. `view` is the speaker's.
    fn command(
        &self,
        _view: &Self::View,
        _names: &PlayerNames,
        _speaker: Speaker,
        name: &str,
        _rest: &str,
    ) -> Result<CommandResult<Self::Move>, Problem> {
        Err(Problem::unknown(text!("common-a-command"), name, &[]))
    }

    /// The host's move that seats a latecomer, in games that take them.
    fn welcome(&self, _name: &str) -> Option<Self::Move> {
        None
    }

    /// The host's moves that bring into another game what the players keep from this one, such as paper cards.
    fn carried_over(&self, _view: &Self::View) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether another game is offered even when input is piped.
    fn always_offers_another(&self) -> bool {
        false
    }

    /// `solve`. When `budget` is cancelled it returns what it has, marked as unproven. It takes its tables from
    /// [`shared_solver`](super::shared_solver), so that a batch builds them once.
    fn solve(&self, _args: &Args, _budget: &Budget) -> Result<Report, Problem> {
        Err(unsupported(Self::NAME))
    }

    /// The exercises of `mark`, in a game that has that verb.
    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<Tasks, Problem> {
        Err(unsupported(Self::NAME))
    }

    /// `generate`, which writes its own files. A flag named `output` is also `-o`.
    fn generate(&self, _args: &Args, _budget: &Budget) -> Result<Report, Problem> {
        Err(unsupported(Self::NAME))
    }

    /// `print`: the bytes of a PDF, in `args.lang`.
    fn print(&self, _args: &Args) -> Result<Vec<u8>, Problem> {
        Err(unsupported(Self::NAME))
    }
}

fn unsupported(game: &str) -> Problem {
    Problem(text!("common-unsupported", game = game))
}

/// Who typed a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speaker {
    pub seat: Option<Seat>,
    /// Whether they run the table, as whoever sits at the terminal does.
    pub host: bool,
}

/// What a game's own command does.
#[derive(Clone, Debug, PartialEq)]
pub enum CommandResult<M> {
    /// Tells the speaker something.
    Tell(Vec<Text>),
    /// Judges a claim.
    Rule(Box<Ruling>),
    /// Makes a move as the host. The game has checked that the speaker may.
    Move(M),
    /// Puts these lines in the place of the move at `index`, and says so.
    Correct {
        index: usize,
        lines: Vec<String>,
        told: Text,
    },
    /// Hands over a file: a terminal writes it and a browser downloads it.
    Export { name: String, contents: Text },
}

/// The solver of a game with nothing to decide.
#[derive(Debug)]
pub struct NoSolver;

impl<G: Game> Solver<G> for NoSolver {
    fn advise(&self, _view: &G::View, _budget: &Budget) -> Advice<G::Move> {
        Advice::new("", Better::Higher, [])
    }
}
