//! The parts from which each mode makes its picture.

mod burst;
pub mod caption;
pub mod demo;
pub mod desktop;
mod glow;
pub mod jewels;
pub mod palette;
mod plan;
pub mod scenery;
mod shaft;
pub mod squares;
pub mod well;
pub mod windows;

pub use palette::PALETTE;
pub use plan::{Plan, SIZES};
pub use shaft::ShaftView;
pub use squares::CELL;
