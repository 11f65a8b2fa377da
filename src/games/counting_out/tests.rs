use super::game::PICKER;
use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{Budget, By, Chance, Game, Key, Role, Setup, Solver, Table, Verdict, simulate};

fn fixed(people: u64, step: u64, start: u64) -> CountingOut {
    CountingOut {
        people,
        start: Some(start),
        min_step: step,
        max_step: step,
        ..CountingOut::default()
    }
}

fn named(names: &[&str]) -> CountingOut {
    CountingOut {
        names: names.iter().map(ToString::to_string).collect(),
        ..fixed(3, 2, 1)
    }
}

#[test]
fn the_known_values_hold() {
    let seven = Count::new(7, 3, 1).unwrap();
    assert_eq!(
        (seven.order(), seven.survivor()),
        (Ok(vec![3, 6, 2, 7, 5, 1]), Ok(4))
    );
    assert_eq!(Count::new(41, 3, 1).unwrap().survivor(), Ok(31));
}

#[test]
fn both_fast_methods_match_the_game_as_played() {
    for people in 1..=34 {
        for step in [1, 2, 3, 7, 33, 99, 10_u64.pow(18)] {
            let start = step % people + 1;
            let mut table = Table::new(fixed(people, step, start), Setup::default(), 0).unwrap();
            table.advance().unwrap();
            let (view, count) = (table.view(None), Count::new(people, step, start).unwrap());
            assert_eq!(
                (count.survivor().ok(), count.order()),
                (view.winner(), Ok(view.out))
            );
        }
    }
}

#[test]
fn large_circles_match_the_recurrence_and_the_closed_form() {
    for step in [3, 99, 5000] {
        let offset = (2..=200_000).fold(0, |offset, size| (offset + step) % size);
        assert_eq!(
            Count::new(200_000, step, 1).unwrap().survivor(),
            Ok(offset + 1)
        );
    }
    let people = 10_u64.pow(18);
    assert_eq!(
        Count::new(people, 2, 1).unwrap().survivor(),
        Ok(2 * (people - (1 << people.ilog2())) + 1)
    );
    assert_eq!(
        Count::new(people, 1, people).unwrap().survivor(),
        Ok(people - 1)
    );
}

#[test]
fn limits_are_refused_at_once() {
    let people = 10_u64.pow(18);
    assert_eq!(
        Count::new(people, people, 1).unwrap().survivor(),
        Err(Error::TooMuchWork)
    );
    assert_eq!(
        Count::new(10_000_001, 2, 1).unwrap().order(),
        Err(Error::TooManyToList)
    );
    assert_eq!(
        Count::new(5, 2, 6),
        Err(Error::OutOfRange(crate::games::OutOfRange {
            rule: "start",
            min: 1,
            max: 5
        }))
    );
    assert_eq!(fixed(1001, 2, 1).check(), Err(Error::TooManyToPlay));
    assert_eq!(
        named(&["Ada", "Bea", "ADA"]).check(),
        Err(Error::SameName("ADA".to_owned()))
    );
    assert_eq!(
        named(&["Ada", "Bea", "1"]).check(),
        Err(Error::BadName("1".to_owned()))
    );
    assert_eq!(
        named(&["Ada"]).check(),
        Err(Error::NameCount {
            names: 1,
            people: 3
        })
    );
}

#[test]
fn a_player_wins_by_picking_the_survivor() {
    for (pick, verdict) in [
        ("niccolò", Verdict::Win),
        ("3", Verdict::Win),
        ("Ada", Verdict::Loss),
    ] {
        let mut table = Table::new(
            named(&["Ada", "Bea", "Niccolò"]),
            Setup::play([Role::Human]),
            0,
        )
        .unwrap();
        table.advance().unwrap();
        assert!(table.play_text(By::Seat(PICKER), "4").is_err());
        table.play_text(By::Seat(PICKER), pick).unwrap();
        table.advance().unwrap();
        assert_eq!(table.outcome().unwrap().standings[0].verdict, verdict);
    }
}

#[test]
fn the_best_seat_always_wins() {
    let best =
        |_, view: &View, chance: &mut Chance| Picker.choose(view, &Budget::for_move(), chance);
    assert_eq!(
        simulate(CountingOut::default(), 1, 300, 1, best)
            .unwrap()
            .seats[0]
            .wins,
        300
    );
}

#[test]
fn starts_and_steps_are_uniform() {
    let rules = CountingOut {
        people: 2,
        ..CountingOut::default()
    };
    let draw = |seed| {
        rules.draw(
            &rules.start(&Setup::default()),
            &mut Chance::new(seed, Key::new("count", [])),
        )
    };
    assert_uniform(
        2 * 98,
        (0..10_000).map(|seed| draw(seed).unwrap().to_string()),
    );
}
