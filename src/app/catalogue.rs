//! Games with their types hidden, so that commands and front ends are written once for all of them.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::any_table::GameTable;
#[cfg(feature = "app")]
use super::task::Tasks;
use super::{AnyTable, Args, GameUi, Info, Problem, Report, Text};
use crate::engine::{Budget, Mode, Record, Setup, Table};

/// A game in the catalogue.
pub trait CatalogueEntry: Sync {
    fn info(&self) -> &'static Info;

    /// The rules that the flags ask for.
    fn rules(&self, args: &Args, notices: &mut Vec<Text>) -> Result<Arc<dyn Rules>, Problem>;

    /// Replays a record.
    fn replay(
        &self,
        record: &Record,
        words: Words,
        notices: &mut Vec<Text>,
    ) -> Result<Box<dyn AnyTable>, Problem>;
}

/// Where a replayed game finds the word list that its record names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words<'a> {
    /// Nowhere: no advice will be asked for.
    Unneeded,
    AsRecorded,
    At(&'a Path),
}

impl<'a> From<Option<&'a Path>> for Words<'a> {
    fn from(replacement: Option<&'a Path>) -> Words<'a> {
        replacement.map_or(Words::AsRecorded, Words::At)
    }
}

/// Checked rules of some game, with their solver.
pub trait Rules: Send + Sync {
    fn info(&self) -> &'static Info;
    fn seats(&self, mode: Mode) -> RangeInclusive<usize>;
    /// Builds the solver now. Call it before parallel work, whose tasks would otherwise wait on each other.
    fn prepare(&self);
    fn supplied(&self, args: &Args) -> Result<Vec<String>, Problem>;
    fn open(self: Arc<Self>, setup: Setup, seed: u64) -> Result<Box<dyn AnyTable>, Problem>;
    /// Replays a record that has these rules.
    fn replay(self: Arc<Self>, record: &Record) -> Result<Box<dyn AnyTable>, Problem>;
    fn always_offers_another(&self) -> bool;
    #[cfg(feature = "app")]
    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem>;
    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<Tasks, Problem>;
    #[cfg(feature = "app")]
    fn generate(&self, args: &Args, budget: &Budget) -> Result<Report, Problem>;
    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem>;
}

/// The catalogue entry of `G`.
pub const fn catalogue_entry<G: GameUi>() -> &'static dyn CatalogueEntry {
    &EntryOf::<G>(PhantomData)
}

struct EntryOf<G>(PhantomData<fn() -> G>);

impl<G: GameUi> CatalogueEntry for EntryOf<G> {
    fn info(&self) -> &'static Info {
        const { &G::INFO }
    }

    fn rules(&self, args: &Args, notices: &mut Vec<Text>) -> Result<Arc<dyn Rules>, Problem> {
        let in_setup = |problem: Problem| problem.in_setup(G::NAME);
        let game = G::from_args(args, notices).map_err(in_setup)?;
        game.check().map_err(|error| in_setup(error.into()))?;
        Ok(Arc::new(RulesWithSolver::new(game)))
    }

    fn replay(
        &self,
        record: &Record,
        words: Words,
        notices: &mut Vec<Text>,
    ) -> Result<Box<dyn AnyTable>, Problem> {
        let mut game = Table::<G>::rules_of(record)?;
        match (&record.header.words, words) {
            (Some(list), Words::AsRecorded) => notices.extend(game.reopen(list, None)?),
            (Some(list), Words::At(path)) => notices.extend(game.reopen(list, Some(path))?),
            _ => {}
        }
        Arc::new(RulesWithSolver::new(game)).replay(record)
    }
}

/// Rules with their solver, which is built when first needed.
pub(super) struct RulesWithSolver<G: GameUi> {
    pub game: Arc<G>,
    solver: OnceLock<Arc<OnceLock<G::Solver>>>,
}

/// How many solvers are kept for later tables with the same rules.
const SOLVERS_KEPT: usize = 6;

impl<G: GameUi> RulesWithSolver<G> {
    fn new(game: G) -> RulesWithSolver<G> {
        RulesWithSolver {
            game: Arc::new(game),
            solver: OnceLock::new(),
        }
    }

    pub fn solver(&self) -> &G::Solver {
        self.solver
            .get_or_init(|| self.shared_slot())
            .get_or_init(|| self.game.solver())
    }

    /// The place for this solver, shared with recent tables of the same rules: a server opens many.
    fn shared_slot(&self) -> Arc<OnceLock<G::Solver>> {
        static RECENT: Mutex<Vec<(String, Arc<dyn Any + Send + Sync>)>> = Mutex::new(Vec::new());
        let key = serde_json::to_string(&(G::NAME, &*self.game, self.game.word_list()))
            .unwrap_or_default();
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = recent
            .iter()
            .position(|(known, _)| *known == key)
            .map(|place| recent.remove(place).1);
        let slot: Arc<OnceLock<G::Solver>> = kept
            .and_then(|slot| slot.downcast().ok())
            .unwrap_or_default();
        recent.insert(0, (key, slot.clone()));
        recent.truncate(SOLVERS_KEPT);
        slot
    }
}

/// The solver of `game`, which is built only if no recent table or report has had the same rules.
pub fn shared_solver<G: GameUi>(game: &G) -> impl Deref<Target = G::Solver> + use<G> {
    struct Shared<G: GameUi>(RulesWithSolver<G>);
    impl<G: GameUi> Deref for Shared<G> {
        type Target = G::Solver;
        fn deref(&self) -> &G::Solver {
            self.0.solver()
        }
    }
    Shared(RulesWithSolver::new(game.clone()))
}

impl<G: GameUi> Rules for RulesWithSolver<G> {
    fn info(&self) -> &'static Info {
        const { &G::INFO }
    }

    fn seats(&self, mode: Mode) -> RangeInclusive<usize> {
        self.game.seats(mode)
    }

    fn prepare(&self) {
        self.solver();
    }

    fn supplied(&self, args: &Args) -> Result<Vec<String>, Problem> {
        Ok(self
            .game
            .supplied(args)?
            .iter()
            .map(ToString::to_string)
            .collect())
    }

    fn open(self: Arc<Self>, setup: Setup, seed: u64) -> Result<Box<dyn AnyTable>, Problem> {
        let table = Table::with_checked_rules(Arc::clone(&self.game), setup, seed)?;
        Ok(Box::new(GameTable { rules: self, table }))
    }

    fn replay(self: Arc<Self>, record: &Record) -> Result<Box<dyn AnyTable>, Problem> {
        let table = Table::replay(Arc::clone(&self.game), record)?;
        Ok(Box::new(GameTable { rules: self, table }))
    }

    fn always_offers_another(&self) -> bool {
        self.game.always_offers_another()
    }

    #[cfg(feature = "app")]
    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        self.game.solve(args, budget)
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<Tasks, Problem> {
        self.game.tasks()
    }

    #[cfg(feature = "app")]
    fn generate(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        self.game.generate(args, budget)
    }

    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem> {
        self.game.print(args)
    }
}
