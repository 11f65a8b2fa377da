//! Practice in the data folder: the mistakes in its records, their schedule, and the games of the day.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::records::{OpenGame, open_session};
use super::reviewed::{Keep, Reviewed, Round, look_up};
use super::{files, store};
use crate::app::practice::{
    Attempt, DailyStanding, DailyTry, Day, Findings, Schedule, Sitting, Study, Unreadable,
    open_daily,
};
use crate::app::{CatalogueEntry, Lang, Problem, Session, Words, text};
use crate::engine::{Seat, parallel};
use crate::games;

/// So few new games are all reviewed before a sitting, so that it begins with the costliest mistake of all.
const FEW_GAMES: usize = 20;

/// More are reviewed for this long, the latest first.
const REVIEWING_TIME: Duration = Duration::from_millis(400);

impl Reviewed for Findings {
    const FILE: &str = "mistakes.json";

    fn work_out(file: &Path, seat: Option<Seat>) -> Findings {
        let of = |session: Session| {
            let seats = seat.map_or_else(|| session.humans(), |seat| vec![seat]);
            Findings::of(&session, &seats)
        };
        open_session(file, Words::AsRecorded).map_or_else(Findings::unreadable, of)
    }

    fn is_current(&self) -> bool {
        Findings::is_current(self)
    }
}

/// Says how long a sitting waits for new games to be reviewed.
pub fn patience() -> impl Fn(&Round<Findings>) -> bool {
    let deadline = Instant::now() + REVIEWING_TIME;
    move |round| {
        let has_nothing = || !round.known.iter().flatten().any(Findings::has_mistakes);
        round.total <= FEW_GAMES
            || Instant::now() < deadline
            || (round.done < FEW_GAMES && has_nothing())
    }
}

/// The records in the data folder, or those of one game, the latest first.
pub fn own_records(game: Option<&str>) -> Vec<(PathBuf, Option<Seat>)> {
    let files = store::records();
    let is_wanted = |index: usize| {
        let header = || store::read_header(&files[index]);
        game.is_none_or(|game| header().is_some_and(|header| header.game == game))
    };
    let wanted = parallel::map(files.len(), is_wanted);
    let files = files.into_iter().zip(wanted).filter(|&(_, wanted)| wanted);
    files.map(|(file, _)| (file, None)).collect()
}

fn schedule_file() -> PathBuf {
    store::home().join("practice.json")
}

fn read_schedule() -> Result<Schedule, Unreadable> {
    let file = schedule_file();
    if !file.exists() {
        return Ok(Schedule::default());
    }
    Schedule::parse(&files::read_text(&file).or(Err(Unreadable::Damaged))?)
}

/// Changes the stored schedule. One that is damaged is kept beside the new one, and a later release's is left alone.
fn change_schedule(change: impl FnOnce(&mut Schedule)) -> Result<(), Problem> {
    // A server has many sittings at once.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let file = schedule_file();
    let mut schedule = match read_schedule() {
        Ok(schedule) => schedule,
        Err(Unreadable::Newer) => return Ok(()),
        Err(Unreadable::Damaged) => {
            let set_aside = std::fs::rename(&file, file.with_extension("json.damaged"));
            set_aside.map_err(|error| Problem::writing(&file, &error))?;
            Schedule::default()
        }
    };
    change(&mut schedule);
    files::replace(&file, schedule.to_json().as_bytes())
}

pub fn note(attempt: &Attempt) -> Result<(), Problem> {
    change_schedule(|schedule| schedule.note(attempt))
}

fn record_exists(name: &str) -> bool {
    store::record_path(name).exists()
}

/// What is known of `records`. It changes nothing but the cache, and that as `keep` says.
pub fn study(
    records: &[(PathBuf, Option<Seat>)],
    keep: Keep,
    go_on: impl Fn(&Round<Findings>) -> bool,
) -> Study {
    let found = look_up(records, keep, |round| go_on(&round));
    let names = records.iter().map(|(file, _)| store::name_of(file));
    Study::new(names.zip(found), read_schedule(), record_exists)
}

/// The sitting that is due. What `study` had to say of the schedule is mended, and so is said once.
pub fn sitting(
    mut study: Study,
    today: Day,
    game: Option<&'static dyn CatalogueEntry>,
    lang: Lang,
) -> Result<Sitting, Problem> {
    if study.schedule_changed
        && let Err(Problem(cause)) =
            change_schedule(|schedule| _ = schedule.forget_gone(record_exists))
    {
        (study.notices).push(text!("practice-not-saved", cause = cause));
    }
    let open = |name: &str| open_session(&store::record_path(name), Words::AsRecorded);
    let examples = games::examples(game, lang, store::fresh_seed());
    study.sitting(today, open, &examples)
}

/// The tries that bear on the game of `day`.
pub fn daily_tries(day: Day) -> Vec<DailyTry> {
    // Those of the day before count too, and a day begins at different times in different places.
    let days = day.days_until(Day::today()).max(0) as u64 + 3;
    let files = store::records_within(Duration::from_secs(days * 24 * 60 * 60));
    let read = |index: usize| {
        let file = &files[index];
        store::read_header(file)?.daily?;
        let session = open_session(file, Words::Unneeded).ok()?;
        DailyTry::of(&store::name_of(file), &session)
    };
    let tries = parallel::map(files.len(), read);
    tries.into_iter().flatten().collect()
}

/// Today's game, as a shelf opens it: the try that counts or is unfinished, or else a new one.
pub fn todays_game(entry: &'static dyn CatalogueEntry, lang: Lang) -> Result<OpenGame, Problem> {
    let today = Day::today();
    let tries = daily_tries(today);
    match DailyStanding::of(&tries, entry.info().name, today).record() {
        Some(name) => OpenGame::resume(&store::record_path(name), Words::AsRecorded, &[]),
        None => OpenGame::saved(open_daily(entry, lang, (today, today), &tries)?),
    }
}
