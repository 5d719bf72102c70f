//! `convert`: writing puzzles in another format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::builder::TypedValueParser;
use ninefold_collection::{CanonicalForm, Distinct, Hardness, ListFormat};
use ninefold_core::{DigitSet, uncancelled};
use ninefold_formats::{Capacity, Format, Puzzle, titled_line};
use ninefold_language::{Phrase, tr};
use ninefold_system::batch::{self, Workers};
use ninefold_system::disk::{self, Replacement};
use serde_json::json;

use crate::InputArgs;
use crate::inputs::{self, Chunk};
use crate::progress::Progress;
use crate::report::{Exit, Report};
use crate::run::{self, PuzzleCommand};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, value_name = "FORMAT", default_value = "line", value_parser = format_by_name())]
    to: ListFormat,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    canonical: bool,
    #[arg(long)]
    distinct: bool,
}

fn format_by_name() -> impl TypedValueParser<Value = ListFormat> {
    let named = ListFormat::all().map(|format| (format.spec().name, format));
    super::one_of(named.chain([("leetcode", ListFormat::Puzzles(Format::Json))]))
}

/// Prints a puzzle as JSON. The digits are written directly, since having a serialiser check them for characters to
/// escape takes longer than all the rest.
fn print_json(puzzle: &Puzzle, report: &mut Report) {
    let (values, candidates) = match puzzle.board() {
        None => (*puzzle.clue_grid(), puzzle.clue_grid().all_candidates()),
        Some(mut board) => {
            for cell in puzzle.doubts().iter().flat_map(|doubts| doubts.distrusted.iter()) {
                board.to_mut()[cell].notes.centre = board[cell].notes.corner;
            }
            (board.values(), board.all_candidates())
        }
    };
    report.text(r#"{"givens":"#);
    report.quoted(puzzle.clue_grid().to_ascii());
    report.text(r#","values":"#);
    report.quoted(values.to_ascii());
    report.text(r#","candidates":["#);
    print_candidates(candidates, report);
    report.text("]");
    if !puzzle.title().is_empty() {
        report.text(format!(r#","title":{}"#, json!(puzzle.title())));
    }
    if let Some(doubts) = puzzle.doubts() {
        let cells = Vec::from_iter(doubts.cells.iter().map(|cell| cell.to_string()));
        report.text(format!(r#","uncertain":{}"#, json!(cells)));
    }
    report.text("}\n");
}

/// Prints each cell's candidates as a JSON string, with commas between them.
fn print_candidates(candidates: [DigitSet; 81], report: &mut Report) {
    const PADDED: usize = 16;
    /// For each set of digits, its string and a comma, and how long those are. They are padded, because copying a
    /// fixed number of bytes is several times quicker than copying an exact number.
    static ITEMS: LazyLock<[([u8; PADDED], usize); 512]> = LazyLock::new(|| {
        std::array::from_fn(|mask| {
            let (text, mut padded) = (format!("\"{}\",", DigitSet::from_mask(mask as u16)), [0; _]);
            padded[..text.len()].copy_from_slice(text.as_bytes());
            (padded, text.len())
        })
    });
    let (items, mut text, mut end) = (&*ITEMS, [0; 81 * PADDED], 0);
    for digits in candidates {
        let (padded, length) = &items[usize::from(digits.mask())];
        text[end..end + PADDED].copy_from_slice(padded);
        end += length;
    }
    report.text(&text[..end - ",".len()]);
}

impl PuzzleCommand for Convert {
    const CHUNK: usize = 1024;

    fn input(&self) -> &InputArgs {
        &self.input
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        if let Some(refusal) = self.refusal(puzzles, report.json) {
            report.error(refusal.into());
            return;
        }
        if report.json {
            for puzzle in puzzles {
                print_json(puzzle, report);
            }
        } else if self.distinct && self.to == ListFormat::Puzzles(Format::Line) {
            report.results = puzzles.iter().map(titled_line).collect::<String>().into_bytes();
        } else {
            let text = self.to.of_each_puzzle().pieces(puzzles.iter(), report.previous);
            report.results = text.collect::<String>().into_bytes();
        }
    }

    /// Leaves out the duplicates, and puts the rest in their canonical form, as far as those are asked for.
    fn filter(&self) -> impl FnMut(Chunk) -> Chunk {
        let workers =
            (self.distinct || self.canonical).then(|| Workers::new(self.input.threads.get()));
        let mut seen = Distinct::default();
        move |mut chunk| {
            let Some(workers) = &workers else { return chunk };
            let forms = workers.map(&chunk.puzzles, CanonicalForm::of);
            for (puzzle, form) in std::mem::take(&mut chunk.puzzles).into_iter().zip(forms) {
                if !self.distinct || seen.is_new(form) {
                    chunk.puzzles.push(match form.grid() {
                        Some(clues) if self.canonical => {
                            Puzzle::from(clues).titled(&puzzle.title())
                        }
                        _ => puzzle,
                    });
                }
            }
            chunk
        }
    }
}

impl Convert {
    pub fn run(&self, json: bool) -> Exit {
        if self.to.spec().capacity != Capacity::Stream && !json {
            return self.write_document();
        }
        let style = run::OutputStyle { json, numbered: false };
        match &self.output {
            None => run::to_stdout(self, style),
            Some(path) => write_file(path, |file, exit| run::to_writer(self, style, file, exit)),
        }
    }

    fn refusal(&self, puzzles: &[Puzzle], json: bool) -> Option<Phrase> {
        let refusal = match self.to.spec().name {
            _ if self.canonical => tr!("sukaku-has-no-canonical-form"),
            _ if json || self.to.of_each_puzzle().holds_sukaku() => return None,
            name => tr!("format-lacks-candidates", format = name.to_owned()),
        };
        puzzles.iter().any(Puzzle::is_sukaku).then_some(refusal)
    }

    /// Writes nothing unless all of the input can be read, and fits the format.
    fn write_document(&self) -> Exit {
        let (spec, inputs) = (self.to.spec(), &self.input.inputs);
        let mut puzzles = Vec::new();
        for chunk in inputs::chunks(inputs, Self::CHUNK, &Progress::new(inputs)).map(self.filter())
        {
            if chunk.report_troubles() == Exit::Error {
                return Exit::Error;
            }
            if let Some(refusal) = self.refusal(&chunk.puzzles, false) {
                return run::fail(refusal);
            }
            puzzles.extend(chunk.puzzles);
            if spec.capacity == Capacity::One && puzzles.len() > 1 {
                return run::fail(tr!("format-holds-one", format = spec.name.to_owned()));
            }
        }
        let text = match self.to {
            ListFormat::Puzzles(format) => format.write(&puzzles),
            ListFormat::Table => self.table(&puzzles),
        };
        let (text, exit) = (text.into_bytes(), Exit::Passed);
        match &self.output {
            None => run::written(io::stdout().write_all(&text), exit),
            Some(path) => write_file(path, |file, _| file.write_all(&text)),
        }
    }

    fn table(&self, puzzles: &[Puzzle]) -> String {
        let progress = Progress::up_to(Some(puzzles.len() as u64));
        let rows = uncancelled(|cancel| {
            let row = |puzzle| ninefold_collection::table_row(puzzle, &Hardness::default(), cancel);
            batch::collect(puzzles.iter(), self.input.threads.get(), row, |done| {
                progress.advance(1, done as u64);
                Ok(())
            })
        });
        ninefold_collection::table_header(puzzles.iter().map(Puzzle::title)) + &rows.concat()
    }
}

fn write_file(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send), &mut Exit) -> io::Result<()>,
) -> Exit {
    run::clean_up_if_interrupted();
    let mut exit = Exit::Passed;
    let result = match disk::open_stream(path) {
        Ok(Some(mut stream)) => return run::written(write(&mut stream, &mut exit), exit),
        Ok(None) => Replacement::of(path),
        Err(error) => Err(error),
    };
    let result = result.and_then(|mut file| {
        write(&mut file, &mut exit)?;
        // The output may be the input itself, whose broken lines would be lost for good.
        if exit == Exit::Error && (path.exists() || file.is_empty()?) {
            return Err(io::Error::other(tr!("output-left-alone")));
        }
        file.commit()
    });
    match result {
        Ok(()) => exit,
        Err(error) => run::fail(tr!("cannot-write", path, cause = &error)),
    }
}
