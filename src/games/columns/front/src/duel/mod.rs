//! The `duel` mode: two shafts, for two people or for one and the computer.

mod face;
mod front;
mod help;
mod mood;
mod next_rival;
mod view;

pub use front::MODE;
