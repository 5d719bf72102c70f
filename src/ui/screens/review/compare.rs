//! The straightened picture and the board, side by side at one size.

use egui::{Id, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{Guidance, paint_picture};
use crate::app::{App, BoardAction, BoardView, ScannedGrid, Verdict};
use crate::board::Source;
use crate::explain::Tint;
use crate::phrase::phrase;
use crate::scene::Ink;
use crate::solver::Outcome;
use crate::ui::command::Command;
use crate::ui::layout::{self, Layout};
use crate::ui::panel::puzzle;
use crate::ui::widgets::{Tone, command_button};
use crate::ui::{Outbox, board, pad, paint, theme};
use crate::words::counted;

pub fn show(
    ui: &mut Ui,
    area: Rect,
    app: &App,
    grid: &ScannedGrid,
    board: BoardView,
    outbox: &mut Outbox,
) {
    let compact = layout::is_compact(ui.ctx());
    let layout = Layout::beside_picture(area, compact, ui.pixels_per_point());
    picture(ui, layout.panel, grid, outbox);
    board::show(ui, &layout, app, board, outbox);
    pad::show(ui, layout.dock, &grid.sheet().values(), app, outbox);

    let beneath = Rect::from_x_y_ranges(layout.panel.x_range(), layout.dock.y_range());
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(beneath));
    let is_narrow = beneath.width() < 470.0;
    ui.horizontal(|ui| {
        let name = match grid.sheet().other_source(grid.selected()) {
            Some(Source::Given) => "Make it a clue",
            _ => "Make it my answer",
        };
        command_button(ui, Command::SwitchSource, app, outbox, |button| {
            button.named(name).at_least(vec2(168.0, 32.0))
        });
        command_button(ui, Command::MarkCorners, app, outbox, |button| button.icon_only(is_narrow));
        if !grid.doubts().is_empty() {
            command_button(ui, Command::NextDoubt, app, outbox, |button| button.icon_only(compact));
        }
    });
    if !compact {
        puzzle::legend(ui, grid.sheet());
    }
}

/// The marks are in the light theme's colours, edged with white, since a picture has no theme.
fn picture(ui: &Ui, rect: Rect, grid: &ScannedGrid, outbox: &mut Outbox) {
    paint_picture(ui, rect, &grid.straightened, "The picture, straightened");
    ui.painter().rect_stroke(rect, 0.0, theme::palette(ui).outline(), StrokeKind::Outside);
    let marks = grid.doubts().iter().map(|cell| (cell, Ink::Tint(Tint::Second), 2.0));
    for (cell, ink, width) in
        marks.chain(grid.selected().iter().map(|cell| (cell, Ink::Focus, 3.0)))
    {
        for (width, colour) in [(width + 2.0, theme::LIGHT.surface), (width, theme::LIGHT.ink(ink))]
        {
            let stroke = Stroke::new(width, colour);
            ui.painter().rect_stroke(paint::cell_rect(rect, cell), 4.0, stroke, StrokeKind::Middle);
        }
    }
    let response = ui.interact(rect, Id::unique("pick from picture"), Sense::CLICK);
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Button, true, "Select a cell from the picture")
    });
    if let Some(cell) = response.interact_pointer_pos().and_then(|at| board::cell_at(rect, at)) {
        outbox.on_click(&response, BoardAction::Select(cell));
    }
}

pub fn guidance(grid: &ScannedGrid, verdict: Verdict) -> Guidance {
    let cell = grid.cursor;
    let Verdict::Known(outcome) = verdict else {
        return (Tone::Neutral, "Compare the board with the picture.".into());
    };
    let fault = match outcome {
        Outcome::Unique(_) => None,
        Outcome::Multiple(_) => Some("several solutions"),
        Outcome::Unsolvable => Some("no solution"),
        Outcome::Conflict => Some("a duplicate"),
    };
    if grid.overruled().contains(cell) {
        let first = grid
            .recognition
            .uncorrected
            .get(cell)
            .map_or("empty".to_owned(), |digit| format!("like {digit}"));
        let text = phrase!(
            "{cell} looked {first}, and was corrected by the rules. Type what you see there.",
            cell,
            first
        );
        return (Tone::Caution, text);
    }
    if grid.recognition.unattributed.contains(cell) {
        let (taken, other) = match grid.sheet()[cell].source() {
            Some(Source::Given) => ("a clue", "your answer"),
            _ => ("your answer", "a clue"),
        };
        let text = phrase!(
            "{cell} was taken for {taken}. Press A if it is {other}, or type its digit to agree.",
            cell,
            taken,
            other
        );
        return (Tone::Caution, text);
    }
    match (grid.doubts().len(), fault) {
        (0, None) => {
            (Tone::Good, "No cell is in doubt, and the puzzle has exactly one solution.".into())
        }
        (0, Some(fault)) => (
            Tone::Caution,
            phrase!(
                "As read, it has {fault}. If the clues match the picture, it was printed so.",
                fault
            ),
        ),
        (doubts, _) => (
            Tone::Caution,
            phrase!(
                "{cells} to check. Type what you see in each, or Space if it is empty.",
                cells = counted(doubts, "marked cell")
            ),
        ),
    }
}
