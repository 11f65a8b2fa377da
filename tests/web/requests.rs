//! What the server takes, and what it refuses.

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::common::Home;
use crate::harness::{Device, Server};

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
