//! Singles as a person finds them: by the digits already on the board.

use super::phrases::*;
use super::{Explanation, Figure, Tint};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, House, Position};
use crate::logic::Fact;

impl Explanation {
    pub(super) fn single(&mut self, position: &Position, fact: Fact, candidate: Candidate) {
        match fact {
            Fact::Cell(_) => self.naked(position, candidate),
            Fact::House(_, house) => self.hidden(position, house, candidate),
        }
    }

    fn hidden(&mut self, position: &Position, house: House, Candidate { cell, digit }: Candidate) {
        let outline = Figure::House(house, Tint::Key);
        let mut others = (house.cell_set() & position.empty_cells()) - CellSet::only(cell);
        if others.is_empty() {
            self.say(phrase!(
                "{cell} is the last empty cell in {house}, and {digit} is the only digit missing.",
                cell,
                house,
                digit
            ))
            .draw([outline]);
            self.is_visible_without_marks = true;
            return;
        }
        self.say(phrase!("{house} has only one place for {digit}: {cell}.", house, digit, cell))
            .draw([outline]);
        let placed = position.values().cells_with(digit);
        let blocks = |by: Cell, others: CellSet| by.peers() & others;
        while let Some(by) = (placed.iter().filter(|&by| !blocks(by, others).is_empty()))
            .max_by_key(|&by| (blocks(by, others).len(), std::cmp::Reverse(by)))
        {
            let blocked = blocks(by, others);
            self.say(phrase!(
                "The {digit} in {by} blocks {cells}.",
                digit,
                by,
                cells = all_cells(blocked)
            ))
            .bullet(Tint::Second)
            .draw([Figure::Blocker(by, blocked)]);
            others -= blocked;
        }
        self.is_visible_without_marks = others.is_empty();
        if !others.is_empty() {
            self.say(phrase!(
                "{digit} was already ruled out of {cells}.",
                digit,
                cells = all_cells(others)
            ))
            .bullet(Tint::Off)
            .draw([Figure::Candidates(CandidateSet::of_digit(digit, others), Tint::Off)]);
        }
    }

    fn naked(&mut self, position: &Position, Candidate { cell, digit }: Candidate) {
        self.say(phrase!("{cell} can only be {digit}.", cell, digit));
        let values = position.values();
        let mut others = DigitSet::ALL - DigitSet::only(digit);
        let holders = |house: House, others: DigitSet| -> CellSet {
            house
                .cells()
                .filter(|&by| values.get(by).is_some_and(|held| others.contains(held)))
                .collect()
        };
        while let Some(house) = (cell.houses().into_iter())
            .filter(|&house| !holders(house, others).is_empty())
            .max_by_key(|&house| holders(house, others).len())
        {
            let cells = holders(house, others);
            let digits: DigitSet = cells.iter().filter_map(|by| values.get(by)).collect();
            self.say(phrase!("{house} already has {digits}.", house, digits = all_digits(digits)))
                .bullet(Tint::Second)
                .draw([Figure::House(house, Tint::Key)])
                .draw(cells.iter().map(|by| Figure::Blocker(by, CellSet::EMPTY)));
            others -= digits;
        }
        self.is_visible_without_marks = others.is_empty();
        if !others.is_empty() {
            let verb = if others.len() == 1 { "was" } else { "were" };
            self.say(phrase!(
                "{digits} {verb} already ruled out of {cell}.",
                digits = all_digits(others),
                verb,
                cell
            ))
            .bullet(Tint::Off);
        }
    }
}
