//! The `duel` mode: two wells with the same columns, and stone sent between them. Best of three.
//! Players know its rounds as bouts.

mod command;
mod event;
mod game;
mod tuning;

pub use command::Command;
pub use event::Event;
pub use game::Game;
pub use tuning::{OVERTIME_TICKS, WARNING_TICKS, WINS_NEEDED};
