//! What it costs to build a frame of the busiest screens, beside the empty board's:
//! `cargo bench --bench frames`.
//!
//! A frame is polling, layout and tessellation, with no screen reader and no graphics card.

mod common;
// Shared with the window's tests, which use the rest of it.
#[allow(dead_code)]
#[path = "../tests/window/user.rs"]
mod user;

use std::hint::black_box;
use std::time::Duration;

use common::{median, time};
use eframe::App;
use egui::{Context, Key};
use ninefold::internal::logic::{Path, Rules, TechniqueSet};
use ninefold::internal::{Explanation, Window};
use ninefold::{Cancel, Grid};
use user::{Home, User};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const FRAMES: usize = 1_000;

fn main() {
    let (chain, proof) = densest_steps();
    let mut screens = [
        ("The empty board", User::new()),
        ("The longest chain without branches", at_step(chain)),
        ("The longest forcing proof", at_step(proof)),
        ("A million puzzles, sorted, at the last", million()),
    ]
    .map(|(name, user)| (name, Screen::of(user), Vec::new()));
    for _ in 0..FRAMES {
        screens.iter_mut().for_each(|(_, screen, times)| times.push(screen.frame()));
    }
    let medians = screens.map(|(name, _, times)| (name, median(times)));
    for (name, took) in medians {
        println!("{took:>8.0?}  {:4.2}×  {name}", took.div_duration_f64(medians[0].1));
    }
}

/// The numbers of the steps of `HARD` that have the most sentences: without branches, and with.
fn densest_steps() -> (usize, usize) {
    let rules = Rules { techniques: TechniqueSet::ALL, is_unique: true };
    let path = Path::find(&HARD.parse::<Grid>().unwrap(), rules, &Cancel::new()).unwrap();
    let steps: Vec<_> = (1..)
        .zip(path.walk())
        .map(|(number, (position, step))| {
            let sentences = Explanation::of(step, &position).sentences;
            (sentences.len(), sentences.iter().all(|sentence| sentence.depth == 0), number)
        })
        .collect();
    let [chain, proof] = [true, false].map(|is_flat| {
        *steps.iter().filter(|step| step.1 == is_flat).max().expect("there are both kinds")
    });
    println!("The chain has {} sentences, and the proof {}.", chain.0, proof.0);
    (chain.2, proof.2)
}

fn at_step(number: usize) -> User {
    let mut user = User::with(HARD);
    user.press(Key::F4).widget("Timeline").set_value_accesskit(number as f64);
    user.settle().sees(&format!("Step {number} of"));
    user
}

fn million() -> User {
    let home = Home::new();
    let easy =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
    let mut user = home.start_with(Some(&home.write("million.txt", easy.repeat(1_000_000))));
    user.click("Sort").click("Most clues").click("Go to puzzle number");
    user.event(egui::Event::Text("1000000".into())).press(Key::Enter);
    user.sees("1,000,000 of 1,000,000");
    user
}

struct Screen {
    ctx: Context,
    window: Window,
    _home: Home,
}

impl Screen {
    fn of(mut user: User) -> Self {
        user.harness.remove_cursor();
        let ctx = user.settle().harness.ctx.clone();
        ctx.disable_accesskit();
        Self { ctx, window: user.harness.into_state(), _home: user.home }
    }

    fn frame(&mut self) -> Duration {
        let mut frame = eframe::Frame::_new_kittest();
        time(|| {
            let mut output = self.ctx.run_ui(egui::RawInput::default(), |ui| {
                self.window.logic(ui.ctx(), &mut frame);
                self.window.ui(ui, &mut frame);
            });
            black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
            output.drop_without_applying_deltas();
        })
    }
}
