//! The only part that knows the browser.

use crate::cabinet::run::Run;
use wasm_bindgen::prelude::*;

/// The result of a recording. It touches no browser API, so Node can call it.
#[wasm_bindgen]
pub fn verify(recording: &str) -> Result<JsValue, JsError> {
    let run = Run::from_text(recording).map_err(|why| JsError::new(&why))?;
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(serde::Serialize::serialize(&run.result(), &serializer).unwrap_or(JsValue::NULL))
}
