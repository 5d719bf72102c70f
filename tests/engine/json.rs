//! Grids found in JSON by their shape.

use serde_json::{Map, Value, json};

use crate::common::packing::rows_of;
use crate::common::*;
use crate::formats::{assert_classic, assert_refused, givens, one};

fn numbers(puzzle: &str) -> Value {
    json!(rows_of(puzzle, |digit| digit))
}

fn by_place(first: usize) -> Map<String, Value> {
    let clues = CLASSIC.char_indices().filter(|(_, cell)| *cell != '.');
    clues
        .map(|(at, digit)| (format!("{},{}", at / 9 + first, at % 9 + first), json!(digit)))
        .collect()
}

#[test]
fn a_grid_is_found_whatever_its_key_and_wherever_its_solution() {
    let values = [
        json!({ "a": CLASSIC_SOLUTION, "b": CLASSIC, "id": 7 }),
        json!({ "data": { "grids": [{ "quiz": numbers(CLASSIC), "answer": numbers(CLASSIC_SOLUTION) }] } }),
        json!({ "mission": rows_of(CLASSIC, |digit| digit).concat(), "tags": ["easy", "daily"] }),
        json!({ "z": rows_of(CLASSIC, |digit| json!({ "value": (digit > 0).then_some(digit) })) }),
        json!({ "start": by_place(0) }),
        json!(by_place(1)),
    ];
    assert_classic(&values.each_ref().map(Value::to_string));
    assert_classic(&values.map(|value| format!("{value:#}")));
}

#[test]
fn a_list_keeps_its_order_and_an_error_its_line_or_its_path() {
    let list = json!({ "puzzles": [{ "q": CLASSIC }, { "q": &INKALA[1..] }, { "q": INKALA }] });
    let problem = "starts a puzzle that has 80 cells, expected 81";
    assert_eq!(givens(&format!("{list:#}")), [CLASSIC, &format!("line 7 {problem}"), INKALA]);
    assert_eq!(givens(&list.to_string())[1], format!("the JSON at puzzles[1].q {problem}"));
}

#[test]
fn a_variant_is_refused_by_name() {
    let ipuz = |kind: &str| json!({ "kind": [format!("http://ipuz.org/sudoku/{kind}#1")], "puzzle": numbers(CLASSIC) });
    assert_refused(&[
        (ipuz("diagonalsudoku").to_string(), "diagonal"),
        (ipuz("hypersudoku").to_string(), "hyper"),
        (json!({ "type": "killer", "grid": CLASSIC }).to_string(), "killer"),
    ]);
}

#[test]
fn a_libresudoku_backup_gives_each_board_its_game() {
    let board = |uid: u32, puzzle: &str, kind: &str| json!({ "uid": uid, "initialBoard": puzzle.replace('.', "0"), "type": kind });
    let played = CLASSIC.replacen('.', "4", 1);
    let game = json!({ "uid": 5, "currentBoard": played.replace('.', "0"), "timer": 90, "notes": "1,1,2;1,1,7;" });
    let backup = |boards: Value| json!({ "boards": boards, "savedGames": [game] }).to_string();
    let document = one(&backup(json!([board(5, CLASSIC, "Default9x9")]))).to_document();
    let marks = document.sheet.candidates(ninefold::Cell::new(1, 1).unwrap()).to_string();
    assert_eq!(
        (document.sheet.values().to_string(), &*marks, document.elapsed.as_secs()),
        (played, "27", 90)
    );
    let read =
        givens(&backup(json!([board(1, EMPTY, "Killer9x9"), board(2, INKALA, "Default9x9")])));
    assert!(read[0].contains("killer") && read[1] == INKALA, "{read:?}");
}
