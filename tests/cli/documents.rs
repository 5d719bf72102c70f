//! Reading and writing Ninefold's own format, the RON document.

use ninefold_testing::*;

use crate::{feed, run};

#[test]
fn version_1_opens_whole() {
    let document = read(fixture("document-v1.ron"));
    assert_eq!(
        feed(&["convert", "--to", "ron"], document.clone()).out,
        document.replace("version: 1", "version: 3")
    );
}

#[test]
fn version_2_keeps_the_colours_of_candidates_and_names_a_damaged_one() {
    let document = read(fixture("document-v2-colours.ron"));
    assert_eq!(
        feed(&["convert", "--to", "ron"], document.clone()).out,
        document.replace("version: 2", "version: 3")
    );
    for damaged in ["2G", "A", "22A", "é"] {
        feed(&["convert"], document.replace("2B", damaged))
            .assert_refused(&format!("in notes, r1c3 has the candidate colour {damaged:?}"));
    }
}

#[test]
fn version_3_keeps_the_links_of_a_drawn_chain_and_names_a_damaged_one() {
    let document = read(fixture("document-v3.ron"));
    assert_eq!(feed(&["convert", "--to", "ron"], document.clone()).out, document);
    for damaged in ["1r1c3", "1r1c3 0r1c3", "1r1c3 2r1c3 4r1c3", "é é"] {
        feed(&["convert"], document.replacen("1r1c3 2r1c3", damaged, 1))
            .assert_refused("is not two candidates");
    }
}

#[test]
fn each_format_reads_back() {
    for format in ["line", "grid", "ron"] {
        let written = run(&["convert", "--to", format, INKALA]);
        assert_eq!(feed(&["convert"], written.out).lines(), [INKALA], "{format}");
    }
    let grids = run(&["convert", "--to", "grid", INKALA, EMPTY, CLASSIC]);
    assert_eq!(feed(&["convert"], grids.out).lines(), [INKALA, EMPTY, CLASSIC]);
}

#[test]
fn a_damaged_or_newer_document_is_refused_with_the_cause_and_the_place() {
    let document = read(fixture("document-v1.ron"));
    let cases = [
        ("version: 1,", "version: 4, cages: [Sum(cells: 2)],", "newer Ninefold (format 4"),
        ("version: 1,", "version: 4,", "newer Ninefold (format 4"),
        ("// A Ninefold", "A Ninefold", "line 7 belongs to one"),
        ("elapsed_ms", "elapsed", "line 44"),
        ("\"6..195...\"", "\"6..195..\"", "in givens, row 2 is \"6..195..\""),
        ("\"6..195...\",", "", "in givens, the number of rows is 8"),
        ("\"..4......\"", "\"4........\"", "in player, r1c1 already has a digit"),
        ("\"r2c2\"", "\"r2c0\"", "in notes, \"r2c0\" is not a cell"),
        ("\"247\"", "\"240\"", "in notes, r2c2 has the marks \"240\""),
        ("player: 1,", "player: 10,", "r1c3 has 10"),
    ];
    for (sound, damaged, message) in cases {
        feed(&["convert"], document.replace(sound, damaged)).assert_refused(message);
    }
    for length in (60..document.len() - 2).step_by(53) {
        feed(&["convert"], &document.as_bytes()[..length]).assert_refused("damaged");
    }
}

#[test]
fn a_document_starts_as_the_desktop_expects() {
    let types = include_str!("../../packaging/linux/ninefold.xml");
    let document = run(&["convert", "--to", "ron", CLASSIC]).out;
    assert!(types.contains(&format!("value=\"{}\"", document.lines().next().unwrap())));
}
