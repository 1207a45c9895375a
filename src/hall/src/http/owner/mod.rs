//! What only the owner may do.

mod order;
mod players;
mod rounds;
mod scores;
mod settings;

use super::asked::{OnlyKey, Sent};
use crate::hall::Hall;
use crate::key::KeyHash;
use crate::refusal::Result;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use std::sync::Arc;

pub fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/v1/owner/overview", post(settings::overview))
        .route("/v1/owner/settings", post(settings::change))
        .route("/v1/owner/scores", post(scores::list))
        .route("/v1/owner/score", post(scores::change))
        .route("/v1/owner/replay", post(scores::replay))
        .route("/v1/owner/players", post(players::list))
        .route("/v1/owner/player", post(players::change))
        .route("/v1/owner/round", post(rounds::change))
        .route("/v1/owner/entry", post(rounds::add_entry))
}

/// A page on plain http has no hash of its own to make the owner's file with.
pub async fn hash(Sent(OnlyKey { key }): Sent<OnlyKey>) -> Result<Json<Value>> {
    Ok(Json(json!({ "hash": KeyHash::of(&key)?.as_str() })))
}
