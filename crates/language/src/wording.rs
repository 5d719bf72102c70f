//! Asks Fluent for the wording of a message.
//!
//! Fluent is given a placeholder character, called a mark, in place of each argument that is not a
//! number. The argument is written later, wherever its mark appears in Fluent's output. That way the
//! writer knows which words name a cell, and a user's text never passes through Fluent.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::catalogue::Bundle;
use crate::{Language, Message, Phrase, pseudo};

// The marks are noncharacters, which Unicode keeps for a program's own use.
const ARGUMENTS: [&str; 8] = [
    "\u{fdd0}", "\u{fdd1}", "\u{fdd2}", "\u{fdd3}", "\u{fdd4}", "\u{fdd5}", "\u{fdd6}", "\u{fdd7}",
];
const THOUSANDS: char = '\u{fdd8}';
const CAPITAL: char = '\u{fdd9}';
/// This mark appears three times for each term: before its id, between the id and its words, and after
/// the words.
const TERM: char = '\u{fdda}';
/// This mark stands on each side of the name of a grammatical form, before the argument that is to take that form.
const FORM: char = '\u{fddb}';
const MARKS: std::ops::RangeInclusive<char> = '\u{fdd0}'..=FORM;

/// A wording is cached only if all its numeric arguments are below this, as numbers of rows and cells
/// are.
const MAX_KEPT_NUMBER: u64 = 82;

pub(super) enum WordingPiece {
    Words(String),
    /// An argument of the message, given by its index.
    Argument(usize),
    ThousandsSeparator,
    /// Asks for the next word to be capitalised, if that word comes from the catalogue.
    Capital,
    /// Asks for the next argument in this grammatical form.
    Form(String),
    Term {
        id: String,
        words: String,
    },
}

/// The wording of a message, cached for each thread. The cache matters because explaining a solve path
/// uses the same few messages thousands of times.
pub(super) fn wording(
    language: Language,
    message: &'static Message,
    arguments: &[Phrase],
) -> Rc<[WordingPiece]> {
    /// The key is the message's address, and the language and the numeric arguments packed into one
    /// number.
    type Kept = HashMap<[u64; 2], Rc<[WordingPiece]>>;
    thread_local!(static KEPT: RefCell<Kept> = RefCell::default());

    let look_up = || look_up(language, message.id, message.names, arguments);
    let numbers = arguments.iter().try_fold(language.number(), |all, argument| match *argument {
        Phrase::Number(number) => (number < MAX_KEPT_NUMBER).then_some(all << 7 | number),
        _ => Some(all << 7 | MAX_KEPT_NUMBER),
    });
    let Some(numbers) = numbers else { return look_up() };
    let key = [std::ptr::from_ref(message).addr() as u64, numbers];
    KEPT.with_borrow_mut(|kept| Rc::clone(kept.entry(key).or_insert_with(look_up)))
}

/// Asks Fluent for the wording of a message, without the cache. A message that is not translated falls
/// back to English, and an unknown message is written as its id.
pub(super) fn look_up(
    language: Language,
    id: &str,
    names: &[&str],
    arguments: &[Phrase],
) -> Rc<[WordingPiece]> {
    let find = |one: Language| {
        let bundle = one.catalogue().bundle_for(id)?;
        Some((bundle, bundle.get_message(id)?.value()?))
    };
    let Some((bundle, pattern)) = find(language).or_else(|| find(Language::ENGLISH)) else {
        return [WordingPiece::Words(id.to_owned())].into();
    };
    let values = arguments.iter().zip(ARGUMENTS).map(|(argument, mark)| match *argument {
        // Fluent needs the real value of a number, which may select a variant such as a plural.
        Phrase::Number(number) => FluentValue::from(number),
        _ => mark.into(),
    });
    let values = FluentArgs::from_iter(names.iter().copied().zip(values));
    pieces(&bundle.format_pattern(pattern, Some(&values), &mut Vec::new()), language).into()
}

pub(super) fn number(number: u64, language: Language) -> Vec<WordingPiece> {
    pieces(&grouped(number), language)
}

fn pieces(mut text: &str, language: Language) -> Vec<WordingPiece> {
    let words =
        |words: &str| if language.is_pseudo { pseudo::stretch(words) } else { words.to_owned() };
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let piece;
        (piece, text) = match first {
            THOUSANDS => (WordingPiece::ThousandsSeparator, rest),
            CAPITAL => (WordingPiece::Capital, rest),
            FORM => {
                let (form, rest) = rest.split_once(FORM).unwrap_or_default();
                (WordingPiece::Form(form.to_owned()), rest)
            }
            TERM => {
                let mut parts = rest.splitn(3, TERM);
                let [id, own, rest] = [(); 3].map(|()| parts.next().unwrap_or_default());
                (WordingPiece::Term { id: id.to_owned(), words: words(own) }, rest)
            }
            mark if MARKS.contains(&mark) => {
                (WordingPiece::Argument(mark as usize - *MARKS.start() as usize), rest)
            }
            _ => {
                let (own, rest) =
                    text.split_at(text.find(|one| MARKS.contains(&one)).unwrap_or(text.len()));
                (WordingPiece::Words(words(own)), rest)
            }
        };
        pieces.push(piece);
    }
    pieces
}

/// Sets a bundle up with the functions `CAPITAL`, `FORM` and `TERM`, and makes it put a mark between each three
/// digits of a number.
pub(super) fn prepare(bundle: &mut Bundle) {
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    _ = bundle.add_function("CAPITAL", |arguments, _| match arguments {
        [FluentValue::String(text)] => format!("{CAPITAL}{text}").into(),
        [other] => other.clone(),
        _ => FluentValue::Error,
    });
    _ = bundle.add_function("FORM", |arguments, _| match arguments {
        [FluentValue::String(form), FluentValue::String(argument)] => {
            format!("{FORM}{form}{FORM}{argument}").into()
        }
        _ => FluentValue::Error,
    });
    _ = bundle.add_function("TERM", |arguments, _| match arguments {
        [FluentValue::String(id), FluentValue::String(words)] => {
            format!("{TERM}{id}{TERM}{words}{TERM}").into()
        }
        _ => FluentValue::Error,
    });
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{}{THOUSANDS}{:03}", grouped(number / 1000), number % 1000),
    }
}
