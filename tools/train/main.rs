//! Trains the network that reads digits, on made-up pictures alone. See `docs/pictures.md`.

mod camera;
mod fonts;
mod optimiser;
mod page;
mod rng_ext;
mod samples;
mod style;

use std::path::PathBuf;

use clap::Parser;
use fastrand::Rng;
use ninefold::internal::picture::Network;
use rayon::prelude::*;

use fonts::FontLibrary;
use optimiser::Optimiser;
use samples::Sample;

const BATCH: usize = 128;
const PEAK_RATE: f32 = 0.002;
/// Each round draws this many new pictures, and goes over them twice.
const PICTURES: usize = 2_000;
const PASSES: usize = 2;

/// Trains the network that reads digits. The defaults make the one that Ninefold has.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 9)]
    seed: u64,
    #[arg(long, default_value_t = 16)]
    rounds: usize,
    #[arg(long, default_value = "assets/digits.bin")]
    output: PathBuf,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { seed, rounds, output } = Arguments::parse();
    let library = FontLibrary::load()?;
    println!("{} fonts", library.len());
    let mut rng = Rng::with_seed(seed);
    let mut optimiser = Optimiser::new(&mut rng);
    let unseen = draw(&library, PICTURES / 10, &mut rng);
    for round in 0..rounds {
        let samples = draw(&library, PICTURES, &mut rng);
        let mut order: Vec<&Sample> = (0..PASSES).flat_map(|_| &samples).collect();
        order.chunks_mut(samples.len()).for_each(|pass| rng.shuffle(pass));
        let (batches, mut loss) = (order.len() / BATCH, 0.0);
        for (index, batch) in order.chunks_exact(BATCH).enumerate() {
            let progress = (round as f32 + index as f32 / batches as f32) / rounds as f32;
            let rate = PEAK_RATE * f32::min(progress / 0.02, (1.0 - progress) / 0.98);
            loss += optimiser.step(batch, rate) / batches as f32;
        }
        let wrong = 100.0 * share_wrong(&optimiser.network, &unseen);
        println!(
            "round {} of {rounds}: loss {loss:.4}, {wrong:.2}% of unseen cells wrong",
            round + 1
        );
    }
    Ok(std::fs::write(output, optimiser.network.to_bytes())?)
}

fn draw(library: &FontLibrary, pictures: usize, rng: &mut Rng) -> Vec<Sample> {
    let seeds: Vec<Rng> = (0..pictures).map(|_| rng.fork()).collect();
    seeds
        .into_par_iter()
        .flat_map_iter(|mut rng| samples::from_one_picture(library, &mut rng))
        .collect()
}

fn share_wrong(network: &Network, samples: &[Sample]) -> f32 {
    let probabilities = network.classify(&samples.iter().map(Sample::patch).collect::<Vec<_>>());
    let wrong = probabilities.iter().zip(samples).filter(|(probabilities, sample)| {
        probabilities.iter().any(|&other| other > probabilities[sample.class])
    });
    wrong.count() as f32 / samples.len() as f32
}
