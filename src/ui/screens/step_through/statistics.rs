//! The search in figures: the counts so far, and each method's totals side by side.

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use ninefold_core::IndexBase;
use ninefold_language::{Phrase, tr};
use ninefold_logic::watchable::{Counts, Method};

use super::{depth_chart, heat_map};
use crate::app::{Searches, StepAction};
use crate::ui::widgets::{Button, Card, caption};
use crate::ui::{Outbox, fonts, theme};

pub fn show(ui: &mut Ui, searches: &Searches, heat: bool, base: IndexBase, outbox: &mut Outbox) {
    Card::default().show(ui, |ui| {
        table(ui, searches);
        let unfinished = Method::ALL.iter().any(|&method| !searches.trace(method).is_complete());
        if unfinished && !searches.is_indexing() {
            let resume = ui.add(Button::new(tr!("count-further")));
            outbox.on_click(&resume, StepAction::Resume);
        }
    });
    Card::default().show(ui, |ui| {
        let width = ui.available_width();
        if width < 300.0 {
            depth_chart::show(ui, searches, outbox);
            heat_map::show(ui, searches, heat, base, outbox);
            return;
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
    extent: Phrase,
    counts: Counts,
    /// Marks counts that are still growing.
    suffix: &'static str,
}

fn table(ui: &mut Ui, searches: &Searches) {
    let shown = searches.shown();
    let so_far = Column {
        extent: tr!("so-far"),
        method: shown.method(),
        counts: shown.counts(),
        suffix: "",
    };
    let totals = Method::ALL.map(|method| {
        let trace = searches.trace(method);
        let suffix = if trace.is_complete() { "" } else { "+" };
        Column { extent: tr!("total"), method, counts: trace.frontier().counts(), suffix }
    });
    ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
    if ui.available_width() >= 340.0 {
        let [backtracking, smart] = totals;
        columns(ui, &[so_far, backtracking, smart]);
        return;
    }
    columns(ui, &[so_far]);
    ui.add_space(8.0);
    columns(ui, &totals);
}

fn columns(ui: &mut Ui, columns: &[Column]) {
    type Counter = fn(&Column) -> Option<u64>;
    type InWords = fn(String) -> Phrase;
    const ROWS: [(Phrase, Phrase, InWords, Counter); 4] = [
        (
            tr!("placed"),
            tr!("digits-written"),
            |count| tr!("count-placed", count),
            |column| Some(column.counts.placements),
        ),
        (
            tr!("guessed"),
            tr!("guessed-detail"),
            |count| tr!("count-guessed", count),
            |column| Some(column.counts.guesses),
        ),
        (
            tr!("rejected"),
            tr!("rejected-detail"),
            |count| tr!("count-rejected", count),
            |column| (column.method == Method::Backtracking).then_some(column.counts.rejections),
        ),
        (
            tr!("backtracks"),
            tr!("backtracks-detail"),
            |count| tr!("count-backtracks", count),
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
    let row = |ui: &mut Ui, name: &Phrase, contents: &dyn Fn(&mut Ui, &Column)| {
        ui.horizontal(|ui| {
            cell(ui, NAME_WIDTH, Layout::left_to_right(Align::Center), &|ui| caption(ui, name));
            for column in columns {
                cell(ui, width, Layout::right_to_left(Align::Center), &|ui| contents(ui, column));
            }
        })
        .response
    };
    row(ui, &Phrase::default(), &|ui, column| {
        let name = RichText::new(column.method.title()).font(fonts::bold(fonts::SMALL));
        ui.add(Label::new(name).extend());
    });
    ui.add_space(-6.0);
    row(ui, &Phrase::default(), &|ui, column| caption(ui, &column.extent));
    for (name, meaning, in_words, count) in &ROWS {
        let line = row(ui, name, &|ui, column| {
            let Some(count) = count(column) else {
                caption(ui, "–".to_owned());
                return;
            };
            let exact = Phrase::from(count).to_string() + column.suffix;
            let fits = exact.len() as f32 * 7.5 < width;
            let text =
                if fits { exact.clone() } else { abbreviated(count).to_string() + column.suffix };
            let text = RichText::new(text).font(fonts::medium(fonts::SMALL + 1.0));
            let label = ui.add(Label::new(text.color(theme::palette(ui).text)).extend());
            let description = tr!(
                "search-figure",
                method = column.method.title(),
                extent = &column.extent,
                figure = in_words(exact)
            );
            label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &description));
            label.on_hover_text(description);
        });
        let heading = line.rect.with_max_x(line.rect.left() + NAME_WIDTH);
        ui.interact(heading, line.id.with(name), egui::Sense::hover()).on_hover_text(meaning);
    }
}

/// A short form such as `69.2M`, for use where the whole number does not fit.
fn abbreviated(count: u64) -> Phrase {
    let in_units = |unit: f64| Phrase::decimal(count as f64 / unit);
    match count {
        1_000_000_000_000.. => tr!("trillions", count = in_units(1e12)),
        1_000_000_000.. => tr!("billions", count = in_units(1e9)),
        1_000_000.. => tr!("millions", count = in_units(1e6)),
        _ => count.into(),
    }
}
