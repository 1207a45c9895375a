//! Finding what a recording scored, by replaying it.

use crate::refusal::{Refusal, Result};
use crate::tables::check_shared;
use catalogue_rules::CATALOGUE;
use engine_rules::Setup;
use formats::club::{is_faster_than_hands, untimed_moves};
use formats::follower::replay;
use formats::recording::{MOST_RANKED_TICKS, Recording, RecordingError};
use rust_embed::Embed;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Embed)]
#[folder = "../games"]
#[include = "*/assets/*"]
struct GameFiles;

/// A game that was legal and was played to its end.
pub struct CheckedGame {
    pub setup: Setup,
    /// As the arcade writes it, however it was sent.
    pub text: String,
    pub score: u32,
    pub rank: Vec<i32>,
    /// Its commands without their timing.
    pub moves: String,
    pub is_too_fast: bool,
}

/// Refuses whatever can be refused without replaying it.
pub fn read(text: &str) -> Result<Recording> {
    let recording = Recording::parse(CATALOGUE, text)?;
    check_fit(&recording)?;
    Ok(recording)
}

pub fn check_fit(recording: &Recording) -> Result<()> {
    if recording.ticks > MOST_RANKED_TICKS {
        return Err(Refusal::TooLong);
    }
    check_shared(&recording.setup)
}

pub fn check(mut recording: Recording) -> Result<CheckedGame> {
    supply_asset(&mut recording.setup)?;
    let simulation = replay(&recording)?;
    if !simulation.status().over {
        return Err(Refusal::Unfinished);
    }
    let mark = simulation.mark("");
    Ok(CheckedGame {
        text: recording.to_text(),
        score: mark.score,
        rank: mark.rank,
        moves: untimed_moves(&recording.log),
        is_too_fast: is_faster_than_hands(recording.setup.game, &recording.log),
        setup: recording.setup,
    })
}

fn supply_asset(setup: &mut Setup) -> Result<()> {
    static LOADED: Mutex<BTreeMap<&str, Option<Arc<[u8]>>>> = Mutex::new(BTreeMap::new());
    let Some(asset) = setup.missing_asset() else { return Ok(()) };
    let path = format!("{}/assets/{}", setup.game.id, asset.file);
    let load = || GameFiles::get(&path).map(|file| Arc::from(&*file.data));
    let bytes = {
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.entry(asset.file).or_insert_with(load).clone()
    };
    let bytes = bytes.ok_or_else(|| Refusal::unavailable(format!("{path} is not built in")))?;
    Ok(setup.supply(bytes).map_err(RecordingError::WrongAsset)?)
}
