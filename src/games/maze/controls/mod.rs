//! Turns keys, sticks, mice and fingers into steps, scrolls and edits.

mod editor;
mod painting;
mod pointing;
mod steering;
mod tools;

pub(super) use editor::{Editor, Focus};
pub(super) use pointing::Aim;
pub(super) use steering::{Move, Steering, keyed_way};
pub use tools::Tool;

use super::rules::Side;
use crate::engine::Button;

/// The walker's actions. The editor's are its [`Tool`]s, which come before these.
pub(super) const RUN: u8 = 20;
pub(super) const BEARINGS: u8 = 21;
pub(super) const EDIT: u8 = 22;

fn side_of(button: Button) -> Option<Side> {
    (button != Button::Fire).then(|| Side::towards(button.step()))
}
