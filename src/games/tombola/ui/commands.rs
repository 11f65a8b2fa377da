//! The commands that run an evening, and who may give them.

use super::news::balance;
use super::{money, title};
use crate::app::{CommandResult, PlayerNames, Problem, Speaker, Text, text};
use crate::games::tombola::claim::{Claim, Finding};
use crate::games::tombola::{Account, Cards, Error, Move, Tombola, View, Who};

pub(super) fn run(
    rules: &Tombola,
    view: &View,
    names: &PlayerNames,
    speaker: Speaker,
    name: &str,
    rest: &str,
) -> Result<CommandResult<Move>, Problem> {
    match name {
        "check" => return Ok(CommandResult::Tell(check(view, &rest.parse()?))),
        "totals" => return Ok(CommandResult::Tell(totals(view, names))),
        _ => {}
    }
    let mv = match Move::parse(&format!("{name} {rest}"), rules.cards) {
        Ok(Move::Shout(None)) if !speaker.host => Move::Shout(speaker.seat.map(Who::Seat)),
        Err(Error::NotAMove(_)) => {
            let usage = Text::key(format!("tombola-command-{name}"));
            return Err(Problem(text!("tombola-usage", usage = usage)));
        }
        parsed => parsed?,
    };
    if speaker.host || is_own_business(view, speaker, &mv) {
        Ok(CommandResult::Move(mv))
    } else {
        Err(Problem(text!("tombola-host-only")))
    }
}

/// A guest may shout, and change their own cards on screen between rounds.
fn is_own_business(view: &View, speaker: Speaker, mv: &Move) -> bool {
    match mv {
        Move::Shout(Some(Who::Seat(seat))) => speaker.seat == Some(*seat),
        Move::Give(Who::Seat(seat), Cards::Screen(_)) | Move::Return(Who::Seat(seat)) => {
            speaker.seat == Some(*seat) && view.is_between_rounds()
        }
        _ => false,
    }
}

fn check(view: &View, claim: &Claim) -> Vec<Text> {
    match claim.check(&view.drawn) {
        Finding::Nothing => vec![text!("tombola-claim-nothing")],
        Finding::NotOut(numbers) => {
            vec![text!(
                "tombola-claim-not-out",
                count = numbers.len(),
                numbers = Text::all_of(numbers)
            )]
        }
        Finding::Good {
            prize,
            numbers,
            since,
        } => {
            let mut lines = vec![text!(
                "tombola-claim-good",
                prize = title(prize),
                numbers = Text::all_of(numbers)
            )];
            lines.push(text!(
                "tombola-claim-since",
                ago = view.drawn.len() - since,
                draw = since
            ));
            // A card's numbers are known; those read out could come from anywhere on it.
            let is_unverified = matches!(claim, Claim::Numbers(_)) && prize.is_for_a_row();
            lines.extend(is_unverified.then(|| text!("tombola-claim-one-row")));
            let earlier = view.awards.iter().find(|award| award.prize == prize);
            lines.extend(earlier.map(|award| {
                text!(
                    "tombola-claim-taken",
                    prize = title(prize),
                    draw = award.draw
                )
            }));
            lines
        }
    }
}

fn totals(view: &View, names: &PlayerNames) -> Vec<Text> {
    let line = |account: &Account| {
        text!(
            "tombola-account",
            seat = account.seat.number(),
            name = names.name(account.seat),
            cards = account.cards,
            paid = money(account.paid),
            won = money(account.won),
            balance = balance(account),
        )
    };
    let pot = text!(
        "tombola-pot",
        players = view.player_count,
        pot = money(view.pot())
    );
    view.accounts.iter().map(line).chain([pot]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Role, Seat, Setup, Table};

    #[test]
    fn a_guest_speaks_only_for_themselves() {
        let table = Table::new(Tombola::cards(), Setup::assist([Role::Human; 2]), 0).unwrap();
        let names = PlayerNames {
            players: table.players(),
            you: None,
        };
        let guest = Speaker {
            seat: Some(Seat(1)),
            host: false,
        };
        let mut view = table.view(guest.seat);
        let say = |view: &View, name, rest| run(table.game(), view, &names, guest, name, rest).ok();
        assert_eq!(
            say(&view, "shout", ""),
            Some(CommandResult::Move(Move::Shout(Some(Who::Seat(Seat(1))))))
        );
        assert!(say(&view, "give", "2: 3").is_some());
        let hosts = [
            ("shout", "1"),
            ("give", "1"),
            ("give", "2: 1A7"),
            ("award", "ambo 2"),
            ("round", ""),
            ("join", "Eva"),
        ];
        for (name, rest) in hosts {
            assert_eq!(say(&view, name, rest), None, "{name} {rest}");
        }
        view.drawn.push(17);
        assert_eq!(say(&view, "give", "2: 3"), None);
    }
}
