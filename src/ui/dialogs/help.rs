//! The glossary, and About with the licence notices.

use std::sync::LazyLock;

use egui::{Align2, Id, Role, Ui, WidgetInfo};
use ninefold_language::{Phrase, tr};
use ninefold_logic::explain::glossary;

use super::{button_row, modal};
use crate::ui::fonts;
use crate::ui::widgets::{LongList, definition, paragraph, scrolling_in_dialog};

/// `packaging/notices.sh` writes this file.
const NOTICES: &str = include_str!("../../../THIRD-PARTY-NOTICES.txt");

pub fn glossary(ui: &Ui) -> bool {
    page(ui, tr!("glossary"), 560.0, |ui| {
        scrolling_in_dialog(ui, 180.0, |ui| {
            // Keeps the text clear of the scroll bar.
            ui.set_max_width((ui.available_width() - 12.0).max(0.0));
            for term in glossary::sorted() {
                definition(ui, term);
            }
        });
    })
}

pub fn about(ui: &Ui) -> bool {
    page(ui, format!("Ninefold {}", env!("CARGO_PKG_VERSION")).into(), 560.0, |ui| {
        paragraph(ui, tr!("tagline"));
        ui.weak(tr!("credits").to_string());
        ui.separator();
        notices(ui);
    })
}

/// Draws a dialog with a Close button, and returns whether it stays open.
fn page(ui: &Ui, heading: Phrase, width: f32, contents: fn(&mut Ui)) -> bool {
    let closed = modal(ui, heading, width, (), |ui| {
        contents(ui);
        button_row(ui, vec![(tr!("close"), ())])
    });
    closed.is_none()
}

/// Shows the licence notices. They have thousands of lines, so only those in view are laid out.
fn notices(ui: &mut Ui) {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| NOTICES.lines().collect());
    let height = (ui.ctx().content_rect().height() - 320.0).clamp(60.0, 400.0);
    let list = LongList {
        id: Id::unique("notices"),
        rows: LINES.len(),
        row_height: 15.0,
        height,
        reveal: None,
    };
    list.show(ui, |ui, number, response| {
        let (line, colour) = (LINES[number], ui.visuals().text_color());
        ui.painter().text(
            response.rect.left_center(),
            Align2::LEFT_CENTER,
            line,
            fonts::code(11.0),
            colour,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, line));
    });
}
