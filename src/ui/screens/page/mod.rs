//! My puzzles, Calendar, Statistics and Learn: each one column down the middle of the window.

mod calendar;
mod chart;
mod learn;
mod my_puzzles;
mod statistics;

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use lucide_icons::Icon;
use ninefold_language::{Phrase, tr};

use super::ScreenUi;
use crate::app::{Action, App, BoardView, Page, PageScreen};
use crate::ui::command::Command;
use crate::ui::widgets::{Button, Look, button_width, scrolling};
use crate::ui::{Outbox, layout, panel, toolbar};

const PAGES: [Page; 4] = [Page::Puzzles, Page::Calendar, Page::Statistics, Page::Learn];
const MAX_WIDTH: f32 = 860.0;

impl ScreenUi for PageScreen {
    fn bar(&self, ui: &mut Ui, app: &App, outbox: &mut Outbox) {
        let is_compact = layout::is_compact(ui.ctx());
        ui.horizontal(|ui| {
            let back = Button::new(if is_compact { tr!("back") } else { tr!("back-to-my-board") });
            outbox.on_click(&ui.add(back.icon(Icon::ArrowLeft).look(Look::Quiet)), Action::Cancel);
            let chosen = PAGES.iter().position(|&page| page == self.page);
            let room_after = button_width(ui, &tr!("new-game"));
            toolbar::tabs(ui, &PAGES.map(Command::Page), chosen, room_after, app, outbox);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                toolbar::new_game(ui, app, outbox, |button| button.look(Look::Primary));
            });
        });
    }

    fn body(&self, ui: &mut Ui, app: &App, _: BoardView, outbox: &mut Outbox) {
        let margin = if layout::is_compact(ui.ctx()) { 10.0 } else { 20.0 };
        let width = (ui.available_width() - 2.0 * margin).clamp(0.0, MAX_WIDTH).floor();
        let height = ui.available_height() - 2.0 * margin;
        let area = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
        scrolling(ui, area, |ui| {
            let corner = ui.cursor().min + vec2((ui.available_width() - width) / 2.0, margin);
            let column = Rect::from_min_size(corner.round(), vec2(width, height.max(0.0)));
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                ui.spacing_mut().item_spacing.y = panel::gap(ui);
                panel::notices(ui, app, outbox);
                match self.page {
                    Page::Puzzles => my_puzzles::show(ui, self, column.bottom(), app, outbox),
                    Page::Calendar => calendar::show(ui, self.day, app, outbox),
                    Page::Statistics => statistics::show(ui, app, outbox),
                    Page::Learn => learn::show(ui, app, outbox),
                }
            });
            ui.add_space(margin - 1.0);
        });
    }

    fn status(&self) -> Option<Phrase> {
        Some(tr!("board-as-you-left-it"))
    }
}
