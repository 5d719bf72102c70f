use super::workspace::Content;
use crate::board::Sheet;
use crate::formats::Document;

/// A puzzle that comes with the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub name: &'static str,
    pub description: &'static str,
    pub givens: &'static str,
}

impl Sample {
    pub const ALL: [Self; 5] = [
        Self {
            name: "Gentle",
            description: "Every digit is forced",
            givens: "..35....4291...86..74..21..43..19...9.5...6.3...35..97..92..34..48...7263....49..",
        },
        Self {
            name: "Tricky",
            description: "Smart search has to guess",
            givens: "54.....6.8....4.3....2.14..3...2.6.....7.8.....2.6...1..78.2....8.5....3.5.....74",
        },
        Self {
            name: "Fiendish",
            description: "Arto Inkala’s famously hard puzzle",
            givens: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        },
        Self {
            name: "Marathon",
            description: "69 million backtracking placements",
            givens: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
        },
        Self {
            name: "Misprint",
            description: "No duplicates, yet no solution",
            givens: "...9....8.945...1.....41.5.2.13..4.....815.....5..48.6.6.18.....7...936.1....3...",
        },
    ];

    pub(super) fn load(self) -> Content {
        let givens = self.givens.parse().expect("the samples are well formed");
        let (title, sheet) = (self.name.to_owned(), Sheet::from_givens(&givens));
        Content::untitled(Document { title, sheet, ..Document::default() })
    }
}
