//! A position as a short list of meaningful widgets, which each front end draws in its own way.
//!
//! A part that can be chosen has a `play`: the line that choosing it enters, in the move's own notation.
//! Front ends match a hint's moves against it to show their heat.

mod ending;
mod filled;
mod look;
mod prompt;
mod river;
mod sheet;
mod show;
mod spoken;
mod widget;

pub use ending::{Ending, Tone};
pub use look::{Emblem, Hue};
pub use prompt::{Choice, Cue, Field, FieldKind, Form, Pause, Prompt, Signal, Typing};
pub use river::{Deck, Passenger, River};
use serde::Serialize;
pub use sheet::{Bar, Bars, Row, RowKind, Sheet, SheetCell, Value};
pub use show::{Cheer, Ruling, Zone};
pub use widget::{
    Banner, Card, CardFace, Cards, Cell, Code, CodeRow, Dice, Die, Face, Figure, FigureKind, Grid,
    GridStyle, LegendEntry, Letter, LetterState, Letters, Mark, Matches, Peg, Person, PersonState,
    Reels, Ring, Side, Suit, Widget, Word,
};

use super::Text;
use crate::engine::Seat;

/// All that one viewer sees.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    /// A few figures that stay in a corner: the turn, the pot, the errors.
    pub status: Vec<Stat>,
    /// The position, most important first.
    pub panels: Vec<Panel>,
    /// What is asked of the viewer, when it is their turn to move or to answer.
    pub prompt: Option<Prompt>,
    /// A stop before the next automatic move.
    pub pause: Option<Pause>,
    /// A timed signal, to which the viewer's next move is the reaction.
    pub cue: Option<Cue>,
    /// The game's own commands, as forms that can be used on any turn.
    pub tools: Vec<Form>,
    /// How the game ended for the viewer, once it has. The table fills it in.
    pub ending: Option<Ending>,
    /// A win that is being celebrated.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub cheer: Option<Box<Cheer>>,
    /// What going on will cost, or once the game is over what another would. A person must confirm it, and no pace passes it.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub caution: Option<Text>,
    /// The seats whose players have left the game.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub vacated: Vec<Seat>,
}

impl Scene {
    #[must_use]
    pub fn stat(mut self, label: Text, value: impl Into<Text>) -> Scene {
        self.status.push(Stat {
            label,
            value: value.into(),
        });
        self
    }

    #[must_use]
    pub fn show(mut self, panel: impl Into<Panel>) -> Scene {
        self.panels.push(panel.into());
        self
    }

    /// The panels that say more than the news and the prompt do.
    pub fn untold_panels(&self) -> Vec<Panel> {
        self.panels
            .iter()
            .filter(|panel| !panel.told)
            .cloned()
            .collect()
    }

    /// Stops before the next automatic move, if one `is_due`.
    #[must_use]
    pub fn pause_if(self, is_due: bool, label: Text, pace_ms: u32) -> Scene {
        let pause = is_due.then_some(Pause { label, pace_ms });
        Scene { pause, ..self }
    }

    #[must_use]
    pub fn ask(self, prompt: impl Into<Option<Prompt>>) -> Scene {
        Scene {
            prompt: prompt.into(),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stat {
    pub label: Text,
    pub value: Text,
}

/// A widget with its heading. Any widget converts into one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    pub title: Option<Text>,
    #[serde(flatten)]
    pub widget: Widget,
    /// The last move rolled, spun, dealt or drew it, so it may be animated.
    pub fresh: bool,
    /// A small screen may leave it out.
    pub optional: bool,
    /// It may be drawn small, beside the main panel.
    pub minor: bool,
    /// The news or the prompt says as much, so line mode shows it only on request.
    pub told: bool,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub zone: Option<Zone>,
}

impl Panel {
    pub fn titled(title: Text, widget: impl Into<Widget>) -> Panel {
        Panel {
            title: Some(title),
            ..Panel::from(widget)
        }
    }

    /// A paragraph.
    pub fn note(text: Text) -> Panel {
        Widget::Note { text }.into()
    }

    #[must_use]
    pub fn fresh(self, fresh: bool) -> Panel {
        Panel { fresh, ..self }
    }

    #[must_use]
    pub fn optional(self) -> Panel {
        Panel {
            optional: true,
            ..self
        }
    }

    #[must_use]
    pub fn minor(self) -> Panel {
        Panel {
            minor: true,
            ..self
        }
    }

    #[must_use]
    pub fn at(self, zone: Zone) -> Panel {
        let zone = Some(zone);
        Panel { zone, ..self }
    }

    #[must_use]
    pub fn told(self) -> Panel {
        self.told_if(true)
    }

    #[must_use]
    pub fn told_if(self, told: bool) -> Panel {
        Panel { told, ..self }
    }
}

impl<W: Into<Widget>> From<W> for Panel {
    fn from(widget: W) -> Panel {
        Panel {
            title: None,
            widget: widget.into(),
            fresh: false,
            optional: false,
            minor: false,
            told: false,
            zone: None,
        }
    }
}
