//! Tables as particular people and programs make them.

use ninefold_formats::Format;
use ninefold_testing::*;

use crate::formats::{assert_classic, assert_refused, classic, clues, one, rows};

fn csv(puzzle: &str, blank: &str) -> String {
    rows(puzzle, "@,@,@,@,@,@,@,@,@", blank).join("\n") + "\n"
}

fn grid(puzzle: &str) -> String {
    rows(puzzle, "@@@@@@@@@", ".").join("\n")
}

#[test]
fn labels_and_remarks_belong_to_no_grid() {
    let (plain, spaced) = (grid(CLASSIC), classic("@ @ @ @ @ @ @ @ @", "0", ""));
    assert_classic(&[
        format!("{plain}   (SE 2.6)"),
        format!("{plain} [solved]"),
        format!("{plain}   10.5"),
        format!("{plain} (10.5)"),
        format!("{} <- stuck here", spaced.trim_end()),
        format!("Puzzle 7:  {plain}"),
        format!("7\n{plain}\n2.6"),
        format!("Seed: 482910374\n{plain}\n0.0012345 seconds"),
        format!("25.12.2026\n{plain}"),
        format!("Tuesday,,,,,,,,\n{},,,,,,,,\nLevel,2,,,,,,,\nHints,0,,,,,,,", csv(CLASSIC, "")),
        format!("#12,{}", csv(CLASSIC, "").replace('\n', "\n,").trim_end_matches(',')),
        classic("@,@,@,@,@,@,@,@,@", "", "")
            .lines()
            .map(|row| row.trim_end_matches(',').to_owned() + "\n")
            .collect(),
        classic(&"@.000000000000000000e+00 ".repeat(9), "0", ""),
        classic(&["@E+00"; 9].join(","), "0", ""),
        classic("|@|@|@|@|@|@|@|@|@|", "", ""),
        classic("||@|@|@||@|@|@||@|@|@||", " ", ""),
        format!(
            "<table><tr><th colspan=10>Tuesday<tr><td rowspan=9>Easy{}</table>",
            rows(CLASSIC, &"<td>@".repeat(9), "").join("<tr>")
        ),
    ]);
}

#[test]
fn numbers_between_lines_of_puzzles_are_no_errors() {
    assert_eq!(clues(&format!("9\n{CLASSIC}\n10\n{INKALA}\n2.6\n")), [CLASSIC, INKALA]);
}

#[test]
fn a_row_may_hold_a_puzzle_and_its_solution() {
    let cells = |puzzle: &str| rows(puzzle, "@,@,@,@,@,@,@,@,@", "0").join(",");
    assert_classic(&[format!("id,puzzle\n17,{},{}", cells(CLASSIC), cells(CLASSIC_SOLUTION))]);
}

#[test]
fn what_may_be_a_cell_or_a_label_is_refused_by_name() {
    let sheet = csv(CLASSIC, "").replace('\n', ",\n");
    assert_refused(&[
        (sheet.replacen(",\n", ",4\n", 1), "line 1 has '4' right beside a grid"),
        (format!("0,1,2,3\n{}", "1,0,3,4\n".repeat(4)), "this is a 4×4 puzzle"),
        (format!("{}{}", classic("@ @ @ @ @ @ @ @ @", ".", "").trim_end(), " 3"), "has 10 cells"),
    ]);
}

#[test]
fn two_places_that_are_equally_good_are_both_named() {
    let lacking = format!("{}{}", ".".repeat(9), &MISTYPED[9..]);
    let read = clues(&format!("{},,,,,,,,\n", csv(&lacking, "")));
    assert!(read[0].contains("rows 1 to 9, or in 2 to 10"), "{read:?}");
}

#[test]
fn our_own_csv_reads_back_after_a_spreadsheet_has_saved_it() {
    let mut puzzles = super::pool::puzzles(100, &mut fastrand::Rng::with_seed(5));
    puzzles.extend([CLASSIC.to_owned(), CLASSIC.replacen('.', "4", 1)]);
    let written = Format::Csv.write(&Vec::from_iter(puzzles.iter().map(|puzzle| one(puzzle))));
    let padded = |line: &str| format!("{line}{}\n", ",".repeat(8 - line.matches(',').count()));
    assert_eq!(clues(&written.trim_end().lines().map(padded).collect::<String>()), puzzles);
}

#[test]
fn lines_of_labels_under_each_grid_are_no_grid() {
    let puzzles = super::pool::puzzles(12, &mut fastrand::Rng::with_seed(6));
    let labels = ",,,,,,,,\nLevel,3,,,,,,,\nHints,0,,,,,,,\nStars,4,Page,7,,,,,\n,,,,,,,,\n";
    assert_eq!(
        clues(&puzzles.iter().map(|puzzle| csv(puzzle, "") + labels).collect::<String>()),
        puzzles
    );
}

#[test]
fn empty_lines_between_the_boxes_are_told_from_those_of_the_puzzle() {
    let puzzles = super::pool::puzzles(300, &mut fastrand::Rng::with_seed(7));
    let in_boxes = |puzzle: &String| {
        let rows = rows(puzzle, "@,@,@,,@,@,@,,@,@,@\n", "");
        rows.chunks(3).map(|band| band.concat() + ",,,,,,,,,,\n").collect::<String>()
            + ",,,,,,,,,,\n"
    };
    assert_eq!(clues(&puzzles.iter().map(in_boxes).collect::<String>()), puzzles);
}
