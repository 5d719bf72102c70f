//! Facts with one option left.

use super::hunt::Hunt;
use crate::board::{Candidate, Digit, House, HouseKind};
use crate::logic::pattern::Pattern;
use crate::logic::proof::Fact;
use crate::logic::technique::Technique;

/// Boxes first, because that is where people see singles soonest.
fn houses() -> impl Iterator<Item = House> {
    [HouseKind::Box, HouseKind::Row, HouseKind::Column].into_iter().flat_map(House::of_kind)
}

pub fn full_houses(hunt: &Hunt) {
    let position = hunt.position;
    let singles = houses().filter_map(|house| {
        let cell = (house.cell_set() & position.empty_cells()).sole()?;
        let digit = position.digits(cell).sole()?;
        Some((Fact::House(digit, house), Candidate::new(cell, digit)))
    });
    offer(hunt, Technique::FullHouse, singles);
}

pub fn hidden(hunt: &Hunt) {
    let singles = houses().flat_map(|house| {
        Digit::all().filter_map(move |digit| {
            let cell = hunt.position.places_in(digit, house).sole()?;
            Some((Fact::House(digit, house), Candidate::new(cell, digit)))
        })
    });
    offer(hunt, Technique::HiddenSingle, singles);
}

pub fn naked(hunt: &Hunt) {
    let singles = hunt.position.empty_cells().iter().filter_map(|cell| {
        Some((Fact::Cell(cell), Candidate::new(cell, hunt.position.digits(cell).sole()?)))
    });
    offer(hunt, Technique::NakedSingle, singles);
}

fn offer(hunt: &Hunt, technique: Technique, singles: impl Iterator<Item = (Fact, Candidate)>) {
    for (fact, candidate) in singles {
        hunt.offer(technique, Pattern::Single(fact, candidate));
        if hunt.has_enough() {
            return;
        }
    }
}
