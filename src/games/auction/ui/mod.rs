//! The game's entry in the catalogue.

mod scene;

use num_rational::Ratio;
use serde_json::json;

use super::rules::{MAX_COINS, MAX_LOTS};
use super::{Auction, Bidder, Move, View};
use crate::app::scene::{Ending, Panel, Row, Scene, Sheet};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, shared_solver,
    text,
};
use crate::engine::{Budget, By, Chance, Game, Role, Setup, Solver};

impl GameUi for Auction {
    const INFO: Info = Info {
        aliases: &["asta"],
        presets: &[Preset {
            name: "classic",
            values: &[("lots", "8"), ("coins", "10")],
            seats: &[Role::Human, Role::Casual],
        }],
        flags: &[
            Flag::number("lots", 1..=MAX_LOTS as u64),
            Flag::number("coins", 1..=MAX_COINS as u64),
        ],
        ..Info::new(Auction::NAME, Family::Strategy)
    };

    const GRADES: [f64; 3] = [0.05, 0.15, 0.35];

    const HOPELESS: Option<&str> = Some("auction-hopeless");

    type Solver = Bidder;

    fn solver(&self) -> Bidder {
        Bidder::new(*self).expect("listed rules are checked")
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        scene::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(Text::join(scene::tallies(view, names), " "))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn casual(&self, _: &Bidder, view: &View, _: &mut Chance) -> Option<Move> {
        self.greedy(view)
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Buy => text!("auction-say-buy"),
            Move::Pass => text!("auction-say-pass"),
            Move::Price(price) => Text::plain(mv).or_tapped(text!("auction-coins", count = *price)),
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        text!("auction-worth", share = Text::percent(value, 1))
    }

    fn cost(&self, unit: &str, loss: f64) -> Text {
        self.describe_value(unit, loss)
    }

    fn remark(&self, solver: &Bidder, view: &View, mv: &Move) -> Option<Text> {
        let (lot, coins) = (view.lot?, view.coins[view.mover().0]);
        Some(match (*mv, view.price) {
            (Move::Buy, Some(price)) => text!(
                "auction-remark-buy",
                points = view.points[view.mover().0] + lot,
                coins = coins - price
            ),
            (Move::Pass, Some(price)) => text!(
                "auction-remark-pass",
                points = view.points[view.auctioneer.0] + lot,
                coins = coins + price
            ),
            _ => {
                let if_passed = solver.chance(view, *mv, Some(Move::Pass))?;
                match solver.chance(view, *mv, Some(Move::Buy)) {
                    None => text!("auction-remark-out-of-reach"),
                    Some(if_bought) => {
                        text!(
                            "auction-remark-price",
                            bought = Text::percent(if_bought, 0),
                            passed = Text::percent(if_passed, 0)
                        )
                    }
                }
            }
        })
    }

    fn solve(&self, _: &Args, budget: &Budget) -> Result<Report, Problem> {
        let solver = shared_solver(self);
        let (wins, games) = solver.opening_score();
        let (fraction, score) = (
            Ratio::new(wins, games).to_string(),
            f64::from(wins) / f64::from(games),
        );
        let (mut openings, mut rows) = (Vec::new(), Vec::new());
        for lot in 1..=self.lots {
            let mut view = self.start(&Setup::default());
            self.apply(&mut view, By::Chance, &Move::Lot(lot))?;
            let advice = solver.advise(&view, budget);
            rows.extend(advice.best().map(|best| {
                Row::new(
                    scene::lot_label(lot),
                    [self.say(&best.mv), Text::percent(best.value, 1)],
                )
            }));
            openings.push(json!({"lot": lot, "advice": advice}));
        }
        let sheet = Sheet::new(
            [text!("auction-solve-price"), text!("auction-solve-chance")],
            rows,
        );
        Ok(Report::new(
            &json!({"expected_score": score, "fraction": fraction, "openings": openings}),
        )
        .say(text!(
            "auction-solve-score",
            fraction = fraction,
            share = Text::percent(score, 2)
        ))
        .show(Panel::titled(text!("auction-solve-openings"), sheet)))
    }
}
