//! The words and buttons of the app's questions.

use egui::Ui;

use super::{button_row, modal};
use crate::app::{Answer, App, Departure, Prompt, file_name};
use crate::ui::widgets::paragraph;
use crate::words::number;

pub fn show(ui: &Ui, prompt: &Prompt, app: &App) -> Option<Answer> {
    let cancel = ("Cancel", Answer::Cancel);
    let (heading, text, buttons) = match prompt {
        Prompt::Unsaved { then, autosaved } => {
            let (text, proceed) = match then {
                Departure::Quit if *autosaved => (
                    "The board will be back as it is at the next start, but the file does not have your changes.",
                    "Quit without saving",
                ),
                Departure::Quit => (
                    "Autosave is not working, so your changes would be lost.",
                    "Quit without saving",
                ),
                _ => (
                    "Without saving, only Undo can bring it back, and only until you quit.",
                    "Don’t save",
                ),
            };
            let buttons = vec![("Save first", Answer::Save), cancel, (proceed, Answer::Proceed)];
            let name = app.draft().name();
            let heading = match app.draft().shelved_at() {
                Some(index) => format!("Save puzzle {} of “{name}”?", number(index as u64 + 1)),
                None => format!("Save “{name}”?"),
            };
            (heading, text, buttons)
        }
        Prompt::Overwrite { path, changed_elsewhere, .. } => {
            let text = match changed_elsewhere {
                true => {
                    "Another window or program has changed this file since you opened it. Replacing it loses those changes."
                }
                false => "A file with this name already exists. Replacing it loses what it holds.",
            };
            let buttons = vec![("Save as…", Answer::SaveAs), cancel, ("Replace", Answer::Proceed)];
            (format!("Replace “{}”?", file_name(path)), text, buttons)
        }
        Prompt::Failure { heading, text } => {
            (heading.clone(), text.as_str(), vec![("OK", Answer::Cancel)])
        }
        Prompt::Choose { .. } => return None,
    };
    modal(ui, &heading, 400.0, Answer::Cancel, |ui| {
        paragraph(ui, text);
        let is_leaving = matches!(prompt, Prompt::Unsaved { .. });
        if is_leaving && app.draft().shelved_at().is_some() {
            paragraph(
                ui,
                "It would go in a file of its own. File → Export the list writes them all.",
            );
        }
        if is_leaving && app.draft().unsaved_neighbour().is_some() {
            paragraph(ui, "The same goes for your work on other puzzles of this collection.");
        }
        button_row(ui, buttons)
    })
}
