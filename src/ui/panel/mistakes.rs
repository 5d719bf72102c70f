//! What a check has found, why a digit is wrong, and the ways to put it right.
//!
//! Each card says whether it was dismissed.

use egui::Ui;

use super::advice::more;
use super::step;
use crate::app::{App, HintAction, Reason, Verdict};
use crate::board::{Candidate, Source};
use crate::explain;
use crate::formats::Edit;
use crate::logic::Obstacle;
use crate::phrase::phrase;
use crate::ui::Outbox;
use crate::ui::command::Command;
use crate::ui::widgets::{Button, Card, Look, Tone, command_button, explained, paragraph};
use crate::words::counted;

pub fn all_clear(ui: &mut Ui, app: &App, outbox: &mut Outbox) -> bool {
    let sheet = app.workspace().sheet();
    let digits = match sheet.cells_from(Source::Player).len() {
        0 => "You have ruled out no right digit.".to_owned(),
        1 => "Your one digit is right.".to_owned(),
        2 => "Both of your digits are right.".to_owned(),
        count => format!("All {count} of your digits are right."),
    };
    let heading = if sheet.values().is_solved() { "Solved" } else { "No mistakes so far" };
    Card::headed(heading, Tone::Good).dismissible().show(ui, |ui| {
        paragraph(ui, format!("The puzzle is fine. {digits}"));
        if Command::Hint.is_enabled(app) {
            more(ui, app, "Give me a hint", outbox);
        }
    })
}

pub fn obstacle(
    ui: &mut Ui,
    app: &App,
    obstacle: Obstacle,
    is_located: bool,
    outbox: &mut Outbox,
) -> bool {
    let count = obstacle.mistakes().len();
    let (warning, remedy) = match obstacle {
        Obstacle::LostCandidates(_) => (
            format!("Your candidates rule out the right digit in {}.", counted(count, "cell")),
            "Restore them",
        ),
        _ if count == 1 => ("One of your digits is wrong.".to_owned(), "Erase it"),
        _ => (format!("{count} of your digits are wrong."), "Erase them"),
    };
    let is_the_puzzle =
        matches!(app.analysis().verdict(), Verdict::Known(outcome) if outcome.solution().is_none());
    let heading = match count {
        0 if is_the_puzzle => "It is the puzzle, not you",
        0 => "This cannot be finished",
        1 => "There is a mistake",
        _ => "There are mistakes",
    };
    Card::headed(heading, Tone::Bad).dismissible().show(ui, |ui| {
        explained(
            ui,
            if is_located {
                explain::obstacle(obstacle)
            } else {
                phrase!("The puzzle is fine. {warning}", warning)
            },
        );
        if count > 0 {
            ui.horizontal_wrapped(|ui| {
                more(ui, app, if is_located { remedy } else { "Show me" }, outbox);
                if is_located && Command::WhyWrong.is_enabled(app) {
                    command_button(ui, Command::WhyWrong, app, outbox, |button| button);
                }
                // A board that was read from a picture has no moves to go back through.
                if app
                    .workspace()
                    .open()
                    .document
                    .history
                    .last()
                    .is_some_and(|step| step.edit != Edit::SwitchSource)
                {
                    command_button(ui, Command::Rewind, app, outbox, |button| button);
                }
            });
        }
    })
}

pub fn wrong_digit(
    ui: &mut Ui,
    app: &App,
    wrong: Candidate,
    reason: &Reason,
    outbox: &mut Outbox,
) -> bool {
    let Candidate { cell, digit } = wrong;
    Card::headed(&format!("Why the {digit} is wrong"), Tone::Neutral).dismissible().show(ui, |ui| {
        match reason {
            &Reason::Clash(other) => explained(ui, explain::clash(wrong, other)),
            Reason::NotAllowed => explained(
                ui,
                phrase!("The candidates of this Sukaku do not allow it in {cell}.", cell),
            ),
            Reason::Contradiction(view) => step::proof(ui, view, app, outbox),
            Reason::TooHard => {
                explained(ui, "It leads to a contradiction only by an argument too long to follow.")
            }
        }
        more(ui, app, "Erase it", outbox);
    })
}

pub fn rewind(ui: &mut Ui, obstacle: Obstacle, right_digits: usize, outbox: &mut Outbox) -> bool {
    let (mistakes, remedy) = match (obstacle, obstacle.mistakes().len()) {
        (Obstacle::LostCandidates(_), _) => {
            ("restores the candidates that you should have kept".to_owned(), "Only restore those")
        }
        (_, 1) => ("takes away your wrong digit".to_owned(), "Erase only the wrong one"),
        (_, count) => {
            (format!("takes away your {count} wrong digits"), "Erase only the wrong ones")
        }
    };
    let cost = match right_digits {
        0 => "You lose no right digit.".to_owned(),
        count => {
            format!("It also takes away {} that you wrote later.", counted(count, "right digit"))
        }
    };
    Card::headed("Go back to your first mistake?", Tone::Neutral).dismissible().show(ui, |ui| {
        explained(ui, format!("That {mistakes}. {cost}"));
        ui.horizontal_wrapped(|ui| {
            outbox
                .on_click(&ui.add(Button::new("Go back").look(Look::Primary)), HintAction::Rewind);
            outbox.on_click(&ui.add(Button::new(remedy)), HintAction::Correct);
        });
    })
}
