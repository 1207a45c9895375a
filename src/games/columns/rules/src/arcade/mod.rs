//! The `arcade` mode, which players know as Cascade: twenty levels, each faster and richer than the last.

mod game;

pub use crate::common::shaft::{Command, Event};
pub use game::{Game, MEDALS, SQUARES_PER_LEVEL, multiplier};
