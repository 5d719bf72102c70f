//! The digit pad beneath the board.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::command::Command;
use super::widgets::Look;
use super::{Outbox, fonts, paint, theme};
use crate::app::{Action, App};
use crate::board::Digit;

pub fn show(ui: &Ui, dock: Rect, app: &App, outbox: &mut Outbox) {
    let palette = theme::palette(ui);
    let gap = (dock.width() / 100.0).clamp(3.0, 8.0);
    let size = vec2((dock.width() - 9.0 * gap) / 10.0, dock.height());
    // Narrow keys have no room for words.
    let roomy = size.x >= 42.0;
    let key = |index: usize, name: &str| {
        let rect = Rect::from_min_size(dock.min + vec2(index as f32 * (size.x + gap), 0.0), size);
        let response = ui.interact(rect, egui::Id::unique(("pad", index)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        Look::Outlined.paint(ui, &response);
        response
    };
    let face = |rect: Rect| rect.center() - vec2(0.0, if roomy { size.y * 0.11 } else { 0.0 });
    let footnote = |rect: Rect, text: &str| {
        let (at, font) =
            (rect.center() + vec2(0.0, size.y * 0.26), fonts::regular(fonts::SMALL - 1.0));
        if roomy {
            ui.painter().text(at, Align2::CENTER_CENTER, text, font, palette.muted);
        }
    };

    let values = app.sheet().values();
    for digit in Digit::all() {
        let response = key(digit.index(), &format!("Digit {digit}"));
        outbox.on_click(&response, Action::Type(Some(digit)));
        let left = 9_usize.saturating_sub(values.cells_with(digit).len());
        let colour = if left == 0 { palette.muted } else { palette.text };
        let font = fonts::medium((size.y * 0.34).round());
        paint::centred(ui.painter(), face(response.rect), digit, font, colour);
        footnote(response.rect, &if left == 0 { "✓".to_owned() } else { format!("{left} left") });
    }

    let erase = Command::Erase.spec();
    let response = key(9, erase.name).on_hover_text(Command::Erase.tooltip(app, ui.ctx()));
    outbox.on_click(&response, Command::Erase);
    let icon_size = (size.y * 0.29).round();
    paint::icon(ui.painter(), face(response.rect), erase.icon, icon_size, palette.text);
    footnote(response.rect, erase.name);
}
