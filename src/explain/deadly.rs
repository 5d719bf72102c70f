//! Arguments from the puzzle having only one solution.

use super::phrases::*;
use super::{Explanation, Figure, Tint};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Position};
use crate::logic::pattern::{Deadly, Escape};

impl Explanation {
    pub(super) fn deadly(&mut self, position: &Position, Deadly { cells, pair, escape }: &Deadly) {
        let of = |digits, cells| CandidateSet::of(digits, cells) & position.candidates();
        let none_given =
            if cells.is_subset(position.empty_cells()) { "" } else { " None of them is a clue." };
        self.say(phrase!(
            "If {cells} held only {pair}, the two digits could be swapped, and the puzzle would \
             have two solutions.{none_given}",
            cells = all_cells(*cells),
            pair = all_digits(*pair),
            none_given
        ))
        .bullet(Tint::First)
        .draw([
            Figure::Cells(*cells, Tint::First),
            Figure::Candidates(of(*pair, *cells), Tint::First),
        ]);
        match escape {
            &Escape::Cell(cell) => {
                let extras = position.digits(cell) - *pair;
                self.say(phrase!(
                    "Only {cell} can prevent that, so it must be {digits}.",
                    cell,
                    digits = any_digit(extras)
                ))
                .bullet(Tint::Second)
                .draw([Figure::Candidates(of(extras, CellSet::only(cell)), Tint::Second)]);
            }
            &Escape::Digit(node) => {
                let (digit, them) = (node.digit, all_of(node.cells.len()));
                self.say(phrase!(
                    "The only way out is that {on}, so no cell that sees {them} can be {digit}.",
                    on = is_true(node),
                    them,
                    digit
                ))
                .bullet(Tint::Second)
                .draw([Figure::node(node, Tint::Second)]);
            }
            &Escape::Subset { roof, partners, digits } => {
                let extras = position.digits_among(roof) - *pair;
                self.say(phrase!(
                    "So {cells} must be {digits}.",
                    cells = any_cell(roof),
                    digits = any_digit(extras)
                ))
                .bullet(Tint::Second)
                .draw([Figure::Candidates(of(extras, roof), Tint::Second)]);
                let shared: Vec<_> = (roof | partners).common_houses().collect();
                self.say(phrase!(
                    "With {cells}, that uses up {digits} in {houses}.",
                    cells = all_cells(partners),
                    digits = all_digits(digits),
                    houses = houses(&shared)
                ))
                .bullet(Tint::Third)
                .draw(shared.iter().map(|&house| Figure::House(house, Tint::Third)))
                .draw([
                    Figure::Cells(partners, Tint::Third),
                    Figure::Candidates(of(digits, partners), Tint::Third),
                ]);
            }
            Escape::Confined { floor, digit, houses: confining, eliminations } => {
                let verb = if floor.len() == 1 { "has" } else { "have" };
                self.say(phrase!(
                    "{cells} {verb} no other candidates.",
                    cells = all_cells(*floor),
                    verb
                ))
                .bullet(Tint::First);
                let confined = confining.iter().map(|house| house.cell_set()).collect();
                self.say(phrase!(
                    "The pattern has the only places for {digit} in {houses}.",
                    digit = *digit,
                    houses = houses(confining)
                ))
                .bullet(Tint::Second)
                .draw(confining.iter().map(|&house| Figure::House(house, Tint::Second)))
                .draw([Figure::Candidates(of(DigitSet::only(*digit), confined), Tint::Second)]);
                self.say(phrase!(
                    "So {digit} in {cells} would force the whole pattern.",
                    digit = eliminations.digit,
                    cells = any_cell(eliminations.cells)
                ));
            }
        }
    }

    pub(super) fn bug_plus_one(&mut self, extra: Candidate) {
        let Candidate { cell, digit } = extra;
        self.say(phrase!("Every empty cell has two candidates, except {cell}.", cell))
            .bullet(Tint::Key)
            .draw([Figure::Cells(CellSet::only(cell), Tint::Key)]);
        self.say(phrase!(
            "Without its {digit}, every candidate would appear twice in each row, column and box.",
            digit
        ))
        .bullet(Tint::First)
        .draw(cell.houses().map(|house| Figure::House(house, Tint::First)))
        .draw([Figure::node(extra, Tint::First)]);
        self.say("Taking the other candidate in every cell would then turn any solution into a second one.");
    }
}
