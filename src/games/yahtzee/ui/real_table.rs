//! Keeping the score of real dice: what a box may hold, and how a turn is read and corrected.

use super::super::note::{Note, Noted};
use super::super::{Category, Dice, Error, Move, Sheet, View, Yahtzee, notation};
use crate::app::scene::Choice;
use crate::app::{Problem, Text, text};
use crate::engine::{By, Game, Seat};

/// What can be written in an open box, lowest first, and then what a further yahtzee would put there.
pub fn choices(rules: &Yahtzee, sheet: &Sheet, seat: Seat, category: Category) -> Vec<Choice> {
    let bonus = sheet.stage(rules).extra.then(|| rules.extra_yahtzee());
    let entry = |points| entry(rules, category, points);
    let mut entries = Vec::from_iter(rules.possible_points(category).into_iter().map(entry));
    let options = Dice::five_alike().flat_map(|dice| rules.options(sheet.filled(), dice));
    for (_, points) in options.filter(|&(open, _)| open == category && bonus.is_some()) {
        if !entries.contains(&Noted::FiveAlike(category, points)) {
            entries.push(Noted::FiveAlike(category, points));
        }
    }
    let choice = |noted: Noted| {
        let label = match (noted, bonus) {
            (Noted::FiveAlike(_, points), Some(bonus)) => Text::join([points, bonus], " + "),
            (Noted::FiveAlike(_, points) | Noted::Entry(_, points), _) => points.into(),
            _ => return None,
        };
        Some(Choice::new(label, noted.by(seat)))
    };
    entries.into_iter().filter_map(choice).collect()
}

fn entry(rules: &Yahtzee, category: Category, points: u32) -> Noted {
    if category != Category::Yahtzee && rules.takes_five_alike(category, points) {
        Noted::FiveAlike(category, points)
    } else {
        Noted::Entry(category, points)
    }
}

/// The dice and what was done with them may share a line: `22256 chance`. Points that only five alike give are
/// noted as such here, since in an old record they earned no bonus.
pub fn split(rules: &Yahtzee, view: &View, line: &str) -> Vec<String> {
    let line = line.trim();
    if view.dice.is_some() {
        return vec![line.to_owned()];
    }
    if let Ok(Some(Note { seat, noted })) = rules.parse(view, By::Chance, line).map(Note::of)
        && let Noted::Entry(category, points) = noted
        && let noted @ Noted::FiveAlike(..) = entry(rules, category, points)
    {
        return vec![noted.by(seat).to_string()];
    }
    let (_, rest) = notation::seat_first(line);
    match rest.find(char::is_alphabetic) {
        Some(word) if word > 0 => {
            let (dice, decision) = line.split_at(line.len() - rest.len() + word);
            vec![dice.trim().to_owned(), decision.to_owned()]
        }
        _ => vec![line.to_owned()],
    }
}

pub fn admit(rules: &Yahtzee, view: &View, mv: Move) -> Result<(), Problem> {
    let Move::Note(Note { seat, noted }) = mv else {
        return Ok(());
    };
    let sheet = seat.or(view.turn).and_then(|seat| view.sheets.get(seat.0));
    let Some((sheet, category)) = sheet.zip(noted.category()) else {
        return Ok(());
    };
    match noted {
        _ if seat.is_some() && sheet.get(category).is_some() => Err(Error::Filled(category).into()),
        Noted::FiveAlike(_, points)
            if !sheet.stage(rules).extra && noted != entry(rules, category, points) =>
        {
            Err(Problem(text!("yahtzee-no-further-yahtzee")))
        }
        _ => Ok(()),
    }
}

/// Names the player if the turn would now be another's, or the box is now filled.
pub fn restate(then: &View, now: &View, mv: Move) -> Move {
    let owner = match then.dice {
        Some(_) => then.turn,
        None => then.last_entry.map(|entry| entry.seat),
    };
    let (Some(seat), Some(Note { seat: None, noted })) = (owner, Note::of(mv)) else {
        return mv;
    };
    let is_filled = |category| now.sheets[seat.0].get(category).is_some();
    if now.turn != owner || noted.category().is_some_and(is_filled) {
        noted.by(seat)
    } else {
        mv
    }
}
