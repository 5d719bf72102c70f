//! Practising a technique: the task, the verdict on the answer, and then the explanation.

use egui::Ui;

use super::ScreenUi;
use crate::app::{
    App, BoardView, Exercise, Feedback, HintAction, Practice, PracticeAction, PuzzleAction,
};
use crate::ui::dialogs::Dialog;
use crate::ui::layout::Layout;
use crate::ui::panel::{self, step};
use crate::ui::widgets::{Button, Card, Look, Tone, announced, paragraph};
use crate::ui::{Outbox, board, pad};

impl ScreenUi for Practice {
    fn body(&self, ui: &mut Ui, app: &App, board: BoardView, outbox: &mut Outbox) {
        let (layout, values) = (Layout::new(ui), board.sheet.values());
        board::show(ui, &layout, app, board, outbox);
        panel::show(ui, layout.panel, app, outbox, |ui, outbox| {
            announced(ui, |ui| cards(ui, app, &self.exercise, outbox));
        });
        pad::show(ui, layout.dock, &values, app, outbox);
    }

    fn status(&self) -> Option<&'static str> {
        Some("Practising · your board is as you left it")
    }
}

fn cards(ui: &mut Ui, app: &App, exercise: &Exercise, outbox: &mut Outbox) {
    let title = exercise.technique.title();
    let (heading, tone) = match exercise.feedback {
        Some(Feedback::Right) => ("That is right".to_owned(), Tone::Good),
        Some(Feedback::Incomplete) => ("Right so far".to_owned(), Tone::Caution),
        Some(Feedback::Wrong(_)) => ("Not quite".to_owned(), Tone::Bad),
        None | Some(Feedback::Shown) => (format!("Practise: {title}"), Tone::Neutral),
    };
    let dismissed = Card::headed(&heading, tone).dismissible().show(ui, |ui| {
        let (verb, what) = if exercise.places { ("places", "candidate") } else { ("removes", "candidates") };
        match exercise.feedback {
            None => paragraph(ui, format!("Find it, and mark the {what} that it {verb}. Click a candidate, or select its cell and type it.")),
            Some(Feedback::Incomplete) => paragraph(ui, format!("It {verb} more than you have marked.")),
            Some(Feedback::Wrong(stray)) => paragraph(ui, format!("No {title} here {verb} the {} in {}.", stray.digit, stray.cell)),
            Some(Feedback::Right | Feedback::Shown) => {}
        }
        ui.horizontal_wrapped(|ui| {
            if exercise.explanation.is_some() {
                outbox.on_click(&ui.add(Button::new("Another").look(Look::Primary)), PuzzleAction::Practise(exercise.technique));
                return outbox.on_click(&ui.add(Button::new("Back to my board")), PracticeAction::Leave);
            }
            let check = ui.add_enabled(!exercise.answer.is_empty(), Button::new("Check").look(Look::Primary));
            outbox.on_click(&check, HintAction::CheckWork);
            outbox.on_click(&ui.add(Button::new("Show me")), HintAction::Next);
            let about = Button::new("About this technique").look(Look::Link);
            outbox.on_click(&ui.add(about), Dialog::Lesson(exercise.technique));
        });
    });
    if let Some(shown) = &exercise.explanation {
        step::card(shown).show(ui, |ui| step::body(ui, shown, None, app, outbox));
    }
    if dismissed {
        outbox.send(PracticeAction::Leave);
    }
}
