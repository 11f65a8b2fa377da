use super::*;
use crate::engine::{By, Game, Role, Seat, Setup, Table, Verdict};

fn pressed(lines: &[&str]) -> Table<ThirtySeconds> {
    let mut table = Table::new(ThirtySeconds::default(), Setup::play([Role::Human]), 1).unwrap();
    for line in lines {
        table.advance().unwrap();
        table.play_text(By::Seat(Seat(0)), line).unwrap();
    }
    table
}

#[test]
fn the_score_is_the_distance_either_way() {
    for (line, verdict, score) in [
        ("31500", Verdict::Win, 1500.0),
        ("28499 x", Verdict::Loss, 1501.0),
    ] {
        let standing = pressed(&[line]).outcome().unwrap().standings[0];
        assert_eq!((standing.verdict, standing.score), (verdict, score));
    }
}

#[test]
fn a_key_before_the_sound_starts_afresh() {
    assert_eq!(pressed(&["-200"]).outcome(), None);
    assert_eq!(pressed(&["-200", "30000"]).view(None).real_ms, Some(30_000));
}

#[test]
fn the_time_has_limits() {
    assert!(ThirtySeconds::new(0).check().is_err());
    assert!(ThirtySeconds::new(u32::MAX).check().is_err());
}

#[cfg(feature = "ui")]
#[test]
fn late_is_in_eccesso_and_early_in_difetto() {
    use crate::app::{GameUi, Lang, PlayerNames, Text};

    let told = |line| {
        let news =
            ThirtySeconds::default().news(&pressed(&[line]).view(None), &PlayerNames::UNNAMED);
        Text::join(news, " ").render(Lang::Italian)
    };
    assert!(told("32140").starts_with(
        "Tempo effettivo: 32,140 s. Tempo presunto: 30 s. Differenza: 2,140 s in eccesso"
    ));
    assert!(told("29500").contains("0,500 s in difetto"));
}
