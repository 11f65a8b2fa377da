//! The answer to a claim: valid or not, why, whose it is, and to whom it can be awarded.

use super::tools::player_field;
use super::{ticket, title};
use crate::app::scene::{Cell, Form, Grid, GridStyle, Panel, Ruling};
use crate::app::{PlayerNames, Speaker, Text, text};
use crate::engine::Seat;
use crate::games::tombola::claim::{Claim, Finding};
use crate::games::tombola::{Card, CardId, Prize, Tombola, View};

/// So many likely winners get a button each.
const MOST_BUTTONS: usize = 4;

pub(super) fn of(
    rules: &Tombola,
    view: &View,
    names: &PlayerNames,
    speaker: Speaker,
    claim: &Claim,
) -> Ruling {
    let (round, has_players) = (&view.in_progress, view.present() > 0);
    let finding = claim.check(rules, round, has_players);
    let prize = finding.prize;
    let id = match claim {
        Claim::Card(id) => Some(*id),
        Claim::Numbers(_) => None,
    };
    let holder = id.and_then(|id| holder(view, id));
    let has_it = |prize| {
        let mut wins = round.won(prize).into_iter().flat_map(|won| &won.wins);
        id.is_some() && wins.any(|win| win.card == id)
    };
    let won_at = round.won(prize).map(|won| won.draw);
    let is_in_time = |since: usize| won_at.is_none_or(|draw| since <= draw);
    let waits = holder.is_some_and(|(_, waits)| waits);
    let valid = finding.since.is_some_and(is_in_time) && !waits;

    let mut reasons = why(view, claim, &finding);
    // A claim for an earlier prize: the host must know whether it was late, or never was one.
    let earlier = claim.named().filter(|&named| !valid && named < prize);
    let earlier = earlier.or(Some(prize).filter(|_| !has_it(prize)));
    reasons.extend(
        earlier
            .and_then(|prize| round.won(prize))
            .map(|won| match valid {
                true => text!("tombola-claim-tie", prize = title(won.prize)),
                false => text!(
                    "tombola-claim-taken",
                    prize = title(won.prize),
                    draw = won.draw
                ),
            }),
    );
    if let Some(id) = id.filter(|_| has_players) {
        let id = Text::plain(id);
        reasons.push(match holder {
            Some((seat, waits)) => {
                names.about(seat, text!("tombola-claim-holder", id = id, waits = waits))
            }
            None => text!("tombola-claim-unheld", id = id),
        });
        let won: Vec<_> = Prize::ALL
            .into_iter()
            .filter(|&prize| has_it(prize))
            .collect();
        let prizes = Text::all_of(won.iter().map(|prize| prize.name()));
        reasons.extend((!won.is_empty()).then(|| text!("tombola-claim-paid", prizes = prizes)));
    }

    let mut offers = Vec::new();
    if speaker.host && valid && has_players && !has_it(prize) {
        offers = awards(view, names, prize, holder.map(|(seat, _)| seat));
    }
    if speaker.host && view.paused {
        offers.push(Form::new(text!("tombola-resume"), ":resume"));
    }
    Ruling {
        valid,
        headline: text!("tombola-claim", prize = title(prize), valid = valid),
        reasons,
        panel: picture(view, id, &finding),
        offers,
    }
}

/// Who holds the card, and whether it waits for the next round.
fn holder(view: &View, id: CardId) -> Option<(Seat, bool)> {
    (0..view.player_count).map(Seat).find_map(|seat| {
        let held = view
            .hand(seat)
            .0
            .iter()
            .find(|held| held.id() == Some(id))?;
        Some((seat, held.waits))
    })
}

fn why(view: &View, claim: &Claim, finding: &Finding) -> Vec<Text> {
    let (prize, missing) = (finding.prize, finding.missing(&view.in_progress));
    let is_read_out = matches!(claim, Claim::Numbers(_));
    let out = finding
        .numbers
        .iter()
        .filter(|number| !missing.contains(number));
    let Some(since) = finding.since else {
        let (count, numbers) = (missing.len(), Text::all_of(missing.iter().copied()));
        return vec![if finding.numbers.is_empty() {
            text!("tombola-claim-spent")
        } else if missing.is_empty() {
            text!(
                "tombola-claim-too-few",
                prize = prize.name(),
                count = prize.numbers()
            )
        } else if is_read_out || prize >= Prize::Cinquina {
            text!("tombola-claim-not-out", count = count, numbers = numbers)
        } else {
            let (count, numbers) = (out.count(), Text::one_of(missing.iter().copied()));
            text!(
                "tombola-claim-short",
                count = prize.numbers() - count,
                numbers = numbers
            )
        }];
    };
    let mut lines = Vec::new();
    if prize.is_for_a_row() {
        lines.push(text!(
            "tombola-claim-out",
            numbers = Text::all_of(out.copied())
        ));
    }
    lines.push(text!(
        "tombola-claim-since",
        ago = view.drawn.len() - since,
        draw = since
    ));
    // A card's numbers are known; those read out could come from anywhere.
    lines.extend(is_read_out.then(|| text!("tombola-claim-see-card", row = prize.is_for_a_row())));
    lines
}

/// The card, or the numbers read out. The winning ones stand out, or else those that are missing.
fn picture(view: &View, id: Option<CardId>, finding: &Finding) -> Panel {
    let cell = |number| Cell {
        marked: finding.numbers.contains(&number)
            && view.in_progress.is_out(number) == finding.since.is_some(),
        ..ticket::cell(view, number)
    };
    let Some(id) = id else {
        let rows = finding.numbers.chunks(Card::ROW);
        let rows = rows.map(|row| row.iter().copied().map(cell).collect());
        return Grid::new(GridStyle::Ticket, rows.collect()).into();
    };
    ticket::grid(id, &Card::with_id(id), cell).into()
}

/// A button for the card's holder; or for those who shouted or hold paper cards, with a list for anybody else.
fn awards(view: &View, names: &PlayerNames, prize: Prize, holder: Option<Seat>) -> Vec<Form> {
    let shares = |seat| view.in_progress.shares(prize, seat);
    let button = |seat: Seat| {
        let label = names.about(seat, text!("tombola-award-to", again = shares(seat) > 0));
        Form::new(label, format!(":award {prize} {}", seat.number()))
    };
    if let Some(seat) = holder {
        return vec![button(seat)];
    }
    let has_paper = |seat: &Seat| {
        let mut hand = view.hand(*seat).0.iter();
        hand.any(|held| held.card.is_none() && !held.waits) && !view.shouts.contains(seat)
    };
    let on_paper = (0..view.player_count).map(Seat).filter(has_paper);
    let likely = view.shouts.iter().copied().chain(on_paper);
    let likely = likely.filter(|&seat| shares(seat) < view.hand(seat).playing());
    let anybody = Form::new(text!("tombola-award-other"), format!(":award {prize} {{}}")).field(
        text!("tombola-field-player"),
        player_field(view, names, |_| true),
    );
    likely
        .take(MOST_BUTTONS)
        .map(button)
        .chain([anybody])
        .collect()
}
