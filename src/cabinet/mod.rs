//! What every game gets: the clock, the flow of screens, recordings, scores and settings.

pub mod address;
pub mod clock;
pub mod contest;
pub mod date;
pub mod devices;
pub mod display;
pub mod files;
pub mod fit;
pub mod flow;
pub mod log;
pub mod menus;
pub mod name_entry;
mod number;
pub mod overview;
pub mod playback;
pub mod recording;
pub mod records;
pub mod run;
pub mod seal;

pub use flow::{Cabinet, Output, Wake};
pub use number::number;
