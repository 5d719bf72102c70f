//! What is going on in the background, and stopping it.

use std::time::Instant;

use super::{App, Collection, Lens, Playback};
use crate::board::CellSet;

/// Background work that the user may be waiting for, and can cancel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Opening,
    Solving,
    Checking,
    Generating,
    Printing,
    Diagnosing,
    Thinking,
    Indexing,
    Listing,
    Rating,
    Exporting,
}

impl App {
    /// The work that matters most to the user, and when it began.
    pub fn activity(&self) -> Option<(Activity, Instant)> {
        let activities = [
            (Activity::Opening, self.files.opening.started()),
            (Activity::Solving, self.solving.solving.started()),
            (Activity::Checking, self.solving.checking.started()),
            (
                Activity::Generating,
                self.generating.task.started().filter(|_| self.generating.is_awaited),
            ),
            (Activity::Printing, self.printing.task.started()),
            (Activity::Exporting, self.files.exporting.started()),
            (Activity::Diagnosing, self.diagnosing.task.started()),
            (Activity::Thinking, self.adviser.thinking.started()),
            (Activity::Indexing, self.playback().and_then(Playback::working_since)),
            (Activity::Listing, self.collection().and_then(|list| list.reading.started())),
            (Activity::Rating, self.collection().and_then(Collection::rating_since)),
        ];
        activities.into_iter().find_map(|(activity, since)| Some((activity, since?)))
    }

    /// Whether any job is still to report, the quiet ones included.
    pub fn is_busy(&self) -> bool {
        self.activity().is_some()
            || self.ratings.quick.is_running()
            || self.files.saving.is_running()
            || self.collection().is_some_and(|list| list.arranging.is_running())
            || self.autosave.is_writing()
            || self.settings.is_writing()
    }

    pub(super) fn cancel(&mut self) {
        if self.activity().is_some() {
            self.remark = Some("Cancelled".to_owned());
        }
        self.files.opening.stop();
        self.solving.solving.stop();
        self.solving.checking.stop();
        self.generating.stop();
        self.printing.task.stop();
        self.diagnosing.task.stop();
        self.diagnosing.lens = Lens::default();
        self.tools.also_selected = CellSet::EMPTY;
        self.collection.iter_mut().for_each(Collection::stop_working);
        self.files.exporting.stop();
        self.playback.iter_mut().for_each(Playback::stop_working);
        self.adviser.dismiss();
    }
}
