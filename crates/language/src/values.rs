//! Conversions into phrases: from the types of `ninefold_core`, from text and numbers, and from I/O
//! errors.

use std::io::{self, ErrorKind};
use std::path::Path;

use ninefold_core::{
    Candidate, CandidateColour, Cell, CellSet, Clues, Conflict, Digit, DigitSet, GridFault, House,
    HouseKind, IndexBase, InstructionSet, ParseGridError, Symmetry, UnknownInstructionSet,
};

use crate::{Phrase, all_cells, all_digits, any_of, excerpt, tr};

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
    text: String => Self::Verbatim(text),
    text: &String => text.clone().into(),
    path: &Path => path.display().to_string().into(),
    phrase: &Phrase => phrase.clone(),
    count: u8 => Self::Number(count.into()),
    count: u16 => Self::Number(count.into()),
    count: u32 => Self::Number(count.into()),
    count: u64 => Self::Number(count),
    count: usize => Self::Number(count as u64),
    cell: Cell => all_cells(CellSet::only(cell)),
    digit: Digit => all_digits(DigitSet::only(digit)),
    one: Candidate => tr!("digit-in-cell", digit = one.digit, cell = one.cell),
    house: House => Self::house_from(IndexBase::One, house),
    symmetry: Symmetry => Self::Named(format!("symmetry-{}-in-sentence", symmetry.name())),
    colour: CandidateColour => Self::Colour(colour),
    it: &Conflict => tr!("conflict", digit = it.digit(), house = it.house(), count = it.cells().count()),
}

impl Phrase {
    /// A number that is not negative, rounded to one decimal place.
    pub fn decimal(number: impl Into<f64>) -> Self {
        let tenths = (number.into() * 10.0).round() as u64;
        tr!("decimal-number", whole = tenths / 10, tenths = tenths % 10)
    }

    /// A duplicate, and the cells that hold it.
    pub fn conflict_with_cells(conflict: &Conflict) -> Self {
        tr!("conflict-with-cells", conflict, cells = all_cells(conflict.cells().collect()))
    }

    /// Names a cell as a player does (`r1c3`) or as code does (`board[0][2]`), according to `base`.
    pub fn cell_from(base: IndexBase, cell: Cell) -> Self {
        if base == IndexBase::One { cell.into() } else { base.cell(cell).into() }
    }

    /// Names a house, counting from `base`. The first row is `row 0` or `row 1`.
    pub fn house_from(base: IndexBase, house: House) -> Self {
        let number = base.number(house.offset());
        match house.kind() {
            HouseKind::Row => tr!("row-number", number),
            HouseKind::Column => tr!("column-number", number),
            HouseKind::Box => tr!("box-number", number),
        }
    }

    /// Says how large a puzzle is: `30 clues`, or for a Sukaku `312 candidates`.
    pub fn size_of(clues: &Clues) -> Self {
        if clues.is_sukaku() {
            tr!("candidate-count", count = clues.candidate_count())
        } else {
            tr!("clue-count", count = clues.grid.clue_count())
        }
    }

    /// A symmetry's name as a label, such as `Rotational`.
    pub fn symmetry_title(symmetry: Symmetry) -> Self {
        Self::Named(format!("symmetry-{}", symmetry.name()))
    }
}

/// Describes an I/O error as a clause. The common kinds have translated messages, without the system's
/// error number.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => tr!("no-such-file"),
            ErrorKind::PermissionDenied => tr!("permission-denied"),
            ErrorKind::ReadOnlyFilesystem => tr!("read-only-disk"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("disk-full"),
            ErrorKind::IsADirectory => tr!("is-a-folder"),
            ErrorKind::NotADirectory => tr!("not-a-folder"),
            _ => match error.get_ref().and_then(|cause| cause.downcast_ref::<Self>()) {
                Some(ours) => ours.clone(),
                None => error.to_string().into(),
            },
        }
    }
}

impl From<UnknownInstructionSet> for Phrase {
    fn from(UnknownInstructionSet(name): UnknownInstructionSet) -> Self {
        let available = InstructionSet::available();
        tr!(
            "unknown-instruction-set",
            variable = InstructionSet::VARIABLE.to_owned(),
            name = format!("{:?}", excerpt(&name, 20)),
            names = any_of(available.iter().map(|set| set.name().to_owned()))
        )
    }
}

impl From<&ParseGridError> for Phrase {
    fn from(error: &ParseGridError) -> Self {
        match error.0 {
            GridFault::Character(place, character) => {
                tr!(
                    "grid-character",
                    place = place.to_string(),
                    character = format!("{character:?}")
                )
            }
            GridFault::Length(count) => tr!("grid-length", count = count.to_string()),
        }
    }
}
