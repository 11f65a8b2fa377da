use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::oracle::{agrees, all_deals, notebook_of};
use super::*;

fn setup(kinds: &[usize], hand_sizes: &[(usize, usize)]) -> Setup {
    let mut end = 0;
    let mut next_kind = |&size: &usize| {
        end += size;
        Cards::range(end - size..end)
    };
    Setup {
        kinds: kinds.iter().map(&mut next_kind).collect(),
        hand_sizes: hand_sizes
            .iter()
            .map(|&(least, most)| least..=most)
            .collect(),
        face_up: Cards::NONE,
    }
}

fn case_of(setup: &Setup, facts: &[Fact]) -> Case {
    Case::new(
        setup.clone(),
        facts.iter().map(|&fact| vec![fact]).enumerate(),
    )
}

fn small_setups() -> Vec<Setup> {
    vec![
        setup(&[3, 3, 3], &[(2, 2); 3]),
        setup(&[4, 4], &[(1, 2); 4]),
        setup(&[2, 3, 4], &[(1, 1); 6]),
        setup(&[1, 4, 4], &[(3, 3), (1, 2), (1, 2)]),
        Setup {
            face_up: Cards::from_iter([1, 7]),
            ..setup(&[3, 3, 4], &[(1, 2); 3])
        },
    ]
}

/// A small setup with facts of every shape, true or not.
fn puzzles() -> impl Strategy<Value = (Setup, Vec<Fact>)> {
    prop::sample::select(small_setups()).prop_flat_map(|setup| {
        let cards = prop::collection::vec(0..setup.deck().len(), 1..4).prop_map(Cards::from_iter);
        let fact = (0..setup.owners(), cards, 0..8).prop_map(|(owner, cards, shape)| match shape {
            0 => Fact::has_all(owner, cards.iter().take(1).collect()),
            1 => Fact::not_the_envelope(cards),
            2 | 3 => Fact::lacks(owner, cards),
            _ => Fact::has_any(owner, cards),
        });
        (Just(setup), prop::collection::vec(fact, 0..12))
    })
}

fn any_fit(deals: &[Deal], facts: &[Fact], chosen: impl Iterator<Item = usize> + Clone) -> bool {
    deals
        .iter()
        .any(|deal| chosen.clone().all(|clue| agrees(deal, &facts[clue])))
}

/// The clues leave none of the deals, and would leave some without any one of them.
fn is_minimal_refutation(deals: &[Deal], facts: &[Fact], clues: &[usize]) -> bool {
    let without = |spared| clues.iter().copied().filter(move |&clue| clue != spared);
    !any_fit(deals, facts, clues.iter().copied())
        && clues
            .iter()
            .all(|&spared| any_fit(deals, facts, without(spared)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1949),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_and_listed_deals_equal_brute_force((setup, facts) in puzzles()) {
        let case = case_of(&setup, &facts);
        let mut expected = all_deals(&setup, &facts);
        prop_assert_eq!(case.notebook().unwrap(), notebook_of(&setup, &expected));

        let list = |deals: deals::Deals| (0..deals.total()).map(|index| deals.nth(index)).collect();
        let mut listed: Vec<Deal> = case.deals().unwrap().map(list).unwrap_or_default();
        listed.sort();
        expected.sort();
        prop_assert_eq!(listed, expected);
    }

    #[test]
    fn conflicts_and_reasons_are_minimal((setup, facts) in puzzles()) {
        let case = case_of(&setup, &facts);
        let deals = all_deals(&setup, &[]);
        let notebook = case.notebook().unwrap();
        let conflict = case.conflict().unwrap();
        prop_assert_eq!(conflict.is_some(), notebook.deals() == 0);
        if let Some(conflict) = conflict {
            prop_assert!(is_minimal_refutation(&deals, &facts, &conflict));
            prop_assert!(any_fit(&deals, &facts, 0..conflict[conflict.len() - 1]));
        }
        for Certainty { card, owner, clues } in case.certainties(&notebook).unwrap() {
            let mut others = deals.clone();
            others.retain(|deal| !deal[owner].contains(card));
            prop_assert!(is_minimal_refutation(&others, &facts, &clues));
        }
        if let Some(clue) = case.solved_by(&notebook).unwrap() {
            let solved = |clues| notebook_of(&setup, &all_deals(&setup, clues)).solution().is_some();
            prop_assert!(solved(&facts[..=clue]) && !solved(&facts[..clue]));
        }
    }
}

#[test]
fn a_reordered_deck_counts_the_same_as_brute_force() {
    let setup = setup(&[4, 5, 5], &[(4, 4), (3, 4), (3, 4)]);
    let answers = [
        (1, [0, 4, 9]),
        (2, [0, 5, 13]),
        (3, [3, 5, 9]),
        (1, [2, 8, 12]),
    ];
    let mut facts = answers
        .map(|(player, cards)| Fact::has_any(player, Cards::from_iter(cards)))
        .to_vec();
    facts.push(Fact::lacks(2, Cards::from_iter([1, 6, 11])));
    facts.push(Fact::not_the_envelope(Cards::from_iter([0, 5, 9])));
    let expected = notebook_of(&setup, &all_deals(&setup, &facts));
    assert_eq!(case_of(&setup, &facts).notebook(), Ok(expected));
}

#[test]
fn the_largest_deck_is_counted_without_overflow() {
    let choose = |n: u128, k: u128| (1..=k).fold(1, |ways, i| ways * (n + 1 - i) / i);
    let hands: u128 = (1..=6)
        .map(|players_left| choose(7 * players_left, 7))
        .product();
    let case = case_of(&setup(&[15; 3], &[(7, 7); 6]), &[]);
    assert_eq!(case.deals().unwrap().unwrap().total(), 15 * 15 * 15 * hands);
}

#[test]
fn prospects_equal_their_definition() {
    let setup = setup(&[3, 3, 3], &[(2, 2); 3]);
    let facts = [
        Fact::has_all(1, Cards::from_iter([0, 4])),
        Fact::has_any(2, Cards::from_iter([1, 8])),
    ];
    let all = all_deals(&setup, &facts);
    let deals = case_of(&setup, &facts).deals().unwrap().unwrap();
    let outlook = Outlook::new(&setup, &deals, 12, |owner| (owner > 1).then_some(owner));
    assert!(outlook.exact);
    assert_eq!(outlook.prospects.len(), 27);

    for prospect in outlook.prospects {
        // For each card shown and by whom, the chance of each envelope together with it.
        let mut joint = BTreeMap::<Option<(Owner, Card)>, BTreeMap<Cards, f64>>::new();
        let mut prior = BTreeMap::<Cards, f64>::new();
        for deal in &all {
            let responder = (2..=3).find(|&player| deal[player].meets(prospect.cards));
            let answers: Vec<_> = match responder {
                Some(player) => (deal[player] & prospect.cards)
                    .iter()
                    .map(|card| Some((player, card)))
                    .collect(),
                None => vec![None],
            };
            for &answer in &answers {
                let chance = 1.0 / (all.len() * answers.len()) as f64;
                *joint
                    .entry(answer)
                    .or_default()
                    .entry(deal[ENVELOPE])
                    .or_default() += chance;
                *prior.entry(deal[ENVELOPE]).or_default() += chance;
            }
        }
        let (mut bits, mut left) = (0.0, 0.0);
        for envelopes in joint.values() {
            let chance: f64 = envelopes.values().sum();
            left += chance * envelopes.len() as f64;
            bits += envelopes
                .iter()
                .map(|(cards, both)| both * (both / chance / prior[cards]).log2())
                .sum::<f64>();
        }
        assert!(
            (prospect.bits - bits).abs() < 1e-8,
            "{prospect:?} against {bits}"
        );
        assert!(
            (prospect.envelopes_left - left).abs() < 1e-8,
            "{prospect:?} against {left}"
        );
    }
}

#[test]
fn a_sample_comes_close_to_the_exact_prospects() {
    let setup = setup(&[4, 4, 5], &[(2, 3); 4]);
    let facts = [
        Fact::has_any(2, Cards::from_iter([1, 5, 8])),
        Fact::has_all(1, Cards::one(0)),
    ];
    let deals = case_of(&setup, &facts).deals().unwrap().unwrap();
    let questions = &setup.selections()[20..30];
    let outlook = |size| {
        Outlook::from_sample(questions, &deals, size, |owner| {
            (owner > 1).then_some(owner)
        })
    };
    let (exact, sampled) = (outlook(usize::MAX), outlook(60 * 300));
    assert!(exact.exact && !sampled.exact);
    for (exact, sampled) in exact.prospects.iter().zip(&sampled.prospects) {
        assert!(
            (exact.bits - sampled.bits).abs() < 0.03,
            "{sampled:?} against {exact:?}"
        );
    }
}
