//! The search in figures: the counts so far, and each method's totals side by side.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{depth_chart, heat_map};
use crate::app::{Searches, StepAction};
use crate::board::IndexBase;
use crate::search::{Counts, Method};
use crate::ui::widgets::{Button, Card, caption};
use crate::ui::{Outbox, fonts, theme};
use crate::words::number;

pub fn show(ui: &mut Ui, searches: &Searches, heat: bool, base: IndexBase, outbox: &mut Outbox) {
    Card::default().show(ui, |ui| {
        table(ui, searches);
        let unfinished = Method::ALL.iter().any(|&method| !searches.trace(method).is_complete());
        if unfinished && !searches.is_indexing() {
            let resume = ui.add(Button::new("Count further"));
            outbox.on_click(&resume, StepAction::Resume);
        }
    });
    Card::default().show(ui, |ui| {
        let width = ui.available_width();
        if width < 300.0 {
            depth_chart::show(ui, searches, outbox);
            return heat_map::show(ui, searches, heat, base, outbox);
        }
        ui.horizontal_top(|ui| {
            let chart = vec2(width - heat_map::WIDTH - 20.0, 0.0);
            let column = Layout::top_down(Align::Min);
            ui.allocate_ui_with_layout(chart, column, |ui| depth_chart::show(ui, searches, outbox));
            ui.add_space(12.0);
            ui.vertical(|ui| heat_map::show(ui, searches, heat, base, outbox));
        });
    });
}

/// A column of the table: the counts of one method at some point.
struct Column {
    method: Method,
    extent: &'static str,
    counts: Counts,
    /// Marks counts that are still growing.
    suffix: &'static str,
}

fn table(ui: &mut Ui, searches: &Searches) {
    let shown = searches.shown();
    let so_far =
        Column { extent: "so far", method: shown.method(), counts: shown.counts(), suffix: "" };
    let totals = Method::ALL.map(|method| {
        let trace = searches.trace(method);
        let suffix = if trace.is_complete() { "" } else { "+" };
        Column { extent: "total", method, counts: trace.frontier().counts(), suffix }
    });
    ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
    if ui.available_width() >= 340.0 {
        let [backtracking, smart] = totals;
        return columns(ui, &[so_far, backtracking, smart]);
    }
    columns(ui, &[so_far]);
    ui.add_space(8.0);
    columns(ui, &totals);
}

fn columns(ui: &mut Ui, columns: &[Column]) {
    type Counter = fn(&Column) -> Option<u64>;
    const ROWS: [(&str, &str, Counter); 4] = [
        ("Placed", "Digits written", |column| Some(column.counts.placements)),
        ("Guessed", "Digits written while another would have fitted", |column| {
            Some(column.counts.guesses)
        }),
        (
            "Rejected",
            "Digits that were tried and clashed. Smart search tries only those that fit.",
            |column| (column.method == Method::Backtracking).then_some(column.counts.rejections),
        ),
        (
            "Backtracks",
            "Steps back. Backtracking erases one digit each time; smart search, all since its last guess.",
            |column| Some(column.counts.backtracks),
        ),
    ];
    const NAME_WIDTH: f32 = 64.0;
    let width = ((ui.available_width() - NAME_WIDTH) / columns.len() as f32).max(0.0);
    let cell = |ui: &mut Ui, width: f32, layout: Layout, contents: &dyn Fn(&mut Ui)| {
        ui.allocate_ui_with_layout(vec2(width, 18.0), layout, |ui| {
            ui.set_width(width);
            contents(ui);
        });
    };
    let row = |ui: &mut Ui, name: &str, contents: &dyn Fn(&mut Ui, &Column)| {
        ui.horizontal(|ui| {
            cell(ui, NAME_WIDTH, Layout::left_to_right(Align::Center), &|ui| caption(ui, name));
            for column in columns {
                cell(ui, width, Layout::right_to_left(Align::Center), &|ui| contents(ui, column));
            }
        })
        .response
    };
    row(ui, "", &|ui, column| {
        let name = RichText::new(column.method.name()).font(fonts::bold(fonts::SMALL));
        ui.add(Label::new(name).extend());
    });
    ui.add_space(-6.0);
    row(ui, "", &|ui, column| caption(ui, column.extent));
    for (name, meaning, count) in ROWS {
        let line = row(ui, name, &|ui, column| {
            let Some(count) = count(column) else { return caption(ui, "–") };
            let exact = number(count) + column.suffix;
            let fits = exact.len() as f32 * 7.5 < width;
            let text = if fits { exact.clone() } else { abbreviated(count) + column.suffix };
            let text = RichText::new(text).font(fonts::medium(fonts::SMALL + 1.0));
            let label = ui.add(Label::new(text.color(theme::palette(ui).text)).extend());
            let description = format!(
                "{}, {}: {exact} {}",
                column.method.name(),
                column.extent,
                name.to_lowercase()
            );
            label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &description));
            label.on_hover_text(description);
        });
        let heading = line.rect.with_max_x(line.rect.left() + NAME_WIDTH);
        ui.interact(heading, line.id.with(name), egui::Sense::hover()).on_hover_text(meaning);
    }
}

/// `69.2M`, for where the whole number does not fit.
fn abbreviated(count: u64) -> String {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M")];
    match units.into_iter().find(|&(unit, _)| count as f64 >= unit) {
        Some((unit, letter)) => format!("{:.1}{letter}", count as f64 / unit),
        None => number(count),
    }
}
