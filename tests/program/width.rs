//! Sheets fit 80 columns in line mode.

use crate::common::{Home, Run};

/// Paragraphs are left to whoever reads a pipe, but the indented rows of a sheet are not.
#[track_caller]
fn assert_sheets_fit(run: Run) {
    let rows = run.out.lines().filter(|line| line.starts_with("  "));
    assert!(
        rows.map(|row| row.chars().count()).max().unwrap() <= 80,
        "{}",
        run.out
    );
}

#[test]
fn the_stats_fit_in_italian() {
    let home = Home::new();
    home.run(
        "play tic-tac-toe --seed 1",
        ":hint\n1\n2\n3\n4\n5\n6\n7\n8\n9\n",
    )
    .succeeds();
    assert_sheets_fit(home.run("stats --lang it", "").says(&["precisione"]));
}

#[test]
fn a_hint_with_long_remarks_fits() {
    for lang in ["en", "it"] {
        let args = format!("play mastermind --preset three-digits --seed 1 --lang {lang}");
        assert_sheets_fit(Home::new().run(&args, ":hint\n123\n:hint\n"));
    }
}
