//! Text as glyphs, from our typefaces or, for characters that they lack, from the system's fonts.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, ID, Stretch, Style};
use ninefold_language::Language;
use rustybuzz::{Direction, Face, UnicodeBuffer, ttf_parser};
use unicode_bidi::ParagraphBidiInfo;

use super::page::Text;
use super::typeface;
use crate::scene::FontFace;

/// What is drawn for a character that no font has.
pub const MISSING: char = '□';

/// The system's fonts, which are loaded only when a text has a character that ours lack.
static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FontId {
    Bundled(FontFace),
    /// The font that comes with a language, and whether it is the bold one.
    OfLanguage(Language, bool),
    System(ID),
}

impl FontId {
    /// Calls `read` with the bytes of the font's file, and the font's index in that file.
    pub fn with_file<T>(self, read: impl FnOnce(&[u8], u32) -> Option<T>) -> Option<T> {
        match self {
            Self::Bundled(face) => read(typeface::font_file(face), 0),
            Self::OfLanguage(language, is_bold) => read(language.font(is_bold)?, 0),
            Self::System(id) => SYSTEM_FONTS.with_face_data(id, read)?,
        }
    }

    fn has(self, character: char) -> bool {
        let advance = |file: &[u8], index| {
            typeface::advance(&ttf_parser::Face::parse(file, index).ok()?, character)
        };
        self.with_file(advance).is_some()
    }

    pub fn with_face<T>(self, read: impl FnOnce(&Face) -> T) -> Option<T> {
        match self {
            Self::Bundled(face) => Some(read(&typeface::PARSED[face as usize])),
            _ => self.with_file(|file, index| Some(read(&Face::from_slice(file, index)?))),
        }
    }
}

/// Part of a text that one font can draw.
pub struct TextRun {
    pub font: FontId,
    /// The run's characters, with a box in place of each that no font has.
    pub text: String,
    /// The glyphs, from left to right.
    pub glyphs: Vec<Glyph>,
}

/// A shaped glyph. Its lengths are for a font size of 1, with y pointing up.
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The bytes of the run's text that it stands for.
    pub bytes: Range<usize>,
}

/// Shapes text and caches the results, since nearly all the text on a page is the same few digits.
#[derive(Default)]
pub struct Shaper(HashMap<(String, FontFace), Rc<[TextRun]>>);

impl Shaper {
    pub fn shape(&mut self, Text { text, face, .. }: &Text) -> Rc<[TextRun]> {
        Rc::clone(self.0.entry((text.clone(), *face)).or_insert_with(|| shape(text, *face).into()))
    }
}

/// Shapes one line of text. The runs are in order from left to right, whichever way the text reads.
pub fn shape(text: &str, face: FontFace) -> Vec<TextRun> {
    let (bidi, mut runs) = (ParagraphBidiInfo::new(text, None), Vec::new());
    if text.is_empty() {
        return runs;
    }
    // The bundled typeface has few characters. If one language's font has all the others that the text
    // needs, it is used for all of them.
    let covers = |font: &FontId| text.chars().all(|one| typeface::has(one) || font.has(one));
    let whole = of_languages(face).find(covers);
    let (levels, stretches) = bidi.visual_runs(0..text.len());
    for stretch in stretches {
        let is_reversed = levels[stretch.start].is_rtl();
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut font = FontId::Bundled(face);
        let with_font = |mut character| {
            (font, character) = font_for(character, face, whole.unwrap_or(font));
            (font, character)
        };
        let characters: Vec<_> = text[stretch].chars().map(with_font).collect();
        let first = runs.len();
        runs.extend(characters.chunk_by(|a, b| a.0 == b.0).map(|characters| {
            let font = characters[0].0;
            let text = String::from_iter(characters.iter().map(|one| one.1));
            let glyphs = font.with_face(|face| glyphs(face, &text, direction)).unwrap_or_default();
            TextRun { font, text, glyphs }
        }));
        if is_reversed {
            runs[first..].reverse();
        }
    }
    runs
}

fn of_languages(face: FontFace) -> impl Iterator<Item = FontId> {
    Language::current()
        .and_the_others()
        .map(move |language| FontId::OfLanguage(language, face == FontFace::Bold))
}

/// Returns a font that has `character`, with the character. If no font has it, returns the bundled font and
/// a box. The font `before`, that of the previous character, is tried before any search, since combining
/// marks and joined letters must stay in one font.
fn font_for(character: char, face: FontFace, before: FontId) -> (FontId, char) {
    /// The system font found for each character and weight. It is cached because the search is slow.
    static FOUND: Mutex<BTreeMap<(char, bool), Option<ID>>> = Mutex::new(BTreeMap::new());
    let is_invisible = matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fe0f}');
    if typeface::has(character) && !is_invisible {
        return (FontId::Bundled(face), character);
    }
    if is_invisible || before.has(character) {
        return (before, character);
    }
    let is_bold = face == FontFace::Bold;
    let find = || {
        let mut fonts: Vec<_> = SYSTEM_FONTS.faces().collect();
        // Try the fonts that look most like the bundled typeface first.
        fonts.sort_by_key(|font| {
            let weight = font.weight.0.abs_diff(if is_bold { 650 } else { 400 });
            let is_sans = font.post_script_name.contains("Sans");
            (
                font.style != Style::Normal,
                font.monospaced,
                font.stretch != Stretch::Normal,
                !is_sans,
                weight,
                &font.post_script_name,
            )
        });
        fonts.into_iter().map(|font| font.id).find(|&id| FontId::System(id).has(character))
    };
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    match *found.entry((character, is_bold)).or_insert_with(find) {
        Some(id) => (FontId::System(id), character),
        None => of_languages(face)
            .find(|font| font.has(character))
            .map_or((FontId::Bundled(face), MISSING), |font| (font, character)),
    }
}

fn glyphs(face: &Face, text: &str, direction: Direction) -> Vec<Glyph> {
    let mut characters = UnicodeBuffer::new();
    characters.push_str(text);
    characters.set_direction(direction);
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
