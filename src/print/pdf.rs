//! Pages as a vector PDF, with the glyphs that they use embedded.

use std::collections::HashMap;

use fontdb::ID;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Rect};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{ContentTag, SpanTag};
use krilla::text::{Font, TextDirection};

use super::PrintError;
use super::page::{Outline, Page, Shape, Style, Text};
use super::typeface::{self, Fallbacks};

pub fn write(pages: impl Iterator<Item = Page>) -> Result<Vec<u8>, PrintError> {
    let mut document = Document::new();
    let own = typeface::FACES
        .map(|face| Font::new(typeface::font_file(face).into(), 0).expect("our fonts are sound"));
    let mut fonts = Fonts { own, fallbacks: Fallbacks::default(), loaded: HashMap::new() };
    for Page { size: [width, height], shapes } in pages {
        let mut page =
            document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        for (shape, [red, green, blue]) in shapes {
            let paint = rgb::Color::new(red, green, blue).into();
            let (fill, stroke) = match shape {
                Shape::Path(_, style @ (Style::Solid(width) | Style::Dashed(width))) => {
                    let dash = style
                        .dashes()
                        .map(|lengths| StrokeDash { array: lengths.into(), offset: 0.0 });
                    (None, Some(Stroke { paint, width, dash, ..Stroke::default() }))
                }
                _ => (Some(Fill { paint, ..Fill::default() }), None),
            };
            surface.set_fill(fill);
            surface.set_stroke(stroke);
            match shape {
                Shape::Path(outline, _) => {
                    path(&outline).iter().for_each(|path| surface.draw_path(path))
                }
                Shape::Text(text) => fonts.draw(&mut surface, &text),
            }
        }
    }
    document.finish().map_err(|error| PrintError::Drawing(error.to_string()))
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    match *outline {
        Outline::Rectangle([left, top], [right, bottom]) => {
            path.push_rect(Rect::from_ltrb(left, top, right, bottom)?)
        }
        Outline::Curve([a, b, c, d]) => {
            path.move_to(a[0], a[1]);
            path.cubic_to(b[0], b[1], c[0], c[1], d[0], d[1]);
        }
        Outline::Circle([x, y], radius) => {
            /// How far along the tangent the control points of a quarter circle lie.
            const BULGE: f32 = 0.5523;
            path.move_to(x + radius, y);
            for (a, b) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                path.cubic_to(
                    x + a - b * BULGE,
                    y + b + a * BULGE,
                    x - b + a * BULGE,
                    y + a + b * BULGE,
                    x - b,
                    y + a,
                );
            }
            path.close();
        }
    }
    path.finish()
}

struct Fonts {
    own: [Font; 3],
    fallbacks: Fallbacks,
    /// The system's fonts that have been needed so far.
    loaded: HashMap<ID, Option<Font>>,
}

impl Fonts {
    fn draw(&mut self, surface: &mut Surface, text: &Text) {
        // A character that no font has is drawn as a box, and this keeps it as text even so.
        let is_foreign = !text.text.chars().all(typeface::has);
        if is_foreign {
            let tag = SpanTag::empty().with_actual_text(Some(&text.text));
            surface.start_tagged(ContentTag::Span(tag));
        }
        let mut x = text.left();
        for run in self.fallbacks.runs(text) {
            let read = |file: &[u8], index| Font::new(file.to_vec().into(), index);
            let load = || typeface::with_font(run.fallback, text.face, read);
            let fallback =
                run.fallback.and_then(|id| self.loaded.entry(id).or_insert_with(load).clone());
            let font = fallback.unwrap_or_else(|| self.own[text.face as usize].clone());
            let start = Point::from_xy(x, text.at[1]);
            surface.draw_text(start, font, text.size, &run.text, false, TextDirection::Auto);
            x += run.width;
        }
        if is_foreign {
            surface.end_tagged();
        }
    }
}
