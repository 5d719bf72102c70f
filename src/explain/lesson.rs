//! The lesson on each technique. Its text comes from the manual, so it is written only once.

use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Position};
use crate::cancel::uncancelled;
use crate::logic::{self, Rules, Step, Technique, TechniqueSet};

const MANUAL: &str = include_str!("../../docs/techniques.md");
const EXAMPLES: &str = include_str!("../../assets/examples.txt");

pub struct Lesson {
    /// The idea of the family, then what is special to the technique.
    pub paragraphs: [String; 2],
    pub position: Position,
    pub step: Step,
}

impl Lesson {
    pub fn on(technique: Technique) -> Self {
        Self::find(technique).expect("the tests see that every technique has a lesson")
    }

    fn find(technique: Technique) -> Option<Self> {
        let family = format!("## {} (`{}`)", technique.family().title(), technique.family().name());
        let entry = format!("- **{}** (`{}`).", technique.title(), technique.name());
        let position = example(technique)?;
        let rules = Rules { techniques: TechniqueSet::only(technique), is_unique: true };
        let step = uncancelled(|cancel| logic::easiest(&position, rules, cancel))?;
        Some(Self {
            paragraphs: [paragraph_after(&family)?, paragraph_after(&entry)?],
            position,
            step,
        })
    }
}

fn paragraph_after(label: &str) -> Option<String> {
    let lines = MANUAL.split_once(label)?.1.trim_start().lines();
    let lines = lines.take_while(|line| !line.is_empty() && !line.starts_with("- "));
    Some(lines.map(str::trim).collect::<Vec<_>>().join(" ").replace('\'', "’"))
}

/// The format is described at the top of `assets/examples.txt`.
fn example(technique: Technique) -> Option<Position> {
    let line =
        EXAMPLES.lines().find_map(|line| line.strip_prefix(technique.name())?.strip_prefix(' '))?;
    let mut fields = line.split(' ').map(str::as_bytes);
    let cells = fields.next()?;
    let values = Grid::from_fn(|cell| match cells[cell.index()] {
        letter @ b'a'..=b'i' => Digit::new(letter - b'a' + 1),
        other => Digit::from_char(other.into()),
    });
    let givens: CellSet = Cell::all().filter(|cell| cells[cell.index()].is_ascii_digit()).collect();
    let removed = fields.map(|field| {
        let &[digit, row, column] = field else { return None };
        let cell = Cell::new(usize::from(row - b'1'), usize::from(column - b'1'))?;
        Some(Candidate::new(cell, Digit::from_char(digit.into())?))
    });
    let mut position = Position::new(&values, givens);
    position.remove(removed.collect::<Option<_>>()?);
    Some(position)
}
