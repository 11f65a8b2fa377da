//! Whatever the host does and takes back, the accounts add up.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn two_on_paper() -> Evening {
    let joins = ["join Nonna: shop 2", "join Zio: shop 2"];
    let mut table = evening(Tombola::cards(), &joins);
    draw(&mut table, &[5, 17]);
    table
}

#[test]
fn each_winning_card_of_one_player_takes_a_share() {
    let mut table = two_on_paper();
    for mv in ["award ambo Nonna", "award ambo Nonna", "award ambo Zio"] {
        host(&mut table, mv);
    }
    assert_eq!(awards(&table), ["ambo at 2 1:7 1:7 2:6"]);
    assert_eq!(
        refusal(&mut table, By::Host, "award ambo Nonna"),
        Error::AlreadyAwarded(Prize::Ambo)
    );
}

#[test]
fn a_revoked_share_goes_to_the_other_winners_or_back_in_the_pot() {
    let mut table = two_on_paper();
    host(&mut table, "award ambo Nonna");
    host(&mut table, "award ambo Zio");
    host(&mut table, "revoke ambo Nonna");
    assert_eq!(totals(&table), [(200, 0), (200, 20)]);
    assert_eq!(
        refusal(&mut table, By::Host, "revoke ambo Nonna"),
        Error::NotAwarded(Prize::Ambo)
    );
    host(&mut table, "revoca ambo Zio");
    assert_eq!(table.view(None).on_offer[0], (Prize::Ambo, 20));
    assert_eq!(table.view(None).pot(), 400);
}

#[test]
fn revoking_the_tombola_reopens_the_evening() {
    let mut table = two_on_paper();
    draw(&mut table, &Vec::from_iter(20..33));
    for prize in Tombola::cards().prizes() {
        host(&mut table, &format!("award {prize} Zio"));
    }
    assert!(table.outcome().is_some());
    host(&mut table, "revoke tombola Zio");
    assert_eq!(table.outcome(), None);
    host(&mut table, "award tombola Nonna");
    assert_eq!(totals(&table), [(200, 200), (200, 200)]);
}

#[test]
fn a_card_that_a_wrong_award_passed_over_gets_its_prize() {
    let joins = ["join Anna: 1A7", "join Zio: shop"];
    let mut table = evening(Tombola::cards(), &joins);
    draw(&mut table, &[1, 3]);
    host(&mut table, "award ambo Zio");
    draw(&mut table, &rows("1A7")[0][..2]);
    host(&mut table, "revoke ambo Zio");
    draw(&mut table, &[4]);
    assert_eq!(totals(&table), [(100, 10), (100, 0)]);
}

#[test]
fn a_refund_or_a_removal_shrinks_the_prizes_and_leaves_no_win_unpaid_for() {
    let mut table = two_on_paper();
    host(&mut table, "award ambo Nonna");
    host(&mut table, "refund Nonna: 1");
    assert_eq!(totals(&table), [(100, 15), (200, 0)]);
    for mv in ["refund Nonna: 1", "remove Nonna"] {
        let has_won = Error::HasWon(Prize::Ambo);
        assert_eq!(refusal(&mut table, By::Host, mv), has_won);
    }
    host(&mut table, "remove Zio");
    assert_eq!(totals(&table), [(100, 5), (0, 0)]);
    assert_eq!(
        refusal(&mut table, By::Host, "award ambo Zio"),
        Error::Removed
    );
}

#[test]
fn a_latecomer_pays_and_wins_only_once_let_in() {
    let mut table = two_on_paper();
    host(&mut table, "arrive Eva: 1A7");
    host(&mut table, "arrive Ugo: 1B5");
    draw(&mut table, &rows("1A7")[0][..2]);
    assert_eq!(totals(&table)[2..], [(0, 0), (0, 0)]);
    host(&mut table, "admit Eva");
    draw(&mut table, &[1]);
    assert_eq!(totals(&table)[2..], [(100, 25), (0, 0)]);
    host(&mut table, "round");
    assert_eq!(totals(&table)[2..], [(200, 25), (100, 0)]);
}

/// A line of the host's, or some numbers from the bag.
#[derive(Clone, Debug)]
enum Step {
    Host(String),
    Draw(usize),
}

fn step() -> impl Strategy<Value = Step> {
    let lines = [
        "(join|arrive) [A-F]: ([0-3]|shop [1-3]|1A7|1B5 1F6|board)",
        "(give|refund) [1-4]: ([1-2]|shop 1|1A7|board)",
        "award (ambo|terno|quaterna|cinquina|tombola|tombolino) [1-4]",
        "revoke (ambo|terno|quaterna|cinquina|tombola|tombolino) [1-4]",
        "(return|remove|admit|shout) [1-4]|resume|round",
    ];
    let line = prop::sample::select(lines.to_vec()).prop_flat_map(|pattern| pattern);
    prop_oneof![5 => line.prop_map(Step::Host), 1 => (1..25usize).prop_map(Step::Draw)]
}

fn house_rules() -> impl Strategy<Value = Tombola> {
    let shares = prop::array::uniform6(0..60u32).prop_filter("a prize", |shares| shares[4] > 0);
    (0..400u32, shares, any::<[bool; 2]>()).prop_map(|(price, shares, [tombolino, bar_row])| {
        Tombola {
            price,
            shares,
            tombolino,
            bar_row,
            ..Tombola::cards()
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(90),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_was_paid_is_what_was_won_and_the_pot(
        rules in house_rules(),
        bag in Just(Vec::from_iter(1..=NUMBERS)).prop_shuffle(),
        steps in prop::collection::vec(step(), 1..120),
    ) {
        let price = i64::from(rules.price);
        let mut table = evening(rules, &[]);
        for step in steps {
            let before = table.state().clone();
            match step {
                Step::Host(line) if table.play_text(By::Host, &line).is_err() => {
                    prop_assert_eq!(table.state(), &before);
                }
                Step::Host(_) => {}
                Step::Draw(count) => {
                    for &number in bag[before.round.drawn.len()..].iter().take(count) {
                        // A shout or the round's end stops the draw.
                        let _ = table.play(By::Chance, Move::Number(number));
                    }
                }
            }
            let (view, totals) = (table.view(None), totals(&table));
            let surplus: i64 = totals.iter().map(|(paid, won)| paid - won).sum();
            prop_assert_eq!(surplus, view.pot());
            prop_assert!(view.pot() >= 0);
            for (paid, won) in totals {
                prop_assert!(paid >= 0 && won >= 0 && paid.checked_rem(price).unwrap_or(paid) == 0);
            }
        }
        let replayed = Evening::from_record(&table.record()).unwrap();
        prop_assert_eq!(replayed.state(), table.state());
    }
}
