//! What the rules of each game with secrets let a viewer know.
//!
//! It is read off the written moves, and owes nothing to the views that it is there to check.

use unicode_normalization::UnicodeNormalization;

use crate::engine::record::Written;
use crate::engine::{By, Seat};

/// Move `index` of an unfinished game, with all that the viewer cannot know by now left out.
pub type Knowledge = fn(moves: &[Written], index: usize, viewer: Option<Seat>) -> String;

/// `None` for a game without secrets.
pub fn of(game: &str) -> Option<Knowledge> {
    match game {
        "battleship" => Some(battleship),
        "beggar" => Some(beggar),
        "clueno" => Some(clueno),
        "guess-number" | "mastermind" => Some(secret_first),
        "hangman" => Some(hangman),
        _ => None,
    }
}

/// The first move is a secret, which only the second seat may know.
pub fn secret_first(moves: &[Written], index: usize, viewer: Option<Seat>) -> String {
    if index == 0 && viewer != Some(Seat(1)) {
        String::new()
    } else {
        moves[index].text.clone()
    }
}

/// The word shows its category, its gaps and the letters guessed, with their accents.
fn hangman(moves: &[Written], index: usize, viewer: Option<Seat>) -> String {
    let text = &moves[index].text;
    if index > 0 || viewer == Some(Seat(1)) {
        return text.clone();
    }
    let (word, category) = text.split_once(" [").unwrap_or((text, ""));
    let is_guessed = |letter: char| {
        let plain: String = letter.to_lowercase().nfd().take(1).collect();
        moves[1..].iter().any(|guess| guess.text == plain)
    };
    let hide = |letter: char| {
        if letter.is_alphabetic() && !is_guessed(letter) {
            '_'
        } else {
            letter
        }
    };
    word.chars().map(hide).chain(category.chars()).collect()
}

/// The others see that a ship is placed or removed, or a fleet drawn, but not where.
fn battleship(moves: &[Written], index: usize, viewer: Option<Seat>) -> String {
    let Written { by, text } = &moves[index];
    let (kind, owner) = match text.split(' ').next() {
        // It follows its owner's `random`. A lone player's target has no owner.
        Some("fleet") => ("fleet", moves[..index].last().map(|asked| asked.by)),
        Some("remove") => ("remove", Some(*by)),
        _ if text.contains('-') => ("ship", Some(*by)),
        _ => return text.clone(),
    };
    let is_own = viewer.is_some_and(|seat| owner == Some(By::Seat(seat)));
    if is_own { text } else { kind }.to_owned()
}

/// A player knows their own cards, and a card that they show or are shown.
fn clueno(moves: &[Written], index: usize, viewer: Option<Seat>) -> String {
    let text = &moves[index].text;
    let is_own = |mv: &Written| viewer.is_some_and(|seat| mv.by == By::Seat(seat));
    match text.split_once(' ') {
        Some(("deal", owners)) => {
            let own = viewer.and_then(|seat| char::from_digit(seat.number() as u32, 10));
            owners.replace(|owner| Some(owner) != own, "?")
        }
        // The call and the choice of responder come before it.
        Some(("show", _)) if !is_own(&moves[index]) && !is_own(&moves[index - 2]) => "show".into(),
        _ => text.clone(),
    }
}

/// The hands lie face down. Once cards are laid the whole deal counts as known, so only the start is checked.
fn beggar(moves: &[Written], index: usize, _viewer: Option<Seat>) -> String {
    if moves.len() == 1 {
        String::new()
    } else {
        moves[index].text.clone()
    }
}
