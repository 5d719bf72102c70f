//! Games and times at each level, hints and mistakes over time, and the run of daily puzzles.

use std::time::Duration;

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use ninefold_language::{Phrase, clock, tr};
use ninefold_logic::difficulty::Level;

use super::{calendar, chart};
use crate::app::{App, Game, LibraryAction, Trend};
use crate::ui::panel::games;
use crate::ui::widgets::{Button, Card, Look, Tone, paragraph};
use crate::ui::{Outbox, fonts, theme};

/// A row of a table: a name, some figures, and a chart in the rest of its width.
struct Row {
    name: Phrase,
    figures: Vec<Phrase>,
    /// The whole row, as a screen reader says it.
    in_words: Phrase,
    is_empty: bool,
    /// The chart's name and points, and how to write one of its values.
    chart: Option<Chart>,
}

type Chart = (Phrase, Trend, fn(f32) -> String);

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let headings = [
        tr!("level"),
        tr!("begun-count"),
        tr!("finished-count"),
        tr!("best"),
        tr!("median"),
        tr!("times"),
    ];
    table(ui, &headings, Level::ALL.map(|level| level_row(level, app)), app);
    let hints = count_row(tr!("hints-label"), |game| game.hints, app);
    let mistakes = count_row(tr!("mistakes-label"), |game| game.mistakes, app);
    if let (Some(hints), Some(mistakes)) = (hints, mistakes) {
        table(ui, &[Phrase::default(), tr!("per-game"), tr!("over-time")], [hints, mistakes], app);
    }
    Card::headed(tr!("daily-puzzles"), Tone::Neutral)
        .small()
        .show(ui, |ui| paragraph(ui, calendar::run_in_words(app)));
    games::coach(ui, app, outbox);
    ui.horizontal_wrapped(|ui| start_again(ui, app, outbox));
}

/// Draws the links that reset the statistics and undo a reset. There is no confirmation, since a reset
/// can be undone.
fn start_again(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let link = |name| Button::new(name).look(Look::Link).at_least(Vec2::splat(24.0));
    let has_games = Level::ALL.iter().any(|&level| app.library().statistics().at(level).begun > 0);
    if has_games {
        outbox.on_click(
            &ui.add(link(tr!("start-statistics-again"))),
            LibraryAction::StartStatisticsAgain(true),
        );
    }
    if app.library().counted_from().is_some() {
        outbox.on_click(
            &ui.add(link(tr!("count-earlier-games"))),
            LibraryAction::StartStatisticsAgain(false),
        );
    }
}

fn level_row(level: Level, app: &App) -> Row {
    let statistics = app.library().statistics().at(level);
    let time = |time: Option<Duration>| Phrase::from(time.map_or("–".to_owned(), clock));
    let (begun, wins) = (statistics.begun, statistics.wins);
    let (best, median) = (time(statistics.best(None)), time(statistics.median));
    let write: fn(f32) -> String = |seconds| clock(Duration::from_secs_f32(seconds));
    Row {
        name: level.title(),
        in_words: tr!(
            "level-statistics",
            level = level.title(),
            begun,
            wins,
            best = &best,
            median = &median
        ),
        figures: vec![begun.into(), wins.into(), best, median],
        is_empty: begun == 0,
        chart: statistics
            .trend()
            .map(|trend| (tr!("level-times", level = level.title()), trend, write)),
    }
}

/// The row for something that each game counts. `None` before the first win.
fn count_row(name: Phrase, count: fn(&Game) -> u32, app: &App) -> Option<Row> {
    let write: fn(f32) -> String = |mean| Phrase::decimal(mean).to_string();
    let trend = app.library().statistics().trend(count)?;
    let mean = write(trend.overall);
    Some(Row {
        in_words: tr!("mean-per-game", name = &name, mean = mean.clone()),
        figures: vec![mean.into()],
        is_empty: false,
        chart: Some((name.clone(), trend, write)),
        name,
    })
}

/// Draws a card with a table, whose last heading is over the charts.
fn table(ui: &mut Ui, headings: &[Phrase], rows: impl IntoIterator<Item = Row>, app: &App) {
    Card::default().show(ui, |ui| {
        let palette = theme::palette(ui);
        let column = (ui.available_width() / 7.4).min(92.0);
        let write =
            |ui: &Ui, row: Rect, index: usize, text: &Phrase, font: FontId, colour: Color32| {
                let at = row.left_center() + vec2(index as f32 * column, 0.0);
                ui.painter().text(at, Align2::LEFT_CENTER, text, font, colour);
            };
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        for (index, heading) in headings.iter().enumerate() {
            write(ui, top, index, heading, fonts::medium(fonts::SMALL), palette.muted);
        }
        for row in rows {
            let height = if row.chart.is_some() { 64.0 } else { 36.0 };
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &row.in_words));
            ui.painter().hline(rect.x_range(), rect.top(), palette.outline());
            let colour = if row.is_empty { palette.muted } else { palette.text };
            write(ui, rect, 0, &row.name, fonts::bold(fonts::BODY), colour);
            for (index, figure) in (1..).zip(&row.figures) {
                write(ui, rect, index, figure, fonts::regular(fonts::BODY), colour);
            }
            if let Some((name, trend, write)) = row.chart {
                let place = rect.with_min_x(rect.left() + (headings.len() - 1) as f32 * column);
                chart::show(ui, place.shrink2(vec2(0.0, 5.0)), name, &trend, write, app.today());
            }
        }
    });
}
