//! The current step of a search, in words.

use egui::{Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::transport;
use crate::app::{App, StepThrough, Verdict};
use crate::board::{Digit, DigitSet};
use crate::search::{Method, Narration, Rejection, Search, SearchStep, Status};
use crate::solver::Outcome;
use crate::ui::command::Command;
use crate::ui::widgets::{Card, Tone, cell_names, command_button, explained};
use crate::ui::{Outbox, fonts, layout, paint, theme};
use crate::words::{list, sentence};

pub fn show(ui: &mut Ui, app: &App, screen: &StepThrough, search: &Search, outbox: &mut Outbox) {
    let several = matches!(app.analysis().verdict(), Verdict::Known(Outcome::Multiple(_)));
    let Narration { heading, text } = search.narration();
    let (heading, tone, text) = match search.status() {
        Status::Solved if several => (
            "One of several solutions".to_owned(),
            Tone::Caution,
            text + " The clues allow other solutions too; a search stops at its first.",
        ),
        Status::Solved => (heading, Tone::Good, text),
        Status::NoSolution => (heading, Tone::Bad, text),
        Status::Running if screen.is_too_fast_to_read() => (
            "Searching".to_owned(),
            Tone::Neutral,
            "The steps are going by too fast to read. Pause, or slow down, to see each one."
                .to_owned(),
        ),
        Status::Running => (heading, Tone::Neutral, text),
    };
    Card::headed(&cell_names(ui).apply(&heading), tone).show(ui, |ui| {
        // A steady height, so that the cards below do not jump from step to step.
        let lines = if search.method() == Method::Backtracking { 128.0 } else { 62.0 };
        let top = ui.cursor().top();
        explained(ui, text);
        if !screen.is_too_fast_to_read() {
            attempts(ui, search);
        }
        ui.add_space((top + lines - ui.cursor().top()).max(0.0));
        if layout::is_compact(ui.ctx()) {
            ui.label(RichText::new(transport::position(screen)).small().weak());
        }
        if Command::ContinueFromHere.is_enabled(app) || !layout::is_compact(ui.ctx()) {
            command_button(ui, Command::ContinueFromHere, app, outbox, |button| button);
        }
    });
}

/// The digits that backtracking tried in this step, and what ruled each out.
fn attempts(ui: &mut Ui, search: &Search) {
    let (cell, after, placed) = match search.last_step() {
        Some(SearchStep::Place { cell, after, digit }) => (cell, after, Some(digit)),
        Some(SearchStep::Backtrack { cell, after, .. }) => (cell, after, None),
        _ => return,
    };
    let rejections = search.rejections();
    digit_strip(ui, after, rejections.iter().map(|rejection| rejection.digit).collect(), placed);
    let in_house = |house| {
        let blocking = rejections.iter().filter(|rejection| rejection.house == house);
        let digits =
            list(blocking.map(|Rejection { digit, by, .. }| format!("{digit} ({by})")), "and");
        (!digits.is_empty()).then(|| sentence(format!("{} has {digits}", house.in_words())))
    };
    let reasons: Vec<String> = cell.houses().into_iter().filter_map(in_house).collect();
    if !reasons.is_empty() {
        let text = RichText::new(cell_names(ui).apply(&reasons.join(" ")))
            .font(fonts::regular(fonts::SMALL + 1.0));
        ui.label(text.color(theme::palette(ui).bad));
    }
}

/// The digits up to `after` had their turn in earlier steps.
fn digit_strip(ui: &mut Ui, after: Option<Digit>, rejected: DigitSet, placed: Option<Digit>) {
    let palette = theme::palette(ui);
    let pitch = (ui.available_width() / 9.0).clamp(5.0, 32.0);
    let side = pitch - 4.0;
    let (_, strip) = ui.allocate_space(vec2(pitch * 9.0, side));
    for digit in Digit::all() {
        let corner = strip.min + vec2(digit.index() as f32 * pitch, 0.0);
        let tile = Rect::from_min_size(corner, Vec2::splat(side));
        let (fill, ink) = match (rejected.contains(digit), placed == Some(digit)) {
            (true, _) => (palette.strong_bad_tint, palette.bad),
            (_, true) => (palette.good, palette.surface),
            _ if Some(digit) <= after => (palette.surface, palette.muted),
            _ => (palette.hover, palette.muted),
        };
        ui.painter().rect_filled(tile, 5.0, fill);
        paint::centred(ui.painter(), tile.center(), digit, fonts::medium(fonts::BODY), ink);
        if rejected.contains(digit) {
            let inner = tile.shrink(side * 0.24);
            ui.painter()
                .line_segment([inner.left_bottom(), inner.right_top()], Stroke::new(1.0, ink));
        }
    }
}
