//! The address for guests, and what a visitor reads at a wrong one.

use crate::common::Home;
use crate::harness::Server;

#[test]
fn the_given_url_is_handed_out_and_admitted() {
    let (home, url) = (Home::new(), "https://games.example");
    let server = Server::run(home.command(&["serve", "--port", "0", "--url", url]));
    assert_eq!(server.address, url);
    assert!(server.get("/api/v1/games").1.contains(url));
    let status = |host: &str, origin: &str| {
        let headers = format!("host: {host}\r\norigin: {origin}");
        let order = r#"{"game": "matches"}"#;
        server.exchange("POST /api/v1/rooms", &headers, order).0
    };
    assert_eq!(status("games.example", url), 201);
    // A tunnel may put its own target in `Host`.
    assert_eq!(status(&server.host, url), 201);
    assert_eq!(status("games.example", "https://other.example"), 403);
    assert_eq!(status("other.example", url), 403);
    home.run("serve --port 0 --url mypc.local", "")
        .refuses("begins with http://");
}

#[test]
fn a_visitor_is_refused_with_a_page_in_their_language_and_a_program_in_json() {
    let home = Home::new();
    let server = Server::start(&home);
    let visit = |path: &str, host: &str| {
        let headers = format!("host: {host}\r\naccept-language: de,it-IT;q=0.9,en;q=0.8");
        server.exchange(&format!("GET {path}"), &headers, "")
    };
    for (path, host, status, words) in [
        ("/", "mypc.local", 403, "<p>Questo server risponde solo"),
        ("/nope", &server.host, 404, "<p>Questa pagina non esiste"),
        ("/nope?lang=en", &server.host, 404, "<p>There is no such"),
        ("/api/v1/nope", &server.host, 404, r#"{"error":"#),
        ("/api/v1/games", "mypc.local", 403, r#"{"error":"#),
    ] {
        let answer = visit(path, host);
        assert!(answer.0 == status && answer.1.contains(words), "{answer:?}");
    }
}
