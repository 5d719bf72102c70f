//! The board: 81 cells that can be clicked, focused and read aloud.

use egui::{Id, Role, Sense, Ui, WidgetInfo, pos2};

use super::layout::Layout;
use super::{Outbox, fonts, paint, theme};
use crate::app::{Action, Advice, App, Exhibit, Playback, Reel};
use crate::board::{Cell, CellSet, Conflict, Sheet, Source};
use crate::logic::{Ending, Obstacle};
use crate::scene::{Scene, SearchOptions};

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn show(ui: &Ui, layout: &Layout, app: &App, spotlight: CellSet, outbox: &mut Outbox) {
    let sheet = app.playback().map_or_else(|| app.sheet().clone(), Playback::sheet);
    let conflicts = sheet.values().conflicts();
    let guessed = match app.playback().map(Playback::reel) {
        Some(Reel::Search(searches)) => searches.shown().guessed(),
        _ => CellSet::EMPTY,
    };
    for cell in Cell::all() {
        // Only the selected cell takes the focus, so that Tab crosses the board in one step.
        let sense = if cell == app.cursor() { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(paint::cell_rect(layout.board, cell), cell_id(cell), sense);
        response.widget_info(|| {
            let name = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
            let value = describe(cell, &sheet, guessed, &conflicts);
            let info = WidgetInfo::labeled(Role::GridCell, true, name);
            WidgetInfo { current_text_value: Some(value), ..info }
        });
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_selected(cell == app.cursor()));
        let pressed = response.is_pointer_button_down_on() && cell != app.cursor();
        if app.playback().is_none() && (pressed || response.clicked()) {
            outbox.send(Action::Select(cell));
        }
    }

    let (scene, highlighted) = scene(app, &sheet);
    paint::scene(ui.painter(), layout.board, &scene.with_spotlight(spotlight), theme::palette(ui));
    number_lines(ui, layout, highlighted);
}

/// What is on the board, and the cell whose row and column numbers stand out.
fn scene(app: &App, sheet: &Sheet) -> (Scene, Option<Cell>) {
    let of_exhibit = |shown: &Exhibit| {
        Scene::of_step(&shown.sheet, &shown.step, &shown.explanation, shown.reading())
    };
    let logic = || app.exhibit().map_or_else(|| Scene::plain(sheet), of_exhibit);
    let Some(playback) = app.playback() else {
        let scene = match app.advice() {
            None | Some(Advice::Stuck(_) | Advice::Obstacle { is_located: false, .. }) => {
                Scene::of_sheet(sheet, app.cursor())
            }
            Some(Advice::Obstacle { obstacle: Obstacle::Broken(fact), .. }) => {
                logic().with_broken(*fact)
            }
            Some(Advice::Obstacle { obstacle, .. }) => logic().with_blame(obstacle.mistakes()),
            Some(Advice::Hint { pointer, .. }) if app.exhibit().is_none() => {
                logic().with_shading(pointer.cells).with_cursor(app.cursor())
            }
            Some(_) => logic(),
        };
        return (scene, Some(app.cursor()));
    };
    match playback.reel() {
        Reel::Logic(walk) => {
            let scene = match walk.path().ending {
                Ending::Broken(fact) if walk.is_at_end() && app.advice().is_none() => {
                    logic().with_broken(fact)
                }
                _ => logic(),
            };
            (scene, app.exhibit().and_then(|shown| shown.step.place).map(|placed| placed.cell))
        }
        Reel::Search(searches) => {
            let last_step = !playback.is_racing();
            let options = SearchOptions { last_step, heat: playback.choices().heat };
            let cell = searches.shown().last_step().and_then(|step| step.cell());
            (Scene::of_search(searches.shown(), options), cell.filter(|_| last_step))
        }
    }
}

/// A cell's accessible value: `5, given, repeats in row 1`, or `empty, candidates 1 and 7`.
fn describe(cell: Cell, sheet: &Sheet, guessed: CellSet, conflicts: &[Conflict]) -> String {
    let Some((digit, source)) = sheet[cell].entry else {
        return match sheet[cell].notes.centre {
            marks if marks.is_empty() => "empty".to_owned(),
            marks => format!("empty, candidates {}", crate::words::list(marks.iter(), "and")),
        };
    };
    let author = match source {
        Source::Given => "given",
        Source::Player => "yours",
        Source::Solver if guessed.contains(cell) => "guess",
        Source::Solver => "solver",
    };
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
