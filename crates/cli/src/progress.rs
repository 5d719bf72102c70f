//! The progress bar, drawn on standard error only when that is a terminal and the work is slow.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold_language::{Phrase, tr};

const QUIET_START: Duration = Duration::from_millis(200);

pub struct Progress {
    bar: ProgressBar,
    on_terminal: bool,
    started: Instant,
    bytes_read: AtomicU64,
    puzzles_done: AtomicU64,
}

impl Progress {
    pub fn new(inputs: &[OsString]) -> Self {
        let size = |input| std::fs::metadata(input).ok().filter(|m| m.is_file()).map(|m| m.len());
        Self::up_to(inputs.iter().map(size).sum::<Option<u64>>().filter(|&total| total > 0))
    }

    /// For work whose position runs up to `total`, if that is known.
    pub fn up_to(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent:>3}%  {msg} ({eta})",
            None => "{spinner} {msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        Self {
            bar: ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
                .with_style(style),
            on_terminal: io::stderr().is_terminal(),
            started: Instant::now(),
            bytes_read: AtomicU64::new(0),
            puzzles_done: AtomicU64::new(0),
        }
    }

    /// Wraps an input so that [`bytes_read`](Self::bytes_read) follows it.
    pub fn count_bytes<R: Read>(&self, reader: R) -> impl Read {
        Counted { reader, total: &self.bytes_read }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    pub fn advance(&self, puzzles: usize, bytes_read: u64) {
        let done = self.puzzles_done.fetch_add(puzzles as u64, Ordering::Relaxed) + puzzles as u64;
        if self.is_shown() {
            self.bar.set_message(tr!("puzzle-count", count = done).to_string());
            self.bar.set_position(bytes_read);
        }
    }

    /// For one puzzle that is slow to find: how near the search is to giving up.
    pub fn show_search(&self, tried: usize, most: usize) {
        if self.is_shown() {
            let count = self.puzzles_done.load(Ordering::Relaxed);
            let percent = Phrase::decimal(tried as f64 * 100.0 / most as f64);
            self.bar.set_message(tr!("search-progress", count, percent).to_string());
        }
    }

    fn is_shown(&self) -> bool {
        let is_shown = self.on_terminal && self.started.elapsed() >= QUIET_START;
        if is_shown && self.bar.is_hidden() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        is_shown
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

struct Counted<'a, R> {
    reader: R,
    total: &'a AtomicU64,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        self.total.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
