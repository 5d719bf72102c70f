//! Solving as a person does: by named techniques, with a proof of every step.
//!
//! The finders in `find` return a `Pattern`. A `Step` is a pattern with what it concludes in one
//! position, and a `Path` is the steps of a whole solve. `checker` decides whether a step's `Proof`
//! holds. There are no words or colours here: those are in `explain`.

mod checker;
mod conclusions;
mod find;
pub mod numbering;
mod path;
pub mod pattern;
mod player;
mod proof;
mod propagator;
mod shorten;
mod step;
mod technique;

pub use checker::{Flaw, check};
pub use conclusions::common_exclusions;
pub use find::{Rules, easiest, every, refute};
pub use path::{Ending, Path};
pub use player::{Obstacle, PlayerPosition};
pub use proof::{Claim, Fact, Proof};
pub use step::Step;
pub use technique::{Family, Technique, TechniqueSet};
