//! Turns a phrase into text.

use std::ops::Range;

use ninefold_core::{CandidateColour, Cell, CellSet};

use crate::cell_names::spelt_out;
use crate::wording::{self, WordingPiece, wording};
use crate::{CellLetters, CellNames, Join, Language, Phrase, tr};

/// What a stretch of text stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Cells(CellSet),
    /// The letter of a cell.
    Letter(Cell),
    Colour(CandidateColour),
    /// The id of a message without arguments. The text is either that message, or words that the
    /// catalogue's `TERM` function links to it.
    Message(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpannedText {
    pub text: String,
    /// The byte range of each span in `text`, and what it stands for. Spans are ordered by where they
    /// end.
    pub spans: Vec<(Range<usize>, Span)>,
}

pub(super) struct PhraseWriter {
    language: Language,
    names: CellNames,
    letters: CellLetters,
    out: SpannedText,
    keeps_spans: bool,
    /// Whether to capitalise the next word. Only words from the catalogue are capitalised, never verbatim
    /// text.
    is_capital: bool,
}

impl PhraseWriter {
    pub fn new(language: Language, names: CellNames) -> Self {
        Self {
            language,
            names,
            letters: CellLetters::default(),
            out: SpannedText { text: String::with_capacity(96), spans: Vec::new() },
            keeps_spans: false,
            is_capital: false,
        }
    }

    pub fn with_letters(self, letters: CellLetters) -> Self {
        Self { letters, ..self }
    }

    pub fn text(mut self, phrase: &Phrase) -> String {
        self.phrase(phrase);
        self.out.text
    }

    pub fn with_spans(mut self, phrase: &Phrase) -> SpannedText {
        self.keeps_spans = true;
        self.phrase(phrase);
        self.out
    }

    fn phrase(&mut self, phrase: &Phrase) {
        match *phrase {
            Phrase::Plain(message) => {
                let pieces = wording(self.language, message, &[]);
                self.span(
                    || Span::Message(message.id.to_owned()),
                    |this| this.pieces(&pieces, &[]),
                );
            }
            Phrase::Filled(message, ref arguments) => {
                self.pieces(&wording(self.language, message, arguments), arguments);
            }
            Phrase::Named(ref id) => {
                self.pieces(&wording::look_up(self.language, id, &[], &[]), &[]);
            }
            Phrase::Verbatim(ref text) => self.verbatim(text),
            Phrase::Number(number) => self.pieces(&wording::number(number, self.language), &[]),
            Phrase::Cells(cells, join) => self.cells(cells, join),
            Phrase::Digits(digits, join) => self.list(digits.iter(), join, |this, digit| {
                this.verbatim(digit.to_char().encode_utf8(&mut [0; 4]));
            }),
            Phrase::Colour(colour) => {
                self.span(|| Span::Colour(colour), |this| this.verbatim(&colour.to_string()));
            }
            Phrase::List(ref items, join) => self.list(items, join, Self::phrase),
        }
    }

    /// Writes a phrase by the message whose id is the phrase's own with `-FORM` added. In a list of clauses, only the
    /// first takes the form.
    fn phrase_in_form(&mut self, phrase: &Phrase, form: &str) {
        let (id, names, arguments) = match phrase {
            Phrase::Plain(message) => (message.id, message.names, &[][..]),
            Phrase::Filled(message, arguments) => (message.id, message.names, &arguments[..]),
            Phrase::Named(id) => (id.as_str(), &[][..], &[][..]),
            Phrase::List(items, join) => {
                return self.list(items.iter().enumerate(), *join, |this, (nth, item)| {
                    if nth == 0 { this.phrase_in_form(item, form) } else { this.phrase(item) }
                });
            }
            _ => return self.phrase(phrase),
        };
        let id = format!("{id}-{form}");
        let has_form = self.language.has(&id);
        debug_assert!(has_form, "{} lacks the message {id}", self.language.tag());
        if has_form {
            self.pieces(&wording::look_up(self.language, &id, names, arguments), arguments);
        } else {
            self.phrase(phrase);
        }
    }

    fn cells(&mut self, cells: CellSet, join: Join) {
        if self.names == CellNames::Short {
            self.list(cells.iter(), join, |this, cell| {
                let span = || Span::Cells(CellSet::only(cell));
                this.span(span, |this| this.verbatim(&cell.to_string()));
            });
            return;
        }
        if cells.is_subset(self.letters.cells()) {
            let named =
                Vec::from_iter(self.letters.iter().filter(|&(cell, _)| cells.contains(cell)));
            self.list(named, join, |this, (cell, letter)| {
                this.span(
                    || Span::Letter(cell),
                    |this| this.verbatim(letter.encode_utf8(&mut [0; 4])),
                );
            });
            return;
        }
        let (lines, join) = spelt_out(cells, join);
        self.list(lines, join, |this, (name, cells)| {
            this.span(|| Span::Cells(cells), |this| this.phrase(&name));
        });
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        join: Join,
        write: impl Fn(&mut Self, T),
    ) {
        let mut items = items.into_iter().peekable();
        if let Some(first) = items.next() {
            write(self, first);
        }
        while let Some(item) = items.next() {
            self.phrase(&join.separator(items.peek().is_none()));
            write(self, item);
        }
    }

    fn pieces(&mut self, pieces: &[WordingPiece], arguments: &[Phrase]) {
        let mut form = None;
        for piece in pieces {
            match piece {
                WordingPiece::Words(words) => self.words(words),
                WordingPiece::Form(name) => form = Some(name),
                WordingPiece::Argument(index) => match form.take() {
                    Some(form) => self.phrase_in_form(&arguments[*index], form),
                    None => self.phrase(&arguments[*index]),
                },
                WordingPiece::ThousandsSeparator => self.phrase(&tr!("thousands-separator")),
                WordingPiece::Capital => self.is_capital = true,
                WordingPiece::Term { id, words } => {
                    self.span(|| Span::Message(id.clone()), |this| this.words(words));
                }
            }
        }
    }

    /// Writes words that come from the catalogue, starting with a capital if one was asked for.
    fn words(&mut self, words: &str) {
        let mut letters = words.chars();
        if self.is_capital
            && let Some(first) = letters.next()
        {
            self.out.text.extend(first.to_uppercase());
            self.is_capital = false;
        }
        self.out.text += letters.as_str();
    }

    fn verbatim(&mut self, text: &str) {
        self.out.text += text;
        self.is_capital = false;
    }

    fn span(&mut self, span: impl FnOnce() -> Span, write: impl FnOnce(&mut Self)) {
        let start = self.out.text.len();
        write(self);
        if self.keeps_spans {
            self.out.spans.push((start..self.out.text.len(), span()));
        }
    }
}
