//! The choices last made in the games room.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::Lang;
use crate::engine::Player;
use crate::native::files;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub lang: Option<Lang>,
    pub game: Option<String>,
    pub tables: BTreeMap<String, Choices>,
}

/// How one game was set up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub assist: bool,
    pub preset: Option<String>,
    /// `None` leaves the seats to the preset.
    pub seats: Option<Vec<Player>>,
    /// The flags that differ from the preset.
    pub flags: BTreeMap<String, String>,
}

impl Memory {
    /// Choices are easily made again, so a missing or damaged file just means none.
    pub fn load(path: &Path) -> Memory {
        files::read_text(path)
            .ok()
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default()
    }

    /// A folder that cannot be written is reported by the game, which is saved there too.
    pub fn store(&self, path: &Path) {
        if let (Some(folder), Ok(json)) = (path.parent(), serde_json::to_string_pretty(self)) {
            _ = std::fs::create_dir_all(folder);
            _ = files::write(path, json);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_is_written_back_as_it_was_read() {
        let sample = include_str!("../tests/menu.json").replace('\r', "");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("menu.json");
        // As Notepad saves it.
        files::write(&path, format!("\u{feff}{}", sample.replace('\n', "\r\n"))).unwrap();
        Memory::load(&path).store(&path);
        assert_eq!(files::read_text(&path).unwrap(), sample.trim_end());
    }
}
