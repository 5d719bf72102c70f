//! Photos and screenshots as input.

use std::collections::BTreeSet;

use fastrand::Rng;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use rayon::prelude::*;
use serde_json::json;

use crate::common::screenshots::{
    PLAIN_MARGIN, bundled_fonts, encoded, plain, screenshot, unseen_fonts,
};
use crate::common::*;
use crate::corpus::data;
use crate::{Run, feed, program, run};

/// The clues and the doubtful cells, or `None` if the picture was refused.
fn reading(file: Vec<u8>) -> Option<(String, Vec<String>)> {
    let answer = feed(&["convert", "--json"], file).json().pop()?;
    let doubts = serde_json::from_value(answer["uncertain"].clone()).unwrap();
    Some((answer["givens"].as_str()?.to_owned(), doubts))
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(&image.into(), ImageFormat::Png)
}

#[track_caller]
fn assert_reads(file: Vec<u8>, puzzle: &str) {
    assert_eq!(reading(file).expect("a grid").0, puzzle);
}

#[test]
fn screenshots_in_each_format_are_read() {
    let (fonts, mut rng) = (bundled_fonts(), Rng::with_seed(8));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        for puzzle in [CLASSIC, INKALA] {
            assert_reads(encoded(&screenshot(puzzle, &fonts, &mut rng), format), puzzle);
        }
    }
}

#[test]
fn every_command_takes_a_picture_and_warns_of_doubtful_cells() {
    let folder = tempfile::tempdir().unwrap();
    let [picture, pdf] =
        ["no extension", "out.pdf"].map(|name| folder.path().join(name).display().to_string());
    // The edge of the picture cuts through the last column.
    let whole = plain(CLASSIC);
    std::fs::write(&picture, png(whole.crop_imm(0, 0, whole.width() * 187 / 200, whole.height())))
        .unwrap();
    let commands =
        ["validate", "solve", "count", "trace", "check", "explain", "hints", "rate", "convert"];
    let whole_outputs = [vec!["print", "-o", &pdf], vec!["convert", "--to", "ron"]];
    for command in commands.map(|command| vec![command]).into_iter().chain(whole_outputs) {
        let result = Run::of(program().args(&command).arg(&picture));
        assert!(
            result.err.contains("no extension: warning: doubtful")
                && result.err.contains("r4c9 (3)"),
            "{result:?}"
        );
        assert_eq!(result.exit, 0, "{command:?}");
    }
    assert!(
        run(&["convert", "--json", &picture]).json()[0]["uncertain"]
            .as_array()
            .unwrap()
            .contains(&json!("r4c9"))
    );
    assert_eq!(run(&["convert", "--json", CLASSIC]).json()[0].get("uncertain"), None);
    assert_eq!(feed(&["solve"], png(whole)).err, "");
}

#[test]
fn a_picture_is_read_whichever_way_up_it_is() {
    let upright = plain(INKALA);
    for turned in [upright.rotate90(), upright.rotate180(), upright.rotate270()] {
        assert_reads(png(turned), INKALA);
    }
}

#[test]
fn the_exif_orientation_is_followed_even_into_a_mirror() {
    let jpeg = encoded(&plain(INKALA).fliph(), ImageFormat::Jpeg);
    let mirrored =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    assert_reads([&jpeg[..2], mirrored, &jpeg[2..]].concat(), INKALA);
}

#[test]
fn a_page_that_is_tilted_curled_and_half_in_shadow_is_read() {
    let page = plain(CLASSIC).into_rgb8();
    let photo = RgbImage::from_fn(900, 800, |x, y| {
        let (x, y) = (x as f32 / 900.0 - 0.5, y as f32 / 800.0 - 0.5);
        let depth = 1.0 + 0.6 * y;
        let across = 0.5 + (1.5 * x + 0.3 * y) / depth;
        let down = 0.5 + (1.5 * y - 0.3 * x) / depth + 0.025 * (5.0 * x).sin();
        let light = if x + y > 0.1 { 0.5 } else { 0.9 };
        let Rgb([red, green, blue]) =
            imageops::sample_bilinear(&page, across, down).unwrap_or(Rgb([90; 3]));
        Rgb([f32::from(red), 0.9 * f32::from(green), 0.7 * f32::from(blue)]
            .map(|value| (value * light) as u8))
    });
    assert_reads(encoded(&photo.into(), ImageFormat::Jpeg), CLASSIC);
}

#[test]
fn the_larger_of_two_puzzles_is_the_one_read() {
    let mut page = RgbImage::from_pixel(1000, 600, Rgb([255; 3]));
    imageops::overlay(&mut page, &plain(CLASSIC).thumbnail(330, 330).into_rgb8(), 10, 10);
    imageops::overlay(&mut page, &plain(INKALA).into_rgb8(), 400, 60);
    assert_reads(png(page), INKALA);
}

#[test]
fn a_keypad_that_carries_the_lines_on_is_not_taken_for_a_row() {
    // Ten rows of tiles with no boxes, of which only the rules can tell which nine are the puzzle.
    let (puzzle, keys) = (plain(CLASSIC), plain(&format!("{:.<81}", "123456789")));
    let cell = |page: &DynamicImage, index: u32| {
        let pitch = page.width() as f32 / (9.0 + 2.0 * PLAIN_MARGIN);
        let [x, y] =
            [index % 9, index / 9].map(|line| (pitch * (line as f32 + PLAIN_MARGIN)) as u32);
        page.crop_imm(x + 4, y + 4, pitch as u32 - 8, pitch as u32 - 8).into_rgb8()
    };
    for keypad_row in [0, 9] {
        let pitch = cell(&puzzle, 0).width() + 3;
        let mut screen = RgbImage::from_pixel(11 * pitch, 12 * pitch, Rgb([150; 3]));
        for (row, column) in (0..10).flat_map(|row| (0..9).map(move |column| (row, column))) {
            let tile = match row == keypad_row {
                true => cell(&keys, column),
                false => cell(&puzzle, 9 * (row - u32::from(keypad_row == 0)) + column),
            };
            imageops::replace(
                &mut screen,
                &tile,
                ((column + 1) * pitch).into(),
                ((row + 1) * pitch).into(),
            );
        }
        assert_reads(png(screen), CLASSIC);
    }
}

#[test]
fn ink_of_either_shade_on_a_transparent_ground_is_read() {
    let page = plain(CLASSIC).into_luma8();
    for ink in [0, 255] {
        let pixel = |x, y| Rgba([ink, ink, ink, 255 - page.get_pixel(x, y)[0]]);
        assert_reads(png(RgbaImage::from_fn(page.width(), page.height(), pixel)), CLASSIC);
    }
}

#[test]
fn a_puzzle_that_is_wrong_as_printed_is_not_mended() {
    for puzzle in [MISPRINT, &CLASSIC.replacen("98", "..", 1), &CLASSIC.replacen("53.", "535", 1)] {
        assert_reads(png(plain(puzzle)), puzzle);
    }
}

#[test]
fn pictures_without_a_puzzle_are_refused() {
    let mut rng = Rng::with_seed(8);
    let noise = RgbImage::from_fn(300, 300, |_, _| Rgb([rng.u8(..); 3]));
    let chequers =
        RgbImage::from_fn(400, 400, |x, y| Rgb([255 * ((x / 40 + y / 40) % 2) as u8; 3]));
    let six_by_six = plain(CLASSIC).crop_imm(0, 0, 315, 315);
    let slivers =
        [(1, 1), (1, 5_000), (5_000, 2)].map(|(width, height)| RgbImage::new(width, height).into());
    for image in
        [noise.into(), chequers.into(), six_by_six, plain(EMPTY)].into_iter().chain(slivers)
    {
        feed(&["solve"], png(image)).assert_refused("no 9×9 Sudoku was found in the picture");
    }
}

#[test]
fn a_picture_that_is_cut_short_is_called_damaged() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encoded(&plain(CLASSIC), format);
        for length in [14, file.len() / 2, file.len() * 9 / 10] {
            feed(&["solve"], &file[..length]).assert_refused("the picture is damaged");
        }
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut jpeg = encoded(&plain(CLASSIC), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice([12_000_u16, 16_000].map(u16::to_be_bytes).as_flattened());
    feed(&["solve"], jpeg).assert_refused("16000×12000 pixels, and the limit is 120 million");
}

#[test]
fn other_kinds_of_picture_are_named() {
    feed(&["solve"], *b"\0\0\0\x18ftypheic\0\0\0\0")
        .assert_refused("HEIC files cannot be read; save it as PNG");
    feed(&["solve"], *b"GIF89a\x01\0\x01\0").assert_refused("GIF files");
}

/// The shares that are right, and wrong with no cell in doubt.
fn score(name: &str, pictures: impl ParallelIterator<Item = (String, Vec<u8>)>) -> [f64; 2] {
    let judge = |(puzzle, file): (String, Vec<u8>)| match reading(file) {
        Some((givens, doubts)) => {
            [givens == puzzle, givens != puzzle && doubts.is_empty(), !doubts.is_empty()]
        }
        None => [false; 3],
    };
    let results: Vec<[bool; 3]> = pictures.map(judge).collect();
    let [right, silent, doubtful] =
        [0, 1, 2].map(|kind| results.iter().filter(|result| result[kind]).count());
    println!(
        "{name}: {right} of {} right, {silent} wrong unawares, {doubtful} with doubts",
        results.len()
    );
    [right, silent].map(|count| count as f64 / results.len() as f64)
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn newspaper_photos_are_read() {
    let folder = data().join("photos");
    let labels = read(folder.join("labels.tsv"));
    let rows: Vec<Vec<&str>> =
        labels.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let puzzles: BTreeSet<&str> = rows.iter().map(|row| row[1]).collect();
    // None is trained on. Look only at the first half's failures, so that the second stays a test.
    for (skipped, name) in [(0, "For development"), (1, "Held out")] {
        let half: Vec<&str> = puzzles.iter().copied().skip(skipped).step_by(2).collect();
        let photos = rows.par_iter().filter(|row| half.contains(&row[1]));
        let [right, silent] = score(
            name,
            photos.map(|row| (row[1].to_owned(), std::fs::read(folder.join(row[0])).unwrap())),
        );
        assert!(right >= 0.95 && silent <= 0.01);
    }
}

#[test]
#[ignore = "needs the fonts in tests/fixtures/screenshot-fonts.txt"]
fn screenshots_in_unseen_fonts_are_read() {
    let (fonts, puzzles) =
        (unseen_fonts(), run(&["generate", "--count", "300", "--seed", "8"]).out);
    let puzzles: Vec<&str> = puzzles.lines().map(|line| &line[..81]).collect();
    let screenshots = puzzles.par_iter().enumerate().map(|(seed, &puzzle)| {
        (
            puzzle.to_owned(),
            png(screenshot(puzzle, &fonts, &mut Rng::with_seed(1_000 + seed as u64))),
        )
    });
    assert!(score("Screenshots", screenshots)[0] >= 0.99);
}
