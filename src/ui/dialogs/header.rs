//! Editing the title and the author.

use egui::{Key, Margin, TextEdit, Ui};

use super::{button_row, focus_is_inside, modal};
use crate::app::FileAction;
use crate::formats::Document;
use crate::ui::Outbox;
use crate::ui::widgets::caption;

const MAX_LENGTH: usize = 200;

#[derive(Default)]
pub struct Header {
    title: String,
    author: String,
}

impl Header {
    pub fn of(document: &Document) -> Self {
        Self { title: document.title.clone(), author: document.author.clone() }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let answer = modal(ui, "Title and author", 400.0, false, |ui| {
            let is_entered =
                field(ui, "Title", &mut self.title) | field(ui, "Author", &mut self.author);
            button_row(ui, vec![("OK", true), ("Cancel", false)]).or(is_entered.then_some(true))
        });
        if answer == Some(true) {
            let [title, author] = [&self.title, &self.author].map(|text| text.trim().to_owned());
            outbox.send(FileAction::SetHeader { title, author });
        }
        answer.is_none()
    }
}

/// Says whether Enter was pressed in it.
fn field(ui: &mut Ui, name: &str, text: &mut String) -> bool {
    let scope = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        caption(ui, name);
        let edit =
            TextEdit::singleline(text).char_limit(MAX_LENGTH).margin(Margin::symmetric(8, 6));
        ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name)
    });
    let is_entered = scope.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !focus_is_inside(ui) {
        scope.inner.request_focus();
    }
    is_entered
}
