//! The puzzles of a book, from a line such as "50 easy, 100 medium, 10 x-wing, rising".

use std::collections::{HashMap, HashSet};
use std::str::FromStr;
use std::sync::LazyLock;

use fastrand::Rng;
use ninefold_core::{Cancel, Symmetry};
use ninefold_language::{Language, Phrase, any_of, excerpt, tr};

use super::{GenerateError, Generated, PuzzleRequest, unwatched};
use crate::difficulty::Level;
use crate::techniques::{Family, Technique, TechniqueSet};

/// What a part of a recipe can ask for.
#[derive(Clone, Copy)]
enum Kind {
    Level(Level),
    Technique(Technique),
    Family(Family),
}

impl Kind {
    const COUNT: usize = Level::ALL.len() + Technique::ALL.len() + Family::ALL.len();

    fn all() -> impl Iterator<Item = Self> {
        let techniques = Technique::ALL.iter().copied().map(Self::Technique);
        let families = Family::ALL.iter().copied().map(Self::Family);
        Level::ALL.into_iter().map(Self::Level).chain(techniques).chain(families)
    }

    /// Its name in commands, and its name in the window.
    fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Level(level) => (level.name(), level.in_sentence()),
            Self::Technique(technique) => (technique.name(), technique.title()),
            Self::Family(family) => (family.name(), family.title()),
        }
    }

    fn request(self) -> PuzzleRequest {
        let (level, techniques) = match self {
            Self::Level(level) => (Some(level), None),
            Self::Technique(technique) => (None, Some(TechniqueSet::only(technique))),
            Self::Family(family) => (None, Some(family.techniques())),
        };
        PuzzleRequest { level, techniques, ..PuzzleRequest::default() }
    }

    /// Finds the kind that `words` start with. Returns its place in `all`, and how many words name it.
    fn named_by(words: &[&str]) -> Option<(usize, usize)> {
        const MAX_WORDS: usize = 4;
        /// Each kind's place, by each of its names. The window reads the recipe in every frame.
        static PLACES: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
            let mut places = HashMap::new();
            for (place, (name, title)) in Kind::all().map(Kind::names).enumerate() {
                let titles = Language::all().map(|language| language.write(&title));
                for name in titles.chain([name.to_owned()]) {
                    places.entry(plain(&name)).or_insert(place);
                }
            }
            places
        });
        // The longest name is tried first, since the number in `unique rectangle 1` is part of it.
        let mut lengths = (1..=words.len().min(MAX_WORDS)).rev();
        let exact = lengths
            .find_map(|length| Some((*PLACES.get(&plain(&words[..length].concat()))?, length)));
        let says_level =
            |level: &Level| words.first().is_some_and(|word| says(word, &forms_of(*level)));
        exact.or_else(|| Some((Level::ALL.iter().position(says_level)?, 1)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many puzzles to make of each `Kind`.
    counts: [u16; Kind::COUNT],
    /// Within a level, each puzzle takes at least as long as the one before. Otherwise they are mixed.
    is_rising: bool,
    pub symmetry: Option<Symmetry>,
}

impl Recipe {
    pub const EXAMPLE: Phrase = tr!("recipe-example");
    pub const MAX_PUZZLES: usize = 10_000;

    /// The request for each puzzle, with its number in that request's series.
    pub fn requests(self) -> Vec<(PuzzleRequest, u64)> {
        let mut requests = Vec::new();
        for (kind, count) in Kind::all().zip(self.counts) {
            let request = PuzzleRequest { symmetry: self.symmetry, ..kind.request() };
            requests.extend((0..count.into()).map(|number| (request, number)));
        }
        requests
    }

    /// Puts the puzzles that were made for the requests in order, level by level. A puzzle that is another
    /// in disguise is made again.
    pub fn arrange(
        self,
        mut puzzles: Vec<Generated>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Vec<Generated>, GenerateError> {
        let mut seen = HashSet::new();
        let mut spare_number = puzzles.len() as u64;
        for (puzzle, (request, _)) in puzzles.iter_mut().zip(self.requests()) {
            while !seen.insert(ninefold_core::canonical(&puzzle.clues)) {
                *puzzle = request.generate((seed, spare_number), cancel, &unwatched)?;
                spare_number += 1;
            }
        }
        Rng::with_seed(seed).shuffle(&mut puzzles);
        if self.is_rising {
            puzzles.sort_by_key(|puzzle| puzzle.difficulty.map(|difficulty| difficulty.rank()));
        } else {
            puzzles.sort_by_key(|puzzle| puzzle.difficulty.map(|difficulty| difficulty.level()));
        }
        Ok(puzzles)
    }
}

impl FromStr for Recipe {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let text = without_thousands_separators(text).to_lowercase();
        let words = text.split(SEPARATORS).flat_map(number_and_rest);
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let mut recipe =
            Self { counts: [0; _], is_rising: false, symmetry: Some(Symmetry::Rotational) };
        let mut total: usize = 0;
        let mut rest = &words[..];
        while let Some((&word, after)) = after_skipped(rest).split_first() {
            rest = after_skipped(after);
            if says(word, &tr!("recipe-forms-of-rising")) {
                recipe.is_rising = true;
                continue;
            }
            let count: usize = word
                .parse()
                .map_err(|_| tr!("recipe-expected-number", word = excerpt(word, 20)))?;
            let Some((kind, length)) = Kind::named_by(rest) else {
                let levels = any_of(Level::ALL.map(Level::in_sentence));
                return Err(tr!("recipe-expected-level", count, levels));
            };
            rest = &rest[length..];
            total = total.saturating_add(count);
            if total > Self::MAX_PUZZLES {
                return Err(tr!("recipe-too-long", count = Self::MAX_PUZZLES));
            }
            recipe.counts[kind] += count as u16;
        }
        if total == 0 {
            return Err(tr!("recipe-is-empty", example = Self::EXAMPLE));
        }
        for (kind, _) in Kind::all().zip(recipe.counts).filter(|(_, count)| *count > 0) {
            kind.request().check().map_err(|reason| reason.in_words())?;
        }
        Ok(recipe)
    }
}

/// A name without its capitals, spaces, hyphens and plural, so that `Naked pairs` is the same as `naked-pair`.
fn plain(name: &str) -> String {
    let letters = name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    letters.trim_end_matches('s').to_owned()
}

/// Takes out what stands between the thousands of a number, as in `1,000`, `1.000` and `1 000`.
fn without_thousands_separators(text: &str) -> String {
    let is_in_number = |at: usize, sign: char| {
        let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
        let digits_after = after.bytes().take_while(u8::is_ascii_digit).count();
        let before_number = before.trim_end_matches(char::is_numeric);
        // The 1 of `unique-rectangle-1,100 easy` or of `unique rectangle 1 100 easy` is part of a name.
        let may_be_in_name = before_number.ends_with('-')
            || sign == ' '
                && !after.starts_with('0')
                && before_number.trim_end_matches([' ', '+']).ends_with(char::is_alphabetic);
        before.ends_with(char::is_numeric) && digits_after == 3 && !may_be_in_name
    };
    let is_separator = |at, sign| {
        matches!(sign, ',' | '.' | ' ' | '\u{a0}' | '\u{202f}') && is_in_number(at, sign)
    };
    text.char_indices()
        .filter(|&(at, sign)| !is_separator(at, sign))
        .map(|(_, sign)| sign)
        .collect()
}

const SEPARATORS: [char; 10] = [' ', ',', ';', '+', '\t', '\n', '，', '、', '；', '\u{3000}'];

/// Chinese and Japanese have no space between a number and the word after it.
fn number_and_rest(word: &str) -> [&str; 2] {
    match word.find(|one: char| !one.is_ascii()) {
        Some(at) if word.starts_with(char::is_numeric) => word.split_at(at).into(),
        _ => ["", word],
    }
}

fn forms_of(level: Level) -> Phrase {
    match level {
        Level::Easy => tr!("recipe-forms-of-easy"),
        Level::Medium => tr!("recipe-forms-of-medium"),
        Level::Hard => tr!("recipe-forms-of-hard"),
        Level::Expert => tr!("recipe-forms-of-expert"),
        Level::Extreme => tr!("recipe-forms-of-extreme"),
    }
}

/// The words from the first that matters. Inside a name none is skipped, since "de" is a part of Sue de Coq.
fn after_skipped<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let is_skipped =
        |word: &&&str| is_any_listed(&tr!("recipe-words-to-skip"), |listed| **word == listed);
    &words[words.iter().take_while(is_skipped).count()..]
}

/// Whether `word` is one of the `forms`. In a script that has no spaces, it may have other words around it.
fn says(word: &str, forms: &Phrase) -> bool {
    let has_no_spaces = |form: &str| !form.contains(char::is_lowercase);
    is_any_listed(forms, |form| word == form || has_no_spaces(form) && word.contains(form))
}

/// Whether any word of this list passes the test, in any language.
fn is_any_listed(list: &Phrase, test: impl Fn(&str) -> bool) -> bool {
    Language::all().any(|language| language.write(list).split(' ').any(&test))
}
