//! The formats, read and played as a referee would.

mod club;
mod following;
mod recordings;
mod schedule;

use catalogue_rules::CATALOGUE;
use formats::recording::Recording;
use formats::result::{GameResult, verify};
use testing::fixtures;

/// It has any file that its game's rules read.
fn parsed(text: &str) -> Recording {
    let mut recording = Recording::parse(CATALOGUE, text).unwrap();
    recording.setup.supply(fixtures::asset(recording.setup.game)).unwrap();
    recording
}

fn verified(text: &str) -> GameResult {
    verify(CATALOGUE, text, Some(fixtures::asset(parsed(text).setup.game))).unwrap()
}
