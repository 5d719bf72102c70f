//! One frame: take the input, draw every view, and carry out what they ask for.

#[cfg(test)]
mod stress;

use std::path::Path;
use std::sync::Arc;

use egui::{
    CentralPanel, Context, Frame, Margin, Panel, Popup, ThemePreference, Ui, ViewportCommand,
};

use super::command::Effect;
use super::dialogs::Dialogs;
use super::layout::{self, Layout};
use super::system_theme::SystemTheme;
use super::trickle::Trickle;
use super::{
    Outbox, Request, board, focus, fonts, keyboard, menu_bar, pad, panel, review, status_bar,
    theme, toolbar, transport, view,
};
use crate::app::{Action, App, Folders, Geometry, Printout, Switch, Theme, Wake};
use crate::board::CellSet;

/// In a smaller window nothing could be seen, and the layout's sums would not hold.
const LEAST_ROOM: f32 = 160.0;

pub struct Window {
    app: App,
    dialogs: Dialogs,
    trickle: Trickle,
    /// The title that the system was last given.
    title: String,
    system_theme: Option<SystemTheme>,
    /// The cells of the sentence that the pointer was on in the last frame.
    spotlight: CellSet,
    picture: review::Texture,
}

impl Window {
    /// The window as users get it.
    pub(super) fn on_desktop(ctx: &Context, folders: &Folders, file: Option<&Path>) -> Self {
        let mut window = Self::new(ctx, folders, file, true);
        window.system_theme = Some(SystemTheme::follow(ctx));
        window
    }

    /// A window that keeps its own files in `folder` and asks nothing of the desktop.
    pub fn self_contained(ctx: &Context, folder: &Path, file: Option<&Path>) -> Self {
        Self::new(ctx, &Folders::inside(folder), file, false)
    }

    /// Whether background work is still to report.
    pub fn is_busy(&self) -> bool {
        self.app.is_busy()
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    fn new(ctx: &Context, folders: &Folders, file: Option<&Path>, system_dialogs: bool) -> Self {
        fonts::install(ctx);
        theme::install(ctx);
        ctx.options_mut(|options| {
            options.fallback_theme = egui::Theme::Light;
            // Quitting is one of our commands, because it may have to ask first.
            options.quit_shortcuts.clear();
            // So is the scale, because it is remembered.
            options.zoom_with_keyboard = false;
        });
        let wake: Wake = Arc::new({
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        });
        Self {
            dialogs: Dialogs::new(system_dialogs, &wake),
            app: App::new(folders, file, wake),
            trickle: Trickle::default(),
            title: String::new(),
            system_theme: None,
            spotlight: CellSet::EMPTY,
            picture: review::Texture::default(),
        }
    }

    /// Tells the app what size the window is, and has egui follow the settings.
    fn apply_settings(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        if viewport.minimized != Some(true) && size.min_elem() >= LEAST_ROOM {
            let maximised = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
            self.app.set_window(Geometry {
                width: size.x as u16,
                height: size.y as u16,
                maximised,
            });
        }
        ctx.set_zoom_factor(self.app.zoom());
        theme::set_motion(ctx, !self.app.settings().is_on(Switch::ReduceMotion));
        ctx.set_theme(match self.app.settings().theme() {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        let effect = match request {
            Request::Action(action) => Effect::Act(action),
            Request::Command(command) if command.is_enabled(&self.app) => command.spec().effect,
            Request::Command(_) => return,
            Request::CopyAs(format) => Effect::Copy(format),
            Request::Export(output) => Effect::Act(Action::SavePrintout(
                Printout::Picture(view::picture(&self.app)),
                output,
            )),
            Request::Show(page) => Effect::Show(page),
        };
        match effect {
            Effect::Act(action) => self.app.apply(action),
            Effect::Copy(format) => {
                let text = format.write(&[self.app.draft().document.clone().into()]);
                ctx.copy_text(text.trim_end_matches('\n').to_owned());
                self.app.apply(Action::Copied(format));
            }
            Effect::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Show(page) => self.dialogs.page = Some(page),
        }
        ctx.request_repaint();
    }

    /// Acts on each key in turn, since one may change what the next means, and hides the keys that
    /// it used from the widgets.
    fn take_keys_and_drops(&mut self, ctx: &Context) {
        let mut on_control = focus::is_on_control(ctx);
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let mut used_any = false;
        events.retain(|event| {
            let listening = !self.dialogs.is_open(&self.app)
                && !ctx.text_edit_focused()
                && !Popup::is_any_open(ctx);
            let request = listening.then(|| keyboard::interpret(event, &self.app, on_control));
            let Some(request) = request.flatten() else { return true };
            // Whoever types into the board wants Space and the arrows to go there too.
            on_control &= !matches!(
                request,
                Request::Action(Action::Type(_) | Action::Mark(..) | Action::Backspace)
            );
            self.carry_out(ctx, request);
            used_any = true;
            false
        });
        let tabbing = events
            .iter()
            .any(|event| matches!(event, egui::Event::Key { key: egui::Key::Tab, .. }));
        ctx.input_mut(|input| input.events = events);
        if self.dialogs.is_open(&self.app) {
            return;
        }
        // The board has the focus whenever nothing else does, and it follows the selection.
        let has_board = self.app.review().is_none_or(|review| review.frame.is_none());
        if has_board && !on_control && !tabbing && !Popup::is_any_open(ctx) {
            ctx.memory_mut(|memory| {
                if used_any {
                    memory.move_focus(egui::FocusDirection::None);
                }
                memory.request_focus(board::cell_id(self.app.cursor()));
            });
        }
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped {
            self.carry_out(ctx, Action::OpenFile(path).into());
        }
    }

    fn draw(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let (app, compact) = (&self.app, layout::is_compact(ui.ctx()));
        let bar = Frame::new().fill(theme::palette(ui).surface);
        let margin = Margin {
            left: 8,
            right: if compact { 8 } else { 14 },
            top: 3,
            bottom: if compact { 5 } else { 9 },
        };
        Panel::top("bars").frame(bar.inner_margin(margin)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if compact { 1.0 } else { 4.0 };
            menu_bar::show(ui, app, outbox);
            match app.review() {
                Some(review) => review::bar(ui, app, review, outbox),
                None => toolbar::show(ui, app, outbox),
            }
        });
        let status = Panel::bottom("status").exact_size(if compact { 26.0 } else { 30.0 });
        status.frame(bar.inner_margin(Margin::symmetric(14, 0))).show(ui, |ui| {
            status_bar::show(ui, app, outbox);
        });
        CentralPanel::no_frame().show(ui, |ui| {
            ui.painter().rect_filled(ui.max_rect(), 0.0, theme::palette(ui).backdrop);
            if let Some(review) = app.review() {
                return review::show(ui, app, review, &mut self.picture, outbox);
            }
            self.picture.forget();
            let layout = Layout::new(ui.max_rect(), compact, ui.pixels_per_point());
            board::show(ui, &layout, app, self.spotlight, outbox);
            // Tab follows this order. The pad is last, since the keyboard has digits of its own.
            if let Some(playback) = app.playback() {
                transport::show(ui, layout.dock, app, playback, outbox);
            }
            panel::show(ui, layout.panel, app, outbox);
            if app.playback().is_none() {
                pad::show(ui, layout.dock, app, outbox);
            }
        });
    }

    fn update_title(&mut self, ctx: &Context) {
        let draft = self.app.draft();
        let title =
            format!("{}{} – Ninefold", draft.name(), if draft.is_modified() { "*" } else { "" });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.trickle.admit(&mut input.events) {
            ctx.request_repaint();
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.poll(ctx.input(|input| input.time));
        self.apply_settings(ctx);
        let closing = ctx.input(|input| input.viewport().close_requested());
        if closing && !self.app.is_quitting() {
            self.app.apply(Action::Quit);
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
        let mut outbox = Outbox::default();
        if ui.max_rect().size().min_elem() >= LEAST_ROOM {
            self.draw(ui, &mut outbox);
            self.dialogs.show(ui, frame, &self.app, &mut outbox);
            focus::paint_ring(ui);
        }
        if std::mem::replace(&mut self.spotlight, outbox.spotlight) != self.spotlight {
            ctx.request_repaint();
        }
        self.app.set_puzzles_in_view(outbox.in_view);
        for request in outbox.requests {
            self.carry_out(&ctx, request);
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
