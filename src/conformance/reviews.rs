//! A review's reasons agree with its verdicts, and only real choices count.

use super::opening::{Opening, play, play_at_random};
use crate::app::session::Launch;
use crate::app::{Args, Lang, Verb};
use crate::engine::{Budget, By, Role, Seat};
use crate::games;

#[test]
fn a_reason_is_the_figure_that_decides() {
    let entry = games::find("mastermind").unwrap();
    let secret = vec![("secret".to_owned(), "3526".to_owned())];
    let args = Args::new(entry.info(), Verb::Play, Lang::English, None, secret).unwrap();
    let mut table = Launch::new(entry, args, 0).table(&mut Vec::new()).unwrap();
    for guess in ["1122", "1344"] {
        while table.play_automatic().unwrap() {}
        play(&mut *table, By::Seat(Seat(0)), guess);
    }
    let review = table.review(&[Seat(0)], &Budget::unlimited());
    // 1344 leaves fewer codes at worst than the best guess does.
    let second = &review.decisions[1];
    let why = second.why.render(Lang::English);
    assert!(second.loss > 0.0 && !why.contains("leaves"), "{why}");
    for value in [second.value, second.best_value] {
        assert!(why.contains(&format!("{value:.3} guesses")), "{why}");
    }
}

#[test]
fn the_moves_of_a_lost_auction_do_not_count() {
    let entry = games::find("auction").unwrap();
    let opening =
        Opening::new(entry, &entry.info().presets[0], Verb::Play).seating(Role::Random, 2);
    let mut hopeless = 0;
    for seed in 0..20 {
        let mut table = opening.table(seed);
        while table.outcome().is_none() {
            play_at_random(&mut *table);
        }
        let review = table.review(&[Seat(0)], &Budget::unlimited());
        let (lost, open): (Vec<_>, Vec<_>) = review
            .decisions
            .iter()
            .partition(|decision| decision.best_value == 0.0);
        assert!(lost.iter().all(|decision| !decision.counts));
        assert!(
            open.iter()
                .all(|decision| decision.counts || decision.loss == 0.0)
        );
        assert!(review.accuracy(Seat(0)).1 <= open.len());
        hopeless += lost.len();
    }
    assert!(hopeless > 0);
}
