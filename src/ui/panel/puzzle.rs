//! How the puzzle stands, in Enter and Play.

use egui::{RichText, Ui};
use lucide_icons::Icon;

use super::diagnosis;
use crate::app::{App, BoardAction, DiagnosisTab, Estimate, Mode, PuzzleAction, Verdict};
use crate::board::{CellSet, Conflict, Sheet, Source};
use crate::phrase::{Phrase, all_cells, phrase};
use crate::scene::{FontFace, Ink};
use crate::solver::Outcome;
use crate::ui::command::Command;
use crate::ui::dialogs::help;
use crate::ui::widgets::{
    Button, Card, Look, Tone, announced, caption, cell_names, command_button, explained, list_row,
    paragraph,
};
use crate::ui::{Outbox, fonts, theme};
use crate::words::{counted, excerpt};

/// What is wrong with the clues if they lack a single solution, and otherwise the verdict.
pub fn verdict_or_repairs(ui: &mut Ui, app: &App, tab: DiagnosisTab, outbox: &mut Outbox) {
    let values = app.workspace().sheet().values();
    if let Some(cells) = app.analysis().late_clues() {
        return ask_about_late_clues(ui, cells, outbox);
    }
    match app.analysis().diagnosis() {
        Some(found) if found.outcome.only_solution().is_none() && !values.is_solved() => {
            diagnosis::show(ui, app, found, tab, outbox);
        }
        _ => verdict(ui, app, !values.has_conflict(), outbox),
    }
}

/// While it is, a green tick for the clues would pass for approval of the player's digits.
pub fn is_being_played(app: &App) -> bool {
    let sheet = app.workspace().sheet();
    let has_player = app.screen().mode() == Some(Mode::Play)
        || app.screen().edits_document() && !sheet.cells_from(Source::Player).is_empty();
    has_player && !sheet.values().is_solved()
}

fn ask_about_late_clues(ui: &mut Ui, cells: CellSet, outbox: &mut Outbox) {
    let (heading, added, yes, no) = match cells.sole() {
        Some(cell) => {
            ("Was this your own answer?", Phrase::from(cell), "Yes, check it", "No, it is a clue")
        }
        None => (
            "Were these your own answers?",
            phrase!("{count} more digits", count = cells.len()),
            "Yes, check them",
            "No, they are clues",
        ),
    };
    announced(ui, |ui| {
        Card::headed(heading, Tone::Caution).show(ui, |ui| {
            explained(
                ui,
                phrase!("The puzzle had exactly one solution before you added {added}. Now it has none.", added),
            );
            ui.horizontal_wrapped(|ui| {
                outbox.on_click(
                    &ui.add(Button::new(yes).look(Look::Primary)),
                    PuzzleAction::ClaimLateClues(true),
                );
                outbox.on_click(&ui.add(Button::new(no)), PuzzleAction::ClaimLateClues(false));
            });
        })
    });
}

/// The title and author, and what the keys do in `mode`.
pub fn footer(ui: &mut Ui, app: &App, heading: &str, mode: Mode, outbox: &mut Outbox) {
    let document = &app.workspace().open().document;
    let facts =
        [("Title", &document.title), ("Author", &document.author), ("Rating", &document.rating)];
    if facts.iter().any(|(_, text)| !text.is_empty())
        && (app.workspace().open().name() != document.title || !document.author.is_empty())
    {
        Card::default().show(ui, |ui| {
            for (name, text) in facts.iter().filter(|(_, text)| !text.is_empty()) {
                paragraph(ui, format!("{name}: {}", excerpt(text, 200)));
            }
            let edit = Button::new("Edit the title and author").look(Look::Link);
            outbox.on_click(&ui.add(edit.at_least(egui::Vec2::splat(24.0))), Command::Header);
        });
    }
    if app.analysis().list().is_some() || document.sheet.values().is_solved() {
        return;
    }
    Card::default().show(ui, |ui| {
        caption(ui, heading);
        help::key_table(ui, &help::board_keys(mode, ui.ctx()));
    });
}

fn verdict(ui: &mut Ui, app: &App, no_duplicates: bool, outbox: &mut Outbox) {
    if let Some((heading, tone, text)) = verdict_in_words(app, no_duplicates) {
        Card::headed(heading, tone).show(ui, |ui| {
            explained(ui, text);
            match app.analysis().rating() {
                Some(estimate @ Estimate::Exact(rating)) => {
                    difficulty(ui, estimate, &format!("Rated for: {}", rating.technique.title()));
                }
                Some(Estimate::High) => {
                    difficulty(ui, Estimate::High, "Working out the exact rating…")
                }
                None if app.analysis().verdict().only_solution().is_some() => {
                    difficulty(ui, "Rating…", "")
                }
                Some(Estimate::Full) | None => {}
            }
            next_steps(ui, app, outbox);
            if app.workspace().sheet().givens() != app.workspace().sheet().values() {
                ui.separator();
                legend(ui, app.workspace().sheet());
            }
        });
    }
}

fn difficulty(ui: &mut Ui, level: impl ToString, detail: &str) {
    ui.horizontal(|ui| {
        let level = ui.label(RichText::new(level.to_string()).font(fonts::bold(fonts::BODY)));
        level.on_hover_text(
            "On the scale of Sudoku Explainer, from 1.0 to 11.9. It goes by that program’s \
             techniques, so the solution path may use others.",
        );
        explained(ui, detail);
    });
}

pub fn duplicates(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let conflicts = app.workspace().sheet().values().conflicts();
    if !conflicts.is_empty() {
        announced(ui, |ui| list_conflicts(ui, &conflicts, app, outbox));
    }
}

fn list_conflicts(ui: &mut Ui, conflicts: &[Conflict], app: &App, outbox: &mut Outbox) {
    let heading = if conflicts.len() == 1 { "A digit repeats" } else { "Some digits repeat" };
    Card::headed(heading, Tone::Bad).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let icon = (Icon::LocateFixed, theme::palette(ui).bad);
        for conflict in conflicts {
            let cells = cell_names(ui).write(&all_cells(conflict.cells().collect()));
            let row = list_row(ui, icon, &conflict.to_string(), &cells);
            // Each click goes on to the next of the cells.
            let next = conflict.cells().find(|&cell| Some(cell) > app.cursor());
            if let Some(cell) = next.or(conflict.cells().next()) {
                outbox.on_click(&row, BoardAction::Select(cell));
            }
        }
    });
}

/// A heading and a paragraph on the verdict, unless the list of duplicates has said it all.
fn verdict_in_words(app: &App, no_duplicates: bool) -> Option<(&'static str, Tone, String)> {
    let sheet = app.workspace().sheet();
    let empty = 81 - sheet.values().clue_count();
    let complete = empty == 0 && no_duplicates;
    let outcome = match app.analysis().verdict() {
        Verdict::Known(outcome) => outcome,
        Verdict::Checking => {
            return Some(("Checking", Tone::Neutral, "Looking for solutions.".into()));
        }
        Verdict::Unknown => {
            let text = "The check was cancelled, so there may be no solution, one or several.";
            return Some(("Not checked", Tone::Caution, text.into()));
        }
    };
    let (heading, tone, text) = match outcome {
        Outcome::Conflict => return None,
        Outcome::Unsolvable => (
            "No solution",
            Tone::Bad,
            "No clue repeats, but no way of filling the grid fits them all. \
             A clue was probably mistyped, so compare them with the original."
                .into(),
        ),
        Outcome::Multiple(_) if complete => (
            "One of several solutions",
            Tone::Caution,
            "These digits fit the clues, but so do others. A clue may be missing.".into(),
        ),
        Outcome::Multiple(_) => (
            "Several solutions",
            Tone::Caution,
            "These clues can be completed in more than one way. If that is all of them, one may \
             have been missed."
                .into(),
        ),
        Outcome::Unique(_) if sheet.givens().is_full() => {
            ("Already solved", Tone::Good, "Every cell is a clue, and no digit repeats.".into())
        }
        Outcome::Unique(_) if complete => {
            ("Solved", Tone::Good, "This is the only solution.".into())
        }
        Outcome::Unique(_) if !no_duplicates => return None,
        Outcome::Unique(_) => {
            let mut text = match app.clues().is_sukaku() {
                true => "This is a Sukaku: its candidates are its clues.".to_owned(),
                false => {
                    format!("The clues are sound, with {} left to fill.", counted(empty, "cell"))
                }
            };
            if !sheet.cells_from(Source::Player).is_empty() {
                text += " That says nothing about your own digits.";
            }
            match is_being_played(app) {
                true => ("The puzzle has one solution", Tone::Neutral, text),
                false => ("Exactly one solution", Tone::Good, text),
            }
        }
    };
    Some((heading, tone, text))
}

fn next_steps(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let (unique, full) = match app.analysis().verdict() {
        _ if app.clues().givens.is_full() => return,
        Verdict::Known(Outcome::Unique(_)) => (true, app.workspace().sheet().values().is_full()),
        Verdict::Known(Outcome::Multiple(_)) if app.workspace().sheet().values().is_full() => {
            (false, true)
        }
        _ => return,
    };
    ui.horizontal_wrapped(|ui| {
        let mut offer = |name, command: Command| {
            outbox.on_click(&ui.add(Button::new(name).icon(command.spec().icon)), command);
        };
        if unique && !full && app.screen().mode() == Some(Mode::Enter) {
            offer("Now add your own answers", Command::Play);
        }
        offer("See how it is solved", Command::StepThrough);
        if full {
            command_button(ui, Command::CopyBoard, app, outbox, |button| button);
            command_button(ui, Command::ClearAnswers, app, outbox, |button| button);
        }
    });
}

/// Which digits are whose.
pub fn legend(ui: &mut Ui, sheet: &Sheet) {
    let kinds = [(Source::Given, "Clues"), (Source::Player, "Yours"), (Source::Solver, "Solver’s")];
    let present = kinds.iter().filter(|(source, _)| !sheet.cells_from(*source).is_empty());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for &(source, name) in present {
            let count = sheet.cells_from(source).len();
            let text = RichText::new(format!("{name}: {count}"))
                .font(fonts::face(FontFace::of(source), fonts::BODY));
            ui.add(
                egui::Label::new(text.color(theme::palette(ui).ink(Ink::Digit(source)))).extend(),
            );
        }
    });
}
