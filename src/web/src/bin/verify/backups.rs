//! What the organiser's page asks about the safety of its records.

use cabinet::storage::{backup, club};
use catalogue_rules::CATALOGUE;
use formats::round::Round;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web::{store, to_js};

#[derive(Serialize)]
struct File {
    name: String,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LastBackup {
    day: Option<String>,
    is_outdated: bool,
}

/// Only this page can export what storage has refused it.
#[wasm_bindgen(js_name = exportBackup)]
pub fn export_backup() -> JsValue {
    let store = store();
    to_js(&File { name: backup::file_name(&store), text: backup::export_for_club(&store) })
}

#[wasm_bindgen(js_name = lastBackup)]
pub fn last_backup() -> JsValue {
    let club::LastBackup { day, is_outdated } = club::last_backup(&store());
    to_js(&LastBackup { day: day.map(|day| day.to_string()), is_outdated })
}

/// How many of a round's entries storage has refused.
#[wasm_bindgen(js_name = unstoredEntries)]
pub fn unstored_entries(round: &str) -> Result<usize, JsError> {
    Ok(club::unstored_entries(&store(), &Round::parse(CATALOGUE, round)?))
}
