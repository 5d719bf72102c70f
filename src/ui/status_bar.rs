//! The status bar: the live verdict on the left; slow work, or the last remark, on the right.

use std::time::Duration;

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::widgets::{self, Button, Look, Tone, announced};
use super::{Outbox, fonts, theme};
use crate::app::{Action, Activity, App, Switch, Verdict};
use crate::solver::Outcome;
use crate::words::counted;

/// Work that ends sooner than this is not worth a spinner.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let palette = theme::palette(ui);
    let text = |text: &str, colour| {
        RichText::new(text).font(fonts::regular(fonts::SMALL + 1.0)).color(colour)
    };
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (tone, verdict) = verdict(app);
        widgets::icon(ui, tone.icon(), 14.0, tone.colour(palette));
        let label = announced(ui, |ui| ui.label(text(&verdict, tone.colour(palette))));
        ui.ctx().accesskit_node_builder(label.id, |node| {
            node.set_role(egui::Role::Status);
            node.set_label(verdict);
        });
        ui.add_space(12.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(activity) = noticeable_activity(ui, app) {
                // Not the command, whose key means something else while a picture is checked.
                let cancel = Button::new("Cancel").icon(Icon::X).look(Look::Quiet);
                outbox.on_click(&ui.add(cancel.at_least(vec2(0.0, 22.0))), Action::Cancel);
                ui.label(text(activity, palette.text));
                if app.settings().is_on(Switch::ReduceMotion) {
                    widgets::icon(ui, Icon::Hourglass, 13.0, palette.accent);
                } else {
                    ui.add(egui::Spinner::new().size(13.0).color(palette.accent));
                }
            } else if let Some(remark) = app.remark() {
                announced(ui, |ui| ui.add(Label::new(text(remark, palette.text)).truncate()));
            } else if app.review().is_none() {
                let edited = if app.draft().is_modified() { " · not saved" } else { "" };
                let name = app.draft().name() + edited;
                ui.add(Label::new(text(&name, palette.muted)).truncate());
            }
        });
    });
}

fn verdict(app: &App) -> (Tone, String) {
    let (sheet, verdict) = match app.proof() {
        Some(proof) => (&proof.sheet, Verdict::Known(proof.outcome)),
        None => (app.sheet(), app.verdict()),
    };
    let givens = sheet.givens();
    let clues = counted(givens.clue_count(), "clue");
    match verdict {
        _ if app.review().is_some_and(|review| review.frame.is_some()) => {
            (Tone::Neutral, "Waiting for the corners".to_owned())
        }
        _ if app.exercise().is_some() => {
            (Tone::Neutral, "Practising · your board is as you left it".to_owned())
        }
        _ if givens.filled().is_empty() => (Tone::Neutral, "No clues yet".to_owned()),
        Verdict::Checking => (Tone::Neutral, format!("Checking · {clues}")),
        Verdict::Unknown => (Tone::Neutral, format!("Not checked · {clues} · no duplicates")),
        Verdict::Known(Outcome::Unique(_)) => (Tone::Good, format!("One solution · {clues}")),
        Verdict::Known(Outcome::Multiple(_)) => {
            (Tone::Caution, format!("Several solutions · {clues}"))
        }
        Verdict::Known(Outcome::Unsolvable) => {
            (Tone::Bad, format!("No solution · {clues} · no duplicates"))
        }
        Verdict::Known(Outcome::Conflict) => {
            (Tone::Bad, format!("{} · {clues}", counted(givens.conflicts().len(), "duplicate")))
        }
    }
}

fn noticeable_activity(ui: &Ui, app: &App) -> Option<&'static str> {
    let (activity, since) = app.activity()?;
    if let Some(wait) = NOTICEABLE.checked_sub(since.elapsed()) {
        ui.ctx().request_repaint_after(wait);
        return None;
    }
    Some(match activity {
        Activity::Opening => "Opening…",
        Activity::Solving => "Solving…",
        Activity::Checking => "Checking…",
        Activity::Listing => "Checking the collection…",
        Activity::Rating => "Rating the collection…",
        Activity::Exporting => "Exporting…",
        Activity::Generating => "Making a puzzle…",
        Activity::Printing => "Drawing the pages…",
        Activity::Diagnosing => "Examining the clues…",
        Activity::Thinking => "Looking for steps…",
        Activity::Indexing => "Working out the steps…",
    })
}
