//! Printing, and saving pages and pictures.

use std::io::Write;
use std::path::PathBuf;

use super::prompt::Target;
use super::task::{Task, Wake};
use super::{App, file_name};
use crate::cancel::Cancel;
use crate::formats::Document;
use crate::generator::Request;
use crate::print::{Entry, Layout, MOST_PUZZLES, Output, Page, PrintError};
use crate::{disk, words};

/// Which puzzles to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Current,
    /// Those that the collection's list shows, in its order.
    Collection,
    /// This many new ones.
    Booklet(Request, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printout {
    Puzzles(Subject, Layout),
    Picture(Page),
}

type Failure = Box<dyn std::error::Error + Send + Sync>;

pub struct Printing {
    /// It ends with what to tell the user.
    pub task: Task<Result<String, Failure>>,
    /// What to write, while the user is asked where.
    pending: Option<Printout>,
}

impl Printing {
    pub fn new(wake: &Wake) -> Self {
        Self { task: Task::new(wake), pending: None }
    }
}

impl App {
    pub(super) fn choose_where_to_print(&mut self, printout: Printout, output: Output) {
        self.printing.pending = Some(printout);
        self.save_as(Target::Print(output), None);
    }

    pub(super) fn print_pending(&mut self, output: Output, path: PathBuf) {
        if let Some(printout) = self.printing.pending.take() {
            self.print(printout, output, Some(path));
        }
    }

    /// Without a path, the result is handed to the system's viewer.
    pub(super) fn print(&mut self, printout: Printout, output: Output, path: Option<PathBuf>) {
        let documents = match printout {
            Printout::Puzzles(subject, _) => self.documents(subject),
            Printout::Picture(_) => Vec::new(),
        };
        self.printing.task.start(move |job| {
            let bytes = render(printout, documents, output, &job.cancel)?;
            job.cancel.check()?;
            let Some(path) = path else { return hand_over(&bytes) };
            disk::write(&path, bytes).map_err(|error| words::io_error(&error))?;
            Ok(format!("Exported {}", file_name(&path)))
        });
    }

    pub(super) fn poll_printing(&mut self) {
        if self.prompt.is_none() {
            match self.printing.task.poll().map(|result| result?) {
                Some(Ok(remark)) => self.remark = Some(remark),
                Some(Err(cause)) => self.fail("Could not print".to_owned(), cause),
                None => {}
            }
        }
    }

    /// Each with its number.
    fn documents(&self, subject: Subject) -> Vec<(usize, Document)> {
        let index = self.draft().shelf.as_ref().map_or(0, |shelf| shelf.index);
        match subject {
            Subject::Booklet(..) => Vec::new(),
            Subject::Collection => self
                .listed_puzzles()
                .map(|(index, puzzle)| (index + 1, puzzle.to_document()))
                .take(MOST_PUZZLES + 1)
                .collect(),
            Subject::Current => vec![(index + 1, self.draft().document.clone())],
        }
    }
}

fn render(
    printout: Printout,
    mut documents: Vec<(usize, Document)>,
    output: Output,
    cancel: &Cancel,
) -> Result<Vec<u8>, Failure> {
    let (subject, layout) = match printout {
        Printout::Picture(page) => return Ok(output.write([page])?),
        Printout::Puzzles(subject, layout) => (subject, layout),
    };
    if documents.len() > MOST_PUZZLES {
        return Err(PrintError::TooMany.into());
    }
    if let Subject::Booklet(request, count) = subject {
        let seed = fastrand::u64(..);
        for number in 1..=count {
            documents.push((
                number as usize,
                request.generate(seed, number, cancel)?.into_document(String::new()),
            ));
        }
    }
    let entries =
        documents.into_iter().map(|(number, document)| Entry::of(document, number, cancel));
    let entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    Ok(output.write(layout.pages(&entries).take_while(|_| !cancel.is_cancelled()))?)
}

/// The file is kept, because the viewer may read it at any time.
fn hand_over(pdf: &[u8]) -> Result<String, Failure> {
    let write = || {
        let (mut file, path) =
            tempfile::Builder::new().prefix("ninefold-").suffix(".pdf").tempfile()?.keep()?;
        file.write_all(pdf).map(|()| path)
    };
    let path = write().map_err(|error| words::io_error(&error))?;
    match open::that_detached(&path) {
        Ok(()) => Ok(format!("Print it from your PDF viewer: {}", path.display())),
        Err(_) => {
            Err(format!("no program would open the PDF, which is at {}", path.display()).into())
        }
    }
}
