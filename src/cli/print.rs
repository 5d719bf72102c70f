use std::io::Write;
use std::path::PathBuf;

use super::inputs::{self, Chunk};
use super::progress::Progress;
use super::report::Exit;
use super::{InputArgs, one_of, run};
use crate::cancel::uncancelled;
use crate::print::{MAX_PUZZLES, Output, PageLayout, Paper, PrintError, PrintedPuzzle};
use crate::{batch, disk, words};

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write, which must end in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles go on a page
    #[arg(long, value_name = "N", default_value = "1", value_parser = one_of([("1", 1_usize), ("2", 2), ("4", 4), ("6", 6)]))]
    per_page: usize,
    /// The size of the page
    #[arg(long, default_value = "a4", value_parser = one_of([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    paper: Paper,
    /// Add pages of solutions
    #[arg(long)]
    solutions: bool,
    /// Print the player's digits and pencil marks, or every candidate where there are none
    #[arg(long)]
    marks: bool,
}

impl Print {
    pub fn run(&self) -> Exit {
        self.write().unwrap_or_else(|cause| {
            run::fail(format_args!("cannot write {}: {cause}", self.output.display()))
        })
    }

    fn write(&self) -> Result<Exit, Box<dyn std::error::Error>> {
        let stream = disk::open_stream(&self.output).map_err(|error| words::io_error(&error))?;
        let output = Output::for_path(&self.output)
            .or(stream.is_some().then_some(Output::Pdf))
            .ok_or("its name must end in .pdf, .svg or .png")?;
        let (entries, exit) = self.read()?;
        let Self { paper, per_page, marks, solutions, .. } = *self;
        let bytes =
            output.write(PageLayout { paper, per_page, marks, solutions }.pages(&entries))?;
        if let Some(mut stream) = stream {
            return Ok(run::written(stream.write_all(&bytes), exit));
        }
        disk::write(&self.output, bytes).map_err(|error| words::io_error(&error))?;
        Ok(exit)
    }

    fn read(&self) -> Result<(Vec<PrintedPuzzle>, Exit), PrintError> {
        let inputs = &self.input.inputs;
        let progress = Progress::new(inputs);
        // A line that cannot be read keeps its number, so that the others match the file.
        let numbered = inputs::chunks(inputs, 16, &progress).scan(1, |next, chunk| {
            let count = chunk.puzzles.len() + usize::from(chunk.error.is_some());
            Some((std::mem::replace(next, *next + count), chunk))
        });
        let prepare = |(first, chunk): (usize, Chunk)| {
            let entries = (first..).zip(&chunk.puzzles).map(|(number, puzzle)| {
                uncancelled(|cancel| PrintedPuzzle::of(puzzle.to_document(), number, cancel))
            });
            (entries.collect::<Vec<_>>(), chunk)
        };
        let (mut entries, mut exit) = (Vec::new(), Exit::Passed);
        batch::run(numbered, self.input.threads.get(), prepare, |(more, chunk)| {
            progress.advance(more.len(), chunk.bytes_read);
            progress.suspend(|| chunk.warning().iter().for_each(run::print_error));
            if let Some(error) = chunk.error {
                exit = progress.suspend(|| run::fail(format_args!("{}: {error}", chunk.input)));
            }
            entries.extend(more);
            if entries.len() > MAX_PUZZLES { Err(PrintError::TooMany) } else { Ok(()) }
        })?;
        Ok((entries, exit))
    }
}
