//! Driving the window through its accessibility tree, as a user would.
//!
//! A [`Home`] is a folder that outlives any one window, and a [`User`] is one window on it.
//! [`SCREENS`] tells how to reach every screen, dialog and menu, by way of the [`routes`] that several tests take.
//! A `Wording` recognises a message of the catalogue, for the checks that one is not on the screen.

mod home;
mod looking;
mod messages;
pub mod routes;
pub mod saved_games;
mod screens;
mod user;

pub use home::Home;
pub use looking::starting;
pub use messages::Wording;
pub use screens::{SCREENS, Screen};
pub use user::User;

pub fn chinese() -> ninefold_language::Language {
    ninefold_language::Language::tagged("zh").unwrap()
}
