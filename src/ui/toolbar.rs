//! The toolbar: files and history on the left, the modes in the middle, Hint and Solve on the right.

use egui::{Align, Layout, Ui, vec2};

use super::command::Command;
use super::widgets::{Look, Tabs, command_button};
use super::{Outbox, layout};
use crate::app::App;

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let compact = layout::is_compact(ui.ctx());
    let narrow = ui.available_width() < 1000.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for command in [Command::New, Command::Open, Command::Save] {
            command_button(ui, command, app, outbox, |b| b.look(Look::Quiet).icon_only(narrow));
        }
        ui.add(egui::Separator::default().spacing(12.0).shrink(7.0));
        for command in [Command::Undo, Command::Redo] {
            command_button(ui, command, app, outbox, |b| b.look(Look::Quiet).icon_only(true));
        }

        let size = vec2(if compact { 300.0 } else { 348.0 }, 32.0);
        let centred = ui.max_rect().center().x - size.x / 2.0;
        ui.add_space((centred - ui.cursor().left()).max(10.0));
        let commands = Command::MODES.map(|(_, command)| command);
        let chosen = Command::MODES.iter().position(|&(mode, _)| Some(mode) == app.screen().mode());
        let tabs = Tabs { names: &commands.map(|command| command.spec().name), chosen, size };
        for (response, command) in tabs.show(ui).into_iter().zip(commands) {
            outbox.on_click(&command.add_tooltip(response, app), command);
        }

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            command_button(ui, Command::Solve, app, outbox, |button| button.look(Look::Primary));
            ui.add_space(4.0);
            command_button(ui, Command::Hint, app, outbox, |button| button.icon_only(compact));
        });
    });
}
