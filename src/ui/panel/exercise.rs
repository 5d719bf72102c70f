//! Practising a technique: the task, the verdict on the answer, and then the explanation.

use egui::Ui;

use super::exhibit;
use crate::app::{Action, App, Exercise, Mark};
use crate::ui::Outbox;
use crate::ui::dialogs::Page;
use crate::ui::widgets::{Button, Card, Look, Tone, paragraph};

/// Says whether it was dismissed.
pub fn show(ui: &mut Ui, app: &App, exercise: &Exercise, outbox: &mut Outbox) -> bool {
    let title = exercise.technique.title();
    let (heading, tone) = match exercise.mark {
        Some(Mark::Right) => ("That is right".to_owned(), Tone::Good),
        Some(Mark::Incomplete) => ("Right so far".to_owned(), Tone::Caution),
        Some(Mark::Wrong(_)) => ("Not quite".to_owned(), Tone::Bad),
        None | Some(Mark::Shown) => (format!("Practise: {title}"), Tone::Neutral),
    };
    let dismissed = Card::headed(&heading, tone).dismissible().show(ui, |ui| {
        let (verb, what) = if exercise.places { ("places", "candidate") } else { ("removes", "candidates") };
        match exercise.mark {
            None => paragraph(ui, format!("Find it, and mark the {what} that it {verb}. Click a candidate, or select its cell and type it.")),
            Some(Mark::Incomplete) => paragraph(ui, format!("It {verb} more than you have marked.")),
            Some(Mark::Wrong(stray)) => paragraph(ui, format!("No {title} here {verb} the {} in {}.", stray.digit, stray.cell)),
            Some(Mark::Right | Mark::Shown) => {}
        }
        ui.horizontal_wrapped(|ui| {
            if exercise.exhibit.is_some() {
                outbox.on_click(&ui.add(Button::new("Another").look(Look::Primary)), Action::Practise(exercise.technique));
                return outbox.on_click(&ui.add(Button::new("Back to my board")), Action::DismissAdvice);
            }
            let check = ui.add_enabled(!exercise.answer.is_empty(), Button::new("Check").look(Look::Primary));
            outbox.on_click(&check, Action::CheckWork);
            outbox.on_click(&ui.add(Button::new("Show me")), Action::Hint);
            let about = Button::new("About this technique").look(Look::Link);
            outbox.on_click(&ui.add(about), Page::Lesson(exercise.technique));
        });
    });
    if let Some(shown) = &exercise.exhibit {
        exhibit::card(shown).show(ui, |ui| exhibit::body(ui, shown, None, app, outbox));
    }
    dismissed
}
