use super::{Beggar, Deal, Deck, Error, Fate, Length, Search, Side, solver::survey};
use crate::engine::{
    Budget, Role, Setup, Table, Verdict, chance::tests::assert_uniform, simd::Isa,
};

const DECKS: [Deck; 2] = [Deck::Italian, Deck::French];

const fn won(winner: Side, cards: u64, tricks: u64) -> Fate {
    Fate::Won {
        winner,
        length: Length { cards, tricks },
    }
}

const fn endless(lead_in: (u64, u64), period: (u64, u64)) -> Fate {
    Fate::Endless {
        lead_in: Length {
            cards: lead_in.0,
            tricks: lead_in.1,
        },
        period: Length {
            cards: period.0,
            tricks: period.1,
        },
    }
}

/// Kleber 1999, Nessler 2022, Casella 2024, cudacamicia 2026 and Zanotto 2017; then a hand that
/// runs out while paying, and one that pays with its last card.
const KNOWN: [(&str, Fate); 7] = [
    (
        "---JQ---K-A----A-J-K---QK-/-J-----------AJQA----K---Q",
        won(Side::A, 5790, 805),
    ),
    (
        "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---",
        won(Side::B, 8344, 1164),
    ),
    (
        "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA",
        endless((34, 4), (440, 62)),
    ),
    (
        "01300233022000300100/00000010000000000021",
        won(Side::B, 4663, 757),
    ),
    (
        "00302020303100000310/00100200002000000010",
        endless((0, 0), (546, 84)),
    ),
    (
        "11112222333300000000/00000000000000000000",
        won(Side::A, 31, 11),
    ),
    (
        "00000000111122223333/00000000000000000000",
        won(Side::A, 36, 8),
    ),
];

fn deal(text: &str) -> Deal {
    text.parse().unwrap()
}

#[test]
fn known_deals_have_their_known_fates() {
    for (text, fate) in KNOWN {
        assert_eq!(deal(text).fate(), fate, "{text}");
        assert_eq!(deal(text).to_string(), text);
    }
}

#[test]
fn the_table_plays_a_deal_to_its_end_or_first_repeat() {
    for (text, fate) in KNOWN {
        let setup = Setup::play([Role::Human; 0]).supplying(text);
        let mut table = Table::new(Beggar::default(), setup, 0).unwrap();
        table.advance().unwrap();
        assert_eq!(table.moves().len() as u64, 1 + fate.length().tricks);
        let verdict_of_a = match fate {
            Fate::Won {
                winner: Side::A, ..
            } => Verdict::Win,
            Fate::Won { .. } => Verdict::Loss,
            Fate::Endless { .. } => Verdict::Draw,
        };
        assert_eq!(table.outcome().unwrap().standings[0].verdict, verdict_of_a);
    }
}

#[test]
fn a_malformed_deal_names_what_is_wrong() {
    let refusal = |text: &str| text.parse::<Deal>().unwrap_err();
    let plain = "0".repeat(20);
    assert_eq!(refusal("JQKA"), Error::NotADeal);
    assert_eq!(refusal("JX/--"), Error::UnknownCard('X'));
    assert_eq!(refusal("J--/--"), Error::HandSizes { a: 3, b: 2 });
    assert_eq!(
        refusal(&format!("11112222333300000004/{plain}")),
        Error::NotInDeck {
            card: '4',
            deck: Deck::Italian
        }
    );
    assert_eq!(
        refusal(&format!("11112222333000000000/{plain}")),
        Error::NotFourOfARank {
            card: '3',
            found: 3
        }
    );
}

#[test]
fn every_instruction_set_agrees_with_plain_play_on_each_deal() {
    for deck in DECKS {
        let deals = Vec::from_iter((0..2000).map(|number| Search::new(deck, 5).deal(number)));
        let fates = Vec::from_iter(deals.iter().map(Deal::fate));
        for isa in Isa::available() {
            let mut reported = 0;
            let check = |number: u64, result: Option<(Side, u64)>| {
                let Fate::Won { winner, length } = fates[number as usize] else {
                    panic!("an endless deal")
                };
                assert_eq!(
                    result,
                    Some((winner, length.cards)),
                    "{}",
                    deals[number as usize]
                );
                reported += 1;
            };
            isa.run(
                #[inline(always)]
                || super::lanes::play_all(0..2000, |number| deals[number as usize], check),
            );
            assert_eq!(reported, 2000);
        }
    }
}

#[test]
fn the_lanes_hand_on_long_and_endless_games() {
    let known = |number: u64| deal(KNOWN[number as usize].0);
    for isa in Isa::available() {
        let findings = survey(isa, 0..7, known, known);
        assert_eq!(findings.endless, [(2, known(2)), (4, known(4))]);
        assert_eq!(findings.longest(), Some(1));
        assert_eq!(
            (findings.cards, findings.first_player_wins),
            (5790 + 8344 + 4663 + 31 + 36, 3)
        );
        assert_eq!(findings.histogram.iter().sum::<u64>(), 5);
    }
}

#[test]
fn a_search_can_be_cut_anywhere() {
    let search = Search::new(Deck::French, 9);
    let run = |numbers| search.run(numbers, &Budget::unlimited());
    let mut pieces = run(0..1001);
    pieces.append(run(1001..70_000));
    assert_eq!(pieces, run(0..70_000));

    let cut_short = search.run(300..u64::MAX, &Budget::new(1_000_000));
    assert!(cut_short.games > 0);
    assert_eq!(cut_short, run(300..300 + cut_short.games));

    let longest = search.deal(pieces.longest().unwrap()).fate().length().cards;
    assert_eq!(
        longest / super::Findings::BUCKET + 1,
        pieces.histogram.len() as u64
    );
}

#[test]
fn random_deals_have_the_known_averages() {
    for (deck, mean) in DECKS.into_iter().zip([190.7, 254.7]) {
        let findings = Search::new(deck, 1).run(0..100_000, &Budget::unlimited());
        assert!((findings.mean_cards().unwrap() - mean).abs() < 3.0);
        assert!(findings.first_player_wins.abs_diff(49_700) < 700);
    }
}

#[test]
fn each_penalty_card_is_equally_likely_everywhere() {
    let mut chance = crate::engine::Chance::new(3, crate::engine::Key::new("test", []));
    let deals = (0..10_000).map(|_| Deal::shuffled(Deck::French, &mut chance));
    assert_uniform(
        52 * 4,
        deals.flat_map(|deal| Vec::from_iter(deal.penalties())),
    );
}

#[test]
fn a_seed_gives_the_same_deals_for_ever() {
    let deals = DECKS.map(|deck| Search::new(deck, 1).deal(1000).to_string());
    assert_eq!(
        deals,
        [
            "10000200200000300000/30102103002000300010",
            "JA--K----JK---K-QK-QA-----/JJ---------A--Q---Q--A----"
        ]
    );
}
