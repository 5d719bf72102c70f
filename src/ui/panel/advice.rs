//! A hint in its stages, and the list of every step in a position.

use egui::{Align2, Id, Ui, vec2};
use lucide_icons::Icon;

use super::step;
use crate::app::{Advice, App, HintAction, Stage, StepList, StepView, Verdict};
use crate::board::Source;
use crate::explain;
use crate::formats::Edit;
use crate::logic::Obstacle;
use crate::ui::command::Command;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{
    self, Button, Card, ListRow, LongList, Look, Tone, command_button, paragraph,
};
use crate::ui::{Outbox, fonts, layout, theme};
use crate::words::counted;

pub fn show(ui: &mut Ui, app: &App, advice: &Advice, outbox: &mut Outbox) {
    if let Verdict::Known(outcome) = app.analysis().verdict()
        && let Some(caveat) = explain::caveat(&outcome)
        && matches!(advice, Advice::Hint { .. } | Advice::List(_))
    {
        Card::default().show(ui, |ui| paragraph(ui, caveat));
    }
    let dismissed = match advice {
        Advice::Obstacle { obstacle, is_located } => {
            obstacle_card(ui, app, *obstacle, *is_located, outbox)
        }
        Advice::Hint { view, stage: Stage::Whole, .. } => step_card(ui, app, view, None, true, outbox),
        Advice::Hint { view, area, stage } => {
            Card::headed("Hint", Tone::Neutral).dismissible().show(ui, |ui| {
                paragraph(ui, &area.text);
                if *stage == Stage::Where {
                    return more(ui, app, "Which technique?", outbox);
                }
                let technique = view.step.technique;
                paragraph(ui, format!("The technique is: {}.", technique.title()));
                ui.horizontal_wrapped(|ui| {
                    more(ui, app, "Show the step", outbox);
                    let about = Button::new("About this technique").look(Look::Link);
                    outbox.on_click(&ui.add(about), Dialog::Lesson(technique));
                });
            })
        }
        Advice::List(steps) => {
            let height = (!layout::is_compact(ui.ctx())).then_some(190.0);
            let dismissed = steps
                .chosen
                .as_ref()
                .is_some_and(|(_, shown)| step_card(ui, app, shown, height, false, outbox));
            list(ui, steps, 7.0, outbox);
            dismissed
        }
        Advice::AllClear { is_sure: true } => all_clear(ui, app, outbox),
Advice::AllClear { is_sure: false } => Card::headed("Nothing clashes so far", Tone::Caution).dismissible().show(ui, |ui| {
            paragraph(ui, "The clues do not have exactly one solution, so there is none to check your work against.");
        }),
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

/// The button that does what asking for a hint again would.
fn more(ui: &mut Ui, app: &App, name: &str, outbox: &mut Outbox) {
    let button = ui.add(Button::new(name).look(Look::Primary));
    outbox.on_click(&Command::Hint.add_tooltip(button, app), Command::Hint);
}

fn all_clear(ui: &mut Ui, app: &App, outbox: &mut Outbox) -> bool {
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

fn obstacle_card(
    ui: &mut Ui,
    app: &App,
    obstacle: Obstacle,
    is_located: bool,
    outbox: &mut Outbox,
) -> bool {
    let count = obstacle.mistakes().len();
    let (warning, remedy) = match obstacle {
        Obstacle::LostCandidates(_) => (
            format!("Your pencil marks rule out the right digit in {}.", counted(count, "cell")),
            "Restore the marks",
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
        paragraph(
            ui,
            if is_located {
                explain::obstacle(obstacle)
            } else {
                format!("The puzzle is fine. {warning}")
            },
        );
        if count > 0 {
            ui.horizontal_wrapped(|ui| {
                more(ui, app, if is_located { remedy } else { "Show me" }, outbox);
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
                let name = explain::conclusion(&list.steps[index]);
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
