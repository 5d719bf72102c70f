use egui::{Align, Color32, Frame, Label, Layout, RichText, Ui, Vec2};
use lucide_icons::Icon;

use super::{Button, Look};
use crate::ui::theme::{self, Palette};
use crate::ui::{fonts, layout};

/// How a piece of news should feel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Caution,
    Bad,
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Neutral => palette.muted,
            Self::Good => palette.good,
            Self::Caution => palette.caution,
            Self::Bad => palette.bad,
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Neutral => Icon::Info,
            Self::Good => Icon::CircleCheck,
            Self::Caution => Icon::TriangleAlert,
            Self::Bad => Icon::CircleX,
        }
    }
}

/// A framed block of the side panel.
#[derive(Default)]
pub struct Card<'a> {
    heading: Option<(&'a str, Tone)>,
    notice: bool,
}

impl<'a> Card<'a> {
    pub fn headed(heading: &'a str, tone: Tone) -> Self {
        Self { heading: Some((heading, tone)), notice: false }
    }

    /// A tinted card with a button to dismiss it.
    pub fn notice(heading: &'a str) -> Self {
        Self { heading: Some((heading, Tone::Caution)), notice: true }
    }

    /// Says whether the card was dismissed.
    pub fn show(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
        let (palette, compact) = (theme::palette(ui), layout::is_compact(ui.ctx()));
        let frame = Frame::new()
            .fill(if self.notice { palette.caution_wash } else { palette.surface })
            .stroke(palette.outline())
            .corner_radius(theme::CARD_RADIUS)
            .inner_margin(if compact { 11.0 } else { 16.0 });
        let size = if compact || self.notice { fonts::BODY + 1.0 } else { fonts::HEADING };
        let mut dismissed = false;
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width().max(0.0));
            if let Some((heading, tone)) = self.heading {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if self.notice {
                        let close = Button::new("Dismiss").icon(Icon::X).icon_only(true);
                        dismissed =
                            ui.add(close.look(Look::Quiet).at_least(Vec2::splat(20.0))).clicked();
                    }
                    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                        if tone != Tone::Neutral {
                            super::icon(
                                ui,
                                tone.icon(),
                                (size * 1.2).round(),
                                tone.colour(palette),
                            );
                        }
                        ui.add(Label::new(RichText::new(heading).font(fonts::bold(size))).wrap());
                    });
                });
            }
            contents(ui);
        });
        dismissed
    }
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(text.into()).wrap());
}

/// A small heading within a card.
pub fn caption(ui: &mut Ui, text: &str) {
    let colour = theme::palette(ui).muted;
    ui.label(RichText::new(text).font(fonts::medium(fonts::SMALL)).color(colour));
}
