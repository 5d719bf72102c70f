//! The player of Step through: a position on a timeline that is indexed in the background.

use std::time::{Duration, Instant};

use super::task::{Crash, Job, Task, Wake};
use crate::board::Grid;
use crate::search::{Method, Search, Status, Trace};

/// The most time that replaying may take from one frame. A longer seek goes on in the next.
const REPLAY_BUDGET: Duration = Duration::from_millis(12);
/// How many steps are taken between looks at the clock or the cancel flag.
const SLICE: u64 = 2_048;
/// In steps a second.
const FASTEST_READABLE: u64 = 20;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Indexing rests after this many steps until asked to go on, so that a search that would run for
/// years does not hold a core for as long as the window is left open.
const STINT: u64 = 4_000_000_000;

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
    SetMethod(Method),
    ShowHeat(bool),
    ResumeIndexing,
}

/// A notch on the scale 1, 2, 5, 10, 20, 50, … steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u8);

impl Speed {
    pub const FASTEST: Self = Self(21);

    pub fn steps_per_second(self) -> u64 {
        [1, 2, 5][usize::from(self.0 % 3)] * 10_u64.pow(u32::from(self.0 / 3))
    }
}

/// The choices that last from one visit to Step through to the next.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub method: Method,
    pub speed: Speed,
    pub heat: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { method: Method::Backtracking, speed: Speed(2), heat: false }
    }
}

/// One method's trace. All are indexed, so that their totals can be compared.
struct Run {
    trace: Trace,
    indexing: Task<Trace>,
}

enum Motion {
    Paused,
    Playing {
        /// When `owed` was last brought up to date, in the window's seconds.
        since: Option<f64>,
        /// The fraction of a step that is due.
        owed: f64,
    },
    /// The end was asked for before it was known, so the position follows the indexing.
    Following,
}

pub struct Playback {
    choices: Choices,
    runs: [Run; Method::ALL.len()],
    shown: Search,
    /// The step to show next, and the replay on its way there.
    seeking: Option<(u64, Search)>,
    motion: Motion,
}

impl Playback {
    pub fn new(givens: &Grid, choices: Choices, wake: &Wake) -> Self {
        let run = |method| Run { trace: Trace::new(method, givens), indexing: Task::new(wake) };
        let mut playback = Self {
            choices,
            runs: Method::ALL.map(run),
            shown: Search::new(choices.method, givens),
            seeking: None,
            motion: Motion::Paused,
        };
        playback.resume_indexing();
        playback
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    /// The state on screen.
    pub fn shown(&self) -> &Search {
        &self.shown
    }

    pub fn trace(&self, method: Method) -> &Trace {
        &self.runs[method as usize].trace
    }

    pub fn current_trace(&self) -> &Trace {
        self.trace(self.choices.method)
    }

    /// The step shown, or the one being sought.
    pub fn position(&self) -> u64 {
        self.seeking.as_ref().map_or(self.shown.counts().steps, |(step, _)| *step)
    }

    /// The last step known to exist. Playback may run ahead of the indexing.
    pub fn length(&self) -> u64 {
        self.current_trace().steps().max(self.position())
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    /// Whether steps are going by too fast for anyone to read them.
    pub fn is_racing(&self) -> bool {
        match self.motion {
            Motion::Paused => false,
            Motion::Playing { .. } => self.choices.speed.steps_per_second() > FASTEST_READABLE,
            Motion::Following => self.indexing_since().is_some(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.status() != Status::Running
    }

    /// When the indexing that is still going on began.
    pub fn indexing_since(&self) -> Option<Instant> {
        self.runs.iter().filter_map(|run| run.indexing.started()).min()
    }

    pub fn stop_indexing(&mut self) {
        self.runs.iter_mut().for_each(|run| run.indexing.stop());
    }

    pub fn control(&mut self, control: Control) {
        match control {
            Control::PlayOrPause if self.is_playing() => self.motion = Motion::Paused,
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
                self.seek(self.length());
                self.motion = Motion::Following;
            }
            Control::Seek(step) => self.pause_at(step.min(self.length())),
            Control::SetSpeed(speed) => self.choices.speed = Speed(speed.0.min(Speed::FASTEST.0)),
            Control::Faster => self.control(Control::SetSpeed(Speed(self.choices.speed.0 + 1))),
            Control::Slower => self.choices.speed = Speed(self.choices.speed.0.saturating_sub(1)),
            Control::SetMethod(method) if method == self.choices.method => {}
            Control::SetMethod(method) => {
                self.choices.method = method;
                self.shown = self.current_trace().checkpoint(0).clone();
                (self.seeking, self.motion) = (None, Motion::Paused);
            }
            Control::ShowHeat(heat) => self.choices.heat = heat,
            Control::ResumeIndexing => self.resume_indexing(),
        }
    }

    /// Collects indexing and moves playback on to the time `now`, in seconds.
    pub fn poll(&mut self, now: f64) -> Result<(), Crash> {
        for run in &mut self.runs {
            if let Some(trace) = run.indexing.poll() {
                run.trace = trace?;
            }
        }
        let rate = self.choices.speed.steps_per_second() as f64;
        match &mut self.motion {
            _ if self.seeking.is_some() => self.replay(),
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
        if self.is_at_end() && self.seeking.is_none() {
            self.motion = Motion::Paused;
        }
        Ok(())
    }

    /// How soon `poll` has something to do that no background job will announce.
    pub fn next_poll(&self) -> Option<Duration> {
        match self.motion {
            _ if self.seeking.is_some() => Some(Duration::ZERO),
            Motion::Playing { owed, .. } => {
                let rate = self.choices.speed.steps_per_second() as f64;
                Some(Duration::from_secs_f64((1.0 - owed).max(0.0) / rate))
            }
            Motion::Paused | Motion::Following => None,
        }
    }

    fn pause_at(&mut self, step: u64) {
        self.motion = Motion::Paused;
        self.seek(step);
    }

    fn seek(&mut self, step: u64) {
        let checkpoint = self.current_trace().checkpoint(step);
        let on_the_way = (checkpoint.counts().steps..=step).contains(&self.shown.counts().steps);
        let start = if on_the_way { &self.shown } else { checkpoint };
        self.seeking = Some((step, start.clone()));
        self.replay();
    }

    fn replay(&mut self) {
        let Some((step, mut search)) = self.seeking.take() else { return };
        let started = Instant::now();
        while search.counts().steps < step && search.status() == Status::Running {
            if started.elapsed() > REPLAY_BUDGET {
                // While playing, any step on the way is as good to show as the one aimed at.
                if self.is_playing() {
                    break;
                }
                self.seeking = Some((step, search));
                return;
            }
            search.run_to(step.min(search.counts().steps + SLICE));
        }
        self.shown = search;
    }

    fn resume_indexing(&mut self) {
        for run in &mut self.runs {
            if !run.trace.is_complete() && !run.indexing.is_running() {
                let trace = run.trace.clone();
                run.indexing.start(|job| index(trace, job));
            }
        }
    }
}

fn index(mut trace: Trace, job: &Job<Trace>) -> Trace {
    let (goal, mut reported) = (trace.steps() + STINT, Instant::now());
    while !trace.is_complete() && trace.steps() < goal && !job.cancel.is_cancelled() {
        trace.extend(SLICE);
        if reported.elapsed() > REPORT_INTERVAL {
            job.report(trace.clone());
            reported = Instant::now();
        }
    }
    trace
}
