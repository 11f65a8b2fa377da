use num_rational::Ratio;

use super::hand::Card;
use super::*;
use crate::engine::{By, Setup, Table, Verdict, simulate};

const TIE: &str = "2h 2d 5c 9s Kh / 2c 2s 3h 4d 6c";
const B_WINS: &str = "Ah Ad Qc Js Kh / 2c 2s 3h 4d 6c";

fn strength(text: &str) -> Strength {
    text.parse::<Hand>().unwrap().strength()
}

#[test]
fn only_the_best_set_of_one_rank_counts() {
    let ascending = [
        ("Th Jh Qh Kh Ah", Strength::Nothing),
        ("Ah Ad Kc Qs Jh", Strength::Pair(1)),
        ("Ah Ad 2c 2s Kh", Strength::Pair(2)),
        ("Kh Kd 2c 3s 4h", Strength::Pair(13)),
        ("Ah Ad Ac Ks Kh", Strength::Three(1)),
        ("Kh Kd Kc 2s 3h", Strength::Three(13)),
        ("Ah Ad Ac As 2h", Strength::Four(1)),
    ];
    assert_eq!(
        ascending.map(|(hand, _)| strength(hand)),
        ascending.map(|(_, expected)| expected)
    );
    assert!(ascending.is_sorted_by(|a, b| a.1 < b.1));
}

#[test]
fn a_tied_pot_stays_and_is_split_at_the_end() {
    let mut table = Table::new(
        FiveCards {
            hands: 4,
            ante: 1000,
        },
        Setup::default(),
        0,
    )
    .unwrap();
    let expected = [
        (TIE, 2000, [-1000, -1000]),
        (B_WINS, 0, [-2000, 2000]),
        (TIE, 2000, [-3000, 1000]),
        (TIE, 0, [-2000, 2000]),
    ];
    for (deal, pot, balances) in expected {
        table.play_text(By::Chance, deal).unwrap();
        assert_eq!(
            (table.view(None).pot, table.view(None).balances),
            (pot, balances)
        );
    }
    assert_eq!(table.outcome().unwrap().standings[1].verdict, Verdict::Win);
}

#[test]
fn a_deal_holds_no_card_twice() {
    for text in [
        "2h 2h 5c 9s Kh / 2c 2s 3h 4d 6c",
        "2h 2d 5c 9s Kh / 2h 2s 3h 4d 6c",
        "2h / 2d",
        "è",
        "",
    ] {
        assert_eq!(text.parse::<Deal>(), Err(Error::NotADeal));
    }
}

#[test]
fn the_known_values_hold() {
    let odds = Odds::count();
    assert_eq!(
        [odds.four, odds.three, odds.pair, odds.nothing],
        [624, 58_656, 1_221_792, 1_317_888]
    );
    assert_eq!(
        Ratio::new(odds.ties, odds.deals).to_string(),
        "10173762/38720339"
    );
}

#[test]
fn the_counts_match_a_look_at_every_hand() {
    fn visit(mut cards: [Card; 5], place: usize, first: u8, counts: &mut [u64; 4]) {
        if place == 5 {
            counts[match Hand::new(cards).strength() {
                Strength::Four(_) => 0,
                Strength::Three(_) => 1,
                Strength::Pair(_) => 2,
                Strength::Nothing => 3,
            }] += 1;
            return;
        }
        for number in first..52 {
            cards[place] = Card(number);
            visit(cards, place + 1, number + 1, counts);
        }
    }
    let (mut counts, odds) = ([0; 4], Odds::count());
    visit([Card(0); 5], 0, 0, &mut counts);
    assert_eq!(counts, [odds.four, odds.three, odds.pair, odds.nothing]);
}

#[test]
fn simulation_agrees_with_the_odds() {
    let (games, odds) = (20_000, Odds::count());
    let tally = &simulate(
        FiveCards {
            hands: 1,
            ante: 1000,
        },
        0,
        games,
        1,
        |_, _, _| None,
    )
    .unwrap()
    .seats[0];
    let tie = odds.ties as f64 / odds.deals as f64;
    assert!(
        (tally.draws as f64 / games as f64 - tie).abs()
            < 4.0 * (tie * (1.0 - tie) / games as f64).sqrt()
    );
    assert!(tally.mean_score.abs() < 4.0 * tally.score_error);
}
