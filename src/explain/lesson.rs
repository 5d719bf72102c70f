//! The lesson on each topic. Its text comes from the manual, so it is written only once.

use super::Topic;
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Position};
use crate::cancel::uncancelled;
use crate::logic::{self, Rules, Step, Technique, TechniqueSet};

const MANUAL: &str = include_str!("../../docs/techniques.md");
const EXAMPLES: &str = include_str!("../../assets/examples.txt");

pub struct Lesson {
    /// The idea, and for the course also how to look for it.
    pub paragraphs: Vec<String>,
    pub position: Position,
    pub step: Step,
}

impl Lesson {
    pub fn on(topic: Topic) -> Self {
        Self::find(topic).expect("the tests see that every topic has a lesson")
    }

    fn find(topic: Topic) -> Option<Self> {
        let position = example(topic.technique())?;
        let rules = Rules { techniques: TechniqueSet::only(topic.technique()), is_unique: true };
        let step = uncancelled(|cancel| logic::easiest(&position, rules, cancel))?;
        Some(Self { paragraphs: paragraphs_on(topic)?, position, step })
    }
}

pub(super) fn paragraphs_on(topic: Topic) -> Option<Vec<String>> {
    let label = match topic {
        Topic::Technique(_) => format!("- **{}** (`{}`).", topic.title(), topic.name()),
        _ => format!("- **{}**.", topic.title()),
    };
    Some(rest_of_item(MANUAL.split_once(&label)?.1))
}

/// The paragraphs of a Markdown list item, from `text` on to its end.
pub(super) fn rest_of_item(text: &str) -> Vec<String> {
    let lines = text.lines().take_while(|line| line.is_empty() || line.starts_with(' '));
    let lines: Vec<&str> = lines.map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ").replace('\'', "’")).collect()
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
