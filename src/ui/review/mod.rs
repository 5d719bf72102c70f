//! The screen on which a picture is checked, in place of the board and its panel.

mod compare;
mod corners;

use std::sync::Arc;

use egui::{
    Align, ColorImage, Label, Layout, Rect, RichText, TextureHandle, TextureOptions, Ui, UiBuilder,
};

use super::command::Command;
use super::widgets::{self, Look, Tone, command_button};
use super::{Outbox, fonts, layout, theme};
use crate::app::{App, Review};
use crate::picture::Raster;

/// The picture on show, kept on the graphics card from frame to frame.
#[derive(Default)]
pub struct Texture(Option<(Arc<Raster<3>>, TextureHandle)>);

impl Texture {
    pub fn forget(&mut self) {
        self.0 = None;
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, raster: &Arc<Raster<3>>, name: &str) {
        self.0.take_if(|(held, _)| !Arc::ptr_eq(held, raster));
        let (_, handle) = self.0.get_or_insert_with(|| {
            let image = ColorImage::from_rgb([raster.width, raster.height], &raster.bytes);
            (Arc::clone(raster), ui.ctx().load_texture("picture", image, TextureOptions::LINEAR))
        });
        egui::Image::new(&*handle).paint_at(ui, rect);
        let response = ui.interact(rect, egui::Id::unique("picture"), egui::Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));
    }
}

/// Takes the toolbar's place.
pub fn bar(ui: &mut Ui, app: &App, review: &Review, outbox: &mut Outbox) {
    let (heading, leave, confirm) = match (review.frame, &review.proof) {
        (None, _) => ("Check the reading", "Discard", "Use this puzzle"),
        (Some(_), None) => ("Mark the corners", "Discard", "Read it"),
        (Some(_), Some(_)) => ("Mark the corners", "Back", "Read it"),
    };
    ui.horizontal(|ui| {
        ui.set_height(32.0);
        ui.add_space(10.0);
        ui.label(RichText::new(heading).font(fonts::bold(fonts::HEADING)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            command_button(ui, Command::Confirm, app, outbox, |button| {
                button.named(confirm).look(Look::Primary)
            });
            command_button(ui, Command::Discard, app, outbox, |button| button.named(leave));
        });
    });
}

pub fn show(ui: &mut Ui, app: &App, review: &Review, texture: &mut Texture, outbox: &mut Outbox) {
    let (margin, height) = if layout::is_compact(ui.ctx()) { (8.0, 36.0) } else { (18.0, 56.0) };
    let (top, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + height);
    let area = rest.shrink(margin).with_min_y(rest.top());
    let (tone, advice) = match (&review.frame, &review.proof) {
        (Some(frame), _) => {
            corners::show(ui, area, review, frame, texture, outbox);
            corners::advice(review, frame)
        }
        (None, Some(proof)) => {
            compare::show(ui, area, app, proof, texture, outbox);
            compare::advice(proof)
        }
        (None, None) => return,
    };
    let line = UiBuilder::new().max_rect(top.shrink2(egui::vec2(18.0, 0.0)));
    let ui = &mut ui.new_child(line.layout(Layout::left_to_right(Align::Center)));
    widgets::icon(ui, tone.icon(), 17.0, tone.colour(theme::palette(ui)));
    ui.add(Label::new(advice).wrap());
}

type Advice = (Tone, String);
