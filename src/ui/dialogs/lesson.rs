//! A lesson: the idea, then its example a sentence at a time, and the ways to try it.

use egui::{Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};
use ninefold_core::{CellSet, IndexBase};
use ninefold_language::{Phrase, tr};
use ninefold_logic::explain::Topic;
use ninefold_render::scene::NoteLayout;

use super::{button_row, lesson_legend, modal};
use crate::app::{
    Action, GameAction, GameKind, HintAction, LessonView, PuzzleAction, SentenceMove, StepView,
};
use crate::ui::widgets::{announced, caption, explained, scrolling};
use crate::ui::{Outbox, UiRequest, board, paint, rich_text, theme};

const GUTTER: f32 = 18.0;

enum Choice {
    /// Goes on in the example, or back.
    Read(SentenceMove),
    Do(Action),
    Close,
}

/// A lesson that is open. While no sentence of its example is being read, it shows the idea beside the whole
/// picture.
pub struct OpenLesson {
    topic: Topic,
    paragraphs: Vec<Phrase>,
    example: StepView,
    highlight: CellSet,
}

impl OpenLesson {
    pub fn new(topic: Topic, LessonView { paragraphs, example }: &LessonView) -> Self {
        Self {
            topic,
            paragraphs: paragraphs.clone(),
            example: example.clone(),
            highlight: CellSet::EMPTY,
        }
    }

    /// Draws the dialog, and returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, eureka: bool, outbox: &mut Outbox) -> bool {
        let answer = modal(ui, self.topic.heading(), 940.0, Choice::Close, |ui| {
            let room = (ui.ctx().content_rect().height() - 170.0).min(ui.available_width() * 0.54);
            let side = ((room - GUTTER).max(9.0) / 9.0).floor() * 9.0;
            ui.horizontal_top(|ui| {
                self.diagram(ui, side);
                ui.add_space(12.0);
                let area = ScrollArea::vertical()
                    .auto_shrink(false)
                    .min_scrolled_height(side + GUTTER)
                    .max_height(side + GUTTER);
                scrolling(ui, area, |ui| _ = ui.vertical(|ui| self.words(ui, eureka)));
            });
            button_row(ui, self.buttons())
        });
        match answer {
            None => {}
            Some(Choice::Read(how)) => {
                self.example.read(how);
                ui.ctx().request_repaint();
            }
            Some(Choice::Do(action)) => {
                outbox.send(action);
                return false;
            }
            Some(Choice::Close) => return false,
        }
        true
    }

    fn is_at_last_sentence(&self) -> bool {
        self.example.current_sentence() == Some(self.example.explanation.sentences.len() - 1)
    }

    /// The buttons from right to left. The first always leads on, up to the exercises.
    fn buttons(&self) -> Vec<(Phrase, Choice)> {
        let back = (tr!("back"), Choice::Read(SentenceMove::Previous));
        let mut to_try =
            vec![(tr!("practise-it"), Choice::Do(PuzzleAction::Practise(self.topic).into()))];
        // A game is offered only for topics in the course. For other techniques, a puzzle that needs them
        // might never be found.
        if Topic::in_course().any(|topic| topic == self.topic) {
            let game = GameAction::New(GameKind::Needing(self.topic.technique()));
            let name = if self.topic == Topic::Rules {
                tr!("play-a-game")
            } else {
                tr!("play-a-game-that-needs-it")
            };
            to_try.push((name, Choice::Do(game.into())));
        }
        let mut buttons = Vec::new();
        if self.example.current_sentence().is_none() {
            buttons.push((tr!("see-the-example"), Choice::Read(SentenceMove::Next)));
            buttons.push(to_try.remove(0));
        } else if self.is_at_last_sentence() {
            buttons.append(&mut to_try);
            buttons.push(back);
        } else {
            buttons.extend([(tr!("next"), Choice::Read(SentenceMove::Next)), back]);
        }
        buttons.push((tr!("close"), Choice::Close));
        buttons
    }

    fn diagram(&self, ui: &mut Ui, side: f32) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side + GUTTER), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("diagram-of-the-example")));
        let scene = self
            .example
            .scene_over(&self.example.board, NoteLayout::Fixed)
            .with_highlight(self.highlight);
        let place = Rect::from_min_size(rect.min.round() + Vec2::splat(GUTTER), Vec2::splat(side));
        paint::scene(ui.painter(), place, &scene, theme::palette(ui));
        board::number_lines(ui, place, GUTTER, IndexBase::One, None);
    }

    fn words(&mut self, ui: &mut Ui, eureka: bool) {
        ui.set_max_width((ui.available_width() - 10.0).max(0.0));
        match self.example.current_sentence() {
            None => {
                caption(ui, tr!("the-idea"));
                for text in &self.paragraphs {
                    explained(ui, text);
                }
            }
            Some(last) => self.example(ui, last, eureka),
        }
        ui.separator();
        lesson_legend::show(ui, &self.example);
    }

    /// Draws the example's sentences as far as the one at index `last`, and after them all its conclusion.
    fn example(&mut self, ui: &mut Ui, last: usize, eureka: bool) {
        let count = self.example.explanation.sentences.len();
        caption(ui, tr!("example-sentence", number = last + 1, count));
        let mut outbox = Outbox::default();
        announced(ui, |ui| {
            rich_text::sentences_up_to(ui, &self.example, last, &mut outbox);
            if self.is_at_last_sentence() {
                ui.add_space(5.0);
                rich_text::conclusion(ui, &self.example, &mut outbox);
                if eureka {
                    rich_text::notation(ui, &self.example, &mut outbox);
                }
            }
        });
        ui.add_space(4.0);
        let has_highlight_moved =
            std::mem::replace(&mut self.highlight, outbox.highlight) != outbox.highlight;
        if has_highlight_moved || !outbox.requests.is_empty() {
            ui.ctx().request_repaint();
        }
        for request in outbox.requests {
            // A click on the sentence that is being read would otherwise leave the example.
            if let UiRequest::Action(Action::Hint(HintAction::Read(how))) = request
                && how != SentenceMove::Toggle(last)
            {
                self.example.read(how);
            }
        }
    }
}
