//! The languages that are built in, and each thread's current language.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::catalogue::Catalogue;
use crate::writer::PhraseWriter;
use crate::{CellNames, Phrase};

/// The files of one language, from its folder in `crates/language/languages`.
struct LanguageFiles {
    tag: &'static str,
    messages: &'static [&'static str],
    /// Fonts for the characters that the main font, Inter, lacks. This is either empty, or a regular face
    /// followed by a bold one.
    fonts: &'static [&'static [u8]],
}

/// The files of every language, with English first. `build.rs` writes this table.
const FILES: &[LanguageFiles] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    index: usize,
    pub(super) is_pseudo: bool,
}

impl Language {
    pub const ENGLISH: Self = Self { index: 0, is_pseudo: false };
    /// English with accents and longer words, to show up text that is clipped or not translated.
    pub const PSEUDO: Self = Self { index: 0, is_pseudo: true };

    /// The languages that a user can choose, which leaves out the pseudo-language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(|index| Self { index, is_pseudo: false })
    }

    /// All the languages, with this one first. That is the order in which to try their fonts, since Chinese and
    /// Japanese write many of the same characters differently.
    pub fn and_the_others(self) -> impl Iterator<Item = Self> {
        let this = Self { is_pseudo: false, ..self };
        std::iter::once(this).chain(Self::all().filter(move |&other| other != this))
    }

    /// The language's tag, such as `zh`, as it is written on the command line and in the settings.
    pub fn tag(self) -> &'static str {
        if self.is_pseudo { "en-XA" } else { FILES[self.index].tag }
    }

    /// The language that best matches a locale such as `zh-Hans-CN` or `zh_CN.UTF-8`, if any does.
    pub fn tagged(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase().replace(['_', '.', '@'], "-") + "-";
        let fits = |one: &Self| locale.starts_with(&(one.tag().to_ascii_lowercase() + "-"));
        Self::all().chain([Self::PSEUDO]).filter(fits).max_by_key(|one| one.tag().len())
    }

    /// The calling thread's current language. Every thread starts in English.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Writes a phrase in this language, with short names for cells.
    pub fn write(self, phrase: &Phrase) -> String {
        PhraseWriter::new(self, CellNames::Short).text(phrase)
    }

    /// The font with the letters that only this language needs.
    pub fn font(self, is_bold: bool) -> Option<&'static [u8]> {
        let fonts = FILES[self.index].fonts;
        if is_bold { fonts.last() } else { fonts.first() }.copied()
    }

    /// A small number that is different for each language, for use in the keys of a cache.
    pub(super) fn number(self) -> u64 {
        self.index as u64 * 2 + u64::from(self.is_pseudo)
    }

    pub(super) fn has(self, id: &str) -> bool {
        self.catalogue().bundle_for(id).is_some()
    }

    /// The contents of the language's `.ftl` files.
    pub fn sources(self) -> &'static [&'static str] {
        FILES[self.index].messages
    }

    /// The language's catalogue. It is built when it is first needed, which for most commands is never.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        static ALL: [OnceLock<Catalogue>; FILES.len()] = [const { OnceLock::new() }; _];
        ALL[self.index].get_or_init(|| Catalogue::new(FILES[self.index].tag, self.sources()))
    }
}
