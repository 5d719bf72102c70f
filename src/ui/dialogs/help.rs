//! The help and the credits.

use egui::{Align, Frame, Layout, Margin, RichText, Ui};

use super::{balanced, button_row, modal};
use crate::app::Mode;
use crate::explain::glossary::TERMS;
use crate::ui::command::Command;
use crate::ui::widgets::{caption, definition, paragraph, scrolling_in_dialog};
use crate::ui::{fonts, theme};

pub fn shortcuts(ui: &Ui) -> bool {
    page(ui, "Help and shortcuts", 960.0, shortcut_tables)
}

pub fn glossary(ui: &Ui) -> bool {
    page(ui, "Glossary", 560.0, |ui| {
        // Keeps the text clear of the scroll bar.
        ui.set_max_width((ui.available_width() - 12.0).max(0.0));
        TERMS.iter().for_each(|term| definition(ui, term));
    })
}

pub fn about(ui: &Ui) -> bool {
    page(ui, concat!("Ninefold ", env!("CARGO_PKG_VERSION")), 380.0, credits)
}

/// Says whether the page stays open.
fn page(ui: &Ui, heading: &str, width: f32, contents: fn(&mut Ui)) -> bool {
    let closed = modal(ui, heading, width, (), |ui| {
        scrolling_in_dialog(ui, 180.0, contents);
        button_row(ui, vec![("Close", ())])
    });
    closed.is_none()
}

/// What the keys do on the board, as pairs of a meaning and its keys.
pub fn board_keys(mode: Mode, ctx: &egui::Context) -> Vec<(&'static str, String)> {
    let typed = |(meaning, keys): (&'static str, &str)| (meaning, keys.to_owned());
    let (keys, commands): (&[_], &[_]) = match mode {
        Mode::Enter => (
            &[("Set a clue", "1–9"), ("Leave a blank", "Space"), ("Take it back", "Backspace")],
            &[Command::SwitchSource, Command::InsertCell, Command::RemoveCell],
        ),
        _ => (
            &[
                ("Write a digit", "1–9"),
                ("Corner candidate", "Shift+1–9"),
                ("Centre candidate", if ctx.os().is_mac() { "Cmd+1–9" } else { "Ctrl+1–9" }),
                ("Colour", "Alt+1–9"),
                ("Highlight digits", "Alt+Shift+1–9"),
                ("Select more", "Shift+Arrows"),
                ("Pad at the cell", "Right-click"),
            ],
            &[Command::Erase, Command::Hint],
        ),
    };
    keys.iter().copied().map(typed).chain(command_keys(commands, ctx)).collect()
}

pub fn key_table(ui: &mut Ui, rows: &[(&str, String)]) {
    let palette = theme::palette(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for (meaning, keys) in rows {
            ui.horizontal(|ui| {
                ui.label(RichText::new(*meaning).font(fonts::regular(fonts::SMALL + 1.0)));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let cap = Frame::new()
                        .fill(palette.hover)
                        .corner_radius(5)
                        .inner_margin(Margin::symmetric(7, 2));
                    cap.show(ui, |ui| caption(ui, keys));
                });
            });
        }
    });
}

fn command_keys(commands: &[Command], ctx: &egui::Context) -> Vec<(&'static str, String)> {
    let row = |command: &Command| {
        Some((command.spec().name.trim_end_matches('…'), command.shortcut_text(ctx)?))
    };
    commands.iter().filter_map(row).collect()
}

fn shortcut_tables(ui: &mut Ui) {
    // Keeps the keys clear of the scroll bar.
    ui.set_max_width((ui.available_width() - 12.0).max(0.0));
    paragraph(
        ui,
        "Type a puzzle’s clues in Enter, solve it yourself in Play, or follow a solve in Step \
         through. The status bar always tells whether the clues have no solution, one or several.",
    );
    let groups = Command::GROUPS.map(|(name, commands)| (name, command_keys(commands, ui.ctx())));
    let mut sections = Vec::new();
    for (name, mode) in [("Entering clues", Mode::Enter), ("Writing", Mode::Play)] {
        let mut rows = board_keys(mode, ui.ctx());
        rows.retain(|row| groups.iter().all(|(_, rows)| !rows.contains(row)));
        sections.push((name, rows));
    }
    sections.extend(groups);
    let moving = [("Next control", "Tab"), ("Menus", "F10"), ("Scroll", "Page Down")];
    sections.push(("Getting about", moving.map(|(meaning, key)| (meaning, key.to_owned())).into()));
    ui.spacing_mut().item_spacing.x = 28.0;
    let count = ((ui.available_width() / 220.0) as usize).max(1);
    ui.columns(count, |columns| {
        let lines = |(_, rows): &(_, Vec<_>)| rows.len() + 2;
        let heights: Vec<usize> = sections.iter().map(lines).collect();
        for ((name, rows), column) in sections.iter().zip(balanced(&heights, count)) {
            let ui = &mut columns[column];
            ui.add_space(4.0);
            ui.label(RichText::new(*name).font(fonts::bold(fonts::BODY)));
            key_table(ui, rows);
        }
    });
}

fn credits(ui: &mut Ui) {
    paragraph(ui, "Enter a Sudoku, check it, solve it and watch how.");
    ui.weak(
        "Free software under the MIT or Apache 2.0 licence. The typeface is Inter (SIL Open Font \
         License 1.1) and the icons are Lucide (ISC licence). The digit reader was trained on \
         handwriting from the International Unipen Foundation (CC BY 4.0).",
    );
}
