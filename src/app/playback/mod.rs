//! The player of Step through. It keeps time, and moves along whichever reel is loaded.

mod searches;
mod walkthrough;

use std::time::{Duration, Instant};

pub use searches::Searches;
pub use walkthrough::Walkthrough;

use super::exhibit::Exhibit;
use super::task::{Crash, Wake};
use crate::board::{Grid, Sheet, Source};
use crate::logic::TechniqueSet;
use crate::search::{Method, Status};

/// In steps a second.
const FASTEST_READABLE: u64 = 20;
/// A step of logic that is no single stays on show this many times as long.
const LINGER: f64 = 6.0;

/// How the puzzle is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Logic,
    Search(Method),
}

impl Approach {
    pub const ALL: [Self; 3] =
        [Self::Logic, Self::Search(Method::Smart), Self::Search(Method::Backtracking)];

    pub fn name(self) -> &'static str {
        match self {
            Self::Logic => "Logic",
            Self::Search(method) => method.name(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    PlayOrPause,
    Forward,
    Back,
    Start,
    End,
    Seek(u64),
    SetSpeed(Speed),
    Faster,
    Slower,
    SetApproach(Approach),
    ShowHeat(bool),
    /// Takes up the background work again, after it was cancelled or came to rest.
    Resume,
}

/// A notch on the scale 1, 2, 5, 10, 20, 50, … steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u8);

impl Speed {
    pub fn steps_per_second(self) -> u64 {
        [1, 2, 5][usize::from(self.0 % 3)] * 10_u64.pow(u32::from(self.0 / 3))
    }
}

/// The choices that last from one visit to Step through to the next.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub approach: Approach,
    pub heat: bool,
    pub techniques: TechniqueSet,
    /// For logic, then for the searches.
    speeds: [Speed; 2],
}

impl Choices {
    pub fn new(techniques: TechniqueSet) -> Self {
        Self { approach: Approach::Logic, heat: false, techniques, speeds: [Speed(1), Speed(2)] }
    }

    pub fn speed(&self) -> Speed {
        self.speeds[usize::from(self.approach != Approach::Logic)]
    }

    pub fn fastest(&self) -> Speed {
        Speed(if self.approach == Approach::Logic { 5 } else { 21 })
    }

    fn set_speed(&mut self, notch: u8) {
        self.speeds[usize::from(self.approach != Approach::Logic)] =
            Speed(notch.min(self.fastest().0));
    }
}

pub enum Reel {
    Logic(Box<Walkthrough>),
    Search(Box<Searches>),
}

enum Motion {
    Paused,
    Playing {
        /// When `owed` was last brought up to date, in the window's seconds.
        since: Option<f64>,
        /// The fraction of a step that is due.
        owed: f64,
    },
    /// The end was asked for before it was known, so the position follows the background work.
    Following,
}

pub struct Playback {
    givens: Grid,
    choices: Choices,
    reel: Reel,
    motion: Motion,
    wake: Wake,
}

impl Playback {
    pub fn new(givens: &Grid, choices: Choices, wake: &Wake) -> Self {
        let reel = match choices.approach {
            Approach::Logic => {
                Reel::Logic(Box::new(Walkthrough::new(givens, choices.techniques, wake)))
            }
            Approach::Search(method) => Reel::Search(Box::new(Searches::new(givens, method, wake))),
        };
        Self { givens: *givens, choices, reel, motion: Motion::Paused, wake: wake.clone() }
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Reel::Logic(walk) = &self.reel { Some(walk) } else { None }
    }

    pub fn exhibit_mut(&mut self) -> Option<&mut Exhibit> {
        if let Reel::Logic(walk) = &mut self.reel { walk.exhibit.as_mut() } else { None }
    }

    /// The board as it stands after the step on show.
    pub fn sheet(&self) -> Sheet {
        match &self.reel {
            Reel::Logic(walk) => walk.after(),
            Reel::Search(searches) => {
                let mut sheet = Sheet::from_givens(&self.givens);
                sheet.fill(searches.shown().grid(), Source::Solver);
                sheet
            }
        }
    }

    pub fn position(&self) -> u64 {
        match &self.reel {
            Reel::Logic(walk) => walk.taken() as u64,
            Reel::Search(searches) => searches.position(),
        }
    }

    /// The last step known to exist.
    pub fn length(&self) -> u64 {
        match &self.reel {
            Reel::Logic(walk) => walk.path().steps.len() as u64,
            Reel::Search(searches) => searches.length(),
        }
    }

    pub fn is_length_final(&self) -> bool {
        match &self.reel {
            Reel::Logic(walk) => walk.outcome().is_some(),
            Reel::Search(searches) => searches.current_trace().is_complete(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        match &self.reel {
            Reel::Logic(walk) => walk.is_at_end(),
            Reel::Search(searches) => searches.shown().status() != Status::Running,
        }
    }

    /// When the background work that is still going on began.
    pub fn working_since(&self) -> Option<Instant> {
        match &self.reel {
            Reel::Logic(walk) => walk.finding.started(),
            Reel::Search(searches) => searches.indexing_since(),
        }
    }

    pub fn stop_working(&mut self) {
        match &mut self.reel {
            Reel::Logic(walk) => walk.finding.stop(),
            Reel::Search(searches) => searches.stop(),
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    /// Whether steps are going by too fast for anyone to read them.
    pub fn is_racing(&self) -> bool {
        match self.motion {
            Motion::Paused => false,
            Motion::Playing { .. } => self.choices.speed().steps_per_second() > FASTEST_READABLE,
            Motion::Following => self.working_since().is_some(),
        }
    }

    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
    }

    pub fn control(&mut self, control: Control) {
        let speed = self.choices.speed().0;
        match control {
            Control::PlayOrPause if self.is_playing() => self.pause(),
            Control::PlayOrPause => {
                if self.is_at_end() {
                    self.seek(0);
                }
                // A whole step is owed from the start, so that Play is seen to work at once.
                self.motion = Motion::Playing { since: None, owed: 1.0 };
            }
            Control::Forward => self.pause_at(self.position() + 1),
            Control::Back => self.pause_at(self.position().saturating_sub(1)),
            Control::Start => self.pause_at(0),
            Control::End => {
                self.motion = Motion::Following;
                self.seek(self.length());
            }
            Control::Seek(step) => self.pause_at(step.min(self.length())),
            Control::SetSpeed(speed) => self.choices.set_speed(speed.0),
            Control::Faster => self.choices.set_speed(speed + 1),
            Control::Slower => self.choices.set_speed(speed.saturating_sub(1)),
            Control::SetApproach(approach) => self.switch_to(approach),
            Control::ShowHeat(heat) => self.choices.heat = heat,
            Control::Resume => match &mut self.reel {
                Reel::Logic(walk) => walk.resume(),
                Reel::Search(searches) => searches.resume(),
            },
        }
    }

    /// Collects background work and moves playback on to the time `now`, in seconds.
    pub fn poll(&mut self, now: f64) -> Result<(), Crash> {
        let (was_seeking, is_playing) = (self.is_seeking(), self.is_playing());
        match &mut self.reel {
            Reel::Logic(walk) => walk.poll()?,
            Reel::Search(searches) => searches.poll(is_playing)?,
        }
        let rate = self.rate();
        match &mut self.motion {
            _ if was_seeking => {}
            Motion::Paused => {}
            Motion::Following => self.seek(self.length()),
            Motion::Playing { since, owed } => {
                // After the window was hidden or fell behind, carry on rather than leap.
                let elapsed = (now - since.replace(now).unwrap_or(now)).clamp(0.0, 1.0);
                *owed += elapsed * rate;
                let due = *owed as u64;
                *owed = owed.fract();
                self.seek(self.position() + due);
            }
        }
        if self.is_at_end() && !self.is_seeking() {
            self.pause();
        }
        Ok(())
    }

    /// How soon `poll` has something to do that no background job will announce.
    pub fn next_poll(&self) -> Option<Duration> {
        match self.motion {
            _ if self.is_seeking() => Some(Duration::ZERO),
            Motion::Playing { owed, .. } => {
                Some(Duration::from_secs_f64((1.0 - owed).max(0.0) / self.rate()))
            }
            Motion::Paused | Motion::Following => None,
        }
    }

    /// In steps a second.
    fn rate(&self) -> f64 {
        let exhibit = self.walkthrough().and_then(|walk| walk.exhibit.as_ref());
        let lingers = exhibit.is_some_and(|exhibit| !exhibit.step.is_single());
        self.choices.speed().steps_per_second() as f64 / if lingers { LINGER } else { 1.0 }
    }

    fn is_seeking(&self) -> bool {
        matches!(&self.reel, Reel::Search(searches) if searches.is_seeking())
    }

    fn switch_to(&mut self, approach: Approach) {
        if std::mem::replace(&mut self.choices.approach, approach) == approach {
            return;
        }
        self.pause();
        match (&mut self.reel, approach) {
            (Reel::Search(searches), Approach::Search(method)) => searches.switch_to(method),
            _ => *self = Self::new(&self.givens, self.choices, &self.wake),
        }
    }

    fn pause_at(&mut self, step: u64) {
        self.pause();
        self.seek(step);
    }

    fn seek(&mut self, step: u64) {
        let is_playing = self.is_playing();
        match &mut self.reel {
            Reel::Logic(walk) => walk.seek(step as usize),
            Reel::Search(searches) => searches.seek(step, is_playing),
        }
    }
}
