//! The window, driven through its accessibility tree as a user would drive it.

mod access;
mod answers;
mod autosave;
mod collections;
#[path = "../common/mod.rs"]
mod common;
mod copying;
mod diagnosis;
mod editing;
mod files;
mod hints;
mod logic;
mod making;
mod marks;
mod monkey;
mod output;
mod pictures;
mod playing;
mod practice;
mod screens;
mod solving;
mod stepping;
mod user;
