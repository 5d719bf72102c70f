//! The browser for a file with many puzzles.

mod rows;

use egui::{Align, Id, Key, Layout, RichText, TextEdit, Ui, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::{App, CollectionAction, CollectionState, Filter, Grade, Order, PuzzleList};
use crate::formats::ReadError;
use crate::rating::Level;
use crate::ui::command::Command;
use crate::ui::widgets::{
    Button, Card, Look, caption, command_button, dropdown, list_row, paragraph,
};
use crate::ui::{Outbox, fonts, theme};
use crate::words::{counted, number, sentence};

const GRADES: [(Grade, &str); 5] = [
    (Grade::Unique, "One solution"),
    (Grade::Multiple, "Several solutions"),
    (Grade::Unsolvable, "No solution"),
    (Grade::Conflict, "A digit repeats"),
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
    [
        &[(Filter::All, "All"), (Filter::Faulty, "Any fault")][..],
        &grades,
        &[(Filter::Disguised, "Duplicates in disguise")],
        &levels,
    ]
    .concat()
}

/// Nothing, unless the document is a collection.
pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let (Some(list), Some(collection)) = (app.analysis().list(), app.workspace().collection())
    else {
        return;
    };
    Card::default().show(ui, |ui| {
        if let Some(error) = list.listing().failure() {
            return unreadable(ui, collection, list, error, outbox);
        }
        navigation(ui, app, list, collection, outbox);
        if list.listing().is_over_limit {
            let limit = number(list.listing().len() as u64);
            paragraph(ui, format!("The window lists at most {limit} puzzles, and this file has more. The command line reads them all."));
        }
        unlisted_work(ui, list, collection, outbox);
        let before = list.arrangement();
        let mut after = before;
        ui.horizontal(|ui| {
            let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            dropdown(ui, "Show", width, &filters(), &mut after.only);
            dropdown(ui, "Sort", width, &ORDERS, &mut after.order);
        });
        let faults = list.listing().faults;
        if before.only != Filter::All {
            let so_far = if list.is_complete() { "" } else { " so far" };
            caption(ui, &format!("{} listed{so_far}", counted(list.row_count(), "puzzle")));
        } else if faults > 0 {
            let name = format!("Show {}", counted(faults, "faulty puzzle"));
            let link = Button::new(&name).look(Look::Link).at_least(Vec2::splat(20.0));
            after.only = if ui.add(link).clicked() { Filter::Faulty } else { after.only };
        }
        if after != before {
            outbox.send(CollectionAction::Arrange(after));
        }
        if list.is_cut_short() {
            outbox.on_click(&ui.add(Button::new("Finish the list")), CollectionAction::Reload);
        }
        if list.row_count() > 0 || before.only == Filter::All {
            rows::show(ui, app, list, collection, outbox);
        }
    });
}

fn unreadable(
    ui: &mut Ui,
    collection: &CollectionState,
    list: &PuzzleList,
    error: &ReadError,
    outbox: &mut Outbox,
) {
    ui.label(RichText::new("The collection cannot be read").font(fonts::bold(fonts::BODY)));
    let origin = collection.source.origin(false);
    let place = origin.map(|origin| format!(" It was in {}.", origin.path.display()));
    paragraph(ui, format!("{}{} Your work is kept.", sentence(error), place.unwrap_or_default()));
    unlisted_work(ui, list, collection, outbox);
    outbox.on_click(&ui.add(Button::new("Try again")), CollectionAction::Reload);
}

/// The way back to work on puzzles that the source no longer has.
fn unlisted_work(
    ui: &mut Ui,
    list: &PuzzleList,
    collection: &CollectionState,
    outbox: &mut Outbox,
) {
    let others = collection.others.iter().map(|(key, _)| key);
    for key in others.filter(|key| list.is_read() && !list.listing().has(key)) {
        let name = format!("Your work on puzzle {}", number(key.index as u64 + 1));
        let icon = (Icon::Grid3x3, theme::palette(ui).caution);
        let row = list_row(ui, icon, &name, "No longer in the collection");
        outbox.on_click(&row, CollectionAction::ShowWork(*key));
    }
}

fn navigation(
    ui: &mut Ui,
    app: &App,
    list: &PuzzleList,
    collection: &CollectionState,
    outbox: &mut Outbox,
) {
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
            let length = number(list.listing().len() as u64);
            let more = if list.is_read() { "" } else { "+" };
            let place = match current_index(list, collection) {
                Some(index) => format!("{} of {length}{more}", number(index as u64 + 1)),
                None if list.is_read() => "No longer listed".to_owned(),
                None => "Reading…".to_owned(),
            };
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
            outbox.send(CollectionAction::Show(index));
        }
        typed.clear();
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}

/// Where the list has the puzzle on the board, if it does.
fn current_index(list: &PuzzleList, collection: &CollectionState) -> Option<usize> {
    list.listing().has(&collection.key).then_some(collection.key.index)
}
