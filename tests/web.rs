//! The server, as pages and scripts meet it over loopback.

#![cfg(feature = "app")]

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use common::Home;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// No test waits this long unless it is about to fail.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    process: Child,
    /// `127.0.0.1:port`.
    host: String,
}

impl Server {
    fn start(home: &Home) -> Server {
        let mut process = home.command(&["serve", "--port", "0"]).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let host = address.trim().strip_prefix("http://").unwrap().to_owned();
        assert!(host.starts_with("127.0.0.1:"), "{host}");
        Server { process, host }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The status and the body of the answer.
    fn exchange(&self, request_line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = self.connect();
        let head = format!(
            "{request_line} HTTP/1.1\r\n{headers}\r\nconnection: close\r\ncontent-length: {}",
            body.len()
        );
        stream
            .write_all(format!("{head}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut answer = Vec::new();
        // A server that refuses a request unread may reset the connection after its answer.
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer);
        (
            answer[9..12].parse().unwrap(),
            answer.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.exchange(&format!("GET {path}"), &format!("host: {}", self.host), "")
    }

    fn order(&self, order: &Value) -> (u16, Value) {
        let (status, body) = self.exchange(
            "POST /api/v1/rooms",
            &format!("host: {}", self.host),
            &order.to_string(),
        );
        (status, serde_json::from_str(&body).unwrap())
    }

    /// Opens a room, and enters it as its host.
    fn host(&self, order: Value) -> Device {
        let (status, created) = self.order(&order);
        assert_eq!(status, 201, "{created}");
        self.enter(created["room"].as_str().unwrap(), created["token"].clone())
    }

    fn enter(&self, room: &str, token: Value) -> Device {
        let url = format!("ws://{}/api/v1/rooms/{room}/socket", self.host);
        let (socket, _) = tungstenite::client(url, self.connect()).unwrap();
        let mut device = Device {
            socket,
            room: room.to_owned(),
            token,
            state: Value::Null,
        };
        device.send(json!({"type": "hello", "lang": "en", "token": device.token}));
        device
    }

    /// A game between Anna, who hosts, and Bruno, who moves second. Both have seen its start.
    fn between_friends(&self, game: &str) -> [Device; 2] {
        let mut anna = self.host(
            json!({"game": game, "seats": [{"who": "here", "name": "Anna"}, {"who": "friend"}]}),
        );
        let mut bruno = self.enter(&anna.room, Value::Null);
        bruno.join("Bruno");
        anna.reach(0);
        bruno.reach(0);
        [anna, bruno]
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

struct Device {
    socket: WebSocket<TcpStream>,
    room: String,
    token: Value,
    /// The latest that it has read.
    state: Value,
}

impl Device {
    fn send(&mut self, request: Value) {
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
    }

    /// Reads on to the next update of this type.
    #[track_caller]
    fn next(&mut self, kind: &str) -> Value {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else {
                continue;
            };
            let update: Value = serde_json::from_str(&text).unwrap();
            if update["type"] == "state" {
                self.state = update.clone();
            }
            if update["type"] == kind {
                return update;
            }
            assert!(
                update["type"] != "refused" && update["type"] != "closed",
                "{update}"
            );
        }
    }

    #[track_caller]
    fn reach(&mut self, position: usize) -> Value {
        while self.state["table"]["position"] != position {
            self.next("state");
        }
        self.state["table"].clone()
    }

    fn join(&mut self, name: &str) {
        self.send(json!({"type": "join", "name": name}));
        self.token = self.next("seated")["token"].clone();
    }

    fn line(&self, line: &str) -> Value {
        json!({"type": "line", "line": line, "stamp": self.state["table"]["stamp"]})
    }

    fn play(&mut self, line: &str) {
        self.send(self.line(line));
    }

    #[track_caller]
    fn is_refused(&mut self, request: Value, because: &str) {
        self.send(request);
        let refusal = self.next("refused");
        assert!(
            refusal["reason"].as_str().unwrap().contains(because),
            "{refusal}"
        );
    }
}

#[test]
fn the_page_needs_no_token_and_no_other_file_is_served() {
    let home = Home::new();
    let server = Server::start(&home);
    for path in ["/", "/g/matches", "/r/0123456789"] {
        assert!(
            server.get(path).1.contains("<title>Ludoteca</title>"),
            "{path}"
        );
    }
    assert_eq!(server.get("/js/main.js").0, 200);
    for path in [
        "/../Cargo.toml",
        "/js/../../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/api/v2/games",
        "/api/v1/games/chess",
    ] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
    assert!(
        server
            .get("/api/v1/words?lang=it")
            .1
            .contains("I giochi classici")
    );
    assert!(server.get("/api/v1/rooms/0123456789/qr").1.contains("<svg"));
}

#[test]
fn a_busy_port_says_what_to_do() {
    let home = Home::new();
    let server = Server::start(&home);
    home.run(
        &format!("serve --port {}", server.host.rsplit(':').next().unwrap()),
        "",
    )
    .refuses("--port");
}

#[test]
fn other_hosts_and_origins_are_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let own = format!("host: {}", server.host);
    let status = |headers: &str| {
        server
            .exchange("POST /api/v1/rooms", headers, r#"{"game": "matches"}"#)
            .0
    };
    assert_eq!(status("host: example.org"), 403);
    assert_eq!(status(&format!("{own}\r\norigin: http://example.org")), 403);
    assert_eq!(
        status(&format!("{own}\r\norigin: http://{}", server.host)),
        201
    );

    let mut request = format!("ws://{}/api/v1/rooms/0123456789/socket", server.host)
        .into_client_request()
        .unwrap();
    request
        .headers_mut()
        .insert("origin", "http://example.org".parse().unwrap());
    assert!(
        tungstenite::client(request, server.connect())
            .unwrap_err()
            .to_string()
            .contains("403")
    );
}

#[test]
fn no_request_names_a_file_a_bot_or_a_secret() {
    let home = Home::new();
    home.write("words.txt", "ciao\n");
    let server = Server::start(&home);
    let orders = [
        (
            json!({"game": "hangman", "flags": {"words": "words.txt"}}),
            "--words can be given only on the command line",
        ),
        (
            json!({"game": "hangman", "flags": {"secret": "ciao"}}),
            "--secret can be given only on the command line",
        ),
        (
            json!({"game": "matches", "seats": [{"who": "here"}, {"who": "bot"}]}),
            "unknown variant `bot`",
        ),
        (
            json!({"game": "matches", "record": "game.jsonl"}),
            "unknown field `record`",
        ),
        (
            json!({"game": "matches", "seats": [{"who": "here", "name": "a\u{1b}b"}, {"who": "best"}]}),
            "name",
        ),
    ];
    for (order, cause) in orders {
        let (status, refusal) = server.order(&order);
        assert!(
            status == 400 && refusal["error"].as_str().unwrap().contains(cause),
            "{refusal}"
        );
    }
    assert!(!home.path("data").exists());
}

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
fn bad_and_long_messages_get_a_reason() {
    let home = Home::new();
    let server = Server::start(&home);
    assert!(
        server.enter("0123456789", Value::Null).next("closed")["reason"]
            .to_string()
            .contains("no such room")
    );
    let long = "x".repeat(17 * 1024);
    assert_eq!(server.order(&json!({"game": long})).0, 413);
    let mut host = server.host(json!({"game": "matches"}));
    host.is_refused(json!({"type": "dance"}), "not understood");
    host.send(host.line(&long));
    assert!(
        host.next("closed")["reason"]
            .to_string()
            .contains("16384 bytes")
    );
}

#[test]
fn the_room_past_the_limit_is_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let order = json!({"game": "matches", "seats": [{"who": "here"}, {"who": "friend"}]});
    let _hosts: Vec<Device> = (0..100).map(|_| server.host(order.clone())).collect();
    let (status, refusal) = server.order(&order);
    assert!(
        status == 503 && refusal["error"].as_str().unwrap().contains("100 rooms"),
        "{refusal}"
    );
}
