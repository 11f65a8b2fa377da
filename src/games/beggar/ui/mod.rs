//! Beggar-my-neighbour in the catalogue.

mod scene;
mod solve;

use super::{Beggar, Deal, Deck, Error, Move, View};
use crate::app::scene::Scene;
use crate::app::{
    Args, CatalogueEntry, Explain, Family, Flag, FlagKind, GameUi, Info, NoSolver, PlayerNames,
    Preset, Problem, Report, Text, Verb, catalogue_entry, text,
};
use crate::engine::{Budget, Game};

pub(crate) const ENTRY: &dyn CatalogueEntry = catalogue_entry::<Beggar>();

/// Years of a large cluster, and far from overflowing any count.
const MOST_GAMES: u64 = 10u64.pow(18);

impl GameUi for Beggar {
    const INFO: Info = Info {
        aliases: &["ruba-mazzetto", "cavacamicia", "beggar-my-neighbour"],
        presets: &[
            Preset {
                name: "italian",
                values: &[("deck", "italian")],
                seats: &[],
            },
            Preset {
                name: "french",
                values: &[("deck", "french")],
                seats: &[],
            },
        ],
        flags: &[
            Flag::rule(
                "deck",
                FlagKind::Choice {
                    options: &["italian", "french"],
                },
            ),
            Flag::only(
                &[Verb::Play, Verb::Solve],
                "deal",
                FlagKind::Outcome { shape: "A/B" },
            ),
            Flag::only(&[Verb::Solve], "search", FlagKind::Switch),
            Flag::only(&[Verb::Solve], "games", FlagKind::number(1..=MOST_GAMES)),
            Flag::only(&[Verb::Solve], "seed", FlagKind::number(0..=u64::MAX)),
            Flag::only(&[Verb::Solve], "shard", FlagKind::Text { shape: "I/N" }),
            Flag::only(&[Verb::Solve], "skip", FlagKind::number(0..=MOST_GAMES)),
        ],
        decisions: false,
        sides: &["A", "B"],
        ..Info::new(Self::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        let named = if args.text("deck") == Some("french") {
            Deck::French
        } else {
            Deck::Italian
        };
        Ok(Self::new(
            given_deal(args)?.map_or(named, |deal| deal.deck()),
        ))
    }

    fn supplied(&self, args: &Args) -> Result<Vec<Move>, Problem> {
        Ok(Vec::from_iter(given_deal(args)?.map(Move::Deal)))
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
        scene::news(view)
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

impl Explain for Error {
    fn explain(&self) -> Text {
        match *self {
            Self::NotADeal => text!("beggar-error-form"),
            Self::UnknownCard(card) => text!("beggar-error-card", card = card),
            Self::HandSizes { a, b } => text!("beggar-error-sizes", a = a, b = b),
            Self::NotInDeck { card, deck } => {
                text!("beggar-error-deck", card = card, size = deck.size())
            }
            Self::NotFourOfARank { card, found } => {
                text!("beggar-error-rank", card = card, found = found)
            }
            Self::NotNow => text!("beggar-error-not-now"),
        }
    }
}
