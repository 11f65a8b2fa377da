//! Standard input and output, as lines of text in the reader's language.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::{draw, keys, speak};
use crate::app::scene::{Panel, Widget};
use crate::app::{Lang, Text, text};
use crate::front::Style;
use crate::native::files;

/// More than any move needs. The rest of a longer line is passed over, and the line is refused as too long.
pub const MAX_LINE_BYTES: u64 = 16 * 1024;

/// Paragraphs are no wider than this, however wide the terminal.
const READABLE_WIDTH: usize = 100;

pub struct Console {
    pub style: Style,
    /// Whether everything is put in words, for a screen reader.
    pub aloud: bool,
    /// The terminal's width; a pipe has none.
    width: Option<usize>,
    /// Whether the reader of standard output has gone.
    closed: bool,
    /// Why standard output failed, unless its reader merely left.
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(style: Style, aloud: bool) -> Console {
        let width = io::stdout()
            .is_terminal()
            .then(|| crossterm::terminal::size().map_or(80, |size| size.0.into()));
        Console {
            style,
            aloud,
            width: width.filter(|&width| width >= 20),
            closed: false,
            failure: None,
        }
    }

    pub fn lang(&self) -> Lang {
        self.style.lang
    }

    /// Whether a person is at both ends.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    pub fn render(&self, text: &Text) -> String {
        if self.aloud {
            text.speak(self.lang())
        } else {
            text.render(self.lang())
        }
    }

    /// Writes `text` exactly as it is.
    pub fn write(&mut self, text: &str) {
        let mut out = io::stdout().lock();
        if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            self.closed = true;
            self.failure = Some(error).filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        }
    }

    pub fn line(&mut self, line: &str) {
        let line = if self.style.ascii {
            line.chars().map(plain_symbol).collect()
        } else {
            line.to_owned()
        };
        self.write(&(line + "\n"));
    }

    /// Writes a paragraph, wrapped to the terminal.
    pub fn say(&mut self, text: &Text) {
        // Some terminals start a new line by themselves after the last column.
        let width = self.width.filter(|_| !self.aloud);
        let width = width.map_or(usize::MAX, |width| width.min(READABLE_WIDTH) - 1);
        self.line(&draw::wrap(&self.render(text), width).join("\n"));
    }

    pub fn say_all(&mut self, texts: &[Text]) {
        for text in texts {
            self.say(text);
        }
    }

    /// Writes to standard error.
    pub fn warn(&self, text: &Text) {
        let _ = writeln!(io::stderr(), "{}", self.render(text));
    }

    pub fn show(&mut self, panels: &[Panel]) {
        let is_note =
            |panel: &Panel| matches!(panel.widget, Widget::Note { .. }) && panel.title.is_none();
        let is_grid = |panel: &Panel| matches!(panel.widget, Widget::Grid(_));
        let groups =
            panels.chunk_by(|a, b| (is_note(a) && is_note(b)) || (is_grid(a) && is_grid(b)));
        let mut tall_before = None;
        for group in groups {
            let lines = if is_note(&group[0]) {
                Vec::new()
            } else {
                self.lines(group)
            };
            let tall = lines.len() > 1;
            if tall_before.is_some_and(|before| before || tall) && !self.aloud {
                self.line("");
            }
            tall_before = Some(tall);
            if !lines.is_empty() {
                self.line(&lines.join("\n"));
            }
            for panel in group.iter().filter(|panel| is_note(panel)) {
                if let Widget::Note { text } = &panel.widget {
                    self.say(text);
                }
            }
        }
    }

    /// Panels as lines, side by side as far as they fit.
    pub fn lines(&self, panels: &[Panel]) -> Vec<String> {
        if self.aloud {
            panels
                .iter()
                .flat_map(|panel| speak::panel(panel, self.lang()))
                .collect()
        } else {
            draw::panels(panels, self.lang(), self.width.unwrap_or(80))
        }
    }

    /// The next line of input, or `None` at its end. A `hidden` line is not shown.
    pub fn read(&mut self, hidden: bool) -> Option<String> {
        if !self.aloud {
            self.write("> ");
        }
        if self.closed {
            return None;
        }
        let typing = io::stdin().is_terminal();
        let line = if hidden && typing {
            keys::hidden_line()
        } else {
            next_line()
        };
        // Piped input is shown where it would have been typed, so that the transcript reads whole.
        match &line {
            Some(line) if !typing && !hidden => {
                let shown = Text::plain(line.chars().take(200).collect::<String>());
                self.line(&shown.render(self.lang()));
            }
            Some(_) if !hidden => {}
            _ => self.line(""),
        }
        line
    }

    /// Asks until the answer is yes or no. A bare Enter and the end of input are no.
    pub fn confirm(&mut self, question: &Text) -> bool {
        self.say(&text!("line-yes-or-no", question = question));
        loop {
            match Console::yes_or_no(&self.read(false).unwrap_or_default()) {
                Some(answer) => return answer,
                None => self.say(&text!("line-say-yes-or-no")),
            }
        }
    }

    pub(super) fn yes_or_no(line: &str) -> Option<bool> {
        match line.trim().to_lowercase().as_str() {
            "y" | "yes" | "s" | "si" | "sì" => Some(true),
            "" | "n" | "no" | ":q" | ":quit" | ":esci" => Some(false),
            _ => None,
        }
    }
}

pub fn next_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = input
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&length| length > 0)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        // A stream with no line ends at all is not moves, and would never finish.
        let skipped = input
            .take(files::MAX_FILE_MIB << 20)
            .skip_until(b'\n')
            .ok()?;
        if skipped as u64 == files::MAX_FILE_MIB << 20 {
            return None;
        }
    }
    let line =
        files::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
    Some(line.trim_end_matches(['\n', '\r']).to_owned())
}

fn plain_symbol(symbol: char) -> char {
    match symbol {
        '●' | '×' => '*',
        '○' => 'o',
        '·' | '…' => '.',
        '█' | '🟩' => '#',
        '🟦' => '+',
        '🟨' => '~',
        '🟧' => '-',
        '🟥' => 'x',
        '–' | '—' | '−' => '-',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        '♠' => 's',
        '“' | '”' | '«' | '»' => '"',
        '’' => '\'',
        other => other,
    }
}
