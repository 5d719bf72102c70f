//! The application without its window: state, the actions that change it, and background work.
//!
//! Data goes round one way. A view draws the [`App`] and emits an [`Action`]; [`App::apply`]
//! changes the state and may start a job; the job wakes the window, and [`App::poll`] takes its
//! result in.

mod action;
mod activity;
mod arrangement;
mod browsing;
mod collection;
mod diagnosing;
mod dispatch;
mod display;
mod editing;
mod exercise;
mod exhibit;
mod files;
mod generating;
mod hints;
mod mistakes;
mod notice;
mod playback;
mod playing;
mod printing;
mod prompt;
mod ratings;
mod review;
mod samples;
mod solving;
mod stepping;
mod storage;
mod task;
mod timer;
mod workspace;

use std::path::Path;
use std::time::Duration;

pub use action::{Action, Direction};
pub use activity::Activity;
pub use arrangement::{Arrangement, Filter, Order};
pub use browsing::Shelf;
pub use collection::{Collection, Grade};
pub use diagnosing::Lens;
pub use display::{Geometry, Scaling};
pub use exercise::{Exercise, Mark};
pub use exhibit::{Exhibit, Reading};
pub use hints::{Advice, Stage, StepList};
pub use notice::{Notice, NoticeKind};
pub use playback::{Approach, Control, Playback, Reel, Searches, Speed, Walkthrough};
pub use playing::{Highlight, Pen, Selecting};
pub use printing::{Printout, Subject};
pub use prompt::{Answer, Departure, FileRequest, Prompt};
pub use ratings::Estimate;
pub use review::{Proof, Review, Reviewing};
pub use samples::Sample;
pub use solving::Verdict;
pub use storage::Folders;
pub use storage::settings::{Settings, Switch, Theme};
pub use task::{Crash, Task, Wake};
pub use workspace::{Change, Draft, Workspace};

use crate::board::{Cell, CellSet, Sheet};
use crate::cancel::Cancel;
use crate::words::{excerpt, sentence};
use storage::autosave::Autosave;
use storage::documents::{self, Opened};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Typing sets givens.
    Enter,
    /// Givens are locked, and typing answers.
    Play,
    /// A solve plays on the board, and the document is left alone.
    StepThrough,
    /// What was read from a picture is being checked, and the document is left alone.
    Review,
}

pub struct App {
    workspace: Workspace,
    /// The cell that the last action typed into, which Backspace returns to.
    just_typed: Option<Cell>,
    solving: solving::Solving,
    /// Present exactly in Step through.
    playback: Option<Playback>,
    playback_choices: playback::Choices,
    /// Present exactly in Review.
    review: Option<Box<Review>>,
    adviser: hints::Adviser,
    diagnosing: diagnosing::Diagnosing,
    ratings: ratings::Ratings,
    generating: generating::Generating,
    printing: printing::Printing,
    tools: playing::Tools,
    timer: timer::Timer,
    files: files::Files,
    /// The list that the draft's shelf refers to.
    collection: Option<Collection>,
    autosave: Autosave,
    settings: Settings,
    display: display::Display,
    prompt: Option<Prompt>,
    notices: Vec<Notice>,
    /// A few words in the status bar about the last action.
    remark: Option<String>,
    quitting: bool,
    wake: Wake,
}

impl App {
    /// Starts with `file` if there is one and it opens, and otherwise with the autosaved board.
    pub fn new(folders: &Folders, file: Option<&Path>, wake: Wake) -> Self {
        let mut notices = Vec::new();
        let mut settings = Settings::load(&folders.settings, &wake, &mut notices);
        let (mut loaded, mut review, mut failure) = (None, None, None);
        match file.map(|path| (path, documents::open_file(path, &Cancel::new()))) {
            Some((_, Ok(Opened::Draft(draft)))) => loaded = Some(*draft),
            Some((_, Ok(Opened::Review(picture)))) => review = Some(picture),
            Some((path, Err(error))) => failure = Some((files::cannot_open(path), error)),
            None => {}
        }
        let (autosave, mut draft) =
            Autosave::start(&folders.autosave, loaded.is_none(), &wake, &mut notices);
        draft = draft.map(documents::refresh);
        if let Some(loaded) = loaded {
            loaded.origin.iter().for_each(|origin| settings.add_recent(&origin.path));
            draft = Some(loaded);
        }
        let mut app = Self {
            workspace: Workspace::new(draft.unwrap_or_default()),
            just_typed: None,
            solving: solving::Solving::new(&wake),
            playback: None,
            playback_choices: playback::Choices::new(settings.techniques()),
            review,
            adviser: hints::Adviser::new(&wake),
            diagnosing: diagnosing::Diagnosing::new(&wake),
            ratings: ratings::Ratings::new(&wake),
            generating: generating::Generating::new(&wake),
            printing: printing::Printing::new(&wake),
            tools: playing::Tools::default(),
            timer: timer::Timer::default(),
            files: files::Files::new(&wake),
            collection: None,
            autosave,
            display: display::Display::new(settings.window()),
            settings,
            prompt: None,
            notices,
            remark: None,
            quitting: false,
            wake,
        };
        if let Some((heading, error)) = failure {
            app.fail(heading, error);
        }
        app.check_givens();
        app
    }

    pub fn apply(&mut self, action: Action) {
        self.remark = None;
        self.track(|app| app.perform(action));
    }

    /// Takes in the results of background work, and moves playback on to `now`, in seconds.
    pub fn poll(&mut self, now: f64) {
        self.poll_files();
        self.poll_collection();
        self.poll_solving();
        self.poll_adviser();
        self.poll_diagnosis();
        self.poll_ratings();
        self.poll_generating();
        self.poll_printing();
        self.poll_timer(now);
        self.poll_display();
        if let Some(Err(crash)) = self.playback.as_mut().map(|playback| playback.poll(now)) {
            self.notify(Notice::lasting("Could not work out the steps", sentence(crash)));
        }
        let is_timing = self.is_timing();
        let failures = [
            self.autosave.keep(self.workspace.draft(), is_timing),
            self.settings.collect(Duration::ZERO),
        ];
        failures.into_iter().flatten().for_each(|notice| self.notify(notice));
    }

    /// How soon something will have changed by the passing of time alone.
    pub fn next_poll(&self) -> Option<Duration> {
        let playback = self.playback().and_then(Playback::next_poll);
        [playback, self.next_tick(), self.display.until_still()].into_iter().flatten().min()
    }

    /// Finishes everything that is on its way to the disk.
    pub fn shut_down(&mut self) {
        self.finish_saving();
        self.files.exporting.wait(Duration::MAX);
        self.flush_autosave();
        self.remember_window();
        self.settings.collect(Duration::MAX);
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn draft(&self) -> &Draft {
        self.workspace.draft()
    }

    pub fn sheet(&self) -> &Sheet {
        &self.draft().document.sheet
    }

    /// The board of an exercise or a review if there is one, and otherwise the document's.
    pub fn shown_sheet(&self) -> &Sheet {
        let exercise = self.exercise().map(|exercise| &exercise.sheet);
        self.proof().map(|proof| &proof.sheet).or(exercise).unwrap_or(self.sheet())
    }

    pub fn cursor(&self) -> Cell {
        self.proof().map_or(self.draft().cursor, |proof| proof.cursor)
    }

    pub fn mode(&self) -> Mode {
        match self.playback {
            _ if self.review.is_some() => Mode::Review,
            Some(_) => Mode::StepThrough,
            None if self.draft().entering || self.sheet().is_blank() => Mode::Enter,
            None => Mode::Play,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.solving.verdict()
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice()
    }

    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The name of unsaved work that a closed window left, which [`Action::Recover`] brings back.
    pub fn recoverable(&self) -> Option<&str> {
        self.autosave.left_behind()
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Runs `change`, and if that altered the board, drops whatever was about the old one.
    fn track(&mut self, change: impl FnOnce(&mut Self)) {
        let place = |app: &Self| {
            (app.workspace.page(), app.draft().shelf.as_ref().map(|shelf| shelf.index))
        };
        let (before, sheet, notices) = (place(self), self.sheet().clone(), self.notices.clone());
        change(self);
        if before != place(self) {
            self.timer = timer::Timer::default();
            self.tools = playing::Tools::default();
            self.diagnosing.has_all_clues = false;
        } else if sheet == *self.sheet() {
            return;
        }
        self.timer.is_paused = false;
        self.solving.solving.stop();
        self.playback = None;
        self.adviser.dismiss();
        self.notices
            .retain(|notice| notice.kind == NoticeKind::Lasting || !notices.contains(notice));
        self.check_givens();
        self.poll_diagnosis();
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.adviser.dismiss();
            self.tools.also_selected = CellSet::EMPTY;
        }
        if mode != Mode::StepThrough {
            self.playback = None;
            self.workspace.set_entering(mode == Mode::Enter);
            if self.mode() != mode {
                self.remark = Some("There are no clues to play from yet.".to_owned());
            }
        } else if self.playback.is_none() {
            self.solving.solving.stop();
            let givens = self.sheet().givens();
            self.playback = Some(Playback::new(&givens, self.playback_choices, &self.wake));
        }
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn flush_autosave(&mut self) -> bool {
        self.autosave.flush(self.workspace.draft())
    }
}

/// The last part of a path, fit to show in a sentence.
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}
