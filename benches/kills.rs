//! Kills the real window while it is being typed into, saved, played or read, and measures what was lost:
//! `xvfb-run cargo bench --bench kills`. It needs Linux and xdotool.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use egui::Key;
use fastrand::Rng;
use ninefold_testing::window::{Home, User};

const ROUNDS: u64 = 100;
const DOCUMENT: &str = "puzzle.ron";

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The board after each key, and when that key was sent.
type Typed = Vec<(String, Instant)>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    Entering,
    Playing,
    /// Playing, and then pressing keys on some other screen, which must leave the game alone.
    LookingAway,
}

/// Keys that lead from a game to another screen or a dialog. Shift+F4 is not one, since the random digits are
/// mistakes, and it then stays in the game to say so.
const WAYS_OUT: [&str; 10] =
    ["F1", "F4", "F5", "F6", "F7", "F8", "i", "ctrl+g", "ctrl+shift+g", "ctrl+p"];

fn main() {
    // A word after `--` runs only the job of that name.
    let only = std::env::args().nth(1).filter(|word| word != "--bench");
    let is_wanted = |job: &Job| only.as_ref().is_none_or(|name| *name == format!("{job:?}"));
    for job in [Job::Entering, Job::Playing, Job::LookingAway].into_iter().filter(is_wanted) {
        let (mut worst, mut whole, mut mid_write) = (Duration::ZERO, 0, 0);
        for seed in 0..ROUNDS {
            let home = Home::new();
            let (typed, killed_at) = type_and_kill(job, &home, &mut Rng::with_seed(seed));
            mid_write += usize::from(has_temporary_file(&home));
            let keys_in = |board: String| {
                let keys = typed.iter().position(|(after, _)| *after == board);
                keys.unwrap_or_else(|| panic!("round {seed}: {board} was never typed"))
            };
            let mut user = home.start();
            let restored = keys_in(own_board(job, &mut user));
            match job {
                Job::Entering => {
                    _ = keys_in(
                        home.start_with(Some(&home.path(DOCUMENT))).sees_no_failure().board(),
                    );
                }
                // A second window must find the same game in My puzzles.
                Job::Playing | Job::LookingAway => {
                    let mut other = home.start();
                    other.lists(1, "Games in progress").click("Continue game.txt");
                    assert_eq!(keys_in(own_board(job, &mut other)), restored);
                }
            }
            match typed.get(restored + 1) {
                Some(&(_, first_lost_at)) => worst = worst.max(killed_at - first_lost_at),
                None => whole += 1,
            }
        }
        println!("{job:?}, {ROUNDS} kills: {mid_write} during a write, no damaged file.");
        println!("{whole} lost nothing. The oldest key lost was {worst:.0?} old.");
    }
}

/// The user's own board. A window that was killed in Step through or in a branch comes back there.
fn own_board(job: Job, user: &mut User) -> String {
    if job == Job::LookingAway && user.press(Key::F3).can_see("Drop") {
        user.click("Drop");
    }
    user.sees_no_failure().board()
}

fn type_and_kill(job: Job, home: &Home, rng: &mut Rng) -> (Typed, Instant) {
    let (mut app, mut board) = start(job, home);
    let mut typed = vec![(board.clone(), Instant::now())];
    for at in 0..rng.usize(10..70) {
        let digit = rng.u8(1..=9).to_string();
        if &board[at..=at] == "." {
            board.replace_range(at..=at, &digit);
            typed.push((board.clone(), Instant::now()));
        }
        match job {
            Job::Entering => xdotool(&["key", &digit, "ctrl+s"][..rng.usize(2..=3)]),
            Job::Playing | Job::LookingAway => {
                xdotool(&["key", &digit, "Right", "Down"][..3 + usize::from(at % 9 == 8)]);
            }
        }
        std::thread::sleep(Duration::from_millis(rng.u64(..40)));
    }
    if job == Job::LookingAway {
        xdotool(&["key", rng.choice(WAYS_OUT).unwrap(), "Right", "5"]);
    }
    // Half of the kills are aimed at a write, which chance alone would seldom hit.
    let (waiting, budget) = (Instant::now(), Duration::from_millis(300 * rng.u64(..2)));
    while waiting.elapsed() < budget && !has_temporary_file(home) {}
    app.kill().unwrap();
    let killed_at = Instant::now();
    app.wait().unwrap();
    (typed, killed_at)
}

/// Starts the real program and focuses its window. Returns the process and the board that it starts with.
fn start(job: Job, home: &Home) -> (Child, String) {
    let (name, board) = match job {
        Job::Entering => (DOCUMENT, home.start().save_as(DOCUMENT).board()),
        Job::Playing | Job::LookingAway => ("game.txt", PUZZLE.to_owned()),
    };
    home.write("game.txt", PUZZLE);
    let app = home.command(env!("CARGO_BIN_EXE_ninefold")).arg(home.path(name)).spawn().unwrap();
    let window = ["search", "--sync", "--onlyvisible", "--name", name];
    xdotool(&[&window[..], &["windowfocus", "--sync", "sleep", "0.3"]].concat());
    (app, board)
}

fn has_temporary_file(home: &Home) -> bool {
    let folders = ["", "library"].into_iter().flat_map(|name| home.path(name).read_dir());
    folders.flatten().flatten().any(|file| file.file_name().to_string_lossy().starts_with('.'))
}

fn xdotool(arguments: &[&str]) {
    assert!(Command::new("xdotool").args(arguments).status().expect("xdotool runs").success());
}
