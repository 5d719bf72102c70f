//! Explaining a collection on one thread, beside a peer:
//! `cargo bench --no-default-features --bench logic -- FILE [PEER ARGUMENT...]`.

mod common;

use std::path::Path;
use std::process::{Command, Stdio};

use common::{median, puzzles, time};

const ROUNDS: usize = 3;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|one| one != "--bench").collect();
    let (file, peer) = arguments.split_first().expect("a file of puzzles, then the peer's command");
    let ours =
        [env!("CARGO_BIN_EXE_ninefold-cli"), "explain", "--threads", "1", file].map(String::from);
    let run = |command: &[String]| {
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]).stdin(Stdio::null()).stdout(Stdio::null());
        time(|| assert!(process.status().expect("it starts").success(), "{command:?} failed"))
    };
    let rounds = (0..ROUNDS).map(|_| (run(&ours), (!peer.is_empty()).then(|| run(peer))));
    let (ours, theirs): (Vec<_>, Vec<_>) = rounds.unzip();

    let count = puzzles(Path::new(file)).len() as f64;
    let ours = median(ours);
    println!("ninefold: {:.1} puzzles a second", count / ours.as_secs_f64());
    if let Some(theirs) = theirs.into_iter().collect::<Option<_>>().map(median) {
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "peer: {:.1} puzzles a second; we are {ratio:.1} times as fast",
            count / theirs.as_secs_f64()
        );
    }
}
