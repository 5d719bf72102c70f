//! Kills the real window while it is being typed into and saved, and measures what was lost:
//! `xvfb-run cargo bench --bench kills`. It needs Linux and xdotool.

// Shared with the window's tests, which use the rest of it.
#[allow(dead_code)]
#[path = "../tests/window/user.rs"]
mod user;

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use fastrand::Rng;
use user::Home;

const ROUNDS: u64 = 100;
const DOCUMENT: &str = "puzzle.ron";

/// The board after each key, and when that key was sent.
type Typed = Vec<(String, Instant)>;

fn main() {
    let (mut worst, mut whole, mut mid_write, mut saved) = (Duration::ZERO, 0, 0, 0);
    for seed in 0..ROUNDS {
        let home = Home::new();
        let (typed, killed_at) = type_and_kill(&home, &mut Rng::with_seed(seed));
        mid_write += usize::from(has_temporary_file(&home));
        let keys_in = |board: String| {
            let keys = typed.iter().position(|(after, _)| *after == board);
            keys.unwrap_or_else(|| panic!("round {seed}: {board} was never typed"))
        };
        let restored = reopen(&home, None);
        saved += usize::from(keys_in(reopen(&home, Some(DOCUMENT))) > 0);
        match typed.get(keys_in(restored) + 1) {
            Some(&(_, first_lost_at)) => worst = worst.max(killed_at - first_lost_at),
            None => whole += 1,
        }
    }
    println!("{ROUNDS} kills: {saved} after a save, {mid_write} during a write, no damaged file.");
    println!("{whole} lost nothing. The oldest key lost was {worst:.0?} old.");
}

fn type_and_kill(home: &Home, rng: &mut Rng) -> (Typed, Instant) {
    let mut app = start(home);
    let (mut digits, mut typed) = (String::new(), vec![(user::starting(""), Instant::now())]);
    for _ in 0..rng.usize(5..70) {
        let digit = rng.u8(1..=9).to_string();
        digits += &digit;
        typed.push((user::starting(&digits), Instant::now()));
        xdotool(&["key", &digit, "ctrl+s"][..rng.usize(2..=3)]);
        std::thread::sleep(Duration::from_millis(rng.u64(..40)));
    }
    // Half of the kills are aimed at a write, which chance alone would seldom hit.
    let (waiting, budget) = (Instant::now(), Duration::from_millis(300 * rng.u64(..2)));
    while waiting.elapsed() < budget && !has_temporary_file(home) {}
    app.kill().unwrap();
    let killed_at = Instant::now();
    app.wait().unwrap();
    (typed, killed_at)
}

fn start(home: &Home) -> Child {
    home.start().save_as(DOCUMENT);
    // So that the real program keeps its files where the windows of `home` look for them.
    #[cfg(unix)]
    std::os::unix::fs::symlink(".", home.path("ninefold")).unwrap();
    let folders = ["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path("")));
    let mut program = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let app = program.arg(home.path(DOCUMENT)).envs(folders).spawn().unwrap();
    let window = ["search", "--sync", "--onlyvisible", "--name", DOCUMENT];
    xdotool(&[&window[..], &["windowfocus", "--sync", "sleep", "0.3"]].concat());
    app
}

fn reopen(home: &Home, file: Option<&str>) -> String {
    home.start_with(file.map(|name| home.path(name)).as_deref()).sees_no("Could not").board()
}

fn has_temporary_file(home: &Home) -> bool {
    let folders = ["", "autosave"].into_iter().flat_map(|name| home.path(name).read_dir());
    folders.flatten().flatten().any(|file| file.file_name().to_string_lossy().starts_with('.'))
}

fn xdotool(arguments: &[&str]) {
    assert!(Command::new("xdotool").args(arguments).status().expect("xdotool runs").success());
}
