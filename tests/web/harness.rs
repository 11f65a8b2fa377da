//! A server of the test's own, and devices that visit it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::common::Home;

/// No test waits this long unless it is about to fail.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    process: Child,
    errors: BufReader<ChildStderr>,
    /// As it printed it.
    pub address: String,
    /// `127.0.0.1:port`.
    pub host: String,
}

impl Server {
    pub fn start(home: &Home) -> Server {
        Server::run(home.command(&["serve", "--port", "0"]))
    }

    pub fn run(mut command: Command) -> Server {
        let mut process = command.env("LUDOTECA_TEST_SEED", "1").spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let mut server = Server {
            errors: BufReader::new(process.stderr.take().unwrap()),
            process,
            address: address.trim().to_owned(),
            host: String::new(),
        };
        // With `--url`, the greeting names the server's own address.
        let told = address + &server.next_told();
        let port = told.split_once("http://127.0.0.1:").expect(&told).1;
        let port = port.split(|c: char| !c.is_ascii_digit()).next().unwrap();
        server.host = format!("127.0.0.1:{port}");
        server
    }

    /// The next line on standard error.
    pub fn next_told(&mut self) -> String {
        let mut line = String::new();
        self.errors.read_line(&mut line).unwrap();
        line
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The status and the body of the answer.
    pub fn exchange(&self, request_line: &str, headers: &str, body: &str) -> (u16, String) {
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

    pub fn get(&self, path: &str) -> (u16, String) {
        self.exchange(&format!("GET {path}"), &format!("host: {}", self.host), "")
    }

    pub fn order(&self, order: &Value) -> (u16, Value) {
        let (status, body) = self.exchange(
            "POST /api/v1/rooms",
            &format!("host: {}", self.host),
            &order.to_string(),
        );
        (status, serde_json::from_str(&body).unwrap())
    }

    /// Opens a room, and enters it as its host.
    pub fn host(&self, order: Value) -> Device {
        let (status, created) = self.order(&order);
        assert_eq!(status, 201, "{created}");
        self.enter(created["room"].as_str().unwrap(), created["token"].clone())
    }

    pub fn enter(&self, room: &str, token: Value) -> Device {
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
    pub fn between_friends(&self, game: &str) -> [Device; 2] {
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

pub struct Device {
    socket: WebSocket<TcpStream>,
    pub room: String,
    pub token: Value,
    /// The latest that it has read.
    pub state: Value,
}

impl Device {
    pub fn send(&mut self, request: Value) {
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
    }

    /// Reads on to the next update of this type.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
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
    pub fn reach(&mut self, position: usize) -> Value {
        while self.state["table"]["position"] != position {
            self.next("state");
        }
        self.state["table"].clone()
    }

    pub fn join(&mut self, name: &str) {
        self.send(json!({"type": "join", "name": name}));
        self.token = self.next("seated")["token"].clone();
    }

    pub fn line(&self, line: &str) -> Value {
        json!({"type": "line", "line": line, "stamp": self.state["table"]["stamp"]})
    }

    pub fn play(&mut self, line: &str) {
        self.send(self.line(line));
    }

    #[track_caller]
    pub fn is_refused(&mut self, request: Value, because: &str) {
        self.send(request);
        let refusal = self.next("refused");
        assert!(
            refusal["reason"].as_str().unwrap().contains(because),
            "{refusal}"
        );
    }
}
