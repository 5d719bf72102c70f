//! Finding out what is wrong with the clues, and repairing them.

use egui::Key;

use crate::common::*;
use crate::user::User;

#[test]
fn a_mistyped_puzzle_is_left_in_peace_until_it_is_all_in_and_then_repaired_with_a_click() {
    let mut user = User::new();
    user.type_keys(&MISTYPED[..60]).sees("Keep going").sees_no("Apply");
    user.type_keys(&MISTYPED[60..]).sees("This puzzle has no solution");
    user.click("Show the clues that contradict").sees("cannot all be right");
    user.click("Apply: Change r1c2 from 1 to 3").has_board(CLASSIC).sees("Exactly one solution");
    user.ctrl(Key::Z).has_board(MISTYPED).sees("Change r1c2 from 1 to 3");
}

#[test]
fn a_skipped_blank_is_repaired_although_it_shows_as_duplicates() {
    let mut user = User::with(&format!("{}{}.", &CLASSIC[..28], &CLASSIC[29..]));
    user.sees("appears twice").click("Apply: Move r4c4 to r9c8 on by one cell").has_board(CLASSIC);
}

#[test]
fn someone_who_stops_early_can_ask() {
    let mut user = User::new();
    user.type_keys(&CLASSIC[..54])
        .sees_no("There are")
        .click("That is all of them")
        .sees("There are");
    user.sees("row 8 have no clue");
}

#[test]
fn several_solutions_are_counted_paged_through_and_settled() {
    let mut user = User::with(&CLASSIC_SOLUTION.replace(['1', '2', '3'], "."));
    let count = oracle::solutions(&oracle::parse(&user.board()), 999).len();
    user.sees(&format!("There are {count} solutions, which differ in 27 shaded cells."))
        .sees("No clue is 1, 2 or 3");
    user.click("Look through the solutions").sees(&format!("Solution 1 of {count}"));
    user.click("Previous solution")
        .sees(&format!("Solution {count} of"))
        .click("Back to the clues");
    user.click("Suggest the clues");
    let offer = user.text_with("Apply: Add");
    user.click(&offer).sees("One solution");
}

#[test]
fn clues_to_remove_are_offered_where_no_single_slip_explains_it() {
    let mut user = User::with(&format!("535{}9", &CLASSIC[3..80].replace("8..7", "8.97")));
    user.sees("It takes removing 2 clues").click("Apply: Remove r1c3 and r9c7").has_board(CLASSIC);
}

#[test]
fn a_setter_can_minimise() {
    let mut user = User::with(CLASSIC);
    user.sees_no("For setters").press(Key::F2).sees("30 clues, with rotational symmetry.");
    user.click("Minimise")
        .sees("It is minimal")
        .sees("One solution")
        .ctrl(Key::Z)
        .has_board(CLASSIC);
}
