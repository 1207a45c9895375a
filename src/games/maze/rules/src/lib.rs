//! The rules of Through the Square Window, and of its sequel, Lamplight Quest.
//!
//! Invariants: a seed and a revision always give the same maze. A maze is played only if it has a
//! way from S to F.

mod common;
mod info;
pub mod options;
pub mod original;
pub mod quest;

pub use common::{
    LEAD, Maze, REPAIRS, SIZES, Side, Survey, WINDOW, distances, downhill, hex, way_down,
};
pub use info::GAME;
