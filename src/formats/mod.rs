//! Text to puzzles and back. Nothing here opens a file: it works on what it is handed.

mod document;
mod error;
pub mod json;
mod link;
pub mod native;
pub mod text;
mod write;
pub mod xml;

pub use document::{Document, Doubts, Edit, Move, Puzzle};
pub use error::ReadError;
pub use write::{Capacity, Format};
