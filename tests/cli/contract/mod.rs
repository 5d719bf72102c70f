//! The contract that `docs/command-line.md` makes with programs: the commands and their flags, the exit
//! codes, the fields of the JSON, the lines that can be parsed, and the answers that have one right value.
//!
//! Nothing here depends on the wording of a sentence, on the puzzles that a seed gives, or on which of
//! several right steps or solutions is chosen, because any of those may change between releases.

mod conversions;
mod json;
mod patterns;

use ninefold_testing::*;
use serde_json::{Value, json};

use self::patterns::assert_matches;
use crate::{Run, run};

/// `CLASSIC` without its clues in r3c2 and r3c3, which leaves 24 solutions.
const AMBIGUOUS: &str =
    "53..7....6..195..........6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// `CLASSIC` with 5 for the 3 in r1c2, so that 5 is repeated in a row and in a box.
const DUPLICATE: &str =
    "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const NEEDS_CHAIN_SOLUTION: &str =
    "897246315314958627652137849471693258563824971289715436938572164145369782726481593";

/// Runs `command`, whose words are separated by spaces, on these inputs.
fn ask(command: &str, inputs: &[&str]) -> Run {
    let mut arguments: Vec<&str> = command.split(' ').collect();
    arguments.extend_from_slice(inputs);
    run(&arguments)
}

/// The one object that `command` prints for `input` when it is given `--json`.
#[track_caller]
fn ask_json(command: &str, input: &str) -> Value {
    let mut answers = ask(command, &["--json", input]).json();
    assert_eq!(answers.len(), 1, "{command} {input}");
    answers.remove(0)
}

/// The path of a saved game of `CLASSIC`. It has a title, an author and a rating, digits in r1c3 and
/// r1c4, and the candidates 2, 4 and 7 in r2c2.
fn saved_game() -> String {
    fixture("document-v1.ron").to_str().unwrap().to_owned()
}

// Commands, flags and exit codes.

#[test]
fn every_command_and_flag_has_its_help_its_manual_page_and_its_completion() {
    let commands = [
        ("validate", "threads numbered events"),
        ("solve", "threads numbered"),
        ("count", "threads numbered limit"),
        ("trace", "threads numbered method at events"),
        ("check", "threads numbered"),
        ("explain", "threads numbered without notation"),
        ("hints", "threads numbered without notation technique"),
        ("rate", "threads numbered"),
        (
            "generate",
            "threads count seed level rating clues symmetry pattern technique recipe minimal",
        ),
        (
            "filter",
            "threads level rating clues technique symmetry status distinct except sort reverse",
        ),
        ("print", "threads output per-page paper solutions marks large-print title author"),
        ("print", "subtitle imprint lessons heading first-number"),
        ("convert", "threads output to canonical distinct"),
        ("completions", ""),
        ("man-pages", ""),
    ];
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&["man-pages", folder.path().to_str().unwrap()]).exit, 0);
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| {
        let script = run(&["completions", shell]).out;
        // Fish declares the flag `--json` as `-l json`.
        (shell, script.replace(" -l ", " --"))
    });
    for (command, flags) in commands {
        let help = run(&[command, "--help"]).out;
        let page = read(folder.path().join(format!("ninefold-cli-{command}.1"))).replace('\\', "");
        let own = [("--help", help), ("the manual page", page)];
        for (place, text) in own.iter().chain(&scripts) {
            assert!(text.contains(command), "{place} lacks {command}");
            for flag in flags.split_whitespace().chain(["help", "lang"]) {
                assert!(text.contains(&format!("--{flag}")), "{place} lacks {command} --{flag}");
            }
        }
    }
}

#[test]
fn the_exit_code_says_whether_every_puzzle_passed() {
    let puzzles = [CLASSIC, AMBIGUOUS, MISTYPED, DUPLICATE];
    // The codes for one solution, several, none and a duplicate.
    let commands = [
        ("validate", [0, 0, 0, 1]),
        ("solve", [0, 1, 1, 1]),
        ("count", [0, 0, 0, 0]),
        ("trace", [0, 0, 1, 1]),
        ("check", [0, 1, 1, 1]),
        ("explain", [0, 1, 1, 1]),
        ("hints", [0, 0, 0, 0]),
        ("rate", [0, 1, 1, 1]),
        ("convert", [0, 0, 0, 0]),
    ];
    for (command, codes) in commands {
        for (puzzle, code) in puzzles.into_iter().zip(codes) {
            // The puzzle that follows passes, and must not hide a failure.
            for result in [ask(command, &[puzzle, CLASSIC]), ask(command, &["--json", puzzle])] {
                assert_eq!((result.exit, result.err.as_str()), (code, ""), "{command} {puzzle}");
            }
        }
    }
}

#[test]
fn a_broken_puzzle_gets_a_placeholder_a_message_and_exit_code_2() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    std::fs::write(&path, [MISTYPED, &CLASSIC[1..], NEEDS_CHAIN].join("\n")).unwrap();
    let path = path.to_str().unwrap();
    for (command, placeholder) in [
        ("validate", "error\n"),
        ("solve", "error\n"),
        ("count", "error\n"),
        ("trace", "error\n"),
        ("check", "error\n\n"),
        ("explain", "error\n\n"),
        ("hints", "error\n\n"),
        ("rate", "error\n"),
        ("convert", "error\n"),
        ("convert --to json", "error\n"),
    ] {
        let result = ask(command, &[path]);
        let [before, after] = [MISTYPED, NEEDS_CHAIN].map(|puzzle| ask(command, &[puzzle]).out);
        assert_eq!(result.out, format!("{before}{placeholder}{after}"), "{command}");
        result.assert_refused(&format!("{path}: line 2 "));
    }
    for command in
        ["validate", "solve", "count", "trace", "check", "explain", "hints", "rate", "convert"]
    {
        let result = ask(command, &["--json", path]);
        let answers = result.json();
        assert_eq!(answers.len(), 3, "{command}");
        assert_matches(&answers[1], &json!({"error": "<text>"}), command);
        result.assert_refused(answers[1]["error"].as_str().unwrap());
    }
}

// Lines of plain text.

#[test]
fn a_line_of_data_is_exactly_as_documented() {
    for (command, puzzle, line) in [
        ("validate", CLASSIC_SOLUTION, "valid"),
        ("validate", AMBIGUOUS, "valid"),
        ("solve", NEEDS_CHAIN, NEEDS_CHAIN_SOLUTION),
        ("solve", CLASSIC_SOLUTION, CLASSIC_SOLUTION),
        ("count", AMBIGUOUS, "24"),
        ("count", CLASSIC_SOLUTION, "1"),
        ("count --limit 2", AMBIGUOUS, "2+"),
        ("count --limit 2", CLASSIC, "1"),
        ("rate", NEEDS_CHAIN, "7.1 expert Alternating chain"),
        ("rate", CLASSIC_SOLUTION, "0.0 easy None"),
    ] {
        assert_eq!(ask(command, &[puzzle]).lines(), [line], "{command} {puzzle}");
    }
}

#[test]
fn several_duplicates_share_one_line_that_starts_with_invalid() {
    let result = ask("validate", &[FULL_OF_DUPLICATES]);
    assert!(result.lines().len() == 1 && result.out.starts_with("invalid: "), "{result:?}");
}

#[test]
fn a_numbered_answer_starts_with_its_number_and_its_clues() {
    for command in ["validate", "solve", "count", "trace", "check", "explain", "hints", "rate"] {
        let [first, second] = [CLASSIC, MISTYPED].map(|puzzle| ask(command, &[puzzle]).out);
        assert_eq!(
            ask(command, &["--numbered", CLASSIC, MISTYPED]).out,
            format!("1\t{CLASSIC}\t{first}2\t{MISTYPED}\t{second}")
        );
    }
    for command in ["convert", "generate", "print"] {
        run(&[command, "--numbered"]).assert_refused("--numbered");
    }
}

#[test]
fn check_prints_the_five_likeliest_repairs() {
    let answer = ask_json("check", MISTYPED);
    let repairs = answer["repairs"].as_array().unwrap();
    let all: Vec<&str> = repairs.iter().map(|repair| repair["text"].as_str().unwrap()).collect();
    let text = ask("check", &[MISTYPED]).out;
    let printed: Vec<&str> = text
        .lines()
        .filter_map(|line| all.iter().copied().find(|&repair| line.contains(repair)))
        .collect();
    assert!(all.len() > 5);
    assert_eq!(printed, all[..5]);
}
