//! The browser for a file with many puzzles.

use egui::{
    Align, ComboBox, Id, Key, Layout, Rect, Response, RichText, Role, TextEdit, Ui, Vec2,
    WidgetInfo, vec2,
};
use lucide_icons::Icon;

use crate::app::{Action, App, Collection, Estimate, Filter, Grade, Order, Shelf};
use crate::board::Grid;
use crate::formats::Puzzle;
use crate::rating::Level;
use crate::solver;
use crate::ui::command::Command;
use crate::ui::widgets::{self, Button, Card, LongList, Look, Tone, caption, command_button};
use crate::ui::{Outbox, fonts, layout, paint, theme};
use crate::words::{counted, number, sentence};

const ROW_HEIGHT: f32 = 53.0;
const PREVIEW: f32 = 45.0;

const GRADES: [(Grade, &str); 5] = [
    (Grade::Unique, "One solution"),
    (Grade::Multiple, "Several solutions"),
    (Grade::Unsolvable, "No solution"),
    (Grade::Conflict, "Duplicates"),
    (Grade::Broken, "Unreadable"),
];
const ORDERS: [(Order, &str); 5] = [
    (Order::AsInFile, "File order"),
    (Order::Easiest, "Easiest"),
    (Order::Hardest, "Hardest"),
    (Order::FewestClues, "Fewest clues"),
    (Order::MostClues, "Most clues"),
];

fn filters() -> Vec<(Filter, &'static str)> {
    let grades = GRADES.map(|(grade, name)| (Filter::Grade(grade), name));
    let levels = Level::ALL.map(|level| (Filter::Level(level), level.title()));
    [&[(Filter::All, "All"), (Filter::Faulty, "Any fault")][..], &grades, &levels].concat()
}

pub fn show(ui: &mut Ui, app: &App, collection: &Collection, shelf: &Shelf, outbox: &mut Outbox) {
    Card::default().show(ui, |ui| {
        navigation(ui, app, collection, shelf, outbox);
        let before = collection.arrangement();
        let mut after = before;
        ui.horizontal(|ui| {
            let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            choice(ui, "Show", width, &filters(), &mut after.only);
            choice(ui, "Sort", width, &ORDERS, &mut after.order);
        });
        if before.only != Filter::All {
            caption(ui, &format!("{} listed", counted(collection.row_count(), "puzzle")));
        } else if collection.faults() > 0 {
            let name = format!("Show {}", counted(collection.faults(), "faulty puzzle"));
            let link = Button::new(&name).look(Look::Link).at_least(Vec2::splat(20.0));
            after.only = if ui.add(link).clicked() { Filter::Faulty } else { after.only };
        }
        if after != before {
            outbox.send(Action::Arrange(after));
        }
        if collection.is_cut_short() {
            outbox.on_click(&ui.add(Button::new("Finish the list")), Action::Relist);
        }
        if collection.row_count() > 0 || before.only == Filter::All {
            list(ui, app, collection, shelf, outbox);
        }
    });
}

fn navigation(ui: &mut Ui, app: &App, collection: &Collection, shelf: &Shelf, outbox: &mut Outbox) {
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for command in [Command::NextPuzzle, Command::PreviousPuzzle] {
            command_button(ui, command, app, outbox, |b| {
                b.icon_only(true).at_least(Vec2::splat(30.0))
            });
        }
        jump_field(ui, outbox);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let place = format!(
                "{} of {}",
                number(shelf.index as u64 + 1),
                number(collection.len() as u64)
            );
            ui.add(
                egui::Label::new(RichText::new(place).font(fonts::bold(fonts::BODY))).truncate(),
            );
        });
    });
}

fn jump_field(ui: &mut Ui, outbox: &mut Outbox) {
    let id = Id::unique("jump");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field =
        TextEdit::singleline(&mut typed).hint_text("Go to").char_limit(12).desired_width(66.0);
    let response = ui.add(field.margin(vec2(7.0, 6.0))).accessible_name("Go to puzzle number");
    if response.lost_focus() {
        let wanted =
            typed.replace([',', ' '], "").parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        if let Some(index) = wanted.filter(|_| ui.input(|input| input.key_pressed(Key::Enter))) {
            outbox.send(Action::ShowPuzzle(index));
        }
        typed.clear();
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    options: &[(T, &str)],
    value: &mut T,
) {
    ui.spacing_mut().button_padding = vec2(8.0, 5.0);
    let chosen = options.iter().find(|(option, _)| option == value).map_or("", |(_, text)| text);
    let combo = ComboBox::from_id_salt(name)
        .selected_text(chosen)
        .width(width.max(0.0))
        .height(400.0)
        .truncate();
    let combo = combo.icon(|ui, rect, visuals, _| {
        paint::icon(ui.painter(), rect.center(), Icon::ChevronsUpDown, 14.0, visuals.text_color());
    });
    let shown = combo.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        options.iter().for_each(|&(option, text)| _ = ui.selectable_value(value, option, text));
    });
    shown.response.accessible_name(name);
}

fn list(ui: &mut Ui, app: &App, collection: &Collection, shelf: &Shelf, outbox: &mut Outbox) {
    // A new arrangement starts at its top, and a new puzzle is brought into view.
    let id = Id::unique("collection");
    let is_rearranged = widgets::has_changed(ui, id.with("arranged"), collection.arrangement());
    let has_moved = shelf.index < collection.len() && widgets::has_changed(ui, id, shelf.index);
    let most_rows = if layout::is_compact(ui.ctx()) {
        3.0
    } else {
        (ui.clip_rect().height() * 0.5 / ROW_HEIGHT).floor()
    };
    let rows = collection.row_count();
    let reveal =
        collection.row_of(shelf.index).filter(|_| has_moved).or(is_rearranged.then_some(0));
    let height = most_rows.min(rows as f32).max(1.0) * ROW_HEIGHT;
    LongList { id, rows, row_height: ROW_HEIGHT, height, reveal }.show(ui, |ui, row, response| {
        if let Some(index) = collection.in_row(row) {
            entry(ui, response, index, (app, collection, shelf), outbox);
        }
    });
}

fn entry(
    ui: &Ui,
    response: Response,
    index: usize,
    (app, collection, shelf): (&App, &Collection, &Shelf),
    outbox: &mut Outbox,
) {
    let Some(entry) = collection.entry(index) else { return };
    let palette = theme::palette(ui);
    let mut name = format!("Puzzle {}", number(index as u64 + 1));
    let filed = entry.as_ref().map(Puzzle::givens);
    let now = app.draft_of(index).map(|draft| draft.document.sheet.givens());
    let edited = now.filter(|now| filed.is_ok_and(|filed| filed != now));
    if edited.is_some() {
        name += " · edited";
    } else if shelf.others.contains_key(&index) {
        name += " · started";
    }
    let grade = edited.map(|now| Grade::of(&solver::solve(&now))).or(collection.grade(index));
    let verdict =
        GRADES.iter().find(|(one, _)| Some(*one) == grade).map_or("…", |(_, text)| text);
    let details = match entry {
        Ok(puzzle) => {
            let givens = edited.unwrap_or(*puzzle.givens());
            outbox.in_view.extend((grade == Some(Grade::Unique)).then_some(givens));
            let clues = counted(givens.clue_count(), "clue");
            let estimate = app.rating_of(&givens);
            let rated = estimate.map(|estimate| estimate.to_string());
            let last = if let Some(Estimate::Exact(rating)) = estimate {
                rating.technique
            } else {
                puzzle.rating()
            };
            let facts = [rated.as_deref().unwrap_or(verdict), &clues, last];
            facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
        }
        Err(error) => sentence(error),
    };
    let rect = response.rect;
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, index == shelf.index, format!("{name}: {details}"))
    });
    outbox.on_click(&response, Action::ShowPuzzle(index));

    Look::Quiet.paint(ui, &response);
    if index == shelf.index {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, palette.twin_wash);
    }
    let picture = Rect::from_min_size((rect.min + Vec2::splat(4.0)).round(), Vec2::splat(PREVIEW));
    match entry {
        Ok(puzzle) => preview(ui, picture, edited.as_ref().unwrap_or(puzzle.givens())),
        Err(_) => {
            paint::icon(ui.painter(), picture.center(), Tone::Bad.icon(), 20.0, palette.bad);
            response.on_hover_text(&details);
        }
    }
    let tone = match grade {
        None | Some(Grade::Unique) => Tone::Neutral,
        Some(Grade::Multiple) => Tone::Caution,
        Some(_) => Tone::Bad,
    };
    let lines = [
        (name, fonts::medium(fonts::BODY), palette.text, 5.0),
        (details, fonts::regular(fonts::SMALL), tone.colour(palette), 25.0),
    ];
    for (text, font, colour, down) in lines {
        let mut job = egui::text::LayoutJob::simple_singleline(text, font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - PREVIEW - 20.0);
        ui.painter().galley(
            picture.right_top() + vec2(10.0, down),
            ui.painter().layout_job(job),
            colour,
        );
    }
}

/// The pattern of the clues.
fn preview(ui: &Ui, rect: Rect, givens: &Grid) {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(rect, 0.0, palette.surface);
    paint::rules(ui.painter(), rect, true, 1.0, palette.cell_rule);
    for cell in givens.filled().iter() {
        let square = paint::cell_rect(rect, cell);
        ui.painter().rect_filled(
            Rect::from_min_max(square.min + Vec2::splat(1.0), square.max),
            1.0,
            palette.muted,
        );
    }
}
