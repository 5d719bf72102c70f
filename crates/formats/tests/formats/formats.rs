//! Reads a known puzzle from each format, and reads back each format that is written.

use ninefold_formats::{Capacity, Format, Puzzle};
use ninefold_testing::grids::{grid, puzzle, seeded};
use ninefold_testing::*;
use proptest::prelude::*;

pub fn entries(text: &str) -> Vec<Result<Puzzle, String>> {
    ninefold_formats::read(text.as_bytes())
        .map(|entry| entry.map_err(|error| error.to_string()))
        .collect()
}

/// The clues of each puzzle in `text`, or the error message for one that cannot be read.
pub fn clues(text: &str) -> Vec<String> {
    entries(text)
        .into_iter()
        .map(|entry| entry.map_or_else(|e| e, |p| p.clue_grid().to_string()))
        .collect()
}

/// The puzzle in `text`. Panics unless there is exactly one and it can be read.
#[track_caller]
pub fn one(text: &str) -> Puzzle {
    let mut entries = entries(text);
    assert_eq!(entries.len(), 1, "{text}\n{entries:?}");
    entries.remove(0).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// Each text must hold the classic puzzle and nothing else.
#[track_caller]
pub fn assert_classic(texts: &[String]) {
    let read = texts.iter().map(|text| (text, clues(text)));
    let misread: Vec<_> = read.filter(|(_, read)| read != &[CLASSIC]).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

/// Each text must give one error, with these words in it.
#[track_caller]
pub fn assert_refused(cases: &[(String, &str)]) {
    let read = cases.iter().map(|(text, message)| (clues(text), message));
    let wrong: Vec<_> =
        read.filter(|(read, message)| read.len() != 1 || !read[0].contains(*message)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The nine rows of `puzzle`, each made by putting its cells in the place of the `@`s in `pattern`.
pub fn rows(puzzle: &str, pattern: &str, blank: &str) -> Vec<String> {
    let mut cells = puzzle.chars().map(|c| if c == '.' { blank.to_owned() } else { c.to_string() });
    let mut row = |_| {
        pattern
            .chars()
            .map(|c| if c == '@' { cells.next().unwrap() } else { c.to_string() })
            .collect()
    };
    (0..9).map(&mut row).collect()
}

/// The classic puzzle as lines made by `rows`, with `band_rule` after the third line and the sixth.
pub fn classic(pattern: &str, blank: &str, band_rule: &str) -> String {
    let bands: Vec<String> =
        rows(CLASSIC, pattern, blank).chunks(3).map(|band| band.join("\n") + "\n").collect();
    bands.join(band_rule)
}

fn numbered(label: impl Fn(usize) -> String) -> String {
    (1..)
        .zip(rows(CLASSIC, "@ @ @ | @ @ @ | @ @ @", "."))
        .map(|(n, row)| format!("{} {row}\n", label(n)))
        .collect()
}

#[test]
fn grids_as_people_draw_and_code_them() {
    let plain = classic("@@@@@@@@@", ".", "");
    let zeros = CLASSIC.replace('.', "0");
    let texts = [
        format!(
            "┏━━━┳━━━┓\n{}┗━━━┻━━━┛",
            classic("┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃", " ", "┣━━━╋━━━┫\n")
        ),
        classic("║ @ @ @ ║ @ @ @ ║ @ @ @ ║", "·", "╠═══════╬═══════╬═══════╣\n"),
        classic("| @ @ @ | @ @ @ | @ @ @ |", " ", "+-------+-------+-------+\n"),
        classic("|@@@|@@@|@@@|", " ", ""),
        classic("@@@@@@@@@", " ", ""),
        classic("@@@ @@@ @@@", "-", "\n"),
        classic("@@@@@@@@@", ".", "---------\n"),
        classic("@ @ @ @ @ @ @ @ @\n", "□", ""),
        classic("\t@ @ @ @ @ @ @ @ @", ".", ""),
        classic("> @ @ @ @ @ @ @ @ @", ".", ""),
        format!(
            "| |A|B|C|D|E|F|G|H|\n|---|---|---|\n{}",
            classic("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", "", "")
        ),
        format!("  1 2 3   4 5 6   7 8 9\n{}", numbered(|n| n.to_string())),
        numbered(|n| format!("r{n}:")),
        format!("2026-12-25\n{plain}\n12\n"),
        format!(
            "See https://example.org/thread/7\nhttps://example.org/p/8\n```\n{plain}```\nI am stuck, 3 ideas?"
        ),
        classic(",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"", "", ";;;;;;;;;\n"),
        classic("@\t@\t@\t@\t@\t@\t@\t@\t@", "", "")
            .lines()
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect(),
        format!("[{}]", classic(" [@ @ @ @ @ @ @ @ @]", "0", "").trim()),
        format!("board = (\n{})", classic("  (@, @, @, @, @, @, @, @, @),  # a row", "None", "")),
        format!("int a[81] = {{\n{}}};", classic("  @,@,@, @,@,@, @,@,@,", "0", "")),
        format!("let rows = [\n{}];", classic("  \"@@@@@@@@@\",", ".", "")),
        format!("[{}]", rows(CLASSIC, "[&quot;@&quot;,@,@,@,@,@,@,@,@]", "-1").join(",")),
        format!(
            "```json\n[\n{}\n]\n```",
            rows(CLASSIC, "[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n]", "null").join(",")
        ),
        rows(CLASSIC, "@ @ @ @ @ @ @ @ @", "0").join(" "),
        rows(CLASSIC, "@@@@@@@@@", ".").join("/"),
        format!("[code]{}[/code]", classic("@ @ @ @ @ @ @ @ @", "o", "").trim()),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            (0..)
                .zip(rows(CLASSIC, "@,@,@,@,@,@,@,@,@", "0"))
                .map(|(n, row)| format!("{n},{row}\n"))
                .collect::<String>()
        ),
        format!("Input: {}\nAnswer: {}", array(CLASSIC), array(CLASSIC_SOLUTION)),
        format!("2026-01-05\n{CLASSIC}"),
        format!("- id: 1\n  puzzle: '{zeros}'\n  solution: '{CLASSIC_SOLUTION}'"),
        format!(
            "{}\n{}",
            (0..81).map(|at| format!("c{at}")).collect::<Vec<_>>().join(","),
            rows(CLASSIC, "@,@,@,@,@,@,@,@,@", "0").join(",")
        ),
        format!(
            "<?xml version='1.0'?>\n<html><table><tr><td>Tuesday<tr><td>{}</table>",
            classic("<tr><td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@", "", "")
        ),
        format!("puzzle:\n{}level: 3", classic("  - [@, @, @, @, @, @, @, @, @]", "0", "")),
        format!(
            "rows:\n{}",
            classic("- - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @\n  - @", "0", "")
        ),
        format!(
            "<table>{}</table>",
            classic("<tr><td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@<td>@", "&nbsp;", "")
        ),
        format!(
            "<!DOCTYPE html>\n<TABLE>{}</TABLE>",
            classic(&format!("<tr>{}</tr>", "<td><input size=1 value='@'></td>".repeat(9)), "", "")
        ),
        format!("Puzzle 7: {CLASSIC} (easy)"),
        format!("id,solution,puzzle\n7,{CLASSIC_SOLUTION},\"{zeros}\""),
        format!("{plain}\n{}", rows(CLASSIC_SOLUTION, "@@@@@@@@@", "").join("\n")),
        format!("{plain}\nHidden single: r1c3=4\n{}\n", CLASSIC.replacen('.', "4", 1)),
        format!("https://sudoku.coach/en/solver/{zeros}"),
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".to_owned(),
    ];
    assert_classic(&texts);
}

#[test]
fn packed_links_and_share_strings_are_decoded() {
    let expected =
        "...3.9..7..1.6..4.....1...32.6..31......2......87..9.56...7.....1..9.8..7..5.8...";
    assert_eq!(
        clues("https://sudokuexchange.com/play/?s=KDTRBQsV3CQ3p0q08RJ5avLJSRFc"),
        [expected]
    );

    let pair = |cell: u8| {
        let value = if cell == b'.' { 0x3fe } else { 1 | 1 << (cell - b'0') };
        [value / 32, value % 32].map(|part| char::from_digit(part, 32).unwrap())
    };
    let packed: String = CLASSIC.bytes().flat_map(pair).collect();
    assert_eq!(clues(&format!("https://www.sudokuwiki.org/sudoku.htm?bd={packed}")), [CLASSIC]);

    let count = |digit: u8| CLASSIC.bytes().filter(|&cell| cell == b'0' + digit).count();
    let counts = [1, 3, 5, 7, 9].map(|digit| count(digit) + 9 * count(digit + 1));
    let places =
        (b'1'..=b'9').flat_map(|digit| (0..81).filter(move |&at| CLASSIC.as_bytes()[at] == digit));
    let codes = counts.into_iter().chain(places.map(|at| at / 9 + 9 * (at % 9)));
    assert_eq!(
        clues(&format!("#{}", codes.map(|code| char::from(33 + code as u8)).collect::<String>())),
        [CLASSIC]
    );
}

/// Each text holds the classic puzzle with a 4 played in r1c3, and only the candidates 2 and 7 in r2c2.
#[test]
fn clues_played_digits_and_candidates_are_kept_apart() {
    let (plain, played) = (classic("@@@@@@@@@", ".", ""), CLASSIC.replacen('.', "4", 1));
    let each = |cell: &dyn Fn(usize, u8) -> String| {
        CLASSIC
            .bytes()
            .enumerate()
            .map(|(at, c)| cell(at, c.saturating_sub(b'0')))
            .collect::<String>()
    };
    let opensudoku = each(&|at, digit| match at {
        2 => "4|0|1|".to_owned(),
        10 => "0|66|1|".to_owned(),
        _ => format!("{digit}|0|{}|", u8::from(digit == 0)),
    });
    let down_the_columns: String = (0..81)
        .map(|at| match CLASSIC.as_bytes()[at % 9 * 9 + at / 9] {
            b'.' => '_',
            digit => char::from(digit - b'0' + b'a'),
        })
        .collect();
    let gnome = each(&|at, digit| {
        let (value, marks) = (if at == 2 { 4 } else { digit }, if at == 10 { "2,7" } else { "" });
        format!(
            r#",{{"position":[{},{}],"value":{value},"fixed":{},"earmarks":[{marks}]}}"#,
            at / 9,
            at % 9,
            digit > 0
        )
    });
    let sdx = each(&|at, digit| {
        let cell = match (at, digit) {
            (2, _) => "u4".into(),
            (10, _) => "27*".into(),
            (_, 0) => "123456789#".into(),
            _ => digit.to_string(),
        };
        cell + if at % 9 == 8 { "\n" } else { " " }
    });
    let texts = [
        format!(
            "[Puzzle]\n{plain}[State]\n{}\n[PencilMarks]\n,,,,,,,,\n,27,,,,,,,\n{}",
            rows(&played, "@@@@@@@@@", ".").join("\n"),
            ",,,,,,,,\n".repeat(7)
        ),
        format!(":0000:x:{}:422::", CLASSIC.replacen('.', "+4", 1)),
        format!(
            "<opensudoku version=\"2\"><folder name=\"a\"><game data=\"version: 2\n{opensudoku}\"/></folder></opensudoku>"
        ),
        format!(
            "<ksudoku><values>{down_the_columns}</values><simple-event index=\"18\" value=\"4\"/><simple-event index=\"10\" markers=\"010000100\"/></ksudoku>"
        ),
        format!("{{\"cells\":[{}]}}", &gnome[1..]),
        sdx,
    ];
    let corner = ninefold_core::Cell::new(1, 1).unwrap();
    let check = |text: &str| {
        let board = one(text).to_document().board;
        let read = [
            board.clue_grid().to_string(),
            board.values().to_string(),
            board.candidates(corner).to_string(),
        ];
        assert_eq!(read, [CLASSIC, &played, "27"], "{text}");
    };
    for text in texts {
        check(&text);
        for format in Format::ALL.into_iter().filter(|format| format.spec().keeps_progress) {
            check(&format.write(&[one(&text)]));
        }
    }
    assert_eq!(
        one(&format!("{plain}\nI024\nE100024\n")).to_document().board.values().to_string(),
        played
    );
}

#[test]
fn what_is_wrong_or_unclear_is_refused_by_name() {
    let sheet = classic("@,@,@,@,@,@,@,@,@", "", "");
    let spacer = ",,,,,,,,\n";
    let cases = [
        ("1 2 . 4 5 6 7 8 9 A B C . E F G\n".repeat(16), "this is a 16×16 puzzle"),
        ("1.3.5.7.9.B.D.F.\n".repeat(16), "this is a 16×16 puzzle"),
        ("1.3.5.7.9.B.D.F.".repeat(16), "this is a 16×16 puzzle"),
        (format!("[{}[1,0,3,4]]", "[1,0,3,4],".repeat(3)), "this is a 4×4 puzzle"),
        ("12..56\n".repeat(6), "this is a 6×6 puzzle"),
        (format!("{spacer}{}{spacer}", sheet.split_once('\n').unwrap().1), "first row is unclear"),
        (
            classic("@ @ @ @ @ @ @ @ @", ".", "").replacen("1 9", "19 .", 1),
            "line 2 has '19' as cell 4",
        ),
        (classic("@ @ @ @ @ @ @ @ @", "0", "").replacen('7', "-7", 1), "line 1 has '-7' as cell 5"),
        (format!("{}123456780", classic("@@@@@@@@@", ".", "")), "grid of 10 rows"),
        ("https://sudoku.coach/en/s/1a2b".to_owned(), "a link that holds no puzzle"),
        (
            r#"{"kind":["http://ipuz.org/crossword#1"],"puzzle":[]}"#.to_owned(),
            "another kind than Sudoku",
        ),
        (r#"{"kind":["http://ipuz.org/sudoku"],"cages":[{}]}"#.to_owned(), "a variant"),
        (
            "<ksudoku>\n<graph specific-type=\"XSudoku\"/></ksudoku>".to_owned(),
            "line 2 is a variant (diagonal",
        ),
        ("<opensudoku>\n<game data='1'/>".to_owned(), "the file ends too soon"),
        (format!("<?xml?>{}", "<a>".repeat(100)), "nested over 64 deep"),
        (format!("{{\"a\":{}{}}}", "[".repeat(1000), "]".repeat(1000)), "nested over 24 deep"),
    ];
    assert_refused(&cases);
}

#[test]
fn a_broken_grid_does_not_shift_the_ones_after_it() {
    let [first, second] = [CLASSIC, INKALA].map(|puzzle| rows(puzzle, "@@@@@@@@@", "."));
    for missing in 1..9 {
        let text = [first[missing..].join("\n"), second.join("\n"), first.join("\n")].join("\n\n");
        let read = clues(&text);
        assert!(read[0].contains("line 1 starts a grid of"), "{missing}: {read:?}");
        assert_eq!(read[1..], [INKALA, CLASSIC], "{missing}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_format_reads_back(puzzles in prop::collection::vec(puzzle(0..=81), 1..4)) {
        for format in Format::ALL {
            let count = if format.spec().capacity == Capacity::One { 1 } else { puzzles.len() };
            let written: Vec<Puzzle> = puzzles[..count].iter().map(|cells| grid(cells).into()).collect();
            let expected: Vec<String> = puzzles[..count].iter().map(oracle::print).collect();
            prop_assert_eq!(clues(&format.write(&written)), expected, "{:?}", format);
        }
    }

    #[test]
    fn a_title_stays_a_title(start in "[=+@<>&\"'\\\\a-z]{1,8}", breaks in "[\r\n\u{85}\u{2028}\0]") {
        let mut document = one(CLASSIC).to_document();
        document.title = format!("{start}{breaks}{INKALA}</name>]]>");
        for format in Format::ALL {
            let text = format.write(&[document.clone().into()]);
            let back = one(&text).to_document();
            prop_assert_eq!(back.board.clue_grid().to_string(), CLASSIC);
            let kept = [Format::Native, Format::Sdk, Format::Ipuz, Format::OpenSudoku].contains(&format);
            prop_assert_eq!(text.contains(INKALA), kept);
            // A link holds it packed.
            let kept = kept || format == Format::SudokuPad;
            prop_assert_eq!(back.title.replace(&breaks, " "), if kept { document.title.replace(&breaks, " ") } else { String::new() });
        }
    }
}

#[test]
fn json_lines_stream_past_the_limit_for_one_document() {
    let line = Format::Json.write(&[one(CLASSIC)]).replace('\n', &(" ".repeat(1 << 20) + "\n"));
    let read = clues(&(line.repeat(9) + "[[1]]"));
    assert_eq!(read[..9], [CLASSIC; 9]);
    assert_eq!(read[9], "line 10 starts an array of 1 row, expected 9");
    assert_eq!(
        clues(&format!("[\n{}]", line.repeat(9))),
        ["line 3 is not valid JSON at column 1: expected `,` or `]`"]
    );
    assert_eq!(
        clues(&format!("[\n{}1]", "1,\n".repeat(3 << 20))),
        ["line 1 starts a list of over 2 million values"]
    );
}

#[test]
fn a_first_line_that_was_cut_short_keeps_its_place() {
    let read = clues(&format!("53..7\n{INKALA}"));
    assert_eq!(read, ["line 1 has 5 cells, expected 81", INKALA]);
}
