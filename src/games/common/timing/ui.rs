//! The flags, news and scene of a reflex game.

use super::drill::{MAX_COUNT, MAX_MS};
use super::{Drill, Reaction, Trial, View};
use crate::app::scene::{self, Bar, Bars, Cue, Ending, Panel, Pause, Scene, Tone};
use crate::app::{Flag, Info, Text, text};

pub const MIN_GAP: (&str, &str) = ("min-gap-ms", "1000");
pub const MAX_GAP: (&str, &str) = ("max-gap-ms", "4000");

pub const FLAGS: &[Flag] = &[
    Flag::number("count", 1..=MAX_COUNT as u64),
    Flag::number("window-ms", 1..=MAX_MS as u64),
    Flag::number("min-gap-ms", 0..=MAX_MS as u64),
    Flag::number("max-gap-ms", 0..=MAX_MS as u64),
    Flag::switch("flash"),
];

/// Keys are still heard for so long after the window. A late one would else be a false start on the next signal too.
const GRACE_MS: u32 = 1000;

/// How many of the latest signals are charted.
const TRIALS_SHOWN: usize = 20;

/// Milliseconds as seconds: "0.215 s", but "0.3 s" and "30 s".
pub fn seconds(ms: u64) -> Text {
    let places = [1000, 100]
        .into_iter()
        .position(|unit| ms.is_multiple_of(unit))
        .unwrap_or(3);
    seconds_to(ms as f64, places)
}

/// A measured time, always to the millisecond.
pub fn measured(ms: impl Into<f64>) -> Text {
    seconds_to(ms.into(), 3)
}

fn seconds_to(ms: f64, places: usize) -> Text {
    let value = Text::decimal(ms / 1000.0, places);
    Text::spelled(
        text!("timing-seconds", value = &value),
        text!("timing-seconds-spoken", value = value),
    )
}

/// The stop before the first signal, so that no clock runs while the player reads.
pub fn ready() -> Pause {
    Pause {
        label: text!("timing-start"),
        pace_ms: 1000,
    }
}

/// For the start of a game of sounds: many terminals have no bell.
pub fn if_silent() -> Panel {
    Panel::note(text!("timing-if-silent").typed_only())
        .optional()
        .told()
}

/// Lists the reflex game `$rules`. Its presets have the flags `$shared`, and differ in their window.
macro_rules! reflex_ui {
    ($rules:ty, $alias:literal, $emblem:ident, audible: $audible:literal, classic: $classic:literal, relaxed: $relaxed:literal $(, $shared:expr)*) => {
        // The block keeps the imports out of the game's module.
        const _: () = {
            use $crate::app::scene::{Emblem, Ending, Scene};
            use $crate::app::{Family, GameUi, Info, NoSolver, PlayerNames, Preset, Text, Verb};
            use $crate::engine::{Better, Game, Role};
            use $crate::games::common::timing::View;
            use $crate::games::common::timing::ui::{FLAGS, MAX_GAP, MIN_GAP, ending};

            impl GameUi for $rules {
                const INFO: Info = Info {
                    aliases: &[$alias],
                    presets: &[
                        Preset::new("classic", &[$($shared,)* ("window-ms", $classic), MIN_GAP, MAX_GAP], &[Role::Human]),
                        Preset::new("relaxed", &[$($shared,)* ("window-ms", $relaxed), MIN_GAP, MAX_GAP], &[Role::Human]),
                    ],
                    flags: FLAGS,
                    verbs: &[Verb::Play],
                    decisions: false,
                    emblem: Some(Emblem::$emblem),
                    score: Some(Better::Lower),
                    ..Info::new(Self::NAME, Family::Reflexes)
                };

                type Solver = NoSolver;

                fn solver(&self) -> NoSolver {
                    NoSolver
                }

                fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
                    self.drill.news(&Self::INFO, view)
                }

                fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
                    ending(view, usual.tone)
                }

                fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
                    self.drill.scene(&Self::INFO, view, $audible)
                }
            }
        };
    };
}
pub(crate) use reflex_ui;

impl Drill {
    /// The game's locale file has `GAME-task`, which says what to do.
    fn task(&self, info: &Info) -> Text {
        info.message("task")
            .with("window", seconds(self.window_ms.into()))
    }

    pub(crate) fn news(&self, info: &Info, view: &View) -> Vec<Text> {
        let latest = view
            .trials
            .last()
            .map(|trial| told(view.trials.len(), trial));
        match (view.pending, latest) {
            (Some(_), _) => Vec::new(),
            (None, latest) if view.over => latest
                .filter(|_| self.ran_to_its_count(view))
                .into_iter()
                .chain(summary(view))
                .collect(),
            (None, Some(latest)) => vec![latest],
            (None, None) => {
                let pace = self.count.map_or_else(
                    || text!("timing-pace-endless"),
                    |count| text!("timing-pace", count = count),
                );
                let pace = pace
                    .with("min", seconds(self.min_gap_ms.into()))
                    .with("max", seconds(self.max_gap_ms.into()));
                vec![self.task(info), pace]
            }
        }
    }

    fn ran_to_its_count(&self, view: &View) -> bool {
        self.count
            .is_some_and(|count| count as usize == view.trials.len())
    }

    pub(crate) fn scene(&self, info: &Info, view: &View, is_audible: bool) -> Scene {
        let done = view.trials.len();
        let progress = self.count.map_or_else(
            || done.into(),
            |count| text!("timing-done-of", done = done, count = count),
        );
        let errors = text!(
            "timing-errors",
            count = view.errors(),
            share = Text::percent(view.error_rate(), 0)
        );
        let mut scene = Scene::default()
            .stat(text!("timing-stat-signals"), progress)
            .stat(text!("timing-stat-errors"), errors);
        if !view.over {
            scene = scene.show(Panel::note(self.task(info)).told());
        }
        if is_audible && !self.flash && done == 0 && !view.over {
            scene = scene.show(if_silent());
        }
        if done > 0 {
            let chart = Panel::titled(text!("timing-chart"), chart(view));
            scene = scene.show(if view.over {
                chart
            } else {
                chart.optional().told()
            });
        }
        scene.pause = (done == 0 && view.pending.is_none() && !view.over).then(ready);
        scene.cue = view
            .pending
            .filter(|_| view.seat.is_some())
            .map(|signal| Cue {
                delay_ms: signal.gap_ms,
                window_ms: Some(self.window_ms + GRACE_MS),
                signal: signal.letter.map_or(scene::Signal::Sound, |letter| {
                    scene::Signal::Letter { letter }
                }),
                flash: self.flash,
                stoppable: true,
            });
        scene
    }
}

fn label(number: usize, trial: &Trial) -> Text {
    // A false start came before its letter could be shown.
    match trial
        .letter
        .filter(|_| trial.reaction != Reaction::FalseStart)
    {
        Some(letter) => text!("timing-signal-letter", number = number, letter = letter),
        None => text!("timing-signal", number = number),
    }
}

fn judged(reaction: Reaction) -> Text {
    match reaction {
        Reaction::InTime(ms) => measured(ms),
        Reaction::Late(ms) => text!("timing-late", time = measured(ms)),
        Reaction::FalseStart => text!("timing-false-start"),
        Reaction::WrongKey => text!("timing-wrong-key"),
        Reaction::Missed => text!("timing-missed"),
    }
}

fn told(number: usize, trial: &Trial) -> Text {
    Text::join([label(number, trial), judged(trial.reaction)], ": ")
}

fn summary(view: &View) -> Vec<Text> {
    if view.trials.is_empty() {
        return vec![text!("timing-nothing")];
    }
    let share = Text::percent(view.error_rate(), 0);
    let mut sentences = vec![text!(
        "timing-summary",
        errors = view.errors(),
        count = view.trials.len(),
        share = share
    )];
    if let (Some(best), Some(slowest)) = (view.times().min(), view.times().max()) {
        let mean = view.times().map(f64::from).sum::<f64>() / view.times().count() as f64;
        sentences.push(text!(
            "timing-times",
            mean = measured(mean),
            best = measured(best),
            slowest = measured(slowest)
        ));
    }
    sentences
}

/// Nobody is beaten in a drill, so its errors are the headline.
pub fn ending(view: &View, tone: Tone) -> Ending {
    let mut summary = summary(view).into_iter();
    let tone = if tone == Tone::Draw {
        Tone::Neutral
    } else {
        tone
    };
    Ending::new(summary.next().unwrap_or_default(), tone).detail(summary.next())
}

fn chart(view: &View) -> Bars {
    let bar = |(number, trial): (usize, &Trial)| Bar {
        label: label(number, trial),
        size: match trial.reaction {
            Reaction::InTime(ms) | Reaction::Late(ms) => ms.into(),
            _ => 0.0,
        },
        caption: judged(trial.reaction),
    };
    Bars {
        bars: (1..)
            .zip(&view.trials)
            .skip(view.trials.len().saturating_sub(TRIALS_SHOWN))
            .map(bar)
            .collect(),
    }
}
