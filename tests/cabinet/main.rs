//! The cabinet, driven from outside as the web layer drives it.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

// The harness names these through `crate::`, so that the example game can lend it another cabinet.
use type_in_arcade::{cabinet, engine};

mod harness;
mod moves;
mod targets;

mod backups;
mod contests;
mod diary;
mod dictionary;
mod documents;
mod flow;
mod kept;
mod keys;
mod links;
mod monkey;
mod pads;
mod parsers;
mod replays;
mod resting;
mod saves;
mod storage;

mod prelude {
    pub use crate::harness::*;
    pub use crate::moves::*;
    pub use crate::support::fixtures;
    pub use type_in_arcade::cabinet::{recording::Recording, run::Run};
    pub use type_in_arcade::engine::*;
    pub use type_in_arcade::games::GAMES;
}
