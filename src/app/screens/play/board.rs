//! What Play draws on the board: highlights, mistakes, and a hint at each of its stages.

use super::Play;
use crate::app::screens::editing;
use crate::app::{Advice, App, BoardView, Switch};
use crate::board::{Cell, CellSet, Digit, Sheet};
use crate::diagnosis::Diagnosis;
use crate::logic::Obstacle;
use crate::scene::{Scene, SheetOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where it is and where it could go. In digit-first entry it is also what a click writes.
    Digit(Digit),
    /// The cells with two candidates.
    Pairs,
}

impl Highlight {
    /// The empty cells that it lights.
    pub fn cells(self, sheet: &Sheet) -> CellSet {
        let values = sheet.values();
        let is_lit = |&cell: &Cell| {
            let candidates = sheet.candidates(cell) & values.candidates(cell);
            match self {
                Self::Digit(digit) => candidates.contains(digit),
                Self::Pairs => candidates.len() == 2,
            }
        };
        (CellSet::ALL - values.filled()).iter().filter(is_lit).collect()
    }
}

pub fn of<'a>(play: &'a Play, app: &'a App) -> BoardView<'a> {
    let (open, analysis) = (app.workspace().open(), app.analysis());
    let (sheet, selection) = (open.sheet(), play.selection(open));
    let solution =
        analysis.verdict().only_solution().filter(|_| app.settings().is_on(Switch::ShowMistakes));
    let options = SheetOptions {
        selection,
        shades_peers: play.tools.highlight.is_none(),
        lit_cells: play.tools.highlight.map_or(CellSet::EMPTY, |highlight| highlight.cells(sheet)),
        lit_digit: if let Some(Highlight::Digit(digit)) = play.tools.highlight {
            Some(digit)
        } else {
            None
        },
        wrong: solution.map_or(CellSet::EMPTY, |solution| sheet.values().wrong_cells(&solution)),
    };
    let (step, is_hidden) = (play.adviser.step(), play.tools.timer.is_paused());
    let showing = |scene| BoardView::new(sheet.clone(), scene);
    let board = match (step, play.advice()) {
        _ if is_hidden => showing(Scene::plain(&Sheet::default())),
        (Some(step), _) => showing(step.scene()),
        (_, Some(advice)) => showing(advised(advice, sheet, options, analysis.diagnosis())),
        _ => {
            let diagnosis = analysis.diagnosis().filter(|_| !sheet.values().is_solved());
            editing::diagnosed_board(sheet, options, diagnosis, play.diagnosis_tab(app))
        }
    };
    BoardView {
        document: Some(&open.document),
        step,
        selection,
        focus: Some(open.cursor).filter(|_| !is_hidden),
        is_hidden,
        is_won: play.is_won(app),
        wrong: options.wrong,
        ..board
    }
}

/// For advice that shows no whole step.
fn advised(
    advice: &Advice,
    sheet: &Sheet,
    options: SheetOptions,
    diagnosis: Option<&Diagnosis>,
) -> Scene {
    let quiet = || Scene::of_sheet(sheet, SheetOptions { shades_peers: false, ..options });
    match advice {
        Advice::Obstacle { obstacle: Obstacle::Broken(fact), .. } => {
            diagnosis.map_or_else(quiet, |found| quiet().with_repairs(found)).with_broken(*fact)
        }
        Advice::Obstacle { obstacle, is_located: true } => quiet().with_errors(obstacle.mistakes()),
        Advice::Hint { area, view, .. } if view.explanation.is_visible_without_marks => {
            quiet().with_shading(area.cells)
        }
        Advice::Hint { area, view, .. } => {
            Scene::plain(&view.sheet).with_shading(area.cells).with_selection(options.selection)
        }
        _ => Scene::of_sheet(sheet, options),
    }
}
