use super::*;

#[test]
fn every_kernel_marks_by_the_rule_on_every_instruction_set() {
    let shapes = [
        rules(4, 6, false, Counts),
        rules(8, 3, false, Counts),
        rules(5, 6, true, Counts),
    ];
    let signed = [
        rules(3, 10, false, Positions),
        rules(5, 3, false, Positions),
        rules(6, 3, false, Positions),
    ];
    for (plain, isa) in shapes
        .iter()
        .chain(&signed)
        .flat_map(|rules| Isa::available().into_iter().map(move |isa| (rules, isa)))
    {
        let rules = plain.on(isa);
        let space = rules.space();
        let set: Vec<_> = space.all().into_iter().step_by(space.len() / 130).collect();
        let columns = Columns::new(
            space,
            space.all().into_iter().step_by(space.len() / 140).collect(),
        );
        let _: std::ops::ControlFlow<()> = columns.split(space, &set, |guesses, sizes| {
            for (lane, &guess) in guesses.iter().enumerate() {
                let mut expected = vec![0; space.win + 1];
                for &secret in &set {
                    let marks =
                        Marks::earned(rules.marking(), space.code(guess), space.code(secret));
                    assert_eq!(
                        space.marks_of(space.mark(space.entry(guess), space.entry(secret))),
                        marks
                    );
                    expected[space.mark_id(&marks)] += 1;
                }
                assert!(
                    space
                        .marks
                        .iter()
                        .zip(sizes)
                        .all(|(&mark, size)| size[lane] == expected[mark]),
                    "{rules:?} {isa:?}"
                );
            }
            std::ops::ControlFlow::Continue(columns::ANY_SIZE)
        });
    }
}

#[test]
fn the_part_table_counts_parts_on_every_instruction_set() {
    for plain in [rules(4, 4, false, Counts), rules(3, 6, false, Positions)] {
        for isa in Isa::available() {
            let rules = plain.on(isa);
            let space = rules.space();
            let set: Vec<_> = space.all().into_iter().step_by(17).collect();
            let mut yields = Vec::new();
            PartTable::new(space).yields(
                space,
                &Columns::new(space, space.all()),
                &set,
                &mut yields,
            );
            for guess in space.all() {
                let partition = Partition::new(space, &set, guess);
                let expected = partition.parts.len() + 2 * usize::from(partition.may_win);
                assert_eq!(usize::from(yields.as_flattened()[guess as usize]), expected);
            }
        }
    }
}

#[test]
fn guesses_of_one_kind_split_a_set_alike() {
    for rules in [
        rules(4, 6, false, Counts),
        rules(4, 7, true, Counts),
        rules(3, 10, false, Positions),
    ] {
        for (seed, most) in (0..8).zip([400, 100, 30, 6].into_iter().cycle()) {
            let space = rules.space();
            let set = space.fitting(&random_clues(&rules, seed, most));
            let symmetry = symmetry::Symmetry::of(space, &set);
            let sizes = |code| {
                Partition::new(space, &set, space.id(code).unwrap())
                    .sets()
                    .map(<[_]>::len)
                    .collect::<Vec<_>>()
            };
            for code in space.codes().step_by(7) {
                let kind = symmetry.representative(code);
                assert!(symmetry.keeps(kind));
                assert_eq!(sizes(code), sizes(kind), "{code} and {kind}");
            }
        }
    }
    let classic = Mastermind::default();
    let space = classic.space();
    let openings = symmetry::Symmetry::of(space, &space.all()).guesses(space);
    let openings: Vec<_> = openings
        .into_iter()
        .map(|id| space.code(id).to_string())
        .collect();
    assert_eq!(openings, ["1111", "1112", "1122", "1123", "1234"]);
}
