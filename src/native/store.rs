//! Where games are kept, and the appending of each move as it is made.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::files;
use crate::app::{Problem, Text, parse_record, text, whole_lines};
use crate::engine::Record;
use crate::engine::record::Header;

/// The data folder: `LUDOTECA_HOME`, or the platform's own.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os("LUDOTECA_HOME")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    let platform = || {
        Some(
            directories::ProjectDirs::from("", "", "ludoteca")?
                .data_dir()
                .to_owned(),
        )
    };
    chosen
        .or_else(platform)
        .unwrap_or_else(|| PathBuf::from(".ludoteca"))
}

fn records_folder() -> PathBuf {
    home().join("records")
}

/// Seconds since 1970.
pub fn now() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |elapsed| elapsed.as_secs())
}

/// A seed that nobody can foresee.
pub fn fresh_seed() -> u64 {
    getrandom::u64()
        .unwrap_or_else(|_| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), now()))
}

/// Bytes fit for a secret.
pub fn random_bytes<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|error| text!("web-cannot-serve", cause = error.to_string()))?;
    Ok(bytes)
}

/// A path in the data folder for a new record of `game`. Such paths sort by when they were made.
pub fn new_record_path(game: &str) -> PathBuf {
    let millis = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |elapsed| elapsed.as_millis());
    records_folder().join(format!("{millis}-{game}-{:04x}.jsonl", fresh_seed() as u16))
}

/// The records in the data folder, the last written first.
pub fn records() -> Vec<PathBuf> {
    records_within(Duration::MAX)
}

/// Those of them that were written within the last `span`.
pub fn records_within(span: Duration) -> Vec<PathBuf> {
    let oldest = SystemTime::now().checked_sub(span);
    let entries = fs::read_dir(records_folder())
        .into_iter()
        .flatten()
        .flatten();
    let records = entries.filter(|entry| {
        entry
            .path()
            .extension()
            .is_some_and(|extension| extension == "jsonl")
    });
    let written = |entry: &fs::DirEntry| {
        entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
    };
    let mut dated: Vec<_> = records
        .map(|entry| (written(&entry), entry.path()))
        .filter(|(written, _)| *written >= oldest)
        .collect();
    dated.sort_unstable();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

/// What a record in the data folder is known by.
pub fn name_of(record: &Path) -> String {
    let name = record.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub fn record_path(name: &str) -> PathBuf {
    records_folder().join(name)
}

/// A record's first line, which is far quicker to read than all of it.
pub fn read_header(path: &Path) -> Option<Header> {
    let mut lines = io::BufReader::new(File::open(path).ok()?).lines();
    let first = lines.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    Some(first?.ok()?.parse::<Record>().ok()?.header)
}

/// Reads a record without taking hold of its file.
pub fn read_record(path: &Path) -> Result<Record, Problem> {
    parse_record(path, &files::read_bytes(path)?)
}

/// A record's file, locked against other processes and only ever appended to.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    /// The length of what is known to be whole.
    length: u64,
    /// Whether half a line may follow that length.
    torn: bool,
    /// Lines not written yet, as the disk was full.
    pending: String,
}

impl Journal {
    /// Starts a record. A file that holds anything is never overwritten.
    pub fn create(path: &Path) -> Result<Journal, Problem> {
        let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = folder_made.and_then(|()| {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)
        });
        let file = file.map_err(|error| Problem::writing(path, &error))?;
        lock(path, &file)?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > 0) {
            return Err(Problem(text!(
                "record-exists",
                file = Text::shell_word(path)
            )));
        }
        Ok(Journal {
            path: path.to_owned(),
            file,
            length: 0,
            torn: false,
            pending: String::new(),
        })
    }

    /// Reads a record in order to go on with it. A file that cannot be written gives the reason in place of a journal.
    pub fn reopen(path: &Path) -> Result<(Record, Result<Journal, Problem>), Problem> {
        let file = match File::options().read(true).write(true).open(path) {
            Ok(file) => file,
            Err(error) => return Ok((read_record(path)?, Err(Problem::writing(path, &error)))),
        };
        lock(path, &file)?;
        let bytes = files::read_open(path, &file)?;
        let record = parse_record(path, &bytes)?;
        let torn = record.was_torn();
        let length = if torn {
            whole_lines(&bytes)
        } else {
            bytes.len()
        };
        let pending = if bytes[..length].ends_with(b"\n") {
            ""
        } else {
            "\n"
        }
        .to_owned();
        Ok((
            record,
            Ok(Journal {
                path: path.to_owned(),
                file,
                length: length as u64,
                torn,
                pending,
            }),
        ))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_unused(&self) -> bool {
        self.length == 0 && self.pending.is_empty()
    }

    /// Whether its path holds every line that it was given.
    pub fn is_whole(&self) -> bool {
        !self.torn && self.is_in_place()
    }

    /// An open file takes writes even after it has been deleted or replaced.
    fn is_in_place(&self) -> bool {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        match (self.file.metadata(), self.path.metadata()) {
            #[cfg(unix)]
            (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
            (_, named) => named.is_ok(),
        }
    }

    /// Adds whole lines. After a failure they are kept, and written with the next ones.
    pub fn append(&mut self, lines: &str) -> Result<(), Problem> {
        self.pending.push_str(lines);
        self.write_pending()
            .map_err(|error| Problem::writing(&self.path, &error))?;
        let gone = || Problem(text!("record-gone", file = self.path()));
        self.is_in_place().then_some(()).ok_or_else(gone)
    }

    fn write_pending(&mut self) -> io::Result<()> {
        if self.torn {
            self.file.set_len(self.length)?;
        }
        self.torn = true;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(self.pending.as_bytes())?;
        self.torn = false;
        self.length += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }
}

fn lock(path: &Path, file: &File) -> Result<(), Problem> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Problem(text!("record-in-use", file = path))),
        // Some network file systems have no locks, and saving there beats not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
