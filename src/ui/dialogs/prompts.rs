//! The words and buttons of the app's questions.

use egui::Ui;

use super::{button_row, modal};
use crate::app::{AfterConfirm, Answer, App, CollectionState, Prompt, file_name};
use crate::ui::status_bar;
use crate::ui::widgets::paragraph;
use crate::words::number;

const COLLECTION_ADVICE: &str = "Save gives this puzzle a file of its own. To keep the digits and \
    candidates of them all in one file, export the list as a candidate grid.";

pub fn show(ui: &Ui, prompt: &Prompt, app: &App) -> Option<Answer> {
    let (collection, outputs) = (app.workspace().collection(), app.jobs().outputs());
    let cancel = ("Cancel", Answer::Cancel);
    let (heading, text, buttons) = match prompt {
        Prompt::Unsaved { then, autosaved } => {
            let (text, proceed) = match then {
                AfterConfirm::Quit if *autosaved => (
                    "The board will be back as it is at the next start, but the file does not have your changes.",
                    "Quit without saving",
                ),
                AfterConfirm::Quit => (
                    "Autosave is not working, so your changes would be lost.",
                    "Quit without saving",
                ),
                _ => (
                    "Without saving, only Undo can bring it back, and only until you quit.",
                    "Don’t save",
                ),
            };
            let buttons = vec![("Save first", Answer::Save), cancel, (proceed, Answer::Proceed)];
            let name = app.workspace().open().name();
            let heading = match collection.and_then(CollectionState::number) {
                Some(place) => format!("Save puzzle {} of “{name}”?", number(place as u64)),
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
        Prompt::Finishing if !outputs.is_empty() => {
            let buttons =
                vec![("Don’t quit", Answer::Cancel), ("Cancel and quit", Answer::Proceed)];
            ("Waiting to quit".to_owned(), "Ninefold will quit as soon as this is done:", buttons)
        }
        Prompt::Finishing | Prompt::Choose(_) => return None,
    };
    modal(ui, &heading, 400.0, Answer::Cancel, |ui| {
        paragraph(ui, text);
        match (prompt, collection) {
            (Prompt::Unsaved { .. }, Some(collection)) => {
                if collection.other_unsaved().is_some() {
                    paragraph(
                        ui,
                        "The same goes for your work on other puzzles of this collection.",
                    );
                }
                if collection.number().is_some() {
                    paragraph(ui, COLLECTION_ADVICE);
                }
            }
            (Prompt::Finishing, _) => {
                outputs.iter().for_each(|job| _ = ui.weak(status_bar::progress_in_words(job)));
            }
            _ => {}
        }
        button_row(ui, buttons)
    })
}
