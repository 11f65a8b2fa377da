//! The game's entry in the catalogue.

mod scene;

use serde::Serialize;

use super::count::MAX_NUMBER;
use super::{Count, CountingOut, Move, Picker, View};
use crate::app::scene::{Ending, Scene, Tone};
use crate::app::session::check_name;
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb, text,
};
use crate::engine::{Budget, Chance, Game, Role};

const WITH_CHANCE: &[Verb] = &[Verb::Play, Verb::Simulate, Verb::Mark];

impl GameUi for CountingOut {
    const INFO: Info = Info {
        aliases: &["conta"],
        presets: &[Preset {
            name: "classic",
            values: &[("people", "10"), ("min-step", "2"), ("max-step", "99")],
            seats: &[],
        }],
        flags: &[
            Flag::number("people", 1..=MAX_NUMBER),
            Flag::text("names", "A,B,C"),
            Flag::number("start", 1..=MAX_NUMBER),
            Flag::number("step", 1..=MAX_NUMBER),
            Flag::number("min-step", 1..=MAX_NUMBER).only(WITH_CHANCE),
            Flag::number("max-step", 1..=MAX_NUMBER).only(WITH_CHANCE),
            Flag::switch("order").only(&[Verb::Solve]),
        ],
        solve_example: "--people 41 --step 3",
        page_seats: Some(&[Role::Human]),
        verbs: &[Verb::Play, Verb::Solve, Verb::Simulate, Verb::Mark],
        ..Info::new(CountingOut::NAME, Family::Luck)
    };

    type Solver = Picker;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<CountingOut, Problem> {
        let given = args.text("names").filter(|names| !names.trim().is_empty());
        let names = given
            .into_iter()
            .flat_map(|names| names.split(','))
            .map(check_name)
            .collect::<Result<Vec<_>, _>>()?;
        // `solve` takes circles far too large to play, so it reads the count from the flags itself.
        if args.verb == Verb::Solve && names.is_empty() {
            return Ok(CountingOut::default());
        }
        let step = args.optional("step")?;
        Ok(CountingOut {
            people: people(args, &names)?,
            names,
            start: args.optional("start")?,
            min_step: step.map_or_else(|| args.value("min-step"), Ok)?,
            max_step: step.map_or_else(|| args.value("max-step"), Ok)?,
        })
    }

    fn solver(&self) -> Picker {
        Picker
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        scene::news(self, view, names)
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        let Some(winner) = view.winner() else {
            return usual;
        };
        let last = text!("counting-out-winner", person = scene::person(self, winner));
        match view.pick {
            Some(_) => usual.detail(last),
            None => Ending::new(last, Tone::Neutral),
        }
    }

    fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
        scene::scene(self, view)
    }

    /// Follows the count in its head until half have left, and then guesses.
    fn casual(&self, _: &Picker, view: &View, chance: &mut Chance) -> Option<Move> {
        let ranking = Picker::ranking(view);
        chance
            .pick(&ranking[..ranking.len().div_ceil(2)])
            .copied()
            .map(Move::Pick)
    }

    fn say(&self, mv: &Move) -> Text {
        match *mv {
            Move::Pick(place) => scene::name(self, place).map_or_else(|| place.into(), Text::from),
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        if value > 0.0 {
            text!("counting-out-wins")
        } else {
            text!("counting-out-loses")
        }
    }

    fn cost(&self, _: &str, _loss: f64) -> Text {
        text!("counting-out-cost")
    }

    fn remarks_explain(&self, _: &Picker, _: &View, _: &Move, _: &Move) -> bool {
        true
    }

    fn remark(&self, _: &Picker, view: &View, mv: &Move) -> Option<Text> {
        let outlasted_by = Picker::ranking(view)
            .into_iter()
            .position(|place| Move::Pick(place) == *mv)?;
        Some(text!("counting-out-remark", others = outlasted_by))
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        #[derive(Serialize)]
        struct Solution<'a> {
            #[serde(flatten)]
            count: Count,
            /// Null, and the order cut short, if the count was stopped.
            survivor: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            order: Option<&'a [u64]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            complete: Option<bool>,
        }

        let people = people(args, &self.names)?;
        let count = Count::new(
            people,
            args.value("step")?,
            args.optional("start")?.unwrap_or(1),
        )?;
        let survivor = count.survivor_within(budget);
        let order = args
            .switch("order")
            .then(|| count.order_within(budget))
            .transpose()?;
        let survivor = survivor?;
        let is_stopped = survivor.is_none()
            || order
                .as_ref()
                .is_some_and(|order| order.len() as u64 + 1 < people);
        let mut report = Report::new(&Solution {
            count,
            survivor,
            order: order.as_deref(),
            complete: is_stopped.then_some(false),
        })
        .say(
            text!("counting-out-circle", people = Text::count(people))
                .and(scene::counted(self, count)),
        );
        if let Some(order) = order.filter(|order| !order.is_empty()) {
            report = report.say(scene::order(self, &order));
        }
        let winner =
            survivor.map(|place| text!("counting-out-winner", person = scene::person(self, place)));
        let stopped = is_stopped.then(|| text!("counting-out-stopped"));
        Ok(winner.into_iter().chain(stopped).fold(report, Report::say))
    }
}

/// Names give the size of the circle, unless `--people` is given too.
fn people(args: &Args, names: &[String]) -> Result<u64, Problem> {
    if names.is_empty() || args.is_given("people") {
        args.value("people")
    } else {
        Ok(names.len() as u64)
    }
}
