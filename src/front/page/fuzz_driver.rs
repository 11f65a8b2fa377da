//! A room without sockets, files or a clock, for fuzzing.

use std::time::Duration;

use serde_json::Value;

use super::{CreateRoom, for_the_page};
use crate::app::Lang;
use crate::app::room::{ClientId, Effect, Entropy, Input, Room, Task, Update};

/// Takes the first line as the order for a room, and each other as a message from its host or, after a `>`,
/// from a guest. A stamp of `"now"` stands for the current one.
pub fn take_messages(bytes: &[u8]) {
    run_script(&String::from_utf8_lossy(bytes));
}

/// Returns the last state that the guest was sent.
fn run_script(script: &str) -> Option<Value> {
    let mut lines = script.lines();
    let order: CreateRoom = serde_json::from_str(lines.next()?).ok()?;
    let mut room = order.into_room(Lang::English, Entropy::new([1; 32])).ok()?;
    let (mut states, mut now) = ([Value::Null, Value::Null], Duration::ZERO);
    let mut inputs = vec![
        Input::Joined(ClientId(1), None),
        Input::Joined(ClientId(0), Some(room.config().host)),
    ];
    loop {
        inputs.insert(0, Input::Tick);
        now += Duration::from_secs(1);
        inputs = deliver(&mut room, now, inputs, &mut states);
        let Some(line) = lines.next() else {
            return Some(states[1].take());
        };
        let client = usize::from(line.starts_with('>'));
        let line = line
            .trim_start_matches('>')
            .replace("\"now\"", &states[client]["table"]["stamp"].to_string());
        if let Ok(request) = serde_json::from_str(&line) {
            inputs.push(Input::Request(ClientId(client as u64), request));
        }
    }
}

/// Gives the room the inputs, last first, and returns the results of the jobs that they start.
fn deliver(room: &mut Room, now: Duration, inputs: Vec<Input>, states: &mut [Value]) -> Vec<Input> {
    let mut finished = Vec::new();
    let times = inputs.into_iter().rev().zip(0..);
    for effect in times.flat_map(|(input, ms)| room.handle(now + Duration::from_millis(ms), input))
    {
        match effect {
            Effect::Start(id, job) if job.task != Task::Prepare => {
                let budget = job.task.budget();
                budget.cancel();
                finished.push(Input::JobDone(id, job.run(&budget)));
            }
            Effect::Send(clients, update) => {
                let is_state = matches!(update, Update::State(_));
                let json = super::to_json(Lang::Italian, &for_the_page(update));
                for ClientId(client) in clients.into_iter().filter(|_| is_state) {
                    states[client as usize] =
                        serde_json::from_str(&json).expect("updates are JSON");
                }
            }
            _ => {}
        }
    }
    finished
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
        assert_eq!(run_script(SCRIPT).unwrap()["table"]["position"], 2);
    }

    #[test]
    fn a_script_with_any_byte_missing_is_taken_calmly() {
        for place in 0..SCRIPT.len() {
            take_messages(&[&SCRIPT.as_bytes()[..place], &SCRIPT.as_bytes()[place + 1..]].concat());
        }
    }
}
