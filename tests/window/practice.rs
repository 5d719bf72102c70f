//! Exercises.

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::NodeT;

use crate::common::*;
use crate::user::User;

/// Each empty cell with its candidates.
fn candidates(user: &User) -> Vec<((usize, usize), String)> {
    let cells = (1..=9).flat_map(|row| (1..=9).map(move |column| (row, column)));
    let described = cells.map(|(row, column)| ((row, column), user.cell(row, column)));
    let empty = described.filter(|(_, text)| text.starts_with("empty"));
    empty.map(|(cell, text)| (cell, text.chars().filter(char::is_ascii_digit).collect())).collect()
}

#[test]
fn an_exercise_is_marked_and_explained_and_leaves_the_board_alone() {
    let mut user = User::with(CLASSIC);
    user.click("Solving").click("Practise…").click("Naked single").sees("Practise: Naked single");
    let cells = candidates(&user);
    let mut mark = |((row, column), digits): &((usize, usize), String)| {
        user.widget(&format!("Row {row}, column {column}")).click_accesskit();
        user.settle().type_keys(&digits[..1]).type_keys("K").can_see("Not quite")
    };
    let wrong = cells.iter().find(|(_, digits)| digits.len() > 1).unwrap();
    assert!(mark(wrong) && !mark(wrong));
    let ((row, column), digit) = cells.iter().rfind(|(_, digits)| digits.len() == 1).unwrap();
    let cell = user.widget(&format!("Row {row}, column {column}")).rect();
    let slot = digit.parse::<u8>().unwrap() - 1;
    let pos = cell.lerp_inside([slot % 3, slot / 3].map(|third| 0.2 + 0.3 * f32::from(third)));
    user.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        user.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    user.click("Check");
    user.sees("That is right").sees("can only be").click("Back to my board").has_board(CLASSIC);
}

#[test]
fn a_lesson_leads_to_an_exercise_whose_answer_can_be_shown() {
    let mut user = User::with(NEEDS_CHAIN);
    user.press(Key::F4).click("7 X-Wing").click("About this technique").click("Practise it");
    user.sees("mark the candidates that it removes")
        .click("Show me")
        .sees("each need their own")
        .sees("Proved");
}

#[test]
fn nothing_done_in_an_exercise_reaches_the_hidden_board_and_copy_takes_the_exercise() {
    let mut user = User::with(CLASSIC);
    user.click_cell(1, 3).type_keys("4").click_cell(1, 4).type_keys("6").ctrl(Key::Z);
    let mine = user.cells();
    let exercise = user.choose(&["Solving", "Practise…", "Naked pair"]).board();
    user.ctrl(Key::Z).ctrl(Key::Y).ctrl(Key::Y).ctrl(Key::Enter).type_keys("FT").ctrl(Key::I);
    for (menu, item) in [
        ("Edit", "Undo"),
        ("Edit", "Clear answers"),
        ("Edit", "Clear board"),
        ("Solving", "Restart"),
    ] {
        assert!(user.click(menu).widget(item).accesskit_node().is_disabled(), "{item}");
        user.click(menu);
    }
    assert_eq!(user.choose(&["Edit", "Copy board"]).clipboard, exercise);
    let clues = user.event(Event::Copy).clipboard.clone();
    assert!(
        clues != CLASSIC && clues.chars().zip(exercise.chars()).all(|(a, b)| a == '.' || a == b)
    );
    assert_eq!(user.sees("Practising").press(Key::Escape).cells(), mine);
    assert_eq!(user.ctrl(Key::Y).cell(1, 4), "6, yours");
}
