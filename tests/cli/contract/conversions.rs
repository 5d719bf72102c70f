//! What `convert` writes in each format.

use ninefold_testing::*;
use serde_json::json;

use super::{ask, ask_json, saved_game};

const GRID: &str = "\
53..7....
6..195...
.98....6.
8...6...3
4..8.3..1
7...2...6
.6....28.
...419..5
....8..79

";

const SIMPLE_SUDOKU: &str = "\
53.|.7.|...
6..|195|...
.98|...|.6.
-----------
8..|.6.|..3
4..|8.3|..1
7..|.2.|..6
-----------
.6.|...|28.
...|419|..5
...|.8.|.79
";

const CSV: &str = "\
5,3,,,7,,,,
6,,,1,9,5,,,
,9,8,,,,,6,
8,,,,6,,,,3
4,,,8,,3,,,1
7,,,,2,,,,6
,6,,,,,2,8,
,,,4,1,9,,,5
,,,,8,,,7,9

";

const PENCIL_MARKS: &str = "\
+----------------+-------------+-----------------+
| 5   3    4+    | 6+  7   28  | 189   129  28   |
| 6   27   27    | 1   9   5   | 3478  234  2478 |
| 12  9    8     | 23  34  24  | 13457 6    247  |
+----------------+-------------+-----------------+
| 8   125  1259  | 579 6   147 | 4579  2459 3    |
| 4   25   2569  | 8   (5) 3   | 579   259  1    |
| 7   15   1359  | 59  2   14  | 4589  459  6    |
+----------------+-------------+-----------------+
| 139 6    13579 | 357 35  (7) | 2     8    (4)  |
| 23  278  237   | 4   1   9   | 36    (3)  5    |
| 123 1245 1235  | 235 8   26  | 1346  7    9    |
+----------------+-------------+-----------------+

";

const SADMAN: &str = r#"#A The evening paper
#D Tuesday’s "hard" one with a second line
#L 1.2
[Puzzle]
53..7....
6..195...
.98....6.
8...6...3
4..8.3..1
7...2...6
.6....28.
...419..5
....8..79
[State]
53467....
6..195...
.98....6.
8...6...3
4..8.3..1
7...2...6
.6....28.
...419..5
....8..79
[PencilMarks]
,,,,,,,,
,247,,,,,,,
,,,,,,,,
,,,,,,,,
,,,,,,,,
,,,,,,,,
,,,,,,,,
,,,,,,,,
,,,,,,,,
"#;

const OPEN_SUDOKU: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<opensudoku>
  <name>Tuesday’s &quot;hard&quot; one with a second line</name>
  <author>The evening paper</author>
  <level>1.2</level>
  <game data="530070000600195000098000060800060003400803001700020006060000280000419005000080079"/>
</opensudoku>
"#;

/// `documents.rs` checks `ron`, and the tests of `ninefold_formats` unpack a `sudokupad` link.
#[test]
fn convert_writes_each_format_as_other_programs_expect_it() {
    let (game, zeros) = (saved_game(), CLASSIC.replace('.', "0"));
    for (format, expected) in [
        ("line", format!("{CLASSIC}\n")),
        ("sdm", format!("{zeros}\n")),
        ("json", format!("{}\n", array(CLASSIC))),
        ("hodoku", format!(":0000:x:53+4+6{}:::\n", &CLASSIC[4..])),
        ("sudokuwiki", format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}\n")),
        ("sudokuexchange", format!("https://sudokuexchange.com/play/?s={zeros}\n")),
        ("grid", GRID.to_owned()),
        ("ss", SIMPLE_SUDOKU.to_owned()),
        ("csv", CSV.to_owned()),
        ("pencilmarks", PENCIL_MARKS.to_owned()),
        ("sdk", SADMAN.to_owned()),
        ("opensudoku", OPEN_SUDOKU.to_owned()),
    ] {
        assert_eq!(ask("convert --to", &[format, game.as_str()]).out, expected, "{format}");
    }
}

#[test]
fn convert_writes_ipuz_with_the_players_work() {
    let clues = json!(packing::rows_of(CLASSIC, |digit| digit));
    let mut saved = clues.clone();
    saved[0][2] = json!(4);
    saved[0][3] = json!(6);
    saved[1][1] = json!([2, 4, 7]);
    let expected = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "boxes": true,
        "title": "Tuesday’s \"hard\" one\nwith a second line", "author": "The evening paper",
        "difficulty": "1.2", "puzzle": clues, "saved": saved,
    });
    assert_eq!(ask("convert --to ipuz", &[saved_game().as_str()]).json(), [expected]);
}

#[test]
fn convert_describes_a_position_with_the_candidates_of_every_cell() {
    let values = CLASSIC.replacen("53..", "5346", 1);
    let cells = oracle::parse(&values);
    let mut candidates: Vec<String> = Vec::new();
    for (at, &value) in cells.iter().enumerate() {
        let is_candidate =
            |digit: u8| if value == 0 { oracle::fits(&cells, at, digit) } else { digit == value };
        let digits = (1..=9_u8).filter(|&digit| is_candidate(digit));
        candidates.push(digits.map(|digit| char::from(b'0' + digit)).collect());
    }
    // The candidates that the input gives for r2c2 are kept, although a peer holds a 4.
    candidates[10] = "247".to_owned();
    let expected = json!({"givens": CLASSIC, "values": values, "candidates": candidates});
    let mut described = ask_json("convert", &saved_game());
    assert!(described.as_object_mut().unwrap().remove("title").unwrap().is_string());
    assert_eq!(described, expected);
}

#[test]
fn a_format_that_holds_one_puzzle_refuses_more_and_writes_nothing() {
    for format in ["ss", "sdk", "ipuz", "ron"] {
        let result = ask("convert --to", &[format, CLASSIC, NEEDS_CHAIN]);
        assert!(result.exit == 2 && result.out.is_empty() && !result.err.is_empty(), "{result:?}");
    }
}
