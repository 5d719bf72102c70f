//! A step in words, each sentence with the figures that show it on the board.

mod cell_names;
mod chains;
mod colouring;
mod course;
mod covers;
mod deadly;
mod forcing;
pub mod glossary;
mod lesson;
mod notation;
mod outcomes;
mod phrases;
mod singles;

pub use cell_names::CellNames;
pub use course::{COURSE, Topic};
pub use lesson::Lesson;
pub use notation::eureka;
pub use outcomes::{HintArea, caveat, conclusion, ending, obstacle};

use crate::board::{CandidateSet, Cell, CellSet, House, Position};
use crate::logic::Step;
use crate::logic::pattern::{Node, Pattern};

/// A highlight colour, shared by a sentence and its figures on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// Where the argument starts.
    Key,
    First,
    Second,
    Third,
    Fourth,
    /// A candidate that the argument makes false.
    Off,
    /// A contradiction.
    Bad,
}

impl Tint {
    /// Cycles through the four numbered tints.
    fn nth(index: usize) -> Self {
        [Self::First, Self::Second, Self::Third, Self::Fourth][index % 4]
    }
}

/// Something that a sentence draws on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    House(House, Tint),
    Cells(CellSet, Tint),
    Candidates(CandidateSet, Tint),
    Link {
        from: Node,
        to: Node,
        is_strong: bool,
        tint: Tint,
    },
    /// A placed digit, and the cells in which it rules that digit out.
    Blocker(Cell, CellSet),
}

impl Figure {
    fn node(node: impl Into<Node>, tint: Tint) -> Self {
        Self::Candidates(node.into().candidates(), tint)
    }

    fn weak(from: impl Into<Node>, to: impl Into<Node>, tint: Tint) -> Self {
        Self::Link { from: from.into(), to: to.into(), is_strong: false, tint }
    }

    fn cells(&self) -> CellSet {
        match *self {
            Self::House(..) | Self::Link { .. } => CellSet::EMPTY,
            Self::Cells(cells, _) => cells,
            Self::Candidates(candidates, _) => candidates.cells(),
            Self::Blocker(cell, _) => CellSet::only(cell),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub text: String,
    pub bullet: Option<Tint>,
    /// The deeper sentences that follow one are its detail, and fold under it.
    pub depth: usize,
    figures: Vec<Figure>,
    /// Drawn only while this sentence is the one being read.
    focus_figures: Vec<Figure>,
    /// Its detail is an inner supposition, whose figures are drawn only while it is being read.
    is_nested_case: bool,
}

impl Sentence {
    /// The cells that it names or marks.
    pub fn cells(&self) -> CellSet {
        let named = self.text.split(|c: char| !c.is_alphanumeric()).filter_map(Cell::from_name);
        named.collect::<CellSet>() | self.figures.iter().map(Figure::cells).collect()
    }

    fn bullet(&mut self, tint: Tint) -> &mut Self {
        self.bullet = Some(tint);
        self
    }

    fn draw(&mut self, figures: impl IntoIterator<Item = Figure>) -> &mut Self {
        self.figures.extend(figures);
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub sentences: Vec<Sentence>,
    /// Whether it can be followed without pencil marks.
    pub is_visible_without_marks: bool,
    /// The depth of the next sentence, while it is being written.
    depth: usize,
}

impl Explanation {
    pub fn of(step: &Step, position: &Position) -> Self {
        let mut out = Self::default();
        match &step.pattern {
            Pattern::Single(fact, candidate) => out.single(position, *fact, *candidate),
            Pattern::Cover(cover) => out.cover(position, cover),
            Pattern::Chain(chain) => out.chain(position, chain),
            Pattern::Dual(chains) => out.dual(position, step.technique, chains),
            Pattern::Fork(fork) => out.fork(position, fork),
            Pattern::Colouring(colouring) => out.colouring(colouring),
            Pattern::SueDeCoq(pattern) => out.sue_de_coq(position, pattern),
            Pattern::Deadly(deadly) => out.deadly(position, deadly),
            Pattern::BugPlusOne(extra) => out.bug_plus_one(*extra),
            Pattern::Refutation(refutation) => out.refutation(position, refutation),
        }
        out
    }

    /// How many sentences fold under this one.
    pub fn detail_of(&self, index: usize) -> usize {
        let after = self.sentences[index + 1..].iter();
        after.take_while(|next| next.depth > self.sentences[index].depth).count()
    }

    /// The sentences that this one folds under, innermost first.
    pub fn headings_of(&self, index: usize) -> impl Iterator<Item = usize> {
        let heading = |&index: &usize| {
            self.sentences[..index].iter().rposition(|one| one.depth < self.sentences[index].depth)
        };
        std::iter::successors(heading(&index), heading)
    }

    /// The figures up to the sentence with index `reading`, or those of the whole explanation.
    pub fn figures(&self, reading: Option<usize>) -> Vec<Figure> {
        let mut figures = Vec::new();
        let mut index = 0;
        while let Some(sentence) =
            self.sentences.get(index).filter(|_| reading.is_none_or(|last| index <= last))
        {
            let end = index + self.detail_of(index);
            let is_inside = reading.is_some_and(|reading| (index + 1..=end).contains(&reading));
            if !(sentence.is_nested_case && is_inside) {
                figures.extend(&sentence.figures);
            }
            index = if sentence.is_nested_case && !is_inside { end + 1 } else { index + 1 };
        }
        figures.extend(reading.iter().flat_map(|&index| &self.sentences[index].focus_figures));
        figures
    }

    /// The tint of each cell that is shaded.
    pub fn cell_tints(&self) -> [Option<Tint>; 81] {
        let mut tints = [None; 81];
        for figure in self.figures(None) {
            if let Figure::Cells(cells, tint) = figure {
                cells.iter().for_each(|cell| tints[cell.index()] = Some(tint));
            }
        }
        tints
    }

    fn say(&mut self, text: impl Into<String>) -> &mut Sentence {
        self.sentences.push_mut(Sentence {
            text: text.into(),
            depth: self.depth,
            ..Sentence::default()
        })
    }

    /// Writes the detail of the last sentence.
    fn in_detail(&mut self, write: impl FnOnce(&mut Self)) {
        self.depth += 1;
        write(self);
        self.depth -= 1;
    }
}
