//! What a player may do with their own key.

use super::asked::{BoardName, DateText, OnlyKey, Sent, TheHall};
use super::gate::Visitor;
use crate::key::KeyHash;
use crate::limiter::Allowance;
use crate::name::player_name;
use crate::refusal::{Refusal, Result};
use crate::store::players;
use crate::store::rows::{self, Standing};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct PlaceWanted {
    key: String,
    table: Option<String>,
    month: Option<DateText>,
    day: Option<DateText>,
    round: Option<String>,
}

pub async fn place(State(hall): TheHall, Sent(sent): Sent<PlaceWanted>) -> Result<Json<Standing>> {
    let PlaceWanted { key, table, month, day, round } = sent;
    let (key, name) = (KeyHash::of(&key)?, BoardName { table, month, day, round });
    let mut db = hall.database.read().await?;
    let board = name.find(&mut db).await?;
    Ok(Json(match players::with_key(&mut db, &key).await? {
        Some(player) if !name.is_at_odds_with(&board)? => {
            rows::standing(&mut db, &board, &player, hall.now()).await?
        }
        _ => Standing::default(),
    }))
}

#[derive(Deserialize)]
pub struct NewName {
    key: String,
    name: String,
}

/// A key that has sent no score has no name here, and is given none.
pub async fn rename(
    State(hall): TheHall,
    Visitor(address): Visitor,
    Sent(sent): Sent<NewName>,
) -> Result<Json<Value>> {
    let (key, name) = (KeyHash::of(&sent.key)?, player_name(&sent.name)?);
    hall.charge(&[Allowance::Sending(address), Allowance::Key(&key)], 1).await?;
    let (mut db, settings) = hall.database.write().await?;
    let Some(before) = players::with_key(&mut db, &key).await? else {
        return Ok(Json(json!({ "held": false })));
    };
    if before.is_banned {
        return Err(Refusal::Banned);
    }
    let after = before.clone().with_name(&name, settings.holds_names);
    players::change(&mut db, &before, &after).await?;
    db.commit().await?;
    Ok(Json(json!({ "held": !after.waiting.is_empty() })))
}

pub async fn delete(
    State(hall): TheHall,
    Visitor(address): Visitor,
    Sent(sent): Sent<OnlyKey>,
) -> Result<Json<Value>> {
    let key = KeyHash::of(&sent.key)?;
    hall.charge(&[Allowance::Sending(address)], 1).await?;
    let (mut db, _) = hall.database.write().await?;
    if let Some(player) = players::with_key(&mut db, &key).await? {
        players::delete(&mut db, &player).await?;
        db.commit().await?;
    }
    Ok(Json(json!({})))
}
