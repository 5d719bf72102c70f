//! The board: 81 cells that can be clicked, focused and read aloud.

use egui::{Id, Role, Sense, Ui, WidgetInfo, pos2};

use super::layout::Layout;
use super::{Outbox, fonts, paint, theme};
use crate::app::{Action, App};
use crate::board::{Cell, Conflict, Grid, Source};
use crate::scene::{Scene, SearchOptions};
use crate::search::Search;

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn show(ui: &Ui, layout: &Layout, app: &App, outbox: &mut Outbox) {
    let search = app.playback().map(|playback| playback.shown());
    let values = search.map_or_else(|| app.sheet().values(), |search| *search.grid());
    let conflicts = values.conflicts();
    for cell in Cell::all() {
        // Only the selected cell takes the focus, so that Tab crosses the board in one step.
        let sense = if cell == app.cursor() { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(paint::cell_rect(layout.board, cell), cell_id(cell), sense);
        response.widget_info(|| {
            let name = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
            let value = describe(cell, &values, author(cell, app, search), &conflicts);
            let info = WidgetInfo::labeled(Role::GridCell, true, name);
            WidgetInfo { current_text_value: Some(value), ..info }
        });
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_selected(cell == app.cursor()));
        let pressed = response.is_pointer_button_down_on() && cell != app.cursor();
        if search.is_none() && (pressed || response.clicked()) {
            outbox.send(Action::Select(cell));
        }
    }

    let (scene, highlighted) = match app.playback() {
        Some(playback) => {
            let last_step = !playback.is_racing();
            let options = SearchOptions { last_step, heat: playback.choices().heat };
            let cell = playback.shown().last_step().and_then(|step| step.cell());
            (Scene::of_search(playback.shown(), options), cell.filter(|_| last_step))
        }
        None => (Scene::of_sheet(app.sheet(), app.cursor()), Some(app.cursor())),
    };
    paint::scene(ui.painter(), layout.board, &scene, theme::palette(ui));
    number_lines(ui, layout, highlighted);
}

fn author(cell: Cell, app: &App, search: Option<&Search>) -> &'static str {
    match (search, app.sheet()[cell].source()) {
        (_, Some(Source::Given)) => "given",
        (Some(search), _) if search.guessed().contains(cell) => "guess",
        (None, Some(Source::Player)) => "yours",
        _ => "solver",
    }
}

/// A cell's accessible value: `5, given, repeats in row 1`.
fn describe(cell: Cell, values: &Grid, author: &str, conflicts: &[Conflict]) -> String {
    let Some(digit) = values.get(cell) else { return "empty".to_owned() };
    let involved = conflicts.iter().filter(|conflict| conflict.cells().any(|other| other == cell));
    match crate::words::list(involved.map(|conflict| conflict.house().in_words()), "and") {
        houses if houses.is_empty() => format!("{digit}, {author}"),
        houses => format!("{digit}, {author}, repeats in {houses}"),
    }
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
