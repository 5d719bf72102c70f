//! The system's own file dialog, through rfd.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::{FileRequest, JobKind, Jobs, Owner, Task};
use crate::phrase::tr;

const WAIT: JobKind = JobKind::new(Owner::Background, &tr!("could-not-show-the-file-dialog"));

pub enum Picked {
    File(PathBuf),
    Nothing,
    /// This system has no file dialog.
    NoDialog,
}

pub struct SystemPicker {
    dialog: Task<Option<PathBuf>>,
}

impl SystemPicker {
    pub fn new() -> Self {
        if log::set_logger(&LISTENER).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { dialog: Task::default() }
    }

    /// Opens the dialog unless it is open, and returns the choice once there is one.
    pub fn ask(
        &mut self,
        request: &FileRequest,
        parent: &eframe::Frame,
        jobs: &Jobs,
    ) -> Option<Picked> {
        if !self.dialog.is_running() {
            // macOS needs the dialog made on this thread. Only the waiting goes elsewhere.
            let choice = open_dialog(request, parent);
            let wait = |_: &_| Ok(pollster::block_on(choice).map(|file| file.path().to_owned()));
            self.dialog = jobs.start(WAIT, wait);
        }
        match self.dialog.poll() {
            None if self.dialog.is_running() => None,
            Some(Some(path)) => Some(Picked::File(path)),
            Some(None) if !LISTENER.heard_failure.load(Ordering::Relaxed) => Some(Picked::Nothing),
            Some(None) | None => Some(Picked::NoDialog),
        }
    }

    pub fn forget(&mut self) {
        self.dialog = Task::default();
    }
}

type PendingChoice = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

fn open_dialog(request: &FileRequest, parent: &eframe::Frame) -> PendingChoice {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(parent);
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    match &request.save_as {
        // No filter: formats are recognised by content, and people name them anything.
        None => Box::pin(dialog.set_title(tr!("open-a-puzzle")).pick_file()),
        Some((name, target)) => {
            let (label, extension) = target.file_type();
            let dialog = dialog.add_filter(label.to_string(), &[extension]);
            Box::pin(dialog.set_title(tr!("save-as")).set_file_name(name).save_file())
        }
    }
}

/// On Linux rfd tries the desktop portal, then zenity. With neither it answers as if the user had
/// cancelled, and an error in its log is the only sign of the difference.
struct FailureListener {
    heard_failure: AtomicBool,
}

static LISTENER: FailureListener = FailureListener { heard_failure: AtomicBool::new(false) };

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            self.heard_failure.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}
