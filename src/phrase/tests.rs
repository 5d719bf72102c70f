//! The catalogue against the code that asks for it, and each translation against the English.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use rustybuzz::ttf_parser::Face;

use super::*;
use crate::board::Symmetry;
use crate::explain::Topic;
use crate::explain::glossary::Term;
use crate::logic::{Family, Technique};
use crate::rating::Level;
use crate::scene::FontFace;
use crate::search::{CodeLanguage, CodeListing, Program, Validator};

thread_local! {
    /// The ids that this thread has written.
    pub static ASKED_FOR: RefCell<BTreeSet<String>> = RefCell::default();
}

type Names = BTreeSet<String>;

/// What a message has in it, with that of the messages that it refers to.
#[derive(Default)]
struct MessageParts {
    shown: Names,
    chosen_by: Names,
    /// Terms start with a hyphen.
    references: Names,
}

struct FluentPatterns(BTreeMap<String, Pattern<&'static str>>);

impl FluentPatterns {
    fn of(language: Language) -> Self {
        let mut all = BTreeMap::new();
        for &source in language.sources() {
            let file = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
                panic!("{}: {}", errors[0], &source[errors[0].slice.clone().unwrap()])
            });
            for entry in file.body {
                let (id, pattern) = match entry {
                    Entry::Message(it) => (it.id.name.to_owned(), it.value.unwrap()),
                    Entry::Term(it) => (format!("-{}", it.id.name), it.value),
                    _ => continue,
                };
                assert!(all.insert(id.clone(), pattern).is_none(), "{id} is there twice");
            }
        }
        // Fluent's bundle keeps both under one name.
        for id in all.keys().filter_map(|id| id.strip_prefix('-')) {
            assert!(!all.contains_key(id), "{id} is both a message and a term");
        }
        Self(all)
    }

    fn uses(&self, id: &str) -> MessageParts {
        let mut uses = MessageParts::default();
        self.refer(id.to_owned(), &mut uses);
        uses
    }

    fn refer(&self, id: String, uses: &mut MessageParts) {
        self.read(self.0.get(&id).unwrap_or_else(|| panic!("{id} is missing")), uses);
        uses.references.insert(id);
    }

    fn read(&self, pattern: &Pattern<&str>, uses: &mut MessageParts) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.read_inline(inline, uses),
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    uses.chosen_by.insert(id.name.to_owned());
                    variants.iter().for_each(|variant| self.read(&variant.value, uses));
                }
                Expression::Select { selector, .. } => panic!("{selector:?} chooses nothing"),
            }
        }
    }

    fn read_inline(&self, inline: &InlineExpression<&str>, uses: &mut MessageParts) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => _ = uses.shown.insert(id.name.to_owned()),
            MessageReference { id, .. } => self.refer(id.name.to_owned(), uses),
            TermReference { id, .. } => self.refer(format!("-{}", id.name), uses),
            FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
                ("CAPITAL", [inner]) => self.read_inline(inner, uses),
                ("TERM", [StringLiteral { value }, StringLiteral { .. }]) => {
                    assert!(Term::named_by(value).is_some(), "{value} is no term");
                }
                _ => panic!("{inline:?} is not a call of CAPITAL or TERM"),
            },
            _ => {}
        }
    }
}

/// Each `tr!` under `folder`, with the names of its arguments.
fn calls(folder: &Path) -> Vec<(String, Names)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(calls(&path));
            continue;
        }
        let code = std::fs::read_to_string(path).unwrap();
        let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let is_whole = |&(at, _): &(usize, _)| !code[..at].ends_with(['s', '"']);
        let starts = code.match_indices("tr!(").filter(is_whole);
        found.extend(starts.filter_map(|(at, start)| call(&code[at + start.len()..])));
    }
    found
}

/// From just inside the bracket.
fn call(code: &str) -> Option<(String, Names)> {
    let (id, rest) = code.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut names, mut depth) = (Names::new(), 0);
    for (at, sign) in rest.char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split([' ', ',', ')']).next();
                names.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
    }
    Some((id.to_owned(), names))
}

/// The ids that are put together from names. None takes an argument.
fn composed_ids() -> Names {
    let topics = [Topic::Rules, Topic::Candidates].into_iter();
    let topics = topics.chain(Technique::ALL.iter().copied().map(Topic::Technique));
    let phrases = (topics.flat_map(Topic::paragraphs))
        .chain(Term::all().flat_map(|term| [term.name(), term.meaning()]))
        .chain(Family::ALL.iter().map(|family| family.title()))
        .chain(Level::ALL.into_iter().flat_map(|it| [it.title(), it.in_sentence()]))
        .chain(Symmetry::ALL.into_iter().flat_map(|it| [it.title(), it.in_sentence()]));
    phrases.for_each(|phrase| _ = phrase.to_string());
    for program in [Program::Backtracking, Program::Validator(Validator::ThreePasses)] {
        CodeLanguage::ALL
            .into_iter()
            .for_each(|language| _ = CodeListing { program, language }.text());
    }
    crate::cli::help::command();
    ASKED_FOR.take()
}

/// Each message that the code asks for, and the arguments that it gives.
fn asked_for() -> Vec<(String, Names)> {
    let mut all = calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    all.extend(composed_ids().into_iter().map(|id| (id, Names::new())));
    assert!(all.len() > 1_000);
    all
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_nothing_else() {
    let (english, asked_for) = (FluentPatterns::of(Language::ENGLISH), asked_for());
    for language in Language::all() {
        let (catalogue, tag, mut used) =
            (FluentPatterns::of(language), language.tag(), Names::new());
        for (id, given) in &asked_for {
            let (own, original) = (catalogue.uses(id), english.uses(id));
            let taken = &own.shown | &own.chosen_by;
            assert_eq!(&(&original.shown | &original.chosen_by), given, "the arguments of {id}");
            assert!(taken.is_subset(given), "{tag}: {id} takes {taken:?}, and is given {given:?}");
            assert!(original.shown.is_subset(&taken), "{tag}: {id} leaves out an argument");
            used.extend(own.references);
        }
        let unused = Vec::from_iter(catalogue.0.keys().filter(|&id| !used.contains(id)));
        assert!(unused.is_empty(), "{tag}: nothing asks for {unused:?}");
    }
}

#[test]
fn our_fonts_have_every_character_of_every_language_in_under_a_megabyte() {
    for language in Language::all() {
        for face in [FontFace::Regular, FontFace::Bold] {
            let files =
                [Some(crate::print::font_file(face)), language.font(face == FontFace::Bold)];
            let fonts =
                Vec::from_iter(files.iter().flatten().map(|file| Face::parse(file, 0).unwrap()));
            let text =
                language.sources().concat() + &pseudo::stretch(&String::from_iter('A'..='z'));
            let is_missing = |&one: &char| {
                one != '\n' && fonts.iter().all(|font| font.glyph_index(one).is_none())
            };
            let missing = BTreeSet::from_iter(text.chars().filter(is_missing));
            assert!(
                missing.is_empty(),
                "{}: run its font's script for {missing:?}",
                language.tag()
            );
        }
        let fonts = [false, true].into_iter().filter_map(|is_bold| language.font(is_bold));
        assert!(fonts.map(<[u8]>::len).sum::<usize>() < 1_000_000);
    }
}

#[test]
fn the_manual_has_the_words_of_the_lessons_and_the_glossary() {
    let plain = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ").replace('’', "'");
    let manual = plain(concat!(
        include_str!("../../docs/techniques.md"),
        include_str!("../../docs/glossary.md")
    ));
    let general = Term::all().filter(|term| matches!(term, Term::General(_)));
    let entries = general.map(|term| format!("**{}**. {}", term.name(), term.meaning()));
    let lessons = Technique::ALL.iter().map(|&technique| {
        let text = sentences(Topic::Technique(technique).paragraphs());
        format!("**{}** (`{}`). {text}", technique.title(), technique.name())
    });
    let basics = [Topic::Rules, Topic::Candidates]
        .map(|topic| format!("**{}**. {}", topic.title(), sentences(topic.paragraphs())));
    for entry in entries.chain(lessons).chain(basics) {
        assert!(manual.contains(&plain(&entry)), "the manual lacks {entry}");
    }
}

#[test]
fn numbers_lists_and_plurals_are_the_languages_own() {
    let chinese = Language::tagged("zh").unwrap();
    for (phrase, english, in_chinese) in [
        (tr!("clue-count", count = 1_u8), "1 clue", "1个已知数"),
        (tr!("clue-count", count = 69_005_316_u64), "69,005,316 clues", "69,005,316个已知数"),
        (any_of([1_u8, 2, 3]), "1, 2 or 3", "1、2或3"),
        (all_of([1_u8]), "1", "1"),
        (
            sentences([sentence(tr!("disk-full")), tr!("board-is-full")]),
            "The disk is full. The board is full.",
            "磁盘已满。盘面已经填满。",
        ),
    ] {
        assert_eq!([Language::ENGLISH, chinese].map(|it| it.write(&phrase)), [english, in_chinese]);
    }
}

#[test]
fn users_text_is_never_taken_for_ours() {
    let name = "{ $name } \u{fdd0}\u{fdda}term-box\u{fdda} box r1c1".to_owned();
    let written =
        CellNames::Long.spans(&sentence(tr!("name-and-value", name = &name, value = &name)));
    assert_eq!(written.text, format!("{name}: {name}."));
    assert_eq!(written.spans, []);
}

#[test]
fn a_locale_gives_its_language() {
    let tag = |locale| Language::tagged(locale).map(Language::tag);
    assert_eq!(["zh", "zh_CN.UTF-8", "zh-Hans-SG", "ZH-tw"].map(tag), [Some("zh"); 4]);
    assert_eq!(
        ["en-GB", "en-XA", "zha", "C", ""].map(tag),
        [Some("en"), Some("en-XA"), None, None, None]
    );
}

#[test]
fn a_message_parsed_alone_is_whole_and_has_all_that_it_refers_to() {
    for language in Language::all() {
        let patterns = FluentPatterns::of(language);
        for (id, whole) in patterns.0.iter().filter(|(id, _)| !id.starts_with('-')) {
            let bundle = language.catalogue().bundle_for(id).unwrap();
            let (alone, mut errors) = (bundle.get_message(id).unwrap().value().unwrap(), vec![]);
            assert_eq!(alone, whole);
            for number in 0..13 {
                let names = patterns.uses(id);
                let names = names.shown.into_iter().chain(names.chosen_by);
                let values = fluent_bundle::FluentArgs::from_iter(names.map(|name| (name, number)));
                bundle.format_pattern(alone, Some(&values), &mut errors);
            }
            assert_eq!(errors, [], "{id} in {}", language.tag());
        }
    }
}
