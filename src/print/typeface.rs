//! The bundled typeface, and how much room text takes in it.

use std::collections::HashMap;
use std::sync::LazyLock;

use fontdb::{Database, ID};
use rustybuzz::ttf_parser;

use super::page::Text;
use crate::scene::FontFace;
use crate::words::excerpt;

/// A face and its size.
pub type Font = (FontFace, f32);

pub const FACES: [FontFace; 3] = [FontFace::Regular, FontFace::Bold, FontFace::Italic];

/// For titles with characters that ours lacks. They are looked for only then.
static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

static PARSED: LazyLock<[ttf_parser::Face; 3]> = LazyLock::new(|| {
    FACES.map(|face| ttf_parser::Face::parse(font_file(face), 0).expect("our fonts are sound"))
});

pub fn font_file(face: FontFace) -> &'static [u8] {
    static FILES: [&[u8]; 3] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/Inter-Italic.otf"),
    ];
    FILES[face as usize]
}

/// Reads a font's file and its index there: a font of the system, or else our own `face`.
pub fn with_font<T>(
    fallback: Option<ID>,
    face: FontFace,
    read: impl FnOnce(&[u8], u32) -> Option<T>,
) -> Option<T> {
    match fallback {
        Some(id) => SYSTEM_FONTS.with_face_data(id, read)?,
        None => read(font_file(face), 0),
    }
}

/// The width of a character at size 1, if the font has it.
fn advance(font: &ttf_parser::Face, character: char) -> Option<f32> {
    let units = font.glyph_hor_advance(font.glyph_index(character)?)?;
    Some(f32::from(units) * (1000.0 / f32::from(font.units_per_em())) / 1000.0)
}

/// Part of a text that one font can draw.
pub struct TextRun {
    /// With a box for each character that no font has.
    pub text: String,
    /// The system's font to use in place of ours.
    pub fallback: Option<ID>,
    pub width: f32,
}

/// For each character that our typeface lacks, a font of the system that has it, and its width.
#[derive(Default)]
pub struct Fallbacks(HashMap<char, Option<(ID, f32)>>);

impl Fallbacks {
    pub fn runs(&mut self, Text { text, face, size, .. }: &Text) -> Vec<TextRun> {
        let characters: Vec<_> = text.chars().map(|one| (one, self.find(one))).collect();
        let font_of = |&(_, found): &(char, Option<(ID, f32)>)| found.map(|(id, _)| id);
        let run = |characters: &[(char, Option<(ID, f32)>)]| {
            let fallback = font_of(&characters[0]);
            let drawable =
                |&(one, _): &(char, _)| if fallback.is_some() || has(one) { one } else { '□' };
            let text: String = characters.iter().map(drawable).collect();
            let widths = characters.iter().map(|(_, found)| found.map(|(_, width)| width * size));
            let width = widths.sum::<Option<f32>>().unwrap_or_else(|| width(&text, (*face, *size)));
            TextRun { text, fallback, width }
        };
        characters.chunk_by(|a, b| font_of(a) == font_of(b)).map(run).collect()
    }

    fn find(&mut self, character: char) -> Option<(ID, f32)> {
        if has(character) {
            return None;
        }
        let width =
            |file: &[u8], index| advance(&ttf_parser::Face::parse(file, index).ok()?, character);
        let width_in = |id| Some((id, SYSTEM_FONTS.with_face_data(id, width)??));
        let find = || SYSTEM_FONTS.faces().find_map(|font| width_in(font.id));
        *self.0.entry(character).or_insert_with(find)
    }
}

pub fn has(character: char) -> bool {
    character.is_ascii() || advance(&PARSED[FontFace::Bold as usize], character).is_some()
}

/// Characters from other fonts are taken to be square, which few exceed.
pub fn width(text: &str, (face, size): Font) -> f32 {
    text.chars()
        .map(|character| advance(&PARSED[face as usize], character).unwrap_or(1.0) * size)
        .sum()
}

/// Someone's text on one line: made smaller if that is enough for it to fit, and otherwise cut.
pub fn fit(text: &str, (face, size): Font, room: f32) -> (String, Font) {
    const MAX_CHARACTERS: usize = 200;
    let whole = excerpt(text, MAX_CHARACTERS);
    let font = (
        face,
        (size * room / width(&whole, (face, size)).max(1.0) * 0.999).clamp(size * 0.6, size),
    );
    let fitting = (0..=MAX_CHARACTERS)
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
