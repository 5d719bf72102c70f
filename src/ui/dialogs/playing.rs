//! The dialogs that ask what to play: a game or an exercise.

use egui::{RichText, Ui, vec2};

use super::{button_row, choose, modal};
use crate::app::{GameAction, GameKind, PuzzleAction};
use crate::board::Symmetry;
use crate::explain::Topic;
use crate::logic::Family;
use crate::rating::Level;
use crate::ui::widgets::{Button, explained, paragraph, scrolling_in_dialog};
use crate::ui::{Outbox, fonts};

/// What was last chosen, which lasts as long as the window.
pub struct NewGame {
    level: Level,
    symmetry: Option<Symmetry>,
}

impl NewGame {
    pub fn new() -> Self {
        Self { level: Level::Medium, symmetry: Some(Symmetry::Rotational) }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let answer = modal(ui, "New game", 460.0, false, |ui| {
            choose(ui, "Level", &mut self.level, &Level::ALL.map(|level| (level.title(), level)));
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
