//! Public collections with known answers, from the folder that `NINEFOLD_DATA` names.

use std::path::PathBuf;

use crate::common::{oracle, read};
use crate::run;

fn collection(name: &str) -> (String, String) {
    let data = std::env::var_os("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    let path = PathBuf::from(data).join("puzzles").join(name);
    (path.to_str().unwrap().to_owned(), read(path))
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn proper_puzzles_are_solved() {
    for name in ["top1465.txt", "newspaper.txt"] {
        let (path, puzzles) = collection(name);
        let result = run(&["solve", &path]);
        assert_eq!((result.exit, result.lines().len()), (0, puzzles.lines().count()), "{name}");
        for (puzzle, solution) in puzzles.lines().zip(result.lines()) {
            assert!(oracle::solves(&oracle::parse(solution), &oracle::parse(puzzle)), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn counts_match() {
    let (path, puzzles) = collection("counted.txt");
    let counts: Vec<&str> = puzzles.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(run(&["count", &path]).lines(), counts);
}
