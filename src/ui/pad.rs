//! The digit pad beneath the board, and in Play the pens above it.

use egui::{
    Align, Align2, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::command::Command;
use super::widgets::{Look, Tabs, command_button};
use super::{Outbox, fonts, layout, paint, theme};
use crate::app::{Action, App, Highlight, Mode, Pen, Switch};
use crate::board::Digit;

const TALLEST_KEY: f32 = 72.0;

pub fn show(ui: &mut Ui, dock: Rect, app: &App, outbox: &mut Outbox) {
    if app.mode() != Mode::Play || app.exercise().is_some() {
        return keys(ui, dock.with_max_y(dock.bottom().min(dock.top() + TALLEST_KEY)), app, outbox);
    }
    let (height, gap) = if layout::is_compact(ui.ctx()) { (26.0, 4.0) } else { (32.0, 7.0) };
    keys(ui, dock.with_max_y(dock.bottom() - height - gap), app, outbox);
    let strip = UiBuilder::new().max_rect(dock.with_min_y(dock.bottom() - height));
    pens(
        &mut ui.new_child(strip.layout(Layout::right_to_left(Align::Center))),
        height,
        app,
        outbox,
    );
}

/// From right to left.
fn pens(ui: &mut Ui, height: f32, app: &App, outbox: &mut Outbox) {
    let is_narrow = ui.available_width() < 540.0;
    ui.spacing_mut().item_spacing.x = if is_narrow { 3.0 } else { 6.0 };
    for command in [Command::FillCandidates, Command::Toggle(Switch::DigitFirst)] {
        command_button(ui, command, app, outbox, |button| {
            button.icon_only(is_narrow).at_least(Vec2::splat(height))
        });
    }
    let commands = Pen::ALL.map(Command::PickUp);
    let names = commands.map(|command| command.spec().name);
    let tabs = Tabs {
        names: &names,
        chosen: app.pen() as usize,
        size: vec2(ui.available_width(), height),
    };
    for (response, command) in tabs.show(ui).into_iter().zip(commands) {
        outbox.on_click(&response.on_hover_text(command.tooltip(app, ui.ctx())), command);
    }
}

fn keys(ui: &Ui, area: Rect, app: &App, outbox: &mut Outbox) {
    let palette = theme::palette(ui);
    let gap = (area.width() / 100.0).clamp(3.0, 8.0);
    let size = vec2((area.width() - 9.0 * gap) / 10.0, area.height());
    // Small keys have no room for words.
    let roomy = size.x >= 42.0 && size.y >= 46.0;
    let key = |index: usize, name: &str| -> Response {
        let rect = Rect::from_min_size(area.min + vec2(index as f32 * (size.x + gap), 0.0), size);
        let response = ui.interact(rect, egui::Id::unique(("pad", index)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        Look::Outlined.paint(ui, &response);
        response
    };
    let face = |rect: Rect| rect.center() - vec2(0.0, if roomy { size.y * 0.13 } else { 0.0 });
    let footnote = |rect: Rect, text: &str| {
        let (at, font) =
            (rect.center() + vec2(0.0, size.y * 0.27), fonts::regular(fonts::SMALL - 1.0));
        if roomy {
            ui.painter().text(at, Align2::CENTER_CENTER, text, font, palette.muted);
        }
    };

    let (values, pen) = (app.shown_sheet().values(), app.pen());
    let is_digit_first = app.mode() == Mode::Play
        && app.exercise().is_none()
        && app.settings().is_on(Switch::DigitFirst);
    let full_size = (size.y * 0.42).min(size.x * 0.7).clamp(17.0, 26.0).round();
    for digit in Digit::all() {
        let response = key(digit.index(), &format!("Digit {digit}"));
        let (rect, held) = (response.rect, Highlight::Digit(digit));
        outbox.on_click(
            &response,
            if is_digit_first { Action::Highlight(held) } else { Action::Type(Some(digit)) },
        );
        if pen == Pen::Colour {
            ui.painter().rect_filled(
                rect.shrink(3.0),
                theme::CONTROL_RADIUS - 2,
                palette.paint(digit),
            );
        }
        if is_digit_first && app.highlight() == Some(held) {
            ui.painter().rect_stroke(
                rect,
                theme::CONTROL_RADIUS,
                Stroke::new(2.5, palette.accent),
                StrokeKind::Inside,
            );
        }
        let left = 9_usize.saturating_sub(values.cells_with(digit).len());
        let small = (full_size * 0.68).round();
        let (at, font_size, colour) = match pen {
            Pen::Digit => {
                (face(rect), full_size, if left == 0 { palette.muted } else { palette.text })
            }
            Pen::Corner => (rect.min + Vec2::splat(small * 0.75), small, palette.accent),
            Pen::Centre => (face(rect), small, palette.accent),
            Pen::Colour => (rect.center(), small, palette.text),
        };
        paint::centred(ui.painter(), at, digit, fonts::medium(font_size), colour);
        let count = if left == 0 { "✓".to_owned() } else { format!("{left} left") };
        if pen != Pen::Colour {
            footnote(rect, &count);
        }
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{left} left"))
        });
        if !roomy {
            response.on_hover_text(count);
        }
    }

    let erase = Command::Erase.spec();
    let response = key(9, erase.name).on_hover_text(Command::Erase.tooltip(app, ui.ctx()));
    outbox.on_click(&response, Command::Erase);
    paint::icon(
        ui.painter(),
        face(response.rect),
        erase.icon,
        (full_size * 0.85).round(),
        palette.text,
    );
    footnote(response.rect, erase.name);
}
