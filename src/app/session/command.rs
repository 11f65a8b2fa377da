//! The lines that people enter: moves, and commands that begin with a colon.

use unicode_normalization::UnicodeNormalization;

use super::{Asked, Next, Session};
use crate::app::scene::Ruling;
use crate::app::{CommandResult, Info, Problem, Speaker, Text, Viewer, text};
use crate::engine::{By, Mode, Turn};

/// A longer line is refused before any game has to parse it.
const MAX_LINE_CHARS: usize = 2000;

/// The commands of every game, each with its Italian name.
const COMMANDS: [(&str, &str); 12] = [
    ("hint", "consiglio"),
    ("undo", "annulla"),
    ("rules", "regole"),
    ("help", "aiuto"),
    ("quit", "esci"),
    ("board", "tavolo"),
    ("row", "riga"),
    ("entries", "voci"),
    ("fix", "correggi"),
    ("drop", "togli"),
    ("review", "analisi"),
    ("rename", "rinomina"),
];

/// These give way when their first letters also begin another command, which had the abbreviation first.
const SPELLED_OUT: [&str; 2] = ["rename", "revoke"];

/// A command that only a terminal can carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Rules,
    Help,
    Quit,
    /// Show the whole scene.
    Board,
    /// Read one row of it, counting from 1.
    Row(usize),
}

/// What came of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// Moves were made. Their news follows the position before the line.
    Moved,
    /// Moves were taken back or changed, as this says. Earlier news no longer holds.
    Rewound(Text),
    /// A player has another name, as this says.
    Renamed(Text),
    Told(Vec<Text>),
    Ruled(Box<Ruling>),
    /// A file to write or download.
    Export {
        name: String,
        contents: Text,
    },
    /// These three are the room's to grant.
    Hint,
    Undo,
    Review,
    Asked(Command),
}

impl Session {
    /// Takes a line from a person. A refusal costs nothing.
    pub fn enter(
        &mut self,
        speaker: Speaker,
        viewer: Viewer,
        line: &str,
    ) -> Result<Reply, Problem> {
        if line.chars().nth(MAX_LINE_CHARS).is_some() {
            return Err(Problem(text!("table-long-line", limit = MAX_LINE_CHARS)));
        }
        let line = tidied(line);
        match line.strip_prefix(':') {
            Some(command) => self.command(speaker, viewer, command.trim_start()),
            None => self.play(speaker, viewer, &line),
        }
    }

    /// The English name of the command on this line, or `None` for a move.
    pub fn command_in(&self, line: &str) -> Result<Option<&'static str>, Problem> {
        let line = tidied(line);
        let word = line
            .strip_prefix(':')
            .map(|command| first_word(command.trim_start()).0);
        word.map(|word| command_named(self.info(), word))
            .transpose()
    }

    /// The move that `speaker` may enter now, if any.
    pub fn asked_of(&self, speaker: Speaker) -> Option<Asked> {
        // At a real table the host types for everybody.
        if let (Mode::Assist, true, Next::People(asked)) =
            (self.table.mode(), speaker.host, self.next())
        {
            return asked.first().copied();
        }
        // A person need not wait for a computer that moves at the same time.
        if let (Turn::Seats(seats), Some(seat), None) =
            (self.table.turn(), speaker.seat, self.table.conflict())
        {
            let may_move = seats.contains(&seat) && self.humans().contains(&seat);
            return may_move.then_some(Asked {
                by: By::Seat(seat),
                seat: Some(seat),
            });
        }
        let Next::People(asked) = self.next() else {
            return None;
        };
        asked.into_iter().find(|asked| {
            if asked.seat.is_some() {
                asked.seat == speaker.seat
            } else {
                speaker.host
            }
        })
    }

    fn play(&mut self, speaker: Speaker, viewer: Viewer, line: &str) -> Result<Reply, Problem> {
        let Some(asked) = self.asked_of(speaker) else {
            return Err(Problem(match self.next() {
                Next::Over(_) => text!("table-over"),
                Next::Conflict(_) => text!("table-conflict-first"),
                _ => text!("table-out-of-turn"),
            }));
        };
        let moves = if line.is_empty() {
            let default = self.scene(viewer).prompt.and_then(|prompt| prompt.default);
            vec![default.ok_or_else(|| text!("table-empty-line"))?]
        } else {
            self.table.split(asked.seat, line)
        };
        if let [single] = &moves[..] {
            self.change(|table| table.play(asked.by, single))?;
            return Ok(Reply::Moved);
        }
        // Several moves on one line stand or fall together.
        let untouched = self.table.copy();
        let played = moves.iter().try_for_each(|text| {
            let by = self
                .asked_of(speaker)
                .ok_or_else(|| text!("table-too-many-moves", extra = text))?
                .by;
            self.table.play(by, text)
        });
        if played.is_err() {
            self.table = untouched;
        }
        self.history.follow(&*self.table);
        played.map(|()| Reply::Moved)
    }

    fn command(&mut self, speaker: Speaker, viewer: Viewer, line: &str) -> Result<Reply, Problem> {
        let (word, rest) = first_word(line);
        let name = command_named(self.info(), word)?;
        let number = |usage: Text| {
            first_word(rest)
                .0
                .trim_end_matches(['.', ':'])
                .parse()
                .map_err(|_| Problem(usage))
        };
        Ok(match name {
            "hint" => Reply::Hint,
            "rules" => Reply::Asked(Command::Rules),
            "help" => Reply::Asked(Command::Help),
            "quit" => Reply::Asked(Command::Quit),
            "board" => Reply::Asked(Command::Board),
            "review" => Reply::Review,
            "row" => Reply::Asked(Command::Row(number(text!("table-usage-row"))?)),
            "undo" => Reply::Undo,
            "entries" => Reply::Told(self.list_entries(speaker)),
            "drop" => self.correct(speaker, number(text!("table-usage-drop"))?, None)?,
            "fix" => {
                let text = Some(first_word(rest).1).filter(|text| !text.is_empty());
                let text = text.ok_or_else(|| text!("table-usage-fix"))?;
                self.correct(speaker, number(text!("table-usage-fix"))?, Some(text))?
            }
            "rename" if !self.info().has_command(name) => self.rename(speaker, rest)?,
            _ => match self.table.command(viewer, speaker, name, rest)? {
                CommandResult::Tell(texts) => Reply::Told(texts),
                CommandResult::Rule(ruling) => Reply::Ruled(ruling),
                CommandResult::Export { name, contents } => Reply::Export { name, contents },
                CommandResult::Correct { index, lines, told } => {
                    self.change(|table| table.correct(index, &lines))?;
                    Reply::Rewound(told)
                }
                CommandResult::Move(text) => {
                    self.change(|table| table.play(By::Host, &text))?;
                    Reply::Moved
                }
            },
        })
    }
}

fn tidied(line: &str) -> String {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .nfc()
        .collect()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The English name of the command that `word` is, or begins, in either language.
fn command_named(info: &Info, word: &str) -> Result<&'static str, Problem> {
    let word = &*word.to_lowercase();
    let commands = || COMMANDS.iter().chain(info.commands);
    let mut begun: Vec<_> = commands()
        .filter(|(english, italian)| english.starts_with(word) || italian.starts_with(word))
        .collect();
    begun.dedup();
    if begun.iter().any(|(name, _)| !SPELLED_OUT.contains(name)) {
        begun.retain(|(name, _)| !SPELLED_OUT.contains(name));
    }
    match (
        commands().find(|(english, italian)| *english == word || *italian == word),
        &begun[..],
    ) {
        (Some((name, _)), _) | (None, &[(name, _)]) => Ok(name),
        _ => {
            let names = commands().flat_map(|(english, italian)| [*english, *italian]);
            let near = crate::app::nearest(word, names)
                .into_iter()
                .map(|name| format!(":{name}"));
            let guess = near
                .take(1)
                .map(|name| text!("common-did-you-mean", names = name));
            Err(Problem(Text::join(
                std::iter::once(text!("table-unknown-command", given = word)).chain(guess),
                " ",
            )))
        }
    }
}
