//! Pages as a vector PDF, with the glyphs that they use embedded.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Rect};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{ContentTag, SpanTag};
use krilla::text::{Font, TextDirection};
use resvg::usvg::fontdb::ID;

use super::PrintError;
use super::page::{Anchor, Outline, Page, Shape, Style, Text};
use super::typeface::{self, SYSTEM_FONTS};

pub fn write(pages: impl Iterator<Item = Page>) -> Result<Vec<u8>, PrintError> {
    let mut document = Document::new();
    let own = typeface::FACES
        .map(|face| Font::new(typeface::font_file(face).into(), 0).expect("our fonts are sound"));
    let mut fonts = Fonts { own, borrowed: HashMap::new(), lenders: HashMap::new() };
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
    borrowed: HashMap<ID, Option<Font>>,
    /// For each character that ours lacks, a font of the system that has it, and its width there.
    lenders: HashMap<char, Option<(ID, f32)>>,
}

impl Fonts {
    /// Each run of characters goes in the first font that has them.
    fn draw(&mut self, surface: &mut Surface, Text { text, at, anchor, size, face }: &Text) {
        let whole = typeface::width(text, (*face, *size));
        let mut x = match anchor {
            Anchor::Start => at[0],
            Anchor::Middle => at[0] - whole / 2.0,
            Anchor::End => at[0] - whole,
        };
        let characters: Vec<_> =
            text.chars().map(|character| (character, self.lender(character))).collect();
        // A character that no font has is drawn as a box, and this keeps it as text even so.
        let is_foreign = !text.chars().all(typeface::has);
        if is_foreign {
            surface.start_tagged(ContentTag::Span(SpanTag::empty().with_actual_text(Some(text))));
        }
        for run in characters.chunk_by(|a, b| a.1.map(|(id, _)| id) == b.1.map(|(id, _)| id)) {
            let drawable = |&(character, lender): &(char, Option<_>)| {
                if lender.is_some() || typeface::has(character) { character } else { '□' }
            };
            let text: String = run.iter().map(drawable).collect();
            let borrowed = run[0].1.and_then(|(id, _)| self.borrow(id));
            let font = borrowed.unwrap_or_else(|| self.own[*face as usize].clone());
            surface.draw_text(
                Point::from_xy(x, at[1]),
                font,
                *size,
                &text,
                false,
                TextDirection::Auto,
            );
            let lent: Option<f32> =
                run.iter().map(|(_, lender)| lender.map(|(_, width)| width * size)).sum();
            x += lent.unwrap_or_else(|| typeface::width(&text, (*face, *size)));
        }
        if is_foreign {
            surface.end_tagged();
        }
    }

    fn lender(&mut self, character: char) -> Option<(ID, f32)> {
        if typeface::has(character) {
            return None;
        }
        let width_in = |id| {
            SYSTEM_FONTS
                .with_face_data(id, |file, index| typeface::advance(file, index, character))?
        };
        let find = || SYSTEM_FONTS.faces().find_map(|font| Some((font.id, width_in(font.id)?)));
        *self.lenders.entry(character).or_insert_with(find)
    }

    fn borrow(&mut self, id: ID) -> Option<Font> {
        let load = || {
            SYSTEM_FONTS.with_face_data(id, |file, index| Font::new(file.to_vec().into(), index))?
        };
        self.borrowed.entry(id).or_insert_with(load).clone()
    }
}
