//! Beggar-my-neighbour in the catalogue.

mod scene;
mod solve;

use super::{Beggar, Deal, Error, Move, View};
use crate::app::scene::{Ending, Scene};
use crate::app::{
    Args, Family, Flag, GameUi, Info, NoSolver, PlayerNames, Preset, Problem, Report, Text, Verb,
    text,
};
use crate::engine::{Budget, Game};

/// Years of a large cluster, and far from overflowing any count.
const MOST_GAMES: u64 = 10u64.pow(18);

impl GameUi for Beggar {
    const INFO: Info = Info {
        aliases: &["ruba-mazzetto", "cavacamicia", "beggar-my-neighbour"],
        presets: &[
            Preset::new("italian", &[("deck", "italian")], &[]),
            Preset::new("french", &[("deck", "french")], &[]),
        ],
        flags: &[
            Flag::choice("deck", &["italian", "french"]),
            Flag::outcome("deal", "A/B").only(&[Verb::Play, Verb::Solve]),
            Flag::switch("search").only(&[Verb::Solve]),
            Flag::number("games", 1..=MOST_GAMES).only(&[Verb::Solve]),
            Flag::number("seed", 0..=u64::MAX).only(&[Verb::Solve]),
            Flag::text("shard", "I/N").only(&[Verb::Solve]),
            Flag::number("skip", 0..=MOST_GAMES).only(&[Verb::Solve]),
        ],
        decisions: false,
        sides: &["A", "B"],
        verbs: &[Verb::Play, Verb::Solve, Verb::Simulate, Verb::Mark],
        ..Info::new(Self::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        given_deal(args)?.map_or_else(|| args.rules(), |deal| Ok(Self::new(deal.deck())))
    }

    fn supplied(&self, args: &Args) -> Result<Vec<Move>, Problem> {
        Ok(Vec::from_iter(given_deal(args)?.map(Move::Deal)))
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
        scene::news(view)
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(view.end.map(|(_, end)| scene::fate(end)))
    }

    fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
        scene::scene(view)
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        let search_flag = ["search", "games", "seed", "shard", "skip"]
            .into_iter()
            .find(|flag| args.is_given(flag));
        match (given_deal(args)?, search_flag) {
            (Some(_), Some(flag)) => {
                Err(Problem(text!("beggar-error-deal-and-search", flag = flag)))
            }
            (Some(deal), None) => Ok(solve::one_deal(&deal)),
            (None, _) => solve::search(self.deck, args, budget),
        }
    }
}

fn given_deal(args: &Args) -> Result<Option<Deal>, Error> {
    args.text("deal").map(str::parse).transpose()
}
