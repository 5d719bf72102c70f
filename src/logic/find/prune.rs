//! Dropping the inferences of a refutation that its contradiction never needed.

use crate::board::CandidateSet;
use crate::logic::pattern::Inference;

pub struct Deduction {
    pub inference: Inference,
    /// The candidates that must already be gone.
    pub needs: CandidateSet,
}

/// Keeps the inferences that it takes to rule out `goal`, given that `gone` is out from the start.
/// Also returns the part of `gone` that they need.
pub fn prune(
    gone: CandidateSet,
    deductions: Vec<Deduction>,
    goal: CandidateSet,
) -> (Vec<Inference>, CandidateSet) {
    let gone_before: Vec<CandidateSet> = deductions
        .iter()
        .scan(gone, |gone, next| Some(std::mem::replace(gone, *gone | next.inference.rules_out())))
        .collect();
    let (mut kept, mut wanted) = (Vec::new(), goal);
    for (Deduction { inference, needs }, gone) in deductions.into_iter().zip(gone_before).rev() {
        let rules_out = inference.rules_out();
        if !(wanted & rules_out).is_subset(&gone) {
            wanted = (wanted - rules_out) | needs;
            kept.push(inference);
        }
    }
    kept.reverse();
    (kept, wanted)
}
