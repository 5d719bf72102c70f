//! The bundled typefaces: Inter for text, a language's own font for any letters that Inter lacks, and
//! Lucide for icons. Code is set in egui's monospace font.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};
use ninefold_language::Language;
use ninefold_render::print::font_file;
use ninefold_render::scene::FontFace;

pub const HEADING: f32 = 18.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;

const MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");

/// Sets the fonts up for text that is mostly in this language.
pub fn install(ctx: &egui::Context, language: Language) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for the symbols that a file name may hold.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let mut add = |name: String, bytes| {
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        name
    };
    // Load every language's font, since the language menu shows each name in its own script.
    let [plain, heavy] = [false, true].map(|is_bold| {
        let own = |one: Language| Some(add(format!("{} {is_bold}", one.tag()), one.font(is_bold)?));
        Vec::from_iter(language.and_the_others().filter_map(own))
    });
    for (name, bytes, others) in [
        ("regular", font_file(FontFace::Regular), &plain),
        ("medium", MEDIUM, &plain),
        ("bold", font_file(FontFace::Bold), &heavy),
        ("italic", font_file(FontFace::Italic), &plain),
        ("icons", lucide_icons::LUCIDE_FONT_BYTES, &plain),
    ] {
        let stack = [&[add(name.to_owned(), bytes)][..], others, &fallbacks].concat();
        fonts.families.insert(family(name), stack);
    }
    // Code listings have translated comments, so the monospace family needs these fonts as fallbacks.
    fonts
        .families
        .entry(FontFamily::Monospace)
        .or_default()
        .extend([vec!["regular".to_owned()], plain].concat());
    ctx.set_fonts(fonts);
}

fn family(name: &str) -> FontFamily {
    match name {
        "regular" => FontFamily::Proportional,
        _ => FontFamily::Name(name.into()),
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::new(size, family("regular"))
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, family("medium"))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, family("bold"))
}

pub fn code(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn icons(size: f32) -> FontId {
    FontId::new(size, family("icons"))
}

pub fn face(face: FontFace, size: f32) -> FontId {
    match face {
        FontFace::Regular => regular(size),
        FontFace::Bold => bold(size),
        FontFace::Italic => FontId::new(size, family("italic")),
    }
}
