//! The commands that run an evening, and who may give them.

use super::{accounts, ruling};
use crate::app::{CommandResult, PlayerNames, Problem, Speaker, Text, text};
use crate::engine::Seat;
use crate::games::tombola::{Cards, Error, Move, Tombola, View, Who};

pub(super) fn run(
    rules: &Tombola,
    view: &View,
    names: &PlayerNames,
    speaker: Speaker,
    name: &str,
    rest: &str,
) -> Result<CommandResult<Move>, Problem> {
    match name {
        "check" => {
            let ruling = ruling::of(rules, view, names, speaker, &rest.parse()?);
            return Ok(CommandResult::Rule(Box::new(ruling)));
        }
        "totals" => return Ok(CommandResult::Tell(accounts::in_words(view, names))),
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
    if speaker.host
        || speaker
            .seat
            .is_some_and(|seat| is_own_business(view, seat, &mv))
    {
        Ok(CommandResult::Move(for_the_record(view, names, mv)?))
    } else {
        Err(Problem(text!("tombola-host-only")))
    }
}

/// A guest may shout, change their own cards on screen between rounds, and give back those that have not played.
fn is_own_business(view: &View, own: Seat, mv: &Move) -> bool {
    let (who, is_in_time) = match mv {
        Move::Shout(Some(who)) => (who, !view.is_over()),
        Move::Give(who, Cards::Screen(_)) | Move::Return(who) => (who, view.is_between_rounds()),
        Move::Refund(who, cards) => {
            let hand = view.hand(own);
            let left = hand.without(cards);
            let has_not_played = left.is_ok_and(|left| left.playing() == hand.playing());
            (who, view.drawn.is_empty() || has_not_played)
        }
        _ => return false,
    };
    *who == Who::Seat(own) && is_in_time && !view.removed.contains(&own)
}

fn seat_of(who: &Who, names: &PlayerNames) -> Result<Seat, Error> {
    who.among(names.players.iter().map(|player| player.name.as_deref()))
}

/// `mv` with its player looked up by their present name. The name stays if the record knows them by it too, as
/// a seat's number would pass to somebody else once an earlier arrival is dropped.
fn for_the_record(view: &View, names: &PlayerNames, mut mv: Move) -> Result<Move, Error> {
    match &mut mv {
        Move::Join(name, cards) => {
            let known = seat_of(&Who::Name(name.clone()), names);
            if let Some(seat) = known.ok().filter(|seat| view.removed.contains(seat)) {
                return Ok(Move::Give(Who::Seat(seat), cards.clone()));
            }
        }
        Move::Give(who, _)
        | Move::Return(who)
        | Move::Shout(Some(who))
        | Move::Award(_, who)
        | Move::Admit(who)
        | Move::Refund(who, _)
        | Move::Remove(who)
        | Move::Revoke(_, who) => {
            let seat = seat_of(who, names)?;
            if who.among(view.players.iter().map(|player| player.name.as_deref())) != Ok(seat) {
                *who = Who::Seat(seat);
            }
        }
        _ => {}
    }
    Ok(mv)
}

/// The slips that only an old record may hold.
pub(super) fn admit(view: &View, names: &PlayerNames, mv: &Move) -> Result<(), Problem> {
    match mv {
        Move::Join(name, _) | Move::Arrive(name, _) => {
            match seat_of(&Who::Name(name.clone()), names) {
                Err(Error::NoSuchPlayer(_)) => Ok(()),
                _ => Err(Problem(text!("tombola-name-taken", name = name))),
            }
        }
        Move::Award(_, who) => {
            let seat = who.among(view.players.iter().map(|player| player.name.as_deref()))?;
            let hand = view.hand(seat);
            match hand.waiting() > 0 && hand.playing() == 0 {
                true => Err(Problem(names.about(seat, text!("tombola-not-playing")))),
                false => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Role, Setup, Table};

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
            ("revoke", "ambo 1"),
            ("refund", "1: 1"),
            ("remove", "1"),
            ("admit", "2"),
            ("round", ""),
            ("join", "Eva"),
        ];
        for (name, rest) in hosts {
            assert_eq!(say(&view, name, rest), None, "{name} {rest}");
        }
        assert!(say(&view, "refund", "2: 1").is_some());
        view.drawn.push(17);
        assert_eq!(say(&view, "refund", "2: 1"), None);
        assert_eq!(say(&view, "give", "2: 3"), None);
    }
}
