//! Opening, saving and quitting, and the prompts on the way.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::collection::Source;
use super::prompt::{Answer, Departure, FileRequest, Prompt, Target};
use super::storage::documents::{self, Expecting, Opened, SaveError};
use super::task::{Task, Wake};
use super::workspace::{Change, Draft};
use super::{App, Notice, file_name};
use crate::board::Sheet;
use crate::formats::{Format, ReadError};
use crate::words::{self, sentence};

/// Long enough for any one puzzle, so that the keys typed next go to the pasted board.
const PASTE_PATIENCE: Duration = Duration::from_millis(50);

pub struct Files {
    /// Reads a file, or what was pasted. It ends with the heading for a failure, and the result.
    pub opening: Task<(String, Result<Opened, ReadError>)>,
    pub saving: Task<Result<(), SaveError>>,
    /// Writes the list. It ends with the heading for a failure, and what to say of success.
    pub exporting: Task<(String, std::io::Result<String>)>,
    save: Option<Save>,
}

/// A save under way.
struct Save {
    page: usize,
    path: PathBuf,
    format: Format,
    sheet: Sheet,
    then: Option<Departure>,
}

impl Files {
    pub fn new(wake: &Wake) -> Self {
        Self {
            opening: Task::new(wake),
            saving: Task::new(wake),
            exporting: Task::new(wake),
            save: None,
        }
    }
}

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        self.files
            .opening
            .start(move |job| (cannot_open(&path), documents::open_file(&path, &job.cancel)));
    }

    pub(super) fn paste(&mut self, text: String) {
        self.files.opening.start(move |job| {
            (
                "Could not paste".to_owned(),
                documents::open(&Source::Pasted(text.into()), &job.cancel),
            )
        });
        self.collect_open(PASTE_PATIENCE);
    }

    pub(super) fn choose_file_to_open(&mut self) {
        let request = FileRequest { folder: self.likely_folder(), save_as: None };
        self.prompt = Some(Prompt::Choose { request, then: None });
    }

    /// Leaves the document, after asking if that would lose work.
    pub(super) fn depart(&mut self, departure: Departure) {
        self.finish_saving();
        let autosaved = departure == Departure::Quit && self.flush_autosave();
        let draft = self.draft();
        // The autosave brings an untitled board back, but it does not bring a file up to date.
        let at_risk = !autosaved || draft.origin.is_some();
        if let Some(index) = draft.unsaved_neighbour().filter(|_| at_risk && !draft.is_modified()) {
            // Saving comes back here, so each puzzle with unsaved work gets its turn.
            self.show_puzzle(index);
        }
        if at_risk && self.draft().is_modified() {
            self.prompt = Some(Prompt::Unsaved { then: departure, autosaved });
        } else if self.prompt.is_none() || departure == Departure::Quit {
            self.depart_now(departure);
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>) {
        self.finish_saving();
        let draft = self.draft();
        match draft.save_path() {
            Some(path) => {
                let expecting = Expecting::Sheet(Box::new(draft.baseline.clone()));
                self.save_to(path.to_owned(), Target::Puzzle(Format::Native), expecting, then);
            }
            None => self.save_as(Target::Puzzle(Format::Native), then),
        }
    }

    pub(super) fn save_as(&mut self, target: Target, then: Option<Departure>) {
        let stem = self.draft().origin.as_ref().and_then(|origin| origin.path.file_stem());
        let stem = stem.map_or("puzzle".into(), |stem| stem.to_string_lossy());
        let place = self.draft().shelved_at();
        let number = match target {
            Target::List(_) => "-list".to_owned(),
            _ => place.map(|index| format!("-{}", index + 1)).unwrap_or_default(),
        };
        let save_as = Some((format!("{stem}{number}.{}", target.extension()), target));
        let request = FileRequest { folder: self.likely_folder(), save_as };
        self.prompt = Some(Prompt::Choose { request, then });
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match (self.prompt.take(), answer) {
            (Some(Prompt::Unsaved { then, .. }), Answer::Save) => self.save(Some(then)),
            (Some(Prompt::Unsaved { then, .. }), Answer::Proceed) => self.depart_now(then),
            (Some(Prompt::Overwrite { path, target, then, .. }), Answer::Proceed) => {
                self.save_to(path, target, Expecting::Anything, then);
            }
            (Some(Prompt::Overwrite { target, then, .. }), Answer::SaveAs) => {
                self.save_as(target, then)
            }
            (Some(Prompt::Choose { request, then }), Answer::File { path, confirmed }) => {
                let Some((_, target)) = request.save_as else { return self.open_file(path) };
                // Not every dialog adds the extension, and none has asked about the longer name.
                let full = documents::with_extension(target.extension(), &path);
                let expecting = if confirmed && full == path {
                    Expecting::Anything
                } else {
                    Expecting::Nothing
                };
                self.save_to(full, target, expecting, then);
            }
            _ => {}
        }
    }

    pub(super) fn poll_files(&mut self) {
        self.collect_save(Duration::ZERO);
        // An open waits its turn, so that it cannot take the place of a question being asked.
        if self.prompt.is_none() {
            self.collect_open(Duration::ZERO);
        }
        if self.prompt.is_none() {
            self.collect_export();
        }
    }

    fn collect_export(&mut self) {
        match self.files.exporting.poll() {
            Some(Ok((_, Ok(remark)))) => self.remark = Some(remark),
            Some(Ok((heading, Err(error)))) => self.fail(heading, words::io_error(&error)),
            Some(Err(crash)) => self.fail("Could not export".to_owned(), crash),
            None => {}
        }
    }

    fn collect_open(&mut self, patience: Duration) {
        match self.files.opening.wait(patience) {
            Some(Ok((_, Ok(Opened::Draft(draft))))) => self.depart(Departure::Open(draft)),
            Some(Ok((_, Ok(Opened::Review(review))))) => self.begin_review(review),
            Some(Ok((heading, Err(error)))) => self.fail(heading, error),
            Some(Err(crash)) => self.fail("Could not open".to_owned(), crash),
            None => {}
        }
    }

    /// Waits for a save under way, since two at once could land in either order.
    pub(super) fn finish_saving(&mut self) {
        self.collect_save(Duration::MAX);
    }

    pub(super) fn fail(&mut self, heading: String, cause: impl std::fmt::Display) {
        let text = format!("{} Nothing has been changed.", sentence(cause));
        self.prompt = Some(Prompt::Failure { heading, text });
    }

    pub(super) fn mention_dropped_work(&mut self, format: Format) {
        if format.drops_work_of(self.sheet()) {
            let kept =
                if format.spec().progress { "the digits and candidates" } else { "the clues" };
            let text = format!("That format holds only {kept}. Save keeps everything.");
            self.notify(Notice::passing("Some of your work was left out", text));
        }
    }

    fn depart_now(&mut self, departure: Departure) {
        match departure {
            Departure::Quit => self.quitting = true,
            Departure::New => self.arrive(Change::New, Draft::default()),
            Departure::Open(draft) => self.arrive(Change::Open, *draft),
            Departure::Recover => match self.autosave.recover() {
                Some(draft) => self.arrive(Change::Open, draft),
                None => self.remark = Some("Another window has taken that work up.".to_owned()),
            },
        }
    }

    fn arrive(&mut self, change: Change, draft: Draft) {
        if let Some(origin) = &draft.origin {
            self.settings.add_recent(&origin.path);
        }
        self.files.opening.stop();
        self.review = None;
        // Even the same file may have changed since it was listed.
        self.collection = None;
        self.track(|app| app.workspace.replace(change, draft));
    }

    fn save_to(
        &mut self,
        path: PathBuf,
        target: Target,
        expecting: Expecting,
        then: Option<Departure>,
    ) {
        let format = match target {
            Target::Puzzle(format) => format,
            _ if matches!(expecting, Expecting::Nothing) && path.is_file() => {
                self.prompt =
                    Some(Prompt::Overwrite { path, target, changed_elsewhere: false, then });
                return;
            }
            Target::List(format) => return self.export_list(format, path),
            Target::Print(output) => return self.print_pending(output, path),
        };
        self.finish_saving();
        let document = self.draft().document.clone();
        let (page, sheet) = (self.workspace.page(), document.sheet.clone());
        self.files.save = Some(Save { page, path: path.clone(), format, sheet, then });
        self.files
            .saving
            .start(move |_| documents::save(&path, format, document.into(), &expecting));
    }

    fn collect_save(&mut self, patience: Duration) {
        let Some(result) = self.files.saving.wait(patience) else { return };
        let Some(Save { page, path, format, sheet, then }) = self.files.save.take() else { return };
        let heading = format!("Could not save {}", file_name(&path));
        match result {
            Ok(Ok(())) if format != Format::Native => {
                self.remark = Some(format!("Exported {}", file_name(&path)));
                self.mention_dropped_work(format);
            }
            Ok(Ok(())) => {
                self.workspace.mark_saved(page, &path, &sheet);
                self.settings.add_recent(&path);
                self.remark = Some(format!("Saved {}", file_name(&path)));
                if let Some(departure) = then {
                    self.depart(departure);
                }
            }
            Ok(Err(SaveError::Occupied { changed_elsewhere })) => {
                self.prompt = Some(Prompt::Overwrite {
                    path,
                    target: Target::Puzzle(format),
                    changed_elsewhere,
                    then,
                });
            }
            Ok(Err(SaveError::Io(error))) => self.fail(heading, words::io_error(&error)),
            Err(crash) => self.fail(heading, crash),
        }
    }

    fn likely_folder(&self) -> Option<PathBuf> {
        let current = self.draft().origin.iter().map(|origin| &origin.path);
        let folders = current.chain(self.settings.recent()).filter_map(|path| path.parent());
        folders.map(Path::to_owned).find(|folder| folder.is_dir())
    }
}

pub(super) fn cannot_open(path: &Path) -> String {
    format!("Could not open {}", file_name(path))
}
