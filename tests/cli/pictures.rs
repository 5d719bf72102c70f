//! Photos and screenshots as input.

use fastrand::Rng;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use ninefold_testing::game::Game;
use ninefold_testing::screenshots::{
    Cue, PLAIN_MARGIN, bundled_fonts, encoded, plain, plain_with, screenshot,
};
use ninefold_testing::*;
use serde_json::json;

use crate::{Run, feed, program, run};

const FORMATS: [ImageFormat; 6] = {
    use ImageFormat::*;
    [Png, Jpeg, WebP, Gif, Bmp, Tiff]
};

/// What `convert --json` says of a picture.
#[derive(Debug, Default, serde::Deserialize)]
pub struct Reading {
    #[serde(rename = "givens")]
    pub clues: String,
    pub values: String,
    pub candidates: Vec<String>,
    pub uncertain: Vec<String>,
}

impl Reading {
    /// Reads the picture in `file`. Every field is empty if the picture was refused.
    pub fn of(file: Vec<u8>) -> Self {
        serde_json::from_str(&feed(&["convert", "--json"], file).out).unwrap_or_default()
    }

    pub fn has_marks_of(&self, game: &Game) -> bool {
        let is_same = |(read, marks): (&String, &String)| marks.is_empty() || read == marks;
        self.candidates.len() == 81 && self.candidates.iter().zip(&game.marks).all(is_same)
    }
}

pub fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(&image.into(), ImageFormat::Png)
}

#[track_caller]
fn assert_reads(file: Vec<u8>, puzzle: &str) {
    let Reading { clues, values, .. } = Reading::of(file);
    assert_eq!([clues, values], [puzzle; 2]);
}

#[test]
fn screenshots_in_each_format_are_read() {
    let (fonts, mut rng) = (bundled_fonts(), Rng::with_seed(8));
    for format in FORMATS {
        for puzzle in [CLASSIC, INKALA] {
            let picture = screenshot(&Game::untouched(puzzle), Cue::Colour, &fonts, &mut rng);
            assert_reads(encoded(&picture, format), puzzle);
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
    let read = ninefold::read(std::fs::File::open(&picture).unwrap()).next().unwrap().unwrap();
    assert!(read.doubtful_cells().any(|cell| cell.to_string() == "r4c9"));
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
fn a_keypad_that_carries_the_lines_on_is_not_taken_for_a_row() {
    // The screen has ten rows of tiles and no box lines, so only the rules of Sudoku can tell which nine
    // rows are the puzzle.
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
            let tile = if row == keypad_row {
                cell(&keys, column)
            } else {
                cell(&puzzle, 9 * (row - u32::from(keypad_row == 0)) + column)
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
fn a_grid_of_another_size_is_refused_by_name() {
    for [wide, high] in [[2, 2], [3, 2], [2, 3], [4, 2], [5, 2], [4, 3], [4, 4], [5, 5]] {
        let message = format!("the picture has a {0}×{0} grid, and only 9×9", wide * high);
        feed(&["solve"], png(pages::other_size([wide, high]))).assert_refused(&message);
    }
}

#[test]
fn a_picture_that_is_cut_short_is_called_damaged() {
    for format in FORMATS {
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
    feed(&["solve"], *b"\0\0\0\x18ftypavif\0\0\0\0")
        .assert_refused("AVIF files cannot be read; save it as PNG");
}

#[test]
fn digits_as_small_as_pencil_marks_are_clues_if_there_are_no_larger_ones() {
    let small = |(cell, digit): (usize, &str)| {
        let [x, y] = [cell % 9, cell / 9].map(|line| line as f32 + 0.5);
        format!("<text x='{x}' y='{}' font-size='0.26'>{digit}</text>", y + 0.09)
    };
    let digits: String = INKALA.match_indices(char::is_numeric).map(small).collect();
    assert_reads(png(plain_with(EMPTY, &digits)), INKALA);
}

#[test]
fn a_misprint_casts_no_doubt_on_cells_that_are_plainly_empty() {
    assert_eq!(Reading::of(png(plain(MISPRINT))).uncertain, [""; 0]);
}

#[test]
fn the_arrows_of_a_tutorial_are_not_digits() {
    for colour in ["red", "#06f"] {
        let arrows = format!(
            "<path d='M2.5 .5V7.5M.5 4.5H7.5M4.5 .5L8.5 6.5' stroke='{colour}' stroke-width='.05' fill='none'/>"
        );
        assert_reads(png(plain_with(CLASSIC, &arrows)), CLASSIC);
    }
}
