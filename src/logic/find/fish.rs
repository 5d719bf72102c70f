//! Fish with fins or boxes.
//!
//! They are found from the victim: if it were true, the base houses would have to fit what is left
//! of their places into one cover house too few.

use super::hunt::Hunt;
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, HouseKind, Position};
use crate::logic::pattern::{Cover, Node, Pattern};
use crate::logic::proof::Fact;
use crate::logic::technique::Technique::{self, *};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Rows against columns.
    Lines,
    /// With boxes among them.
    Franken,
}

/// The candidates that are in no way of giving their digit one place in every house.
pub fn doomed(position: &Position) -> CandidateSet {
    /// Picks a place in each row that `needed` touches.
    fn complete(free: CellSet, needed: CellSet) -> Option<CellSet> {
        let Some(first) = needed.first() else { return Some(CellSet::EMPTY) };
        let row = first.houses()[0].cell_set();
        (free & row).iter().find_map(|cell| {
            Some(complete(free - cell.peers(), needed - row)? | CellSet::only(cell))
        })
    }
    let mut doomed = position.candidates();
    for digit in Digit::all() {
        let places = position.places(digit);
        for cell in places.iter() {
            if doomed[digit].contains(cell) {
                doomed[digit] -= complete(places - cell.peers(), places).unwrap_or_default();
            }
        }
    }
    doomed
}

pub fn find(hunt: &Hunt, size: usize, shape: Shape) {
    use HouseKind::{Box, Column, Row};
    for victim in hunt.doomed().iter() {
        for (along, across) in [(Row, Column), (Column, Row)] {
            let is_of = |house: House, kind| {
                house.kind() == kind || (shape == Shape::Franken && house.kind() == Box)
            };
            let places = hunt.position.places(victim.digit);
            let bases = House::all().filter(|&house| {
                let cells = house.cell_set();
                is_of(house, along) && cells.meets(places) && !cells.contains(victim.cell)
            });
            let covers = House::all().filter(|&house| is_of(house, across));
            let net = Net {
                hunt,
                digit: victim.digit,
                victim: victim.cell,
                size,
                shape,
                covers: covers.fold(0, |mask, house| mask | 1 << house.index()),
            };
            net.choose_base(&bases.collect::<Vec<_>>(), &mut Vec::new(), CellSet::EMPTY);
        }
    }
}

struct Net<'a> {
    hunt: &'a Hunt<'a>,
    digit: Digit,
    victim: Cell,
    size: usize,
    shape: Shape,
    /// A bit for each house that may be in the cover.
    covers: u32,
}

impl Net<'_> {
    fn places(&self, house: House) -> CellSet {
        self.hunt.position.places_in(self.digit, house)
    }

    fn covers_of(&self, cell: Cell, base: &[House]) -> impl Iterator<Item = House> {
        let is_allowed =
            |house: &House| self.covers >> house.index() & 1 == 1 && !base.contains(house);
        cell.houses().into_iter().filter(is_allowed)
    }

    /// `left` is the places of `base` that the victim does not see.
    fn choose_base(&self, choices: &[House], base: &mut Vec<House>, left: CellSet) {
        if base.len() == self.size {
            return self.choose_cover(base, &mut Vec::new(), left);
        }
        for (index, &house) in choices.iter().enumerate() {
            let more = self.places(house) - self.victim.peers();
            // A place in two base houses would serve both at once.
            if !more.meets(left) && !more.is_empty() {
                base.push(house);
                self.choose_base(&choices[index + 1..], base, left | more);
                base.pop();
            }
        }
    }

    fn choose_cover(&self, base: &[House], cover: &mut Vec<House>, left: CellSet) {
        let is_complete = cover.len() == self.size - 1;
        match left.first() {
            None if is_complete => {
                for last in self.covers_of(self.victim, base).filter(|last| !cover.contains(last)) {
                    self.offer(base, &[cover.as_slice(), &[last]].concat());
                }
            }
            Some(cell) if !is_complete => {
                for house in self.covers_of(cell, base) {
                    cover.push(house);
                    self.choose_cover(base, cover, left - house.cell_set());
                    cover.pop();
                }
            }
            _ => {}
        }
    }

    fn offer(&self, base: &[House], cover: &[House]) {
        let covered: CellSet = cover.iter().map(|house| house.cell_set()).collect();
        let (mut body, mut fins) = (CellSet::EMPTY, CellSet::EMPTY);
        for &house in base {
            fins |= (self.places(house) - covered) | (self.places(house) & body);
            body |= self.places(house);
        }
        let has_box = base.iter().chain(cover).any(|house| house.kind() == HouseKind::Box);
        let is_sashimi = base.iter().any(|&house| (self.places(house) - fins).len() < 2);
        let names: [Technique; 3] = match (self.shape, has_box, fins.is_empty()) {
            (Shape::Franken, true, true) => [FrankenXWing, FrankenSwordfish, FrankenJellyfish],
            (Shape::Franken, true, false) => {
                [FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish]
            }
            (Shape::Lines, _, false) if is_sashimi => {
                [SashimiXWing, SashimiSwordfish, SashimiJellyfish]
            }
            (Shape::Lines, _, false) => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
            _ => return,
        };
        if cover.iter().all(|house| house.cell_set().meets(body - fins)) {
            let [base, cover] = [base, cover].map(|houses| {
                let mut facts: Vec<Fact> =
                    houses.iter().map(|&house| Fact::House(self.digit, house)).collect();
                facts.sort_unstable();
                facts
            });
            let fins = (!fins.is_empty()).then_some(Node { digit: self.digit, cells: fins });
            self.hunt.offer(names[self.size - 2], Pattern::Cover(Cover { base, cover, fins }));
        }
    }
}
