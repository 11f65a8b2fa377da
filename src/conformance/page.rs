//! Nothing that the page is sent speaks of the terminal.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::clicks::{composed, fill, whole_lines};
use crate::app::room::{ClientId, Effect, Entropy, Input, Room, Task, Update};
use crate::app::scene::Scene;
use crate::app::{CatalogueEntry, FlagKind, Lang, Problem, Verb};
use crate::engine::{Budget, Chance, Key};
use crate::front::page::{self, CreateRoom, shelf};
use crate::games;

const STEPS: usize = 120;
const PAGE: ClientId = ClientId(0);
const LONGEST_QUESTION: usize = 64;
const BAD_LINES: [&str; 8] = [
    "",
    "zzz",
    "99999",
    "0",
    "z9 z9",
    ":zzz",
    ":fix",
    ":drop 999",
];
/// What is typed even on the page: names, words and reactions.
const TYPED_LINES: [&str; 3] = ["Anna, Bruno, Carla", "casa", "250"];

/// Fields that hold a line to be sent back, or are for those with a keyboard.
const NOTATION: [&str; 11] = [
    "best",
    "contents",
    "default",
    "explain",
    "hold",
    "play",
    "play_on",
    "play_turned",
    "shape",
    "takes",
    "template",
];

fn speaks_of_the_terminal(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', '\n', '(', '“', '«']).collect();
    let follows = |word: &str, sign: &str| {
        word.strip_prefix(sign)
            .is_some_and(|rest| rest.starts_with(char::is_lowercase))
    };
    let is_shouted = |word: &str| {
        word.len() > 2
            && word
                .chars()
                .all(|letter| letter.is_ascii_uppercase() || letter == '!')
    };
    let is_notation = |pair: &[&str]| match pair {
        [
            "keep" | "tieni" | "call" | "chiamo" | "accuse" | "accuso",
            rest,
        ] => rest.starts_with(|first: char| first.is_ascii_digit()),
        [first, second] => is_shouted(first) && is_shouted(second),
        _ => false,
    };
    let phrases = [
        "●",
        "○",
        "a–f",
        "ress Enter",
        "Invio",
        "ludoteca ",
        "CORRECT",
        "GIUSTO",
    ];
    phrases.iter().any(|phrase| text.contains(phrase))
        || words.iter().any(|word| {
            follows(word, "--") || follows(word, ":") || ["bit", "bits"].contains(word)
        })
        || words.windows(2).any(is_notation)
// Alone, M is a key of an alphabet.
|| (words.len() > 1 && words.contains(&"M"))
|| text.ends_with(": ?")
|| ["a Ones", "a Uno"].contains(&text)
}

#[derive(Default)]
struct Reader {
    faults: BTreeSet<String>,
}

impl Reader {
    fn read(&mut self, sent: &impl Serialize) {
        for lang in Lang::ALL {
            self.search(
                "",
                &serde_json::from_str(&page::to_json(lang, sent)).unwrap(),
            );
        }
    }

    fn search(&mut self, parent: &str, json: &Value) {
        match json {
            Value::String(text) => {
                let is_long = parent == "question" && text.chars().count() > LONGEST_QUESTION;
                if is_long || speaks_of_the_terminal(text) {
                    self.faults.insert(format!("{parent}: {text}"));
                }
            }
            Value::Array(items) => items.iter().for_each(|item| self.search(parent, item)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    let is_typed = matches!(
                        (parent, &**name),
                        ("prompt", "question") | ("conflict" | "entries", "said")
                    ) || (name == "moves" && field.is_string());
                    if !is_typed && !NOTATION.contains(&&**name) {
                        self.search(name, field);
                    }
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, order: Value) -> Option<Room> {
        let order: CreateRoom = serde_json::from_value(order).unwrap();
        let room = order.into_room(Lang::Italian, Entropy::new([7; 32]));
        room.map_err(|Problem(reason)| self.read(&reason)).ok()
    }

    /// Each field at its limits and beyond them, and seatings that may not do.
    fn set_up_badly(&mut self, entry: &dyn CatalogueEntry) {
        let info = entry.info();
        let mode = info.table_verb(false).mode();
        for (flag, preset) in info
            .flags
            .iter()
            .filter(|flag| flag.is_offered())
            .flat_map(|flag| info.presets.iter().map(move |preset| (flag, preset)))
        {
            let mut values = ["zzz", "0", "1,1", "9,9,9,9,9,9,9,9,9,9,9,9"]
                .map(String::from)
                .to_vec();
            match flag.kind {
                FlagKind::Number { min, max } => {
                    values.extend([min, max].map(|limit| limit.to_string()))
                }
                FlagKind::Switch => values.push("true".to_owned()),
                _ => {}
            }
            for value in values {
                self.open(json!({"game": info.name, "mode": mode, "preset": preset.name, "flags": {flag.name: value}}));
            }
        }
        for (who, count) in [("here", 0), ("here", 9), ("best", 1)] {
            self.open(
                json!({"game": info.name, "mode": mode, "seats": vec![json!({"who": who}); count]}),
            );
        }
    }

    fn play(&mut self, mut room: Room, with_review: bool) {
        let mut chance = Chance::new(0, Key::new("page", []));
        let mut inputs = VecDeque::from([Input::Joined(PAGE, Some(room.config().host))]);
        let (mut scene, mut stamp, mut now) = (Scene::default(), String::new(), Duration::ZERO);
        let mut has_ended = false;
        for step in 0..STEPS {
            inputs.push_back(Input::Tick);
            while let Some(input) = inputs.pop_front() {
                now += Duration::from_secs(5);
                for effect in room.handle(now, input) {
                    match effect {
                        Effect::Start(id, job) if job.task != Task::Prepare => {
                            inputs.extend([
                                Input::JobDone(id, job.run(&Budget::new(200_000))),
                                Input::Tick,
                            ]);
                        }
                        Effect::Send(_, update) => {
                            let update = page::for_the_page(update);
                            self.read(&update);
                            if let Update::State(frame) = update
                                && let Some(table) = frame.table
                            {
                                (scene, stamp) = (table.scene, table.stamp);
                            }
                        }
                        _ => {}
                    }
                }
            }
            if std::mem::replace(&mut has_ended, scene.ending.is_some()) {
                return;
            }
            let line = |line: &str| json!({"type": "line", "line": line, "stamp": stamp});
            let mut lines = whole_lines(&scene);
            lines.extend(composed(&scene, &mut chance));
            let forms = scene
                .prompt
                .iter()
                .flat_map(|prompt| &prompt.forms)
                .chain(&scene.tools);
            lines.extend(forms.map(|form| fill(form, &mut chance)));
            lines.extend(chance.pick(&TYPED_LINES).map(|&line| line.to_owned()));
            let mut requests = vec![line(BAD_LINES[step % BAD_LINES.len()])];
            if step % 10 == 4 {
                requests.extend([json!({"type": "hint"}), json!({"type": "entries"})]);
            }
            if has_ended && with_review {
                requests.push(json!({"type": "review"}));
            }
            // A move would make the hint stale, so it waits for the next step.
            if requests.len() == 1 {
                requests.extend(chance.pick(&lines).map(|chosen| line(chosen)));
                requests.push(json!({"type": "go", "stamp": stamp}));
            }
            inputs.extend(
                requests
                    .into_iter()
                    .map(|request| Input::Request(PAGE, serde_json::from_value(request).unwrap())),
            );
        }
    }
}

#[test]
fn no_game_sends_the_page_a_terminals_words() {
    let mut reader = Reader::default();
    reader.read(&shelf::catalogue("", false));
    for entry in games::catalogue() {
        let info = entry.info();
        reader.read(&shelf::options(entry, Lang::Italian));
        reader.set_up_badly(entry);
        for verb in [Verb::Play, Verb::Assist]
            .into_iter()
            .filter(|&verb| info.can(verb))
        {
            for (place, preset) in info.presets.iter().enumerate() {
                let order = json!({"game": info.name, "mode": verb.mode(), "preset": preset.name, "coaching": true});
                let room = reader.open(order).expect("a preset opens");
                reader.play(room, place == 0);
            }
        }
    }
    assert!(reader.faults.is_empty(), "{:#?}", reader.faults);
}

#[test]
fn a_terminals_words_are_noticed() {
    for text in [
        "Raise --symbols",
        "usa :correggi",
        "M = 7",
        "keep 2225",
        "2.1 bits",
        "CODICE NON TROVATO!",
        "Anna asks Rope: ?",
    ] {
        assert!(speaks_of_the_terminal(text), "{text}");
    }
    assert!(!speaks_of_the_terminal("Keep 3 and 3: a pair"));
}

#[test]
fn a_set_up_error_names_its_fields() {
    let order = json!({"game": "mastermind", "flags": {"symbols": "3", "distinct": "true"}});
    let order: CreateRoom = serde_json::from_value(order).unwrap();
    let Err(Problem(reason)) = order.into_session(Lang::English, 0) else {
        panic!("three symbols fill four pegs")
    };
    assert!(
        reason
            .render(Lang::English)
            .ends_with("Raise --symbols or lower --pegs.")
    );
    assert!(page::render(Lang::English, &reason).ends_with("or lower “The length of the code”."));
}
