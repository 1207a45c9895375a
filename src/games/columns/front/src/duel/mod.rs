//! The `duel` mode: two shafts, for two people or for one and the computer.

mod front;
mod help;
mod rival;
mod view;

pub use front::MODE;
