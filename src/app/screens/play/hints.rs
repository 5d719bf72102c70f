//! Asking for hints and checks, and acting on them.

use super::{Play, rewind};
use crate::app::advice::Question;
use crate::app::screens::Context;
use crate::app::{Advice, HintAction, Stage, StepView, Workspace};
use crate::board::Source;
use crate::formats::Edit;
use crate::logic::Obstacle;

impl Play {
    pub(super) fn use_hint(
        &mut self,
        action: HintAction,
        workspace: &mut Workspace,
        context: &Context,
    ) {
        let is_running = self.adviser.is_running();
        match (action, self.adviser.advice_mut()) {
            (HintAction::Next, Some(Advice::Hint { stage: stage @ Stage::Where, .. })) => {
                *stage = Stage::Technique;
            }
            (
                HintAction::Next,
                Some(Advice::Hint { stage: stage @ Stage::Technique, view, .. }),
            ) => {
                *stage = Stage::Whole;
                if let Some(placed) = view.step.place {
                    self.select(placed.cell, workspace);
                }
            }
            (HintAction::Next, Some(Advice::Hint { .. })) | (HintAction::Apply, _) => {
                self.apply_step(workspace)
            }
            (HintAction::Next, Some(&mut Advice::Obstacle { obstacle, is_located: true })) => {
                let is_about_marks = matches!(obstacle, Obstacle::LostCandidates(_));
                let edit = if is_about_marks { Edit::Candidates } else { Edit::Erase };
                self.edit(workspace, edit, |sheet| rewind::correct(sheet, obstacle));
            }
            (
                HintAction::Next | HintAction::CheckWork,
                Some(Advice::Obstacle { is_located, .. }),
            ) => {
                *is_located = true;
            }
            (HintAction::Next, _) if is_running => {}
            (HintAction::Next, _) => self.ask(Question::NextStep, workspace, context),
            (HintAction::CheckWork, _) => self.ask(Question::AnyMistakes, workspace, context),
            (HintAction::ListSteps, _) => self.ask(Question::AllSteps, workspace, context),
            (HintAction::ChooseStep(index), _) => self.adviser.choose(index),
            (HintAction::Read(how), _) => {
                self.adviser.step_mut().into_iter().for_each(|step| step.read(how))
            }
            (HintAction::Dismiss, _) => self.adviser.dismiss(),
        }
    }

    fn ask(&mut self, question: Question, workspace: &Workspace, context: &Context) {
        self.tools.timer.resume();
        self.adviser.ask(question, workspace.open().document.clone(), context);
    }

    fn apply_step(&mut self, workspace: &mut Workspace) {
        let Some(StepView { step, position, .. }) = self.adviser.step() else { return };
        let (step, mut after) = (step.clone(), position.clone());
        step.apply(&mut after);
        self.edit(workspace, Edit::Hint, |sheet| match step.place {
            Some(placed) => sheet.answer(placed, Source::Player),
            None => after.write_candidates(sheet, step.remove.cells()),
        });
    }
}
