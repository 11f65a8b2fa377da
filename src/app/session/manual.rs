//! What a session says about itself: its opening line, the rules and the commands.

use super::Session;
use crate::app::{Info, Text, level_name, text};
use crate::engine::{Mode, Role};

/// A game's rules and the way its moves are typed, in paragraphs.
pub fn rules_of(info: &Info) -> Vec<Text> {
    vec![info.rules(), info.moves()]
}

impl Session {
    /// The game, its preset and the computer's level: "Matches (fifteen), computer at level best".
    pub fn title(&self) -> Text {
        let info = self.info();
        let mut title = info.title();
        if let Some(daily) = self.daily() {
            return text!("practice-daily-title", game = title, date = &daily.date);
        }
        if let Some(preset) = self.preset().filter(|_| info.presets.len() > 1) {
            let mut preset = info.preset_title(preset);
            if self.custom {
                preset = text!("table-title-custom", preset = preset);
            }
            title = text!("table-title-preset", title = title, preset = preset);
        }
        let mut levels: Vec<Text> = self.computer_roles().map(level_name).collect();
        levels.dedup();
        match self.table.mode() {
            Mode::Assist => text!("table-title-assist", title = title),
            _ if levels.is_empty() || !info.decisions => title,
            _ => text!(
                "table-title-level",
                title = title,
                levels = Text::join(levels, ", ")
            ),
        }
    }

    /// The flags that change the preset and the level, where there is a choice.
    pub fn how_to_change(&self) -> Option<Text> {
        let info = self.info();
        let presets = info.presets.iter().map(|preset| preset.name);
        let presets = (info.presets.len() > 1)
            .then(|| format!("--preset {}", presets.collect::<Vec<_>>().join("|")));
        let other_level = |role: Role| match role {
            Role::Human => Role::Human,
            Role::Best => Role::Casual,
            _ => Role::Best,
        };
        let seats: Vec<&str> = self
            .players()
            .iter()
            .map(|player| other_level(player.role).name())
            .collect();
        let has_level = info.decisions && self.computer_roles().next().is_some();
        let flags: Vec<String> = presets
            .into_iter()
            .chain(has_level.then(|| format!("--seats {}", seats.join(","))))
            .collect();
        (!flags.is_empty() && self.daily.is_none() && self.continued.is_none())
            .then(|| text!("table-how-to-change", flags = Text::one_of(flags)))
    }

    fn computer_roles(&self) -> impl Iterator<Item = Role> {
        self.players()
            .iter()
            .map(|player| player.role)
            .filter(|&role| role != Role::Human)
    }

    /// The rules, with those in force at this table.
    pub fn rules(&self) -> Vec<Text> {
        let mut paragraphs = rules_of(self.info());
        paragraphs.extend(self.table.after(0).news(self.shared_viewer()));
        paragraphs
    }

    /// One line for each of the game's own commands, and for correcting entries where there can be any.
    pub fn own_commands(&self) -> Vec<Text> {
        let info = self.info();
        let corrects = self.table.mode() == Mode::Assist || info.keeper.is_some();
        let own = info
            .commands
            .iter()
            .map(|(name, _)| info.message(&format!("command-{name}")));
        let renames = self.players().len() > 1 && !info.has_command("rename");
        own.chain(corrects.then(|| text!("table-help-entries")))
            .chain(renames.then(|| text!("table-help-rename")))
            .collect()
    }
}
