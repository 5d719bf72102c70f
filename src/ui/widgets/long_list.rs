use egui::{Id, Rect, Sense, Ui, UiBuilder, pos2, vec2};

use crate::ui::theme;

const BAR_WIDTH: f32 = 10.0;

/// A scrolling list that draws only the rows in view.
///
/// egui's own keeps its position as an `f32` of points, which moves in visible jumps after a few
/// hundred thousand rows. This one counts rows.
pub struct LongList {
    pub id: Id,
    pub rows: usize,
    pub row_height: f32,
    pub height: f32,
    /// A row to bring into view.
    pub reveal: Option<usize>,
}

impl LongList {
    pub fn show(self, ui: &mut Ui, mut row: impl FnMut(&mut Ui, usize, Rect)) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), self.height));
        let in_view = f64::from(self.height / self.row_height);
        let furthest = (self.rows as f64 - in_view).max(0.0);
        let mut top: f64 = ui.data(|data| data.get_temp(self.id)).unwrap_or(0.0);
        if let Some(row) = self.reveal {
            top = top.min(row as f64).max(row as f64 + 1.0 - in_view);
        }
        if furthest > 0.0 && ui.rect_contains_pointer(rect) {
            // Taken, so that the panel around the list stays still.
            let wheel = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
            top -= f64::from(wheel / self.row_height);
        }

        let (list, bar) =
            rect.split_left_right_at_x(rect.right() - if furthest > 0.0 { BAR_WIDTH } else { 0.0 });
        let thumb = (self.height * (in_view / self.rows.max(1) as f64) as f32)
            .clamp(24.0, self.height.max(24.0));
        let travel = (self.height - thumb).max(1.0);
        if let Some(pointer) = ui.interact(bar, self.id, Sense::DRAG).interact_pointer_pos() {
            top = furthest * f64::from((pointer.y - bar.top() - thumb / 2.0) / travel);
        }
        top = top.clamp(0.0, furthest);
        ui.data_mut(|data| data.insert_temp(self.id, top));
        if furthest > 0.0 {
            let corner = pos2(bar.right() - 5.0, bar.top() + travel * (top / furthest) as f32);
            let colour = theme::palette(ui).muted.gamma_multiply(0.5);
            ui.painter().rect_filled(Rect::from_min_size(corner, vec2(5.0, thumb)), 2.5, colour);
        }

        let ui = &mut ui.new_child(UiBuilder::new().max_rect(list));
        ui.shrink_clip_rect(list);
        for number in top as usize..self.rows.min((top + in_view).ceil() as usize) {
            let y = list.top() + ((number as f64 - top) as f32 * self.row_height).round();
            row(
                ui,
                number,
                Rect::from_min_size(pos2(list.left(), y), vec2(list.width(), self.row_height)),
            );
        }
    }
}
