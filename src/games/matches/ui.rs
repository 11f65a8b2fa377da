//! Matches in the catalogue.

use std::collections::BTreeSet;

use serde_json::json;

use super::rules::{MAX_PILE, MAX_PLAYED_PILE, MAX_TAKE};
use super::{Goal, Matches, Move, Strategy, View};
use crate::app::scene::{self, Ending, Panel, Prompt, Scene, Typing};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb, text,
};
use crate::engine::{Budget, Chance, Game, Role, Seat, Solver};

const SEATS: &[Role] = &[Role::Human, Role::Best];

/// How many takes are offered as buttons.
const BUTTONS: u64 = 10;
/// The piles that are offered as buttons. Each is odd, so it suits every goal.
const PILES: [u64; 5] = [11, 15, 21, 25, 31];

impl GameUi for Matches {
    const INFO: Info = Info {
        aliases: &["cerini", "fiammiferi"],
        presets: &[
            Preset {
                name: "fifteen",
                values: &[("pile", "15"), ("take", "3"), ("goal", "last-loses")],
                seats: SEATS,
            },
            Preset {
                name: "eleven",
                values: &[("pile", "11"), ("take", "3"), ("goal", "last-loses")],
                seats: SEATS,
            },
            Preset {
                name: "even",
                values: &[("pile", "25"), ("take", "4"), ("goal", "even-wins")],
                seats: SEATS,
            },
        ],
        flags: &[
            Flag::number("pile", 1..=MAX_PILE),
            Flag::number("take", 1..=MAX_TAKE),
            Flag::choice("goal", &["last-loses", "last-wins", "even-wins"]),
        ],
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Mark,
        ],
        assist_seats: 2,
        ..Info::new(Self::NAME, Family::Strategy)
    };

    const HOPELESS: Option<&str> = Some("matches-hopeless");

    type Solver = Strategy;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Matches, Problem> {
        let game = Matches::new(
            args.value("pile")?,
            args.value("take")?,
            args.choice("goal")?,
        )?;
        if args.verb != Verb::Solve {
            game.check_pile(game.pile, MAX_PLAYED_PILE)?;
        }
        Ok(Matches {
            ask_pile: args.preset.name == "eleven" && !args.is_given("pile"),
            ..game
        })
    }

    fn solver(&self) -> Strategy {
        Strategy::new(self)
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        if view.chooser.is_some() {
            return Vec::new();
        }
        if view.last_taken == 0 {
            let mut news = vec![self.in_force(view.left)];
            if Strategy::new(&Matches {
                pile: view.left,
                ..*self
            })
            .winning_openings()
            .is_empty()
            {
                news.push(text!("matches-opener-loses"));
            }
            return news;
        }
        let took = text!("matches-took", count = view.last_taken, left = view.left);
        let mut news = vec![names.about(view.mover.next(2), took)];
        if let Some(winner) = self.winner(view) {
            if self.goal == Goal::EvenWins {
                news.push(names.about(
                    winner,
                    text!("matches-ends-even", count = view.held[winner.0]),
                ));
            }
            news.push(names.winner(Some(winner)));
        }
        news
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        let how = |winner: Seat| match self.goal {
            Goal::EvenWins => names.about(
                winner,
                text!("matches-ends-even", count = view.held[winner.0]),
            ),
            _ => names.about(view.mover.next(2), text!("matches-took-last")),
        };
        usual.detail(self.winner(view).map(how))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        if view.chooser.is_some() {
            let prompt =
                Prompt::new(text!("matches-ask-pile", pile = self.pile)).entry(Typing::Number);
            let piles = BTreeSet::from_iter(PILES.into_iter().chain([self.pile]));
            let prompt = piles
                .into_iter()
                .fold(prompt.or_enter(Move::Pile(self.pile)), |prompt, pile| {
                    prompt.choice(pile, Move::Pile(pile))
                });
            let offered = scene::Matches {
                left: view.left,
                taken: 0,
                takes: Vec::new(),
            };
            return Scene::default()
                .show(Panel::from(offered).told())
                .ask((view.viewer == view.chooser).then_some(prompt));
        }
        let most = if view.viewer == Some(view.mover) {
            self.most_to_take(view)
        } else {
            0
        };
        let takes = (1..=most)
            .map(|count| Move::Take(count).to_string())
            .collect();
        let mut scene = Scene::default()
            .stat(text!("matches-left"), view.left)
            .show(scene::Matches {
                left: view.left,
                taken: view.last_taken,
                takes,
            });
        if self.goal == Goal::EvenWins {
            for seat in [Seat(0), Seat(1)] {
                scene = scene.stat(names.label(seat), view.held[seat.0]);
            }
        }
        let entry = if most > BUTTONS {
            Typing::Number
        } else {
            Typing::Optional
        };
        let prompt =
            Prompt::new(names.about(view.mover, text!("matches-ask", most = most))).entry(entry);
        let prompt = (1..=most.min(BUTTONS)).fold(prompt, |prompt, count| {
            prompt.choice(count, Move::Take(count))
        });
        scene.ask((most > 0).then_some(prompt))
    }

    /// Sees the end coming from two rounds away, and until then takes any number.
    fn casual(&self, solver: &Strategy, view: &View, chance: &mut Chance) -> Option<Move> {
        if view.left <= 2 * (self.take + 1) {
            solver.choose(view, &Budget::for_move(), chance)
        } else {
            self.random(view, chance)
        }
    }

    fn say(&self, mv: &Move) -> Text {
        match *mv {
            Move::Take(count) => {
                Text::plain(mv).or_tapped(text!("matches-tap-take", count = count))
            }
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        if value > 0.0 {
            text!("matches-wins")
        } else {
            text!("matches-loses")
        }
    }

    fn cost(&self, _: &str, _loss: f64) -> Text {
        text!("matches-cost")
    }

    fn remarks_explain(&self, _: &Strategy, _: &View, _: &Move, _: &Move) -> bool {
        true
    }

    fn remark(&self, solver: &Strategy, view: &View, mv: &Move) -> Option<Text> {
        let Move::Take(count) = *mv else { return None };
        let wins = solver.take_wins(view.left, view.held[view.mover.0], count);
        Some(text!(
            "matches-leaves",
            left = view.left - count,
            wins = wins
        ))
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        let strategy = Strategy::new(self);
        let openings = strategy.winning_openings();
        let verdict = match openings[..] {
            [] => text!("matches-opener-loses"),
            _ => text!(
                "matches-opener-wins",
                takes = Text::one_of(openings.iter().copied())
            ),
        };
        let (period, lost) = (strategy.period(), |held| {
            Text::one_of(strategy.lost_piles(held))
        });
        let method = match self.goal {
            Goal::LastLoses => text!(
                "matches-method-last-loses",
                period = period,
                next = period + 1,
                third = 2 * period + 1
            ),
            Goal::LastWins => text!("matches-method-last-wins", period = period),
            Goal::EvenWins => text!(
                "matches-method-even",
                period = period,
                even = lost(0),
                odd = lost(1)
            ),
        };
        let data = json!({"first_player_wins": !openings.is_empty(), "winning_moves": openings});
        Ok(Report::new(&data)
            .say(self.in_force(self.pile))
            .say(verdict)
            .say(method))
    }
}

impl Matches {
    fn in_force(&self, pile: u64) -> Text {
        let goal = match self.goal {
            Goal::LastLoses => text!("matches-goal-last-loses"),
            Goal::LastWins => text!("matches-goal-last-wins"),
            Goal::EvenWins => text!("matches-goal-even-wins"),
        };
        text!(
            "matches-in-force",
            pile = Text::count(pile),
            take = self.take,
            goal = goal
        )
    }
}
