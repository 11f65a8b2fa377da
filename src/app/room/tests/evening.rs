//! A room with money in it: who gets a seat, when the draw waits, and what a new game keeps.

use super::*;

fn evening(mode: &str, rounds: &str) -> Bench {
    let flags = json!({"rounds": rounds});
    let order =
        json!({"game": "tombola", "mode": mode, "preset": "cards", "flags": flags, "seats": []});
    let mut bench = Bench::new(order);
    bench.give(Input::Joined(GUEST, None));
    bench.pass(1000);
    bench
}

impl Bench {
    fn position(&self) -> usize {
        self.room.session().unwrap().position()
    }

    fn set_pace(&mut self) {
        self.ask(HOST, json!({"type": "pace", "pace": "steady"}));
    }

    fn totals(&mut self) -> String {
        self.enter(HOST, ":totals")["lines"].to_string()
    }

    fn offers(&self, client: ClientId, label: &str) -> bool {
        let tools = self.table(client)["scene"]["tools"].as_array().unwrap();
        tools.iter().any(|tool| tool["label"] == label)
    }

    fn draw_to_the_end_of_the_round(&mut self) {
        while self.table(HOST)["scene"]["caution"].is_null() {
            self.ask(HOST, json!({"type": "go"}));
        }
    }
}

#[test]
fn the_pace_waits_for_a_check_whose_verdict_the_television_sees() {
    let mut bench = evening("play", "1");
    bench.play(HOST, ":join Nonna: shop 1");
    bench.set_pace();
    bench.pass(5000);
    let position = bench.position();
    assert_eq!(bench.enter(HOST, ":check 88 89")["ruling"]["valid"], false);
    assert_eq!(bench.replies[1].pop().unwrap()["ruling"]["valid"], false);
    bench.pass(60_000);
    bench.ask(HOST, json!({"type": "hold", "held": false}));
    bench.pass(4999);
    assert_eq!(bench.position(), position);
    bench.pass(1);
    assert_eq!(bench.position(), position + 1);
    let hold = json!({"type": "hold", "held": true});
    assert_eq!(bench.ask(GUEST, hold)["type"], "refused");
}

#[test]
fn the_pace_stops_once_the_hosts_device_has_gone_silent() {
    let mut bench = evening("play", "1");
    bench.set_pace();
    bench.ask(HOST, json!({"type": "ping"}));
    (0..20).for_each(|_| bench.pass(5000));
    assert_eq!(bench.position(), 3, "the deal and two numbers");
    assert_eq!(bench.states[1]["pace"], "manual");
}

#[test]
fn no_pace_starts_a_round_that_costs_money() {
    let mut bench = evening("play", "2");
    bench.play(HOST, ":join Anna: 6");
    bench.draw_to_the_end_of_the_round();
    bench.set_pace();
    assert_eq!(bench.room.wake_at(), None);
    assert!(bench.totals().contains("paid €6.00"));
    bench.ask(HOST, json!({"type": "go"}));
    assert!(bench.totals().contains("paid €12.00"));
}

#[test]
fn a_guest_gets_a_card_can_return_a_second_and_cannot_shout_after_the_end() {
    let mut bench = evening("play", "1");
    bench.ask(GUEST, json!({"type": "join", "name": "Eva"}));
    bench.pass(1000);
    bench.play(GUEST, ":give 1: 1");
    assert!(bench.totals().contains("2 cards, paid €2.00"));
    bench.play(GUEST, ":refund 1: 1");
    assert!(bench.totals().contains("one card, paid €1.00"));
    bench.ask(HOST, json!({"type": "go"}));
    assert!(bench.offers(GUEST, "Shout!"));
    bench.draw_to_the_end_of_the_round();
    assert!(!bench.offers(GUEST, "Shout!"));
    assert_eq!(bench.enter(GUEST, ":shout")["type"], "refused");
}

#[test]
fn a_seat_that_waits_under_a_name_is_taken_only_on_purpose() {
    let mut bench = evening("assist", "1");
    bench.play(HOST, ":join Anna: shop 1");
    assert_eq!(bench.enter(HOST, ":join anna")["type"], "refused");
    let join = json!({"type": "join", "name": "ANNA", "careful": true});
    assert_eq!(bench.ask(GUEST, join)["type"], "namesake");
    assert!(bench.room.config().places[0].is_free());
    let claim = json!({"type": "claim", "seat": 1});
    assert_eq!(bench.ask(GUEST, claim)["type"], "seated");
}

#[test]
fn a_host_who_plays_in_a_crowd_keeps_the_hosts_tools() {
    let mut bench = evening("play", "1");
    bench.ask(HOST, json!({"type": "join", "name": "Anna"}));
    bench.ask(GUEST, json!({"type": "join", "name": "Eva"}));
    bench.pass(1000);
    (0..30).for_each(|guest| bench.play(HOST, &format!(":join Guest {guest}: 1")));
    assert!(bench.offers(HOST, "Remove a player") && bench.offers(HOST, "Take another card"));
    assert!(!bench.offers(GUEST, "Remove a player"));
}

#[test]
fn everybody_in_a_crowd_is_sent_the_state_once() {
    let Bench { mut room, now, .. } = evening("play", "1");
    for id in 2..150 {
        room.handle(now, Input::Joined(ClientId(id), None));
    }
    let mut told = Vec::new();
    while let Some(time) = room.wake_at() {
        for effect in room.handle(time, Input::Tick) {
            if let Effect::Send(clients, Update::State(_)) = effect {
                told.extend(clients.into_iter().map(|ClientId(id)| id));
            }
        }
    }
    assert_eq!(told, Vec::from_iter(0..150));
}

#[test]
fn a_new_game_clears_the_accounts_and_keeps_paper_cards() {
    let mut bench = evening("play", "1");
    for line in [":join Anna: 1A7", ":join Nonna: shop 2", ":join Ugo"] {
        bench.play(HOST, line);
    }
    bench.play(HOST, ":remove Ugo");
    bench.draw_to_the_end_of_the_round();
    bench.ask(HOST, json!({"type": "again"}));
    bench.pass(1000);
    let totals = bench.totals();
    assert!(totals.contains("Anna: one card, paid €1.00, won €0.00"));
    assert!(totals.contains("Nonna: 2 cards, paid €2.00") && !totals.contains("Ugo"));
    let scene = bench.table(HOST)["scene"].to_string();
    assert!(scene.contains("Anna, card 1A7") && !scene.contains("Nonna, card"));
}
