//! The searches: a place on a timeline that is indexed in the background.

use std::time::{Duration, Instant};

use super::FIND_STEPS;
use crate::app::{Job, Jobs, Task};
use crate::board::Grid;
use crate::cancel::Cancelled;
use crate::search::{Method, Search, Status, Trace};

/// The most time that replaying may take from one frame. A longer seek goes on in the next.
const REPLAY_BUDGET: Duration = Duration::from_millis(12);
/// How many steps are taken between looks at the clock or the cancel flag.
const SLICE: u64 = 2_048;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Indexing rests after this many steps until asked to go on, so that a search that would run for
/// years does not hold a core for as long as the window is left open.
const MAX_STEPS_UNASKED: u64 = 4_000_000_000;

/// One method's trace. All are indexed, so that their totals can be compared.
struct MethodTrace {
    trace: Trace,
    indexing: Task<Trace>,
}

pub struct Searches {
    runs: [MethodTrace; Method::ALL.len()],
    shown: Search,
    /// The step to show next, and the replay on its way there.
    seeking: Option<(u64, Search)>,
}

impl Searches {
    pub(super) fn new(givens: &Grid, method: Method, jobs: &Jobs) -> Self {
        let run =
            |method| MethodTrace { trace: Trace::new(method, givens), indexing: Task::default() };
        let mut searches =
            Self { runs: Method::ALL.map(run), shown: Search::new(method, givens), seeking: None };
        searches.resume(jobs);
        searches
    }

    /// The state on screen.
    pub fn shown(&self) -> &Search {
        &self.shown
    }

    pub fn trace(&self, method: Method) -> &Trace {
        &self.runs[method as usize].trace
    }

    pub fn current_trace(&self) -> &Trace {
        self.trace(self.shown.method())
    }

    /// The step shown, or the one being sought.
    pub fn position(&self) -> u64 {
        self.seeking.as_ref().map_or(self.shown.counts().steps, |(step, _)| *step)
    }

    /// The last step known to exist. Playback may run ahead of the indexing.
    pub fn length(&self) -> u64 {
        self.current_trace().steps().max(self.position())
    }

    pub fn is_indexing(&self) -> bool {
        self.runs.iter().any(|run| run.indexing.is_running())
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    pub(super) fn switch_to(&mut self, method: Method) {
        (self.shown, self.seeking) = (self.trace(method).checkpoint(0).clone(), None);
    }

    /// While playing, any step on the way is as good to show as the one aimed at.
    pub(super) fn seek(&mut self, step: u64, is_playing: bool) {
        let checkpoint = self.current_trace().checkpoint(step);
        let on_the_way = (checkpoint.counts().steps..=step).contains(&self.shown.counts().steps);
        let start = if on_the_way { &self.shown } else { checkpoint };
        self.seeking = Some((step, start.clone()));
        self.replay(is_playing);
    }

    pub(super) fn poll(&mut self, is_playing: bool) {
        for run in &mut self.runs {
            if let Some(trace) = run.indexing.poll() {
                run.trace = trace;
            }
        }
        self.replay(is_playing);
    }

    pub(super) fn resume(&mut self, jobs: &Jobs) {
        for run in &mut self.runs {
            if !run.trace.is_complete() && !run.indexing.is_running() {
                let trace = run.trace.clone();
                run.indexing =
                    jobs.start_reporting(FIND_STEPS, |job, report| index(trace, job, report));
            }
        }
    }

    fn replay(&mut self, is_playing: bool) {
        let Some((step, mut search)) = self.seeking.take() else { return };
        let started = Instant::now();
        while search.counts().steps < step && search.status() == Status::Running {
            if started.elapsed() > REPLAY_BUDGET {
                if is_playing {
                    break;
                }
                self.seeking = Some((step, search));
                return;
            }
            search.run_to(step.min(search.counts().steps + SLICE));
        }
        self.shown = search;
    }
}

fn index(mut trace: Trace, job: &Job, report: &dyn Fn(Trace)) -> Result<Trace, Cancelled> {
    let (goal, mut reported) = (trace.steps() + MAX_STEPS_UNASKED, Instant::now());
    while !trace.is_complete() && trace.steps() < goal {
        job.cancel.check()?;
        trace.extend(SLICE);
        if reported.elapsed() > REPORT_INTERVAL {
            report(trace.clone());
            reported = Instant::now();
        }
    }
    Ok(trace)
}
