//! Which almost locked sets could make an ALS-XZ together, without trying every pair.

use ninefold_core::set_bits;

use super::sets::AlmostLockedSet;

/// Finds the sets that make an ALS-XZ with another, 64 at a time. Sets are numbered, and each word has a bit for each
/// of 64 numbers.
#[derive(Default)]
pub struct PartnerIndex(Vec<Eliminators>);

/// For each digit and cell, the sets that have that candidate among their eliminations.
type Eliminators = [[u64; 81]; 9];

impl PartnerIndex {
    /// Sets must be added in the order of their numbers.
    pub fn add(&mut self, number: usize, set: &AlmostLockedSet) {
        self.0.resize_with(number / 64 + 1, || [[0; 81]; 9]);
        for digit in set.linkable.iter() {
            for cell in set.eliminations[digit].iter() {
                self.0[number / 64][digit.index()][cell.index()] |= 1 << (number % 64);
            }
        }
    }

    /// The sets that have a digit which this one cannot hold too, and a second that is either like that or
    /// removes a candidate.
    pub fn partners_of(&self, set: &AlmostLockedSet) -> Vec<usize> {
        let mut partners = Vec::new();
        for (nth, sets) in self.0.iter().enumerate() {
            let (mut any_restricted, mut any_useful, mut found) = (0, 0, 0);
            for digit in set.linkable.iter() {
                let eliminating = &sets[digit.index()];
                let restricted = set.places[digit]
                    .iter()
                    .fold(u64::MAX, |all, cell| all & eliminating[cell.index()]);
                let useful = set.eliminations[digit]
                    .iter()
                    .fold(restricted, |any, cell| any | eliminating[cell.index()]);
                found |= restricted & any_useful | useful & any_restricted;
                (any_restricted, any_useful) = (any_restricted | restricted, any_useful | useful);
            }
            partners.extend(set_bits(found).map(|bit| nth * 64 + bit));
        }
        partners
    }
}
