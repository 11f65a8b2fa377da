//! A server that may open only a few files.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::common::Home;
use crate::harness::Server;

#[test]
fn visitors_past_the_limit_are_refused_and_saving_goes_on() {
    let home = Home::new();
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            r#"ulimit -n 256 && exec "$0" serve --port 0 --lang en"#,
        ])
        .arg(env!("CARGO_BIN_EXE_ludoteca"))
        .env("LUDOTECA_HOME", home.path("data"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut server = Server::run(command);
    let warning = server.next_told();
    assert!(warning.contains("only 256 files"), "{warning}");

    let mut host = server.host(json!({"game": "tombola", "preset": "cards", "seats": []}));
    host.reach(1);
    let (room, token) = (host.room.clone(), host.token.clone());
    // Together they fit this process too, where it has the same limit.
    let crowd: Vec<_> = (0..170).map(|_| server.connect()).collect();
    let (status, refusal) = server.get("/");
    assert!(status == 503 && refusal.contains("158"), "{refusal}");

    host.play(":join Anna");
    host.reach(2);
    drop((server, crowd));
    let server = Server::start(&home);
    let mut host = server.enter(&room, token);
    assert_eq!(host.next("state")["players"][0]["name"], "Anna");
}
