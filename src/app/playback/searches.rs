//! The searches: a place on a timeline that is indexed in the background.

use std::time::{Duration, Instant};

use crate::app::task::{Crash, Job, Task, Wake};
use crate::board::Grid;
use crate::search::{Method, Search, Status, Trace};

/// The most time that replaying may take from one frame. A longer seek goes on in the next.
const REPLAY_BUDGET: Duration = Duration::from_millis(12);
/// How many steps are taken between looks at the clock or the cancel flag.
const SLICE: u64 = 2_048;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Indexing rests after this many steps until asked to go on, so that a search that would run for
/// years does not hold a core for as long as the window is left open.
const STINT: u64 = 4_000_000_000;

/// One method's trace. All are indexed, so that their totals can be compared.
struct Run {
    trace: Trace,
    indexing: Task<Trace>,
}

pub struct Searches {
    runs: [Run; Method::ALL.len()],
    shown: Search,
    /// The step to show next, and the replay on its way there.
    seeking: Option<(u64, Search)>,
}

impl Searches {
    pub(super) fn new(givens: &Grid, method: Method, wake: &Wake) -> Self {
        let run = |method| Run { trace: Trace::new(method, givens), indexing: Task::new(wake) };
        let mut searches =
            Self { runs: Method::ALL.map(run), shown: Search::new(method, givens), seeking: None };
        searches.resume();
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

    /// When the indexing that is still going on began.
    pub fn indexing_since(&self) -> Option<Instant> {
        self.runs.iter().filter_map(|run| run.indexing.started()).min()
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

    pub(super) fn poll(&mut self, is_playing: bool) -> Result<(), Crash> {
        for run in &mut self.runs {
            if let Some(trace) = run.indexing.poll() {
                run.trace = trace?;
            }
        }
        self.replay(is_playing);
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        self.runs.iter_mut().for_each(|run| run.indexing.stop());
    }

    pub(super) fn resume(&mut self) {
        for run in &mut self.runs {
            if !run.trace.is_complete() && !run.indexing.is_running() {
                let trace = run.trace.clone();
                run.indexing.start(|job| index(trace, job));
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
