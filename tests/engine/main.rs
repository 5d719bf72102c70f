//! The engine against an independent oracle.

#[path = "../common/mod.rs"]
mod common;
mod grids;
mod search;
mod solver;
mod validator;
