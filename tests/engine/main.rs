//! The engine against an independent oracle.

#[path = "../common/mod.rs"]
mod common;
mod formats;
mod grids;
mod logic;
mod search;
mod solver;
mod validator;
