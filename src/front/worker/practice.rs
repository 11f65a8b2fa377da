//! Practice on the static site, where the page keeps the records, their findings and the schedule.

use serde::Deserialize;

use super::{first_line, from_json, in_language, resume};
use crate::app::practice::{
    DailyTry, Day, Findings, Schedule, Sitting, Study, Unreadable, open_daily,
};
use crate::app::{Lang, Problem, Session, Words, text};
use crate::engine::Record;
use crate::front::page::practice::{self as page, Start, check_own};
use crate::front::page::to_json;
use crate::games;

/// All that the page has stored.
#[derive(Deserialize)]
struct Stored {
    /// The latest first.
    games: Vec<StoredGame>,
    schedule: Option<String>,
    today: Day,
}

#[derive(Deserialize)]
struct StoredGame {
    id: String,
    record: String,
    /// As it was last given, which may have been by another release.
    findings: serde_json::Value,
}

impl StoredGame {
    fn findings(&self) -> Option<Findings> {
        let findings = Findings::deserialize(&self.findings);
        findings.ok().filter(Findings::is_current)
    }
}

impl Stored {
    fn schedule(&self) -> Result<Schedule, Unreadable> {
        (self.schedule.as_deref()).map_or(Ok(Schedule::default()), Schedule::parse)
    }

    fn study(&self, findings: Vec<Option<Findings>>) -> Study {
        let ids = self.games.iter().map(|game| game.id.clone());
        let exists = |id: &str| self.games.iter().any(|game| game.id == id);
        Study::new(ids.zip(findings), self.schedule(), exists)
    }

    fn findings(&self) -> Vec<Option<Findings>> {
        self.games.iter().map(StoredGame::findings).collect()
    }

    fn tries(&self) -> Vec<DailyTry> {
        let of = |game: &StoredGame| {
            let opening: Record = game.record.lines().next()?.parse().ok()?;
            opening.header.daily?;
            DailyTry::of(&game.id, &resume(&game.record, Words::Unneeded).ok()?)
        };
        self.games.iter().filter_map(of).collect()
    }

    fn open(&self, id: &str) -> Result<Session, Problem> {
        let game = self.games.iter().find(|game| game.id == id);
        let game = game.ok_or_else(|| text!("web-page-no-such-game"))?;
        resume(&game.record, Words::AsRecorded)
    }

    fn own_game(&self, id: &str, position: usize) -> Result<Session, Problem> {
        let session = self.open(id)?;
        check_own(&session, &session.humans(), position)?;
        Ok(session)
    }
}

/// What today holds, and each game's findings. With `review`, one more game is searched for mistakes.
pub fn today(lang: &str, stored: &str, review: bool) -> Result<String, String> {
    in_language(lang, |lang| {
        let stored: Stored = from_json(stored)?;
        let mut findings = stored.findings();
        if let Some(next) = findings.iter().position(Option::is_none).filter(|_| review) {
            let of = |session: Session| Findings::of(&session, &session.humans());
            let opened = stored.open(&stored.games[next].id);
            findings[next] = Some(opened.map_or_else(Findings::unreadable, of));
        }
        let study = stored.study(findings.clone());
        let today = page::today(stored.today, &stored.tries(), &study);
        Ok(to_json(lang, &(today, findings)))
    })
}

/// The record of the game that `start` asks for.
pub fn start_game(lang: &str, stored: &str, start: &str, now_ms: f64) -> Result<String, String> {
    in_language(lang, |lang| {
        let stored: Stored = from_json(stored)?;
        let mut session = match from_json(start)? {
            Start::Daily { game } => {
                let days = (stored.today, stored.today);
                open_daily(games::find(&game)?, lang, days, &stored.tries())?
            }
            Start::PlayOn { room, position } => {
                stored.own_game(&room, position)?.continued_from(position)?
            }
            _ => return Err(Problem(text!("web-bad-request", cause = start))),
        };
        Ok(first_line(session.header(), now_ms) + &session.take_lines())
    })
}

/// The sitting that `start` asks for, and the schedule that its answers go into, if it can take them.
pub(super) fn sitting(
    lang: Lang,
    stored: &str,
    start: &str,
    seed: u64,
) -> Result<(Sitting, Option<Schedule>), Problem> {
    let stored: Stored = from_json(stored)?;
    match from_json(start)? {
        Start::Retry { room, position } => {
            let game = stored.own_game(&room, position)?;
            Ok((Sitting::retry(&game, position)?, None))
        }
        Start::Sitting => {
            let (study, open) = (stored.study(stored.findings()), |id: &str| stored.open(id));
            let sitting = study.sitting(stored.today, open, &games::examples(None, lang, seed))?;
            let is_ours = stored.schedule() != Err(Unreadable::Newer);
            Ok((sitting, is_ours.then_some(study.schedule)))
        }
        _ => Err(Problem(text!("web-bad-request", cause = start))),
    }
}
