//! The game of the day: the same dice or secret for everyone, a result that puts skill first, and a streak.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::app::coach::{Decision, Grade};
use crate::app::session::Launch;
use crate::app::{AnyTable, Args, CatalogueEntry, Lang, Problem, Session, Text, Verb, text};
use crate::engine::record::Daily;
use crate::engine::{Budget, Chance, Key, Role, Seat, Verdict};

const SQUARES_IN_A_ROW: usize = 13;

/// It never changes once released.
fn seed(game: &str, day: Day) -> u64 {
    Chance::new(0, Key::new(&format!("daily {game}"), day.numbers())).bits()
}

/// One record of a game of the day.
pub struct DailyTry {
    pub record: String,
    game: &'static str,
    daily: Daily,
    over: bool,
    aided: bool,
}

impl DailyTry {
    /// There is none if `session` is an ordinary game, or has not begun.
    pub fn of(record: &str, session: &Session) -> Option<DailyTry> {
        Some(DailyTry {
            daily: session.daily().filter(|_| session.has_begun())?.clone(),
            record: record.to_owned(),
            game: session.info().name,
            over: session.table().outcome().is_some(),
            aided: session.is_aided(Seat(0)),
        })
    }

    fn counts(&self) -> bool {
        self.over && !self.aided && !self.daily.settled
    }
}

/// How one game's days stand.
pub struct DailyStanding<'a> {
    /// The day's try that counts, or else its latest.
    shown: Option<&'a DailyTry>,
    tries: usize,
    /// The days in a row with a try that counts, up to this day or the one before.
    pub streak: u32,
}

impl<'a> DailyStanding<'a> {
    pub fn of(all: &'a [DailyTry], game: &str, day: Day) -> DailyStanding<'a> {
        let on = |day: Day| {
            let date = day.to_string();
            (all.iter()).filter(move |known| known.game == game && known.daily.date == date)
        };
        // Each record holds the streak that it makes, so older ones need not be read, or kept.
        let streak = |day| {
            let counted = on(day).filter(|known| known.counts());
            counted.map(|known| known.daily.streak).max()
        };
        DailyStanding {
            shown: on(day).max_by_key(|known| (known.counts(), known.daily.attempt)),
            tries: on(day).count(),
            streak: streak(day).or(streak(day.before())).unwrap_or(0),
        }
    }

    pub fn is_done(&self) -> bool {
        self.shown.is_some_and(DailyTry::counts)
    }

    /// The record to open in place of a new try: the one that counts, or one that is unfinished.
    pub fn record(&self) -> Option<&'a str> {
        let shown = self.shown.filter(|shown| shown.counts() || !shown.over);
        shown.map(|shown| &*shown.record)
    }

    pub fn words(&self) -> Text {
        let state = match self.record() {
            _ if self.is_done() => "done",
            Some(_) => "begun",
            None => "new",
        };
        text!("practice-daily-state", state = state, streak = self.streak)
    }
}

/// A new try at the game of `day`. Only one that is played `today` extends the streak.
pub fn open_daily(
    entry: &'static dyn CatalogueEntry,
    lang: Lang,
    (day, today): (Day, Day),
    earlier: &[DailyTry],
) -> Result<Session, Problem> {
    let info = entry.info();
    let preset = info.daily;
    let preset = preset.ok_or_else(|| text!("practice-no-daily", game = info.title()))?;
    let args = Args::new(info, Verb::Play, lang, Some(preset), Vec::new())?;
    let launch = Launch {
        roles: Some(vec![Role::Human]),
        ..Launch::new(entry, args, seed(info.name, day))
    };
    let standing = DailyStanding::of(earlier, info.name, day);
    let extends = day == today && !standing.is_done();
    Ok(launch.open()?.into_daily(Daily {
        date: day.to_string(),
        attempt: standing.tries as u32 + 1,
        settled: standing.is_done(),
        streak: if extends { standing.streak + 1 } else { 0 },
    }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyResult {
    /// What the decisions cost.
    pub skill: Text,
    /// Whether it counts, and the streak.
    pub standing: Text,
    /// Lines for a friend, which give nothing away.
    pub share: Text,
}

impl DailyResult {
    /// Takes as long as a review.
    pub fn of(table: &dyn AnyTable, daily: &Daily, aided: bool, watch: &Budget) -> Option<Self> {
        let (info, own) = (table.rules().info(), *table.outcome()?.standings.first()?);
        let review = Some(table.review(&[Seat(0)], watch)).filter(|review| review.complete)?;
        let is_exact = |decision: &Decision| decision.exact && decision.optimal;
        let exact = review.decisions.iter().all(is_exact);
        let skill = match review.total_costs.is_empty() {
            true => text!("practice-daily-flawless", exact = exact),
            false => text!(
                "practice-daily-lost",
                cost = Text::all_of(&review.total_costs),
                exact = exact
            ),
        };
        let standing = match daily.streak {
            _ if daily.settled => text!("practice-daily-settled"),
            _ if aided => text!("practice-daily-aided"),
            0 => text!("practice-daily-another-day"),
            streak => text!("practice-daily-streak", streak = streak),
        };
        let choices = review.decisions.iter().filter(|decision| decision.counts);
        let grades: Vec<Grade> = choices.map(|decision| decision.grade).collect();
        let (accurate, choices) = review.accuracy(Seat(0));
        let squares = grades.chunks(SQUARES_IN_A_ROW).map(|row| {
            let squares = row.iter().map(|&grade| square(grade));
            squares.collect::<String>()
        });
        let accuracy = text!(
            "practice-daily-accuracy",
            accurate = accurate,
            choices = choices
        );
        let score = info.message("daily-score").with("score", own.score as i64);
        let share = [
            text!(
                "practice-daily-heading",
                game = info.title(),
                date = &daily.date,
                attempt = daily.attempt
            ),
            skill.clone(),
            Text::spelled(Text::join(squares, "\n"), accuracy),
            (score.with("won", own.verdict != Verdict::Loss)).and(&standing),
        ];
        Some(DailyResult {
            skill,
            standing,
            share: Text::join(share, "\n"),
        })
    }
}

fn square(grade: Grade) -> char {
    match grade {
        Grade::Best => '🟩',
        Grade::Good => '🟦',
        Grade::Inaccuracy => '🟨',
        Grade::Mistake => '🟧',
        Grade::Blunder => '🟥',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u32) -> Day {
        Day::parse("2025-12-29").unwrap().later(number)
    }

    /// Plays the game of `day` to its end, and returns what its record says of the day.
    fn play(tries: &mut Vec<DailyTry>, day: Day, today: Day, aided: bool) -> (u32, bool, u32) {
        let entry = crate::games::find("mastermind").unwrap();
        let mut session = open_daily(entry, Lang::English, (day, today), tries).unwrap();
        while session.table().outcome().is_none() {
            let moved = session.play_automatic();
            moved
                .or_else(|_| session.play_for(Seat(0), "1111"))
                .unwrap();
        }
        if aided {
            session.note_hint(Seat(0));
        }
        tries.extend(DailyTry::of("record", &session));
        let daily = session.daily().unwrap();
        (daily.attempt, daily.settled, daily.streak)
    }

    #[test]
    fn the_first_unaided_try_counts_and_days_in_a_row_make_a_streak() {
        let tries = &mut Vec::new();
        let streak = |tries: &[DailyTry], day| DailyStanding::of(tries, "mastermind", day).streak;
        assert_eq!(play(tries, day(0), day(0), false), (1, false, 1));
        assert_eq!(play(tries, day(0), day(0), false), (2, true, 0));
        assert_eq!(play(tries, day(1), day(1), true), (1, false, 2));
        assert_eq!(streak(tries, day(1)), 1, "an aided try adds nothing");
        assert_eq!(play(tries, day(1), day(1), false), (2, false, 2));
        assert_eq!([1, 2, 3].map(|on| streak(tries, day(on))), [2, 2, 0]);
        // A day that is made up afterwards does not mend the streak.
        assert_eq!(play(tries, day(2), day(3), false), (1, false, 0));
        assert_eq!(play(tries, day(3), day(3), false), (1, false, 1));
        assert_eq!(DailyStanding::of(tries, "yahtzee", day(3)).streak, 0);
    }

    #[test]
    fn seeds_never_change() {
        let seeds = ["yahtzee", "mastermind", "battleship", "hangman"]
            .map(|game| seed(game, Day::parse("2026-12-25").unwrap()));
        assert_eq!(
            seeds,
            [
                15696365075229739099,
                11397107221771713707,
                12311967466442680229,
                2528624493221496882
            ]
        );
    }
}
