//! Who may do what in a room.

use serde_json::{Value, json};

use crate::common::Home;
use crate::harness::Server;

#[test]
fn a_stale_repeated_or_out_of_turn_move_changes_nothing() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut anna, mut bruno] = server.between_friends("matches");
    let mut onlooker = server.enter(&anna.room, json!("0123456789abcdef0123456789abcdef"));
    assert_eq!(onlooker.reach(0)["scene"]["prompt"], Value::Null);
    onlooker.is_refused(onlooker.line("1"), "turn");
    bruno.is_refused(bruno.line("1"), "turn");

    let first = anna.line("1");
    anna.send(first.clone());
    anna.is_refused(first.clone(), "moved on");
    bruno.reach(1);
    bruno.play("2");
    anna.reach(2);
    anna.is_refused(first, "moved on");
    assert_eq!(
        server.enter(&anna.room, Value::Null).next("state")["table"]["scene"]["panels"][0]["left"],
        12
    );
}

#[test]
fn a_repeated_move_is_not_taken_for_the_next_seat_at_the_same_device() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut both =
        server.host(json!({"game": "matches", "seats": [{"who": "here"}, {"who": "here"}]}));
    both.reach(0);
    let first = both.line("1");
    both.send(first.clone());
    both.is_refused(first, "moved on");
    assert_eq!(both.reach(1)["seat"], 2);
    both.play(":undo");
    assert_eq!(both.reach(0)["seat"], 1);
}

#[test]
fn hints_and_undo_between_people_are_the_hosts_to_allow() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut anna, mut bruno] = server.between_friends("matches");
    anna.is_refused(json!({"type": "hint"}), "only if the host allows");
    anna.play("1");
    anna.reach(1);
    for line in [":undo", ":annulla", "\u{feff} : UN", ":hint"] {
        anna.is_refused(anna.line(line), "only if the host allows");
    }
    anna.is_refused(json!({"type": "review"}), "end of the game");
    let allow = json!({"type": "coaching", "allowed": true});
    bruno.is_refused(allow.clone(), "Only the host");

    anna.send(allow);
    while bruno.next("state")["coaching"] != true {}
    bruno.send(json!({"type": "hint"}));
    assert_eq!(bruno.next("hint")["hint"]["moves"][0]["play"], "1");
    anna.play(":undo");
    assert_eq!(bruno.reach(0)["retold"], true);
}

#[test]
fn the_computer_fills_free_seats_and_later_guests_watch() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut host =
        server.host(json!({"game": "matches", "seats": [{"who": "friend"}, {"who": "here"}]}));
    assert_eq!(host.next("state")["table"], Value::Null);
    host.send(json!({"type": "start"}));
    assert_eq!(host.reach(1)["asked"], true);
    let mut late = server.enter(&host.room, Value::Null);
    late.send(json!({"type": "join", "name": "Carla"}));
    late.next("refused");
    assert_eq!(late.reach(1)["seat"], Value::Null);
}

#[test]
fn only_the_host_draws_and_a_repeated_draw_is_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut host = server.host(json!({"game": "tombola", "preset": "cards", "seats": []}));
    host.reach(1);
    host.play(":join Nonna: 2");
    host.reach(2);
    let mut guest = server.enter(&host.room, Value::Null);
    guest.join("nonna");
    let mut namesake = server.enter(&host.room, Value::Null);
    namesake.is_refused(json!({"type": "join", "name": "NONNA"}), "already");
    assert_eq!(
        server.enter(&host.room, guest.token.clone()).next("state")["seats"],
        json!([1])
    );

    let go = json!({"type": "go", "stamp": host.state["table"]["stamp"]});
    guest.is_refused(go.clone(), "Only the host");
    host.send(go.clone());
    host.is_refused(go, "moved on");
    let tools = guest.reach(3)["scene"]["tools"].clone();
    assert!(
        tools
            .as_array()
            .unwrap()
            .iter()
            .all(|tool| tool["host_only"] == false)
    );
    guest.is_refused(guest.line(":award ambo Nonna"), "Only the host");
}

#[test]
fn a_name_keeps_its_seat_however_its_accent_is_written() {
    let home = Home::new();
    let server = Server::start(&home);
    let seats = json!([{"who": "here", "name": "Niccolo\u{300}"}, {"who": "best"}]);
    let mut host = server.host(json!({"game": "matches", "seats": seats}));
    assert_eq!(host.reach(0)["asked"], true);
}

#[test]
fn the_host_hands_a_seat_to_another_device() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut anna, mut bruno] = server.between_friends("matches");
    anna.play("1");
    let mut spare = server.enter(&anna.room, Value::Null);
    let [release, claim] = ["release", "claim"].map(|kind| json!({"type": kind, "seat": 2}));
    spare.is_refused(claim.clone(), "not free");
    spare.is_refused(release.clone(), "Only the host");
    anna.is_refused(json!({"type": "release", "seat": 3}), "moved on");

    anna.send(release);
    bruno.next("told");
    assert_eq!(bruno.next("state")["seats"], json!([]));
    anna.is_refused(json!({"type": "hint"}), "only if the host allows");
    spare.send(claim);
    let token = spare.next("seated")["token"].clone();
    assert_eq!(spare.next("state")["table"]["asked"], true);
    drop(server);

    let server = Server::start(&home);
    let seats = |token| server.enter(&anna.room, token).next("state")["seats"].clone();
    assert_eq!([seats(token), seats(bruno.token)], [json!([2]), json!([])]);
}

#[test]
fn at_a_real_table_only_the_host_enters_and_can_always_undo() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut host = server.host(json!({"game": "tombola", "mode": "assist", "preset": "cards"}));
    let mut guests = ["Anna", "Bruno"].map(|name| {
        let mut guest = server.enter(&host.room, Value::Null);
        guest.join(name);
        guest
    });
    let start = guests[1].next("state")["table"]["position"]
        .as_u64()
        .unwrap() as usize;
    assert_eq!(guests[0].reach(start)["asked"], false);
    for line in ["17", ":drop 1", ":undo"] {
        guests[0].is_refused(guests[0].line(line), "Only the host");
    }
    host.reach(start);
    host.play("17");
    assert_eq!(host.reach(start + 1)["can"]["undo"], true);
    host.play(":undo");
    assert_eq!(host.reach(start)["retold"], true);
}

#[test]
fn a_spectator_is_not_sent_the_entries_of_a_real_table() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut host = server.host(json!({"game": "cluedo", "mode": "assist"}));
    let lines = [
        "players: Anna, Bruno, Carla",
        "me: Anna",
        "hand: White, Rope, Library, Study, Hall, Plum",
        "Bruno has Rope",
    ];
    for (position, line) in lines.into_iter().enumerate() {
        host.reach(position);
        host.play(line);
    }
    assert!(host.reach(4)["conflict"].to_string().contains("Library"));
    assert_eq!(
        server.enter(&host.room, Value::Null).reach(4)["conflict"],
        json!([])
    );
}
