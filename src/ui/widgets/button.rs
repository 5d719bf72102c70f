//! Buttons, and the clickable lines of short lists.

use egui::accesskit::Live;
use egui::{
    Color32, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use ninefold_language::Phrase;

use crate::app::App;
use crate::ui::command::Command;
use crate::ui::{Outbox, fonts, paint, theme};

const ICON_SIZE: f32 = 16.0;
const ICON_GAP: f32 = 7.0;
const PADDING: f32 = 12.0;

/// How a button is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// The one thing that the user most likely wants.
    Primary,
    Outlined,
    /// No frame until the pointer is over it.
    Quiet,
    /// Like `Quiet`, but in the accent colour. For a button that leads somewhere else.
    Link,
}

impl Look {
    /// Paints the background, and returns the colour for what goes on it.
    pub fn paint(self, ui: &Ui, response: &Response) -> Color32 {
        let palette = theme::palette(ui);
        let (pressed, hovered) = (response.is_pointer_button_down_on(), response.hovered());
        let fill = match self {
            Self::Primary if pressed => palette.accent.lerp_to_gamma(palette.text, 0.3),
            Self::Primary if hovered => palette.accent.lerp_to_gamma(palette.text, 0.15),
            Self::Primary => palette.accent,
            _ if pressed => palette.same_digit_tint,
            _ if hovered => palette.hover,
            Self::Outlined => palette.surface,
            Self::Quiet | Self::Link => Color32::TRANSPARENT,
        };
        let stroke = if self == Self::Outlined { palette.outline() } else { Stroke::NONE };
        ui.painter().rect(response.rect, theme::CONTROL_RADIUS, fill, stroke, StrokeKind::Inside);
        match self {
            Self::Primary => palette.on_accent,
            Self::Link => palette.accent,
            _ => palette.text,
        }
    }
}

pub struct Button {
    /// The name that a screen reader speaks.
    name: String,
    /// What is written on it; `None` for just the icon.
    text: Option<String>,
    icon: Option<Icon>,
    look: Look,
    least: Vec2,
    /// For a toggle button, whether it is on. `None` for an ordinary button.
    is_chosen: Option<bool>,
    font_size: f32,
    /// The room on each side of the text.
    padding: f32,
    sense: Sense,
}

impl Button {
    pub fn new(name: impl Into<Phrase>) -> Self {
        let name = name.into().to_string();
        Self {
            text: Some(name.clone()),
            name,
            icon: None,
            look: Look::Outlined,
            least: Vec2::splat(32.0),
            is_chosen: None,
            font_size: fonts::BODY,
            padding: PADDING,
            sense: Sense::click(),
        }
    }

    /// Replaces both the name and the text, as when a command's button needs other words than its usual
    /// name.
    pub fn named(self, name: Phrase) -> Self {
        let name = name.to_string();
        Self { text: Some(name.clone()), name, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Writes `text` on the button in place of its name, which screen readers still get. Unless the
    /// button has an icon, this also removes its padding.
    pub fn text(self, text: impl Into<Phrase>) -> Self {
        Self { text: Some(text.into().to_string()), ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    /// Makes it a toggle button, unless `is_chosen` is `None`.
    pub fn toggling(self, is_chosen: Option<bool>) -> Self {
        Self { is_chosen, ..self }
    }

    /// Halves the padding, for a row that is short of room.
    pub fn narrow(self, is_narrow: bool) -> Self {
        Self { padding: if is_narrow { PADDING / 2.0 } else { PADDING }, ..self }
    }

    pub fn icon_only(self, icon_only: bool) -> Self {
        if icon_only { Self { text: None, ..self } } else { self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn font_size(self, font_size: f32) -> Self {
        Self { font_size, ..self }
    }

    /// Makes the button reachable by Tab only when `row`, the list row that it lies in, is reachable too.
    pub fn in_row(self, row: &Response) -> Self {
        Self { sense: row.sense, ..self }
    }

    pub fn at_least(self, least: Vec2) -> Self {
        Self { least, ..self }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let font = fonts::medium(self.font_size);
        // A link may be a whole sentence, so its text wraps.
        let room = if self.look == Look::Link {
            (ui.max_rect().width() - 10.0).max(160.0)
        } else {
            f32::INFINITY
        };
        let text = self
            .text
            .clone()
            .map(|text| ui.painter().layout(text, font, Color32::PLACEHOLDER, room));
        let (content, padding) = match (&text, self.icon) {
            (Some(text), Some(_)) => (ICON_SIZE + ICON_GAP + text.size().x, self.padding),
            // A link has no frame, and a button with a short text in place of its name is meant to be narrow.
            (Some(text), None)
                if self.look == Look::Link || self.text.as_ref() != Some(&self.name) =>
            {
                (text.size().x, 5.0)
            }
            (Some(text), None) => (text.size().x, self.padding),
            (None, _) => (ICON_SIZE, 0.0),
        };
        let height = text
            .as_ref()
            .filter(|text| text.rows.len() > 1)
            .map_or(0.0, |text| text.size().y + 6.0);
        let size = vec2(content + 2.0 * padding, height).max(self.least);
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        response.widget_info(|| WidgetInfo {
            selected: self.is_chosen,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.name)
        });
        // When a message is announced, the screen reader should not read out its buttons too.
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Off));

        let look = if self.is_chosen == Some(true) { Look::Primary } else { self.look };
        let colour = look.paint(ui, &response);
        let start = rect.center() - vec2(content / 2.0, 0.0);
        if let Some(icon) = self.icon {
            paint::icon(ui.painter(), start + vec2(ICON_SIZE / 2.0, 0.0), icon, ICON_SIZE, colour);
        }
        if let Some(text) = text {
            let corner = start + vec2(content - text.size().x, -text.size().y / 2.0);
            ui.painter().galley(corner, text, colour);
        }
        response
    }
}

/// The width of a button with an icon and this name.
pub fn button_width(ui: &Ui, name: &Phrase) -> f32 {
    let text =
        ui.painter().layout_no_wrap(name.into(), fonts::medium(fonts::BODY), Color32::PLACEHOLDER);
    ICON_SIZE + ICON_GAP + text.size().x + 2.0 * PADDING
}

/// A button for a command, with its name, icon, tooltip and availability from the command table.
pub fn command_button(
    ui: &mut Ui,
    command: Command,
    app: &App,
    outbox: &mut Outbox,
    adjust: impl FnOnce(Button) -> Button,
) {
    let spec = command.spec();
    let plain = Button::new(spec.name).icon(spec.icon);
    let button = adjust(plain.toggling(command.is_on(app)));
    let response = ui.add_enabled(command.is_enabled(app), button);
    outbox.on_click(&command.add_tooltip(response, app), command);
}

/// A clickable line of a list: an icon, a name, and details beneath it unless they are empty.
pub fn list_row(ui: &mut Ui, icon: (Icon, Color32), name: Phrase, details: Phrase) -> Response {
    const INDENT: f32 = 32.0;
    let palette = theme::palette(ui);
    let [name, details] = &[name, details].map(|text| super::cell_names(ui).write(&text));
    let width = ui.available_width().max(INDENT);
    let lay_out = |text: &str, font, colour| {
        ui.painter().layout(text.to_owned(), font, colour, width - INDENT)
    };
    let mut lines = vec![lay_out(name, fonts::medium(fonts::BODY), palette.text)];
    if !details.is_empty() {
        lines.push(lay_out(details, fonts::regular(fonts::SMALL), palette.muted));
    }
    let height: f32 = lines.iter().map(|line| line.size().y + 2.0).sum();
    let (rect, response) = ui.allocate_exact_size(vec2(width, height + 10.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));

    Look::Quiet.paint(ui, &response);
    paint::icon(
        ui.painter(),
        rect.left_center() + vec2(INDENT / 2.0 - 1.0, 0.0),
        icon.0,
        ICON_SIZE,
        icon.1,
    );
    let mut corner = rect.min + vec2(INDENT, 6.0);
    for line in lines {
        let next = corner + vec2(0.0, line.size().y + 2.0);
        ui.painter().galley(corner, line, palette.text);
        corner = next;
    }
    response
}
