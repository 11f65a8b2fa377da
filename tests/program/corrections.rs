//! Slips at a real table and their repair, typed in line mode.

use crate::common::Home;

const YAHTZEE: &str = "assist yahtzee --names Anna,Bruno,Carla";
const SIX_BOXES: &str = "ones=3\ntwos=6\nthrees=9\nfours=12\nfives=15\nsixes=18\n";
const CLUEDO: &str = "Anna Bruno Carla and Dario\na\nwh rop lib stu\n";

/// The numbered lines that `:entries` prints after `input`.
fn entries(command: &str, input: &str) -> Vec<String> {
    let run = Home::new().run(command, &format!("{input}:entries\n"));
    let is_entry =
        |line: &&str| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(") ");
    let mut lines: Vec<String> = run.out.lines().filter(is_entry).map(String::from).collect();
    let first = lines
        .iter()
        .rposition(|line| line.starts_with("1)") || line.starts_with("1–"));
    lines.split_off(first.unwrap_or_else(|| panic!("{run:?}")))
}

#[test]
fn dropping_a_score_empties_that_box_alone() {
    assert_eq!(
        entries(YAHTZEE, &format!("{SIX_BOXES}:drop 2\n")),
        [
            "1) Anna scores 3 in Ones, for a total of 3.",
            "2) Carla scores 9 in Threes, for a total of 9.",
            "3) Anna scores 12 in Fours, for a total of 15.",
            "4) Bruno scores 15 in Fives, for a total of 15.",
            "5) Carla scores 18 in Sixes, for a total of 27.",
        ]
    );
}

#[test]
fn undo_takes_back_a_correction_and_nothing_else() {
    let slips = ":drop 6\n:fix 1 ones=2\n:drop 2\nchance=20\n:undo\n:undo\n:undo\n:undo\n";
    assert_eq!(
        entries(YAHTZEE, &format!("{SIX_BOXES}{slips}")),
        entries(YAHTZEE, SIX_BOXES)
    );
}

#[test]
fn a_score_can_become_its_dice_and_back() {
    let with_dice = format!("{SIX_BOXES}:fix 5 55555 fives\n");
    assert_eq!(
        entries(YAHTZEE, &with_dice)[4],
        "5–6) Bruno scores 25 in Fives, for a total of 31."
    );
    assert_eq!(
        entries(YAHTZEE, &format!("{with_dice}:fix 5 fives=15\n")),
        entries(YAHTZEE, SIX_BOXES)
    );
}

#[test]
fn two_boxes_can_be_swapped_in_either_order() {
    let swapped = entries(
        YAHTZEE,
        "fours=12\ntwos=6\nthrees=9\nones=3\nfives=15\nsixes=18\n",
    );
    for fixes in [
        ":fix 1 fours=12\n:fix 4 ones=3\n",
        ":fix 4 ones=3\n:fix 1 fours=12\n",
    ] {
        assert_eq!(entries(YAHTZEE, &format!("{SIX_BOXES}{fixes}")), swapped);
    }
    Home::new()
        .run(YAHTZEE, &format!("{SIX_BOXES}:fix 1 fours=12\n"))
        .says(&["contradict", "1) Anna", "4) Anna"]);
}

#[test]
fn players_score_in_any_order_but_no_box_twice() {
    let input = "carla: ones=3\nCarla: ones=2\nEva: ones=1\n2: 22256 twos\nchance=20\n";
    let run = Home::new().run(YAHTZEE, input);
    let said = run.out + &run.err;
    assert!(
        said.contains("Ones is already filled") && said.contains("no player “Eva”"),
        "{said}"
    );
    assert_eq!(
        entries(YAHTZEE, input),
        [
            "1) Carla scores 3 in Ones, for a total of 3.",
            "2–3) Bruno scores 6 in Twos, for a total of 6.",
            "4) Anna scores 20 in Chance, for a total of 20.",
        ]
    );
}

#[test]
fn a_further_yahtzee_earns_its_bonus_without_dice() {
    let total = |input: &str| {
        let last = entries("assist yahtzee", input).pop().unwrap();
        last.rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(total("yahtzee=50\nfives=25\n"), "175.");
    assert_eq!(
        total("yahtzee=50\nfives=20\nlarge-straight=40+100\n"),
        "210."
    );
    assert_eq!(total("yahtzee=50\nchance=25\n"), "75.");
    assert_eq!(total("yahtzee=0\nfives=25\n"), "25.");
    assert_eq!(total("yahtzee=0\nfives=25\n:fix 1 yahtzee=50\n"), "175.");
    assert_eq!(total("yahtzee=50\nfives=25\n:fix 1 yahtzee=0\n"), "25.");
}

#[test]
fn a_correction_that_changes_nothing_says_so() {
    let turn = "b g k k\nc\n:fix 4 Bruno asks Green, Knife, Kitchen: Carla shows\n:undo\n";
    Home::new()
        .run("assist cluedo", &format!("{CLUEDO}{turn}"))
        .says(&["nothing has changed", "Taken back."]);
}

#[test]
fn a_cluedo_turn_is_one_entry_whose_answer_follows_its_question() {
    let turns = format!("{CLUEDO}b g k k\nc\nc pl pi lo d\n");
    for fix in [
        ":fix 4 b g rev k\n",
        ":fix 4 b g rev k c\n",
        ":fix 5 b g rev k c\n",
    ] {
        let listed = entries("assist cluedo", &format!("{turns}{fix}"));
        assert_eq!(listed.len(), 5);
        assert!(
            listed[3].ends_with(") Bruno asks Green, Revolver, Kitchen: Carla shows"),
            "{listed:?}"
        );
    }
    let home = Home::new();
    home.run("assist cluedo", &format!("{turns}:save\n"));
    assert_eq!(home.read("cluedo.txt").matches("Bruno asks").count(), 1);
}

#[test]
fn cluedo_renames_a_player_or_a_card_at_any_time() {
    let input = format!("{CLUEDO}b wh k k\na wh\n:rename Bruno, Bruna\n:rename White, Orchid\n");
    assert_eq!(
        entries("assist cluedo", &input),
        [
            "1) players: Anna, Bruna, Carla, Dario",
            "2) suspects: Scarlet, Mustard, Orchid, Green, Peacock, Plum",
            "3) me: Anna",
            "4) hand: Orchid, Rope, Library, Study",
            "5–6) Bruna asks Orchid, Knife, Kitchen: Anna shows Orchid",
        ]
    );
}

#[test]
fn a_cell_of_the_notebook_says_why_it_is_known() {
    let input = format!("{CLUEDO}b g k k d\nc pl pi lo d\n:explain Knife, Carla\n");
    Home::new()
        .run("assist cluedo", &input)
        .says(&["Carla does not have Knife. This follows from:\n4) Bruno asks Green"]);
}

#[test]
fn a_new_name_outlasts_undo_and_a_resume() {
    let home = Home::new();
    let run = home.run(
        YAHTZEE,
        "ones=3\ntwos=6\n:rename Anna, Bruno\n:rename anna Ada\n:undo\n",
    );
    assert!((run.out + &run.err).contains("Two players are called Bruno"));
    home.run("resume", ":entries\n").says(&["1) Ada scores 3"]);
}

#[test]
fn an_old_record_keeps_its_totals_and_its_names() {
    let home = Home::new();
    let old = |game: &str, moves: &[(&str, &str)]| {
        home.run(
            &format!("assist {game} --record {game}.jsonl"),
            if game == "cluedo" {
                "A B C\n"
            } else {
                "ones=1\n"
            },
        );
        let header = home
            .read(&format!("{game}.jsonl"))
            .lines()
            .next()
            .unwrap()
            .to_owned();
        let lines = moves
            .iter()
            .map(|(by, mv)| format!("\n{{\"by\":\"{by}\",\"move\":\"{mv}\"}}"));
        home.write("old.jsonl", header + &lines.collect::<String>() + "\n");
        home.run("resume old.jsonl", ":entries\n")
    };
    old(
        "yahtzee",
        &[("chance", "yahtzee=50"), ("chance", "fives=25")],
    )
    .says(&["2) You score 25 in Fives, for a total of 75."]);
    let moves = [
        ("answer", "players: Anna, Bruno., Carla and Dario"),
        ("answer", "Carla and Dario has Rope"),
    ];
    old("cluedo", &moves).says(&["2) Carla and Dario has Rope"]);
}
