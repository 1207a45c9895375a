//! What the original and the quest share.

pub mod controls;
pub mod sound;
pub mod speech;
pub mod view;
