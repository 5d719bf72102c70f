//! The text around an explanation: where to look, what follows, and why there is no step.

use super::phrases::*;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::pattern::Pattern;
use crate::logic::{Ending, Fact, Family, Obstacle, Step, Technique};
use crate::solver::Outcome;
use crate::words::list;

/// `Place 5 in r1c2.` or `Remove 9 from r4c2 and r4c3.`
pub fn conclusion(step: &Step) -> Phrase {
    if let Some(Candidate { cell, digit }) = step.place {
        return phrase!("Place {digit} in {cell}.", digit, cell);
    }
    let mut parts = Vec::new();
    let mut left = step.remove.digits();
    while let Some(digit) = left.first() {
        let cells = step.remove[digit];
        let alike: DigitSet = left.iter().filter(|&other| step.remove[other] == cells).collect();
        parts.push(phrase!(
            "{digits} from {cells}",
            digits = all_digits(alike),
            cells = all_cells(cells)
        ));
        left -= alike;
    }
    phrase!("Remove {all}.", all = Phrase::join(parts, "; "))
}

/// Where to look for a step, without giving it away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintArea {
    pub text: Phrase,
    pub cells: CellSet,
    /// The one digit that it names.
    pub digit: Option<Digit>,
}

impl HintArea {
    pub fn to(step: &Step, position: &Position) -> Self {
        // A branching argument covers half the board, so only its start is worth pointing at.
        let start = match &step.pattern {
            Pattern::Refutation(refutation) => Some(Fact::Cell(refutation.supposed.cell)),
            Pattern::Fork(fork) if step.technique.family() == Family::Forcing => Some(fork.stem),
            _ => None,
        };
        if let Some(fact) = start {
            let choice = match fact {
                Fact::Cell(cell) => phrase!("candidate of {cell}", cell),
                Fact::House(digit, house) => phrase!("place for {digit} in {house}", digit, house),
            };
            return Self {
                text: phrase!("Look at what follows from each {choice}.", choice),
                cells: fact.cells(),
                digit: None,
            };
        }
        let options: CandidateSet = step.uses.iter().map(|fact| fact.options(position)).collect();
        let in_houses = |place: &str, all: &[_]| Self {
            text: phrase!("Look at {place}{houses}.", place, houses = houses(all)),
            cells: all.iter().map(|house| house.cell_set()).collect(),
            digit: None,
        };
        let named = houses_of(&step.uses);
        match (&step.uses[..], options.digits().sole(), options.cells().common_houses().next()) {
            (&[Fact::Cell(cell)], ..) => in_houses("the empty cells of ", &[box_of(cell)]),
            (&[Fact::House(_, house)], ..) if step.is_single() => in_houses("", &[house]),
            (_, Some(digit), _) if (1..=4).contains(&named.len()) => {
                in_houses(&format!("where {digit} can go in "), &named)
            }
            (_, _, Some(house)) => {
                in_houses("the candidates in ", &[named.first().copied().unwrap_or(house)])
            }
            _ => Self {
                text: "Look at the candidates in the shaded cells.".into(),
                cells: options.cells(),
                digit: None,
            },
        }
    }

    /// A closer look, which names the digits to follow but still no cell.
    pub fn with_digits(step: &Step, position: &Position) -> Self {
        let options: CandidateSet = step.uses.iter().map(|fact| fact.options(position)).collect();
        let area = Self::to(step, position);
        let Some(placed) = step.place else {
            let digits = match options.digits() {
                few if few.len() <= 4 => few,
                _ => step.remove.digits(),
            };
            let cells = step.remove.cells();
            let house = cells.common_houses().next().or(cells.first().map(box_of));
            let place = house.map(House::in_words).unwrap_or_default();
            let text = format!(
                "Follow the {} there. You can rule something out in {place}.",
                list(digits.iter().map(|digit| format!("{digit}s")), "and")
            );
            return Self { text: text.into(), digit: digits.sole(), ..area };
        };
        let named = step.uses.first().and_then(|fact| fact.house()).filter(|_| step.is_single());
        let (house, digit) = (named.unwrap_or(box_of(placed.cell)).in_words(), placed.digit);
        let text = match step.technique {
            // Naming the digit would be the whole answer.
            Technique::FullHouse => {
                return Self {
                    text: phrase!("Which digit is missing from {house}?", house),
                    ..area
                };
            }
            Technique::HiddenSingle => {
                phrase!("Find the only place for {digit} in {house}.", digit, house)
            }
            _ => phrase!("Find the cell in {house} that can only be {digit}.", house, digit),
        };
        Self { text, digit: Some(digit), ..area }
    }
}

/// What to say before the steps of a puzzle that lacks exactly one solution.
pub fn caveat(outcome: &Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Unique(_) => None,
        Outcome::Multiple(..) => Some(
            "This puzzle has several solutions. The steps hold for all of them, as far as they go.",
        ),
        _ => {
            Some("This puzzle has no solution. The steps follow from its clues, as far as they go.")
        }
    }
}

/// How a path ends.
pub fn ending(ending: Ending, outcome: &Outcome) -> Phrase {
    match (ending, outcome) {
        (Ending::Solved, _) => "Solved, without a guess.".into(),
        (Ending::Duplicate, _) => "The clues repeat a digit, so there is no solution.".into(),
        (Ending::Broken(fact), _) => {
            phrase!("Now {broken}, so there is no solution.", broken = is_broken(fact))
        }
        (Ending::Removed(candidate), _) => {
            phrase!("That is why {off}.", off = is_false(candidate.into()))
        }
        (Ending::Stuck, Outcome::Unsolvable | Outcome::Conflict) => {
            "There is no solution, and these techniques go no further.".into()
        }
        (Ending::Stuck, Outcome::Unique(_)) => {
            "The techniques that are switched on go no further.".into()
        }
        (Ending::Stuck, Outcome::Multiple(_)) => {
            "There are several solutions, and these techniques go no further.".into()
        }
    }
}

/// Why a candidate cannot be: `other` sees it, and holds its digit.
pub fn clash(Candidate { cell, digit }: Candidate, other: Cell) -> Phrase {
    let shared = Vec::from_iter(CellSet::from_iter([cell, other]).common_houses().take(1));
    phrase!("The {digit} in {other} is already in {house}.", digit, other, house = houses(&shared))
}

/// What is wrong with a person's board. It never gives away a cell's digit.
pub fn obstacle(obstacle: Obstacle) -> Phrase {
    let cells = all_cells(obstacle.mistakes());
    match obstacle {
        Obstacle::WrongDigits(wrong) if wrong.len() == 1 => {
            phrase!("The digit in {cells} is wrong.", cells)
        }
        Obstacle::WrongDigits(_) => phrase!("The digits in {cells} are wrong.", cells),
        Obstacle::LostCandidates(_) => {
            phrase!("The right digit is missing from the candidates in {cells}.", cells)
        }
        Obstacle::Duplicate => "A digit is repeated in a row, column or box.".into(),
        Obstacle::Broken(fact) => {
            phrase!("There is no way on: {broken}.", broken = is_broken(fact))
        }
    }
}
