//! Solving and counting, as fast as the processor allows.
//!
//! The search is depth-first: deduce, guess, and on a contradiction go back to the last guess.
//!
//! - [`sweep`] makes the deductions. It works on vectors of candidate masks, without branching.
//! - [`packed_board`] lays one puzzle out in vectors for the sweep. [`lanes`] lays out many, one in each
//!   vector lane, and [`transposed`] refills the lanes quickly when many finish together.
//! - [`depth_first`] guesses and backtracks for both layouts, so they find the same solutions in the same
//!   order.
//! - When the depth-first search stalls on a board, [`subsets`] narrows the board and [`clause_learning`]
//!   takes turns with the search.
//! - [`instructions`] compiles all that once for each instruction set, and picks one at run time.

mod clause_learning;
mod depth_first;
mod instructions;
mod lanes;
mod packed_board;
mod subsets;
mod sweep;
mod transposed;

use std::ops::ControlFlow;

pub use instructions::{InstructionSet, UnknownInstructionSet};

use crate::{Cancel, Cancelled, Candidate, Cell, Clues, Digit, Grid, uncancelled};
use packed_board::PackedBoard;

/// What solving a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is exactly one solution: this one.
    Unique(Grid),
    /// There are several solutions, and this is one of them. Which one may change between releases.
    Multiple(Grid),
    /// No digit repeats, but there is no solution. That includes the case where [`Solver::without`] has
    /// ruled every solution out.
    Unsolvable,
    /// A digit repeats in a house, so there is no solution. [`Grid::conflicts`] says where.
    Conflict,
}

impl Outcome {
    /// The solution, or one of the several.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
            Self::Unsolvable | Self::Conflict => None,
        }
    }

    /// Its name in the commands' JSON: `unique`, `multiple`, `unsolvable` or `conflict`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
        }
    }

    /// The solution, if there is exactly one.
    pub fn only_solution(&self) -> Option<&Grid> {
        if let Self::Unique(grid) = self { Some(grid) } else { None }
    }
}

/// Solves a puzzle and finds out whether its solution is the only one.
pub fn solve(puzzle: &Grid) -> Outcome {
    uncancelled(|_| Solver::new(puzzle).solve())
}

/// Counts a puzzle's solutions, stopping at `limit`. So a count of `limit` means at least that many.
///
/// ```
/// # use ninefold_core as ninefold;
/// assert_eq!(ninefold::count(&ninefold::Grid::EMPTY, 5), 5);
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    uncancelled(|_| Solver::new(puzzle).count(limit))
}

/// Solves each puzzle as [`solve`] would, on the calling thread. For more than a few puzzles it is faster
/// than solving them one by one.
///
/// ```
/// # use ninefold_core as ninefold;
/// use ninefold::{Grid, Outcome};
///
/// let outcomes = ninefold::solve_all(&[Grid::EMPTY, format!("{:.<81}", "11").parse()?]);
/// assert!(matches!(outcomes[..], [Outcome::Multiple(_), Outcome::Conflict]));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Outcome> {
    InstructionSet::in_use().solve_all(puzzles).collect()
}

impl InstructionSet {
    /// Solves each puzzle with this instruction set. The grids are borrowed and the outcomes are made
    /// lazily, because solving an easy puzzle takes only as long as copying it a few dozen times.
    pub fn solve_all<'a>(
        self,
        puzzles: impl IntoIterator<Item = &'a Grid>,
    ) -> impl Iterator<Item = Outcome> {
        let puzzles = Vec::from_iter(puzzles);
        let counters = self.search_many(&puzzles, &[], SolutionCounter::for_solving());
        (0..puzzles.len()).map(move |at| counters[at].outcome(puzzles[at]))
    }

    pub fn count_all<'a>(
        self,
        puzzles: impl IntoIterator<Item = &'a Grid>,
        limit: u64,
    ) -> Vec<u64> {
        let counters =
            self.search_many(&Vec::from_iter(puzzles), &[], SolutionCounter::up_to(limit));
        counters.iter().map(|counter| counter.count).collect()
    }

    /// For each puzzle, whether it has a solution without the candidate at the same index.
    pub fn can_do_without(
        self,
        puzzles: &[Grid],
        candidates: &[Candidate],
    ) -> impl Iterator<Item = bool> + use<> {
        let counters =
            self.search_many(&Vec::from_iter(puzzles), candidates, SolutionCounter::up_to(1));
        counters.into_iter().map(|counter| counter.count == 1)
    }

    pub fn solver(self, puzzle: &Grid) -> Solver {
        Solver { puzzle: *puzzle, board: PackedBoard::of(puzzle), cancel: None, instructions: self }
    }
}

/// A position to solve, for when [`solve`] and [`count`] give too little control.
///
/// ```
/// # use ninefold_core as ninefold;
/// use std::ops::ControlFlow;
/// use ninefold::{Cell, Digit, Grid, Solver};
///
/// let (corner, one) = (Cell::new(0, 0).unwrap(), Digit::new(1).unwrap());
/// let mut found = Vec::new();
/// Solver::new(&Grid::EMPTY).without(corner, one).for_each(|solution| {
///     found.push(solution);
///     if found.len() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// })?;
/// assert!(found.iter().all(|solution| solution.get(corner) != Some(one)));
/// # Ok::<(), ninefold::Cancelled>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Grid,
    board: PackedBoard,
    cancel: Option<Cancel>,
    instructions: InstructionSet,
}

impl Solver {
    /// A solver for this puzzle, with every candidate open in its empty cells.
    pub fn new(puzzle: &Grid) -> Self {
        InstructionSet::in_use().solver(puzzle)
    }

    #[doc(hidden)]
    pub fn of(clues: &Clues) -> Self {
        let excluded = clues.excluded.iter().filter(|one| clues.grid.get(one.cell).is_none());
        excluded.fold(Self::new(&clues.grid), |solver, one| solver.without(one.cell, one.digit))
    }

    /// Removes a candidate: only solutions without `digit` in `cell` count.
    #[must_use]
    pub fn without(mut self, cell: Cell, digit: Digit) -> Self {
        self.board.remove(cell, digit);
        self
    }

    /// Makes the solver give up once `cancel` is raised.
    ///
    /// ```
    /// # use ninefold_core as ninefold;
    /// use ninefold::{Cancel, Cancelled, Grid, Solver};
    ///
    /// let cancel = Cancel::new();
    /// let solver = Solver::new(&Grid::EMPTY).cancel_on(&cancel);
    /// let counting = std::thread::spawn(move || solver.count(u64::MAX));
    /// cancel.cancel();
    /// assert_eq!(counting.join().unwrap(), Err(Cancelled));
    /// ```
    #[must_use]
    pub fn cancel_on(mut self, cancel: &Cancel) -> Self {
        self.cancel = Some(cancel.clone());
        self
    }

    /// Solves the puzzle as [`solve`] does, or returns an error if the solver is cancelled first.
    pub fn solve(&self) -> Result<Outcome, Cancelled> {
        Ok(self.fill(SolutionCounter::for_solving())?.outcome(&self.puzzle))
    }

    /// Counts solutions as [`count`] does, or returns an error if the solver is cancelled first.
    pub fn count(&self, limit: u64) -> Result<u64, Cancelled> {
        if limit == 0 {
            return Ok(0);
        }
        Ok(self.fill(SolutionCounter::up_to(limit))?.count)
    }

    /// Calls `visit` with each solution once, until it breaks. The order is the same on every machine,
    /// but may change between releases.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        self.search(&mut |board| visit(board.solution()))
    }

    /// Gives solutions to `counter` until it has enough, or there are no more.
    #[inline]
    fn fill(&self, mut counter: SolutionCounter) -> Result<SolutionCounter, Cancelled> {
        self.search(&mut |board| counter.add(|| board.solution()))?;
        Ok(counter)
    }

    fn search(
        &self,
        visit: &mut dyn FnMut(&PackedBoard) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        self.instructions.search_one(&self.board, self.cancel.as_ref(), visit)
    }
}

/// The solutions found so far: how many, and the first.
#[derive(Clone, Copy)]
struct SolutionCounter {
    count: u64,
    limit: u64,
    /// Reading a solution off a board takes as long as a guess, so that is done only if it is wanted.
    wants_first: bool,
    first: Grid,
}

impl SolutionCounter {
    /// A counter that only counts.
    fn up_to(limit: u64) -> Self {
        Self { count: 0, limit, wants_first: false, first: Grid::EMPTY }
    }

    /// A counter that can tell the [`Outcome`].
    fn for_solving() -> Self {
        Self { wants_first: true, ..Self::up_to(2) }
    }

    /// Whether the next solution reaches the limit.
    #[inline(always)]
    fn needs_only_one(&self) -> bool {
        self.count + 1 == self.limit
    }

    #[inline(always)]
    fn add(&mut self, solution: impl FnOnce() -> Grid) -> ControlFlow<()> {
        if self.count == 0 && self.wants_first {
            self.first = solution();
        }
        self.count += 1;
        if self.count < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    #[inline]
    fn outcome(&self, puzzle: &Grid) -> Outcome {
        match self.count {
            0 if puzzle.has_conflict() => Outcome::Conflict,
            0 => Outcome::Unsolvable,
            1 => Outcome::Unique(self.first),
            _ => Outcome::Multiple(self.first),
        }
    }
}
