//! Opening, saving, exporting and quitting, and the prompts on the way.

mod export;
mod leave;
mod open;
mod post;
mod preview;
mod print;
mod save;
mod viewer;
mod write_failure;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::write_failure::{WriteFailure, unless_cancelled};
use image::RgbaImage;

pub(super) use open::{OPEN, cannot_open};
pub use post::Post;
pub use preview::{Preview, PreviewRequest};
pub use print::{Printout, Subject};

use super::prompt::Target;
use super::storage::documents::{self, Expecting};
use super::{AfterConfirm, Answer, App, BoardPart, FileRequest, Prompt, Sample, file_name};
use crate::formats::Format;
use crate::phrase::{Phrase, tr};
use crate::print::{Output, PageLayout};

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    New,
    /// Asks which file to open.
    Open,
    OpenFile(PathBuf),
    OpenSample(Sample),
    Paste(String),
    PastePicture(Arc<RgbaImage>),
    /// Brings back the unsaved work of a window that has closed.
    Recover,
    DismissRecovery,
    Save,
    SaveAs,
    SetHeader {
        title: String,
        author: String,
    },
    Copy(BoardPart, Format),
    CopyPost(Post),
    Export(BoardPart, Format),
    /// Exports the puzzles that a collection's list shows.
    ExportList(Format),
    ExportPicture(Output),
    /// Hands a PDF to the system's viewer.
    Print(Subject, PageLayout),
    SavePdf(Subject, PageLayout),
    Quit,
    /// Replies to the open prompt.
    Answer(Answer),
}

/// What the app wants of the window and the system.
pub struct Desktop {
    can_start_programs: bool,
    clipboard: Option<String>,
    is_quitting: bool,
}

impl Desktop {
    pub fn new(can_start_programs: bool) -> Self {
        Self { can_start_programs, clipboard: None, is_quitting: false }
    }

    pub fn set_clipboard(&mut self, text: String) {
        self.clipboard = Some(text);
    }
}

impl App {
    /// Text that has just been copied, for the system's clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.desktop.clipboard.take()
    }

    pub fn is_quitting(&self) -> bool {
        self.desktop.is_quitting
    }

    pub(super) fn can_do_with_files(&self, action: &FileAction) -> bool {
        use FileAction::*;
        match action {
            Save | SaveAs | SetHeader { .. } => self.screen.shows_document(),
            CopyPost(post) => self.can_post(*post),
            ExportList(_) => self.list_on_show().is_some(),
            Copy(..) | Export(..) | ExportPicture(_) if !self.screen.has_board() => false,
            Copy(..) | Export(..) | ExportPicture(_) | Print(..) | SavePdf(..) => {
                !self.screen.is_modal()
            }
            _ => true,
        }
    }

    pub(super) fn handle_file(&mut self, action: FileAction) {
        match action {
            FileAction::New => self.confirm(AfterConfirm::New),
            FileAction::Open => self.choose_file(None),
            FileAction::OpenFile(path) => self.open_file(path),
            FileAction::OpenSample(sample) => {
                self.confirm(AfterConfirm::Open(Box::new(sample.load())))
            }
            FileAction::Paste(text) => self.paste(text),
            FileAction::PastePicture(pixels) => self.paste_picture(pixels),
            FileAction::Recover => self.confirm(AfterConfirm::Recover),
            FileAction::DismissRecovery => self.storage.autosave.dismiss_left_behind(),
            FileAction::Save => self.save(None),
            FileAction::SaveAs => self.choose_file(Some(Target::Document(None))),
            FileAction::SetHeader { title, author } => self.workspace.set_header(title, author),
            FileAction::Copy(part, format) => self.copy(part, format),
            FileAction::CopyPost(post) => self.copy_post(post),
            FileAction::Export(part, format) => {
                let document = Box::new(self.board().to_document(part, format));
                self.choose_file(Some(Target::Export(format, document)));
            }
            FileAction::ExportList(format) => self.choose_file(Some(Target::List(format))),
            FileAction::ExportPicture(output) => {
                let picture = Printout::Picture(self.board().picture(self.settings().cell_names()));
                self.choose_file(Some(Target::Print(output, picture)));
            }
            FileAction::Print(subject, layout) => {
                self.print(Printout::Puzzles(subject, layout), Output::Pdf, None);
            }
            FileAction::SavePdf(subject, layout) => {
                self.choose_file(Some(Target::Print(
                    Output::Pdf,
                    Printout::Puzzles(subject, layout),
                )));
            }
            FileAction::Quit => self.confirm(AfterConfirm::Quit),
            FileAction::Answer(answer) => self.answer(answer),
        }
    }

    /// Asks where to write `target`, or without one, what to open.
    fn choose_file(&mut self, target: Option<Target>) {
        let origin = self.workspace.open().origin.as_ref().map(|origin| &origin.path);
        let folders =
            origin.into_iter().chain(self.settings().recent()).filter_map(|path| path.parent());
        let folder = folders.map(Path::to_owned).find(|folder| folder.is_dir());
        let save_as = target.map(|target| (self.suggested_name(&target), target));
        self.prompt = Some(Prompt::Choose(FileRequest { folder, save_as }));
    }

    fn suggested_name(&self, target: &Target) -> String {
        let (_, extension) = target.file_type();
        if matches!(target, Target::Print(_, Printout::Puzzles(_, layout)) if layout.is_book) {
            return format!("book.{extension}");
        }
        if !self.screen.shows_document() && !matches!(target, Target::Document(_)) {
            return format!("puzzle.{extension}");
        }
        let stem = self.workspace.open().origin.as_ref().and_then(|origin| origin.path.file_stem());
        let stem = stem.map_or("puzzle".into(), |stem| stem.to_string_lossy());
        match (target, self.workspace.collection().and_then(|collection| collection.number())) {
            (Target::List(_), _) => format!("{stem}-list.{extension}"),
            (_, Some(number)) => format!("{stem}-{number}.{extension}"),
            (_, None) => format!("{stem}.{extension}"),
        }
    }

    fn answer(&mut self, answer: Answer) {
        match (self.prompt.take(), answer) {
            (Some(Prompt::Unsaved { then, .. }), Answer::Save) => self.save(Some(then)),
            (Some(Prompt::Unsaved { then, .. }), Answer::Proceed) => self.leave(then),
            (Some(Prompt::Discard(then)), Answer::Proceed) => {
                self.show_document();
                then.into_iter().for_each(|then| self.confirm(then));
            }
            (Some(Prompt::Finishing), Answer::Proceed) => self.quit_without_waiting(),
            (Some(Prompt::Overwrite { path, target, .. }), Answer::Proceed) => {
                self.write(target, path, Expecting::Anything);
            }
            (Some(Prompt::Overwrite { target, .. }), Answer::SaveAs) => {
                self.choose_file(Some(target))
            }
            (Some(Prompt::Choose(request)), Answer::File { path, confirmed }) => {
                let Some((_, target)) = request.save_as else { return self.open_file(path) };
                // Not every dialog adds the extension, and none has asked about the longer name.
                let full = documents::with_extension(target.file_type().1, &path);
                let is_agreed = confirmed && full == path;
                self.write(
                    target,
                    full,
                    if is_agreed { Expecting::Anything } else { Expecting::Nothing },
                );
            }
            _ => {}
        }
    }

    fn write(&mut self, target: Target, path: PathBuf, expecting: Expecting) {
        // Whichever of the two finished last would replace the other.
        if self.jobs.outputs().iter().any(|job| job.path.as_ref() == Some(&path)) {
            return self.fail(cannot_write(&path), tr!("still-being-written"));
        }
        match target {
            Target::Document(then) => self.save_to(path, expecting, then),
            Target::Export(format, document) => self.export(format, document, path, expecting),
            _ if matches!(expecting, Expecting::Nothing) && path.is_file() => {
                self.prompt = Some(Prompt::Overwrite { path, target, changed_elsewhere: false });
            }
            Target::List(format) => self.export_list(format, path),
            Target::Print(output, printout) => self.print(printout, output, Some(path)),
        }
    }
}

fn cannot_write(path: &Path) -> Phrase {
    tr!("could-not-save-file", name = file_name(path))
}
