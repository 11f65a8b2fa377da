//! The result of a command that reports, for people and for programs.

use serde::Serialize;

use super::scene::Panel;
use super::{Lang, Text};

/// What `solve` and its like print: the JSON with `--json`, else the panels.
#[derive(Clone, Debug)]
pub struct Report {
    pub json: String,
    pub panels: Vec<Panel>,
    /// The facts given contradict each other, which is exit status 1.
    pub contradiction: bool,
    /// What the reader should know of the input, even with `--json`.
    pub notices: Vec<Text>,
}

impl Report {
    /// A report whose JSON is `data`. Use a struct for counts past 64 bits, which `json!` cannot hold.
    pub fn new(data: &impl Serialize) -> Report {
        Report {
            json: Lang::English.to_json(data),
            panels: Vec::new(),
            contradiction: false,
            notices: Vec::new(),
        }
    }

    /// Adds a paragraph.
    #[must_use]
    pub fn say(self, text: Text) -> Report {
        self.show(Panel::note(text))
    }

    /// Adds a table, a grid or any other panel.
    #[must_use]
    pub fn show(mut self, panel: impl Into<Panel>) -> Report {
        self.panels.push(panel.into());
        self
    }

    #[must_use]
    pub fn show_all(mut self, panels: impl IntoIterator<Item = Panel>) -> Report {
        self.panels.extend(panels);
        self
    }

    #[must_use]
    pub fn contradictory(self) -> Report {
        Report {
            contradiction: true,
            ..self
        }
    }
}
