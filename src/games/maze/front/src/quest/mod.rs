//! Lamplight Quest.

mod bot;
mod controls;
mod detail;
mod front;
mod help;
mod route;
mod sound;
mod speech;
mod view;

pub use bot::Bot;
pub(crate) use front::MODE;
