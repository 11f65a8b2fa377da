//! `--decisions`: a line of JSON for each decision, with what it cost.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::app::Problem;
use crate::native::arena::Graded;
use crate::native::files;

pub struct DecisionFile {
    path: PathBuf,
    writer: BufWriter<File>,
}

impl DecisionFile {
    /// It replaces no file but another of its kind.
    pub fn create(path: &Path) -> Result<DecisionFile, Problem> {
        files::check_replaceable(path, "{\"game\":")?;
        let file = File::create(path).map_err(|error| Problem::writing(path, &error))?;
        Ok(DecisionFile {
            path: path.to_owned(),
            writer: BufWriter::new(file),
        })
    }

    /// A move that the solver does not value, such as placing a ship, has nulls for its grade.
    pub fn add(&mut self, index: u64, graded: &Graded) -> Result<(), Problem> {
        let mut grades = graded.decisions.iter().peekable();
        let written = graded.views.iter().try_for_each(|(position, seat, view)| {
            let grade = grades.next_if(|grade| grade.position == *position);
            let line = json!({
                "game": index + 1,
                "seat": seat,
                "view": view,
                "move": graded.table.written(*position),
                "best": grade.map(|grade| &grade.best),
                "loss": grade.map(|grade| grade.loss),
                "unit": grade.map(|grade| grade.unit),
                "exact": grade.map(|grade| grade.exact),
            });
            writeln!(self.writer, "{line}")
        });
        self.checked(written)
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        let flushed = self.writer.flush();
        self.checked(flushed)
    }

    fn checked(&self, written: io::Result<()>) -> Result<(), Problem> {
        written.map_err(|error| Problem::writing(&self.path, &error))
    }
}
