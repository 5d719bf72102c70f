//! The board: 81 cells that can be clicked, dragged over, focused and read aloud.

use egui::{
    Id, Modifiers, PointerButton, PointerState, Rect, Response, Role, Sense, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};

use super::command::Command;
use super::layout::Layout;
use super::widgets::{Button, Look};
use super::{Outbox, fonts, paint, theme, view};
use crate::app::{Action, App, Mode, Playback, Reel, Selecting, Switch};
use crate::board::{Candidate, Cell, CellSet, Conflict, Digit, DigitSet, Sheet, Source};
use crate::words::list;

/// How long the wave takes to cross a board that has just been finished, in seconds.
const CELEBRATION: f32 = 1.4;

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn show(ui: &mut Ui, layout: &Layout, app: &App, spotlight: CellSet, outbox: &mut Outbox) {
    let reader = Reader::new(app);
    let selection = app.selection();
    let input = ui.input(|input| (input.pointer.clone(), input.modifiers));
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
        if app.playback().is_none() && !app.is_paused() {
            pointer(ui, &input, layout.board, cell, &response, app)
                .into_iter()
                .for_each(|action| outbox.send(action));
        }
    }

    let (scene, highlighted) = view::scene(app);
    let is_won = app.is_solved_by_player();
    let wave = ui.ctx().animate_bool_with_time(
        Id::unique("finish"),
        is_won,
        if is_won { CELEBRATION } else { 0.0 },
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

/// A cell is chosen as the button goes down, so that a drag can go on from it.
fn pointer(
    ui: &Ui,
    (pointer, modifiers): &(PointerState, Modifiers),
    board: Rect,
    cell: Cell,
    response: &Response,
    app: &App,
) -> Option<Action> {
    let is_over = response.contains_pointer();
    let writes_on_click = app.exercise().is_some()
        || app.mode() == Mode::Play && app.settings().is_on(Switch::DigitFirst);
    let is_dragged_over = is_over
        && pointer.primary_down()
        && pointer.press_origin().is_some_and(|at| board.contains(at));
    // In a slow frame the pointer may have moved on since the button went down.
    let is_pressed = pointer.primary_pressed()
        && ui.rect_contains_pointer(board)
        && pointer.press_origin().or(pointer.latest_pos()).and_then(|at| cell_at(board, at))
            == Some(cell);
    if response.double_clicked() && modifiers.is_none() && !writes_on_click {
        Some(Action::ChangeSelection(Selecting::Alike(cell)))
    } else if is_pressed {
        Some(match (modifiers.command, modifiers.shift) {
            (true, _) => Action::ChangeSelection(Selecting::Toggle(cell)),
            (_, true) => Action::ChangeSelection(Selecting::Add(cell)),
            _ if app.exercise().is_some() => {
                let within =
                    (pointer.latest_pos()? - response.rect.min) / response.rect.width() * 3.0;
                let [column, row] = [within.x, within.y].map(|third| (third as usize).min(2));
                Action::Pick(Candidate::new(cell, Digit::from_index(row * 3 + column)))
            }
            _ => Action::Tap(cell),
        })
    } else if response.clicked() && !response.clicked_by(PointerButton::Primary) {
        Some(Action::Select(cell))
    } else {
        // Only the middle of a cell counts, so that a drag along a diagonal takes no neighbours.
        let middle = response.rect.shrink(response.rect.width() * 0.15);
        let has_left_origin = pointer.press_origin().is_some_and(|at| !response.rect.contains(at));
        let is_entered = is_dragged_over
            && has_left_origin
            && pointer.latest_pos().is_some_and(|at| middle.contains(at));
        (is_entered && cell != app.cursor())
            .then_some(Action::ChangeSelection(Selecting::Add(cell)))
    }
}

pub fn cell_at(board: Rect, at: egui::Pos2) -> Option<Cell> {
    let place = (at - board.min) / board.width() * 9.0;
    Cell::new(place.y as usize, place.x as usize).filter(|_| board.contains(at))
}

/// Puts cells into words.
struct Reader {
    sheet: Sheet,
    conflicts: Vec<Conflict>,
    guessed: CellSet,
    wrong: CellSet,
    doubtful: CellSet,
    corrected: CellSet,
}

impl Reader {
    fn new(app: &App) -> Self {
        let sheet = match app.playback() {
            Some(playback) => playback.sheet(),
            None if app.is_paused() => Sheet::default(),
            None => app.shown_sheet().clone(),
        };
        let guessed = match app.playback().map(Playback::reel) {
            Some(Reel::Search(searches)) => searches.shown().guessed(),
            _ => CellSet::EMPTY,
        };
        let (doubtful, corrected) =
            app.proof().map(|proof| (proof.doubts, proof.corrections())).unwrap_or_default();
        Self {
            conflicts: sheet.values().conflicts(),
            sheet,
            guessed,
            wrong: app.shown_mistakes(),
            doubtful,
            corrected,
        }
    }

    /// `5, given, repeats in row 1`, or `empty, candidates 1 and 7`.
    fn describe(&self, cell: Cell) -> String {
        let square = self.sheet[cell];
        let named = |name: &str, digits: DigitSet| {
            (!digits.is_empty()).then(|| format!("{name} {}", list(digits.iter(), "and")))
        };
        let mut parts = match square.entry {
            None => vec![
                Some("empty".to_owned()),
                named("corner marks", square.notes.corner),
                named("candidates", square.notes.centre),
            ],
            Some((digit, source)) => {
                let author = match source {
                    Source::Given => "given",
                    Source::Player => "yours",
                    Source::Solver if self.guessed.contains(cell) => "guess",
                    Source::Solver => "solver",
                };
                let involved = self
                    .conflicts
                    .iter()
                    .filter(|conflict| conflict.cells().any(|other| other == cell));
                let houses = list(involved.map(|conflict| conflict.house().in_words()), "and");
                vec![
                    Some(format!("{digit}, {author}")),
                    self.wrong.contains(cell).then(|| "wrong".to_owned()),
                    (!houses.is_empty()).then(|| format!("repeats in {houses}")),
                ]
            }
        };
        parts.push(named("colour", square.notes.colours));
        let doubt = if self.corrected.contains(cell) { "corrected" } else { "doubtful" };
        parts.push(self.doubtful.contains(cell).then(|| doubt.to_owned()));
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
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
