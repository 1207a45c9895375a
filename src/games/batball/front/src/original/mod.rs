//! The `classic` and `arcade` modes, which have one ball and one front.

mod bot;
mod controls;
mod detail;
mod front;
mod help;
mod sound;
mod view;

pub use bot::Bot;
pub use front::OriginalFront;
pub(crate) use front::{ARCADE_MODE, CLASSIC_MODE};
pub(crate) use help::ARCADE_HELP;
pub(crate) use view::View;
