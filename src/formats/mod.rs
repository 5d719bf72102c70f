//! Text to puzzles and back. Nothing here opens a file: it works on what it is handed.

pub mod array;
mod document;
mod error;
pub mod native;
pub mod text;
mod write;

pub use document::{Document, Edit, Move, Puzzle};
pub use error::ReadError;
pub use write::Format;
