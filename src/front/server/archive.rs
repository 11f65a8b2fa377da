//! Rooms on disk: one JSON file each, in `rooms/` in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::limits;
use super::room_id::RoomId;
use crate::app::room::RoomConfig;
use crate::app::{Problem, text};
use crate::native::{files, store};

/// The newest format that this release reads, and the one it writes.
const FORMAT: u64 = 1;

#[derive(Serialize)]
struct RoomFile<'a> {
    format: u64,
    #[serde(flatten)]
    config: &'a RoomConfig,
    #[serde(flatten)]
    files: &'a RoomFiles,
}

#[derive(Deserialize)]
pub struct SavedRoom {
    #[serde(flatten)]
    pub config: RoomConfig,
    #[serde(flatten)]
    pub files: RoomFiles,
}

/// Where a room's games are.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RoomFiles {
    /// The record of its latest game, as a path within the data folder.
    pub record: Option<String>,
    /// Its finished games, each of which lives on as a room of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<String>,
}

impl RoomFiles {
    /// Names the record at `path`. One that cannot be written just now keeps its name.
    pub fn name_record(&mut self, path: Option<&Path>) {
        self.record = path.and_then(record_name).or(self.record.take());
    }

    /// Gives the latest game a room of its own, to make way for a new one.
    pub fn set_aside(&mut self, config: &RoomConfig) -> Result<(), Problem> {
        if self.record.is_some() {
            let (id, record) = (RoomId::new()?, self.record.clone());
            save(
                id,
                config,
                &RoomFiles {
                    record,
                    earlier: Vec::new(),
                },
            )?;
            self.earlier.insert(0, id.to_string());
            self.earlier.truncate(limits::GAMES_LISTED);
        }
        self.record = None;
        Ok(())
    }
}

/// The one key that every format has.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

fn folder() -> PathBuf {
    store::home().join("rooms")
}

fn path_of(id: RoomId) -> PathBuf {
    folder().join(format!("{id}.json"))
}

pub fn has(id: RoomId) -> bool {
    path_of(id).is_file()
}

/// What a room calls the record at `path`. It still holds once the data folder has moved, to any system.
fn record_name(path: &Path) -> Option<String> {
    let within = path.strip_prefix(store::home()).ok()?;
    let parts: Option<Vec<&str>> = within.iter().map(|part| part.to_str()).collect();
    Some(parts?.join("/"))
}

pub fn record_path(name: &str) -> PathBuf {
    store::home().join(name)
}

pub fn load(id: RoomId) -> Result<SavedRoom, Problem> {
    let path = path_of(id);
    // Its age counts from now.
    let _ = File::options()
        .append(true)
        .open(&path)
        .and_then(|file| file.set_modified(SystemTime::now()));
    parse(&files::read_text(&path)?).map_err(|problem| problem.in_file(&path))
}

fn parse(json: &str) -> Result<SavedRoom, Problem> {
    let damaged = |error: serde_json::Error| text!("web-room-damaged", cause = error.to_string());
    let Version { format } = serde_json::from_str(json).map_err(damaged)?;
    if format > FORMAT {
        return Err(Problem(text!("web-room-newer", format = format)));
    }
    Ok(serde_json::from_str(json).map_err(damaged)?)
}

/// Replaces the file whole, so that a crash or a full disk leaves the old or the new.
pub fn save(id: RoomId, config: &RoomConfig, files: &RoomFiles) -> Result<(), Problem> {
    let contents = contents(config, files);
    let path = path_of(id);
    let draft = path.with_extension("new");
    let saved = fs::create_dir_all(folder())
        .and_then(|()| write_privately(&draft, &contents))
        .and_then(|()| fs::rename(&draft, &path));
    saved.map_err(|error| {
        let _ = fs::remove_file(&draft);
        Problem::writing(&path, &error)
    })
}

/// Only ASCII is written, as the reader of text files would tidy the spaces and accents in a name.
fn contents(config: &RoomConfig, files: &RoomFiles) -> String {
    let file = RoomFile {
        format: FORMAT,
        config,
        files,
    };
    let json = serde_json::to_string(&file).expect("a room is plain JSON");
    let mut ascii = String::new();
    for unit in json.encode_utf16() {
        match char::from_u32(unit.into()).filter(char::is_ascii) {
            Some(character) => ascii.push(character),
            None => ascii.push_str(&format!("\\u{unit:04x}")),
        }
    }
    ascii + "\n"
}

/// On Windows the data folder is the user's own already.
fn write_privately(path: &Path, contents: &str) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create(true).truncate(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.open(path)?;
    file.write_all(contents.as_bytes())?;
    // Otherwise a power cut could keep the rename and lose the contents.
    file.sync_data()
}

pub fn forget_old_rooms() {
    for entry in fs::read_dir(folder()).into_iter().flatten().flatten() {
        let age = entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        let is_room = entry
            .path()
            .file_stem()
            .is_some_and(|stem| stem.to_string_lossy().parse::<RoomId>().is_ok());
        if is_room && age.is_some_and(|age| age > limits::ROOM_LIFE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/rooms/format-1/rooms/0123456789.json");

    #[test]
    fn the_sample_is_what_this_release_writes() {
        let SavedRoom { config, files } = parse(SAMPLE).unwrap();
        assert_eq!(contents(&config, &files), SAMPLE);
    }

    #[test]
    fn any_name_comes_back_as_it_was() {
        let name = Some("Zo\u{eb}\u{a0}\u{200b}\u{fffd}\u{1f3b2}".to_owned());
        let mut config = parse(SAMPLE).unwrap().config;
        config.places[0].player.name = name.clone();
        let read = files::decode(contents(&config, &RoomFiles::default()).as_bytes()).unwrap();
        assert_eq!(parse(&read).unwrap().config.places[0].player.name, name);
    }
}
