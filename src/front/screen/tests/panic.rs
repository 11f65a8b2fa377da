//! A panic on any thread gives the terminal back, and its message can be read.

#[path = "../../../../examples/pty/mod.rs"]
mod pty;

use std::time::Instant;

use super::STYLE;
use crate::front::screen::app::{Goto, Input, Page};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::job::Worker;
use crate::front::screen::{palette, terminal};

/// Tells the test program that it is the copy in the pseudo-terminal. As a filter it matches no test.
const INSIDE: &str = "inside-a-terminal";

struct Fragile {
    worker: Worker,
}

impl Page for Fragile {
    fn draw(&mut self, _size: Size, _now: Instant) -> Art {
        Art::label("Ready", palette::PLAIN)
    }

    fn handle(&mut self, input: Input, _now: Instant) -> Option<Goto> {
        match input {
            Input::Erase => panic!("the page broke"),
            _ => (self.worker)(Box::new(|| panic!("the job broke"))),
        }
        None
    }
}

#[test]
fn the_terminal_is_restored() {
    if std::env::args().any(|word| word == INSIDE) {
        let problem = terminal::run(STYLE, |worker| Fragile { worker }).unwrap_err();
        println!("{}", problem.0.render(STYLE.lang));
        return;
    }
    let (program, home) = (
        std::env::current_exe().unwrap(),
        tempfile::tempdir().unwrap(),
    );
    let args = format!("screen::tests::panic --nocapture --color never {INSIDE}");
    let cases = [
        ("\x15", ["the page broke", "FAILED"]),
        ("j", ["the job broke", "stopped working"]),
    ];
    for (key, left_on_show) in cases {
        let mut terminal = pty::Terminal::start(&program, home.path(), &args);
        terminal.expect("Ready");
        assert!(terminal.screen().alternate_screen());
        terminal.send(key);
        terminal.finish();
        terminal.assert_restored();
        left_on_show.iter().for_each(|words| terminal.expect(words));
    }
}
