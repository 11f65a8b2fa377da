//! A finished game told again: move by move, or decision by decision.

use super::Console;
use crate::app::coach::{Grade, Review};
use crate::app::{AnyTable, PlayerNames, Text, Viewer, text};

/// Tells the news of every move, and shows the last position.
pub fn replay(console: &mut Console, table: &dyn AnyTable, viewer: Viewer) {
    console.say(&table.rules().info().title());
    table.walk(0, &mut |_, shown| console.say_all(&shown.news(viewer)));
    let panels = table.scene(viewer).untold_panels();
    if !panels.is_empty() {
        console.line("");
        console.show(&panels);
    }
    if table.outcome().is_none() {
        console.say(&text!("line-unfinished"));
    }
}

pub fn show_review(console: &mut Console, review: &Review, names: &PlayerNames) {
    let several_seats = review
        .decisions
        .windows(2)
        .any(|pair| pair[0].seat != pair[1].seat);
    for (index, decision) in review.decisions.iter().enumerate() {
        let name = several_seats.then(|| names.label(decision.seat));
        let played = Text::join(name.into_iter().chain([decision.said.clone()]), ", ");
        let number = Text::plain(format!("{:>3}.", index + 1));
        console.say(&Text::join(
            [number, Text::join([played, decision.verdict()], ": ")],
            " ",
        ));
        if decision.grade != Grade::Best {
            console.say(&Text::join(["     ".into(), decision.why.clone()], ""));
        }
    }
    if !review.decisions.is_empty() {
        console.line("");
    }
    console.say_all(&review.summary(names));
}
