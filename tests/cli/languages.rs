//! The `--lang` flag, which changes the language of sentences but never of data.

use ninefold_testing::*;
use serde_json::Value;

use crate::{Run, feed, program, run};

/// The example positions of the techniques, as lines of a HoDoKu library.
fn examples() -> String {
    let lines = include_str!("../../crates/logic/assets/examples.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let position = |line: &str| {
        let mut fields = line.split(' ').skip(1);
        let cell = |sign: char| match sign {
            'a'..='i' => format!("+{}", sign as u8 - b'a' + 1),
            _ => sign.to_string(),
        };
        let grid: String = fields.next()?.chars().map(cell).collect();
        Some(format!(":0000:x:{grid}:{}::\n", Vec::from_iter(fields).join(" ")))
    };
    lines.filter_map(position).collect()
}

fn without_text(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.remove("text");
            for field in fields.values_mut() {
                without_text(field);
            }
        }
        Value::Array(items) => {
            for item in items {
                without_text(item);
            }
        }
        _ => {}
    }
}

#[test]
fn the_commands_are_in_english_whatever_the_locale() {
    for arguments in
        [&["check", MISPRINT][..], &["hints", CLASSIC], &["solve", "missing.txt"], &["--help"]]
    {
        let locale = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "zh_CN.UTF-8"));
        assert_eq!(Run::of(program().args(arguments).envs(locale)), run(arguments));
        assert_eq!(run(&[&["--lang", "en"], arguments].concat()), run(arguments));
    }
}

#[test]
fn only_sentences_change_with_the_language_on_any_number_of_threads() {
    let several = CLASSIC.replacen("98", "..", 1);
    let puzzles = [CLASSIC, MISPRINT, MISTYPED, SUDOKU_X, &several].join("\n");
    for command in ["validate", "solve", "count", "check", "explain", "hints", "rate", "convert"] {
        let in_language = |tag, threads| {
            feed(&[command, "--json", "--lang", tag, "--threads", threads], &*puzzles)
        };
        let (english, chinese) = (in_language("en", "1"), in_language("zh", "1"));
        assert_eq!(in_language("zh", "3"), chinese);
        assert_eq!(english.out != chinese.out, ["check", "explain", "hints"].contains(&command));
        let data = |run: &Run| {
            let mut all = Value::from(run.json());
            without_text(&mut all);
            (run.exit, all)
        };
        assert_eq!(data(&english), data(&chinese), "{command}");
    }
    for command in ["solve", "count", "rate"] {
        assert_eq!(feed(&[command, "--lang=zh"], &*puzzles), feed(&[command], &*puzzles));
    }
}

#[test]
fn no_english_is_left_in_a_chinese_proof() {
    let shown = feed(
        &["explain", "--lang", "zh"],
        examples().lines().take(60).collect::<Vec<_>>().join("\n"),
    );
    assert!(shown.out.contains("强链") || shown.out.contains("所以"));
    let words = shown.out.split(|one: char| !one.is_ascii_alphabetic());
    for word in words.filter(|word| word.len() > 1) {
        assert!(word == "Wing" || word.chars().all(|one| one.is_ascii_uppercase()), "{word}");
    }
}

#[test]
fn errors_and_help_are_translated() {
    run(&["solve", "--lang", "zh", "missing.txt"])
        .assert_refused("missing.txt：没有这个文件或文件夹");
    feed(&["--lang", "zh", "solve"], &CLASSIC[1..])
        .assert_refused("标准输入：第1行有80格，应为81格");
    run(&["generate", "--clues", "30-20", "--lang=zh"])
        .assert_refused("较小的数应写在前面，如20-30");
    run(&["solve", "--lang", "ko"]).assert_refused("en, de, es, fr, ja, zh");
    assert!(run(&["convert", "--help", "--lang", "zh"]).out.contains("候选数网格"));
    assert!(run(&["convert", "--help"]).out.contains("Candidate grid"));
}

#[test]
fn a_recipe_can_be_typed_in_chinese() {
    let made = |recipe| run(&["generate", "--seed", "1", "--recipe", recipe]);
    assert_eq!(made("2道简单题，1 中等、递增"), made("2 easy, 1 medium, rising"));
    assert_eq!(made("2简单").lines().len(), 2);
}

#[test]
fn german_puts_the_verb_second_in_a_clause_that_is_part_of_a_longer_sentence() {
    let text = run(&["explain", "--lang", "de", NEEDS_CHAIN, INKALA]).out;
    let words = Vec::from_iter(text.split_whitespace());
    let next = Vec::from_iter(words.windows(2).filter(|two| ["Dann", "dann"].contains(&two[0])));
    assert!(next.len() > 20, "{text}");
    for two in next {
        assert!(["ist", "sind", "muss", "müssen"].contains(&two[1]), "{two:?}");
    }
}

/// A development build stops at a clause that lacks the grammatical form that its sentence asks for.
#[test]
fn the_example_of_each_technique_can_be_explained_in_each_language() {
    let explain = |tag| feed(&["explain", "--lang", tag], &*examples());
    let english = explain("en");
    for tag in ["de", "es", "fr", "ja"] {
        let run = explain(tag);
        assert_eq!(
            (run.exit, run.out.lines().count()),
            (english.exit, english.out.lines().count()),
            "{tag}"
        );
    }
}
