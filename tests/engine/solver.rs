use ninefold::{Cancel, Cancelled, Grid, Outcome, Solver};
use proptest::prelude::*;

use crate::common::*;
use crate::grids::{cells, grid, puzzle, seeded};

fn solve(puzzle: &str) -> Outcome {
    ninefold::solve(&puzzle.parse().unwrap())
}

#[test]
fn duplicates_are_refused_rather_than_searched() {
    assert_eq!(solve(TWO_ONES), Outcome::Conflict);
    assert_eq!(solve(FULL_OF_DUPLICATES), Outcome::Conflict);
}

#[test]
fn sparse_grids_get_their_verdict() {
    assert!(matches!(solve(SPARSE_WITH_MANY), Outcome::Multiple(_)));
    assert!(matches!(solve(EMPTY), Outcome::Multiple(_)));
    assert_eq!(solve(ENDLESS), Outcome::Unsolvable);
}

#[test]
fn a_count_that_would_never_end_can_be_cancelled() {
    let cancel = Cancel::new();
    let solver = Solver::new(&Grid::EMPTY).cancel_on(&cancel);
    let counting = std::thread::spawn(move || solver.count(u64::MAX));
    cancel.cancel();
    assert_eq!(counting.join().unwrap(), Err(Cancelled));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn solving_and_counting_agree_with_the_oracle(puzzle in puzzle(26..=81), limit in 0..40_usize) {
        let expected = oracle::solutions(&puzzle, 40);
        let count = ninefold::count(&grid(&puzzle), limit as u64);
        prop_assert_eq!(count, expected.len().min(limit) as u64);
        match ninefold::solve(&grid(&puzzle)) {
            Outcome::Unique(solution) => prop_assert_eq!(expected, [cells(&solution)]),
            Outcome::Multiple(solution) => {
                prop_assert!(expected.len() > 1 && oracle::solves(&cells(&solution), &puzzle));
            }
            Outcome::Unsolvable => prop_assert!(expected.is_empty() && oracle::is_valid(&puzzle)),
            Outcome::Conflict => prop_assert!(!oracle::is_valid(&puzzle)),
        }
    }
}
