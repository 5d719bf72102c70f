//! Our own sentences as typed parts, so that the window can name and colour their cells without
//! reading the words.

mod cell_names;

use std::borrow::Cow;
use std::fmt;

pub use cell_names::CellNames;

use crate::board::{CandidateColour, Cell, CellSet, Digit, DigitSet, House, IndexBase};
use crate::words::list;

/// A [`Phrase`] from a template with named arguments, as in `phrase!("{cell} is {digit}.", cell,
/// digit = placed.digit)`.
macro_rules! phrase {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // This has the compiler match the names with the template's.
        _ = format_args!(concat!($template) $(, $name = "")*);
        let arguments = [$((stringify!($name), $crate::phrase::phrase!(@value $name $($value)?))),*];
        $crate::phrase::Phrase::from_template($template, &arguments)
    }};
    (@value $name:ident) => { $crate::phrase::Phrase::from($name) };
    (@value $name:ident $value:expr) => { $crate::phrase::Phrase::from($value) };
}

pub(crate) use phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conjunction {
    And,
    Or,
}

impl Conjunction {
    fn word(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(Cow<'static, str>),
    Cells(CellSet, Conjunction),
    Digits(DigitSet, Conjunction),
    Colour(CandidateColour),
}

/// A sentence, or a piece of one. It displays with short names for its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<Part>);

impl Phrase {
    pub fn from_template(template: &'static str, arguments: &[(&str, Self)]) -> Self {
        let mut parts = Vec::new();
        for piece in template.split('{') {
            let (name, words) = piece.split_once('}').unwrap_or(("", piece));
            let argument = arguments.iter().filter(|(known, _)| *known == name);
            parts.extend(argument.flat_map(|(_, phrase)| phrase.0.iter().cloned()));
            parts.extend((!words.is_empty()).then_some(Part::Words(words.into())));
        }
        Self(parts)
    }

    /// A cell as a player names it, or as code does.
    pub fn cell_from(base: IndexBase, cell: Cell) -> Self {
        if base == IndexBase::One { cell.into() } else { base.cell(cell).into() }
    }

    /// `a`, `a and b`, `a, b and c`.
    pub fn list(items: impl IntoIterator<Item = Self>, conjunction: Conjunction) -> Self {
        let mut items: Vec<Self> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => phrase!(
                "{rest} {word} {last}",
                rest = Self::join(items, ", "),
                word = conjunction.word(),
                last
            ),
        }
    }

    pub fn join(items: Vec<Self>, separator: &'static str) -> Self {
        let parts: Vec<Vec<Part>> = items.into_iter().map(|item| item.0).collect();
        Self(parts.join(&Part::Words(separator.into())))
    }

    /// For the start of a sentence.
    pub fn capitalised(mut self) -> Self {
        if let Some(Part::Words(words)) = self.0.first_mut() {
            capitalise(words.to_mut());
        }
        self
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The cells that it names.
    pub fn cells(&self) -> CellSet {
        let cells =
            |part: &Part| if let Part::Cells(cells, _) = *part { Some(cells) } else { None };
        self.0.iter().filter_map(cells).collect()
    }
}

fn capitalise(words: &mut str) {
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
}

/// `r1c2 and r1c3`.
pub fn all_cells(cells: CellSet) -> Phrase {
    Phrase(vec![Part::Cells(cells, Conjunction::And)])
}

/// `r1c2 or r1c3`.
pub fn any_cell(cells: CellSet) -> Phrase {
    Phrase(vec![Part::Cells(cells, Conjunction::Or)])
}

pub fn all_digits(digits: DigitSet) -> Phrase {
    Phrase(vec![Part::Digits(digits, Conjunction::And)])
}

pub fn any_digit(digits: DigitSet) -> Phrase {
    Phrase(vec![Part::Digits(digits, Conjunction::Or)])
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Cells(cells, conjunction) => f.write_str(&list(cells.iter(), conjunction.word())),
            Self::Digits(digits, conjunction) => {
                f.write_str(&list(digits.iter(), conjunction.word()))
            }
            Self::Colour(colour) => colour.fmt(f),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| part.fmt(f))
    }
}

macro_rules! phrases_from {
    ($($value:ident: $kind:ty => $phrase:expr,)*) => {$(
        impl From<$kind> for Phrase {
            fn from($value: $kind) -> Self {
                $phrase
            }
        }
    )*};
}

phrases_from! {
    words: String => Self(vec![Part::Words(words.into())]),
    words: &str => words.to_owned().into(),
    phrase: &Phrase => phrase.clone(),
    count: usize => count.to_string().into(),
    cell: Cell => all_cells(CellSet::only(cell)),
    digit: Digit => all_digits(DigitSet::only(digit)),
    house: House => house.in_words().into(),
    colour: CandidateColour => Self(vec![Part::Colour(colour)]),
}
