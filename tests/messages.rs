//! The catalogue against the code that asks for it, and each translation against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use ninefold_core::Symmetry;
use ninefold_formats::Format;
use ninefold_language::{Language, Phrase, sentences};
use ninefold_logic::difficulty::Level;
use ninefold_logic::explain::Topic;
use ninefold_logic::explain::glossary::Term;
use ninefold_logic::generator::Recipe;
use ninefold_logic::techniques::{Family, Technique};
use ninefold_logic::watchable::{CodeLanguage, CodeListing, Program, Validator};
use ninefold_render::print::font_file;
use ninefold_render::scene::FontFace;
use ninefold_testing::in_repository;
use rustybuzz::ttf_parser::Face;

type Names = BTreeSet<String>;

/// What a message has in it, with that of the messages that it refers to.
#[derive(Default)]
struct MessageParts {
    shown: Names,
    chosen_by: Names,
    /// Terms start with a hyphen.
    references: Names,
    /// The grammatical forms that it asks its arguments to take.
    forms: Names,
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

    /// Those of the messages, without the terms.
    fn ids(&self) -> impl Iterator<Item = String> {
        self.0.keys().filter(|id| !id.starts_with('-')).cloned()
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
                    for variant in variants {
                        self.read(&variant.value, uses);
                    }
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
                ("FORM", [StringLiteral { value }, inner]) => {
                    uses.forms.insert((*value).to_owned());
                    self.read_inline(inner, uses);
                }
                ("TERM", [StringLiteral { value }, StringLiteral { .. }]) => {
                    assert!(Term::named_by(value).is_some(), "{value} is no term");
                }
                _ => panic!("{inline:?} is not a call of CAPITAL, FORM or TERM"),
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
        .chain(Technique::ALL.iter().map(|technique| technique.title()))
        .chain(Family::ALL.iter().map(|family| family.title()))
        .chain(Level::ALL.into_iter().flat_map(|it| [it.title(), it.in_sentence()]))
        .chain(Symmetry::ALL.into_iter().flat_map(|it| [Phrase::symmetry_title(it), it.into()]));
    let mut ids: Names = phrases.filter_map(id_of).collect();

    // The help and the listings hand out finished text, so their messages are known by their words.
    let (help, listings) = (help_texts(&ninefold_cli::help::command()), listings());
    let mut unexplained = help.clone();
    for id in FluentPatterns::of(Language::ENGLISH).ids() {
        let text = Phrase::Named(id.clone()).to_string();
        unexplained.remove(&text);
        let is_help = ["about-", "argument-", "choice-", "example-"]
            .iter()
            .any(|start| id.starts_with(start));
        if is_help && help.contains(&text) || id.starts_with("comment-") && listings.contains(&text)
        {
            ids.insert(id);
        }
    }
    assert!(unexplained.is_empty(), "the catalogue lacks {unexplained:?}");
    assert!(!listings.contains("comment-"), "the catalogue lacks a comment of {listings}");
    ids
}

fn id_of(phrase: Phrase) -> Option<String> {
    match phrase {
        Phrase::Named(id) => Some(id),
        Phrase::Plain(message) => Some(message.id.to_owned()),
        _ => None,
    }
}

/// What `--help` says about a command, its arguments and its subcommands.
fn help_texts(command: &clap::Command) -> Names {
    let mut texts = Names::from_iter(command.get_about().map(ToString::to_string));
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    texts.extend(after.split_once("\n  ").map(|(_, example)| example.to_owned()));
    for argument in command.get_arguments() {
        texts.extend(argument.get_help().map(ToString::to_string));
        for value in argument.get_possible_values() {
            texts.extend(value.get_help().map(ToString::to_string));
        }
    }
    texts.extend(command.get_subcommands().flat_map(help_texts));
    texts
}

/// The code of the listings, with their comments.
fn listings() -> String {
    let mut text = String::new();
    for program in [Program::Backtracking, Program::Validator(Validator::ThreePasses)] {
        for language in CodeLanguage::ALL {
            text += &CodeListing { program, language }.text();
        }
    }
    text
}

/// Each message that the code asks for, and the arguments that it gives.
fn asked_for() -> Vec<(String, Names)> {
    let mut all = calls(&in_repository("src"));
    for member in in_repository("crates").read_dir().unwrap() {
        all.extend(calls(&member.unwrap().path().join("src")));
    }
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
        let forms = Names::from_iter(catalogue.ids().flat_map(|id| catalogue.uses(&id).forms));
        for (id, given) in &asked_for {
            let in_forms = forms.iter().map(|form| format!("{id}-{form}"));
            for wording in in_forms.filter(|id| catalogue.0.contains_key(id)).chain([id.clone()]) {
                let (own, original) = (catalogue.uses(&wording), english.uses(id));
                let taken = &own.shown | &own.chosen_by;
                assert_eq!(
                    &(&original.shown | &original.chosen_by),
                    given,
                    "the arguments of {id}"
                );
                assert!(
                    taken.is_subset(given),
                    "{tag}: {wording} takes {taken:?}, and is given {given:?}"
                );
                assert!(
                    original.shown.is_subset(&taken),
                    "{tag}: {wording} leaves out an argument"
                );
                used.extend(own.references);
            }
        }
        let unused = Vec::from_iter(catalogue.0.keys().filter(|&id| !used.contains(id)));
        assert!(unused.is_empty(), "{tag}: nothing asks for {unused:?}");
    }
}

#[test]
fn our_fonts_have_every_character_of_every_language_in_under_a_megabyte() {
    let english = FluentPatterns::of(Language::ENGLISH);
    let pseudo =
        String::from_iter(english.ids().map(|id| Language::PSEUDO.write(&Phrase::Named(id))));
    for language in Language::all() {
        for face in [FontFace::Regular, FontFace::Bold] {
            let files = [Some(font_file(face)), language.font(face == FontFace::Bold)];
            let fonts =
                Vec::from_iter(files.iter().flatten().map(|file| Face::parse(file, 0).unwrap()));
            let text = language.sources().concat() + &pseudo;
            let is_missing = |&one: &char| {
                one != '\n' && fonts.iter().all(|font| font.glyph_index(one).is_none())
            };
            let missing = BTreeSet::from_iter(text.chars().filter(is_missing));
            assert!(
                missing.is_empty(),
                "{}: run tools/subset-fonts.sh for {missing:?}",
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
    let manual =
        plain(concat!(include_str!("../docs/techniques.md"), include_str!("../docs/glossary.md")));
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
fn the_manual_lists_every_format_that_is_written() {
    let manual = include_str!("../docs/formats.md");
    for name in Format::ALL.map(|format| format.spec().name) {
        assert!(manual.contains(&format!("`{name}`")), "docs/formats.md lacks {name}");
    }
}

#[test]
fn the_recipes_that_each_language_shows_mean_what_the_english_ones_do() {
    for id in ["usual-recipe", "recipe-example"] {
        let read =
            |language: Language| language.write(&Phrase::Named(id.into())).parse::<Recipe>().ok();
        for language in Language::all() {
            assert!(
                read(language).is_some() && read(language) == read(Language::ENGLISH),
                "{id} in {}",
                language.tag()
            );
        }
    }
}

#[test]
fn a_recipe_may_inflect_its_words_and_group_its_thousands_as_each_language_does() {
    let english: Recipe = "1000 easy, 50 medium, rising".parse().unwrap();
    for typed in [
        "1,000 easy puzzles and 50 medium, rising",
        "1.000 leichte Rätsel und 50 mittlere, aufsteigend",
        "1 000 grilles faciles et 50 moyennes, croissant",
        "50 moyens, 1\u{202f}000 faciles, croissant",
        "50 sudokus medios y 1 000 faciles, creciente",
        "1,000問 初級、50問 中級、易しい順",
        "1000道简单题，50道中等题，递增",
    ] {
        assert_eq!(typed.parse(), Ok(english), "{typed}");
    }
    let read = |typed: &str| typed.parse::<Recipe>().unwrap();
    assert_eq!(read("2 unique rectangle 1 100 easy"), read("100 easy, 2 unique-rectangle-1"));
}

#[test]
fn a_decimal_has_the_mark_of_its_language() {
    let written = |tag| Language::tagged(tag).unwrap().write(&Phrase::decimal(2.96));
    assert_eq!(["en", "de", "ja"].map(written), ["3.0", "3,0", "3.0"]);
}

#[test]
fn a_technique_is_named_in_a_recipe_by_its_title_in_any_language() {
    for technique in [
        Technique::NakedPair,
        Technique::HiddenTriple,
        Technique::UniqueRectangle1,
        Technique::XyChain,
    ] {
        let read = |name: &str| format!("2 {name}").parse::<Recipe>().ok();
        for title in Language::all().map(|language| language.write(&technique.title())) {
            assert!(read(&title).is_some() && read(&title) == read(technique.name()), "{title}");
        }
    }
}

#[test]
fn every_title_of_a_technique_or_a_family_means_in_a_recipe_what_its_name_does() {
    let techniques = Technique::ALL.iter().map(|it| (it.name(), it.title()));
    let read = |name: &str| format!("2 {name} 100 easy").parse::<Recipe>();
    for (name, title) in techniques.chain(Family::ALL.iter().map(|it| (it.name(), it.title()))) {
        for title in Language::all().map(|language| language.write(&title)) {
            assert_eq!(read(&title), read(name), "{title}");
        }
    }
}

#[test]
fn japanese_and_chinese_each_have_their_own_forms_of_a_character_that_they_share() {
    let bounds = |tag| {
        let mut fonts =
            Language::tagged(tag).unwrap().and_the_others().filter_map(|one| one.font(false));
        let font = Face::parse(fonts.next().unwrap(), 0).unwrap();
        font.glyph_bounding_box(font.glyph_index('直').unwrap())
    };
    assert_ne!(bounds("ja"), bounds("zh"));
}
