//! The course: its chapters, and how far the user has come.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::{App, Course};
use crate::explain::{COURSE, Topic};
use crate::ui::command::Command;
use crate::ui::dialogs::Dialog;
use crate::ui::panel::{self, games};
use crate::ui::widgets::{Button, Card, Look, Tone, list_row, paragraph};
use crate::ui::{Outbox, theme};

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let course = app.course();
    summary(ui, course, outbox);
    games::coach(ui, app, outbox);
    ui.spacing_mut().item_spacing.x = panel::gap(ui);
    ui.columns(2, |columns| {
        for (index, chapter) in COURSE.iter().enumerate() {
            let title = format!("{}. {}", index + 1, chapter.title);
            let ui = &mut columns[index * 2 / COURSE.len()];
            Card::headed(&title, Tone::Neutral).small().show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                chapter.topics().for_each(|topic| part(ui, topic, course, outbox));
            });
        }
    });
}

fn summary(ui: &mut Ui, course: &Course, outbox: &mut Outbox) {
    let (mastered, all) = (
        Topic::in_course().filter(|&one| course.is_mastered(one)).count(),
        Topic::in_course().count(),
    );
    Card::headed("From the rules up to chains", Tone::Neutral).show(ui, |ui| {
        paragraph(
            ui,
            match mastered {
                0 => {
                    format!("Each of these {all} lessons has a worked example, and then exercises.")
                }
                _ => format!("You have mastered {mastered} of the {all} lessons."),
            },
        );
        ui.horizontal_wrapped(|ui| {
            if let Some(next) = course.next() {
                let name = format!("Next: {}", next.title());
                outbox.on_click(
                    &ui.add(Button::new(&name).look(Look::Primary)),
                    Dialog::Lesson(next),
                );
            }
            for (name, command) in
                [("Practise any technique", Command::Practise), ("Glossary", Command::Glossary)]
            {
                outbox.on_click(&ui.add(Button::new(name).look(Look::Link)), command);
            }
        });
    });
}

fn part(ui: &mut Ui, topic: Topic, course: &Course, outbox: &mut Outbox) {
    let palette = theme::palette(ui);
    let (icon, state) = match course.passed(topic) {
        0 if !course.is_begun(topic) => ((Icon::Circle, palette.muted), "Not begun".to_owned()),
        Course::TO_PASS => ((Icon::CircleCheck, palette.good), "Mastered".to_owned()),
        passed => (
            (Icon::CircleDotDashed, palette.accent),
            format!("{passed} of {} right without help", Course::TO_PASS),
        ),
    };
    let row = list_row(ui, icon, topic.title(), "");
    ui.ctx().accesskit_node_builder(row.id, |node| node.set_description(state.as_str()));
    outbox.on_click(&row.on_hover_text(state), Dialog::Lesson(topic));
}
