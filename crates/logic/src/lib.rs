//! Reasoning about a puzzle as a person does. The fast solver is in `ninefold_core`.
//!
//! - [`techniques`] finds steps such as an X-Wing, chooses a path of them, and checks their proofs.
//! - [`explain`] puts a step into sentences and notation, and holds the lessons.
//! - [`hints`] finds the mistakes on a player's own board, or else its next step.
//! - [`review`] goes back over a whole game, and finds the moments in it that mattered.
//! - [`diagnosis`] tells why clues do not have exactly one solution, and how to repair them.
//! - [`difficulty`] gives a puzzle's level, the technique that it needs, and the time that it takes.
//! - [`rating`] rates a puzzle on the scale of Sudoku Explainer, which setters quote.
//! - [`generator`] makes puzzles to order.
//! - [`watchable`] has the searches and validators that a student can follow one step at a time.
//!
//! This crate is a part of Ninefold, and has no stable API. Depend on `ninefold` instead.

mod bit_array;
pub mod diagnosis;
pub mod difficulty;
pub mod explain;
pub mod generator;
pub mod hints;
pub mod rating;
pub mod review;
pub mod techniques;
pub mod watchable;
