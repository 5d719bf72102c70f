//! Whether an action can be done, and who carries it out.

use super::screens::{Context, ScreenRequest};
use super::workspace::Content;
use super::{
    Action, AfterConfirm, App, BoardStart, Exercise, GameAction, HintAction, JobKind, Library,
    Mode, Owner, Page, Practice, Prompt, PuzzleAction, Screen, Setter, SettingsAction, StepAction,
    StepThrough, Verdict,
};
use crate::board::Candidate;
use crate::explain::Topic;
use crate::formats::Edit;
use crate::phrase::tr;

const SET_EXERCISE: JobKind = JobKind::new(Owner::Board, &tr!("could-not-set-an-exercise"))
    .labelled(&tr!("looking-for-a-position"));

impl App {
    /// Whether `action` would be carried out now. Whatever a screen does not take is refused.
    pub fn can(&self, action: &Action) -> bool {
        let screen = self.screen.state();
        match action {
            Action::Puzzle(PuzzleAction::Solve) => self.screen.shows_document(),
            Action::Puzzle(PuzzleAction::StepFromBoard(_)) => {
                self.screen.shows_document()
                    && !self.clues().is_empty()
                    && matches!(self.analysis.verdict(), Verdict::Known(_))
            }
            Action::Puzzle(PuzzleAction::ClaimLateClues(_)) => {
                self.screen.edits_document() && self.analysis.late_clues().is_some()
            }
            Action::Game(GameAction::UndoDelete) => self.deleted_game().is_some(),
            Action::Puzzle(_) | Action::Game(_) => !screen.is_modal(),
            Action::File(action) => self.can_do_with_files(action),
            Action::Collection(action) => self.screen.shows_document() && self.can_browse(*action),
            Action::Settings(_) | Action::CancelOutput(_) | Action::Dismiss(_) => true,
            Action::Cancel if self.jobs.foreground().is_some() => true,
            _ => screen.can(action, self),
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Puzzle(PuzzleAction::Show(mode)) => self.set_mode(mode),
            Action::Puzzle(PuzzleAction::Watch(approach)) => {
                self.set_mode(Mode::StepThrough);
                self.apply(StepAction::SetApproach(approach));
            }
            Action::Puzzle(PuzzleAction::StepFromBoard(until)) => self.step_from_board(until),
            Action::Puzzle(PuzzleAction::Solve) => self.solve(),
            Action::Puzzle(PuzzleAction::Set) => {
                self.set_mode(Mode::Enter);
                if let Screen::Enter(enter) = &mut self.screen {
                    let clues = self.workspace.sheet().givens().filled();
                    enter.setter.get_or_insert_with(|| Box::new(Setter::new(clues)));
                }
            }
            Action::Puzzle(PuzzleAction::Make(options, count)) => self.make(options, count),
            Action::Puzzle(PuzzleAction::ShowPage(page)) => self.show_page(page),
            Action::Puzzle(PuzzleAction::Practise(topic)) => self.practise(topic),
            Action::Puzzle(PuzzleAction::PrepareLesson(topic)) => {
                self.analysis.prepare_lesson(topic, &self.jobs);
            }
            Action::Puzzle(PuzzleAction::ClaimLateClues(true)) => self.claim_late_clues(),
            Action::Puzzle(PuzzleAction::ClaimLateClues(false)) => self.analysis.keep_late_clues(),
            Action::Game(action) => self.handle_game(action),
            Action::File(action) => self.handle_file(action),
            Action::Collection(action) => self.browse(action),
            Action::Settings(action) => self.change_settings(action),
            Action::CancelOutput(id) => {
                self.jobs.cancel_output(id);
                self.messages.say(tr!("cancelled"));
            }
            Action::Dismiss(notice) => self.messages.dismiss(&notice),
            Action::Cancel => {
                if self.jobs.foreground().is_some() {
                    self.messages.say(tr!("cancelled"));
                }
                self.jobs.escape();
                self.send_to_screen(action);
            }
            _ => self.send_to_screen(action),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.close_screen();
        self.screen = screen;
    }

    /// Goes to Enter or Play, whichever the document is in.
    pub(super) fn show_document(&mut self) {
        self.close_screen();
        self.screen = Screen::editing(&self.workspace, &mut self.screen_memory);
    }

    /// It comes before the next screen is made, whose jobs must not be stopped with this one's.
    fn close_screen(&mut self) {
        self.screen.save_to(&mut self.screen_memory);
        self.jobs.stop_owned_by(Owner::Board);
    }

    pub(super) fn poll_screen(&mut self) {
        let (settings, now) = (&self.storage.settings, self.now);
        let context = Context { analysis: &self.analysis, settings, jobs: &self.jobs, now };
        let request = self.screen.state_mut().poll(self.workspace.open(), &context);
        self.carry_out(request);
    }

    fn send_to_screen(&mut self, action: Action) {
        let (settings, now) = (&self.storage.settings, self.now);
        let context = Context { analysis: &self.analysis, settings, jobs: &self.jobs, now };
        let request = self.screen.handle(action, &mut self.workspace, &context);
        self.carry_out(request);
    }

    fn carry_out(&mut self, request: Option<ScreenRequest>) {
        let Some(request) = request else { return };
        match request {
            ScreenRequest::Say(remark) => self.messages.say(remark),
            ScreenRequest::Do(action) => self.perform(action),
            ScreenRequest::Copy { text, remark } => {
                self.desktop.set_clipboard(text);
                self.messages.say(remark);
            }
            ScreenRequest::Close if self.screen.state().has_own_work() => {
                self.prompt = Some(Prompt::Discard(None))
            }
            ScreenRequest::Close => self.show_document(),
            ScreenRequest::DoInPlay(action) => {
                self.set_mode(Mode::Play);
                self.send_to_screen(action);
            }
            ScreenRequest::PlayFrom(sheet, notice) => {
                self.set_mode(Mode::Play);
                self.workspace.continue_from(&sheet);
                self.refresh();
                self.messages.notify(notice);
            }
            ScreenRequest::OpenAndCheck(document) => {
                self.confirm(AfterConfirm::OpenAndCheck(Box::new(Content::untitled(*document))));
            }
            ScreenRequest::AddTime(time) => self.workspace.add_time(time),
            ScreenRequest::CountHint(technique) => self.workspace.count_hint(Some(technique)),
            ScreenRequest::CountExercise { topic, is_passed } => {
                self.storage.course.count_exercise(topic, is_passed, &self.jobs)
            }
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if self.screen.state().mode() == Some(mode) {
            return;
        }
        if mode == Mode::StepThrough {
            return self.step_through(None);
        }
        self.workspace.set_entering(mode == Mode::Enter);
        self.show_document();
        if self.screen.state().mode() != Some(mode) {
            self.messages.say(tr!("no-clues-to-play"));
        }
    }

    /// No path is worth following from a mistake, so that is pointed out instead.
    fn step_from_board(&mut self, until: Option<Candidate>) {
        let (document, solution) =
            (&self.workspace.open().document, self.analysis.verdict().only_solution());
        let Some(start) = BoardStart::new(document, solution.as_ref(), until) else {
            return self.carry_out(Some(ScreenRequest::DoInPlay(HintAction::CheckWork.into())));
        };
        self.step_through(Some(start));
    }

    /// From the clues, if there is no `start`.
    fn step_through(&mut self, start: Option<BoardStart>) {
        self.close_screen();
        let (options, techniques) = (self.screen_memory.step_options, self.settings().techniques());
        let clues = self.workspace.sheet().clues();
        let screen = StepThrough::new(&clues, start, options, techniques, &self.jobs);
        self.screen = Screen::StepThrough(Box::new(screen));
    }

    /// Answers "is it me or the puzzle?" unasked, if the player has written anything.
    pub(super) fn check_work(&mut self) {
        if self.workspace.sheet().has_work() {
            self.refresh();
            self.carry_out(Some(ScreenRequest::DoInPlay(HintAction::CheckWork.into())));
        }
    }

    fn claim_late_clues(&mut self) {
        if let Some(cells) = self.analysis.late_clues() {
            self.workspace.edit(Edit::SwitchSource, |sheet| sheet.switch_source(cells));
            self.check_work();
        }
    }

    fn show_page(&mut self, page: Page) {
        self.store_games();
        self.games.list.scan(&self.storage.games, &self.jobs);
        let list = &self.games.list;
        let shows_finished = list.in_progress().is_empty() && !list.finished().is_empty();
        self.show(Screen::Library(Library { page, shows_finished }));
    }

    fn practise(&mut self, topic: Topic) {
        let seed = self.dealer.seed();
        let is_from_learn = match &self.screen {
            Screen::Practice(practice) => practice.is_from_learn,
            screen => matches!(screen, Screen::Library(_)),
        };
        self.jobs.run(
            SET_EXERCISE,
            move |job| Exercise::set(topic, seed, &job.cancel),
            move |app, exercise| {
                app.show(Screen::Practice(Box::new(Practice::new(exercise, is_from_learn))));
            },
        );
    }

    fn change_settings(&mut self, action: SettingsAction) {
        let (settings, jobs) = (&mut self.storage.settings, &self.jobs);
        match action {
            SettingsAction::Toggle(switch) => settings.toggle(switch, jobs),
            SettingsAction::SwitchTechniques(set, on) => settings.switch_techniques(set, on, jobs),
            SettingsAction::SetTheme(theme) => settings.set_theme(theme, jobs),
            SettingsAction::SetLanguage(language) => {
                settings.set_language(language, jobs);
                settings.language().unwrap_or(self.system_language).make_current();
            }
            SettingsAction::SetNoteLayout(layout) => settings.set_note_layout(layout, jobs),
            SettingsAction::SetCodeLanguage(language) => settings.set_code_language(language, jobs),
            SettingsAction::ClearRecentFiles => settings.clear_recent(jobs),
            SettingsAction::Rescale(how) => {
                self.messages.say(self.display.rescale(how, settings, jobs))
            }
        }
    }
}
