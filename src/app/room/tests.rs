//! The controller driven directly, with made-up time and jobs that finish when the test says.

mod evening;

use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::app::Verb;
use crate::front::page::CreateRoom;
use crate::games;

const HOST: ClientId = ClientId(0);
const GUEST: ClientId = ClientId(1);

struct Bench {
    room: Room,
    now: Duration,
    /// Each client's latest state, and its other updates.
    states: [Value; 2],
    replies: [Vec<Value>; 2],
    record: String,
    jobs: Vec<(JobId, Job)>,
    cancelled: Vec<JobId>,
    /// What the effects were, in order.
    log: Vec<&'static str>,
}

impl Bench {
    fn new(order: Value) -> Bench {
        let order: CreateRoom = serde_json::from_value(order).unwrap();
        let room = order.into_room(Lang::English, Entropy::new([7; 32]));
        let mut bench = Bench {
            room: room.unwrap(),
            now: Duration::ZERO,
            states: Default::default(),
            replies: Default::default(),
            record: String::new(),
            jobs: Vec::new(),
            cancelled: Vec::new(),
            log: Vec::new(),
        };
        bench.give(Input::Joined(HOST, Some(bench.room.config().host)));
        bench
    }

    fn against_the_computer(game: &str) -> Bench {
        Bench::new(json!({"game": game, "seats": [{"who": "here"}, {"who": "best"}]}))
    }

    fn between_friends(game: &str) -> Bench {
        let seats = json!([{"who": "here"}, {"who": "friend"}]);
        let mut bench = Bench::new(json!({"game": game, "seats": seats, "coaching": true}));
        bench.give(Input::Joined(GUEST, None));
        bench.ask(GUEST, json!({"type": "join", "name": "Bruno"}));
        bench.pass(1);
        bench
    }

    /// Gives the room an input, and then a tick.
    fn give(&mut self, input: Input) {
        let mut effects = self.room.handle(self.now, input);
        effects.extend(self.room.handle(self.now, Input::Tick));
        for effect in effects {
            match effect {
                Effect::Send(clients, update) => {
                    self.log.push("send");
                    let update = crate::front::page::for_the_page(update);
                    let json: Value =
                        serde_json::from_str(&Lang::English.to_json(&update)).unwrap();
                    for ClientId(client) in clients {
                        match json["type"] == "state" {
                            true => self.states[client as usize] = json.clone(),
                            false => self.replies[client as usize].push(json.clone()),
                        }
                    }
                }
                Effect::Append(lines) => {
                    self.log.push("append");
                    self.record += &lines;
                }
                Effect::Start(id, job) if job.task != Task::Prepare => self.jobs.push((id, job)),
                Effect::Cancel(id) => self.cancelled.push(id),
                Effect::SaveRoom => self.log.push("save"),
                _ => {}
            }
        }
    }

    fn pass(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.give(Input::Tick);
    }

    fn finish_jobs(&mut self) {
        for (id, job) in std::mem::take(&mut self.jobs) {
            let budget = job.task.budget();
            self.give(Input::JobDone(id, job.run(&budget)));
        }
    }

    fn table(&self, ClientId(client): ClientId) -> &Value {
        &self.states[client as usize]["table"]
    }

    /// Sends a request, and returns the reply if there is one at once.
    fn ask(&mut self, client: ClientId, mut request: Value) -> Value {
        request["stamp"] = self.table(client)["stamp"].clone();
        self.replies[client.0 as usize].clear();
        self.give(Input::Request(
            client,
            serde_json::from_value(request).unwrap(),
        ));
        self.replies[client.0 as usize].pop().unwrap_or_default()
    }

    fn enter(&mut self, client: ClientId, line: &str) -> Value {
        self.ask(client, json!({"type": "line", "line": line}))
    }

    #[track_caller]
    fn play(&mut self, client: ClientId, line: &str) {
        assert_eq!(self.enter(client, line), Value::Null, "{line}");
    }
}

#[test]
fn the_computer_waits_a_beat_however_fast_it_thinks() {
    let mut bench = Bench::against_the_computer("matches");
    bench.pass(5000);
    bench.play(HOST, "1");
    bench.finish_jobs();
    assert_eq!(bench.room.wake_at(), Some(Duration::from_millis(5800)));
    bench.pass(799);
    assert_eq!(bench.table(HOST)["position"], 1);
    bench.pass(1);
    assert_eq!(bench.table(HOST)["position"], 2);
    assert_eq!(bench.room.wake_at(), None);
}

#[test]
fn a_move_is_stored_before_it_is_shown() {
    let mut bench = Bench::between_friends("matches");
    bench.log.clear();
    bench.play(HOST, "1");
    assert_eq!(bench.log, ["append", "send", "send"]);
}

#[test]
fn a_pause_waits_for_the_host_or_for_its_pace() {
    let mut bench = Bench::new(json!({"game": "tombola", "seats": []}));
    bench.ask(HOST, json!({"type": "go"}));
    assert_eq!(bench.room.wake_at(), None);
    let usual = bench.table(HOST)["scene"]["pause"]["pace_ms"]
        .as_u64()
        .unwrap();
    bench.ask(HOST, json!({"type": "pace", "pace": "fast"}));
    assert_eq!(bench.room.wake_at(), Some(Duration::from_millis(usual / 2)));
    bench.give(Input::Joined(GUEST, None));
    bench.give(Input::Left(HOST));
    bench.pass(1);
    assert_eq!(bench.room.wake_at(), None);
}

#[test]
fn yahtzee_at_a_real_table_has_a_new_stamp_after_each_entry() {
    let seats = ["Anna", "Bruno", "Carla"].map(|name| json!({"who": "here", "name": name}));
    let mut bench = Bench::new(json!({"game": "yahtzee", "mode": "assist", "seats": seats}));
    for line in ["ones=3", "22256", "twos", "chance=22"] {
        let before = bench.table(HOST)["stamp"].clone();
        bench.play(HOST, line);
        assert_ne!(bench.table(HOST)["stamp"], before, "{line}");
    }
}

/// Every line that a part of `scene` enters, with forms filled in with their first values.
fn lines_in(scene: &Value, lines: &mut Vec<String>) {
    let offered = ["play", "default"].map(|key| scene[key].as_str());
    lines.extend(offered.into_iter().flatten().map(String::from));
    if let Some(template) = scene["template"].as_str() {
        let first = |field: &Value| match (&field["options"][0]["play"], &field["initial"]) {
            (Value::String(text), _) | (_, Value::String(text)) => text.clone(),
            (_, number) => number.to_string(),
        };
        let fields = scene["fields"].as_array().unwrap().iter();
        lines.push(fields.fold(template.to_owned(), |line, field| {
            line.replacen("{}", &first(field), 1)
        }));
    }
    match scene {
        Value::Array(parts) => parts.iter().for_each(|part| lines_in(part, lines)),
        Value::Object(parts) => parts.values().for_each(|part| lines_in(part, lines)),
        _ => {}
    }
}

#[test]
fn in_every_game_a_line_gets_a_reply_or_a_new_stamp() {
    let mut accepted = 0;
    for info in games::catalogue().map(|entry| entry.info()) {
        for verb in [Verb::Play, Verb::Assist]
            .into_iter()
            .filter(|&verb| info.can(verb))
        {
            let mut bench = Bench::new(json!({"game": info.name, "mode": verb.name()}));
            for step in 0..24 {
                let mut lines = vec!["22256".to_owned(), "3".to_owned()];
                lines_in(&bench.table(HOST)["scene"], &mut lines);
                let (line, before) = (&lines[step * 7 % lines.len()], bench.table(HOST).clone());
                if bench.enter(HOST, line).is_null() {
                    assert_ne!(
                        bench.table(HOST)["stamp"],
                        before["stamp"],
                        "{}: {line}",
                        info.name
                    );
                    accepted += 1;
                }
                if bench.table(HOST)["scene"]["pause"].is_object() {
                    bench.ask(HOST, json!({"type": "go"}));
                }
                for (id, job) in std::mem::take(&mut bench.jobs) {
                    let Task::Decide { seat, .. } = job.task else {
                        continue;
                    };
                    let chosen = job
                        .table
                        .choose(seat, crate::Role::Random, &job.task.budget());
                    bench.give(Input::JobDone(id, Ok(Finished::Decided(chosen.unwrap()))));
                }
                bench.pass(1000);
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_hint_is_granted_exactly_when_the_frame_offers_it() {
    let mut bench = Bench::between_friends("tic-tac-toe");
    let mut offers = Vec::new();
    for (mover, line) in [HOST, GUEST]
        .into_iter()
        .cycle()
        .zip(["a1", "b1", "a2", "b2", "a3", ""])
    {
        for client in [HOST, GUEST] {
            let offered = bench.table(client)["can"]["hint"] == true;
            assert_eq!(
                bench.ask(client, json!({"type": "hint"})).is_null(),
                offered
            );
            assert_eq!(bench.enter(client, ":hint").is_null(), offered);
            offers.push(u8::from(offered));
        }
        bench.enter(mover, line);
    }
    assert_eq!(offers, [1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0]);
}

#[test]
fn a_hint_counts_as_taken_only_once_it_has_come_in_time() {
    let mut bench = Bench::against_the_computer("matches");
    bench.ask(HOST, json!({"type": "hint"}));
    let (id, _) = bench.jobs.pop().unwrap();
    bench.give(Input::JobDone(
        id,
        Err(Problem(text!("web-too-busy", limit = 8))),
    ));
    assert_eq!(bench.replies[0].pop().unwrap()["type"], "refused");

    bench.ask(HOST, json!({"type": "hint"}));
    bench.play(HOST, "1");
    bench.finish_jobs();
    bench.pass(1000);
    assert!(!bench.record.contains("hint"), "{}", bench.record);

    bench.ask(HOST, json!({"type": "hint"}));
    bench.finish_jobs();
    assert_eq!(bench.replies[0].pop().unwrap()["type"], "hint");
    assert!(bench.record.ends_with("{\"hint\":1}\n"), "{}", bench.record);
}

#[test]
fn the_computer_stops_thinking_about_a_position_that_has_gone() {
    let mut bench = Bench::against_the_computer("matches");
    bench.play(HOST, "1");
    bench.enter(HOST, ":undo");
    assert_eq!(bench.cancelled, [bench.jobs[0].0]);
    bench.finish_jobs();
    bench.pass(1000);
    assert_eq!(bench.table(HOST)["position"], 0);

    bench.play(HOST, "1");
    bench.give(Input::Left(HOST));
    assert_eq!(bench.cancelled[1..], [bench.jobs[0].0]);
}

#[test]
fn a_computer_that_fails_says_so_and_an_undo_goes_on() {
    let mut bench = Bench::against_the_computer("matches");
    bench.play(HOST, "1");
    let (id, _) = bench.jobs.pop().unwrap();
    bench.give(Input::JobDone(id, Err(Problem(text!("table-job-failed")))));
    bench.pass(1000);
    assert!(bench.table(HOST)["failure"].is_string());
    assert!(bench.jobs.is_empty() && bench.room.wake_at().is_none());
    bench.enter(HOST, ":undo");
    assert!(bench.table(HOST)["failure"].is_null());
}

#[test]
fn a_review_needs_a_finished_game_and_decisions_of_ones_own() {
    let mut bench = Bench::new(
        json!({"game": "matches", "flags": {"pile": "2"}, "seats": [{"who": "here"}, {"who": "here"}]}),
    );
    bench.give(Input::Joined(GUEST, None));
    let review = json!({"type": "review"});
    assert_eq!(bench.ask(HOST, review.clone())["type"], "refused");
    bench.play(HOST, "1");
    bench.play(HOST, "1");
    assert_eq!(bench.ask(GUEST, review.clone())["type"], "refused");
    bench.ask(HOST, review);
    bench.finish_jobs();
    assert_eq!(
        bench.replies[0][0]["decisions"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn a_failure_to_save_is_told_once_and_tried_again() {
    let mut bench = Bench::between_friends("matches");
    let full = || Input::Saved(Store::Room, Err(Problem(text!("common-io-full"))));
    bench.give(full());
    bench.give(full());
    assert_eq!(bench.replies[0].len(), 1);
    bench.log.clear();
    bench.play(HOST, "1");
    assert_eq!(bench.log[..2], ["append", "save"]);
    bench.give(Input::Saved(Store::Room, Ok(())));
    assert!(bench.room.is_saved());
}

#[test]
fn at_one_device_a_hidden_view_waits_to_be_taken_over() {
    let bench =
        Bench::new(json!({"game": "battleship", "seats": [{"who": "here"}, {"who": "here"}]}));
    let pacing = Pacing {
        in_step: true,
        ..Pacing::PAGE
    };
    let mut room = Room::at_one_device(bench.room.session.unwrap(), pacing);
    let joined = Input::Joined(HOST, Some(room.config().host));
    let mut frame_after = |input| {
        let effects = room.handle(Duration::ZERO, input).into_iter();
        let mut frames = effects.filter_map(|effect| match effect {
            Effect::Send(_, Update::State(frame)) => frame.table,
            _ => None,
        });
        frames.next_back().unwrap()
    };
    let seen = |table: &TableFrame| (table.seat, table.asked, table.pass_to.is_some());
    assert_eq!(seen(&frame_after(joined)), (None, false, true));
    let first = frame_after(Input::Request(HOST, Request::TakeOver));
    assert_eq!(seen(&first), (Some(Seat(0)), true, false));
    let (line, stamp) = ("random".to_owned(), first.stamp);
    frame_after(Input::Request(HOST, Request::Line { line, stamp }));
    let placed = frame_after(Input::Request(HOST, Request::Shown { hurried: false }));
    assert_eq!(seen(&placed), (Some(Seat(0)), false, true));
    let second = frame_after(Input::Request(HOST, Request::TakeOver));
    assert_eq!(seen(&second), (Some(Seat(1)), true, false));
}
