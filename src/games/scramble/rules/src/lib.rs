//! The rules of Scramble, and of its sequel, Sprint.
//!
//! Invariants: a match never depends on the dictionary, so its recording outlives any list. A sprint
//! depends on every word of one exact list, and refuses any other.
//!
//! What the code calls a round, after Simms, players read as a turn.

mod common;
mod info;
pub mod options;
pub mod original;
pub mod sprint;

pub use common::{
    CELLS, Grid, LONGEST, MIDDLE, Path, SHORTEST, SIDE, Tuning, around, cell_at, dictionary,
    place_of,
};
pub use info::GAME;
