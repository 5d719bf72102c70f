//! The engine against an independent oracle.

#[path = "../common/mod.rs"]
mod common;
mod formats;
mod fuzz;
mod grids;
mod json;
mod links;
mod logic;
mod positions;
mod search;
mod solver;
mod validator;
