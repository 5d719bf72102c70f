//! The bundled typeface, and how much room text takes in it.

use std::sync::LazyLock;

use resvg::usvg::fontdb::Database;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::scene::FontFace;
use crate::words::excerpt;

/// A face and its size.
pub type Font = (FontFace, f32);

pub const FACES: [FontFace; 3] = [FontFace::Regular, FontFace::Bold, FontFace::Italic];

/// For titles with characters that ours lacks. They are looked for only then.
pub static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

pub fn font_file(face: FontFace) -> &'static [u8] {
    static FILES: [&[u8]; 3] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/Inter-Italic.otf"),
    ];
    FILES[face as usize]
}

/// The width of a character in a font file, at size 1, if the font has it.
pub fn advance(file: &[u8], index: u32, character: char) -> Option<f32> {
    let font = FontRef::from_index(file, index).ok()?;
    let glyph = font.charmap().map(character)?;
    Some(
        font.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)?
            / 1000.0,
    )
}

pub fn has(character: char) -> bool {
    character.is_ascii() || advance(font_file(FontFace::Bold), 0, character).is_some()
}

/// Characters from other fonts are taken to be square, which few exceed.
pub fn width(text: &str, (face, size): Font) -> f32 {
    text.chars().map(|character| advance(font_file(face), 0, character).unwrap_or(1.0) * size).sum()
}

/// Someone's text on one line: made smaller if that is enough for it to fit, and otherwise cut.
pub fn fit(text: &str, (face, size): Font, room: f32) -> (String, Font) {
    const LONGEST: usize = 200;
    let whole = excerpt(text, LONGEST);
    let font = (
        face,
        (size * room / width(&whole, (face, size)).max(1.0) * 0.999).clamp(size * 0.6, size),
    );
    let fitting = (0..=LONGEST)
        .rev()
        .map(|length| excerpt(text, length))
        .find(|text| width(text, font) <= room);
    (fitting.unwrap_or_default(), font)
}

pub fn wrap(text: &str, font: Font, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), font) <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
