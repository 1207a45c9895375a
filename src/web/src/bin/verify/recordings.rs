//! Checking one recording.

use catalogue_rules::CATALOGUE;
use engine_rules::AssetUse;
use formats::posted::recording_in;
use formats::result;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web::to_js;

/// The name of the file that a recording's rules read, if they read one.
#[wasm_bindgen(js_name = assetFor)]
pub fn asset_for(recording: &str) -> Result<Option<String>, JsError> {
    let setup = recording_in(CATALOGUE, recording)?.setup;
    Ok(setup.missing_asset().map(|asset| asset.file.into()))
}

/// Refuses any file of this name but the one that the newest rules read.
#[wasm_bindgen(js_name = checkAsset)]
pub fn check_asset(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    let games = CATALOGUE.games().iter();
    let owners = games.filter(|game| game.asset.as_ref().is_some_and(|asset| asset.file == name));
    for mode in owners.flat_map(|game| game.modes) {
        if let AssetUse::InRules(check) = mode.asset {
            check(mode.revision, bytes).map_err(|why| JsError::new(&why.to_string()))?;
        }
    }
    Ok(())
}

/// The result of a recording, given the file that [`asset_for`] names. It touches no browser API,
/// so Node can call it.
#[wasm_bindgen]
pub fn verify(recording: &str, asset: Option<Vec<u8>>) -> Result<JsValue, JsError> {
    Ok(to_js(&result::verify(CATALOGUE, recording, asset.map(Arc::from))?))
}
