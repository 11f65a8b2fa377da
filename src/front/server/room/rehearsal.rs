//! A room without sockets or files, for fuzzing.

use std::sync::mpsc;

use serde_json::Value;
use tokio::sync::oneshot;

use super::{Device, Event, Room};
use crate::app::Lang;
use crate::front::server::limits;
use crate::front::server::order::Order;
use crate::front::server::protocol::Hello;
use crate::front::server::rooms::Jobs;

/// Takes the first line as the order for a room, and each other as a message from its host or, after a `>`,
/// from a guest. A stamp of `"now"` stands for the current one.
pub fn take_messages(bytes: &[u8]) {
    rehearse(&String::from_utf8_lossy(bytes));
}

/// Returns the last state that the guest was sent.
fn rehearse(script: &str) -> Option<Value> {
    let mut lines = script
        .lines()
        .filter(|line| line.len() <= limits::MESSAGE_BYTES);
    let order: Order = serde_json::from_str(lines.next()?).ok()?;
    let charter = order.into_charter(Lang::English).ok()?;
    let hellos = [
        (Lang::English, Some(charter.host.into())),
        (Lang::Italian, None),
    ];
    let (inbox, events) = mpsc::channel();
    let mut room = Room::create(None, charter, inbox, Jobs::new()).ok()?;
    let mut visitors = hellos.map(|(lang, token)| {
        let (outbox, updates) = tokio::sync::mpsc::channel(limits::BACKLOG);
        let device = Device::new(Hello { lang, token }, outbox);
        let id = device.id;
        room.handle(Event::Arrived(device));
        (id, updates, Value::Null)
    });
    loop {
        events.try_iter().for_each(|event| room.handle(event));
        room.advance();
        room.publish();
        for (_, updates, state) in &mut visitors {
            let read = std::iter::from_fn(|| updates.try_recv().ok());
            let read =
                read.map(|text| serde_json::from_str::<Value>(&text).expect("updates are JSON"));
            if let Some(latest) = read.filter(|update| update["type"] == "state").last() {
                *state = latest;
            }
        }
        let Some(line) = lines.next() else {
            return Some(visitors[1].2.take());
        };
        let (device, _, state) = &visitors[usize::from(line.starts_with('>'))];
        let line = line
            .trim_start_matches('>')
            .replace("\"now\"", &state["table"]["stamp"].to_string());
        if let Ok(request) = serde_json::from_str(&line) {
            room.handle(Event::Asked {
                device: *device,
                request: Ok(request),
                receipt: oneshot::channel().0,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT: &str = r#"{"game": "tic-tac-toe", "seats": [{"who": "here"}, {"who": "friend"}]}
>{"type": "join", "name": "Bruno"}
{"type": "line", "line": "b2", "stamp": "now"}
>{"type": "line", "line": "a1", "stamp": "now"}
>{"type": "line", "line": "a2", "stamp": "now"}
>{"type": "recall", "position": 99}"#;

    #[test]
    fn a_script_reaches_the_game() {
        assert_eq!(rehearse(SCRIPT).unwrap()["table"]["position"], 2);
    }

    #[test]
    fn a_script_with_any_byte_missing_is_taken_calmly() {
        for place in 0..SCRIPT.len() {
            take_messages(&[&SCRIPT.as_bytes()[..place], &SCRIPT.as_bytes()[place + 1..]].concat());
        }
    }
}
