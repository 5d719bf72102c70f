//! Step through: the board, the controls beneath it, and the current step in words.

mod depth_chart;
mod heat_map;
mod path;
mod search_step;
mod statistics;
mod transport;

use egui::{Rect, Ui, UiBuilder, vec2};

use super::ScreenUi;
use crate::app::{App, Approach, BoardView, StepAction, StepThrough, Timeline};
use crate::ui::layout::Layout;
use crate::ui::widgets::Tabs;
use crate::ui::{Outbox, board, panel};

const TABS_HEIGHT: f32 = 34.0;

impl ScreenUi for StepThrough {
    fn body(&self, ui: &mut Ui, app: &App, board: BoardView, outbox: &mut Outbox) {
        let layout = Layout::new(ui);
        board::show(ui, &layout, app, board, outbox);
        transport::show(ui, layout.dock, app, self, outbox);
        let mut cards = layout.panel;
        if self.can_search() {
            approaches(ui, cards, self.options().approach, outbox);
            cards.min.y += TABS_HEIGHT + panel::gap(ui);
        }
        panel::show(ui, cards, app, outbox, |ui, outbox| match self.timeline() {
            Timeline::Logic(walk) => path::show(ui, app, self, walk, outbox),
            Timeline::Search(searches) => {
                search_step::show(ui, app, self, searches.shown(), outbox);
                statistics::show(ui, searches, self.options().heat, outbox);
            }
        });
    }
}

fn approaches(ui: &mut Ui, panel: Rect, current: Approach, outbox: &mut Outbox) {
    let size = vec2(panel.width(), TABS_HEIGHT);
    let names = if size.x < 330.0 {
        ["Logic", "Smart", "Backtrack"]
    } else {
        Approach::ALL.map(Approach::name)
    };
    let chosen = Approach::ALL.iter().position(|&one| one == current);
    let tabs = Tabs { names: &names, chosen, size }
        .show(&mut ui.new_child(UiBuilder::new().max_rect(panel)));
    for (response, approach) in tabs.into_iter().zip(Approach::ALL) {
        outbox.on_click(
            &response.accessible_name(approach.name()),
            StepAction::SetApproach(approach),
        );
    }
}
