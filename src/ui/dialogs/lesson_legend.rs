//! The key to a lesson's picture: a sample of each kind of sign in it, and what that means.

use egui::{Label, Rect, RichText, Shape, Stroke, StrokeKind, Ui, vec2};
use ninefold_language::{Phrase, tr};
use ninefold_logic::explain::{Figure, LinkStyle, Tint};
use ninefold_render::scene::{CellTint, Ink};

use crate::app::StepView;
use crate::ui::{fonts, paint, theme};

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Letter,
    House(Tint),
    Cells(Tint),
    Disc(Tint),
    Link(LinkStyle, Tint),
    Blocker,
    Struck,
    Placed,
}

pub fn show(ui: &mut Ui, view: &StepView) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let signs = signs(view);
    let mut meanings: Vec<Phrase> = Vec::new();
    for sign in &signs {
        if !meanings.contains(&sign.meaning()) {
            meanings.push(sign.meaning());
        }
    }
    // Signs that differ only in colour share a line.
    for meaning in meanings {
        ui.horizontal(|ui| {
            let (_, place) = ui.allocate_space(vec2(44.0, 18.0));
            let samples =
                Vec::from_iter(signs.iter().filter(|sign| sign.meaning() == meaning).take(2));
            let width = place.width() / samples.len() as f32;
            for (index, sign) in samples.into_iter().enumerate() {
                sign.paint(
                    ui,
                    Rect::from_min_size(
                        place.min + vec2(index as f32 * width, 0.0),
                        vec2(width, 18.0),
                    ),
                );
            }
            ui.add(Label::new(RichText::new(meaning).font(fonts::regular(fonts::SMALL))).wrap());
        });
    }
}

fn signs(view: &StepView) -> Vec<Sign> {
    let mut signs = Vec::from_iter(view.explanation.letters.iter().next().map(|_| Sign::Letter));
    for figure in view.explanation.figures(None) {
        let sign = match figure {
            Figure::House(_, tint) => Sign::House(tint),
            Figure::Cells(_, tint) | Figure::Set(_, tint) => Sign::Cells(tint),
            Figure::Candidates(_, tint) => Sign::Disc(tint),
            Figure::Link { style, tint, .. } => Sign::Link(style, tint),
            Figure::Blocker(..) => Sign::Blocker,
        };
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs.extend((!view.step.remove.is_empty()).then_some(Sign::Struck));
    signs.extend(view.step.place.map(|_| Sign::Placed));
    signs
}

impl Sign {
    fn meaning(self) -> Phrase {
        match self {
            Self::Letter => tr!("legend-letter"),
            Self::House(_) => tr!("legend-house"),
            Self::Cells(_) => tr!("legend-cells"),
            Self::Disc(Tint::Off) => tr!("legend-false"),
            Self::Disc(_) => tr!("legend-disc"),
            Self::Link(LinkStyle::Strong, _) => tr!("legend-strong"),
            Self::Link(LinkStyle::Weak, _) => tr!("legend-weak"),
            Self::Link(LinkStyle::Conjugate, _) => tr!("legend-conjugate"),
            Self::Blocker => tr!("legend-blocker"),
            Self::Struck => tr!("legend-struck"),
            Self::Placed => tr!("legend-placed"),
        }
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        let (painter, palette, middle) = (ui.painter(), theme::palette(ui), rect.center());
        let ink = |tint| palette.ink(Ink::Tint(tint));
        let square = Rect::from_center_size(middle, vec2(15.0, 15.0));
        match self {
            Self::Letter => {
                painter.rect_filled(square, 0.0, palette.text);
                paint::centred(painter, middle, 'A', fonts::bold(11.0), palette.surface);
            }
            Self::House(tint) => {
                painter.rect_stroke(
                    rect.shrink(2.0),
                    3.0,
                    Stroke::new(1.5, ink(tint)),
                    StrokeKind::Inside,
                );
            }
            Self::Cells(tint) => {
                _ = painter.rect_filled(square, 0.0, palette.cell_tint(CellTint::Tint(tint)));
            }
            Self::Disc(tint) => _ = painter.circle_filled(middle, 7.0, ink(tint)),
            Self::Link(style, tint) => {
                let (ends, stroke) = (
                    [rect.left_center(), rect.right_center() - vec2(4.0, 0.0)],
                    Stroke::new(2.0, ink(tint)),
                );
                if style == LinkStyle::Weak {
                    painter.extend(Shape::dashed_line(&ends, stroke, 4.0, 3.0));
                } else {
                    painter.line_segment(ends, stroke);
                }
                if style != LinkStyle::Conjugate {
                    let head = [vec2(3.0, 0.0), vec2(-4.0, 4.0), vec2(-4.0, -4.0)]
                        .map(|corner| ends[1] + corner);
                    painter.add(Shape::convex_polygon(head.to_vec(), ink(tint), Stroke::NONE));
                }
            }
            Self::Blocker => {
                _ = painter.circle_stroke(middle, 7.0, Stroke::new(1.5, ink(Tint::Second)));
            }
            Self::Struck => {
                let stroke = Stroke::new(1.5, palette.ink(Ink::Error));
                painter.circle(middle, 7.0, palette.ink(Ink::ErrorBackground), stroke);
                painter.line_segment([square.left_bottom(), square.right_top()], stroke);
            }
            Self::Placed => {
                let fill = palette.cell_tint(CellTint::Tint(Tint::First));
                painter.rect(
                    square,
                    2.0,
                    fill,
                    Stroke::new(1.5, ink(Tint::First)),
                    StrokeKind::Inside,
                );
            }
        }
    }
}
