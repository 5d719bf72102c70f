//! Which picture the board shows, given all that is going on.

use crate::app::{Advice, App, Exhibit, Highlight, Lens, Mode, Playback, Reel};
use crate::board::{Cell, CellSet, Sheet};
use crate::diagnosis::{Diagnosis, Finding};
use crate::explain::{self, Tint};
use crate::logic::{Ending, Obstacle};
use crate::print::{self, Page};
use crate::scene::{Scene, SearchOptions, SheetOptions};

/// The scene, and the cell whose row and column numbers stand out.
pub fn scene(app: &App) -> (Scene, Option<Cell>) {
    if let Some(proof) = app.proof() {
        let scene = Scene::plain(&proof.sheet).with_doubts(proof.doubts, proof.corrections());
        return (scene.with_selection(app.selection()), Some(proof.cursor));
    }
    match app.playback() {
        Some(playback) => of_playback(app, playback),
        None if app.is_paused() => (Scene::plain(&Sheet::default()), None),
        None => (of_document(app), Some(app.cursor())),
    }
}

/// What is on the board, without the selection, and with its explanation if it has one.
pub fn picture(app: &App) -> Page {
    match app.exhibit() {
        Some(shown @ Exhibit { step, explanation, .. }) => {
            let sentences: Vec<_> =
                shown.visible().map(|index| explanation.sentences[index].clone()).collect();
            print::of_step(
                &of_exhibit(shown),
                step.technique.title(),
                &sentences,
                &explain::conclusion(step),
            )
        }
        None if app.playback().is_some() => print::of_board(&scene(app).0),
        None => print::of_board(&match app.exercise() {
            Some(exercise) => Scene::plain(&exercise.sheet),
            None => Scene::of_sheet(app.sheet(), SheetOptions::default()),
        }),
    }
}

pub fn of_exhibit(shown: &Exhibit) -> Scene {
    Scene::of_step(&shown.sheet, &shown.step, &shown.explanation, shown.reading())
}

fn of_document(app: &App) -> Scene {
    let sheet = app.sheet();
    let options = SheetOptions {
        selection: app.selection(),
        shades_peers: app.highlight().is_none(),
        lit_cells: app.highlight().map_or(CellSet::EMPTY, |highlight| highlight.cells(sheet)),
        lit_digit: if let Some(Highlight::Digit(digit)) = app.highlight() {
            Some(digit)
        } else {
            None
        },
        wrong: app.shown_mistakes(),
    };
    let quiet = || Scene::of_sheet(sheet, SheetOptions { shades_peers: false, ..options });
    match (app.exhibit(), app.advice(), app.diagnosis()) {
        (Some(shown), ..) => of_exhibit(shown),
        (_, Some(Advice::Exercise(exercise)), _) => Scene::plain(&exercise.sheet)
            .with_answer(exercise.answer, exercise.places)
            .with_selection(app.selection()),
        (_, Some(Advice::Obstacle { obstacle: Obstacle::Broken(fact), .. }), diagnosis) => {
            let repairs = diagnosis.map(Diagnosis::likeliest_repairs).unwrap_or_default();
            quiet().with_repairs(repairs).with_broken(*fact)
        }
        (_, Some(Advice::Obstacle { obstacle, is_located: true }), _) => {
            quiet().with_blame(obstacle.mistakes())
        }
        (_, Some(Advice::Hint { pointer, exhibit, .. }), _)
            if exhibit.explanation.is_plain_to_see =>
        {
            quiet().with_shading(pointer.cells)
        }
        (_, Some(Advice::Hint { pointer, exhibit, .. }), _) => {
            Scene::plain(&exhibit.sheet).with_shading(pointer.cells).with_selection(app.selection())
        }
        (_, None, Some(diagnosis)) if !sheet.values().is_solved() || app.mode() == Mode::Enter => {
            diagnosed(Scene::of_sheet(sheet, options), quiet, app, diagnosis)
        }
        _ => Scene::of_sheet(sheet, options),
    }
}

fn diagnosed(usual: Scene, quiet: impl Fn() -> Scene, app: &App, diagnosis: &Diagnosis) -> Scene {
    let repairs = diagnosis.likeliest_repairs();
    match (app.lens(), &diagnosis.finding) {
        (Lens::Redundant, Finding::Proper(proper)) => {
            quiet().with_framed(proper.redundant, Tint::Key)
        }
        (Lens::Nothing, _) | (_, Finding::Proper(_)) => usual,
        (Lens::Core, Finding::Contradictory { core, .. }) => quiet().with_framed(*core, Tint::Bad),
        (_, Finding::Contradictory { removal: Some(removal), .. }) => {
            usual.with_framed(removal.cells, Tint::Key)
        }
        (_, Finding::Contradictory { .. }) => usual.with_repairs(repairs),
        (Lens::Solution(index), Finding::Ambiguous(ambiguity)) => {
            let all = &ambiguity.solutions;
            let other = index.checked_sub(1).unwrap_or(1);
            Scene::of_solution(
                &app.sheet().givens(),
                &all[index],
                &all[other],
                ambiguity.undetermined,
            )
        }
        (Lens::Additions, Finding::Ambiguous(ambiguity)) => {
            quiet().with_additions(&ambiguity.additions)
        }
        (_, Finding::Ambiguous(ambiguity)) => {
            quiet().with_undetermined(ambiguity.undetermined).with_repairs(repairs)
        }
    }
}

fn of_playback(app: &App, playback: &Playback) -> (Scene, Option<Cell>) {
    match playback.reel() {
        Reel::Logic(walk) => {
            let scene = app.exhibit().map_or_else(|| Scene::plain(&walk.after()), of_exhibit);
            let scene = match walk.path().ending {
                Ending::Broken(fact) if walk.is_at_end() && app.advice().is_none() => {
                    scene.with_broken(fact)
                }
                _ => scene,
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
