//! The controls that the views are made of. Each goes: size, allocate, interact, describe, paint.

mod button;
mod card;
mod slider;
mod tabs;

pub use button::{Button, Look, command_button, list_row};
pub use card::{Card, Tone, caption, paragraph};
pub use slider::Slider;
pub use tabs::Tabs;

use egui::{Color32, Response, Stroke, StrokeKind, Ui};
use lucide_icons::Icon;

use super::{paint, theme};

/// An icon as decoration, which a screen reader passes over.
pub fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: Color32) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(size));
    paint::icon(ui.painter(), rect.center(), icon, size, colour);
}

fn paint_focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, theme::palette(ui).accent);
        let radius = theme::CONTROL_RADIUS + 1;
        ui.painter().rect_stroke(response.rect.expand(1.0), radius, stroke, StrokeKind::Outside);
    }
}
