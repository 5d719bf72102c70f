//! Thousands of seeded requests, made without waiting for the jobs that they start. The seed also
//! fixes the puzzles and exercises that the app makes; only the timing of its jobs varies.

use fastrand::Rng;
use image::RgbaImage;

use super::*;
use crate::app::{
    Advice, Answer, Approach, CollectionAction, GameAction, GameKind, Mode, Pen, Post, Prompt,
    Sample, Screen, SelectionChange, SetterAction, StepAction, Verdict, WhatIfAction,
};
use crate::board::{Candidate, Cell, Digit, Sheet, Transform};
use crate::diagnosis::Finding;
use crate::explain::Topic;
use crate::formats::Edit;
use crate::logic::Technique;
use crate::phrase::Language;
use crate::rating::Level;
use crate::solver::{self, Outcome};
use crate::ui::command::Command;

const SEEDS: u64 = 8;
const REQUESTS: usize = 750;
const FILES: [&str; 4] = ["start.txt", "list.txt", "saved.ron", "missing.ron"];

struct StressRun {
    window: Window,
    ctx: Context,
    folder: tempfile::TempDir,
    rng: Rng,
    /// The board that Solve was last asked about, unless that was cancelled.
    solving: Option<Sheet>,
    solutions_landed: usize,
    requests_while_hidden: usize,
}

#[test]
fn nothing_panics_no_stale_result_lands_and_undo_returns_to_the_start() {
    let (mut solutions_landed, mut requests_while_hidden) = (0, 0);
    for seed in 0..SEEDS {
        println!("Seed {seed}");
        let mut run = StressRun::new(seed);
        let start = run.app().workspace().sheet().clone();
        let first = run.app().workspace().document_id();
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
        assert_eq!(
            (run.app().workspace().document_id(), run.app().workspace().sheet()),
            (first, &start)
        );
        solutions_landed += run.solutions_landed;
        requests_while_hidden += run.requests_while_hidden;
    }
    assert!(solutions_landed > 0, "the run never tested a solve");
    assert!(requests_while_hidden > 0, "the run never hid the document");
}

impl StressRun {
    fn new(seed: u64) -> Self {
        let (folder, ctx) = (tempfile::tempdir().unwrap(), Context::default());
        let start = folder.path().join(FILES[0]);
        std::fs::write(&start, Sample::ALL[0].givens).unwrap();
        std::fs::write(folder.path().join(FILES[1]), all_samples()).unwrap();
        let window = Window::self_contained(
            &ctx,
            folder.path(),
            Some(&start),
            seed,
            chrono::NaiveDateTime::default(),
            Language::ENGLISH,
        );
        Self {
            window,
            ctx,
            folder,
            rng: Rng::with_seed(seed),
            solving: None,
            solutions_landed: 0,
            requests_while_hidden: 0,
        }
    }

    fn app(&self) -> &App {
        &self.window.app
    }

    fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        self.rng.choice(Vec::from_iter(choices)).unwrap()
    }

    /// Anything at any time, since the app must refuse what does not suit the screen. A prompt is
    /// modal, though.
    fn random_request(&mut self) -> UiRequest {
        let (cell, digit) = (self.pick(Cell::all()), self.pick(Digit::all()));
        let (sample, file) = (self.pick(Sample::ALL), self.pick(FILES));
        let path = self.folder.path().join(file);
        if let Some(prompt) = self.app().prompt() {
            return FileAction::Answer(match prompt {
                Prompt::Choose(_) => Answer::File { path, confirmed: self.rng.bool() },
                _ => self.pick([Answer::Cancel, Answer::Save, Answer::Proceed, Answer::Proceed]),
            })
            .into();
        }
        let action: Action = match self.rng.u8(..40) {
            0..6 => BoardAction::Type(Some(digit)).into(),
            6..10 => BoardAction::Tap(Candidate::new(cell, digit)).into(),
            10 => BoardAction::Backspace.into(),
            11 => BoardAction::ChangeSelection(SelectionChange::Add(cell)).into(),
            12..14 => BoardAction::Mark(self.pick(Pen::ALL), digit).into(),
            14 => {
                FileAction::Paste(self.pick([sample.givens.into(), all_samples(), "53..7".into()]))
                    .into()
            }
            15 => self.pick([FileAction::OpenFile(path), FileAction::OpenSample(sample)]).into(),
            16 if self.rng.u8(..4) == 0 => {
                FileAction::PastePicture(RgbaImage::new(90, 60).into()).into()
            }
            17 if self.rng.bool() => {
                PuzzleAction::Practise(Topic::Technique(Technique::NakedPair)).into()
            }
            17 => GameAction::New(GameKind::at(Level::Medium)).into(),
            25 if let Some(id) =
                self.app().games().latest(2).pop().map(|summary| summary.game.id) =>
            {
                use GameAction::*;
                self.pick([Continue(id), Replay(id), Delete(id), UndoDelete, AnswerOffer(true)])
                    .into()
            }
            18 if self.rng.bool() => PuzzleAction::Watch(Approach::BACKTRACKING).into(),
            18 => StepAction::SetApproach(self.pick(Approach::ALL)).into(),
            26 => self
                .pick([
                    SetterAction::Close,
                    SetterAction::Draw(true),
                    SetterAction::Transform(Transform::Rotate),
                ])
                .into(),
            19..25 => {
                use Command::*;
                return self.pick([Solve, Solve, Hint, Hint, Undo, Undo, Redo, Cancel]).into();
            }
            _ => {
                let is_an_action = |command: &Command| matches!(command.spec().effect, Effect::Act(action) if action != FileAction::Quit.into());
                let commands = Command::all()
                    .chain([
                        Command::Rewind,
                        Command::Restart,
                        Command::WhatIf(WhatIfAction::Conclude),
                    ])
                    .chain([Post::Position, Post::Step, Post::Path].map(Command::CopyPost));
                return self.pick(commands.filter(is_an_action)).into();
            }
        };
        action.into()
    }

    fn request(&mut self, request: impl Into<UiRequest>) {
        let (request, app) = (request.into(), self.app());
        let (visit, sheet) = (app.workspace().visit(), app.workspace().sheet().clone());
        let is_hidden = !app.screen().shows_document();
        match request {
            UiRequest::Command(command) if !command.is_enabled(app) => {}
            UiRequest::Command(Command::Solve) => self.solving = Some(sheet.clone()),
            UiRequest::Command(Command::Cancel) => self.solving = None,
            _ => {}
        }
        self.window.carry_out(&self.ctx, request.clone());
        if is_hidden && self.app().workspace().visit() == visit {
            assert_eq!(
                *self.app().workspace().sheet(),
                sheet,
                "{request:?} changed a hidden board"
            );
            self.requests_while_hidden += 1;
        }
        assert_all_is_about_the_board(self.app());
    }

    /// A job may bring another document, but only Solve may change this one.
    fn poll(&mut self) {
        let workspace = self.app().workspace();
        let (visit, sheet) = (workspace.visit(), workspace.sheet().clone());
        self.window.app.poll(self.ctx.input(|input| input.time));
        let workspace = self.window.app.workspace();
        if workspace.visit() == visit && *workspace.sheet() != sheet {
            let last = workspace.open().document.history.last().map(|step| step.edit);
            assert_eq!((last, self.solving.take()), (Some(Edit::Solve), Some(sheet)));
            assert!(workspace.sheet().values().is_solved());
            self.solutions_landed += 1;
        }
        assert_all_is_about_the_board(self.app());
    }

    fn draw(&mut self) {
        let size = self.pick([[640.0, 480.0], [1100.0, 820.0]]).into();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        self.pick(Language::all()).make_current();
        let output = self.ctx.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
            eframe::App::ui(&mut self.window, ui, &mut eframe::Frame::_new_kittest());
        });
        output.drop_without_applying_deltas();
        Language::ENGLISH.make_current();
    }

    fn undo_everything(&mut self) {
        self.request(FileAction::Answer(Answer::Cancel));
        self.request(Action::Cancel);
        // A save may still be on its way to opening another document.
        self.window.app.shut_down();
        self.poll();
        self.request(FileAction::Answer(Answer::Cancel));
        (0..2).for_each(|_| self.request(Command::Discard));
        self.request(FileAction::Answer(Answer::Proceed));
        self.request(PuzzleAction::Show(Mode::Play));
        for _ in 0..10 * REQUESTS {
            // Undo stops short of dropping unseen work on the rest of a collection.
            let workspace = self.app().workspace();
            match (
                workspace.next_undo(),
                workspace.collection().and_then(|all| all.other_unsaved()),
            ) {
                (Some(_), _) => self.request(Command::Undo),
                (None, Some(key)) => self.request(CollectionAction::ShowWork(key)),
                (None, None) => return,
            }
        }
        panic!("Undo never came to an end");
    }
}

fn all_samples() -> String {
    Sample::ALL.map(|sample| sample.givens).join("\n")
}

/// Whatever came from a job must be true of the board as it is now.
fn assert_all_is_about_the_board(app: &App) {
    let (board, givens) = (app.board(), app.clues().givens);
    assert_eq!(board.sheet.givens(), givens);
    assert!(
        app.messages()
            .notices()
            .iter()
            .all(|notice| !notice.text.to_string().contains("fault inside"))
    );
    let outcome = solver::solve(&givens);
    if let Verdict::Known(shown) = app.analysis().verdict() {
        assert_eq!(shown, outcome);
    }
    if let Some(diagnosis) = app.analysis().diagnosis() {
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
    if let Screen::Play(play) = app.screen() {
        let hinted =
            if let Some(Advice::Hint(hint)) = play.advice() { Some(&hint.view) } else { None };
        let is_why = matches!(play.advice(), Some(Advice::WrongDigit(..)));
        if let Some(view) = hinted.or(board.step).filter(|_| !is_why) {
            assert_eq!(view.sheet.values(), app.workspace().sheet().values());
        }
    }
}
