//! Practising a technique: the task, the verdict on the answer, and then the explanation.

use egui::Ui;

use super::ScreenUi;
use crate::app::{
    App, BoardView, Course, Exercise, Feedback, HintAction, Practice, PracticeAction, PuzzleAction,
    Stage,
};
use crate::board::Candidate;
use crate::explain::Topic;
use crate::logic::Technique;
use crate::phrase::{Phrase, phrase};
use crate::ui::dialogs::Dialog;
use crate::ui::layout::Layout;
use crate::ui::panel::{self, advice, highlights, step};
use crate::ui::widgets::{Button, Card, Look, Tone, announced, caption, explained};
use crate::ui::{Outbox, board, pad};

impl ScreenUi for Practice {
    fn body(&self, ui: &mut Ui, app: &App, board: BoardView, outbox: &mut Outbox) {
        let (layout, values) = (Layout::new(ui), board.sheet.values());
        board::show(ui, &layout, app, board, outbox);
        panel::show(ui, layout.panel, app, outbox, |ui, outbox| {
            announced(ui, |ui| task(ui, app, self, outbox));
            match &self.exercise.explanation {
                Some(shown) => {
                    step::card(shown).show(ui, |ui| step::body(ui, shown, None, app, outbox))
                }
                None => {
                    Card::default().show(ui, |ui| highlights::show(ui, self.highlights, outbox))
                }
            };
        });
        pad::show(ui, layout.dock, &values, app, outbox);
    }

    fn status(&self) -> Option<&'static str> {
        Some("Practising · your board is as you left it")
    }
}

fn task(ui: &mut Ui, app: &App, practice: &Practice, outbox: &mut Outbox) {
    let exercise = &practice.exercise;
    let (heading, tone) = match exercise.feedback {
        Some(Feedback::Right) => ("That is right".to_owned(), Tone::Good),
        Some(Feedback::Incomplete) => ("Right so far".to_owned(), Tone::Caution),
        Some(Feedback::OtherTechnique(_)) => {
            ("True, but for another reason".to_owned(), Tone::Caution)
        }
        Some(Feedback::Wrong(_)) => ("Not quite".to_owned(), Tone::Bad),
        None | Some(Feedback::Shown) => {
            (format!("Practise: {}", exercise.topic.title()), Tone::Neutral)
        }
    };
    let dismissed = Card::headed(&heading, tone).dismissible().show(ui, |ui| {
        if exercise.explanation.is_some() {
            explained(ui, progress(exercise, app.course()));
            ui.horizontal_wrapped(|ui| what_next(ui, practice, app.course(), outbox));
            return;
        }
        explained(ui, instruction(exercise));
        if !exercise.places && exercise.has_removals() {
            caption(ui, "Earlier steps have removed some candidates already.");
        }
        if let Some(hint) = &exercise.hint {
            caption(ui, "Hint");
            hint.areas().iter().for_each(|area| explained(ui, &area.text));
        }
        ui.horizontal_wrapped(|ui| ways_to_answer(ui, exercise, outbox));
    });
    if dismissed {
        outbox.send(PracticeAction::Leave);
    }
}

fn instruction(exercise: &Exercise) -> Phrase {
    let title = exercise.topic.technique().title();
    let sought = match exercise.topic {
        Topic::Rules => "a row, column or box with just one empty cell".to_owned(),
        Topic::Candidates => "a cell with just one candidate".to_owned(),
        Topic::Technique(Technique::HiddenSingle) => {
            "a digit with just one place left in a row, column or box".to_owned()
        }
        Topic::Technique(Technique::NakedSingle) => {
            "a cell whose row, column and box already hold eight different digits".to_owned()
        }
        Topic::Technique(_) => format!("the {title} pattern"),
    };
    match (exercise.feedback, exercise.places) {
        (Some(Feedback::Incomplete), _) => "Good. It rules out more, so keep crossing out.".into(),
        (Some(Feedback::Wrong(Candidate { cell, digit })), true) => {
            phrase!("{cell} is not {digit}. Look for {sought}.", cell, digit, sought)
        }
        (Some(Feedback::OtherTechnique(Candidate { cell, digit })), true) => phrase!(
            "{cell} is {digit}, but it takes another kind of step to see that. Look for {sought}.",
            cell,
            digit,
            sought
        ),
        (Some(Feedback::Wrong(one) | Feedback::OtherTechnique(one)), false) => phrase!(
            "No {title} here rules out the {digit} in {cell}. Click it again to put it back.",
            title,
            digit = one.digit,
            cell = one.cell
        ),
        (_, true) => phrase!("Find {sought}. Then click the cell, and type its digit.", sought),
        (_, false) => phrase!(
            "Find {sought}. Then click each candidate that it rules out, and press Check.",
            sought
        ),
    }
}

fn progress(exercise: &Exercise, course: &Course) -> String {
    let (passed, needed) = (course.passed(exercise.topic), Course::TO_PASS);
    match (course.is_mastered(exercise.topic), exercise.is_unaided) {
        (true, _) => "You have mastered this.".to_owned(),
        (_, true) => format!("{passed} of {needed} done, towards mastering this."),
        _ => format!(
            "Now try one without a hint or a slip. It takes {needed} of those to master this."
        ),
    }
}

fn ways_to_answer(ui: &mut Ui, exercise: &Exercise, outbox: &mut Outbox) {
    if !exercise.places {
        let check = Button::new("Check").look(Look::Primary);
        outbox.on_click(&ui.add_enabled(!exercise.answer.is_empty(), check), HintAction::CheckWork);
    }
    let more = match &exercise.hint {
        None => "Give me a hint",
        Some(hint) if hint.stage == Stage::Where => advice::closer_look(hint),
        Some(_) => "Show me",
    };
    outbox.on_click(&ui.add(Button::new(more)), HintAction::Next);
    let lesson = Button::new("Read the lesson").look(Look::Link);
    outbox.on_click(&ui.add(lesson), Dialog::Lesson(exercise.topic));
}

fn what_next(ui: &mut Ui, practice: &Practice, course: &Course, outbox: &mut Outbox) {
    let topic = practice.exercise.topic;
    let look = |is_first| if is_first { Look::Primary } else { Look::Outlined };
    let next = Topic::in_course()
        .skip_while(|&other| other != topic)
        .nth(1)
        .filter(|_| practice.is_from_learn);
    let is_done = next.is_some() && course.is_mastered(topic);
    outbox.on_click(
        &ui.add(Button::new("Another").look(look(!is_done))),
        PuzzleAction::Practise(topic),
    );
    if let Some(next) = next {
        outbox.on_click(
            &ui.add(Button::new("Next lesson").look(look(is_done))),
            Dialog::Lesson(next),
        );
    }
    let back = if practice.is_from_learn { "Back to Learn" } else { "Back to my board" };
    outbox.on_click(&ui.add(Button::new(back)), PracticeAction::Leave);
}
