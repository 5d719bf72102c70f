//! How to begin, shown while the board is empty.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::{App, FileAction, Sample};
use crate::ui::command::Command;
use crate::ui::widgets::{Card, Tone, caption, command_button, list_row, paragraph};
use crate::ui::{Outbox, theme};

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    Card::headed("Start with a puzzle", Tone::Neutral).show(ui, |ui| {
        paragraph(ui, "Type its clues row by row, with Space for each blank. Or open or paste it, as text, a photo or a screenshot.");
        ui.horizontal_wrapped(|ui| {
            for command in [Command::Open, Command::Paste, Command::NewPuzzle] {
                command_button(ui, command, app, outbox, |button| button);
            }
        });
    });
    Card::default().show(ui, |ui| {
        caption(ui, "Or try a sample");
        ui.spacing_mut().item_spacing.y = 2.0;
        let icon = (Icon::Grid3x3, theme::palette(ui).accent);
        for sample in Sample::ALL {
            let row = list_row(ui, icon, sample.name, sample.description);
            outbox.on_click(&row, FileAction::OpenSample(sample));
        }
    });
}
