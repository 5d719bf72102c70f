//! The side panel, which always has something useful to say about the board.

mod advice;
mod collection;
mod depth_chart;
mod diagnosis;
mod exercise;
mod exhibit;
mod heat_map;
mod path;
mod play;
mod puzzle;
mod statistics;
mod step;
mod welcome;

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::widgets::{Button, Card, Tabs, announced, paragraph, scrolling};
use super::{Outbox, layout};
use crate::app::{Action, Advice, App, Approach, Control, Playback, Reel};

/// Room at the right for the scroll bar, so that it does not lie over the cards.
const SCROLL_BAR_ROOM: f32 = 6.0;

pub fn show(ui: &mut Ui, rect: Rect, app: &App, outbox: &mut Outbox) {
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(rect.with_max_x(rect.right() + SCROLL_BAR_ROOM)));
    ui.spacing_mut().item_spacing.y = if layout::is_compact(ui.ctx()) { 7.0 } else { 10.0 };
    if let Some(playback) = app.playback() {
        methods(ui, rect.width(), playback, outbox);
    }
    let height = rect.bottom() - ui.cursor().top();
    let area = ScrollArea::vertical().id_salt(app.playback().is_some()).auto_shrink(false);
    scrolling(ui, area, |ui| {
        let bottom = ui.cursor().top() + height;
        ui.set_max_width(rect.width());
        notices(ui, app, outbox);
        if let (Some(advice), None) = (app.advice(), app.playback()) {
            announced(ui, |ui| advice::show(ui, app, advice, outbox));
            let fault = app.diagnosis().filter(|_| app.verdict().only_solution().is_none());
            match (advice, fault) {
                (Advice::List(_) | Advice::Exercise(_), _) => {}
                // Whoever is stuck on a broken puzzle needs the repair more than the hint.
                (_, Some(fault)) => diagnosis::show(ui, app, fault, outbox),
                _ => play::show(ui, app, outbox),
            }
            return;
        }
        if let (Some(list), Some(shelf), None) =
            (app.collection(), &app.draft().shelf, app.playback())
        {
            collection::show(ui, app, list, shelf, outbox);
        }
        match app.playback() {
            Some(playback) => match playback.reel() {
                Reel::Logic(walk) => path::show(ui, bottom, app, playback, walk, outbox),
                Reel::Search(searches) => {
                    step::show(ui, app, playback, searches.shown(), outbox);
                    statistics::show(ui, searches, playback.choices().heat, outbox);
                }
            },
            None if app.sheet().is_blank() => welcome::show(ui, app, outbox),
            None => puzzle::show(ui, app, outbox),
        }
    });
}

fn notices(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    for notice in app.notices() {
        let card = Card::notice(&notice.heading);
        if announced(ui, |ui| card.show(ui, |ui| paragraph(ui, &notice.text))) {
            outbox.send(Action::Dismiss(notice.clone()));
        }
    }
    let Some(name) = app.recoverable() else { return };
    let dismissed = Card::notice("There is other unsaved work").show(ui, |ui| {
        paragraph(ui, format!("A window was closed with changes to “{name}”."));
        outbox.on_click(&ui.add(Button::new("Bring it back")), Action::Recover);
    });
    if dismissed {
        outbox.send(Action::DismissRecovery);
    }
}

fn methods(ui: &mut Ui, width: f32, playback: &Playback, outbox: &mut Outbox) {
    let size = vec2(width, 34.0);
    let mut names = Approach::ALL.map(Approach::name);
    if size.x < 330.0 {
        names = ["Logic", "Smart", "Backtrack"];
    }
    let chosen = Approach::ALL.iter().position(|&one| one == playback.choices().approach);
    let tabs = Tabs { names: &names, chosen: chosen.unwrap_or(0), size };
    for (response, approach) in tabs.show(ui).into_iter().zip(Approach::ALL) {
        let tab = response.accessible_name(approach.name());
        outbox.on_click(&tab, Action::Playback(Control::SetApproach(approach)));
    }
}
