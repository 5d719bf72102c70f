//! The bundled typefaces: Inter for text and Lucide for icons. Code is set in egui's own.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};

use crate::print::font_file;
use crate::scene::FontFace;

pub const HEADING: f32 = 18.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;

const MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");

pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for the symbols that a file name may hold.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, bytes) in [
        ("regular", font_file(FontFace::Regular)),
        ("medium", MEDIUM),
        ("bold", font_file(FontFace::Bold)),
        ("italic", font_file(FontFace::Italic)),
        ("icons", lucide_icons::LUCIDE_FONT_BYTES),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        let stack = [name.to_owned()].into_iter().chain(fallbacks.clone()).collect();
        fonts.families.insert(family(name), stack);
    }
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
