//! Games and their files: two windows, damage, failure, and earlier formats.

use egui::Key;

use crate::common::*;
use crate::games::begin;
use crate::saved_games::SavedGame;
use crate::user::Home;

fn in_progress(number: u64) -> SavedGame {
    SavedGame { is_won: false, ..SavedGame::won(number, 60) }
}

#[test]
fn two_windows_on_one_game_each_keep_their_moves() {
    let home = Home::new();
    in_progress(1).write(&home);
    let mut windows = [home.start(), home.start()];
    for user in &mut windows {
        user.click("My games").click("Continue Puzzle 1");
    }
    for round in ["4", "5"] {
        for (user, column) in windows.iter_mut().zip([1, 2]) {
            user.click_cell(9, column).type_keys(round);
        }
    }
    let mut boards = windows.map(|user| user.board()).to_vec();
    let mut user = home.start();
    for _ in 0..2 {
        let found =
            user.click("My games").sees("In progress · 2").click("Continue Puzzle 1").board();
        boards.retain(|board| *board != found);
        user.ctrl(Key::Num9).click_cell(9, 3).ctrl(Key::Num1);
    }
    assert!(boards.is_empty(), "{boards:?} was lost");
}

#[test]
fn a_window_comes_back_to_its_game_as_another_window_left_it() {
    let home = Home::new();
    let (mut first, mut second) = (home.start(), home.start());
    begin(first.paste(CLASSIC));
    second.click("My games").click("Continue Your own puzzle").click_cell(1, 4).type_keys("6");
    drop(first);
    let mut first = home.start();
    assert_eq!(first.cells(), second.cells());
    first.type_keys("4").click("My games").sees("In progress · 1");
}

#[test]
fn a_damaged_game_costs_only_itself_and_is_kept_aside() {
    let home = Home::new();
    let [_, cut, newer] = [1, 2, 3].map(|number| in_progress(number).write(&home));
    home.start().click("My games").sees("In progress · 3");
    let (half, later) =
        (read(&cut)[..300].to_owned(), read(&newer).replacen("version: 1", "version: 9", 1));
    std::fs::write(&cut, &half).unwrap();
    std::fs::write(&newer, &later).unwrap();
    home.write("games/index.ron", [0xff; 40]);
    let mut user = home.start();
    user.sees("Could not read 2 of your games").click("My games").sees("In progress · 1");
    assert_eq!((read(cut.with_extension("damaged-1.ron")), read(newer)), (half, later));
    user.click("Continue Puzzle 1").sees("Check my work");
}

#[test]
fn the_autosave_restores_a_damaged_file_of_the_game_on_the_board() {
    let home = Home::new();
    let path = in_progress(1).write(&home);
    let cells = begin(home.start().click("My games").click("Continue Puzzle 1"));
    std::fs::write(path, "").unwrap();
    let mut user = home.start();
    user.sees("Could not read the saved game").ctrl(Key::N).click("My games");
    assert_eq!(user.click("Continue Puzzle 1").cells(), cells);
}

#[test]
fn a_game_that_cannot_be_kept_says_so_and_asks_to_be_saved() {
    let home = Home::new();
    let obstacle = home.write("games", "in the way");
    let mut user = home.start();
    begin(user.paste(CLASSIC));
    user.sees("Your games are not being kept")
        .ctrl(Key::N)
        .sees("Save “Untitled”?")
        .click("Cancel");
    std::fs::remove_file(obstacle).unwrap();
    user.ctrl(Key::N).sees_no("Save “").sees("Your own puzzle: Easy");
}

#[test]
fn the_game_in_the_first_releases_autosave_becomes_one_of_my_games_once() {
    let home = Home::new();
    home.write("autosave/1.ron", read(fixture("autosave-v1.ron")));
    let cells = home.start().cells();
    let mut user = home.start();
    user.click("My games").sees("In progress · 1");
    let mut other = home.start();
    let name = other.click("My games").text_with("Continue ");
    assert_eq!(other.click(&name).cells(), cells);
}

#[test]
fn version_1_of_a_game_and_of_the_course_open_whole() {
    let home = Home::new();
    home.write("games/00000000000000aa.ron", read(fixture("game-v1.ron")));
    home.write("course.ron", read(fixture("course-v1.ron")));
    let mut user = home.start();
    user.click("Learn").sees("You have mastered 1 of the 20").sees("hint for hidden singles");
    user.click("My games").sees("Hard · ").click("Continue Daily puzzle, 27 December 2026");
    let cells = user.cells();
    assert!(
        cells.iter().any(|cell| cell.contains("candidates"))
            && cells.iter().any(|cell| cell.contains("yours"))
    );
    assert_ne!(user.ctrl(Key::Z).cells(), cells);
    user.type_keys("Z").finish().sees("With 1 hint and 1 mistake.");
}
