//! The small patterns that a dynamic chain may use once a supposition has brought them about.

use super::implications::{Advance, Marks};

/// A base fact and a cover fact, by their place among a candidate's four.
type Shape = (usize, usize);

const INTERSECTIONS: &[Shape] = &[(3, 2), (3, 1), (2, 3), (1, 3)];
const HIDDEN_PAIRS: &[Shape] = &[(3, 0), (2, 0), (1, 0)];
const NAKED_PAIRS: &[Shape] = &[(0, 3), (0, 2), (0, 1)];
const X_WINGS: &[Shape] = &[(2, 1), (1, 2)];

/// Everything from the first kind of pattern that gives anything.
pub fn advances(before: &Marks, now: &Marks) -> Vec<Advance> {
    // A pattern that is new rests on a fact that has lost an option, and is down to a few.
    let changed = (0..324).filter(|&fact| now.mask(fact) != before.mask(fact));
    let changed: Vec<u16> =
        changed.filter(|&fact| matches!(now.mask(fact).count_ones(), 2 | 3)).collect();
    let mut found = Vec::new();
    for shapes in [INTERSECTIONS, HIDDEN_PAIRS, NAKED_PAIRS, X_WINGS] {
        for &(base, cover) in shapes {
            for &fact in &changed {
                let mut options = now.of(fact);
                let Some(first) = options.next().filter(|&first| now.home(first, base).0 == fact)
                else {
                    continue;
                };
                let cover_of = |candidate| now.home(candidate, cover).0;
                let mut offer = |bases: &[u16], covers: &[u16]| {
                    let gone = bases
                        .iter()
                        .flat_map(|&fact| now.among(fact, before.mask(fact) & !now.mask(fact)));
                    let causes = gone.filter(|&gone| !covers.contains(&cover_of(gone)));
                    let victims = covers.iter().flat_map(|&fact| now.of(fact));
                    for candidate in
                        victims.filter(|&victim| !bases.contains(&now.home(victim, base).0))
                    {
                        found.push(Advance {
                            candidate,
                            causes: causes.clone().collect(),
                            chain: None,
                        });
                    }
                };
                if shapes == INTERSECTIONS {
                    if options.all(|other| cover_of(other) == cover_of(first)) {
                        offer(&[fact], &[cover_of(first)]);
                    }
                } else if let Some((_, second)) = now.partner(first, base) {
                    for (twin, far) in
                        now.rivals(first, cover).filter_map(|near| now.partner(near, base))
                    {
                        if twin != fact && cover_of(far) == cover_of(second) {
                            offer(&[fact, twin], &[cover_of(first), cover_of(second)]);
                        }
                    }
                }
            }
        }
        found.retain(|advance| !advance.causes.is_empty());
        if !found.is_empty() {
            break;
        }
    }
    found
}
