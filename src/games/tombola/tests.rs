mod money;

use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{By, Player, Role, Seat, Setup, Table, TableError, Turn, Verdict};

type Evening = Table<Tombola>;

/// An evening at a real table, where the test says which numbers come out.
fn evening(rules: Tombola, moves: &[&str]) -> Evening {
    let mut table = Table::new(rules, Setup::assist(Vec::<Player>::new()), 0).unwrap();
    for mv in moves {
        host(&mut table, mv);
    }
    table
}

fn host(table: &mut Evening, mv: &str) {
    table.play_text(By::Host, mv).unwrap();
}

fn draw(table: &mut Evening, numbers: &[u8]) {
    for &number in numbers {
        table.play(By::Chance, Move::Number(number)).unwrap();
    }
}

fn refusal(table: &mut Evening, by: By, mv: &str) -> Error {
    let before = table.state().clone();
    let Err(TableError::Game(error)) = table.play_text(by, mv) else {
        panic!("the rules did not refuse {mv}");
    };
    assert_eq!(table.state(), &before);
    error
}

fn rows(id: &str) -> [[u8; 5]; 3] {
    Card::with_id(id.parse().unwrap()).rows()
}

/// Each prize won, with its draw and its winners' seat numbers and cents.
fn awards(table: &Evening) -> Vec<String> {
    let line = |award: &Award| {
        let winners = award
            .winners
            .iter()
            .map(|w| format!(" {}:{}", w.seat.number(), w.cents));
        format!(
            "{} at {}{}",
            award.prize,
            award.draw,
            winners.collect::<String>()
        )
    };
    table.view(None).awards.iter().map(line).collect()
}

/// What each player has paid and won.
fn totals(table: &Evening) -> Vec<(i64, i64)> {
    let accounts = table.view(None).accounts.into_iter();
    accounts
        .map(|account| (account.paid, account.won))
        .collect()
}

fn played_out(rules: Tombola, players: usize, seed: u64) -> Evening {
    let mut table = Table::new(rules, Setup::play(vec![Role::Casual; players]), seed).unwrap();
    table.advance().unwrap();
    table
}

#[test]
fn the_board_draws_each_number_once_in_an_order_pinned_by_the_seed() {
    let mut drawn = played_out(Tombola::board(), 0, 1).view(None).drawn;
    assert_eq!(drawn[..5], [14, 26, 68, 34, 27]);
    drawn.sort_unstable();
    assert!(drawn.into_iter().eq(1..=90));
}

#[test]
fn every_number_is_as_likely_to_come_second() {
    let second = |seed| {
        let mut table = Table::new(Tombola::board(), Setup::default(), seed).unwrap();
        for _ in 0..2 {
            let (by, mv) = table.automatic_move().unwrap().unwrap();
            table.play(by, mv).unwrap();
        }
        table.view(None).drawn[1]
    };
    assert_uniform(90, (0..9000).map(second));
}

#[test]
fn a_number_from_a_real_bag_is_refused_if_it_is_out_or_impossible() {
    let mut table = evening(Tombola::board(), &[]);
    draw(&mut table, &[17]);
    assert_eq!(refusal(&mut table, By::Chance, "17"), Error::AlreadyOut(17));
    assert_eq!(
        refusal(&mut table, By::Chance, "91"),
        Error::NotANumber("91".into())
    );
    assert_eq!(refusal(&mut table, By::Host, "18"), Error::NotNow);
}

#[test]
fn prizes_are_found_in_order_and_paid_by_their_shares() {
    let mut table = evening(Tombola::cards(), &["join Anna: 1A7", "join Bruno: 1B5"]);
    draw(&mut table, &rows("1A7").concat());
    let expected = [
        "ambo at 2 1:10",
        "terno at 3 1:20",
        "quaterna at 4 1:30",
        "cinquina at 5 1:40",
        "tombola at 15 1:100",
    ];
    assert_eq!(awards(&table), expected);
    let standings = table.outcome().unwrap().standings;
    assert_eq!(
        (standings[0].verdict, standings[0].score),
        (Verdict::Win, 1.0)
    );
    assert_eq!(
        (standings[1].verdict, standings[1].score),
        (Verdict::Loss, -1.0)
    );
}

#[test]
fn a_barred_row_sits_out_the_next_prize_only() {
    let rules = Tombola {
        bar_row: true,
        ..Tombola::cards()
    };
    let mut table = evening(rules, &["join Anna: 1A7"]);
    let [top, middle, _] = rows("1A7");
    draw(&mut table, &top[..4]);
    assert_eq!(awards(&table), ["ambo at 2 1:5"]);
    draw(&mut table, &middle[..3]);
    assert_eq!(
        awards(&table)[1..],
        ["terno at 7 1:10", "quaterna at 7 1:15"]
    );
}

#[test]
fn the_tombolino_goes_to_the_second_full_card() {
    let rules = Tombola {
        tombolino: true,
        shares: [0, 0, 0, 0, 3, 1],
        ..Tombola::cards()
    };
    let mut table = evening(rules, &["join Anna: 1A7", "join Bruno: 1B5"]);
    draw(&mut table, &rows("1A7").concat());
    assert_eq!(table.outcome(), None);
    draw(&mut table, &rows("1B5").concat());
    assert_eq!(
        awards(&table)[4..],
        ["tombola at 15 1:150", "tombolino at 30 2:50"]
    );
}

#[test]
fn a_shout_pauses_the_draw_until_the_host_has_answered_it() {
    let joins = [
        "join Anna: 1A7",
        "join Nonna: shop 2",
        "join Zio: negozio 2",
    ];
    let mut table = evening(Tombola::cards(), &joins);
    draw(&mut table, &rows("1A7")[0][..2]);
    host(&mut table, "shout nonna");
    host(&mut table, "grida 3");
    assert_eq!(refusal(&mut table, By::Host, "shout 3"), Error::Paused);
    host(&mut table, "award ambo Nonna");
    assert_eq!(awards(&table), ["ambo at 2 1:13 2:12"]);
    assert_eq!(
        (table.turn(), table.view(None).shouts),
        (Turn::Answer(None), vec![Seat(2)])
    );
    host(&mut table, "resume");
    assert!(matches!(table.turn(), Turn::Chance(_)));
}

#[test]
fn the_hosts_slips_are_refused() {
    let joins = ["join Anna: 1A7", "join Ugo: shop", "join ugo"];
    let mut table = evening(Tombola::cards(), &joins);
    let taken = |id: &str| Error::CardTaken(id.parse().unwrap());
    let slips = [
        ("give 2: 1A7", taken("1A7")),
        ("join Eva: 1B5 1B5", taken("1B5")),
        ("give Anna: 60", Error::TooManyCards { most: 60 }),
        ("give Eva", Error::NoSuchPlayer("Eva".into())),
        ("return 4", Error::NoSuchPlayer("4".into())),
        ("give Ugo", Error::AmbiguousName("Ugo".into())),
        ("join a\u{1b}b", Error::BadName { most: 40 }),
        ("award terno Anna", Error::PrizeNotDue(Prize::Terno)),
        ("award ambo Anna", Error::TooEarly(Prize::Ambo)),
        ("round", Error::NotBegun),
        ("resume", Error::NotPaused),
    ];
    for (mv, error) in slips {
        assert_eq!(refusal(&mut table, By::Host, mv), error);
    }
}

#[test]
fn cards_are_paid_for_in_each_round_that_they_play() {
    let mut table = evening(
        Tombola::cards(),
        &["join Anna: 1A7", "join Ugo: 3", "return Ugo"],
    );
    let numbers = rows("1A7").concat();
    draw(&mut table, &numbers[..2]);
    host(&mut table, "join Late: shop 1");
    draw(&mut table, &numbers[2..]);
    host(&mut table, "give Ugo: 2");
    assert_eq!(totals(&table), [(100, 200), (0, 0), (100, 0)]);
    host(&mut table, "round");
    assert_eq!(totals(&table), [(200, 200), (200, 0), (200, 0)]);
    assert_eq!(table.outcome(), None);
}

#[test]
fn no_cent_is_made_or_lost_and_a_record_replays() {
    for seed in 0..40 {
        let (tombolino, bar_row) = (seed % 2 == 0, seed % 4 < 2);
        let rules = Tombola {
            cards: 3,
            price: 37,
            rounds: 3,
            tombolino,
            bar_row,
            ..Tombola::cards()
        };
        let table = played_out(rules, 7, seed);
        let view = table.view(None);
        let pot = view.pot();
        assert_eq!(
            view.accounts.iter().map(|account| account.won).sum::<i64>() + pot,
            3 * 37 * 3 * 7
        );
        assert_eq!(
            Evening::from_record(&table.record()).unwrap().state(),
            table.state()
        );
    }
}

#[test]
fn six_cards_on_screen_are_a_whole_series() {
    let table = evening(Tombola::cards(), &["join Anna", "join Ugo: 6"]);
    let held = table
        .view(Some(Seat(1)))
        .cards
        .into_iter()
        .filter(|card| card.seat == Seat(1));
    let mut numbers: Vec<u8> = held.flat_map(|card| card.rows.rows().concat()).collect();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=90));
}

#[test]
fn the_callers_board_plays_as_six_cards() {
    let mut table = evening(Tombola::cards(), &["join Nonno: cartellone"]);
    let view = table.view(None);
    let corners = |card: &HeldCard| (card.rows.rows()[0][0], card.rows.rows()[2][4]);
    assert_eq!(
        Vec::from_iter(view.cards.iter().map(corners)),
        [(1, 25), (6, 30), (31, 55), (36, 60), (61, 85), (66, 90)]
    );
    assert_eq!(view.accounts[0].paid, 600);
    let taken = Error::CardTaken("T1".parse().unwrap());
    assert_eq!(refusal(&mut table, By::Host, "join Eva: board"), taken);
    // 5 and 6 stand side by side on the board, but on two cards.
    draw(&mut table, &[5, 6, 15, 1]);
    assert_eq!(awards(&table), ["ambo at 4 1:30"]);
}

#[test]
fn a_players_view_stays_small_in_a_full_room() {
    let mut table = played_out(Tombola::cards(), 1000, 3);
    assert_eq!(
        refusal(&mut table, By::Host, "join Eva"),
        Error::RoomFull { most: 1000 }
    );
    let json = serde_json::to_string(&table.view(Some(Seat(999)))).unwrap();
    assert!(json.len() < 2500, "{json}");
}

#[test]
fn moves_parse_back_from_their_text() {
    let texts = [
        "series 1234",
        "90",
        "join Anna: B: 2",
        "give 3: 1A7 1B5",
        "give Zia Pina: shop 2",
        "return 1",
        "shout",
        "shout Anna",
        "resume",
        "award terno Zia Pina",
        "round",
        "join Nonno: board",
        "arrive Eva: 1",
        "admit Eva",
        "refund Eva: shop 1",
        "remove Eva",
        "revoke ambo Zia Pina",
    ];
    for text in texts {
        assert_eq!(Move::parse(text, 1).unwrap().to_string(), text);
    }
}

#[test]
fn one_card_waits_as_long_as_the_odds_say() {
    const GAMES: u64 = 2000;
    let tables: Vec<_> = (0..GAMES)
        .map(|seed| played_out(Tombola::cards(), 1, seed).view(None))
        .collect();
    for &prize in Tombola::cards().prizes() {
        let draws = || {
            tables
                .iter()
                .map(|view| view.awards[prize as usize].draw as f64)
        };
        let mean = draws().sum::<f64>() / GAMES as f64;
        let error = draws()
            .map(|draw| (draw - mean).powi(2))
            .sum::<f64>()
            .sqrt()
            / GAMES as f64;
        let (numerator, denominator) = expected_draw(prize);
        assert!(
            (mean - numerator as f64 / denominator as f64).abs() < 4.0 * error,
            "{prize}: {mean}"
        );
    }
    assert_eq!(expected_draw(Prize::Ambo), (17, 1));
    assert_eq!(expected_draw(Prize::Tombola), (1365, 16));
}
