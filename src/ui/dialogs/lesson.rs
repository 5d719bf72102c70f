//! "About this technique": the idea in a few words, and an example.

use egui::{Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use super::{button_row, modal};
use crate::app::{Action, HintAction, LessonView, PuzzleAction, StepView};
use crate::board::CellSet;
use crate::logic::Technique;
use crate::ui::widgets::{caption, paragraph, scrolling};
use crate::ui::{Outbox, UiRequest, paint, prose, theme};

/// A lesson that is open.
pub struct OpenLesson {
    pub technique: Technique,
    paragraphs: [String; 2],
    example: StepView,
    highlight: CellSet,
}

impl OpenLesson {
    pub fn new(technique: Technique, LessonView { paragraphs, example }: &LessonView) -> Self {
        Self {
            technique,
            paragraphs: paragraphs.clone(),
            example: example.clone(),
            highlight: CellSet::EMPTY,
        }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, ui: &Ui, eureka: bool, outbox: &mut Outbox) -> bool {
        let closed = modal(ui, self.technique.title(), 900.0, false, |ui| {
            let room = (ui.ctx().content_rect().height() - 170.0).min(ui.available_width() * 0.52);
            let side = (room.max(9.0) / 9.0).floor() * 9.0;
            ui.horizontal_top(|ui| {
                self.diagram(ui, side);
                ui.add_space(12.0);
                let area = ScrollArea::vertical()
                    .auto_shrink(false)
                    .min_scrolled_height(side)
                    .max_height(side);
                scrolling(ui, area, |ui| _ = ui.vertical(|ui| self.words(ui, eureka)));
            });
            button_row(ui, vec![("Close", false), ("Practise it", true)])
        });
        if closed == Some(true) {
            outbox.send(PuzzleAction::Practise(self.technique));
        }
        closed.is_none()
    }

    fn diagram(&self, ui: &mut Ui, side: f32) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, "Diagram of the example"));
        let scene = self.example.scene().with_highlight(self.highlight);
        let board = egui::Rect::from_min_size(rect.min.round(), rect.size());
        paint::scene(ui.painter(), board, &scene, theme::palette(ui));
    }

    fn words(&mut self, ui: &mut Ui, eureka: bool) {
        ui.set_max_width((ui.available_width() - 10.0).max(0.0));
        self.paragraphs.iter().for_each(|text| paragraph(ui, text));
        ui.add_space(2.0);
        caption(ui, "In this example");
        let mut outbox = Outbox::default();
        prose::show(ui, &self.example, eureka, &mut outbox);
        let has_highlight_moved =
            std::mem::replace(&mut self.highlight, outbox.highlight) != outbox.highlight;
        if has_highlight_moved || !outbox.requests.is_empty() {
            ui.ctx().request_repaint();
        }
        for request in outbox.requests {
            if let UiRequest::Action(Action::Hint(HintAction::Read(how))) = request {
                self.example.read(how);
            }
        }
    }
}
