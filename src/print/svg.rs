//! A page as SVG, and by way of that as PNG.

use quick_xml::escape::escape;
use resvg::{tiny_skia, usvg};

use super::page::{Anchor, Outline, Page, Rgb, Shape, Style, Text};
use super::{PrintError, typeface};
use crate::scene::FontFace;

/// 200 to the inch.
const PIXELS_PER_POINT: f32 = 200.0 / 72.0;

pub fn write(page: &Page) -> String {
    let [width, height] = page.size;
    let shapes: String =
        page.shapes.iter().map(|(shape, colour)| element(shape, *colour) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Inter, sans-serif\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{shapes}</svg>\n"
    )
}

fn element(shape: &Shape, [red, green, blue]: Rgb) -> String {
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let (outline, style) = match shape {
        Shape::Text(text) => return text_element(text, &colour),
        Shape::Path(outline, style) => (outline, *style),
    };
    let geometry = match *outline {
        Outline::Rectangle([x, y], [right, bottom]) => {
            format!(
                r#"rect x="{x:.2}" y="{y:.2}" width="{:.2}" height="{:.2}""#,
                right - x,
                bottom - y
            )
        }
        Outline::Circle([x, y], radius) => {
            format!(r#"circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}""#)
        }
        Outline::Curve(spots) => {
            let [a, b, c, d] = spots.map(|[x, y]| format!("{x:.2} {y:.2}"));
            format!(r#"path d="M {a} C {b} {c} {d}""#)
        }
    };
    let dashes =
        style.dashes().map(|[dash, gap]| format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#));
    match style {
        Style::Fill => format!(r#"<{geometry} fill="{colour}"/>"#),
        Style::Solid(width) | Style::Dashed(width) => {
            format!(
                r#"<{geometry} fill="none" stroke="{colour}" stroke-width="{width:.2}"{}/>"#,
                dashes.unwrap_or_default()
            )
        }
    }
}

fn text_element(Text { text, at: [x, y], anchor, size, face }: &Text, colour: &str) -> String {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let face = match face {
        FontFace::Regular => "",
        FontFace::Bold => r#" font-weight="600""#,
        FontFace::Italic => r#" font-style="italic""#,
    };
    // XML has no way to write these two.
    let text = escape(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"));
    format!(
        r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" text-anchor="{anchor}" fill="{colour}"{face}>{text}</text>"#
    )
}

pub fn to_png(page: &Page) -> Result<Vec<u8>, PrintError> {
    let failed = |error: &dyn std::fmt::Display| PrintError::Drawing(error.to_string());
    let svg = write(page);
    let is_ours = svg.chars().all(typeface::has);
    let mut fonts =
        if is_ours { usvg::fontdb::Database::new() } else { typeface::SYSTEM_FONTS.clone() };
    for face in typeface::FACES {
        fonts.load_font_data(typeface::font_file(face).to_vec());
    }
    let fonts = usvg::FontdbResolver::new(move || fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let options = usvg::Options { dpi: 72.0, ..usvg::Options::default() };
    let tree = usvg::Tree::from_str(&svg, &options, &resolvers).map_err(|error| failed(&error))?;
    let [width, height] = page.size.map(|length| (length * PIXELS_PER_POINT).round() as u32);
    let mut pixels =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| failed(&"it is too large"))?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(PIXELS_PER_POINT, PIXELS_PER_POINT),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(|error| failed(&error))
}
