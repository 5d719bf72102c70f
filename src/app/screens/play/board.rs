//! What Play draws on the board: highlights, mistakes, and a hint at each of its stages.

use super::Play;
use crate::app::screens::editing;
use crate::app::{Advice, App, BoardView, Reason, Switch};
use crate::board::{Cell, CellSet, Digit, Sheet};
use crate::diagnosis::Diagnosis;
use crate::explain::Tint;
use crate::logic::Obstacle;
use crate::scene::{Scene, SheetOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where it is and where it could go.
    Digit(Digit),
    /// The cells with two candidates.
    Pairs,
}

impl Highlight {
    /// Turns it on, or off if it is on.
    pub fn toggle(self, chosen: &mut Option<Self>) {
        *chosen = Some(self).filter(|_| *chosen != Some(self));
    }

    /// How to draw a board with this highlight, or with none.
    pub fn options(highlight: Option<Self>, sheet: &Sheet) -> SheetOptions {
        SheetOptions {
            shades_peers: highlight.is_none(),
            lit_cells: highlight.map_or(CellSet::EMPTY, |highlight| highlight.cells(sheet)),
            lit_digit: if let Some(Self::Digit(digit)) = highlight { Some(digit) } else { None },
            ..SheetOptions::default()
        }
    }

    /// The empty cells that it lights.
    fn cells(self, sheet: &Sheet) -> CellSet {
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
    let highlighted = Highlight::options(play.tools.highlight, sheet);
    // A digit in hand lights its copies, but not where it could go: that would be a hint.
    let held = play.tools.held.filter(|_| app.settings().is_on(Switch::DigitFirst));
    let options = SheetOptions {
        selection,
        shades_peers: highlighted.shades_peers && held.is_none(),
        lit_digit: highlighted.lit_digit.or(held),
        wrong: solution.map_or(CellSet::EMPTY, |solution| sheet.values().wrong_cells(&solution)),
        layout: app.settings().note_layout(),
        ..highlighted
    };
    let (step, is_hidden) = (play.adviser.step(), play.tools.timer.is_paused());
    let showing = |scene| BoardView::new(sheet.clone(), scene);
    let board = match (step, play.advice()) {
        _ if is_hidden => showing(Scene::plain(&Sheet::default())),
        (Some(step), _) => showing(step.scene_over(sheet, options.layout)),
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
        Advice::Hint(hint) => hint.scene(sheet, options),
        Advice::WrongDigit(wrong, reason) => {
            let twin = if let Reason::Clash(cell) = *reason {
                CellSet::only(cell)
            } else {
                CellSet::EMPTY
            };
            quiet().with_errors(CellSet::only(wrong.cell)).with_framed(twin, Tint::Key)
        }
        _ => Scene::of_sheet(sheet, options),
    }
}
