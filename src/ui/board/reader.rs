//! Cells in words, for a screen reader.

use crate::app::{App, Playback, Reel};
use crate::board::{Cell, CellSet, Conflict, DigitSet, Sheet, Source};
use crate::words::list;

pub struct Reader {
    sheet: Sheet,
    conflicts: Vec<Conflict>,
    guessed: CellSet,
    wrong: CellSet,
    doubtful: CellSet,
    corrected: CellSet,
}

impl Reader {
    pub fn new(app: &App) -> Self {
        let sheet = match app.playback() {
            Some(playback) => playback.sheet(),
            None if app.is_paused() => Sheet::default(),
            None => app.shown_sheet().clone(),
        };
        let guessed = match app.playback().map(Playback::reel) {
            Some(Reel::Search(searches)) => searches.shown().guessed(),
            _ => CellSet::EMPTY,
        };
        let (doubtful, corrected) =
            app.proof().map(|proof| (proof.doubts, proof.corrections())).unwrap_or_default();
        Self {
            conflicts: sheet.values().conflicts(),
            sheet,
            guessed,
            wrong: app.shown_mistakes(),
            doubtful,
            corrected,
        }
    }

    /// `5, given, repeats in row 1`, or `empty, candidates 1 and 7`.
    pub fn describe(&self, cell: Cell) -> String {
        let square = self.sheet[cell];
        let named = |name: &str, digits: DigitSet| {
            (!digits.is_empty()).then(|| format!("{name} {}", list(digits.iter(), "and")))
        };
        let mut parts = match square.entry {
            None => vec![
                Some("empty".to_owned()),
                named("corner marks", square.notes.corner),
                named("candidates", square.notes.centre),
            ],
            Some((digit, source)) => {
                let author = match source {
                    Source::Given => "given",
                    Source::Player => "yours",
                    Source::Solver if self.guessed.contains(cell) => "guess",
                    Source::Solver => "solver",
                };
                let involved = self
                    .conflicts
                    .iter()
                    .filter(|conflict| conflict.cells().any(|other| other == cell));
                let houses = list(involved.map(|conflict| conflict.house().in_words()), "and");
                vec![
                    Some(format!("{digit}, {author}")),
                    self.wrong.contains(cell).then(|| "wrong".to_owned()),
                    (!houses.is_empty()).then(|| format!("repeats in {houses}")),
                ]
            }
        };
        parts.push(named("colour", square.notes.colours));
        let doubt = if self.corrected.contains(cell) { "corrected" } else { "doubtful" };
        parts.push(self.doubtful.contains(cell).then(|| doubt.to_owned()));
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
