use super::*;
use crate::app::Lang;
use crate::engine::{By, Seat, Setup, Solver, Table};

fn preset(name: &str) -> Mastermind {
    let args = Args::new(
        &Mastermind::INFO,
        Verb::Play,
        Lang::English,
        Some(name),
        Vec::new(),
    )
    .unwrap();
    Mastermind::from_args(&args, &mut Vec::new()).unwrap()
}

fn assisted(rules: &Mastermind, rows: &[&str]) -> View {
    let mut table = Table::new(rules.clone(), Setup::assist([Role::Human]), 0).unwrap();
    for row in rows {
        let (guess, marks) = row.split_once(':').unwrap();
        table.play_text(By::Seat(Seat(0)), guess).unwrap();
        table.play_text(By::Answer, marks).unwrap();
    }
    table.view(Some(Seat(0)))
}

#[test]
fn a_guess_and_its_marks_may_share_a_line() {
    let classic = preset("classic");
    let split = |line| classic.split(&assisted(&classic, &[]), line);
    assert_eq!(split("1122:1,0"), ["1122", "1,0"]);
    assert_eq!(split("1 1 2 2 1 0"), ["1 1 2 2", " 1 0"]);
    assert_eq!(split("1 1 2 2"), ["1 1 2 2"]);
    assert_eq!(split("1122 "), ["1122 "]);
}

#[test]
fn a_remark_says_how_many_codes_a_guess_leaves() {
    let classic = preset("classic");
    let remark = |guess: &str| {
        let mv = Move::Guess(classic.code(guess).unwrap());
        classic
            .remark(&classic.solver(), &assisted(&classic, &["1122:1,0"]), &mv)
            .unwrap()
            .render(Lang::English)
    };
    assert!(remark("1344").starts_with("leaves up to 44 codes, "));
    assert_eq!(remark("1122"), "tells nothing new");
}

#[test]
fn a_hint_that_cannot_be_the_secret_says_why_it_is_worth_playing() {
    let digits = preset("three-digits");
    let (solver, view) = (digits.solver(), assisted(&digits, &["123:++-"]));
    let notes = digits.hint_notes(
        &solver,
        &view,
        &PlayerNames::UNNAMED,
        &solver.advise(&view, &Budget::for_move()),
    );
    let said = Text::join(notes, " ").render(Lang::English);
    assert!(
        said.contains("cannot be the secret") && said.contains("No code that fits does as well"),
        "{said}"
    );
}

#[test]
fn throwing_away_the_last_chance_is_a_blunder() {
    let rules = preset("one-shot");
    assert_eq!(rules.grade(WIN_CHANCE, 0.001, 0.001), Grade::Blunder);
    assert_eq!(rules.grade(WIN_CHANCE, 1.0, 0.001), Grade::Inaccuracy);
    assert_eq!(rules.grade(WIN_CHANCE, 0.5, 0.001), Grade::Good);
}
