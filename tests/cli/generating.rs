//! `generate`.

use ninefold::internal::InstructionSet;

use crate::common::oracle;
use crate::proofs::steps;
use crate::{Run, feed, program, run};

fn generate(more: &[&str]) -> Run {
    run(&[&["generate", "--seed", "7"], more].concat())
}

#[test]
fn puzzles_have_one_solution_and_no_clue_to_spare() {
    let result = generate(&["--count", "4"]);
    assert_eq!(result.lines().len(), 4);
    for (line, checked) in
        result.lines().into_iter().zip(feed(&["check", "--json"], result.out.clone()).json())
    {
        assert_eq!(oracle::solutions(&oracle::parse(line), 2).len(), 1);
        assert_eq!(checked["minimal"], line);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere_and_in_every_release() {
    let expected = generate(&["--count", "200", "--threads", "1"]);
    assert_eq!(
        expected.lines()[0],
        "5.....3.8.8...942....8.2..........9..39.6.5...5..3..62768........5...2.......49.."
    );
    for set in InstructionSet::available() {
        let arguments = ["generate", "--seed", "7", "--count", "200", "--threads", "3"];
        assert_eq!(Run::of(program().env("NINEFOLD_SIMD", set.name()).args(arguments)), expected);
    }
    let other = run(&["generate", "--seed", "8", "--count", "200"]);
    assert!(other.lines().iter().all(|line| !expected.lines().contains(line)));
    assert_ne!(run(&["generate"]).out, run(&["generate"]).out);
}

#[test]
fn each_level_and_symmetry_is_really_met() {
    let symmetries = ["rotational", "mirror", "diagonal", "flip", "anti-diagonal"];
    for (level, symmetry) in
        ["easy", "medium", "hard", "expert", "extreme"].into_iter().zip(symmetries)
    {
        for made in
            generate(&["--json", "--count", "2", "--level", level, "--symmetry", symmetry]).json()
        {
            let puzzle = made["puzzle"].as_str().unwrap();
            let rated = &run(&["rate", "--json", puzzle]).json()[0];
            assert_eq!((&rated["level"], &rated["rating"]), (&level.into(), &made["rating"]));
            let checked = &run(&["check", "--json", puzzle]).json()[0];
            assert!(checked["symmetries"].as_array().unwrap().contains(&symmetry.into()));
        }
    }
}

#[test]
fn a_technique_that_is_asked_for_is_on_the_path() {
    let puzzles = generate(&["--count", "5", "--technique", "x-wing"]).out;
    let paths = feed(&["explain", "--json"], puzzles).json();
    assert_eq!(paths.len(), 5);
    assert!(paths.iter().all(|path| steps(path).iter().any(|step| step["technique"] == "x-wing")));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_a_message() {
    for (request, message) in [
        (["--level", "easy", "--technique", "jellyfish"], "no easy puzzle needs"),
        (["--count", "3", "--technique", "franken-x-wing"], "never the easiest step"),
    ] {
        let result = generate(&request);
        assert!(
            result.exit == 1 && result.out.is_empty() && result.err.contains(message),
            "{result:?}"
        );
    }
    generate(&["--level", "evil"]).assert_refused("extreme");
}
