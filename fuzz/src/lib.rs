//! The fuzzers check just what the seeded property tests do, so they share those files.

use type_in_arcade::{cabinet, engine};

#[path = "../../tests/cabinet/harness/mod.rs"]
#[allow(dead_code, reason = "the fuzzers use only a part of it")]
mod harness;
#[path = "../../tests/cabinet/targets.rs"]
pub mod targets;
