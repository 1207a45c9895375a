//! Simms's match: alone, for two, or against the computer.

mod event;
mod game;
mod phase;
mod player;

pub use crate::common::Command;
pub use event::{Event, What};
pub use game::{Game, NOT_WON};
pub use phase::{Phase, Slot};
pub use player::Player;
