//! The controls that the views are made of. Each goes: size, allocate, interact, describe, paint.

mod button;
mod card;
mod long_list;
mod row;
mod slider;
mod tabs;

pub use button::{Button, Look, command_button, list_row};
pub use card::{Card, Tone, caption, paragraph};
pub use long_list::LongList;
pub use row::Row;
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

/// Lets Page Up and Page Down scroll the area that `ui` is in, unless a dialog is over it.
pub fn scroll_by_page_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
    if pages != 0.0 && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id())) {
        ui.scroll_with_delta(egui::vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// Whether `state` differs from what it was when this was last asked under `id`.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    id: egui::Id,
    state: T,
) -> bool {
    let changed = ui.data(|data| data.get_temp::<T>(id)).as_ref() != Some(&state);
    ui.data_mut(|data| data.insert_temp(id, state));
    changed
}

pub fn paint_focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, theme::palette(ui).accent);
        let radius = theme::CONTROL_RADIUS + 1;
        ui.painter().rect_stroke(response.rect.expand(1.0), radius, stroke, StrokeKind::Outside);
    }
}
