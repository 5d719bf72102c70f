//! The fields of each command's JSON.

use ninefold_testing::*;
use serde_json::{Value, json};

use super::patterns::{assert_matches, list_of};
use super::{AMBIGUOUS, DUPLICATE, NEEDS_CHAIN_SOLUTION, ask, ask_json, saved_game};
use crate::proofs::{assert_proved, conclusions, position, steps, strings};

/// Each case is a command, a puzzle, and the pattern that the answer in JSON must match.
#[track_caller]
fn assert_answers(cases: &[(&str, &str, Value)]) {
    for (command, puzzle, pattern) in cases {
        assert_matches(&ask_json(command, puzzle), pattern, &format!("{command} {puzzle}"));
    }
}

/// The conflicts of `DUPLICATE`.
fn conflicts() -> Value {
    json!([
        {"digit": 5, "house": "r1", "cells": ["r1c1", "r1c2"]},
        {"digit": 5, "house": "b1", "cells": ["r1c1", "r1c2"]},
    ])
}

#[test]
fn validate_solve_and_count_give_their_fields() {
    assert_answers(&[
        ("validate", MISTYPED, json!({"valid": true, "conflicts": []})),
        ("validate", DUPLICATE, json!({"valid": false, "conflicts": conflicts()})),
        ("solve", NEEDS_CHAIN, json!({"status": "unique", "solution": NEEDS_CHAIN_SOLUTION})),
        ("solve", AMBIGUOUS, json!({"status": "multiple", "solution": "<grid>"})),
        ("solve", MISTYPED, json!({"status": "unsolvable", "solution": null})),
        ("solve", DUPLICATE, json!({"status": "conflict", "solution": null})),
        ("count", AMBIGUOUS, json!({"count": 24, "complete": true})),
        ("count", MISTYPED, json!({"count": 0, "complete": true})),
        ("count", DUPLICATE, json!({"count": 0, "complete": true})),
        ("count --limit 2", AMBIGUOUS, json!({"count": 2, "complete": false})),
    ]);
}

#[test]
fn rate_gives_a_rating_or_else_nulls_and_the_status() {
    let rated = |rating: f64, level: &str, technique: &str| {
        json!({
            "status": "unique", "rating": rating, "level": level, "technique": technique,
            "needs": "<text>", "minutes": "<number>", "pearl": "<number>", "diamond": "<number>",
        })
    };
    let unrated = |status: &str| {
        json!({
        "status": status, "rating": null, "level": null, "technique": null,
            "needs": null, "minutes": null, "pearl": null, "diamond": null,
        })
    };
    assert_answers(&[
        ("rate", NEEDS_CHAIN, rated(7.1, "expert", "Alternating chain")),
        ("rate", CLASSIC_SOLUTION, rated(0.0, "easy", "None")),
        ("rate", AMBIGUOUS, unrated("multiple")),
        ("rate", MISTYPED, unrated("unsolvable")),
        ("rate", DUPLICATE, unrated("conflict")),
    ]);
}

#[test]
fn trace_gives_the_counts_of_its_search_and_the_grid_that_it_reached() {
    const FIRST_OF_SEVERAL: &str =
        "534276918628195347179348562852761493496853721713924856961537284287419635345682179";
    const AFTER_20: &str =
        "5312764986421953...98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    // After the puzzle: the placements, backtracks and guesses, the grid, and how the search ended.
    for (command, puzzle, counts, grid, ending) in [
        ("trace", CLASSIC, [4208, 4157, 1252], CLASSIC_SOLUTION, "solved"),
        ("trace", NEEDS_CHAIN, [6173, 6120, 1785], NEEDS_CHAIN_SOLUTION, "solved"),
        ("trace", AMBIGUOUS, [31_119, 31_066, 8775], FIRST_OF_SEVERAL, "solved"),
        ("trace", CLASSIC_SOLUTION, [0, 0, 0], CLASSIC_SOLUTION, "solved"),
        ("trace", MISTYPED, [778, 778, 266], MISTYPED, "failed"),
        ("trace", DUPLICATE, [0, 0, 0], DUPLICATE, "failed"),
        ("trace --at 20", CLASSIC, [20, 11, 12], AFTER_20, "stopped"),
        ("trace --method smart", CLASSIC, [51, 0, 0], CLASSIC_SOLUTION, "solved"),
    ] {
        let [placements, backtracks, guesses]: [u32; 3] = counts;
        let expected = json!({
            "placements": placements, "backtracks": backtracks, "guesses": guesses, "grid": grid,
            "solved": ending == "solved", "finished": ending != "stopped",
        });
        assert_eq!(ask_json(command, puzzle), expected, "{command} {puzzle}");
        let text = ask(command, &[puzzle]);
        assert!(text.lines().len() == 1 && text.out.ends_with(&format!(": {grid}\n")), "{text:?}");
    }
    // Once the smart search has to guess, its counts depend on which cell it chooses.
    let guessed = json!({
        "placements": "<integer>", "backtracks": "<integer>", "guesses": "<integer>",
        "grid": NEEDS_CHAIN_SOLUTION, "solved": true, "finished": true,
    });
    assert_answers(&[("trace --method smart", NEEDS_CHAIN, guessed)]);
}

#[test]
fn check_gives_the_fields_that_apply_to_each_status() {
    let cells = list_of("<cell>");
    let change = json!({"cell": "<cell>", "from": "<integer>", "to": "<integer>"});
    let repairs = list_of(json!({"changes": list_of(change), "text": "<text>"}));
    let unique = json!({
        "status": "unique", "clues": 28, "symmetries": ["rotational"],
        "redundant": ["r1c1", "r4c6", "r6c4", "r9c1"], "minimal": "<grid>", "mistakes": [],
    });
    let with_right_digits = json!({
        "status": "unique", "clues": 30, "symmetries": ["rotational"],
        "redundant": cells, "minimal": "<grid>", "mistakes": [],
    });
    let multiple = json!({
        "status": "multiple", "clues": 28, "repairs": repairs, "suspects": cells,
        "count": 24, "complete": true, "reasons": [], "undetermined": cells,
        "additions": list_of("<placement>"),
    });
    let past_counting = json!({
        "status": "multiple", "clues": 0, "repairs": [],
        "count": 1_000_000, "complete": false, "reasons": list_of("<text>"), "undetermined": cells,
        "additions": list_of("<placement>"),
    });
    let unsolvable = json!({
        "status": "unsolvable", "clues": 30, "repairs": repairs, "suspects": cells,
        "conflicts": [], "core": cells,
    });
    let conflict = json!({
        "status": "conflict", "clues": 30, "repairs": repairs, "suspects": cells,
        "conflicts": conflicts(), "core": cells,
    });
    let past_repair = json!({
        "status": "conflict", "clues": 2, "repairs": [], "removals": ["<cell>"], "fewest": true,
        "conflicts": list_of(json!({"digit": 1, "house": "<text>", "cells": ["r1c1", "r1c2"]})),
        "core": ["r1c1", "r1c2"],
    });
    let game = saved_game();
    assert_answers(&[
        ("check", NEEDS_CHAIN, unique),
        ("check", game.as_str(), with_right_digits),
        ("check", AMBIGUOUS, multiple),
        ("check", EMPTY, past_counting),
        ("check", MISTYPED, unsolvable),
        ("check", DUPLICATE, conflict),
        ("check", TWO_ONES, past_repair),
    ]);
}

#[test]
fn check_lists_every_repair_and_no_other() {
    // A repair is written as its cells with their new digits, and 0 empties a cell. Each list is sorted.
    let cases: [(&str, &[&str]); 4] = [
        (AMBIGUOUS, &["r3c3=8", "r6c1=0 r6c2=7 r6c5=0 r6c6=2"]),
        (DUPLICATE, &["r1c2=0", "r1c2=3"]),
        (MISPRINT, &["r2c8=7", "r5c5=7", "r5c5=9"]),
        (
            MISTYPED,
            &[
                "r1c2=0",
                "r1c2=3",
                "r5c8=1 r5c9=7 r6c1=0",
                "r5c9=0 r6c1=1 r6c2=7",
                "r5c9=0 r6c1=1 r6c2=7 r6c5=0 r6c6=2",
                "r5c9=7 r6c1=1",
            ],
        ),
    ];
    for (puzzle, expected) in cases {
        let answer = ask_json("check", puzzle);
        let mut repairs: Vec<String> = Vec::new();
        for repair in answer["repairs"].as_array().unwrap() {
            let mut changes: Vec<String> = Vec::new();
            for change in repair["changes"].as_array().unwrap() {
                changes.push(format!("{}={}", change["cell"].as_str().unwrap(), change["to"]));
            }
            changes.sort();
            repairs.push(changes.join(" "));
        }
        repairs.sort();
        assert_eq!(repairs, expected, "{puzzle}");
    }
}

const SYMMETRIES: [&str; 6] =
    ["anti-diagonal", "diagonal", "flip", "mirror", "quarter-turn", "rotational"];

/// The names of the symmetries that the places of the clues have, in alphabetical order.
fn symmetries_of(puzzle: &str) -> Vec<&'static str> {
    let is_clue = |row: usize, column: usize| puzzle.as_bytes()[row * 9 + column] != b'.';
    let mut names = SYMMETRIES.to_vec();
    names.retain(|&name| {
        (0..81_usize).all(|at| {
            let (row, column) = (at / 9, at % 9);
            let partner_is_clue = match name {
                "anti-diagonal" => is_clue(8 - column, 8 - row),
                "diagonal" => is_clue(column, row),
                "flip" => is_clue(8 - row, column),
                "mirror" => is_clue(row, 8 - column),
                "quarter-turn" => is_clue(column, 8 - row),
                "rotational" => is_clue(8 - row, 8 - column),
                _ => panic!("there is no symmetry {name}"),
            };
            is_clue(row, column) == partner_is_clue
        })
    });
    names
}

#[test]
fn generate_makes_each_symmetry_and_check_lists_exactly_those_that_hold() {
    let mut puzzles = vec![INKALA.to_owned(), CLASSIC_SOLUTION.to_owned()];
    for symmetry in SYMMETRIES {
        let puzzle = ask("generate --seed 3 --symmetry", &[symmetry]).out.trim_end().to_owned();
        assert!(symmetries_of(&puzzle).contains(&symmetry), "{puzzle} lacks {symmetry}");
        puzzles.push(puzzle);
    }
    for puzzle in &puzzles {
        let answer = ask_json("check", puzzle);
        let mut listed = strings(&answer["symmetries"]);
        listed.sort_unstable();
        assert_eq!(listed, symmetries_of(puzzle), "{puzzle}");
    }
}

#[test]
fn explain_and_hints_give_their_fields_and_those_of_a_step() {
    let facts = list_of("<fact>");
    let lemma = json!({"technique": "<text>", "uses": facts, "any": list_of("<claim>")});
    let step = json!({
        "technique": "<text>", "family": "<text>",
        "title": "<text>", "text": "<text>", "notation": "<text>",
        "place": list_of("<placement>"), "remove": list_of("<removal>"), "uses": facts,
        "assumes_unique": "<boolean>", "deadly?": list_of("<cell>"),
        "refutes?": list_of(list_of("<claim>")), "lemmas?": list_of(lemma),
    });
    let path = list_of(step.clone());
    assert_answers(&[
        ("explain", NEEDS_CHAIN, json!({"solved": true, "steps": path, "text": "<text>"})),
        ("explain", CLASSIC_SOLUTION, json!({"solved": true, "steps": [], "text": "<text>"})),
        ("explain", AMBIGUOUS, json!({"solved": false, "steps": path, "text": "<text>"})),
        ("explain", MISTYPED, json!({"solved": false, "steps": path, "text": "<text>"})),
        ("explain", DUPLICATE, json!({"solved": false, "steps": [], "text": "<text>"})),
        ("hints", NEEDS_CHAIN, json!({"steps": [step], "mistakes": []})),
        ("hints", CLASSIC_SOLUTION, json!({"steps": [], "mistakes": [], "text": "<text>"})),
        ("hints", AMBIGUOUS, json!({"steps": [step], "mistakes": [], "text": "<text>"})),
        ("hints", MISTYPED, json!({"steps": [], "mistakes": [], "text": "<text>"})),
        ("hints", DUPLICATE, json!({"steps": [], "mistakes": [], "text": "<text>"})),
    ]);
}

#[test]
fn a_hint_is_a_proved_step_of_the_easiest_technique() {
    let game = saved_game();
    for input in [CLASSIC, NEEDS_CHAIN, AMBIGUOUS, game.as_str()] {
        let answer = ask_json("hints", input);
        let step = &steps(&answer)[0];
        assert_eq!(step["technique"], "hidden-single", "{input}");
        assert_eq!(step["family"], "singles", "{input}");
        assert_proved(step, &position(&ask_json("convert", input)));
    }
}

#[test]
fn hints_for_a_family_reach_all_its_conclusions() {
    let answer = ask_json("hints --technique singles", NEEDS_CHAIN);
    let mut reached: Vec<&str> = steps(&answer).iter().flat_map(conclusions).collect();
    reached.sort_unstable();
    assert_eq!(reached, ["r2c7=6", "r8c9=2"]);
}

#[test]
fn generate_gives_the_same_puzzles_in_json_with_their_ratings_even_for_the_largest_seed() {
    let command = format!("generate --count 5 --seed {}", u64::MAX);
    let (text, answers) = (ask(&command, &[]), ask(&command, &["--json"]).json());
    assert_eq!((text.exit, text.lines().len(), answers.len()), (0, 5, 5));
    for (puzzle, answer) in text.lines().into_iter().zip(&answers) {
        let pattern = json!({"puzzle": "<grid>", "level": "<text>", "rating": "<number>"});
        assert_matches(answer, &pattern, &command);
        let rated = ask_json("rate", puzzle);
        let expected =
            json!({"puzzle": puzzle, "level": rated["level"], "rating": rated["rating"]});
        assert_eq!(*answer, expected);
    }
}
