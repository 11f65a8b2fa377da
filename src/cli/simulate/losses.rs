//! What each reviewed seat's decisions cost, and the games in which they cost most.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::app::Problem;
use crate::engine::Seat;
use crate::native::arena::Graded;
use crate::native::files;

pub const WORST_KEPT: usize = 3;

/// By seat and unit, since neither two bots' losses nor two units add up.
#[derive(Default)]
pub struct Losses(pub BTreeMap<(usize, &'static str), Account>);

#[derive(Default)]
pub struct Account {
    pub decisions: u64,
    pub loss: f64,
    pub estimated: bool,
    /// Worst first, and no two alike.
    pub worst: Vec<BadGame>,
}

pub struct BadGame {
    pub loss: f64,
    index: u64,
    moves: Vec<String>,
    record: String,
    /// Where it is, once it is saved.
    pub file: Option<PathBuf>,
}

impl Losses {
    pub fn add(&mut self, index: u64, graded: &Graded) {
        let mut in_game = BTreeMap::<_, f64>::new();
        for decision in &graded.decisions {
            let (Seat(seat), unit) = (decision.seat, decision.unit);
            let account = self.0.entry((seat, unit)).or_default();
            account.decisions += 1;
            account.loss += decision.loss;
            account.estimated |= !decision.exact;
            *in_game.entry((seat, unit)).or_default() += decision.loss;
        }
        for (key, loss) in in_game.into_iter().filter(|&(_, loss)| loss > 0.0) {
            self.0.entry(key).or_default().consider(index, loss, graded);
        }
    }

    /// Writes the records of the worst games.
    pub fn save_worst(&mut self, folder: &Path) -> Result<(), Problem> {
        for game in self.0.values_mut().flat_map(|account| &mut account.worst) {
            fs::create_dir_all(folder).map_err(|error| Problem::writing(folder, &error))?;
            game.file = Some(game.save(folder)?);
        }
        Ok(())
    }
}

impl Account {
    fn consider(&mut self, index: u64, loss: f64, Graded { table, .. }: &Graded) {
        let place = self.worst.partition_point(|worse| worse.loss >= loss);
        if place == WORST_KEPT {
            return;
        }
        let moves = Vec::from_iter((0..table.move_count()).map(|index| table.written(index)));
        if self.worst.iter().all(|known| known.moves != moves) {
            let game = BadGame {
                loss,
                index,
                moves,
                record: table.record().to_string(),
                file: None,
            };
            self.worst.insert(place, game);
            self.worst.truncate(WORST_KEPT);
        }
    }
}

impl BadGame {
    /// An earlier run's game of the same number stays: this one takes the next free name.
    fn save(&self, folder: &Path) -> Result<PathBuf, Problem> {
        let stem = format!("game-{}", self.index + 1);
        let (mut file, mut copy) = (folder.join(format!("{stem}.jsonl")), 1);
        while file.exists() {
            if fs::read(&file).is_ok_and(|found| found == self.record.as_bytes()) {
                return Ok(file);
            }
            copy += 1;
            file = folder.join(format!("{stem}-{copy}.jsonl"));
        }
        files::write_new(&file, &self.record).map(|()| file)
    }
}
