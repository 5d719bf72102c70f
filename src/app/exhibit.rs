//! A step of logic on show, and how far it has been read.

use crate::board::{Position, Sheet};
use crate::explain::Explanation;
use crate::logic::{self, Step};

/// An explanation with more sentences than this starts folded.
const MOST_UNFOLDED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Next,
    Previous,
    /// Goes to a sentence, or from it back to the whole step.
    Toggle(usize),
    Fold(usize),
}

pub struct Exhibit {
    pub step: Step,
    pub position: Position,
    /// The digits and the pencil marks to draw it on.
    pub sheet: Sheet,
    pub explanation: Explanation,
    pub is_proved: bool,
    /// The sentence that the board is drawn up to. `None` is the whole step.
    reading: Option<usize>,
    unfolded: Vec<bool>,
}

impl Exhibit {
    /// The candidates are written onto `sheet` if the step cannot be followed without them.
    pub fn new(step: Step, position: Position, mut sheet: Sheet) -> Self {
        let explanation = Explanation::of(&step, &position);
        if !explanation.is_plain_to_see {
            position.write_candidates(&mut sheet, position.empty_cells());
        }
        let count = explanation.sentences.len();
        Self {
            is_proved: logic::check(&position, &step.proof(&position)).is_ok(),
            unfolded: vec![count <= MOST_UNFOLDED; count],
            reading: None,
            step,
            position,
            sheet,
            explanation,
        }
    }

    pub fn reading(&self) -> Option<usize> {
        self.reading
    }

    pub fn is_unfolded(&self, sentence: usize) -> bool {
        self.unfolded[sentence]
    }

    /// The sentences that are not folded away.
    pub fn visible(&self) -> impl Iterator<Item = usize> {
        let next = |&index: &usize| {
            Some(
                index
                    + 1
                    + if self.unfolded[index] { 0 } else { self.explanation.detail_of(index) },
            )
            .filter(|&next| next < self.unfolded.len())
        };
        std::iter::successors(Some(0), next)
    }

    pub fn read(&mut self, how: Reading) {
        let count = self.unfolded.len();
        self.reading = match how {
            Reading::Next => Some(self.reading.map_or(0, |index| index + 1)),
            Reading::Previous => self.reading.unwrap_or(count).checked_sub(1),
            Reading::Toggle(index) => Some(index).filter(|_| self.reading != Some(index)),
            Reading::Fold(index) => {
                self.unfolded.get_mut(index).into_iter().for_each(|open| *open ^= true);
                self.reading.filter(|&reading| self.visible().any(|shown| shown == reading))
            }
        }
        .filter(|&index| index < count);
        for heading in self.reading.iter().flat_map(|&index| self.explanation.headings_of(index)) {
            self.unfolded[heading] = true;
        }
    }
}
