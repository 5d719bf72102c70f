//! The words and buttons of the app's questions.

use egui::Ui;

use super::{button_row, modal};
use crate::app::{AfterConfirm, Answer, App, CollectionState, Prompt, file_name};
use crate::phrase::{Phrase, tr};
use crate::ui::command::Command;
use crate::ui::status_bar;
use crate::ui::widgets::paragraph;

const COLLECTION_ADVICE: Phrase = tr!("collection-advice");

pub fn show(ui: &Ui, prompt: &Prompt, app: &App) -> Option<Answer> {
    let (collection, outputs) = (app.workspace().collection(), app.jobs().outputs());
    let cancel = (tr!("cancel"), Answer::Cancel);
    let (heading, text, buttons) = match prompt {
        Prompt::Unsaved { then, autosaved } => {
            let (text, proceed) = match then {
                AfterConfirm::Quit if *autosaved => {
                    (tr!("quit-with-autosave"), tr!("quit-without-saving"))
                }
                AfterConfirm::Quit => (tr!("quit-without-autosave"), tr!("quit-without-saving")),
                _ => (tr!("leave-unsaved"), tr!("dont-save")),
            };
            let buttons =
                vec![(tr!("save-first"), Answer::Save), cancel, (proceed, Answer::Proceed)];
            let name = app.workspace().open().name();
            let heading = match collection.and_then(CollectionState::number) {
                Some(place) => tr!("save-puzzle-question", number = place, name),
                None => tr!("save-question", name),
            };
            (heading, text, buttons)
        }
        Prompt::Discard(_) => {
            let buttons =
                vec![(tr!("keep-checking"), Answer::Cancel), (tr!("discard"), Answer::Proceed)];
            (tr!("discard-question"), tr!("corrections-would-be-lost"), buttons)
        }
        Prompt::Overwrite { path, changed_elsewhere, .. } => {
            let text = match changed_elsewhere {
                true => {
                    tr!("file-changed-elsewhere")
                }
                false => tr!("file-exists"),
            };
            let buttons = vec![
                (Command::SaveAs.spec().label(), Answer::SaveAs),
                cancel,
                (tr!("replace"), Answer::Proceed),
            ];
            (tr!("replace-question", name = file_name(path)), text, buttons)
        }
        Prompt::Failure { heading, text } => {
            (heading.clone(), text.clone(), vec![(tr!("ok"), Answer::Cancel)])
        }
        Prompt::Finishing if !outputs.is_empty() => {
            let buttons =
                vec![(tr!("dont-quit"), Answer::Cancel), (tr!("cancel-and-quit"), Answer::Proceed)];
            (tr!("waiting-to-quit"), tr!("will-quit-after"), buttons)
        }
        Prompt::Finishing | Prompt::Choose(_) => return None,
    };
    modal(ui, heading, 400.0, Answer::Cancel, |ui| {
        paragraph(ui, text);
        match (prompt, collection) {
            (Prompt::Unsaved { .. }, Some(collection)) => {
                if collection.other_unsaved().is_some() {
                    paragraph(ui, tr!("other-puzzles-too"));
                }
                if collection.number().is_some() {
                    paragraph(ui, COLLECTION_ADVICE);
                }
            }
            (Prompt::Finishing, _) => {
                outputs
                    .iter()
                    .for_each(|job| _ = ui.weak(status_bar::progress_in_words(job).to_string()));
            }
            _ => {}
        }
        button_row(ui, buttons)
    })
}
