//! Long work, with a progress bar, a time limit and a clean stop on Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::app::{Lang, Text, text};
use crate::engine::{Budget, Progress};

const TICK: Duration = Duration::from_millis(50);
/// Quicker work shows no progress.
const QUIET: Duration = Duration::from_millis(1500);
/// How often progress is written to a log, which cannot redraw a bar.
const LOG_EVERY: Duration = Duration::from_secs(15);

/// The first signal sets this. A signal that finds it set ends the process.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // Without the handlers the signal just ends the process, which is no worse.
        let _ = signal_hook::flag::register_conditional_shutdown(
            signal,
            128 + signal,
            Arc::clone(&interrupted),
        );
        let _ = signal_hook::flag::register(signal, Arc::clone(&interrupted));
    }
    interrupted
});

/// After watched work, leaves the next signal to the full screen, which has the terminal to restore.
pub fn hand_over_signals() {
    INTERRUPTED.store(false, Relaxed);
}

/// Runs `work` with a budget that Ctrl-C or `limit` cancels. A second Ctrl-C ends the process.
pub fn watched<T>(lang: Lang, limit: Option<Duration>, work: impl FnOnce(&Budget) -> T) -> T {
    let budget = Budget::unlimited();
    let interrupted = &**INTERRUPTED;
    interrupted.store(false, Relaxed);
    let (working, finished) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let budget = &budget;
        scope.spawn(move || {
            let mut meter = Meter {
                lang,
                started: Instant::now(),
                bar: None,
                next_log: QUIET,
            };
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if interrupted.load(Relaxed)
                    || limit.is_some_and(|limit| meter.started.elapsed() >= limit)
                {
                    budget.cancel();
                }
                meter.show(budget.progress());
            }
            meter.bar.inspect(ProgressBar::finish_and_clear);
        });
        let _working = working;
        work(budget)
    });
    // From here on the first signal ends the process again.
    interrupted.store(true, Relaxed);
    result
}

struct Meter {
    lang: Lang,
    started: Instant,
    bar: Option<ProgressBar>,
    next_log: Duration,
}

impl Meter {
    fn show(&mut self, progress: Option<Progress>) {
        let elapsed = self.started.elapsed();
        // Work that reports nothing may be waiting for its input to be typed.
        let Some(progress) = progress.filter(|_| elapsed >= self.next_log) else {
            return;
        };
        if self.next_log == QUIET && self.bar.is_none() {
            self.log(&text!("cli-long-work"));
        }
        let bounds = progress
            .bounds
            .map(|(least, most)| text!("cli-bounds", least = least, most = most));
        if io::stderr().is_terminal() {
            let bar = self.bar.get_or_insert_with(|| {
                let style =
                    ProgressStyle::with_template("{elapsed_precise} [{bar:28}] {pos}/{len} {msg}");
                let style = style
                    .unwrap_or_else(|_| ProgressStyle::default_bar())
                    .progress_chars("=> ");
                ProgressBar::new(0).with_style(style).with_elapsed(elapsed)
            });
            bar.set_length(progress.total);
            bar.set_position(progress.done);
            bar.set_message(bounds.unwrap_or_default().render(self.lang));
        } else {
            self.next_log = elapsed + LOG_EVERY;
            let done = text!(
                "cli-progress",
                seconds = elapsed.as_secs(),
                done = progress.done,
                total = progress.total
            );
            self.log(&Text::join(std::iter::once(done).chain(bounds), "; "));
        }
    }

    fn log(&self, text: &Text) {
        let _ = writeln!(io::stderr(), "{}", text.render(self.lang));
    }
}
