//! The end of a game: how it went, how that compares, and what next.

use std::time::Duration;

use egui::{RichText, Ui};

use crate::app::{App, Game, GameAction, GameKind, Page, Switch};
use crate::rating::Level;
use crate::ui::command::Command;
use crate::ui::panel::games;
use crate::ui::widgets::{Button, Card, Look, Tone, announced, command_button, paragraph};
use crate::ui::{Outbox, fonts, theme};
use crate::words::{clock, counted};

pub fn show(ui: &mut Ui, app: &App, outbox: &mut Outbox) {
    let open = app.workspace().open();
    let game = open.game().filter(|game| game.is_begun());
    let time = game.and_then(|game| game.win).map_or(open.document.elapsed, |win| win.time);
    let shows_time = app.settings().is_on(Switch::Timer) && !time.is_zero();
    announced(ui, |ui| {
        Card::headed("You solved it", Tone::Good).show(ui, |ui| {
            if shows_time {
                let colour = theme::palette(ui).good;
                ui.label(RichText::new(clock(time)).font(fonts::bold(34.0)).color(colour));
            }
            match game {
                Some(game) => record(ui, game, shows_time, app),
                None => paragraph(ui, "Every row, column and box holds 1 to 9."),
            }
            ui.horizontal_wrapped(|ui| next(ui, game, app, outbox));
        })
    });
    games::coach(ui, app, outbox);
}

fn record(ui: &mut Ui, game: &Game, shows_time: bool, app: &App) {
    let count = |count, noun| if count == 0 { format!("no {noun}s") } else { counted(count, noun) };
    paragraph(
        ui,
        format!("With {} and {}.", count(game.hints, "hint"), count(game.mistakes, "mistake")),
    );
    let statistics = app.games().statistics();
    match (game.winning_time(), game.level) {
        _ if game.is_spoiled => {
            paragraph(ui, "The solver wrote on this board, so it is not counted as a win.")
        }
        (Some(time), Some(level)) if shows_time => {
            paragraph(ui, comparison(time, statistics.at(level).best(Some(game.id)), level));
        }
        (None, _) if shows_time => {
            paragraph(ui, "It was not timed from the start, so it sets no record.")
        }
        _ => {}
    }
    let run = statistics.daily_run(app.today());
    if matches!(game.kind, Some(GameKind::Daily(_))) && game.win.is_some() && run > 1 {
        paragraph(ui, format!("That is {run} daily puzzles in a row."));
    }
}

fn comparison(time: Duration, best: Option<Duration>, level: Level) -> String {
    let level = level.title();
    let Some(best) = best else {
        return format!("This is your first time at {level}, and so your best.");
    };
    // In whole seconds, so that the sum is right as it is shown.
    let gap = clock(Duration::from_secs(time.as_secs().abs_diff(best.as_secs())));
    match time.as_secs().cmp(&best.as_secs()) {
        std::cmp::Ordering::Less => format!("Your new best at {level}, by {gap}."),
        std::cmp::Ordering::Equal => format!("That equals your best at {level}."),
        std::cmp::Ordering::Greater => {
            format!("Your best at {level} is {}, which is {gap} faster.", clock(best))
        }
    }
}

fn next(ui: &mut Ui, game: Option<&Game>, app: &App, outbox: &mut Outbox) {
    if Command::NextPuzzle.is_enabled(app) {
        command_button(ui, Command::NextPuzzle, app, outbox, |button| button.look(Look::Primary));
    } else {
        let kind = game.and_then(|game| game.kind.or(game.level.map(GameKind::at)));
        let another = Button::new("Another").icon(Command::NewGame.spec().icon).look(Look::Primary);
        let kind = kind.map_or(GameKind::at(Level::Medium), GameKind::next);
        outbox.on_click(&ui.add(another), GameAction::New(kind));
    }
    command_button(ui, Command::Page(Page::Statistics), app, outbox, |button| button);
    let compare = Button::new("See how it is solved").look(Look::Link);
    outbox.on_click(&ui.add(compare), Command::StepThrough);
}
