//! Which method carries out each action.

use super::prompt::Target;
use super::{Action, App, Departure};
use crate::board::Sheet;
use crate::formats::{Edit, Format};
use crate::print::Output;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        if self.amend_review(&action) || self.answer_exercise(&action) {
            return;
        }
        let just_typed = self.just_typed.take();
        match action {
            Action::Select(cell) => self.select(cell),
            Action::Tap(cell) => self.tap(cell),
            Action::ChangeSelection(how) => self.change_selection(how),
            Action::Move(direction) => self.select(direction.step_from(self.cursor())),
            Action::Type(digit) => self.type_in(digit, just_typed),
            Action::Backspace => self.backspace(just_typed),
            Action::Erase => self.erase(),
            Action::Mark(pen, digit) => self.mark(pen, digit),
            Action::SetPen(pen) => self.tools.pen = pen,
            Action::Highlight(what) => {
                self.tools.highlight = Some(what).filter(|_| self.tools.highlight != Some(what))
            }
            Action::FillCandidates => self.fill_candidates(),
            Action::InsertCell => self.insert_cell(),
            Action::RemoveCell => self.remove_cell(),
            Action::ClearAnswers => {
                self.edit(Edit::Clear, |s| *s = Sheet::from_givens(&s.givens()))
            }
            Action::ClearBoard => self.edit(Edit::Clear, |sheet| *sheet = Sheet::default()),
            Action::Undo => self.workspace.undo(),
            Action::Redo => self.workspace.redo(),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::Solve => self.solve(),
            Action::Cancel => self.cancel(),
            Action::Playback(control) => self.control_playback(control),
            Action::ContinueFromHere => self.continue_from_here(),
            Action::Hint => self.hint(),
            Action::ListSteps => self.list_steps(),
            Action::ChooseStep(index) => self.adviser.choose(index),
            Action::ApplyStep => self.apply_step(),
            Action::DismissAdvice => self.adviser.dismiss(),
            Action::Read(how) => self.read(how),
            Action::SwitchTechniques(techniques, on) => self.switch_techniques(techniques, on),
            Action::Toggle(switch) => self.settings.toggle(switch),
            Action::CheckWork => self.check_work(),
            Action::Rewind => self.rewind(),
            Action::Restart => self.restart(),
            Action::Pause => self.pause_or_resume(),
            Action::SetLens(lens) => {
                // The board can show only one of them.
                self.adviser.dismiss();
                self.diagnosing.lens = lens;
            }
            Action::SetClues(edit, clues) => self.set_clues(edit, &clues),
            Action::FinishTyping => self.diagnosing.has_all_clues = true,
            Action::ShowPuzzle(index) => self.show_puzzle(index),
            Action::NextPuzzle | Action::PreviousPuzzle => {
                if let Some(index) = self.puzzle_beside(action == Action::NextPuzzle) {
                    self.show_puzzle(index);
                }
            }
            Action::Arrange(how) => self.collection.iter_mut().for_each(|list| list.arrange(how)),
            Action::Relist => self.collection = None,
            Action::New => self.depart(Departure::New),
            Action::Open => self.choose_file_to_open(),
            Action::OpenFile(path) => self.open_file(path),
            Action::OpenSample(sample) => self.depart(Departure::Open(Box::new(sample.load()))),
            Action::Paste(text) => self.paste(text),
            Action::PastePicture(pixels) => self.paste_picture(pixels),
            Action::Review(how) => self.steer_review(how),
            Action::Recover => self.depart(Departure::Recover),
            Action::Save => self.save(None),
            Action::SaveAs => self.save_as(Target::Puzzle(Format::Native), None),
            Action::Export(format) => self.save_as(Target::Puzzle(format), None),
            Action::ExportList(format) => self.save_as(Target::List(format), None),
            Action::Generate(request) => self.generate(request),
            Action::Practise(technique) => self.practise(technique),
            Action::Pick(candidate) => self.select(candidate.cell),
            Action::Print(printout) => self.print(printout, Output::Pdf, None),
            Action::SavePrintout(printout, output) => self.choose_where_to_print(printout, output),
            Action::Quit => self.depart(Departure::Quit),
            Action::Answer(answer) => self.answer(answer),
            Action::Copied(Format::Line) => self.remark = Some("Copied the clues".to_owned()),
            Action::Copied(format) => {
                self.remark = Some(format!("Copied: {}", format.spec().label));
                self.mention_dropped_work(format);
            }
            Action::Dismiss(notice) => self.notices.retain(|other| *other != notice),
            Action::DismissRecovery => self.autosave.dismiss_left_behind(),
            Action::SetTheme(theme) => self.settings.set_theme(theme),
            Action::Rescale(how) => self.rescale(how),
            Action::ClearRecentFiles => self.settings.clear_recent(),
        }
    }
}
