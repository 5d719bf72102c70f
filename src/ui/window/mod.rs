//! One frame: take the input, draw every view, and carry out what they ask for.

#[cfg(test)]
mod stress;

use std::path::Path;
use std::sync::Arc;

use chrono::{NaiveDateTime, TimeDelta};
use egui::{
    CentralPanel, Context, Event, Frame, Margin, Panel, Popup, ThemePreference, Ui, ViewportCommand,
};
use ninefold_core::CellSet;
use ninefold_language::Language;

use super::announcer::Announcer;
use super::command::Effect;
use super::dialogs::{Dialog, Dialogs};
use super::event_queue::EventQueue;
use super::held_keys::HeldKeys;
use super::paste_watch::PasteWatch;
use super::second_click::SecondClick;
use super::system_theme::SystemTheme;
use super::{
    Outbox, UiRequest, board, focus, fonts, keyboard, layout, menus, screens, status_bar, theme,
    widgets,
};
use crate::app::{
    Action, App, BoardAction, Clock, Environment, FileAction, Geometry, PuzzleAction,
    SettingsAction, Switch, Theme, ViewAction, Wake,
};

/// Nothing is drawn in a window narrower or shorter than this, since the layout's arithmetic would not
/// hold.
const MIN_ROOM: f32 = 160.0;

pub struct Window {
    app: App,
    dialogs: Dialogs,
    event_queue: EventQueue,
    /// Keys that are kept from egui, because it draws three frames for every event that it sees.
    board_keys: Vec<Event>,
    /// The language that the fonts are set up for.
    language: Language,
    /// The title that the system was last given.
    title: String,
    _system_theme: Option<SystemTheme>,
    /// The cells to light up, because the pointer was on something that refers to them in the last frame.
    highlight: CellSet,
    held_keys: HeldKeys,
    paste_watch: PasteWatch,
    second_click: SecondClick,
}

impl Window {
    /// The window for a real desktop, which follows the system's theme.
    pub(super) fn on_desktop(
        ctx: &Context,
        environment: &Environment,
        file: Option<&Path>,
    ) -> Self {
        let window = Self::new(ctx, environment, file);
        window.language.make_current();
        #[cfg(target_os = "macos")]
        super::macos::menu::install(ctx);
        Self { _system_theme: Some(SystemTheme::follow(ctx)), ..window }
    }

    /// A window that keeps its own files in `folder`, asks nothing of the desktop, and makes the
    /// same puzzles for the same `seed`. Its clock starts at `now`.
    pub fn self_contained(
        ctx: &Context,
        folder: &Path,
        file: Option<&Path>,
        seed: u64,
        now: NaiveDateTime,
        language: Language,
    ) -> Self {
        let clock = Clock::starting_at(now);
        Self::new(
            ctx,
            &Environment { clock, language, ..Environment::self_contained(folder, seed) },
            file,
        )
    }

    /// Whether any background job has yet to deliver its result.
    pub fn is_busy(&self) -> bool {
        let jobs = self.app.jobs();
        // Results are not collected while a prompt is open, so then only jobs that are still computing
        // count.
        if self.app.prompt().is_some() { jobs.is_computing() } else { jobs.is_busy() }
    }

    /// For tests: see `Jobs::hold`.
    pub fn hold_jobs(&self, label: &str) -> Arc<()> {
        self.app.jobs().hold(label)
    }

    /// Sets the language directly, for tests in which a dialog covers the menu.
    pub fn set_language(&mut self, language: Language) {
        self.app.apply(SettingsAction::SetLanguage(Some(language)));
    }

    /// Moves the date and the time of day on, for tests of a window that stays open.
    pub fn pass_time(&mut self, time: TimeDelta) {
        self.app.pass_time(time);
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    fn new(ctx: &Context, environment: &Environment, file: Option<&Path>) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Announcer::default());
        ctx.options_mut(|options| {
            options.fallback_theme = egui::Theme::Light;
            // Quitting is one of our commands, because it may have to ask first.
            options.quit_shortcuts.clear();
            // Zooming is one of our commands too, because the scale is saved.
            options.zoom_with_keyboard = false;
        });
        let wake: Wake = Arc::new({
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        });
        let app = App::new(environment, file, wake);
        // The first frame is cleared before it is laid out, and must already have the right colour.
        set_theme(ctx, app.settings().theme());
        let language = app.preferences().language();
        fonts::install(ctx, language);
        Self {
            language,
            dialogs: Dialogs::new(environment.has_desktop),
            app,
            event_queue: EventQueue::default(),
            board_keys: Vec::new(),
            title: String::new(),
            _system_theme: None,
            highlight: CellSet::EMPTY,
            held_keys: HeldKeys::default(),
            paste_watch: PasteWatch::default(),
            second_click: SecondClick::default(),
        }
    }

    /// Tells the app what size the window is, and has egui follow the settings.
    fn apply_settings(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        if viewport.minimized != Some(true) && size.min_elem() >= MIN_ROOM {
            let maximised = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
            let window = Geometry { width: size.x as u16, height: size.y as u16, maximised };
            if window != self.app.preferences().window() {
                self.app.apply(ViewAction::Resize(window));
            }
        }
        ctx.set_zoom_factor(self.app.preferences().zoom());
        theme::set_motion(ctx, !self.app.settings().is_on(Switch::ReduceMotion));
        widgets::set_cell_names(ctx, self.app.settings().cell_names());
        let language = self.app.preferences().language();
        language.make_current();
        if std::mem::replace(&mut self.language, language) != language {
            follow_language(ctx, language);
        }
        set_theme(ctx, self.app.settings().theme());
    }

    fn carry_out(&mut self, ctx: &Context, request: UiRequest) {
        let effect = match request {
            UiRequest::Action(action) => Effect::Act(action),
            UiRequest::Command(command) if command.is_enabled(&self.app) => command.spec().effect,
            UiRequest::Command(_) => return,
            UiRequest::Show(dialog) => Effect::Show(dialog),
        };
        match effect {
            Effect::Act(action) => self.app.apply(action),
            Effect::Paste => {
                self.paste_watch.expect(ctx);
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Effect::Show(dialog) => {
                if let Dialog::Lesson(topic) = dialog {
                    self.app.apply(PuzzleAction::PrepareLesson(topic));
                }
                self.dialogs.start(dialog, &self.app);
            }
        }
        if let Some(text) = self.app.take_clipboard() {
            ctx.copy_text(text);
        }
    }

    /// Whether keys go to the board and the shortcuts, and not to a dialog, a menu or a text field.
    fn is_listening(&self, ctx: &Context) -> bool {
        !self.dialogs.is_open(&self.app) && !ctx.text_edit_focused() && !Popup::is_any_open(ctx)
    }

    /// Whether a frame's events are a single key that moves over the board, or the release of a key that egui did
    /// not see pressed.
    fn is_only_for_the_board(&self, ctx: &Context, events: &[Event]) -> bool {
        let [event @ Event::Key { key, pressed, .. }] = events else { return false };
        if !pressed {
            return keyboard::moves(*key) && !ctx.input(|input| input.key_down(*key));
        }
        let request =
            keyboard::interpret(ctx, event, self.held_keys, &self.app, focus::is_on_control(ctx));
        self.is_listening(ctx)
            && matches!(request, Some(UiRequest::Action(Action::Board(BoardAction::Move(_)))))
    }

    /// Handles this frame's keys and any dropped file. Each key is acted on in turn, since one may change
    /// what the next means, and the keys that were used are hidden from the widgets.
    fn take_keys_and_drops(&mut self, ctx: &Context) {
        let mut on_control = focus::is_on_control(ctx);
        let mut events = std::mem::take(&mut self.board_keys);
        ctx.input_mut(|input| events.append(&mut input.events));
        if self.paste_watch.has_failed(ctx, &events) && !ctx.text_edit_focused() {
            self.app.apply(FileAction::PasteNothing);
        }
        let mut used_any = false;
        self.held_keys.start_frame();
        events.retain(|event| {
            self.held_keys.follow(ctx, event);
            let request = self
                .is_listening(ctx)
                .then(|| keyboard::interpret(ctx, event, self.held_keys, &self.app, on_control));
            let Some(request) = request.flatten() else { return true };
            // Once the user types into the board, Space and the arrows go there too, and not to a focused
            // control.
            on_control &= !matches!(
                request,
                UiRequest::Action(Action::Board(
                    BoardAction::Type(_) | BoardAction::Mark(..) | BoardAction::Backspace
                ))
            );
            self.carry_out(ctx, request);
            used_any = true;
            false
        });
        let tabbing =
            events.iter().any(|event| matches!(event, Event::Key { key: egui::Key::Tab, .. }));
        ctx.input_mut(|input| input.events = events);
        if self.dialogs.is_open(&self.app) {
            return;
        }
        // The board has the focus whenever nothing else does, and it follows the selection.
        if let Some(cursor) = self.app.cursor()
            && !on_control
            && !tabbing
            && !Popup::is_any_open(ctx)
        {
            ctx.memory_mut(|memory| {
                if used_any {
                    memory.move_focus(egui::FocusDirection::None);
                }
                memory.request_focus(board::cell_id(cursor));
            });
        }
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        #[cfg(target_os = "macos")]
        let dropped = dropped.or_else(|| super::macos::opened_files::take(ctx));
        if let Some(path) = dropped {
            self.carry_out(ctx, FileAction::OpenFile(path).into());
            ctx.request_repaint();
        }
    }

    fn draw(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (app, compact) = (&self.app, layout::is_compact(ui.ctx()));
        let screen = screens::of(app.screen());
        let bar = Frame::new().fill(theme::palette(ui).surface);
        let margin = Margin {
            left: 8,
            right: if compact { 8 } else { 14 },
            top: 3,
            bottom: if compact { 5 } else { 9 },
        };
        Panel::top("bars").frame(bar.inner_margin(margin)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if compact { 1.0 } else { 4.0 };
            menus::bar(ui, app, outbox);
            screen.bar(ui, app, outbox);
        });
        let status = Panel::bottom("status").exact_size(if compact { 26.0 } else { 30.0 });
        status.frame(bar.inner_margin(Margin::symmetric(14, 0))).show(ui, |ui| {
            status_bar::show(ui, app, outbox);
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let mut board = app.board();
            board.scene = board.scene.with_highlight(self.highlight);
            screen.body(ui, app, board, outbox);
        });
    }

    fn update_title(&mut self, ctx: &Context) {
        let open = self.app.workspace().open_document();
        let title = format!(
            "{}{} – Ninefold",
            status_bar::name(&self.app),
            if open.is_file_out_of_date() { "*" } else { "" }
        );
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(&*title));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

/// Updates what is not written afresh in every frame.
fn follow_language(ctx: &Context, language: Language) {
    if language.font(false).is_some() {
        fonts::install(ctx, language);
        ctx.request_repaint();
    }
    #[cfg(target_os = "macos")]
    super::macos::menu::translate();
}

fn set_theme(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

impl eframe::App for Window {
    /// The backdrop is not painted, since clearing to its colour costs a renderer in software far less.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.event_queue.take_for_frame(&mut input.events) {
            ctx.request_repaint();
        }
        if self.is_only_for_the_board(ctx, &input.events) {
            self.board_keys.append(&mut input.events);
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.poll(ctx.input(|input| input.time));
        self.apply_settings(ctx);
        let closing = ctx.input(|input| input.viewport().close_requested());
        if closing && !self.app.is_quitting() {
            self.app.apply(FileAction::Quit);
        }
        match (closing, self.app.is_quitting()) {
            (true, false) => ctx.send_viewport_cmd(ViewportCommand::CancelClose),
            (false, true) => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.take_keys_and_drops(&ctx);
        let view = (std::mem::discriminant(self.app.screen()), self.dialogs.is_open(&self.app));
        let is_stray = self.second_click.is_stray(&ctx, view);
        let mut outbox = Outbox::default();
        if ui.max_rect().size().min_elem() >= MIN_ROOM {
            self.draw(ui, &mut outbox);
            self.dialogs.show(ui, frame, &self.app, &mut outbox);
            focus::paint_ring(ui);
        }
        if std::mem::replace(&mut self.highlight, outbox.highlight) != self.highlight {
            ctx.request_repaint();
        }
        self.app.apply(ViewAction::ListPuzzles(outbox.in_view));
        if outbox.preview.as_ref() != self.app.printing().preview().request() {
            self.app.apply(ViewAction::Preview(outbox.preview));
            ctx.request_repaint();
        }
        if is_stray {
            outbox.requests.clear();
        }
        for request in outbox.requests {
            self.carry_out(&ctx, request);
            ctx.request_repaint();
        }
        self.update_title(&ctx);
        if let Some(delay) = self.app.next_poll() {
            ctx.request_repaint_after(delay);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.shut_down();
    }
}
