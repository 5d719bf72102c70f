//! The clock of Play. The document keeps its time, and each sitting starts it with its first move.

use std::time::Duration;

use super::{App, Mode};

/// In seconds. After a longer gap between frames the machine was asleep, or the window put away.
const LONGEST_TICK: f64 = 3.0;

#[derive(Default)]
pub struct Timer {
    pub is_paused: bool,
    pub has_started: bool,
    /// When time was last counted, in the window's seconds.
    counted_at: Option<f64>,
}

impl App {
    pub fn elapsed(&self) -> Duration {
        self.draft().document.elapsed
    }

    /// While it is paused the board is hidden.
    pub fn is_paused(&self) -> bool {
        self.timer.is_paused && self.mode() == Mode::Play
    }

    pub fn is_timing(&self) -> bool {
        self.mode() == Mode::Play
            && !self.timer.is_paused
            && self.timer.has_started
            && !self.sheet().values().is_solved()
    }

    /// How soon the clock shows another second.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed().subsec_nanos().into());
        self.is_timing().then(|| Duration::from_secs(1) - into_second)
    }

    pub(super) fn poll_timer(&mut self, now: f64) {
        let now = self.is_timing().then_some(now);
        if let (Some(now), Some(before)) = (now, std::mem::replace(&mut self.timer.counted_at, now))
        {
            let passed = Duration::from_secs_f64((now - before).clamp(0.0, LONGEST_TICK));
            self.workspace.set_elapsed(self.elapsed().saturating_add(passed));
        }
    }

    pub(super) fn pause_or_resume(&mut self) {
        (self.timer.is_paused, self.timer.has_started) = (self.is_timing(), true);
        self.adviser.dismiss();
    }

    pub(super) fn reset_timer(&mut self) {
        self.timer = Timer::default();
        self.workspace.set_elapsed(Duration::ZERO);
    }
}
