//! The window, driven through its accessibility tree as a user would drive it.

mod access;
mod autosave;
mod collections;
#[path = "../common/mod.rs"]
mod common;
mod diagnosis;
mod editing;
mod files;
mod hints;
mod logic;
mod making;
mod monkey;
mod pictures;
mod playing;
mod screens;
mod solving;
mod stepping;
mod user;
