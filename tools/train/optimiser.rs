//! Gradient descent: back-propagation, and Adam with weight decay.

use fastrand::Rng;
use ndarray::{Array2, Zip, arr2};
use ninefold::internal::picture::{CLASSES, CellPatch, LAYERS, Network};
use rayon::prelude::*;

use crate::rng_ext::RngExt;
use crate::samples::Sample;

/// A batch is always cut the same way, so that the sums do not depend on the number of threads.
const SHARD: usize = 32;
const DECAY: f32 = 0.03;

pub struct Optimiser {
    pub network: Network,
    /// The running means of each gradient and of its square.
    moments: Vec<[Array2<f32>; 2]>,
    steps: i32,
}

impl Optimiser {
    pub fn new(rng: &mut Rng) -> Self {
        let weights = LAYERS.map(|layer| {
            let (inputs, outputs) = layer.shape();
            let mut weights = Array2::from_shape_simple_fn((inputs, outputs), || {
                rng.normal() * (2.0 / inputs as f32).sqrt()
            });
            weights.row_mut(inputs - 1).fill(0.0);
            weights
        });
        let moments = LAYERS.map(|layer| [(); 2].map(|()| Array2::zeros(layer.shape())));
        Self { network: Network(weights.into()), moments: moments.into(), steps: 0 }
    }

    /// Returns the batch's mean loss.
    pub fn step(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        let shards: Vec<_> =
            batch.par_chunks(SHARD).map(|shard| gradients(&self.network, shard)).collect();
        self.steps += 1;
        let (keep, keep_square) = (0.9_f32, 0.995_f32);
        let rate_now =
            rate * (1.0 - keep_square.powi(self.steps)).sqrt() / (1.0 - keep.powi(self.steps));
        let layers = self.network.0.par_iter_mut().zip(&mut self.moments).enumerate();
        layers.for_each(|(layer, (weights, [mean, square]))| {
            let total = shards
                .iter()
                .fold(Array2::zeros(weights.dim()), |sum, (_, shard)| sum + &shard[layer]);
            Zip::from(weights).and(mean).and(square).and(&total).for_each(
                |weight, mean, square, &total: &f32| {
                    // The small amount keeps an idle unit's sums out of the slow, subnormal numbers.
                    let gradient = total / batch.len() as f32 + 1e-15;
                    *mean = keep * *mean + (1.0 - keep) * gradient;
                    *square = keep_square * *square + (1.0 - keep_square) * gradient * gradient;
                    *weight -= rate_now * *mean / (square.sqrt() + 1e-8) + rate * DECAY * *weight;
                },
            );
        });
        shards.iter().map(|(loss, _)| loss).sum::<f32>() / batch.len() as f32
    }
}

/// The total cross-entropy of some samples, and its gradient for each layer.
fn gradients(network: &Network, samples: &[&Sample]) -> (f32, Vec<Array2<f32>>) {
    // Label smoothing keeps the network from being overconfident about unfamiliar cells.
    const SMOOTHING: f32 = 0.000_02;
    let patches: Vec<CellPatch> = samples.iter().map(|sample| sample.patch()).collect();
    let mut inputs = Vec::new();
    let probabilities = network.run(&patches, |input, unfolded| inputs.push((input, unfolded)));
    let loss = probabilities
        .iter()
        .zip(samples)
        .map(|(probabilities, sample)| -probabilities[sample.class].max(1e-9).ln())
        .sum();
    let mut error = arr2(&probabilities) - SMOOTHING;
    for (row, sample) in samples.iter().enumerate() {
        error[(row, sample.class)] -= 1.0 - SMOOTHING * CLASSES as f32;
    }

    let mut gradients = Vec::new();
    for (index, (input, unfolded)) in inputs.into_iter().enumerate().rev() {
        gradients.insert(0, unfolded.t().dot(&error));
        if index == 0 {
            break;
        }
        let spread = error.dot(&network.0[index].t());
        let mut before = vec![0.0; input.len()];
        for (field, row) in LAYERS[index].fields(input.len()).zip(spread.rows()) {
            let row = row.to_slice().expect("a product is stored by rows");
            for (nth, run) in field.enumerate() {
                let shares = &row[nth * run.len()..];
                before[run].iter_mut().zip(shares).for_each(|(sum, share)| *sum += share);
            }
        }
        before.iter_mut().zip(input).for_each(|(error, value)| *error *= f32::from(value > 0.0));
        let channels = LAYERS[index - 1].shape().1;
        error = Array2::from_shape_vec((before.len() / channels, channels), before)
            .expect("whole pixels");
    }
    (loss, gradients)
}
