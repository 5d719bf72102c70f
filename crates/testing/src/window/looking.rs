//! What a user can see in the window, and the checks on that.

use egui::Role;
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use ninefold_core::Cell;
use ninefold_language::Phrase;

use super::User;
use super::messages::{Wording, failure_ids};

impl User {
    /// What a screen reader says of a cell's contents, such as "5, clue".
    pub fn cell(&self, row: usize, column: usize) -> String {
        self.widget(&format!("Row {row}, column {column}")).value().unwrap()
    }

    /// The row and column of each selected cell.
    pub fn selected(&self) -> Vec<(usize, usize)> {
        let cells = (1..=9).flat_map(|row| (1..=9).map(move |column| (row, column)));
        let is_selected = |(row, column): &(usize, usize)| {
            self.widget(&format!("Row {row}, column {column}")).accesskit_node().is_selected()
                == Some(true)
        };
        cells.filter(is_selected).collect()
    }

    /// The name of the control that has the keyboard focus.
    pub fn focus(&self) -> String {
        let focused = self.harness.root().children_recursive().find(Node::is_focused);
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// What a screen reader says of each of the 81 cells, row by row.
    pub fn cells(&self) -> Vec<String> {
        self.harness.query_all_by_role(Role::GridCell).map(|cell| cell.value().unwrap()).collect()
    }

    pub fn board(&self) -> String {
        let digit = |cell: &String| cell.chars().next().filter(char::is_ascii_digit).unwrap_or('.');
        self.cells().iter().map(digit).collect()
    }

    /// The verdict in the status bar.
    pub fn status(&self) -> String {
        self.harness.get_by_role(Role::Status).value().unwrap()
    }

    pub fn title(&self) -> &str {
        self.harness.state().title()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Every text on the screen, apart from the cells of the board and the announcements for screen readers.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let worded =
            nodes.filter(|node| !matches!(node.role(), Role::GridCell | Role::TextRun | Role::Log));
        worded.filter_map(|node| node.label().or(node.value())).collect()
    }

    /// The whole of the first text that has `part` in it.
    #[track_caller]
    pub fn text_with(&self, part: &str) -> String {
        let found = self.texts().into_iter().find(|text| text.contains(part));
        found.unwrap_or_else(|| panic!("no {part:?} among {:#?}", self.texts()))
    }

    /// Whether any text on the screen contains `text`. To check that a message is absent, use `shows`,
    /// which cannot be left behind by a change of wording.
    pub fn can_see(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.can_see(text), "no {text:?} among {:#?}", self.texts());
        self
    }

    /// Whether the message with this id is on the screen in English, with any arguments.
    #[track_caller]
    pub fn shows(&self, id: &str) -> bool {
        self.has_wording(&Wording::of_message(id))
    }

    fn has_wording(&self, wording: &Wording) -> bool {
        self.texts().iter().any(|text| wording.is_in(text))
    }

    /// Asserts that the message with this id is not on the screen in English, with any arguments.
    #[track_caller]
    pub fn sees_no(&mut self, id: &str) -> &mut Self {
        assert!(!self.shows(id), "the message {id} is among {:#?}", self.texts());
        self
    }

    /// Asserts that none of the messages with these ids is on the screen.
    #[track_caller]
    pub fn sees_none_of(&mut self, ids: &[&str]) -> &mut Self {
        for id in ids {
            self.sees_no(id);
        }
        self
    }

    /// Asserts that no failure, such as "Could not print", is being reported.
    #[track_caller]
    pub fn sees_no_failure(&mut self) -> &mut Self {
        self.sees_none_of(&failure_ids())
    }

    /// Asserts that a message is not on the screen with these arguments. It may be there with others.
    #[track_caller]
    pub fn sees_no_phrase(&mut self, phrase: Phrase) -> &mut Self {
        let wording = Wording::of_phrase(&phrase);
        assert!(!self.has_wording(&wording), "\"{phrase}\" is among {:#?}", self.texts());
        self
    }

    /// Asserts that no text outside the board names this cell. Its row and column count from 1.
    #[track_caller]
    pub fn sees_no_mention_of_cell(&mut self, row: usize, column: usize) -> &mut Self {
        self.sees_no_phrase(Phrase::from(Cell::new(row - 1, column - 1).unwrap()))
    }

    /// Asserts that `text` is not on the screen. This is only for text that does not come from the
    /// catalogue, such as a user's own title, a time or notation.
    #[track_caller]
    pub fn sees_no_text(&mut self, text: &str) -> &mut Self {
        assert!(!self.can_see(text), "{text:?} is among {:#?}", self.texts());
        self
    }

    #[track_caller]
    pub fn has_board(&mut self, board: &str) -> &mut Self {
        assert_eq!(self.board(), board);
        self
    }
}

/// A grid of 81 characters that starts with these cells and is otherwise empty.
pub fn starting(cells: &str) -> String {
    format!("{cells:.<81}")
}
