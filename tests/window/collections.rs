use egui::{Event, Key};

use crate::common::*;
use crate::user::{Home, User};

pub fn mixed() -> String {
    [&CLASSIC[1..], CLASSIC, MISPRINT, "53..7", INKALA, TWO_ONES, SPARSE_WITH_MANY].join("\n")
}

fn browsing() -> User {
    let home = Home::new();
    home.start_with(Some(&home.write("mixed.txt", mixed())))
}

#[test]
fn broken_lines_are_listed_and_stepped_over() {
    let mut user = browsing();
    user.has_board(CLASSIC).sees("2 of 7").sees("Puzzle 1: Line 1 has 80 cells, expected 81.");
    user.sees("Puzzle 3: No solution · 29 clues").click("Next puzzle").has_board(MISPRINT);
    user.ctrl(Key::ArrowDown).has_board(INKALA).click("Previous puzzle").has_board(MISPRINT);
    user.click("Puzzle 4: Line 4 has 5 cells, expected 81.").has_board(MISPRINT);
}

#[test]
fn the_list_is_filtered_and_sorted_and_next_follows_it() {
    let mut user = browsing();
    user.click("Show")
        .click("One solution")
        .sees_no("Puzzle 3")
        .click("Next puzzle")
        .has_board(INKALA);
    user.click("Sort").click("Fewest clues").click("Next puzzle").has_board(CLASSIC);
}

#[test]
fn a_number_jumps_far_into_a_long_list_without_typing_on_the_board() {
    let mut user = User::with(&(format!("{CLASSIC}\n").repeat(20_000) + INKALA));
    user.click_cell(1, 3)
        .sees("1 of 20,001")
        .click("Go to puzzle number")
        .type_keys("2")
        .has_board(CLASSIC);
    user.event(Event::Text("20,001".to_owned())).press(Key::Enter).has_board(INKALA);
    user.sees("Puzzle 20,001: Extreme").sees_no("Puzzle 1:");
}

#[test]
fn progress_survives_looking_elsewhere_and_a_crash_and_is_asked_about() {
    let played = CLASSIC.replacen('.', "4", 1);
    let mut user = browsing();
    user.click_cell(1, 3).type_keys("4").click("Next puzzle").sees("Puzzle 2 · started");
    user.ctrl(Key::Z).has_board(MISPRINT);
    let home = user.home.clone();
    drop(user);

    let mut user = home.start();
    user.has_board(MISPRINT).ctrl(Key::N).sees("Save puzzle 2 of “mixed.txt”?").has_board(&played);
    user.click("Save first").press(Key::Enter).has_board(EMPTY);
    user.open("mixed-2.ron").has_board(&played);
    assert_eq!(read(home.path("mixed.txt")), mixed());
}

#[test]
fn opening_a_collection_can_be_undone_and_redone() {
    let mut user = User::with(INKALA);
    user.paste(&mixed()).sees("2 of 7").ctrl(Key::Z).has_board(INKALA).sees_no("2 of 7");
    user.ctrl(Key::Y).sees("2 of 7");
}

#[test]
fn one_puzzle_never_replaces_a_collection() {
    let mut user = browsing();
    user.click("File")
        .click("Export")
        .click("One line")
        .choose_file("mixed.txt")
        .sees("It holds a collection");
    assert_eq!(read(user.home.path("mixed.txt")), mixed());
}

#[test]
fn export_and_copy_as_say_when_they_leave_work_out() {
    let mut user = User::with(CLASSIC);
    user.click_cell(1, 3)
        .type_keys("4")
        .click("File")
        .click("Export")
        .click("SadMan .sdk")
        .choose_file("out");
    assert!(read(user.sees_no("left out").home.path("out.sdk")).contains("[State]\n534"));
    assert_eq!(user.title(), "Untitled* – Ninefold");
    user.click("Edit")
        .click("Copy as")
        .click("SudokuWiki link")
        .sees("Some of your work was left out");
}

#[test]
fn a_cancelled_listing_can_be_finished() {
    let mut user = User::new();
    user.harness.event(Event::Paste(format!("{INKALA}\n").repeat(60_000)));
    while !user.can_see("Next puzzle") {
        user.harness.step();
    }
    user.press(Key::Escape).click("Finish the list").sees("1 of 60,000").sees_no("Finish the list");
}

#[test]
fn a_pasted_collection_comes_back_on_the_puzzle_that_was_showing() {
    let mut user = User::with(&mixed());
    assert!(user.click_cell(1, 3).type_keys("4").click("Next puzzle").ctrl(Key::Q).has_quit());
    let home = user.home.clone();
    drop(user);
    home.start().has_board(MISPRINT).sees("Puzzle 2 · started");
}

#[test]
fn the_faulty_puzzles_and_the_hard_ones_are_each_a_click_away() {
    let mut user = browsing();
    user.click("Show 5 faulty puzzles").sees("5 puzzles listed").sees_no("Puzzle 2");
    user.click("Show").click("Extreme").sees("1 puzzle listed").sees("Puzzle 5");
    user.click("Show").click("All").click("Sort").click("Hardest");
    user.click("Previous puzzle").has_board(INKALA);
}

#[test]
fn a_repair_shows_in_the_list_and_in_its_export_which_never_replaces_the_collection() {
    let home = Home::new();
    let text = format!("{MISTYPED}\n{INKALA}\n");
    let mut user = home.start_with(Some(&home.write("two.txt", &text)));
    user.click("Apply: Change r1c2 from 1 to 3").sees("Puzzle 1 · edited: Easy 1.2");
    user.click("Next puzzle").sees("Puzzle 1 · edited: Easy 1.2");
    user.click("File").click("Export the list").click("One line").choose_file("mended");
    user.sees("Exported 2 puzzles to mended.txt");
    assert_eq!(read(home.path("mended.txt")), format!("{CLASSIC}\n{INKALA}\n"));
    user.click("File").click("Export the list").click("One line").choose_file("two.txt");
    user.click("Replace").sees("It is the collection that is open");
    assert_eq!(read(home.path("two.txt")), text);
}

#[test]
fn an_export_spares_the_collection_even_after_its_puzzle_was_saved_elsewhere() {
    let mut user = browsing();
    user.save_as("one.ron").sees("Saved one.ron");
    user.click("File").click("Export the list").click("One line").choose_file("mixed.txt");
    user.click("Replace").sees("It is the collection that is open");
    assert_eq!(read(user.home.path("mixed.txt")), mixed());
}
