//! The modal dialogs. At most one shows at a time, and a prompt from the app takes priority.

mod browser;
mod filter;
mod find;
mod go_to_step;
mod header;
mod help;
mod lesson;
mod lesson_legend;
mod make;
pub mod playing;
mod preview;
mod print;
mod prompts;
mod relabel;
mod system_picker;
mod techniques;

use std::str::FromStr;

use egui::{Align, Frame, Id, Key, Layout, Margin, Modal, Response, RichText, TextEdit, Ui};
use ninefold_core::Transform;
use ninefold_language::{Phrase, sentence, tr};
use ninefold_logic::explain::Topic;

use super::widgets::{Button, Look, Tabs, announced, caption, dropdown, paragraph};
use super::{Outbox, focus, fonts, theme};
use crate::app::{Answer, App, FileAction, FileRequest, Mode, Prompt, SetterAction, Switch};
use browser::Browser;
use go_to_step::GoToStep;
use header::Header;
use lesson::OpenLesson;
pub use print::PrintPreset;
use system_picker::SystemPicker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Find,
    Glossary,
    About,
    Techniques,
    Header,
    GoToStep,
    NewGame,
    Practise,
    /// The Print dialog. Without a preset, it opens as it was last left.
    Print(Option<PrintPreset>),
    Make,
    Filter,
    Relabel,
    Lesson(Topic),
}

impl Dialog {
    pub fn can_open(self, app: &App) -> bool {
        match self {
            Self::Find | Self::Glossary | Self::About => true,
            Self::Header => app.screen().shows_document(),
            Self::Relabel => app.can(&SetterAction::Transform(Transform::Mirror).into()),
            Self::GoToStep => app.screen().mode() == Some(Mode::StepThrough),
            Self::Techniques
            | Self::NewGame
            | Self::Practise
            | Self::Print(_)
            | Self::Make
            | Self::Filter
            | Self::Lesson(_) => !app.screen().is_modal(),
        }
    }

    /// Whether it has a question or a choice, in which case its command's name ends in "…".
    pub fn asks_something(self) -> bool {
        match self {
            Self::Glossary | Self::About => false,
            Self::Find
            | Self::Techniques
            | Self::Header
            | Self::GoToStep
            | Self::NewGame
            | Self::Practise
            | Self::Print(_)
            | Self::Make
            | Self::Filter
            | Self::Relabel
            | Self::Lesson(_) => true,
        }
    }
}

/// The dialog that is open, with all that has been typed and chosen in it.
enum OpenDialog {
    Find(find::Find),
    Glossary,
    About,
    Techniques,
    Practise,
    Header(Header),
    GoToStep(GoToStep),
    Relabel(relabel::RelabelDialog),
    NewGame(playing::NewGameDialog),
    Make(make::MakeDialog),
    Filter(filter::FilterDialog),
    Print(print::PrintDialog),
    /// The second field is `None` until the app has prepared the lesson.
    Lesson(Topic, Option<Box<OpenLesson>>),
}

/// The file chooser in use while the app is asking for a file: the system's dialog or our own browser.
enum Chooser {
    System(SystemPicker),
    Own(Browser),
}

/// The dialogs that open as they were last left.
struct Remembered {
    new_game: playing::NewGameDialog,
    make: make::MakeDialog,
    print: print::PrintDialog,
}

pub struct Dialogs {
    open: Option<OpenDialog>,
    chooser: Option<Chooser>,
    remembered: Remembered,
    has_system_dialogs: bool,
}

impl Dialogs {
    pub fn new(has_system_dialogs: bool) -> Self {
        let remembered = Remembered {
            new_game: playing::NewGameDialog::new(),
            make: make::MakeDialog::new(),
            print: print::PrintDialog::new(),
        };
        Self { open: None, chooser: None, remembered, has_system_dialogs }
    }

    pub fn start(&mut self, dialog: Dialog, app: &App) {
        let Remembered { new_game, make, print } = &self.remembered;
        self.open = Some(match dialog {
            Dialog::Find => OpenDialog::Find(find::Find::new()),
            Dialog::Glossary => OpenDialog::Glossary,
            Dialog::About => OpenDialog::About,
            Dialog::Techniques => OpenDialog::Techniques,
            Dialog::Practise => OpenDialog::Practise,
            Dialog::Header => {
                OpenDialog::Header(Header::of(&app.workspace().open_document().document))
            }
            Dialog::GoToStep => OpenDialog::GoToStep(GoToStep::default()),
            Dialog::Relabel => OpenDialog::Relabel(relabel::RelabelDialog::default()),
            Dialog::NewGame => OpenDialog::NewGame(new_game.clone()),
            Dialog::Filter => OpenDialog::Filter(filter::FilterDialog::of(app)),
            Dialog::Make => OpenDialog::Make(make.reopened(app)),
            Dialog::Print(preset) => OpenDialog::Print(print.reopened(preset, app)),
            Dialog::Lesson(topic) => OpenDialog::Lesson(topic, None),
        });
    }

    pub fn is_open(&self, app: &App) -> bool {
        self.open.is_some() || app.prompt().is_some()
    }

    pub fn show(&mut self, ui: &Ui, frame: &eframe::Frame, app: &App, outbox: &mut Outbox) {
        let answer = match app.prompt() {
            Some(Prompt::Choose(request)) => self.choose_file(ui, frame, request, app),
            Some(prompt) => prompts::show(ui, prompt, app),
            None => {
                match self.open.take_if(|dialog| !dialog.show(ui, app, outbox)) {
                    Some(OpenDialog::NewGame(closed)) => self.remembered.new_game = closed,
                    Some(OpenDialog::Make(closed)) => self.remembered.make = closed,
                    Some(OpenDialog::Print(closed)) => self.remembered.print = closed,
                    _ => {}
                }
                None
            }
        };
        if answer.is_some() || !matches!(app.prompt(), Some(Prompt::Choose(_))) {
            self.chooser = None;
        }
        if let Some(answer) = answer {
            outbox.send(FileAction::Answer(answer));
        }
    }

    fn choose_file(
        &mut self,
        ui: &Ui,
        frame: &eframe::Frame,
        request: &FileRequest,
        app: &App,
    ) -> Option<Answer> {
        let own = || Chooser::Own(Browser::new(request));
        let uses_system = self.has_system_dialogs && !app.settings().is_on(Switch::OwnBrowser);
        let new = || if uses_system { Chooser::System(SystemPicker::default()) } else { own() };
        match self.chooser.get_or_insert_with(new) {
            Chooser::Own(browser) => browser.show(ui),
            Chooser::System(picker) => {
                let answer = picker.ask(request, frame, app.jobs());
                if answer.is_none() && asks_for_own_chooser(ui) {
                    self.chooser = Some(own());
                }
                answer
            }
        }
    }
}

impl OpenDialog {
    /// Draws the dialog, and returns whether it stays open.
    fn show(&mut self, ui: &Ui, app: &App, outbox: &mut Outbox) -> bool {
        match self {
            Self::Find(dialog) => dialog.show(ui, app, outbox),
            Self::About => help::about(ui),
            Self::Techniques => techniques::show(ui, app, outbox),
            Self::Glossary => help::glossary(ui),
            Self::Practise => playing::practise(ui, outbox),
            Self::Header(dialog) => dialog.show(ui, outbox),
            Self::GoToStep(dialog) => dialog.show(ui, app, outbox),
            Self::NewGame(dialog) => dialog.show(ui, outbox),
            Self::Print(dialog) => dialog.show(ui, app, outbox),
            Self::Filter(dialog) => dialog.show(ui, outbox),
            Self::Make(dialog) => dialog.show(ui, app, outbox),
            Self::Relabel(dialog) => dialog.show(ui, outbox),
            Self::Lesson(topic, lesson) => {
                let Some(prepared) = app.analysis().lesson(*topic) else {
                    return app.analysis().is_preparing_lesson();
                };
                let lesson =
                    lesson.get_or_insert_with(|| Box::new(OpenLesson::new(*topic, prepared)));
                lesson.show(ui, app.settings().is_on(Switch::Eureka), outbox)
            }
        }
    }
}

/// Shown while the system's file dialog is open. That dialog can open behind the window, or not at all,
/// so this one offers our own browser instead, and returns whether the user chose it. It has no Cancel
/// button, because rfd cannot close the system's dialog.
fn asks_for_own_chooser(ui: &Ui) -> bool {
    let answer = modal(ui, tr!("choose-a-file"), 380.0, false, |ui| {
        paragraph(ui, tr!("use-system-dialog"));
        ui.add(Button::new(tr!("choose-here"))).clicked().then_some(true)
    });
    answer == Some(true)
}

/// Draws a modal dialog. Returns the answer that `contents` gives, `on_escape` if Escape was pressed, or
/// `None` while there is no answer.
fn modal<T>(
    ui: &Ui,
    heading: Phrase,
    width: f32,
    on_escape: T,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let palette = theme::palette(ui);
    let frame = Frame::popup(ui.style()).corner_radius(theme::CARD_RADIUS + 2).inner_margin(20.0);
    let modal =
        Modal::new(Id::unique(("dialog", &heading))).frame(frame).backdrop_color(palette.scrim);
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 72.0).max(0.0));
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(egui::Role::Dialog);
            node.set_label(heading.to_string());
            node.set_modal();
        });
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.label(RichText::new(heading).font(fonts::bold(fonts::HEADING)));
        contents(ui)
    });
    let escaped = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
    response.inner.or(escaped.then_some(on_escape))
}

/// Draws the buttons at the foot of a dialog, from right to left, and returns the value of the one that
/// was clicked. The first is the default, which Enter presses.
fn button_row<T>(ui: &mut Ui, buttons: Vec<(Phrase, T)>) -> Option<T> {
    ui.add_space(4.0);
    let mut answer = None;
    let size = egui::vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        for (index, (name, value)) in buttons.into_iter().enumerate() {
            let look = if index == 0 { Look::Primary } else { Look::Outlined };
            let response = ui.add(Button::new(name).look(look).at_least(egui::vec2(76.0, 32.0)));
            if index == 0 && !focus_is_inside(ui) {
                response.request_focus();
            }
            if response.clicked() {
                answer = Some(value);
            }
        }
    });
    answer
}

/// Draws a control with its name as a caption above it.
fn captioned<T>(ui: &mut Ui, name: Phrase, control: impl FnOnce(&mut Ui) -> T) -> T {
    let scope = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        caption(ui, name);
        control(ui)
    });
    scope.inner
}

fn captioned_dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Phrase,
    options: &[(T, Phrase)],
    value: &mut T,
) {
    captioned(ui, name.clone(), |ui| dropdown(ui, name, ui.available_width(), options, value));
}

/// The options of a drop-down list, with “Any” before them.
fn any_or<T>(options: impl IntoIterator<Item = (T, Phrase)>) -> Vec<(Option<T>, Phrase)> {
    let options = options.into_iter().map(|(value, name)| (Some(value), name));
    [(None, tr!("any"))].into_iter().chain(options).collect()
}

fn unless_blank<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    let text = text.trim();
    if text.is_empty() { Ok(None) } else { text.parse::<T>().map(Some) }
}

/// A row of tabs that sets `value`.
fn choose<T: Copy + PartialEq>(ui: &mut Ui, name: Phrase, value: &mut T, choices: &[(Phrase, T)]) {
    let names: Vec<Phrase> = choices.iter().map(|(name, _)| name.clone()).collect();
    let chosen = choices.iter().position(|(_, choice)| choice == value).unwrap_or(0);
    let size = egui::vec2(ui.available_width(), 32.0);
    let tabs =
        captioned(ui, name, |ui| Tabs { names: &names, chosen: Some(chosen), size }.show(ui));
    *value = choices[tabs.iter().position(Response::clicked).unwrap_or(chosen)].1;
}

/// A one-line text field with a caption. It shows `hint` while it is empty.
fn text_line(ui: &mut Ui, name: Phrase, hint: Phrase, text: &mut String) -> Response {
    const MAX_LENGTH: usize = 200;
    let edit = TextEdit::singleline(text)
        .hint_text(hint)
        .char_limit(MAX_LENGTH)
        .margin(Margin::symmetric(8, 6));
    captioned(ui, name.clone(), |ui| {
        ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name)
    })
}

/// A `text_line` that takes the focus if nothing else in the dialog has it. Returns whether Enter was
/// pressed in it.
fn field(ui: &mut Ui, name: Phrase, text: &mut String) -> bool {
    let line = text_line(ui, name, Phrase::default(), text);
    let is_entered = is_entered(&line);
    if !focus_is_inside(ui) {
        line.request_focus();
    }
    is_entered
}

fn is_entered(line: &Response) -> bool {
    line.lost_focus() && line.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Shows, as an error, why the dialog's main button would do nothing.
fn objection(ui: &mut Ui, clause: &Phrase) {
    let text = RichText::new(sentence(clause)).color(theme::palette(ui).bad);
    announced(ui, |ui| ui.add(egui::Label::new(text).wrap()));
}

fn focus_is_inside(ui: &Ui) -> bool {
    focus::widget(ui.ctx()).is_some_and(|response| response.layer_id == ui.layer_id())
}
