//! Starting games, and finding them again.

use egui::{Event, Key};

use crate::common::*;
use crate::saved_games::{SavedGame, write_many};
use crate::user::{Home, User};

/// Makes a move in the first empty cell, and gives every cell as it then is.
pub fn begin(user: &mut User) -> Vec<String> {
    let at = user.board().find('.').unwrap();
    user.click_cell(at / 9 + 1, at % 9 + 1).ctrl(Key::Num1).ctrl(Key::Num2).cells()
}

#[test]
fn the_first_screen_deals_any_level_in_one_click_and_easy_has_plenty_of_clues() {
    for level in ["Easy", "Medium", "Hard", "Expert", "Extreme"] {
        let mut user = User::new();
        let clues = user.click(&format!("{level} game")).board().matches(char::is_numeric).count();
        assert_eq!((36..=42).contains(&clues), level == "Easy", "{clues} clues");
        assert_eq!(user.title(), format!("{level} puzzle – Ninefold"));
        assert!(user.press(Key::F2).text_with(&format!("{level} ")).starts_with(level));
    }
}

#[test]
fn todays_puzzle_is_the_same_for_everyone_and_another_tomorrow() {
    // It may never change, or two releases would disagree about the day's puzzle.
    const MONDAY: &str =
        ".8..9.37.4...23...2.97.1.5....8..7457.45.98.1825..7....4.9.85.7...37...6.71.5..8.";
    let mut user = User::new();
    assert_eq!(user.click("Easy game").ctrl(Key::D).board(), MONDAY);
    let cells = begin(User::new().click("Today’s puzzle").has_board(MONDAY));
    assert_eq!(begin(&mut user), cells);
    assert_eq!(user.ctrl(Key::N).click("Today’s puzzle").cells(), cells);
    user.home.pass_days(1);
    assert_ne!(user.home.start().click("Today’s puzzle").board(), MONDAY);
}

#[test]
fn starting_another_game_asks_nothing_and_the_first_is_there_tomorrow_with_its_moves() {
    let home = Home::new();
    let mut user = home.start();
    let fresh = user.click("Medium game").cells();
    let first = begin(&mut user);
    user.harness.run_steps(12);
    let time = user.click("Pause").text_with(":");
    user.choose(&["New game", "Easy"]).sees_no("Save “");
    let second = begin(&mut user);
    user.ctrl(Key::Q).sees_no("Save “");
    drop(user);

    home.pass_days(1);
    let mut user = home.start();
    assert_eq!(user.cells(), second);
    let row = user.click("Blank board").text_with("Medium puzzle: Medium · 0% · 0:0");
    assert!(row.ends_with("Yesterday") && time != "0:00");
    assert_eq!((user.click(&row).cells(), user.text_with(":")), (first, time));
    assert_eq!(user.ctrl(Key::Z).ctrl(Key::Z).cells(), fresh);
}

#[test]
fn a_game_that_was_only_looked_at_is_not_kept() {
    let mut user = User::new();
    user.click("Easy game").click_cell(5, 5).choose(&["New game", "Easy"]);
    user.click("My games").sees("In progress · 0");
}

#[test]
fn a_game_is_replayed_beside_the_first_attempt_and_a_deleted_one_comes_back_whole() {
    let mut user = User::with(CLASSIC);
    let cells = begin(&mut user);
    user.click("My games").click("Replay Your own puzzle").sees_no("You have begun");
    assert_eq!(user.click_cell(1, 4).type_keys("6").cell(1, 3), "empty");
    user.click("My games").sees("In progress · 2");
    user.click("Delete Your own puzzle").click("Delete Your own puzzle").sees("In progress · 0");
    user.home.start().click("My games").sees("In progress · 0");
    user.click("Undo").ctrl(Key::Z).sees("In progress · 2").sees_no("Deleted");
    assert_eq!(user.click("Continue Your own puzzle").cells(), cells);
}

#[test]
fn the_game_on_the_board_stays_deleted_and_is_not_asked_about() {
    let mut user = User::with(CLASSIC);
    begin(&mut user);
    user.click("My games").click("Delete Your own puzzle").press(Key::Escape).ctrl(Key::N);
    user.sees("Play a game").click("My games").sees("In progress · 0");
}

#[test]
fn opening_a_puzzle_that_has_a_game_offers_to_continue_it() {
    let home = Home::new();
    let file = home.write("paper.txt", CLASSIC);
    let cells = begin(home.start_with(Some(&file)).sees_no("You have begun"));
    let mut user = home.start_with(Some(&file));
    assert_eq!(user.has_board(CLASSIC).click("Continue that game").cells(), cells);
    assert_eq!(user.sees_no("You have begun").title(), "paper.txt – Ninefold");
    user.paste(INKALA).sees_no("You have begun").paste(CLASSIC).sees("You have begun");
    user.click("Dismiss").sees_no("You have begun").click_cell(1, 4).type_keys("6");
    user.click("My games").sees("In progress · 2").sees("paper.txt: Easy");
}

#[test]
fn a_file_saved_in_mid_game_is_that_game_and_still_asks_to_be_saved() {
    let mut user = User::with(CLASSIC);
    begin(&mut user);
    user.save_as("mine.ron").ctrl(Key::N).open("mine.ron").sees_no("You have begun");
    user.click_cell(1, 4).type_keys("6").ctrl(Key::N).sees("Save “mine.ron”?").click("Don’t save");
    user.click("My games").sees("In progress · 1").sees("Easy · 1%");
}

#[test]
fn a_game_follows_a_corrected_clue_but_outlives_a_cleared_board() {
    let mut user = User::with(MISTYPED);
    user.click_cell(1, 4).type_keys("6").click("Apply: Change row 1, column 2 from 1 to 3");
    let cells = user.cells();
    user.choose(&["Edit", "Clear board"])
        .type_keys("123")
        .click("My games")
        .sees("In progress · 1");
    user.click("Continue Your own puzzle").click("Don’t save");
    assert_eq!(user.cells(), cells);
}

#[test]
fn a_long_list_has_the_newest_first_and_reaches_its_end() {
    let home = Home::new();
    write_many(&home, 500);
    SavedGame { number: 999, is_won: false, date: "2026-05-01".into(), ..SavedGame::won(1, 61) }
        .write(&home);
    let mut user = home.start();
    user.sees("Puzzle 500: ").click("My games").sees("In progress · 101").sees("Finished · 400");
    let first = user.text_with("Puzzle 500: ");
    user.sees_no("Puzzle 999").widget(&first).focus();
    (0..15).for_each(|_| _ = user.settle().press(Key::PageDown));
    assert!(user.text_with("Puzzle 999: ").ends_with("1:01 · 1 May 2026"));
}

#[test]
fn the_title_and_author_are_edited_saved_and_shown_in_the_list() {
    let mut user = User::with(CLASSIC);
    user.save_as("mine.ron").choose(&["Puzzle", "Title and author…"]);
    user.event(Event::Text("Sunday “r1c1”".into()))
        .press(Key::Tab)
        .event(Event::Text("Zoë".into()));
    assert_eq!(user.press(Key::Enter).sees("Author: Zoë").title(), "mine.ron* – Ninefold");
    user.click("Edit the title and author").event(Event::Text("!".into())).press(Key::Escape);
    assert_eq!(user.ctrl(Key::S).title(), "mine.ron – Ninefold");
    assert!(
        read(user.home.path("mine.ron")).contains("title: \"Sunday “r1c1”\",\n    author: \"Zoë\"")
    );
    begin(&mut user);
    user.click("My games").sees("Sunday “r1c1”: Easy");
}

#[test]
fn with_nothing_in_progress_my_games_opens_on_the_finished_ones() {
    let mut user = User::with(CLASSIC);
    user.finish().click("My games").sees("In progress · 0").sees("Replay");
}
