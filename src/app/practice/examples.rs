//! Positions for someone with no mistakes to practise: those in which the casual computer went wrong.

use std::collections::HashSet;

use super::mistake::{Mistake, fingerprint};
use super::sitting::Exercise;
use crate::app::session::{Launch, Next, default_roles};
use crate::app::{Args, CatalogueEntry, Lang, Problem, Session, Verb, text};
use crate::engine::{Budget, Chance, Role};

const WANTED: usize = 5;
const GAMES_TRIED: usize = 40;

/// Openings are alike, and the slowest to grade, so a mistake counts only after one of these numbers of moves.
const OPENINGS: [usize; 4] = [4, 5, 6, 7];

pub struct Examples {
    /// The games to draw on, in turn.
    pub games: Vec<&'static dyn CatalogueEntry>,
    pub lang: Lang,
    pub seed: u64,
}

impl Examples {
    pub(super) fn exercises(&self) -> Result<Vec<Exercise>, Problem> {
        let (mut exercises, mut seen) = (Vec::new(), HashSet::new());
        for (&entry, number) in self.games.iter().cycle().take(GAMES_TRIED).zip(0..) {
            let info = entry.info();
            if !info.decisions || info.is_timed() || !info.can(Verb::Play) {
                return Err(Problem(text!("practice-no-decisions", game = info.title())));
            }
            let seed = Chance::game_seed(self.seed, number);
            let found = self.first_mistake(entry, seed)?;
            let new = found.filter(|(fingerprint, _)| seen.insert(fingerprint.clone()));
            exercises.extend(new.map(|(_, exercise)| exercise));
            if exercises.len() == WANTED {
                break;
            }
        }
        match exercises.is_empty() {
            true => Err(Problem(text!("practice-no-examples"))),
            false => Ok(exercises),
        }
    }

    /// Plays a casual game only as far as is needed, since grading a whole one can take seconds.
    fn first_mistake(
        &self,
        entry: &'static dyn CatalogueEntry,
        seed: u64,
    ) -> Result<Option<(String, Exercise)>, Problem> {
        let info = entry.info();
        let args = |verb| Args::new(info, verb, self.lang, None, Vec::new());
        let seats = default_roles(info, &args(Verb::Simulate)?).len();
        let launch = Launch {
            roles: Some(vec![Role::Casual; seats]),
            ..Launch::new(entry, args(Verb::Play)?, seed)
        };
        let mut session: Session = launch.open()?;
        let opening = OPENINGS[seed as usize % OPENINGS.len()];
        while session.next() == Next::Automatic {
            let (position, table) = (session.position(), session.table());
            let Some((seat, role)) = session.computer_to_move() else {
                session.play_automatic()?;
                continue;
            };
            let chosen = table.choose(seat, role, &Budget::for_move());
            let chosen = chosen.ok_or_else(|| text!("table-stuck"))?;
            let graded = (position >= opening).then(|| table.grade(seat, &chosen).ok());
            session.play_for(seat, &chosen)?;
            if graded.flatten().as_ref().is_some_and(Mistake::is) {
                let known = fingerprint(session.table(), position, seat);
                return Ok(Some((known, Exercise::at(&session, position)?)));
            }
        }
        Ok(None)
    }
}
