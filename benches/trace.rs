//! What it costs to keep and to scrub a long backtracking trace: `cargo bench --bench trace`.

mod common;

use std::hint::black_box;
use std::time::Duration;

use common::time;
use ninefold::internal::{Method, Search, Trace};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SLOW_TO_BACKTRACK: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const ENDLESS: &str =
    "......................................................1...........1...........234";

/// Indexes up to `steps` steps, and prints the most memory that it took.
fn index(name: &str, puzzle: &str, steps: u64) -> Trace {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let mut trace = Trace::new(Method::Backtracking, &puzzle.parse().unwrap());
    let took = time(|| trace.extend(steps));
    let mebibytes = (HEAP.peak_usage() - before) as f64 / f64::from(1 << 20);
    println!("{name}: {} steps indexed in {took:.2?}, at most {mebibytes:.1} MiB", trace.steps());
    trace
}

fn main() {
    let mut search = Search::new(Method::Backtracking, &SLOW_TO_BACKTRACK.parse().unwrap());
    let full_run = time(|| search.run_to(u64::MAX));
    println!("full run: {} placements in {full_run:.2?}", search.counts().placements);

    let trace = index("the same", SLOW_TO_BACKTRACK, u64::MAX);
    // The slowest seeks are those to the step just before each checkpoint.
    let targets = trace.profile(usize::MAX).skip(1).map(|(step, _)| step - 1);
    let seek = |step| time(|| black_box(&mut trace.checkpoint(step).clone()).run_to(step));
    let mut seeks: Vec<Duration> = targets.map(seek).collect();
    seeks.sort();
    for (name, seek) in [("median", seeks[seeks.len() / 2]), ("slowest", seeks[seeks.len() - 1])] {
        let share = full_run.div_duration_f64(seek);
        println!(
            "{name} of the {} longest seeks: {seek:.2?}, 1/{share:.0} of the full run",
            seeks.len()
        );
    }

    index("an endless search", ENDLESS, 2_000_000_000);
}
