use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{By, Chance, Game, Key, Role, Setup, Table, Verdict};
use crate::games::{reflex_letters, reflex_sound, thirty_seconds};

/// Answers one signal with each of `lines`, in which `*` stands for the letter shown.
fn played<G: Game<View = View>>(game: G, lines: &[&str]) -> Table<G> {
    let mut table = Table::new(game, Setup::play([Role::Human]), 1).unwrap();
    for line in lines {
        table.advance().unwrap();
        let letter = table
            .view(Some(PLAYER))
            .pending
            .unwrap()
            .letter
            .unwrap_or(' ');
        let line = line.replace('*', &letter.to_lowercase().to_string());
        table.play_text(By::Seat(PLAYER), &line).unwrap();
    }
    table
}

fn reactions(view: &View) -> Vec<Reaction> {
    view.trials.iter().map(|trial| trial.reaction).collect()
}

#[test]
fn each_sound_is_one_time_or_one_error() {
    use Reaction::*;
    let lines = [
        "200", "300 x", "301", "none", "-1", "0", "250", "250", "250", "250",
    ];
    let table = played(reflex_sound::ReflexSound::default(), &lines);
    let view = table.view(None);
    assert_eq!(
        reactions(&view)[..6],
        [
            InTime(200),
            InTime(300),
            Late(301),
            Missed,
            FalseStart,
            InTime(0)
        ]
    );
    assert_eq!((view.errors(), view.error_rate()), (3, 0.3));
    let standing = table.outcome().unwrap().standings[0];
    assert_eq!((standing.verdict, standing.score), (Verdict::Draw, 240.0));
}

#[test]
fn letters_need_the_right_key_and_go_on_until_stopped() {
    use Reaction::*;
    let mut lines = vec!["500 *", "501 *", "200 7", "200", "-20 *"];
    lines.extend(["400 *"; 20]);
    assert_eq!(
        played(reflex_letters::ReflexLetters::default(), &lines).outcome(),
        None
    );
    lines.push("stop");
    let view = played(reflex_letters::ReflexLetters::default(), &lines).view(None);
    assert_eq!(
        reactions(&view)[..5],
        [InTime(500), Late(501), WrongKey, WrongKey, FalseStart]
    );
    assert_eq!((view.over, view.trials.len(), view.errors()), (true, 25, 4));
}

#[test]
fn the_verdict_follows_the_errors() {
    let verdict = |lines: &[&str]| {
        let table = played(
            reflex_sound::ReflexSound::new(Drill::new(Some(2), 300)),
            lines,
        );
        table.outcome().unwrap().standings[0].verdict
    };
    assert_eq!(verdict(&["100", "100"]), Verdict::Win);
    assert_eq!(verdict(&["none", "9223372036854775807"]), Verdict::Loss);
    assert_eq!(verdict(&["stop"]), Verdict::Draw);
}

#[test]
fn gaps_and_letters_are_uniform() {
    let drill = Drill {
        max_gap_ms: 1002,
        ..Drill::new(None, 500)
    };
    let draw = |seed| {
        drill
            .draw(
                Stimulus::Letter,
                &mut Chance::new(seed, Key::new("signal", [])),
            )
            .to_string()
    };
    assert_uniform(3 * 26, (0..8000).map(draw));
}

#[test]
fn a_seed_gives_the_same_signals_for_ever() {
    fn first_signal<G: Game>(game: G) -> String {
        let mut table = Table::new(game, Setup::play([Role::Human]), 1).unwrap();
        table.advance().unwrap();
        table.moves().map(|(_, mv)| mv.to_string()).collect()
    }
    assert_eq!(
        first_signal(reflex_letters::ReflexLetters::default()),
        "wait 2697 V"
    );
    assert_eq!(
        first_signal(reflex_sound::ReflexSound::default()),
        "wait 2697"
    );
    assert_eq!(
        first_signal(thirty_seconds::ThirtySeconds::default()),
        "wait 1527"
    );
}

#[test]
fn moves_read_back_and_others_are_refused() {
    for text in ["wait 1500", "wait 1500 K", "215", "-340 k", "none", "stop"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
    for text in ["", "wait", "wait -1", "soon", "215 ab", "1 a b"] {
        assert_eq!(text.parse::<Move>(), Err(Error::NotAMove));
    }
}

#[test]
fn impossible_drills_are_refused() {
    assert_eq!(
        Drill {
            min_gap_ms: 5000,
            ..Drill::new(None, 300)
        }
        .check(),
        Err(Error::GapsReversed)
    );
    assert!(Drill::new(Some(0), 300).check().is_err());
    assert!(Drill::new(None, 0).check().is_err());
}

#[cfg(feature = "ui")]
#[test]
fn the_cue_outlasts_the_window_and_the_errors_stay_in_sight() {
    use crate::app::{GameUi, Lang};

    let rules = reflex_letters::ReflexLetters::default();
    let mut table = played(rules, &["none", "300 *", "300 *", "300 *"]);
    table.advance().unwrap();
    let scene = rules.drill.scene(
        &reflex_letters::ReflexLetters::INFO,
        &table.view(Some(PLAYER)),
        false,
    );
    assert!(scene.cue.unwrap().window_ms.unwrap() > 500);
    assert_eq!(scene.status[1].value.render(Lang::Italian), "1 (25%)");
}
