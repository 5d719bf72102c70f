//! Puzzles to order.

use std::ops::{Range, RangeInclusive};

use ninefold_core::{Cancel, Cell, Grid, Symmetry};
use ninefold_logic::difficulty::Level;
use ninefold_logic::generator::{self, Bounds, PuzzleRequest};
use ninefold_logic::rating::Score;

use crate::Techniques;

/// Makes puzzles that have exactly one solution.
///
/// A seed gives a series of puzzles. With the same request it is the same series on every machine, and the
/// same that `ninefold-cli generate` prints, but a later release may give another.
///
/// ```
/// # use ninefold_api as ninefold;
/// use ninefold::{Generator, Level, Symmetry};
///
/// let generator = Generator::new(7).level(Level::Hard).symmetry(Symmetry::Rotational);
/// for puzzle in generator.puzzles().take(3) {
///     assert_eq!(ninefold::rate(puzzle?)?.level(), Level::Hard);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    request: PuzzleRequest,
    cancel: Cancel,
}

impl Generator {
    /// A generator of any puzzles, from this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, request: PuzzleRequest::default(), cancel: Cancel::new() }
    }

    /// Asks for puzzles as a newspaper would print them under this name. They are spread over the level's
    /// techniques, and easy ones have plenty of clues.
    pub fn level(mut self, level: Level) -> Self {
        self.request.level = Some(level);
        self
    }

    /// Asks for puzzles that need one of these techniques. Unless a level or a rating is also asked for,
    /// they need nothing harder.
    pub fn technique(mut self, techniques: Techniques) -> Self {
        self.request.techniques = Some(techniques.0);
        self
    }

    /// Asks for a rating on the scale of Sudoku Explainer. The ends are rounded to tenths.
    pub fn explainer_rating(mut self, ratings: RangeInclusive<f64>) -> Self {
        let score = |rating: f64| Score::from_tenths((rating * 10.0).round() as u8);
        self.request.rating =
            Some(Bounds { min: score(*ratings.start()), max: score(*ratings.end()) });
        self
    }

    /// Asks for a number of clues.
    pub fn clues(mut self, counts: RangeInclusive<usize>) -> Self {
        self.request.clues = Some(Bounds { min: *counts.start(), max: *counts.end() });
        self
    }

    /// Asks for puzzles with no clue to spare, or with a symmetry no group of partners. That is what you get
    /// anyway, unless you ask for a level, a number of clues or a pattern.
    pub fn minimal(mut self) -> Self {
        self.request.is_minimal = true;
        self
    }

    /// Asks for clues whose places have a symmetry.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.request.symmetry = Some(symmetry);
        self
    }

    /// Asks for the clues to be in exactly these cells.
    pub fn pattern(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.request.pattern = Some(cells.into_iter().collect());
        self
    }

    /// Makes the generator give up once `cancel` is raised.
    pub fn cancel_on(mut self, cancel: &Cancel) -> Self {
        self.cancel = cancel.clone();
        self
    }

    /// The series of puzzles, which has no end.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Grid, GenerateError>> + use<> {
        let generator = self.clone();
        // The batches grow, so that whoever wants only a few does not wait for many.
        let size = self.batch_size();
        let batches = std::iter::successors(Some(0..1), move |last| {
            Some(last.end..last.end + last.end.min(size))
        });
        let cancel = self.cancel.clone();
        batches.flat_map(move |numbers| generator.batch(numbers, |_, _| {})).map(move |puzzle| {
            cancel.check().map_err(|cancelled| GenerateError(cancelled.into()))?;
            puzzle
        })
    }

    /// How many puzzles are best made together. It is 1 if each takes a search.
    #[doc(hidden)]
    pub fn batch_size(&self) -> u64 {
        if self.request.is_plain() { 512 } else { 1 }
    }

    /// The puzzles with these numbers, as [`puzzle_with_progress`](Self::puzzle_with_progress) gives them.
    #[doc(hidden)]
    pub fn batch(
        &self,
        numbers: Range<u64>,
        report: impl Fn(usize, usize) + Sync,
    ) -> Vec<Result<Grid, GenerateError>> {
        if self.request.is_plain() && !self.cancel.is_cancelled() {
            return self.request.generate_plain(self.seed, numbers).into_iter().map(Ok).collect();
        }
        numbers.map(|number| self.puzzle_with_progress(number, &report)).collect()
    }

    /// One puzzle of the series, counting from 0. Each is made on its own, so threads can share them out.
    ///
    /// # Errors
    ///
    /// The request is impossible, no such puzzle was found within the limit on work, or it was cancelled.
    pub fn puzzle(&self, number: u64) -> Result<Grid, GenerateError> {
        self.puzzle_with_progress(number, |_, _| {})
    }

    /// As [`puzzle`](Self::puzzle). Now and then, `report` is told how much work has been done, and after
    /// how much the search will give up.
    pub fn puzzle_with_progress(
        &self,
        number: u64,
        report: impl Fn(usize, usize) + Sync,
    ) -> Result<Grid, GenerateError> {
        let watch = |done, limit| {
            report(done, limit);
            Ok(())
        };
        let made = self.request.generate((self.seed, number), &self.cancel, &watch);
        made.map(|made| made.clues).map_err(GenerateError)
    }
}

/// Why a [`Generator`] made no puzzle. It displays as a message that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct GenerateError(generator::GenerateError);

impl GenerateError {
    /// Whether no puzzle can meet the request, so that another seed will not help.
    pub fn is_impossible(&self) -> bool {
        matches!(self.0, generator::GenerateError::Impossible(_))
    }

    /// Whether the generator was cancelled.
    pub fn is_cancelled(&self) -> bool {
        matches!(self.0, generator::GenerateError::Cancelled(_))
    }
}
