//! The library as a program would use it, against the oracle and against the commands.

use std::io::ErrorKind;

use ninefold::{
    Cancel, Cancelled, Explainer, Generator, Grid, Level, Outcome, Symmetry, Techniques,
};
use ninefold_testing::grids::cells;
use ninefold_testing::{
    CLASSIC, CLASSIC_SOLUTION, EMPTY, INKALA, MISTYPED, NEEDS_CHAIN, TWO_ONES, oracle, sukaku,
};
use serde_json::{Value, json};

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn command(arguments: &[&str]) -> String {
    let output = assert_cmd::cargo::cargo_bin_cmd!("ninefold-cli").args(arguments).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn results_serialise_as_the_commands_print_them() {
    for text in [CLASSIC, MISTYPED, NEEDS_CHAIN, TWO_ONES, &sukaku()] {
        let puzzle = ninefold::read(text.as_bytes()).next().unwrap().unwrap();
        let printed =
            |name| serde_json::from_str::<Value>(&command(&[name, "--json", text])).unwrap();
        assert_eq!(json!(ninefold::diagnose(&puzzle)), printed("check"));
        assert_eq!(json!(ninefold::hint(&puzzle)), printed("hints"));
        assert_eq!(json!(ninefold::explain(&puzzle)), printed("explain"));
    }
}

#[test]
fn a_grid_converts_to_numbers_and_back() {
    let numbers = oracle::parse(CLASSIC);
    assert_eq!(
        (Grid::from_array(numbers), grid(CLASSIC).to_array()),
        (Some(grid(CLASSIC)), numbers)
    );
    assert_eq!(Grid::from_array([10; 81]), None);
}

#[test]
fn reading_goes_on_past_a_broken_puzzle_and_names_its_line() {
    let text = format!("{CLASSIC}\n{}\n{INKALA}\n", &CLASSIC[1..]);
    let [first, broken, last] = &Vec::from_iter(ninefold::read(text.as_bytes()))[..] else {
        panic!("there are three entries");
    };
    let clues = [first, last].map(|entry| *entry.as_ref().unwrap().clue_grid());
    assert_eq!(clues, [CLASSIC, INKALA].map(grid));
    let error = broken.as_ref().unwrap_err();
    assert!(error.is_one_puzzle() && error.to_string().contains("line 2"), "{error}");
}

#[test]
fn a_reader_that_fails_gives_its_own_error() {
    struct Locked;
    impl std::io::Read for Locked {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(ErrorKind::PermissionDenied.into())
        }
    }
    let error = ninefold::read(Locked).next().unwrap().unwrap_err();
    assert_eq!(error.io_error().map(std::io::Error::kind), Some(ErrorKind::PermissionDenied));
    assert!(!error.is_one_puzzle());
}

#[test]
fn every_repair_leaves_one_solution_and_changes_a_suspect() {
    let diagnosis = ninefold::diagnose(grid(MISTYPED));
    assert!(diagnosis.repairs().any(|repair| repair.repaired() == grid(CLASSIC)));
    for repair in diagnosis.repairs() {
        assert_eq!(oracle::solutions(&cells(&repair.repaired()), 2).len(), 1);
        let is_suspect = |cell| diagnosis.suspects().any(|suspect| suspect == cell);
        assert!(repair.changes().iter().any(|change| is_suspect(change.cell)));
    }
    let mut core = Grid::EMPTY;
    for cell in diagnosis.contradiction() {
        core.set(cell, grid(MISTYPED).get(cell));
    }
    assert_eq!(ninefold::solve(&core), Outcome::Unsolvable);
}

#[test]
fn the_steps_of_an_explanation_fill_in_the_solution_and_never_remove_any_of_it() {
    let mut filled = grid(NEEDS_CHAIN);
    let solution = oracle::solutions(&cells(&filled), 1)[0];
    let truth = ninefold_testing::grids::grid(&solution);
    for step in ninefold::explain(filled).steps() {
        assert!(step.removed().all(|gone| truth.get(gone.cell) != Some(gone.digit)));
        if let Some(placed) = step.placed() {
            filled.set(placed.cell, Some(placed.digit));
        }
    }
    assert_eq!(filled, truth);
}

#[test]
fn a_hint_names_a_players_wrong_digit_and_gives_no_step() {
    assert_eq!(&CLASSIC_SOLUTION[2..3], "4");
    let played = CLASSIC.replacen('.', "+1", 1);
    let hint = ninefold::hint(ninefold::read(played.as_bytes()).next().unwrap().unwrap());
    assert!(hint.steps().is_empty() && hint.remark().is_some());
    assert!(hint.mistakes().map(|cell| cell.to_string()).eq(["r1c3"]));
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    let refusal = |line| ninefold::rate(grid(line)).unwrap_err().outcome().name();
    assert_eq!([EMPTY, MISTYPED, TWO_ONES].map(refusal), ["multiple", "unsolvable", "conflict"]);
}

#[test]
fn a_generator_gives_the_puzzles_that_the_command_prints() {
    let generator = Generator::new(5).level(Level::Medium).symmetry(Symmetry::Mirror);
    let lines = generator.puzzles().take(3).map(|puzzle| format!("{}\n", puzzle.unwrap()));
    let flags = ["--seed", "5", "--level", "medium", "--symmetry", "mirror", "--count", "3"];
    assert_eq!(String::from_iter(lines), command(&[&["generate"], &flags[..]].concat()));
}

#[test]
fn a_puzzle_is_the_same_whether_it_is_made_alone_or_with_many() {
    for generator in [Generator::new(7), Generator::new(7).symmetry(Symmetry::Rotational)] {
        for (number, puzzle) in (0..300).zip(generator.puzzles()) {
            assert_eq!(puzzle.unwrap(), generator.puzzle(number).unwrap(), "number {number}");
        }
    }
}

#[test]
fn an_impossible_request_is_an_error_and_not_a_panic() {
    let (low, high) = (20, 30);
    for generator in [
        Generator::new(1).clues(0..=16),
        Generator::new(1).clues(high..=low),
        Generator::new(1).clues(90..=100),
        Generator::new(1).explainer_rating(9.0..=2.0),
        Generator::new(1).explainer_rating(f64::NAN..=f64::NAN),
        Generator::new(1).pattern([]),
    ] {
        assert!(generator.puzzle(0).unwrap_err().is_impossible(), "{generator:?}");
    }
}

#[test]
fn long_work_stops_when_it_is_cancelled() {
    let cancel = Cancel::new();
    cancel.cancel();
    let explainer = Explainer::new().cancel_on(&cancel);
    assert_eq!(explainer.explain(grid(INKALA)), Err(Cancelled));
    assert_eq!(explainer.all_steps(grid(INKALA), Techniques::ALL), Err(Cancelled));
    let generator = Generator::new(1).clues(17..=17).cancel_on(&cancel);
    assert!(generator.puzzle(0).unwrap_err().is_cancelled());

    let cancel = Cancel::new();
    let mut series = Generator::new(1).cancel_on(&cancel).puzzles();
    assert!(series.nth(9).unwrap().is_ok());
    cancel.cancel();
    assert!(series.next().unwrap().unwrap_err().is_cancelled());
}
