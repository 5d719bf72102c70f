//! Ratings, new puzzles, exercises and printouts.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::common::*;
use crate::user::User;

#[test]
fn the_panel_and_the_list_give_ratings() {
    User::with(CLASSIC).sees("Easy 1.2").sees("Hardest step: Hidden single");
    User::with(&format!("{NEEDS_CHAIN}\n{CLASSIC}\n{INKALA}"))
        .sees("Puzzle 2: Easy 1.2 · 30 clues · Hidden single")
        .sees("Puzzle 3: Extreme 9+");
}

#[test]
fn a_new_puzzle_has_the_level_and_symmetry_asked_for_and_can_be_undone() {
    let mut user = User::with(CLASSIC);
    let first = user
        .ctrl(Key::G)
        .click("Hard")
        .click("Mirror")
        .click("Make it")
        .sees("One solution")
        .board();
    assert_eq!(user.title(), "Hard puzzle – Ninefold");
    assert!(user.can_see("Hard 3.") || user.can_see("Hard 4.") || user.can_see("Hard 5."));
    user.press(Key::F2).sees("mirror");
    assert_ne!(user.ctrl(Key::G).click("Make it").board(), first);
    user.ctrl(Key::Z).has_board(&first).ctrl(Key::Z).has_board(CLASSIC);
}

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
fn a_booklet_is_saved_as_a_pdf_without_replacing_a_file_unasked() {
    let mut user = User::new();
    let path = user.home.write("book.pdf", "mine");
    user.ctrl(Key::P).click("Easy").click("6").click("Solutions at the end").click("Save as PDF…");
    user.choose_file("book").sees("Replace “book.pdf”?");
    assert_eq!(read(&path), "mine");
    user.click("Replace").sees("Exported book.pdf");
    assert!(String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains("/Count 4"));
}

#[test]
fn the_step_on_show_is_exported_with_its_words() {
    let mut user = User::with(NEEDS_CHAIN);
    user.press(Key::F4)
        .click("16 XY-Wing")
        .click("File")
        .click("Export a picture")
        .click("SVG picture");
    let svg = read(user.choose_file("wing").home.path("wing.svg"));
    assert!(svg.contains(">If it is 4, then r3c6 must be 7.<") && svg.contains("stroke-dasharray"));
}

#[test]
fn a_collection_is_printed_as_its_list_shows_it() {
    let mut user = User::with(&crate::collections::mixed());
    user.click("Show").click("One solution").ctrl(Key::P).click("2 puzzles").click("Save as PDF…");
    let pdf = std::fs::read(user.choose_file("two").home.path("two.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
}

#[test]
fn a_cancelled_booklet_writes_nothing() {
    let mut user = User::new();
    let path = user.home.path("book.pdf");
    user.ctrl(Key::P).click("Extreme").click("96").click("Save as PDF…");
    user.event(Event::Text(path.display().to_string())).harness.key_press(Key::Enter);
    user.harness.run_steps(3);
    user.press(Key::Escape).sees("Cancelled");
    assert!(!path.exists());
}
