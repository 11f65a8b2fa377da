//! A student's file, copied into a scratch folder of its own.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::command::{self, Run, Template};
use crate::app::Problem;
use crate::engine::Budget;
use crate::native::files;

/// Dropping it removes the folder.
pub struct Folder {
    scratch: TempDir,
    pub name: OsString,
}

impl Folder {
    pub fn with_copy_of(file: &Path) -> Result<Folder, Problem> {
        let source = fs::File::open(file).map_err(|error| Problem::reading(file, &error))?;
        let contents = files::read_open(file, &source)?;
        let scratch = tempfile::Builder::new().prefix("ludoteca-mark-").tempdir();
        let folder = Folder {
            scratch: scratch.map_err(|error| Problem::writing(&std::env::temp_dir(), &error))?,
            name: file.file_name().unwrap_or_default().to_owned(),
        };
        let copy = folder.path().join(&folder.name);
        files::write(&copy, contents)?;
        // A script that was handed in through a browser has lost its right to run.
        #[cfg(unix)]
        fs::set_permissions(&copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(|error| Problem::writing(&copy, &error))?;
        Ok(folder)
    }

    fn path(&self) -> &Path {
        self.scratch.path()
    }

    /// Whether the program has removed it.
    pub fn is_gone(&self) -> bool {
        !self.scratch.path().is_dir()
    }

    /// Writes a case's file anew, so that a link left in its place leads nowhere.
    pub fn put(&self, name: &str, contents: &str) -> Result<(), Problem> {
        let file = self.path().join(name);
        let _ = fs::remove_file(&file);
        files::write_new(&file, contents)
    }

    pub fn run(
        &self,
        template: &Template,
        input: String,
        limit: Duration,
        watch: &Budget,
    ) -> io::Result<Run> {
        let path = self.path();
        let mut run = command::run(&mut template.fill(path, &self.name), input, limit, watch)?;
        // The folder's name means nothing to the student, and differs from run to run.
        run.errors = run.errors.replace(&*path.join("").to_string_lossy(), "");
        Ok(run)
    }
}
