use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use super::Collection;
use super::report::{Exit, Report};
use super::run::{self, Answer};
use crate::board::Cell;
use crate::disk::Replacement;
use crate::formats::{Format, Puzzle};
use crate::words;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    collection: Collection,
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t = FormatName::Line)]
    to: FormatName,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(skip)]
    puzzles_seen: AtomicUsize,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FormatName {
    /// 81 characters on one line
    Line,
    /// Nine rows of nine
    Grid,
    /// A Ninefold document, which holds one puzzle
    Ron,
}

#[derive(Serialize)]
struct Json {
    givens: String,
    values: String,
    candidates: Vec<String>,
}

impl From<&Puzzle> for Json {
    fn from(puzzle: &Puzzle) -> Self {
        let values = puzzle.to_document().sheet.values();
        Self {
            givens: puzzle.givens().to_string(),
            values: values.to_string(),
            candidates: Cell::all().map(|cell| values.candidates(cell).to_string()).collect(),
        }
    }
}

impl Answer for Convert {
    const CHUNK: usize = 1024;

    fn collection(&self) -> &Collection {
        &self.collection
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        let earlier = self.puzzles_seen.fetch_add(puzzles.len(), Ordering::Relaxed);
        for (number, puzzle) in (earlier + 1..).zip(puzzles) {
            match self.to {
                _ if report.json => report.object(&Json::from(puzzle)),
                FormatName::Line => report.results.extend(Format::Line.write(puzzle).bytes()),
                // The empty line sets each grid apart from the next.
                FormatName::Grid => report.line(Format::Grid.write(puzzle)),
                FormatName::Ron if number > 1 => {}
                FormatName::Ron => report.results.extend(Format::Native.write(puzzle).bytes()),
            }
        }
    }
}

impl Convert {
    pub fn run(&self, json: bool) -> Exit {
        if self.to == FormatName::Ron && !json {
            return self.write_document();
        }
        match &self.output {
            None => run::to_stdout(self, json),
            Some(path) => write_file(path, |file, exit| run::to_writer(self, json, file, exit)),
        }
    }

    /// Writes nothing unless the input is exactly one puzzle.
    fn write_document(&self) -> Exit {
        let (mut text, mut exit) = (Vec::new(), Exit::Passed);
        if run::to_writer(self, false, &mut text, &mut exit).is_err() || exit == Exit::Trouble {
            return Exit::Trouble;
        }
        let puzzles = self.puzzles_seen.load(Ordering::Relaxed);
        if puzzles > 1 {
            let puzzles = words::counted(puzzles, "puzzle");
            return run::trouble(format_args!(
                "a document holds one puzzle, but the input has {puzzles}; use --to line or --to grid"
            ));
        }
        match &self.output {
            None => run::written(io::stdout().write_all(&text), exit),
            Some(path) => write_file(path, |file, _| file.write_all(&text)),
        }
    }
}

fn write_file(
    path: &Path,
    write: impl FnOnce(&mut Replacement, &mut Exit) -> io::Result<()>,
) -> Exit {
    let mut exit = Exit::Passed;
    let result = Replacement::of(path).and_then(|mut file| {
        write(&mut file, &mut exit)?;
        // The output may be the input itself, whose broken lines would be lost for good.
        if exit == Exit::Trouble && (path.exists() || file.is_empty()?) {
            return Err(io::Error::other("some input could not be read, so it was left as it was"));
        }
        file.commit()
    });
    match result {
        Ok(()) => exit,
        Err(error) => run::trouble(format_args!(
            "cannot write {}: {}",
            path.display(),
            words::io_error(&error)
        )),
    }
}
