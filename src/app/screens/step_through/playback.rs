//! Moving through the timeline: playing, pausing and seeking.

use std::time::Duration;

use super::{Searches, StepThrough};

/// The fastest playback at which single steps can still be read, in steps a second.
const MAX_READABLE_SPEED: u64 = 20;
/// A step of logic that is harder than a single stays on show this many times as long.
const HARD_STEP_DELAY: f64 = 6.0;

pub(super) enum Motion {
    Paused,
    Playing {
        /// When `due` was last brought up to date, in the window's seconds.
        since: Option<f64>,
        /// The fraction of a step that is due.
        due: f64,
    },
    /// The end was asked for before it was known, so the position follows the background work.
    Following,
}

impl StepThrough {
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    /// Whether the steps go on by themselves, until they are paused.
    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.timeline.searches().is_some_and(Searches::is_running_ahead)
    }

    pub fn is_too_fast_to_read(&self) -> bool {
        match self.motion {
            Motion::Paused => self.is_moving(),
            Motion::Playing { .. } => self.options.speed().steps_per_second() > MAX_READABLE_SPEED,
            Motion::Following => self.timeline.is_growing(),
        }
    }

    /// The rate of playback for the step on show, in steps a second.
    fn rate(&self) -> f64 {
        let is_hard = self.step().is_some_and(|view| !view.step.is_single());
        self.options.speed().steps_per_second() as f64 / if is_hard { HARD_STEP_DELAY } else { 1.0 }
    }

    pub(super) fn pause(&mut self) {
        self.motion = Motion::Paused;
        if let Some(searches) = self.timeline.searches_mut() {
            searches.stop_seeking();
        }
    }

    pub(super) fn pause_at(&mut self, step: u64) {
        self.motion = Motion::Paused;
        self.seek(step);
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.wanted = None;
        self.timeline.seek(step, self.is_playing());
    }

    /// Takes in what has been worked out, and moves to the step that is due at `now`, in the window's seconds.
    pub(super) fn play_on(&mut self, now: f64) {
        let was_seeking = self.timeline.is_seeking();
        self.timeline.poll(self.is_playing());
        // A search can go to any step at once, but logic has to be worked out first.
        let can_go_to = |&step: &u64| {
            self.timeline.searches().is_some()
                || step <= self.timeline.length()
                || !self.timeline.is_growing()
        };
        if let Some(step) = self.wanted.filter(can_go_to) {
            self.seek(step);
        }
        let rate = self.rate();
        match &mut self.motion {
            _ if was_seeking => {}
            Motion::Paused => {}
            Motion::Following => self.seek(self.timeline.length()),
            Motion::Playing { since, due } => {
                // After the window was hidden or fell behind, carry on rather than jump.
                *due += (now - since.replace(now).unwrap_or(now)).clamp(0.0, 1.0) * rate;
                let steps = std::mem::replace(due, due.fract()) as u64;
                self.seek(self.timeline.position() + steps);
            }
        }
        if self.timeline.is_at_end() && !self.timeline.is_seeking() {
            self.motion = Motion::Paused;
        }
    }

    /// How long it is until the position next changes by itself.
    pub(super) fn next_move(&self) -> Option<Duration> {
        match self.motion {
            _ if self.timeline.is_seeking() => Some(Duration::ZERO),
            Motion::Playing { due, .. } => {
                Some(Duration::from_secs_f64((1.0 - due).max(0.0) / self.rate()))
            }
            Motion::Paused | Motion::Following => None,
        }
    }
}
