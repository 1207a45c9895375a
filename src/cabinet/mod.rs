//! What every game gets: the clock, the flow of screens, recordings, scores and settings.

pub mod log;
pub mod recording;
pub mod run;
pub mod seal;
