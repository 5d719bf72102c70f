//! A hint in its stages, and the list of every step in a position.

use egui::{Align2, Id, Ui, vec2};
use lucide_icons::Icon;

use super::{mistakes, step};
use crate::app::{Advice, App, Hint, HintAction, Stage, StepList, StepView, Verdict};
use crate::explain::{self, Topic};
use crate::ui::command::Command;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{
    self, Button, Card, ListRow, LongList, Look, Tone, cell_names, command_button, explained,
    paragraph,
};
use crate::ui::{Outbox, fonts, layout, theme};
use crate::words::counted;

pub fn show(ui: &mut Ui, app: &App, advice: &Advice, outbox: &mut Outbox) {
    if let Verdict::Known(outcome) = app.analysis().verdict()
        && let Some(caveat) = explain::caveat(&outcome)
        && matches!(advice, Advice::Hint(_) | Advice::List(_))
    {
        Card::default().show(ui, |ui| paragraph(ui, caveat));
    }
    let dismissed = match advice {
        Advice::Obstacle { obstacle, is_located } => {
            mistakes::obstacle(ui, app, *obstacle, *is_located, outbox)
        }
        Advice::WrongDigit(wrong, reason) => mistakes::wrong_digit(ui, app, *wrong, reason, outbox),
        Advice::Rewind { obstacle, right_digits, .. } => {
            mistakes::rewind(ui, *obstacle, *right_digits, outbox)
        }
        Advice::Hint(hint) if hint.stage == Stage::Whole => {
            step_card(ui, app, &hint.view, None, true, outbox)
        }
        Advice::Hint(hint) => hint_card(ui, app, hint, outbox),
        Advice::List(steps) => {
            let height = (!layout::is_compact(ui.ctx())).then_some(190.0);
            let dismissed = steps
                .chosen
                .as_ref()
                .is_some_and(|(_, shown)| step_card(ui, app, shown, height, false, outbox));
            list(ui, steps, 7.0, outbox);
            dismissed
        }
        Advice::AllClear { is_sure: true } => mistakes::all_clear(ui, app, outbox),
        Advice::AllClear { is_sure: false } => {
            let text = "The clues do not have exactly one solution, so there is none to check your \
                work against.";
            let card = Card::headed("Nothing clashes so far", Tone::Caution);
            card.dismissible().show(ui, |ui| paragraph(ui, text))
        }
        Advice::Stuck(why) => {
            Card::headed("No step found", Tone::Caution).dismissible().show(ui, |ui| {
                paragraph(ui, why);
                command_button(ui, Command::Techniques, app, outbox, |button| button);
            })
        }
    };
    if dismissed {
        outbox.send(HintAction::Dismiss);
    }
}

fn hint_card(ui: &mut Ui, app: &App, hint: &Hint, outbox: &mut Outbox) -> bool {
    Card::headed("Hint", Tone::Neutral).dismissible().show(ui, |ui| {
        hint.areas().iter().for_each(|area| explained(ui, &area.text));
        match hint.stage {
            Stage::Where => more(ui, app, closer_look(hint), outbox),
            Stage::Digit => more(ui, app, "Which technique?", outbox),
            Stage::Technique | Stage::Whole => {
                let technique = hint.view.step.technique;
                explained(ui, format!("The technique is: {}.", technique.title()));
                ui.horizontal_wrapped(|ui| {
                    more(ui, app, "Show the step", outbox);
                    let about = Button::new("About this technique").look(Look::Link);
                    outbox.on_click(&ui.add(about), Dialog::Lesson(Topic::Technique(technique)));
                });
            }
        }
    })
}

/// The button that does what asking for a hint again would.
pub fn more(ui: &mut Ui, app: &App, name: &str, outbox: &mut Outbox) {
    let button = ui.add(Button::new(name).look(Look::Primary));
    outbox.on_click(&Command::Hint.add_tooltip(button, app), Command::Hint);
}

fn step_card(
    ui: &mut Ui,
    app: &App,
    shown: &StepView,
    height: Option<f32>,
    offers_list: bool,
    outbox: &mut Outbox,
) -> bool {
    step::card(shown).dismissible().show(ui, |ui| {
        step::body(ui, shown, height, app, outbox);
        if app.can(&HintAction::Apply.into()) {
            ui.horizontal_wrapped(|ui| {
                let apply = Button::new("Apply it").icon(Icon::Check).look(Look::Primary);
                outbox.on_click(&ui.add(apply), HintAction::Apply);
                if offers_list {
                    command_button(ui, Command::AllSteps, app, outbox, |button| button);
                }
            });
        }
    })
}

/// A line of the list: a technique with its count of steps, or one step.
enum ListLine {
    Heading(String),
    Step(usize),
}

pub fn list(ui: &mut Ui, list: &StepList, rows: f32, outbox: &mut Outbox) {
    let mut lines = Vec::new();
    let mut indices = 0..;
    for same in list.steps.chunk_by(|a, b| a.technique == b.technique) {
        lines.push(ListLine::Heading(format!("{} · {}", same[0].technique.title(), same.len())));
        lines.extend(indices.by_ref().take(same.len()).map(ListLine::Step));
    }
    let (id, chosen) = (Id::unique("all steps"), list.chosen.as_ref().map(|(index, _)| *index));
    let heading = format!("All {} here", counted(list.steps.len(), "step"));
    let dismissed = Card::headed(&heading, Tone::Neutral).small().dismissible().show(ui, |ui| {
        let is_new = widgets::has_changed(
            ui,
            id.with("of"),
            (list.steps.len(), list.steps.first().map(|step| step.remove)),
        );
        let view = LongList {
            id,
            rows: lines.len(),
            row_height: ListRow::HEIGHT,
            height: rows * ListRow::HEIGHT,
            reveal: is_new.then_some(0),
        };
        view.show(ui, |ui, row, response| match lines[row] {
            ListLine::Heading(ref text) => {
                let (at, font) =
                    (response.rect.left_center() + vec2(2.0, 2.0), fonts::bold(fonts::SMALL));
                ui.painter().text(at, Align2::LEFT_CENTER, text, font, theme::palette(ui).muted);
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text));
            }
            ListLine::Step(index) => {
                let name = cell_names(ui).apply(&explain::conclusion(&list.steps[index]));
                let line = ListRow {
                    lead: "",
                    name: name.trim_end_matches('.'),
                    is_chosen: chosen == Some(index),
                    is_minor: false,
                };
                line.show(ui, &response);
                outbox.on_click(&response, HintAction::ChooseStep(index));
            }
        });
    });
    if dismissed {
        outbox.send(HintAction::Dismiss);
    }
}

/// What asks for a hint's second stage. Where candidates go, the first may have named the digit.
pub fn closer_look(hint: &Hint) -> &'static str {
    if hint.view.step.place.is_some() { "Which digit?" } else { "Tell me more" }
}
