//! At a real table, a corrected slip leaves the position that the right entry gives, and undo brings the slip back.

use std::ops::Range;

use super::clicks::{asked, click};
use super::opening::{Opening, history, rewound};
use crate::app::correction::Corrected;
use crate::app::{AnyTable, Viewer, Words};
use crate::engine::record::Written;
use crate::engine::{Chance, Key, Role, Setup};

const GAMES: u64 = 12;
const MOVES: usize = 12;

pub fn check(opening: &Opening) {
    let three = Opening {
        setup: Setup::assist([Role::Human; 3]),
        ..opening.clone()
    };
    let takes_three = three.rules.clone().open(three.setup.clone(), 0).is_ok();
    let opening = if takes_three { &three } else { opening };
    let compared = (0..GAMES).filter_map(|seed| slip_and_correct(opening, seed));
    // A game of one turn has no earlier one to correct.
    let has_a_second_turn = (0..GAMES).any(|seed| {
        let mut chance = Chance::new(seed, Key::new("turns", []));
        another_turn(&*opening.table(seed), &mut chance).is_some()
    });
    let enough = if has_a_second_turn { 3 } else { 0 };
    assert!(compared.count() >= enough, "too few slips could be made");
}

/// `None` if this seed gives no slip after which the game can go on.
fn slip_and_correct(opening: &Opening, seed: u64) -> Option<()> {
    let mut chance = Chance::new(seed, Key::new("slips", []));
    let mut right = opening.table(seed);
    while right.move_count() < MOVES
        && let Some(after) = click_on(&*right, &mut chance)
    {
        right = after;
    }
    // The last turn may be unfinished.
    let mut turns = right.turns();
    turns.pop();
    let (moves, slipped) = (history(&*right), chance.index(turns.len().max(1)));
    let turn = turns.get(slipped)?.clone();

    let mut wrong = another_turn(&*rewound(&*right, turn.start), &mut chance)?;
    let question = |table: &dyn AnyTable| {
        let prompt = table.scene(Viewer::shared(table)).prompt;
        prompt.map(|prompt| prompt.question)
    };
    // Later moves that name no player must fall to the same ones.
    let is_shared = right.players().len() > 1;
    if is_shared && question(&*wrong) != question(&*rewound(&*right, turn.end)) {
        return None;
    }
    let mut end = turn.end;
    for later in &turns[slipped + 1..] {
        let Some(after) = with_moves(&*wrong, &moves, later) else {
            break;
        };
        (wrong, end) = (after, later.end);
    }

    let lines = Vec::from_iter(moves[turn.clone()].iter().map(|mv| mv.text.clone()));
    let (slip, record) = (wrong.state(), wrong.record());
    let corrected = wrong.correct(turn.start, &lines);
    let corrected = corrected.unwrap_or_else(|why| panic!("{lines:?}: {why:?}\n{record}"));
    let expected = rewound(&*right, end).state();
    assert_eq!(wrong.state(), expected, "{lines:?}\n{record}");
    if corrected == Corrected::Nothing {
        assert_eq!(wrong.record(), record);
        return None;
    }
    let reopened = opening
        .entry
        .replay(&wrong.record(), Words::Unneeded, &mut Vec::new());
    let mut reopened = reopened.unwrap();
    reopened.undo_correction().unwrap();
    assert_eq!(reopened.state(), slip, "{lines:?}\n{record}");
    Some(())
}

/// The table after one more click, unless the game is over or would contradict itself.
fn click_on(table: &dyn AnyTable, chance: &mut Chance) -> Option<Box<dyn AnyTable>> {
    let (_, seat) = asked(table)?;
    let mut tries = (0..8).map_while(|_| click(table, seat, chance));
    tries.find(|after| after.conflict().is_none() && after.outcome().is_none())
}

/// The table after one whole turn, whose end shows only when the next has begun.
fn another_turn(table: &dyn AnyTable, chance: &mut Chance) -> Option<Box<dyn AnyTable>> {
    let turns = table.turns().len();
    let mut after = table.copy();
    while after.turns().len() < turns + 2 {
        after = click_on(&*after, chance)?;
    }
    Some(rewound(&*after, after.turns()[turns].end))
}

fn with_moves(
    table: &dyn AnyTable,
    moves: &[Written],
    range: &Range<usize>,
) -> Option<Box<dyn AnyTable>> {
    let mut after = table.copy();
    for mv in &moves[range.clone()] {
        after.play(mv.by, &mv.text).ok()?;
    }
    Some(after)
}
