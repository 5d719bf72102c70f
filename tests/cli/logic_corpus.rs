//! The logic against public positions and collections.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::{oracle, read};
use crate::corpus::{collection, data};
use crate::feed;
use crate::proofs::{assert_proved, conclusions, position, replay, steps};

/// The lines of `techniques.tsv` whose conclusions are not all reached, when asking by the name in
/// this column.
fn misses(column: usize) -> Vec<usize> {
    let table = read(data().join("techniques.tsv"));
    let mut groups: BTreeMap<&str, Vec<(usize, Vec<&str>)>> = BTreeMap::new();
    for (number, line) in (1..).zip(table.lines()).skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        groups.entry(fields[column]).or_default().push((number, fields));
    }
    assert!(groups.len() >= 10);
    let mut misses = Vec::new();
    for (name, cases) in groups {
        let input: String = cases.iter().map(|(_, fields)| format!("{}\n", fields[2])).collect();
        let answers = feed(&["hints", "--json", "--technique", name], input.clone()).json();
        let positions = feed(&["convert", "--json"], input).json();
        assert_eq!((answers.len(), positions.len()), (cases.len(), cases.len()));
        for (((number, fields), answer), described) in cases.iter().zip(&answers).zip(&positions) {
            let position = position(described);
            for step in steps(answer) {
                assert_eq!(step[["family", "technique"][column]], name);
                assert_proved(step, &position);
            }
            let reached: Vec<&str> = steps(answer).iter().flat_map(conclusions).collect();
            if !fields[3].split(' ').all(|wanted| reached.contains(&wanted)) {
                misses.push(*number);
            }
        }
    }
    misses
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_case_is_reached_by_its_family() {
    assert_eq!(misses(0), [0; 0]);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn cases_are_reached_under_their_own_names() {
    // These two are each a finned and a sashimi Jellyfish in one, and we name the halves apart.
    assert_eq!(misses(1), [285, 286]);
}

/// Explains the first `sample` puzzles, or with `NINEFOLD_THOROUGH` all, and checks every step.
fn paths(name: &str, sample: usize) -> Vec<Value> {
    let count = if std::env::var_os("NINEFOLD_THOROUGH").is_some() { usize::MAX } else { sample };
    let text = collection(name).1;
    let puzzles: Vec<&str> = text.lines().take(count).collect();
    let result = feed(&["explain", "--json"], puzzles.join("\n"));
    let answers = result.json();
    assert_eq!((result.exit, answers.len()), (0, puzzles.len()), "{name}");
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        let end = oracle::parse(&replay(puzzle, answer).to_string());
        assert!(
            answer["solved"] == true && oracle::solves(&end, &oracle::parse(puzzle)),
            "{puzzle}"
        );
    }
    answers
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn collections_are_finished_with_every_step_proved() {
    for (name, sample) in [("newspaper.txt", 77), ("top1465.txt", 100), ("hardest-375.txt", 8)] {
        paths(name, sample);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn paths_are_at_least_as_simple_as_hodokus() {
    let paths = paths("top1465-sample.txt", 200);
    let count = |path, wanted: fn(&Value) -> bool| {
        steps(path).iter().filter(|step| wanted(&step["family"])).count()
    };
    let forced = paths.iter().filter(|path| count(path, |family| family == "forcing") > 0).count();
    let mut lengths: Vec<usize> =
        paths.iter().map(|path| count(path, |family| family != "singles")).collect();
    lengths.sort_unstable();
    assert!(forced <= 57 && lengths[100] <= 14, "{forced} forced, median {}", lengths[100]);
}
