//! The toolbar: games, files and history on the left, the modes in the middle, then Hint and Solve.

use egui::{Align, Layout, Ui, vec2};
use ninefold_language::{Phrase, tr};

use super::command::Command;
use super::widgets::{Button, Look, Tabs, button_width, command_button};
use super::{Outbox, layout, menus};
use crate::app::{App, Screen};

const ICON_BUTTON_ROOM: f32 = 38.0;

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let compact = layout::is_compact(ui.ctx());
    let narrow = ui.available_width() < 1000.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        new_game(ui, app, outbox, |button| button.look(Look::Quiet).icon_only(compact));
        command_button(ui, Command::Open, app, outbox, |b| b.look(Look::Quiet).icon_only(narrow));
        let mut icons = |ui: &mut Ui, commands: &[Command]| {
            for &command in commands {
                command_button(ui, command, app, outbox, |b| b.look(Look::Quiet).icon_only(true));
            }
        };
        icons(ui, &[Command::Save]);
        ui.add(egui::Separator::default().spacing(12.0).shrink(7.0));
        icons(ui, &[Command::Undo, Command::Redo]);

        let chosen = Command::MODES.iter().position(|&(mode, _)| Some(mode) == app.screen().mode());
        let [hint, solve] =
            [Command::Hint, Command::Solve].map(|it| button_width(ui, &it.spec().name));
        // In a compact window, one of the two buttons is only an icon.
        let room_after = if compact { hint.max(solve) + ICON_BUTTON_ROOM } else { hint + solve };
        tabs(ui, &Command::MODES.map(|(_, command)| command), chosen, room_after, app, outbox);

        // A player wants a hint and not the answer, so during play Hint is the prominent button.
        let is_playing = matches!(app.screen(), Screen::Play(_) | Screen::Practice(_));
        let hint =
            if is_playing && Command::Hint.is_enabled(app) { Look::Primary } else { Look::Quiet };
        let solve = if is_playing { Look::Quiet } else { Look::Outlined };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            command_button(ui, Command::Solve, app, outbox, |b| {
                b.look(solve).icon_only(compact && is_playing)
            });
            ui.add_space(4.0);
            command_button(ui, Command::Hint, app, outbox, |b| {
                b.look(hint).icon_only(compact && !is_playing)
            });
        });
    });
}

/// The button with the menu of games.
pub fn new_game(
    ui: &mut Ui,
    app: &App,
    outbox: &mut Outbox,
    adjust: impl FnOnce(Button) -> Button,
) {
    let button = adjust(Button::new(tr!("new-game")).icon(Command::NewGame.spec().icon));
    menus::under(&ui.add(button).on_hover_text(tr!("new-game")), app, outbox, menus::new_games);
}

/// Draws a tab for each command, centred in the bar if there is room. They leave `room_after` free for the buttons
/// on their right.
pub fn tabs(
    ui: &mut Ui,
    commands: &[Command],
    chosen: Option<usize>,
    room_after: f32,
    app: &App,
    outbox: &mut Outbox,
) {
    let width: f32 = if layout::is_compact(ui.ctx()) { 100.0 } else { 116.0 };
    let room = ui.available_width() - room_after - 6.0;
    let size = vec2((width * commands.len() as f32).min(room - 10.0), 32.0);
    let centred = ui.max_rect().center().x - size.x / 2.0;
    ui.add_space((centred - ui.cursor().left()).min(room - size.x).max(10.0));
    let names: Vec<Phrase> = commands.iter().map(|command| command.spec().name).collect();
    for (response, &command) in
        (Tabs { names: &names, chosen, size }).show(ui).into_iter().zip(commands)
    {
        outbox.on_click(&command.add_tooltip(response, app), command);
    }
}
