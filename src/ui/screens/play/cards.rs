//! The player's card: the clock, checking, highlights, and the finish.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::{App, Highlight, Play, PlayAction, Switch};
use crate::board::Digit;
use crate::formats::Edit;
use crate::ui::command::Command;
use crate::ui::widgets::{Button, Card, Look, Tone, caption, command_button, paragraph};
use crate::ui::{Outbox, fonts, layout, theme};
use crate::words::{clock, counted};

pub fn game(ui: &mut Ui, play: &Play, app: &App, outbox: &mut Outbox) {
    Card::default().show(ui, |ui| {
        timer(ui, play, app, outbox);
        ui.horizontal_wrapped(|ui| {
            command_button(ui, Command::CheckWork, app, outbox, |button| button)
        });
        caption(ui, "Highlight");
        highlights(ui, play.tools.highlight, outbox);
    });
}

fn timer(ui: &mut Ui, play: &Play, app: &App, outbox: &mut Outbox) {
    let document = &app.workspace().open().document;
    let is_timing = play.tools.timer.is_counting(&document.sheet);
    let is_shown = app.settings().is_on(Switch::Timer);
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        let size = if layout::is_compact(ui.ctx()) { 19.0 } else { 24.0 };
        let colour = if is_timing { theme::palette(ui).text } else { theme::palette(ui).muted };
        ui.label(match is_shown {
            true => RichText::new(clock(document.elapsed)).font(fonts::bold(size)).color(colour),
            false => RichText::new("Timer hidden").weak(),
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let mut button = |name, icon, command: Command| {
                let button = Button::new(name).icon(icon).icon_only(true).look(Look::Quiet);
                outbox.on_click(
                    &ui.add_enabled(command.is_enabled(app), button).on_hover_text(name),
                    command,
                );
            };
            button("Restart", Command::Restart.spec().icon, Command::Restart);
            let (name, icon) = if is_shown {
                ("Hide the timer", Icon::EyeOff)
            } else {
                ("Show the timer", Icon::Eye)
            };
            button(name, icon, Command::Toggle(Switch::Timer));
            let (name, icon) = match (is_timing, play.tools.timer.is_paused()) {
                (true, _) => ("Pause", Icon::Pause),
                (_, true) => ("Resume", Icon::Play),
                _ => ("Start the timer", Icon::Play),
            };
            button(name, icon, Command::Pause);
        });
    });
}

fn highlights(ui: &mut Ui, chosen: Option<Highlight>, outbox: &mut Outbox) {
    const PAIRS_WIDTH: f32 = 58.0;
    let gap = 2.0;
    let fits = |room: f32| ((room - 9.0 * gap) / 9.0).floor();
    let beside = fits(ui.available_width() - PAIRS_WIDTH);
    let width = if beside >= 20.0 { beside } else { fits(ui.available_width()) }.clamp(4.0, 34.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        let digits = Digit::all().map(|digit| (Highlight::Digit(digit), digit.to_string(), width));
        for (highlight, text, width) in
            digits.chain([(Highlight::Pairs, "Pairs".to_owned(), PAIRS_WIDTH - gap)])
        {
            let name = format!("Highlight {}", text.to_lowercase());
            let button = Button::new(&name).text(&text).chosen(chosen == Some(highlight));
            outbox.on_click(
                &ui.add(button.at_least(vec2(width, 30.0))),
                PlayAction::Highlight(highlight),
            );
        }
    });
}

/// On the hidden board.
pub fn resume_button(ui: &mut Ui, board: Rect, outbox: &mut Outbox) {
    let place = Rect::from_center_size(board.center(), vec2(130.0, 44.0));
    let resume = Button::new("Resume").icon(Icon::Play).look(Look::Primary).at_least(place.size());
    outbox.on_click(&ui.new_child(UiBuilder::new().max_rect(place)).add(resume), Command::Pause);
}

pub fn finish(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let document = &app.workspace().open().document;
    Card::headed("You solved it", Tone::Good).show(ui, |ui| {
        let moves = document.history.iter().rev().take_while(|step| step.edit != Edit::Restart);
        let help = match moves.filter(|step| step.edit == Edit::Hint).count() {
            0 => String::new(),
            hints => format!(" You applied {}.", counted(hints, "hint")),
        };
        if app.settings().is_on(Switch::Timer) && !document.elapsed.is_zero() {
            ui.label(
                RichText::new(clock(document.elapsed))
                    .font(fonts::bold(34.0))
                    .color(theme::palette(ui).good),
            );
        }
        paragraph(ui, format!("Well done. Every row, column and box holds 1 to 9.{help}"));
        ui.horizontal_wrapped(|ui| {
            let next = if Command::NextPuzzle.is_enabled(app) {
                Command::NextPuzzle
            } else {
                Command::NewPuzzle
            };
            command_button(ui, next, app, outbox, |button| button.look(Look::Primary));
            let compare =
                Button::new("See how it is solved").icon(Command::StepThrough.spec().icon);
            outbox.on_click(&ui.add(compare), Command::StepThrough);
            command_button(ui, Command::Restart, app, outbox, |button| button);
        });
    });
}
