//! Thousands of random requests, made without waiting for the jobs that they start.

use fastrand::Rng;
use image::RgbaImage;

use super::*;
use crate::app::{
    Advice, Answer, Approach, Control, Mode, Pen, Prompt, Sample, Selecting, Verdict,
};
use crate::board::{Cell, Digit, Sheet};
use crate::diagnosis::Finding;
use crate::formats::Edit;
use crate::logic::Technique;
use crate::solver::{self, Outcome};
use crate::ui::command::Command;

const SEEDS: u64 = 8;
const REQUESTS: usize = 750;
const FILES: [&str; 4] = ["start.txt", "list.txt", "saved.ron", "missing.ron"];

struct Run {
    window: Window,
    ctx: Context,
    folder: tempfile::TempDir,
    rng: Rng,
    /// The board that Solve was last asked about, unless that was cancelled.
    solving: Option<Sheet>,
    solutions_landed: usize,
}

#[test]
fn nothing_panics_no_stale_result_lands_and_undo_returns_to_the_start() {
    let mut solutions_landed = 0;
    for seed in 0..SEEDS {
        println!("Seed {seed}");
        let mut run = Run::new(seed);
        let start = run.app().sheet().clone();
        for _ in 0..REQUESTS {
            let request = run.random_request();
            run.request(request);
            match run.rng.u8(..8) {
                0 => run.draw(),
                1..4 => run.poll(),
                _ => {}
            }
        }
        run.undo_everything();
        assert_eq!((run.app().workspace().page(), run.app().sheet()), (0, &start));
        solutions_landed += run.solutions_landed;
    }
    assert!(solutions_landed > 0, "the run never tested a solve");
}

impl Run {
    fn new(seed: u64) -> Self {
        let (folder, ctx) = (tempfile::tempdir().unwrap(), Context::default());
        let start = folder.path().join(FILES[0]);
        std::fs::write(&start, Sample::ALL[0].givens).unwrap();
        std::fs::write(folder.path().join(FILES[1]), all_samples()).unwrap();
        let window = Window::self_contained(&ctx, folder.path(), Some(&start));
        Self { window, ctx, folder, rng: Rng::with_seed(seed), solving: None, solutions_landed: 0 }
    }

    fn app(&self) -> &App {
        &self.window.app
    }

    fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        self.rng.choice(Vec::from_iter(choices)).unwrap()
    }

    /// Only what the window could ask for at this moment.
    fn random_request(&mut self) -> Request {
        let (cell, digit) = (self.pick(Cell::all()), self.pick(Digit::all()));
        let (sample, file) = (self.pick(Sample::ALL), self.pick(FILES));
        let (path, mode) = (self.folder.path().join(file), self.app().mode());
        if let Some(prompt) = self.app().prompt() {
            return Action::Answer(match prompt {
                Prompt::Choose { .. } => Answer::File { path, confirmed: self.rng.bool() },
                _ => self.pick([Answer::Cancel, Answer::Save, Answer::Proceed, Answer::Proceed]),
            })
            .into();
        }
        let (can_type, can_solve) = (Command::Erase.is_enabled(self.app()), mode != Mode::Review);
        let action = match self.rng.u8(..40) {
            0..6 if can_type => Action::Type(Some(digit)),
            6..10 if can_type => Action::Tap(cell),
            10 if can_type => Action::Backspace,
            11 if can_type => Action::ChangeSelection(Selecting::Add(cell)),
            12..14 if mode == Mode::Play => Action::Mark(self.pick(Pen::ALL), digit),
            14 => Action::Paste(self.pick([sample.givens.into(), all_samples(), "53..7".into()])),
            15 => self.pick([Action::OpenFile(path), Action::OpenSample(sample)]),
            16 if self.rng.u8(..4) == 0 => Action::PastePicture(RgbaImage::new(90, 60).into()),
            17 if can_solve => self.pick([
                Action::Generate(Default::default()),
                Action::Practise(Technique::NakedPair),
            ]),
            18 if mode == Mode::StepThrough => {
                Action::Playback(Control::SetApproach(self.pick(Approach::ALL)))
            }
            19..25 => {
                use Command::*;
                return self.pick([Solve, Solve, Hint, Hint, Undo, Undo, Redo, Cancel]).into();
            }
            _ => {
                let is_an_action = |command: &Command| matches!(command.spec().effect, Effect::Act(action) if action != Action::Quit);
                let commands = Command::all().chain([Command::Rewind, Command::Restart]);
                return self.pick(commands.filter(is_an_action)).into();
            }
        };
        action.into()
    }

    fn request(&mut self, request: impl Into<Request>) {
        match request.into() {
            Request::Command(command) if !command.is_enabled(self.app()) => {}
            request => {
                match request {
                    Request::Command(Command::Solve) => {
                        self.solving = Some(self.app().sheet().clone())
                    }
                    Request::Command(Command::Cancel) => self.solving = None,
                    _ => {}
                }
                self.window.carry_out(&self.ctx, request);
            }
        }
        assert_all_is_about_the_board(self.app());
    }

    /// A job may bring another document, but only Solve may change this one.
    fn poll(&mut self) {
        let place = |app: &App| {
            (app.workspace().page(), app.draft().shelf.as_ref().map(|shelf| shelf.index))
        };
        let (before, sheet) = (place(self.app()), self.app().sheet().clone());
        self.window.app.poll(self.ctx.input(|input| input.time));
        if place(self.app()) == before && *self.app().sheet() != sheet {
            let last = self.app().draft().document.history.last().map(|step| step.edit);
            assert_eq!((last, self.solving.take()), (Some(Edit::Solve), Some(sheet)));
            assert!(self.app().sheet().values().is_solved());
            self.solutions_landed += 1;
        }
        assert_all_is_about_the_board(self.app());
    }

    fn draw(&mut self) {
        let size = self.pick([[640.0, 480.0], [1100.0, 820.0]]).into();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        let output = self.ctx.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
            eframe::App::ui(&mut self.window, ui, &mut eframe::Frame::_new_kittest());
        });
        output.drop_without_applying_deltas();
    }

    fn undo_everything(&mut self) {
        self.request(Action::Answer(Answer::Cancel));
        self.request(Action::Cancel);
        (0..2).for_each(|_| self.request(Command::Discard));
        loop {
            // Undo stops short of dropping unseen work on the rest of a collection.
            match (self.app().workspace().next_undo(), self.app().draft().unsaved_neighbour()) {
                (Some(_), _) => self.request(Command::Undo),
                (None, Some(index)) => self.request(Action::ShowPuzzle(index)),
                (None, None) => return,
            }
        }
    }
}

fn all_samples() -> String {
    Sample::ALL.map(|sample| sample.givens).join("\n")
}

/// Whatever came from a job must be true of the board as it is now.
fn assert_all_is_about_the_board(app: &App) {
    let (sheet, givens) = (app.sheet(), app.sheet().givens());
    let outcome = solver::solve(&givens);
    if let Verdict::Known(shown) = app.verdict() {
        assert_eq!(shown, outcome);
    }
    if let Some(diagnosis) = app.diagnosis() {
        assert!(matches!(
            (&diagnosis.finding, outcome),
            (Finding::Proper(_), Outcome::Unique(_))
                | (Finding::Ambiguous(_), Outcome::Multiple(_))
                | (Finding::Contradictory { .. }, Outcome::Unsolvable | Outcome::Conflict)
        ));
        if let Some(repair) = diagnosis.repairs.first() {
            assert!(solver::solve(&repair.applied_to(&givens)).only_solution().is_some());
        }
    }
    match (app.playback(), app.advice(), app.exhibit()) {
        (Some(playback), ..) => assert_eq!(playback.sheet().givens(), givens),
        (_, Some(Advice::Hint { exhibit, .. }), _) => {
            assert_eq!(exhibit.sheet.values(), sheet.values())
        }
        (_, Some(Advice::List(_)), Some(exhibit)) => {
            assert_eq!(exhibit.sheet.values(), sheet.values())
        }
        _ => {}
    }
}
