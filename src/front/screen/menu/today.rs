//! The top shelf: the games of the day, and practice.

use super::{Item, Menu};
use crate::app::practice::{DailyStanding, Day, Study};
use crate::app::text;
use crate::front::screen::app::Goto;
use crate::front::screen::job::Pending;
use crate::front::screen::play::Play;
use crate::games;
use crate::native::practice;
use crate::native::reviewed::Keep;

/// New games are reviewed while the shelves are on show.
#[derive(Default)]
pub(super) struct Studying {
    pending: Option<Pending<Study>>,
    study: Option<Study>,
    /// Whether the sitting was asked for before it was ready.
    awaited: bool,
}

impl Menu {
    pub(super) fn todays_items(&mut self) -> Vec<Item> {
        let study = || {
            let records = practice::own_records(None);
            practice::study(&records, Keep::AndGoOn, practice::patience())
        };
        self.studying = Studying {
            pending: Some(Pending::start(&self.worker, study)),
            ..Studying::default()
        };
        let today = Day::today();
        let tries = practice::daily_tries(today);
        let dailies = games::dailies().map(|entry| {
            let standing = DailyStanding::of(&tries, entry.info().name, today);
            Item::Daily {
                entry,
                done: standing.is_done(),
                words: standing.words(),
            }
        });
        let practice = Item::Practice {
            due: 0,
            words: text!("practice-looking"),
        };
        dailies.chain([practice]).collect()
    }

    pub(super) fn follow_study(&mut self) {
        let Some(study) = Pending::finish(&mut self.studying.pending) else {
            return;
        };
        for item in &mut self.items {
            if let Item::Practice { due, words } = item {
                (*due, *words) = (study.due(Day::today()).len(), study.words(Day::today()));
            }
        }
        self.studying.study = Some(study);
    }

    /// Opens the sitting, or has it open as soon as it is ready.
    pub(super) fn practise(&mut self) -> Option<Goto> {
        self.studying.awaited = self.studying.pending.is_some();
        let study = self.studying.study.take()?;
        let sitting = practice::sitting(study, Day::today(), None, self.style.lang);
        let sitting = sitting.map_err(|why| self.problem = Some(why)).ok()?;
        self.played = true;
        let page = Play::practise(sitting, self.style, self.worker.clone());
        Some(Goto::Open(Box::new(page)))
    }

    pub(super) fn awaited_sitting(&mut self) -> Option<Goto> {
        self.studying.awaited &= matches!(self.items[self.chosen], Item::Practice { .. });
        self.studying.awaited.then(|| self.practise())?
    }
}
