//! The game's entry in the catalogue.

mod scene;

use std::cmp::Ordering;

use serde_json::json;

use super::quay::MAX_CRATES;
use super::rules::{MAX_CROSSINGS, MAX_LEAN};
use super::{Ferry, Move, Porter, View};
use crate::app::coach::advice_panels;
use crate::app::scene::{Ending, Scene};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb,
    shared_solver, text,
};
use crate::engine::{Budget, By, Chance, Game, Role, Setup, Solver};

impl GameUi for Ferry {
    const INFO: Info = Info {
        aliases: &["traghetto"],
        presets: &[Preset {
            name: "classic",
            values: &[("crossings", "4"), ("crates", "7"), ("lean", "3")],
            seats: &[Role::Human, Role::Casual],
        }],
        flags: &[
            Flag::number("crossings", 1..=MAX_CROSSINGS as u64),
            Flag::number("crates", 1..=MAX_CRATES as u64),
            Flag::number("lean", 1..=MAX_LEAN as u64),
            Flag::text("dice", "FACES").only(&[Verb::Solve]),
        ],
        ..Info::new(Ferry::NAME, Family::Strategy)
    };

    const GRADES: [f64; 3] = [0.04, 0.12, 0.25];

    const HOPELESS: Option<&str> = Some("ferry-hopeless");

    type Solver = Porter;

    fn solver(&self) -> Porter {
        Porter::new(*self).expect("listed rules are checked")
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        scene::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(scene::scores(view, names))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn casual(&self, _: &Porter, view: &View, _: &mut Chance) -> Option<Move> {
        self.greedy(view)
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Load(load) => scene::said(*load),
            Move::Roll(_) => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        text!("ferry-worth", share = Text::percent(value, 1))
    }

    fn cost(&self, unit: &str, loss: f64) -> Text {
        self.describe_value(unit, loss)
    }

    fn remarks_explain(&self, solver: &Porter, view: &View, played: &Move, best: &Move) -> bool {
        let margin = |mv: &Move| match *mv {
            Move::Load(load) => Some(solver.margin_of(view.quay, view.lean, load)),
            Move::Roll(_) => None,
        };
        margin(best) > margin(played)
    }

    fn remark(&self, solver: &Porter, view: &View, mv: &Move) -> Option<Text> {
        let load = self.loads(view).find(|&load| Move::Load(load) == *mv)?;
        let margin = solver.margin_of(view.quay, view.lean, load);
        Some(match margin.cmp(&0) {
            Ordering::Greater => text!("ferry-remark-gains", margin = margin),
            Ordering::Equal => text!("ferry-remark-even"),
            Ordering::Less => text!("ferry-remark-loses", margin = -margin),
        })
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        let solver = shared_solver(self);
        let Some(dice) = args.text("dice") else {
            let odds = solver.opening_odds();
            let [win, draw, loss] =
                [odds.win, odds.draw, odds.loss].map(|share| Text::percent(share, 2));
            let data = json!({
                "expected_score": odds.score(),
                "win": odds.win,
                "draw": odds.draw,
                "loss": odds.loss,
                "mean_margin": solver.mean_margin(),
            });
            return Ok(Report::new(&data)
                .say(text!(
                    "ferry-solve-odds",
                    win = win,
                    draw = draw,
                    loss = loss
                ))
                .say(text!(
                    "ferry-solve-margin",
                    margin = Text::decimal(solver.mean_margin(), 3)
                )));
        };
        let mut view = self.start(&Setup::default());
        let rolled = dice
            .parse()
            .and_then(|quay| self.apply(&mut view, By::Chance, &Move::Roll(quay)));
        rolled.map_err(|_| text!("ferry-error-dice", crates = self.crates))?;
        let advice = solver.advise(&view, budget);
        let report = Report::new(&json!({"advice": advice}));
        if advice.moves.is_empty() {
            return Ok(report.say(text!("ferry-sails-empty")));
        }
        Ok(report.show_all(advice_panels(self, &solver, &view, &advice)))
    }
}
