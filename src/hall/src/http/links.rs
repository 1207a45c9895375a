//! Making and following short links.

use super::answer::PLAIN_TEXT;
use super::asked::{Id, Sent, TheHall};
use super::gate::Visitor;
use crate::limiter::{Allowance, cost_of};
use crate::refusal::Result;
use crate::store::links;
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use catalogue_rules::CATALOGUE;
use formats::challenge::{challenge_text, read_challenge};
use formats::recording::Recording;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct SentLink {
    text: String,
}

pub async fn keep(
    State(hall): TheHall,
    Visitor(address): Visitor,
    Sent(SentLink { text }): Sent<SentLink>,
) -> Result<Json<Value>> {
    hall.charge(&[Allowance::Sending(address)], cost_of(text.len())).await?;
    let sealed = hall.pool.run(move || rewritten(&text)).await?;
    let (mut db, settings) = hall.database.write().await?;
    let id = links::keep(&mut db, &settings, hall.database_room(), &sealed).await?;
    db.commit().await?;
    Ok(Json(json!({ "id": id })))
}

/// A challenge or a recording as the arcade writes it, so that nothing else is kept with it.
fn rewritten(text: &str) -> Result<String> {
    if text.trim_start().starts_with(['c', 'C']) {
        let (setup, purpose) = read_challenge(CATALOGUE, text)?;
        Ok(challenge_text(&setup, &purpose))
    } else {
        Ok(Recording::parse(CATALOGUE, text)?.to_text())
    }
}

pub async fn find(State(hall): TheHall, Id(id): Id) -> Result<impl IntoResponse> {
    let text = links::find(&mut *hall.database.read().await?, &id).await?;
    Ok((PLAIN_TEXT, hall.memory.answer(text)?))
}
