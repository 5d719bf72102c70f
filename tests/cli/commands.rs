//! The text, JSON and exit status of the simpler commands. `contract` has the tables for all of them.

use ninefold_testing::*;
use serde_json::json;

use crate::{Run, program, run};

/// Asserts that the program prints exactly `out` and a newline, gives no message, and exits with `exit`.
#[track_caller]
fn check(arguments: &[&str], exit: i32, out: &str) {
    assert_eq!(run(arguments), Run { exit, out: format!("{out}\n"), err: String::new() });
}

#[test]
fn validate_looks_only_for_duplicates() {
    let fives = CLASSIC.replacen("53..7....", "53..7.5..", 1);
    check(&["validate", CLASSIC, MISPRINT], 0, "valid\nvalid");
    check(&["validate", &fives], 1, "invalid: 5 appears twice in row 1 (r1c1 and r1c7)");
    check(&["validate", "--json", CLASSIC], 0, r#"{"valid":true,"conflicts":[]}"#);
    let conflict =
        r#"{"valid":false,"conflicts":[{"digit":5,"house":"r1","cells":["r1c1","r1c7"]}]}"#;
    check(&["validate", &fives, "--json"], 1, conflict);
}

#[test]
fn solve_passes_only_a_puzzle_with_one_solution() {
    check(&["solve", CLASSIC], 0, CLASSIC_SOLUTION);
    check(&["solve", MISPRINT, TWO_ONES, FULL_OF_DUPLICATES], 1, &["no solution"; 3].join("\n"));

    let several = run(&["solve", SPARSE_WITH_MANY]);
    let solution = several.out.strip_suffix(" multiple solutions\n").unwrap();
    assert!(oracle::solves(&oracle::parse(solution), &oracle::parse(SPARSE_WITH_MANY)));
    assert_eq!(several.exit, 1);

    let expected = [
        json!({"status": "unique", "solution": CLASSIC_SOLUTION}),
        json!({"status": "multiple", "solution": solution}),
        json!({"status": "unsolvable", "solution": null}),
        json!({"status": "conflict", "solution": null}),
    ];
    assert_eq!(
        run(&["solve", "--json", CLASSIC, SPARSE_WITH_MANY, MISPRINT, TWO_ONES]).json(),
        expected
    );
}

#[test]
fn count_marks_a_count_that_reached_its_limit() {
    let loose = CLASSIC.replacen("53..7....6..195", "...............", 1);
    let count = oracle::solutions(&oracle::parse(&loose), usize::MAX).len();
    check(&["count", &loose, CLASSIC, MISPRINT, TWO_ONES], 0, &format!("{count}\n1\n0\n0"));
    check(&["count", "--limit", &count.to_string(), &loose], 0, &format!("{count}+"));
    check(&["count", EMPTY], 0, "1000000+");
    let both = "{\"count\":1,\"complete\":true}\n{\"count\":5,\"complete\":false}";
    check(&["count", "--json", "--limit", "5", CLASSIC, EMPTY], 0, both);
}

#[test]
fn trace_summarises_a_search() {
    let summary = format!("solved after 4,208 placements and 4,157 backtracks: {CLASSIC_SOLUTION}");
    check(&["trace", "--method", "backtrack", CLASSIC], 0, &summary);
    assert!(run(&["trace", EMPTY]).out.starts_with("found one of several solutions"));

    let smart = &run(&["trace", "--method", "smart", "--json", CLASSIC]).json()[0];
    assert_eq!((&smart["solved"], &smart["placements"]), (&json!(true), &json!(51)));
    assert_eq!(smart["grid"], CLASSIC_SOLUTION);
    for method in ["backtrack", "smart"] {
        let failed = run(&["trace", "--method", method, "--json", MISPRINT, TWO_ONES]);
        assert_eq!(failed.exit, 1);
        assert!(failed.json().iter().all(|result| result["solved"] == false));
    }
}

#[test]
fn trace_stops_just_after_the_placement_asked_for() {
    let mut grids = vec![CLASSIC.to_owned()];
    oracle::backtrack(&mut oracle::parse(CLASSIC), &mut |cells| grids.push(oracle::print(cells)));
    for at in [0, 1, 1000, 4208, 9999] {
        let stopped = run(&["trace", "--json", "--at", &at.to_string(), CLASSIC]);
        let (result, placements) = (&stopped.json()[0], at.min(4208));
        assert_eq!((stopped.exit, &result["solved"]), (0, &json!(at >= 4208)));
        assert_eq!(
            (&result["placements"], &result["grid"]),
            (&json!(placements), &json!(grids[placements]))
        );
    }
    assert_eq!(run(&["trace", "--at", "1000", ENDLESS]).exit, 1);
}

#[test]
fn wrong_usage_exits_with_2() {
    run(&["solv"]).assert_refused("unrecognized subcommand");
    run(&["solve", "--threads", "0", CLASSIC]).assert_refused("--threads");
    run(&["count", "--limit", "0", CLASSIC]).assert_refused("--limit");
    run(&["convert", "--to", "bmp", CLASSIC]).assert_refused("line, grid, ron");
}

#[test]
fn the_version_names_the_instruction_set_and_the_environment_can_force_one() {
    let forcing =
        |name: &str, argument| Run::of(program().env("NINEFOLD_SIMD", name).arg(argument));
    let available = ninefold_core::InstructionSet::available();
    assert!(forcing("", "--version").out.contains(available[0].name()));
    for set in available {
        assert!(forcing(set.name(), "--version").out.ends_with(&format!("({})\n", set.name())));
    }
    forcing("mmx", "solve")
        .assert_refused("NINEFOLD_SIMD is \"mmx\", but on this processor it can only be");
}

#[test]
fn manual_pages_go_in_a_new_folder_and_a_file_in_its_place_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man1");
    assert_eq!(run(&["man-pages", pages.to_str().unwrap()]).exit, 0);
    assert!(read(pages.join("ninefold-cli-count.1")).contains("limit"));
    let file = pages.join("ninefold-cli.1");
    run(&["man-pages", file.to_str().unwrap()]).assert_refused("cannot write in");
}
