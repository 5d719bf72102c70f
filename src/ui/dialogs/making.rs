//! The dialogs that ask what to make: a puzzle, an exercise or a printout.

use egui::{RichText, Ui, vec2};

use super::{button_row, modal};
use crate::app::{App, FileAction, GameAction, GameKind, PuzzleAction, Subject};
use crate::board::Symmetry;
use crate::explain::Topic;
use crate::logic::Family;
use crate::print::{PER_PAGE, PageLayout, Paper};
use crate::rating::Level;
use crate::ui::widgets::{Button, Tabs, caption, explained, paragraph, scrolling_in_dialog};
use crate::ui::{Outbox, fonts};
use crate::words::counted;

/// What has been chosen in these dialogs, which lasts as long as the window.
pub struct Options {
    level: Level,
    symmetry: Option<Symmetry>,
    subject: SubjectKind,
    booklet: usize,
    layout: PageLayout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SubjectKind {
    Board,
    List,
    Booklet,
}

/// A row of tabs that sets `value`, under a caption.
fn choose<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: &[(&str, T)]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        caption(ui, name);
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        let chosen = choices.iter().position(|(_, choice)| choice == value).unwrap_or(0);
        let tabs =
            Tabs { names: &names, chosen: Some(chosen), size: vec2(ui.available_width(), 32.0) }
                .show(ui);
        *value = choices[tabs.iter().position(egui::Response::clicked).unwrap_or(chosen)].1;
    });
}

impl Options {
    pub fn new() -> Self {
        Self {
            level: Level::Medium,
            symmetry: Some(Symmetry::Rotational),
            subject: SubjectKind::Board,
            booklet: 12,
            layout: PageLayout { paper: Paper::A4, per_page: 1, marks: false, solutions: false },
        }
    }

    /// Says whether it stays open.
    pub fn new_game(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let answer = modal(ui, "New game", 460.0, false, |ui| {
            self.level(ui);
            let symmetries = [
                ("None", None),
                ("Rotational", Some(Symmetry::Rotational)),
                ("Mirror", Some(Symmetry::Mirror)),
                ("Diagonal", Some(Symmetry::Diagonal)),
            ];
            choose(ui, "Symmetry", &mut self.symmetry, &symmetries);
            explained(ui, level_in_words(self.level));
            button_row(ui, vec![("Play", true), ("Cancel", false)])
        });
        if answer == Some(true) {
            outbox.send(GameAction::New(GameKind::Level(self.level, self.symmetry)));
        }
        answer.is_none()
    }

    fn level(&mut self, ui: &mut Ui) {
        choose(ui, "Level", &mut self.level, &Level::ALL.map(|level| (level.title(), level)));
    }

    /// Says whether it stays open.
    pub fn print(&mut self, ui: &Ui, app: &App, outbox: &mut Outbox) -> bool {
        #[derive(PartialEq)]
        enum PrintAnswer {
            Print,
            Save,
            Close,
        }
        let answer = modal(ui, "Print", 460.0, PrintAnswer::Close, |ui| {
            scrolling_in_dialog(ui, 170.0, |ui| self.print_options(ui, app));
            button_row(
                ui,
                vec![
                    ("Print", PrintAnswer::Print),
                    ("Save as PDF…", PrintAnswer::Save),
                    ("Cancel", PrintAnswer::Close),
                ],
            )
        });
        let subject = match self.subject {
            SubjectKind::Board => Subject::Board,
            SubjectKind::List => Subject::List,
            SubjectKind::Booklet => Subject::Booklet(self.level, self.symmetry, self.booklet),
        };
        match answer {
            Some(PrintAnswer::Print) => outbox.send(FileAction::Print(subject, self.layout)),
            Some(PrintAnswer::Save) => outbox.send(FileAction::SavePdf(subject, self.layout)),
            _ => {}
        }
        answer.is_none()
    }

    fn print_options(&mut self, ui: &mut Ui, app: &App) {
        let list = app.analysis().list().filter(|_| app.screen().shows_document());
        let listed = list.map(|list| match list.is_complete() {
            true => counted(list.row_count(), "puzzle"),
            false => "The list".to_owned(),
        });
        let subjects = [
            (!app.board().sheet.is_blank()).then_some(("This puzzle", SubjectKind::Board)),
            listed.as_deref().map(|name| (name, SubjectKind::List)),
            Some(("A new booklet", SubjectKind::Booklet)),
        ];
        choose(ui, "What", &mut self.subject, &subjects.into_iter().flatten().collect::<Vec<_>>());
        if self.subject == SubjectKind::Booklet {
            self.level(ui);
            choose(
                ui,
                "Puzzles",
                &mut self.booklet,
                &[("12", 12), ("24", 24), ("48", 48), ("96", 96)],
            );
        }
        ui.columns(2, |columns| {
            let names = PER_PAGE.map(|count| count.to_string());
            let counts: Vec<(&str, usize)> =
                names.iter().map(String::as_str).zip(PER_PAGE).collect();
            choose(&mut columns[0], "To a page", &mut self.layout.per_page, &counts);
            choose(
                &mut columns[1],
                "Paper",
                &mut self.layout.paper,
                &[("A4", Paper::A4), ("Letter", Paper::Letter)],
            );
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.checkbox(&mut self.layout.marks, "Your digits and candidates");
            ui.checkbox(&mut self.layout.solutions, "Solutions at the end");
        });
    }
}

pub fn level_in_words(level: Level) -> &'static str {
    match level {
        Level::Easy => "Plenty of clues, and no need to write candidates.",
        Level::Medium => "Fewer clues. You may need naked singles and pointing.",
        Level::Hard => "You will need candidates, and patterns such as naked pairs and X-Wings.",
        Level::Expert => "You will need chains.",
        Level::Extreme => "You will need chains that branch.",
    }
}

/// Says whether it stays open.
pub fn practise(ui: &Ui, outbox: &mut Outbox) -> bool {
    let answer = modal(ui, "Practise a technique", 720.0, None, |ui| {
        paragraph(
            ui,
            "You get a position where it is the easiest step. Your own board is left as it is.",
        );
        let mut chosen = None;
        scrolling_in_dialog(ui, 210.0, |ui| {
            ui.set_max_width((ui.available_width() - 12.0).max(0.0));
            for family in Family::ALL {
                ui.label(RichText::new(family.title()).font(fonts::bold(fonts::BODY)));
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
                    for technique in family.techniques().iter() {
                        let button =
                            ui.add(Button::new(technique.title()).at_least(vec2(0.0, 28.0)));
                        chosen = chosen.or(button.clicked().then_some(technique));
                    }
                });
            }
        });
        button_row(ui, vec![("Cancel", None)]).or(chosen.map(Some))
    });
    answer
        .flatten()
        .into_iter()
        .for_each(|technique| outbox.send(PuzzleAction::Practise(Topic::Technique(technique))));
    answer.is_none()
}
