//! Rooms on disk: those of every release keep opening, and no fault of a file stops play.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, project_file};
use crate::harness::Server;

const ROOM: &str = "0123456789";
const ROOM_FILE: &str = "data/rooms/0123456789.json";
const GUEST: &str = "0123456789abcdef0123456789abcdef";

/// A data folder with the sample room, which is never to be edited.
fn sample_home() -> Home {
    let home = Home::new();
    for name in ["rooms/0123456789.json", "records/matches.jsonl"] {
        let copy = home.path("data").join(name);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(project_file("tests/rooms/format-1").join(name), copy).unwrap();
    }
    home
}

#[test]
fn a_killed_server_gives_everyone_their_seat_back() {
    let home = Home::new();
    let server = Server::start(&home);
    let [mut anna, mut bruno] = server.between_friends("tic-tac-toe");
    anna.play("b2");
    let before = bruno.reach(1);
    drop(server);

    let server = Server::start(&home);
    let mut bruno = server.enter(&bruno.room, bruno.token);
    assert_eq!(bruno.reach(1)["scene"], before["scene"]);
    bruno.play("a1");
    assert_eq!(server.enter(&anna.room, anna.token).reach(2)["asked"], true);
}

#[test]
fn a_room_of_format_1_opens_with_its_seats_and_its_game() {
    let home = sample_home();
    let server = Server::start(&home);
    let mut anna = server.enter(ROOM, json!("a".repeat(32)));
    anna.reach(2);
    anna.play("2");
    let mut guest = server.enter(ROOM, json!(GUEST));
    assert_eq!(guest.reach(3)["scene"]["panels"][0]["left"], 15);
    assert_eq!(guest.state["seats"], json!([2]));
    assert_eq!(guest.state["players"][1]["name"], "Niccolò");
    assert_eq!(guest.state["coaching"], true);
    assert_eq!(
        (&anna.state["host"], &guest.state["host"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn a_room_opens_after_an_editor_or_a_later_release_has_saved_it() {
    let home = sample_home();
    let edited = home
        .read(ROOM_FILE)
        .replace(r"\u00f2", r"o\u0300")
        .replace("\"games\"", "\r\n\"later\": 7,\r\n\"games\"");
    home.write(ROOM_FILE, format!("\u{feff}{edited}"));
    let server = Server::start(&home);
    assert_eq!(
        server.enter(ROOM, json!(GUEST)).next("state")["seats"],
        json!([2])
    );
}

#[test]
fn a_room_opens_after_the_data_folder_has_moved() {
    let (old, new) = (Home::new(), Home::new());
    let [anna, _] = Server::start(&old).between_friends("matches");
    fs::rename(old.path("data"), new.path("data")).unwrap();
    assert_eq!(
        Server::start(&new).enter(&anna.room, anna.token).reach(0)["asked"],
        true
    );
}

#[test]
fn a_latecomer_keeps_any_name_across_a_restart() {
    let home = Home::new();
    let server = Server::start(&home);
    let host = server.host(json!({"game": "tombola", "preset": "cards", "seats": []}));
    let guests = ["Zio Peppe: 2", "7", "a  \"b\"", "c\u{a0}d\u{fffd}"].map(|name| {
        let mut guest = server.enter(&host.room, Value::Null);
        guest.join(name);
        guest.token
    });
    drop(server);
    let server = Server::start(&home);
    let seats = guests.map(|token| server.enter(&host.room, token).next("state")["seats"].clone());
    assert_eq!(seats, [1, 2, 3, 4].map(|seat| json!([seat])));
}

#[test]
fn a_mangled_room_is_reported_and_left_as_it_is() {
    let home = sample_home();
    let (server, whole) = (Server::start(&home), home.read(ROOM_FILE));
    let mangled = [
        (String::new(), "is damaged"),
        (whole[..100].to_owned(), "is damaged"),
        (
            whole.replace("\"host\":\"a", "\"host\":\""),
            "32 hexadecimal digits",
        ),
        (whole.replace("Anna", "An\0na"), "line 1"),
        (r#"{"format": 2}"#.to_owned(), "format 2, newer"),
    ];
    for (contents, cause) in mangled {
        home.write(ROOM_FILE, &contents);
        let reason = server.enter(ROOM, json!(GUEST)).next("closed")["reason"].to_string();
        assert!(
            reason.contains("0123456789.json") && reason.contains(cause),
            "{reason}"
        );
        assert_eq!(home.read(ROOM_FILE), contents);
    }
    home.write(ROOM_FILE, whole);
    server.enter(ROOM, Value::Null).reach(2);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_a_warning() {
    let home = Home::new();
    home.write("data", "");
    let server = Server::start(&home);
    let mut host =
        server.host(json!({"game": "matches", "seats": [{"who": "here"}, {"who": "here"}]}));
    let warnings = host.next("told")["lines"].clone();
    assert_eq!(warnings.as_array().unwrap().len(), 2, "{warnings}");
    assert!(warnings.to_string().contains("will not survive a restart"));
    host.play("1");
    assert_eq!(host.reach(1)["scene"]["panels"][0]["left"], 14);
}

#[test]
fn a_room_is_saved_as_soon_as_it_can_be() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/rooms", "");
    let server = Server::start(&home);
    let [mut anna, bruno] = server.between_friends("matches");
    fs::remove_file(home.path("data/rooms")).unwrap();
    anna.play("1");
    anna.reach(1);
    drop(server);
    assert_eq!(
        Server::start(&home)
            .enter(&bruno.room, bruno.token)
            .reach(1)["asked"],
        true
    );
}

#[test]
fn a_device_is_listed_only_the_games_in_which_it_held_a_seat() {
    let home = Home::new();
    let server = Server::start(&home);
    let listed = |room: &str, token: &Value| {
        let (host, rooms) = (format!("host: {}", server.host), json!([[room, token]]));
        let (_, body) = server.exchange("POST /api/v1/history", &host, &rooms.to_string());
        serde_json::from_str::<Vec<Value>>(&body).unwrap()
    };
    let mut devices = server.between_friends("tic-tac-toe");
    for (position, cell) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        devices[position % 2].reach(position);
        devices[position % 2].play(cell);
    }
    let [anna, bruno] = &mut devices;
    let stamp = anna.reach(5)["stamp"].clone();
    anna.send(json!({"type": "again", "stamp": stamp}));
    while anna.next("state")["table"]["position"] != 0 {}

    let games = listed(&bruno.room, &bruno.token);
    assert_eq!((games.len(), &games[0]["verdict"]), (1, &json!("loss")));
    let mut earlier = server.enter(games[0]["id"].as_str().unwrap(), bruno.token.clone());
    assert_eq!(earlier.reach(5)["can"]["review"], true);
    assert_eq!(listed(&bruno.room, &json!(GUEST)), [Value::Null; 0]);
}

#[cfg(unix)]
#[test]
fn a_room_still_names_a_record_that_was_out_of_reach_for_a_while() {
    let home = sample_home();
    let server = Server::start(&home);
    let mut anna = server.enter(ROOM, json!("a".repeat(32)));
    anna.reach(2);
    fs::rename(home.path("data/records"), home.path("data/away")).unwrap();
    anna.send(json!({"type": "coaching", "allowed": false}));
    while anna.next("state")["coaching"] == true {}
    drop(server);
    fs::rename(home.path("data/away"), home.path("data/records")).unwrap();
    assert_eq!(
        Server::start(&home).enter(ROOM, json!(GUEST)).reach(2)["position"],
        2
    );
}
