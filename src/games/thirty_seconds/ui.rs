//! The game's entry in the catalogue.

use std::cmp::Ordering;

use super::rules::{MAX_SECONDS, TOLERANCE_PERCENT};
use super::{ThirtySeconds, View};
use crate::app::scene::{Bar, Bars, Cue, Emblem, Ending, Panel, Scene, Signal};
use crate::app::{Family, Flag, GameUi, Info, NoSolver, PlayerNames, Preset, Text, Verb, text};
use crate::engine::{Better, Game, Role};
use crate::games::common::timing::ui::{if_silent, measured, ready, seconds};

impl GameUi for ThirtySeconds {
    const INFO: Info = Info {
        aliases: &["trenta-secondi"],
        presets: &[Preset::new("classic", &[("seconds", "30")], &[Role::Human])],
        flags: &[
            Flag::number("seconds", 1..=MAX_SECONDS as u64),
            Flag::switch("flash"),
        ],
        verbs: &[Verb::Play],
        decisions: false,
        emblem: Some(Emblem::Hourglass),
        score: Some(Better::Lower),
        ..Info::new(ThirtySeconds::NAME, Family::Reflexes)
    };

    type Solver = NoSolver;

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &View, _: &PlayerNames) -> Vec<Text> {
        match (view.real_ms, view.pending) {
            (Some(real_ms), _) => self.result(real_ms),
            (None, Some(_)) => Vec::new(),
            (None, None) if view.false_starts > 0 => vec![text!("thirty-seconds-false-start")],
            (None, None) => vec![self.task()],
        }
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(
            view.real_ms
                .map(|real_ms| Text::join(self.result(real_ms).into_iter().take(2), " ")),
        )
    }

    fn scene(&self, view: &View, _: &PlayerNames) -> Scene {
        let Some(real_ms) = view.real_ms else {
            let cue = view
                .pending
                .filter(|_| view.seat.is_some())
                .map(|signal| Cue {
                    delay_ms: signal.gap_ms,
                    window_ms: None,
                    signal: Signal::Sound,
                    flash: self.flash,
                    stoppable: false,
                });
            let mut scene = Scene {
                pause: view.pending.is_none().then(ready),
                cue,
                ..Scene::default()
            }
            .show(Panel::note(self.task()).told());
            scene.panels.extend((!self.flash).then(if_silent));
            return scene;
        };
        let bar = |label: Text, ms: u32| Bar {
            label,
            size: ms.into(),
            caption: measured(ms),
        };
        let bars = vec![
            bar(text!("thirty-seconds-real"), real_ms),
            bar(text!("thirty-seconds-presumed"), self.presumed_ms()),
        ];
        Scene::default().show(Panel::from(Bars { bars }).told())
    }
}

impl ThirtySeconds {
    fn task(&self) -> Text {
        text!("thirty-seconds-task", seconds = self.seconds)
    }

    fn result(&self, real_ms: u32) -> Vec<Text> {
        let difference = measured(real_ms.abs_diff(self.presumed_ms()));
        vec![
            text!(
                "thirty-seconds-times",
                real = measured(real_ms),
                presumed = seconds(self.presumed_ms().into())
            ),
            match real_ms.cmp(&self.presumed_ms()) {
                Ordering::Greater => text!("thirty-seconds-over", difference = difference),
                Ordering::Less => text!("thirty-seconds-under", difference = difference),
                Ordering::Equal => text!("thirty-seconds-exact"),
            },
            text!(
                "thirty-seconds-verdict",
                close = self.is_close(real_ms),
                percent = TOLERANCE_PERCENT
            ),
        ]
    }
}
