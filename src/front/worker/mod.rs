//! The page's backend on the static site, where it runs in Web Workers. It is no public interface.
//!
//! Everything crosses as text, mostly JSON. `lang` is a language's code, an error is a sentence in that language, and
//! times are milliseconds since 1970. A game is its record and nothing else.

mod practice;
mod room;

use std::path::Path;

pub use practice::{start_game, today};
#[cfg(test)]
pub(super) use room::{WorkerEffect, WorkerInput};
pub use room::{WorkerRoom, run_job};
use serde::de::DeserializeOwned;

use super::page::{self, CreateRoom, history, shelf, words};
use crate::app::stats::{Accuracy, GameResult};
use crate::app::{Lang, Problem, Session, Words, parse_record, text};
use crate::engine::record::{Header, json_line};
use crate::games;

fn in_language<T>(code: &str, work: impl FnOnce(Lang) -> Result<T, Problem>) -> Result<T, String> {
    let lang = Lang::from_code(code).unwrap_or(Lang::English);
    work(lang).map_err(|Problem(reason)| page::render(lang, &reason))
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    let parsed = serde_json::from_str(json);
    parsed.map_err(|error| Problem(text!("web-bad-request", cause = error.to_string())))
}

fn first_line(mut header: Header, now_ms: f64) -> String {
    header.started = Some((now_ms / 1000.0) as u64);
    json_line(&header)
}

fn resume(record: &str, words: Words) -> Result<Session, Problem> {
    let (record, mut notices) = (record.parse()?, Vec::new());
    let table = games::replay(&record, words, &mut notices)?;
    Ok(Session::resume(record, table, notices))
}

/// What the server's routes answer, by language and route. As plain files, they show the shelves before the module
/// has come.
pub fn documents() -> Vec<(String, String)> {
    let of = |lang: Lang| {
        let boxes = games::catalogue().map(move |entry| {
            let options = page::to_json(lang, &shelf::options(entry, lang));
            (format!("games/{}", entry.info().name), options)
        });
        let shared = [
            (
                "words".into(),
                page::to_json(lang, &words::of_the_page(lang)),
            ),
            (
                "games".into(),
                page::to_json(lang, &shelf::catalogue("", false)),
            ),
            ("covers".into(), page::to_json(lang, shelf::covers(lang))),
        ];
        let named = move |(route, json)| (format!("{}/{route}", lang.code()), json);
        boxes.chain(shared).map(named)
    };
    Lang::ALL.into_iter().flat_map(of).collect()
}

/// The record, still without moves, of the game that `order` asks for.
pub fn new_record(lang: &str, order: &str, seed: u64, now_ms: f64) -> Result<String, String> {
    in_language(lang, |lang| {
        let session = from_json::<CreateRoom>(order)?.into_session(lang, seed)?;
        Ok(first_line(session.header(), now_ms))
    })
}

/// The record in a file, once every move of it has been checked.
pub fn import_record(lang: &str, file_name: &str, bytes: &[u8]) -> Result<String, String> {
    in_language(lang, |_| {
        let record = parse_record(Path::new(file_name), bytes)?;
        let replayed = games::replay(&record, Words::AsRecorded, &mut Vec::new());
        replayed.map_err(|problem| problem.in_file(Path::new(file_name)))?;
        Ok(record.to_string())
    })
}

/// A game as a list of games shows it.
pub fn summary(lang: &str, record: &str) -> Result<String, String> {
    in_language(lang, |lang| {
        let session = resume(record, Words::Unneeded)?;
        Ok(page::to_json(
            lang,
            &history::summary(&session, &session.humans()),
        ))
    })
}

/// The results in a list of records, each with the accuracy that it was last given. One more game is graded, and the
/// answer is the progress and the list's accuracies.
pub fn progress(lang: &str, games: &str) -> Result<String, String> {
    in_language(lang, |lang| {
        let mut games: Vec<(String, Option<Accuracy>)> = from_json(games)?;
        let (mut results, mut may_grade) = (Vec::new(), true);
        for (record, accuracy) in &mut games {
            let session = resume(record, Words::Unneeded).ok();
            let result =
                session.and_then(|session| GameResult::of(&session, *session.humans().first()?));
            let Some(mut result) = result else { continue };
            result.accuracy = accuracy.filter(Accuracy::is_current);
            if result.needs_grading() && std::mem::take(&mut may_grade) {
                let session = resume(record, Words::AsRecorded).ok();
                result.accuracy = Some(Accuracy::grade(
                    session.as_ref().map(Session::table),
                    result.seat,
                ));
            }
            *accuracy = result.accuracy;
            results.push(result);
        }
        let accuracies = Vec::from_iter(games.into_iter().map(|(_, accuracy)| accuracy));
        Ok(page::to_json(
            lang,
            &(history::progress(results), accuracies),
        ))
    })
}

/// What `print` writes.
pub fn pdf(lang: &str, game: &str, flags: &str) -> Result<Vec<u8>, String> {
    in_language(lang, |lang| {
        shelf::pdf(games::find(game)?, lang, from_json(flags)?)
    })
}
