//! Text to puzzles and back. Nothing here opens a file: it works on what it is handed.

mod document;
mod error;
pub mod json;
mod link;
pub mod native;
mod related;
mod solving;
mod sukaku;
pub mod table;
pub mod text;
mod variant;
mod write;
pub mod xml;

pub use document::{Document, Doubts, Edit, Move, Puzzle};
pub use error::{Place, ReadError};
pub use write::{Capacity, Format};

/// A puzzle, or what stands in the place of one that cannot be read.
pub type ReadResult = Result<Puzzle, ReadError>;
