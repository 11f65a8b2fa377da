mod engine;
mod oracle;
mod rival;
mod rules;

use super::{Category, Dice, Sheet, Yahtzee, notation};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

/// A sheet with these entries, as in `ones=3,chance=22`.
fn sheet(rules: &Yahtzee, entries: &str) -> Sheet {
    let mut sheet = Sheet::default();
    for entry in entries.split_terminator(',') {
        let (category, points) = notation::parse_entry(entry).unwrap();
        sheet.enter(rules, category, points).unwrap();
    }
    sheet
}

/// The same, with all else filled as poorly as can be, except the boxes with the `open` letters.
fn late_sheet(rules: &Yahtzee, entries: &str, open: &str) -> Sheet {
    let mut sheet = sheet(rules, entries);
    for category in Category::ALL {
        if sheet.get(category).is_none() && !open.contains(category.letter()) {
            let least = if category == Category::Chance { 5 } else { 0 };
            sheet.enter(rules, category, least).unwrap();
        }
    }
    sheet
}
