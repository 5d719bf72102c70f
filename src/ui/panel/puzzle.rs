//! How the puzzle stands, in Enter and Play.

use egui::{RichText, Ui};
use lucide_icons::Icon;

use super::{diagnosis, play};
use crate::app::{Action, App, Estimate, Mode, Verdict};
use crate::board::{Conflict, Source};
use crate::diagnosis::Reason;
use crate::scene::{Face, Ink};
use crate::solver::Outcome;
use crate::ui::command::Command;
use crate::ui::dialogs::help;
use crate::ui::widgets::{
    Button, Card, Tone, announced, caption, command_button, list_row, paragraph,
};
use crate::ui::{Outbox, fonts, theme};
use crate::words::{counted, excerpt, list};

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let conflicts = app.sheet().values().conflicts();
    let (is_playing, is_solved) = (app.mode() == Mode::Play, app.sheet().values().is_solved());
    if !conflicts.is_empty() && !app.is_paused() {
        announced(ui, |ui| duplicates(ui, &conflicts, app, outbox));
    }
    let is_proper = app.verdict().only_solution().is_some();
    let has_game = is_playing && !is_solved;
    if has_game && is_proper {
        play::show(ui, app, outbox);
    }
    match app.diagnosis() {
        _ if app.is_solved_by_player() => play::finish(ui, app, outbox),
        Some(found) if !is_proper && !is_solved => diagnosis::show(ui, app, found, outbox),
        _ if app.is_still_typing() => still_typing(ui, app, outbox),
        _ => verdict(ui, app, conflicts.is_empty(), outbox),
    }
    match app.diagnosis() {
        Some(found) if is_proper && !is_playing => diagnosis::show(ui, app, found, outbox),
        _ if has_game && !is_proper => play::show(ui, app, outbox),
        _ => {}
    }
    let document = &app.draft().document;
    let facts =
        [("Title", &document.title), ("Author", &document.author), ("Rating", &document.rating)];
    if facts.iter().any(|(_, text)| !text.is_empty()) && app.draft().name() != document.title {
        Card::default().show(ui, |ui| {
            for (name, text) in facts.iter().filter(|(_, text)| !text.is_empty()) {
                paragraph(ui, format!("{name}: {}", excerpt(text, 200)));
            }
        });
    }
    if app.collection().is_some() || is_solved {
        return;
    }
    Card::default().show(ui, |ui| {
        caption(ui, if app.mode() == Mode::Enter { "Entering clues" } else { "Playing" });
        help::key_table(ui, &help::board_keys(app.mode(), ui.ctx()));
    });
}

fn verdict(ui: &mut Ui, app: &App, no_duplicates: bool, outbox: &mut Outbox) {
    if let Some((heading, tone, text)) = standing(app, no_duplicates) {
        Card::headed(heading, tone).show(ui, |ui| {
            paragraph(ui, text);
            match app.rating_of(&app.sheet().givens()) {
                Some(estimate @ Estimate::Exact(rating)) => {
                    difficulty(ui, estimate, &format!("Hardest step: {}", rating.technique))
                }
                Some(estimate) => difficulty(ui, estimate, "Working out the exact rating…"),
                None if app.verdict().only_solution().is_some() => difficulty(ui, "Rating…", ""),
                None => {}
            }
            next_steps(ui, app, outbox);
            legend(ui, app);
        });
    }
}

fn difficulty(ui: &mut Ui, level: impl ToString, detail: &str) {
    ui.horizontal_wrapped(|ui| {
        let level = ui.label(RichText::new(level.to_string()).font(fonts::bold(fonts::BODY)));
        level.on_hover_text("On the scale of Sudoku Explainer, from 1.0 to 11.9");
        ui.weak(detail);
    });
}

fn still_typing(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let clues = app.sheet().givens().clue_count();
    Card::headed("Keep going", Tone::Neutral).show(ui, |ui| {
        let more = match app.verdict() {
            Verdict::Known(Outcome::Unsolvable) => {
                "They already have no solution, so one may be mistyped.".into()
            }
            _ if clues < Reason::FEWEST_CLUES => {
                format!(
                    "A puzzle needs at least {} to have just one solution.",
                    Reason::FEWEST_CLUES
                )
            }
            _ => "The puzzle is examined once they are all in.".into(),
        };
        paragraph(ui, format!("{} so far. {more}", counted(clues, "clue")));
        outbox.on_click(&ui.add(Button::new("That is all of them")), Action::FinishTyping);
    });
}

fn duplicates(ui: &mut Ui, conflicts: &[Conflict], app: &App, outbox: &mut Outbox) {
    let heading = if conflicts.len() == 1 { "A digit repeats" } else { "Some digits repeat" };
    Card::headed(heading, Tone::Bad).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let icon = (Icon::LocateFixed, theme::palette(ui).bad);
        for conflict in conflicts {
            let row = list_row(ui, icon, &conflict.to_string(), &list(conflict.cells(), "and"));
            // Each click goes on to the next of the cells.
            let next = conflict.cells().find(|&cell| cell > app.cursor());
            if let Some(cell) = next.or(conflict.cells().next()) {
                outbox.on_click(&row, Action::Select(cell));
            }
        }
    });
}

/// A heading and a paragraph on the verdict, unless the list of duplicates has said it all.
fn standing(app: &App, no_duplicates: bool) -> Option<(&'static str, Tone, String)> {
    let sheet = app.sheet();
    let empty = 81 - sheet.values().clue_count();
    let complete = empty == 0 && no_duplicates;
    let outcome = match app.verdict() {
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
            "This puzzle has no solution",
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
        Outcome::Unique(_) if complete => {
            ("Solved", Tone::Good, "This is the only solution.".into())
        }
        Outcome::Unique(_) if !no_duplicates => return None,
        Outcome::Unique(_) => (
            "Exactly one solution",
            Tone::Good,
            format!("The clues are sound, with {} left to fill.", counted(empty, "cell")),
        ),
    };
    Some((heading, tone, text))
}

fn next_steps(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let (unique, full) = match app.verdict() {
        Verdict::Known(Outcome::Unique(_)) => (true, app.sheet().values().is_full()),
        Verdict::Known(Outcome::Multiple(_)) if app.sheet().values().is_full() => (false, true),
        _ => return,
    };
    ui.horizontal_wrapped(|ui| {
        let mut offer = |name, command: Command| {
            outbox.on_click(&ui.add(Button::new(name).icon(command.spec().icon)), command);
        };
        if unique && !full && app.mode() == Mode::Enter {
            offer("Play it", Command::Play);
        }
        offer("See how it is solved", Command::StepThrough);
        if full {
            command_button(ui, Command::ClearAnswers, app, outbox, |button| button);
        }
    });
}

/// Which digits are whose, once there is more than one kind.
fn legend(ui: &mut Ui, app: &App) {
    let kinds = [(Source::Given, "Clues"), (Source::Player, "Yours"), (Source::Solver, "Solver’s")];
    let present = kinds.iter().filter(|(source, _)| !app.sheet().cells_from(*source).is_empty());
    if present.clone().count() < 2 {
        return;
    }
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for &(source, name) in present {
            let count = app.sheet().cells_from(source).len();
            let text = RichText::new(format!("{name}: {count}"))
                .font(fonts::face(Face::of(source), fonts::BODY));
            ui.add(
                egui::Label::new(text.color(theme::palette(ui).ink(Ink::Digit(source)))).extend(),
            );
        }
    });
}
