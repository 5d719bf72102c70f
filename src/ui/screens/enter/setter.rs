//! The setter's cards: how the puzzle stands, and the tools.

use egui::{Ui, Vec2};
use lucide_icons::Icon;

use crate::app::{App, PuzzleAction, Setter, SetterAction};
use crate::board::CellSet;
use crate::diagnosis::Possibilities;
use crate::generator::GenerateOptions;
use crate::ui::Outbox;
use crate::ui::command::Command;
use crate::ui::widgets::{
    Button, Card, Look, Tone, announced, command_button, paragraph, symmetry_dropdown,
};
use crate::words::{counted, number, sentence};

/// For clues that do not have exactly one solution.
pub fn progress(ui: &mut Ui, setter: &Setter, app: &App) {
    let clues = app.clues().count_in_words();
    let (heading, tone, text) = match setter.possibilities().map(|found| found.solutions) {
        _ if app.clues().givens.has_conflict() => return,
        _ if app.clues().is_empty() => (
            "Place the first clue".to_owned(),
            Tone::Neutral,
            "Choose any cell and type a digit, or draw a pattern and have it filled.".to_owned(),
        ),
        None | Some(1) => ("Counting".to_owned(), Tone::Neutral, format!("{clues} so far.")),
        Some(0) => (
            "No solution".to_owned(),
            Tone::Bad,
            "No way of filling the grid fits these clues. Undo the last one, or change another."
                .to_owned(),
        ),
        Some(count) => {
            let more = if count == Possibilities::MAX_COUNTED { " or more" } else { "" };
            let shown = if setter.shows_possible {
                " Any small digit leaves at least one solution."
            } else {
                ""
            };
            (
                format!("{}{more} solutions", number(count)),
                Tone::Neutral,
                format!("{clues} so far.{shown}"),
            )
        }
    };
    announced(ui, |ui| Card::headed(&heading, tone).show(ui, |ui| paragraph(ui, text)));
}

pub fn tools(ui: &mut Ui, setter: &Setter, app: &App, outbox: &mut Outbox) {
    let is_closed =
        Card::headed("Setting by hand", Tone::Neutral).small().dismissible().show(ui, |ui| {
            symmetry(ui, setter, outbox);
            let mut shows_possible = setter.shows_possible;
            if ui.checkbox(&mut shows_possible, "Show the possible digits").changed() {
                outbox.send(SetterAction::ShowPossible(shows_possible));
            }
            ui.horizontal_wrapped(|ui| {
                for command in [Command::Rotate, Command::Mirror, Command::Relabel] {
                    command_button(ui, command, app, outbox, |button| button);
                }
                outbox.on_click(
                    &ui.add(Button::new("Draw a pattern").icon(Icon::Grid3x3)),
                    SetterAction::Draw(true),
                );
            });
            unmatched(ui, setter, app);
        });
    if is_closed {
        outbox.send(SetterAction::Close);
    }
}

pub fn drawing(ui: &mut Ui, setter: &Setter, pattern: CellSet, app: &App, outbox: &mut Outbox) {
    let heading = format!("A pattern of {}", counted(pattern.len(), "clue"));
    let is_closed = Card::headed(&heading, Tone::Neutral).dismissible().show(ui, |ui| {
        paragraph(
            ui,
            "Click where the clues go, or press Space. Most published patterns have 24 to 30.",
        );
        symmetry(ui, setter, outbox);
        let options = GenerateOptions { pattern: Some(pattern), ..GenerateOptions::default() };
        let obstacle = options.check().err();
        ui.horizontal_wrapped(|ui| {
            ui.add_enabled_ui(obstacle.is_none(), |ui| {
                outbox.on_click(
                    &ui.add(Button::new("Fill it").look(Look::Primary)),
                    PuzzleAction::Make(options, 1),
                );
            });
            outbox.on_click(
                &ui.add_enabled(!pattern.is_empty(), Button::new("Clear")),
                SetterAction::ClearPattern,
            );
            let more = Button::new("Choose how hard…").look(Look::Link).at_least(Vec2::splat(24.0));
            outbox.on_click(&ui.add_enabled(obstacle.is_none(), more), Command::MakePuzzles);
        });
        obstacle
            .filter(|_| !pattern.is_empty())
            .iter()
            .for_each(|obstacle| paragraph(ui, sentence(obstacle)));
        unmatched(ui, setter, app);
    });
    if is_closed {
        outbox.send(SetterAction::Draw(false));
    }
}

fn symmetry(ui: &mut Ui, setter: &Setter, outbox: &mut Outbox) {
    let mut chosen = setter.symmetry;
    ui.horizontal(|ui| {
        ui.set_min_height(28.0);
        ui.label("Symmetry");
        symmetry_dropdown(ui, ui.available_width(), &mut chosen);
    });
    if chosen != setter.symmetry {
        outbox.send(SetterAction::SetSymmetry(chosen));
    }
}

/// It comes last in a card, so that the buttons stay in place.
fn unmatched(ui: &mut Ui, setter: &Setter, app: &App) {
    match setter.unmatched(app.workspace().sheet()).len() {
        0 => {}
        1 => paragraph(ui, "The framed clue lacks a partner."),
        count => paragraph(ui, format!("The {count} framed clues each lack a partner.")),
    }
}
