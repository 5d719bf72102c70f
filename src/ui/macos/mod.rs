//! What only macOS needs.

pub mod menu;
pub mod opened_files;
