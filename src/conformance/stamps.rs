//! The stamp that tells a late entry from a timely one.

use crate::app::session::{Launch, Next};
use crate::app::{Args, Lang, Speaker, Verb, Viewer};
use crate::engine::{Role, Turn};
use crate::games;

#[test]
fn one_of_several_who_move_at_once_does_not_outdate_the_others() {
    let mut checked = 0;
    for entry in games::catalogue().filter(|entry| entry.info().can(Verb::Play)) {
        let preset = &entry.info().presets[0];
        let roles = Some(vec![Role::Human; preset.seats.len()]);
        let args = Args::new(entry.info(), Verb::Play, Lang::Italian, None, Vec::new()).unwrap();
        let mut session = Launch {
            roles,
            ..Launch::new(entry, args, 1)
        }
        .open()
        .unwrap();
        let Turn::Seats(seats) = session.table().turn() else {
            continue;
        };
        let [first, second, ..] = seats[..] else {
            continue;
        };
        let before = [first, second].map(|seat| session.stamp(Some(seat)));
        let mv = session.table().legal(first).unwrap().remove(0);
        session
            .enter(
                Speaker {
                    seat: Some(first),
                    host: false,
                },
                Viewer::alone(first),
                &mv,
            )
            .unwrap();
        while session.next() == Next::Automatic {
            session.step().unwrap();
        }
        assert_ne!(session.stamp(Some(first)), before[0]);
        assert_eq!(session.stamp(Some(second)), before[1]);
        checked += 1;
    }
    assert!(checked > 0);
}
