//! Text as glyphs, from our typeface or, for characters that it lacks, from the system's fonts.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::LazyLock;

use fontdb::{Database, ID};
use rustybuzz::{Face, UnicodeBuffer, ttf_parser};

use super::page::Text;
use super::typeface;
use crate::scene::FontFace;

/// They are looked for only when a title needs them.
static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FontId {
    Bundled(FontFace),
    System(ID),
}

impl FontId {
    /// Reads its file, and its index there.
    pub fn with_file<T>(self, read: impl FnOnce(&[u8], u32) -> Option<T>) -> Option<T> {
        match self {
            Self::Bundled(face) => read(typeface::font_file(face), 0),
            Self::System(id) => SYSTEM_FONTS.with_face_data(id, read)?,
        }
    }

    pub fn with_face<T>(self, read: impl FnOnce(&Face) -> T) -> Option<T> {
        match self {
            Self::Bundled(face) => Some(read(&typeface::PARSED[face as usize])),
            Self::System(_) => {
                self.with_file(|file, index| Some(read(&Face::from_slice(file, index)?)))
            }
        }
    }
}

/// Part of a text that one font can draw.
pub struct TextRun {
    pub font: FontId,
    /// With a box for each character that no font has.
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
}

/// Lengths are at size 1, with y pointing up.
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The bytes of the run's text that it stands for.
    pub bytes: Range<usize>,
}

/// Remembers its work, since nearly all the text on a page is the same few digits.
#[derive(Default)]
pub struct Shaper {
    shaped: HashMap<(String, FontFace), Rc<[TextRun]>>,
    fallbacks: HashMap<char, Option<ID>>,
}

impl Shaper {
    pub fn shape(&mut self, Text { text, face, .. }: &Text) -> Rc<[TextRun]> {
        let key = (text.clone(), *face);
        if let Some(runs) = self.shaped.get(&key) {
            return Rc::clone(runs);
        }
        let characters: Vec<_> = text.chars().map(|one| self.font_for(one, *face)).collect();
        let run = |characters: &[(FontId, char)]| {
            let (font, text) =
                (characters[0].0, characters.iter().map(|(_, one)| one).collect::<String>());
            let glyphs = font.with_face(|face| glyphs(face, &text)).unwrap_or_default();
            TextRun { font, text, glyphs }
        };
        let runs = characters.chunk_by(|a, b| a.0 == b.0).map(run).collect();
        Rc::clone(self.shaped.entry(key).or_insert(runs))
    }

    /// The first font that has a character, and the character; or else ours, and a box.
    fn font_for(&mut self, character: char, face: FontFace) -> (FontId, char) {
        if typeface::has(character) {
            return (FontId::Bundled(face), character);
        }
        let has_it = |file: &[u8], index| {
            typeface::advance(&ttf_parser::Face::parse(file, index).ok()?, character)
        };
        let ids = || SYSTEM_FONTS.faces().map(|font| font.id);
        let find = || ids().find(|&id| FontId::System(id).with_file(has_it).is_some());
        match *self.fallbacks.entry(character).or_insert_with(find) {
            Some(id) => (FontId::System(id), character),
            None => (FontId::Bundled(face), '□'),
        }
    }
}

fn glyphs(face: &Face, text: &str) -> Vec<Glyph> {
    let mut characters = UnicodeBuffer::new();
    characters.push_str(text);
    let shaped = rustybuzz::shape(face, &[], characters);
    let starts = || shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
    let scaled = |units: i32| units as f32 / face.units_per_em() as f32;
    let glyph = |(info, position): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
        let start = info.cluster as usize;
        Glyph {
            id: info.glyph_id as u16,
            advance: scaled(position.x_advance),
            offset: [position.x_offset, position.y_offset].map(scaled),
            bytes: start..starts().filter(|&other| other > start).min().unwrap_or(text.len()),
        }
    };
    shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect()
}
