//! The board: 81 cells that can be clicked, dragged over, focused and read aloud.

mod pointer;
mod reader;

use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::command::Command;
use super::layout::Layout;
use super::widgets::{Button, Look};
use super::{Outbox, fonts, paint, theme, view};
use crate::app::{App, Switch};
use crate::board::{Cell, CellSet};
use reader::Reader;

/// How long the wave takes to cross a board that has just been finished, in seconds.
const CELEBRATION: f32 = 1.4;

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn show(ui: &mut Ui, layout: &Layout, app: &App, spotlight: CellSet, outbox: &mut Outbox) {
    let reader = Reader::new(app);
    let selection = app.selection();
    let is_live = app.playback().is_none() && !app.is_paused();
    if is_live {
        pointer::presses(ui, layout.board, app).into_iter().for_each(|action| outbox.send(action));
    }
    for cell in Cell::all() {
        // Only the cursor's cell takes the focus, so that Tab crosses the board in one step.
        let sense = if cell == app.cursor() { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(paint::cell_rect(layout.board, cell), cell_id(cell), sense);
        response.widget_info(|| {
            let name = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
            let info = WidgetInfo::labeled(Role::GridCell, true, name);
            WidgetInfo { current_text_value: Some(reader.describe(cell)), ..info }
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_selected(selection.contains(cell))
        });
        if let Some(action) = pointer::click(ui, cell, &response, app).filter(|_| is_live) {
            outbox.send(action);
        }
    }

    let (scene, highlighted) = view::scene(app);
    let is_won = app.is_solved_by_player();
    let wave = ui.ctx().animate_bool_with_time(
        Id::unique("finish"),
        is_won,
        if is_won && !app.settings().is_on(Switch::ReduceMotion) { CELEBRATION } else { 0.0 },
    );
    paint::scene(
        ui.painter(),
        layout.board,
        &scene.with_wave(wave).with_spotlight(spotlight),
        theme::palette(ui),
    );
    number_lines(ui, layout, highlighted);
    if app.is_paused() {
        let place = Rect::from_center_size(layout.board.center(), vec2(130.0, 44.0));
        let resume = Button::new("Resume")
            .icon(lucide_icons::Icon::Play)
            .look(Look::Primary)
            .at_least(place.size());
        outbox
            .on_click(&ui.new_child(UiBuilder::new().max_rect(place)).add(resume), Command::Pause);
    }
}

pub fn cell_at(board: Rect, at: egui::Pos2) -> Option<Cell> {
    let place = (at - board.min) / board.width() * 9.0;
    Cell::new(place.y as usize, place.x as usize).filter(|_| board.contains(at))
}

fn number_lines(ui: &Ui, layout: &Layout, highlighted: Option<Cell>) {
    let (palette, board) = (theme::palette(ui), layout.board);
    let (size, away) = ((layout.gutter * 0.55).max(10.0), layout.gutter * 0.55);
    for line in 0..9 {
        let along = (line as f32 + 0.5) * board.width() / 9.0;
        for (at, current) in [
            (pos2(board.left() - away, board.top() + along), highlighted.map(Cell::row)),
            (pos2(board.left() + along, board.top() - away), highlighted.map(Cell::column)),
        ] {
            let (font, colour) = match current == Some(line) {
                true => (fonts::bold(size), palette.accent),
                false => (fonts::regular(size), palette.muted),
            };
            paint::centred(ui.painter(), at, line + 1, font, colour);
        }
    }
}
