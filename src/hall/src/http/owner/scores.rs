//! Looking at scores, and hiding them.

use super::order::Order;
use crate::board::Board;
use crate::http::answer::PLAIN_TEXT;
use crate::http::asked::TheHall;
use crate::refusal::Result;
use crate::store::review::{self, OnlyScores, PAGE, ReviewedScore};
use crate::store::{bests, rounds, rows, sql};
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Search {
    only: Option<OnlyScores>,
    player: Option<i64>,
    round: Option<String>,
    after: Option<String>,
}

pub async fn list(State(hall): TheHall, Order(search): Order<Search>) -> Result<Json<Value>> {
    let mut db = hall.database.read().await?;
    let Search { only, player, round, after } = search;
    let board = match round {
        Some(round) => Some(Board::Round(rounds::find(&mut db, &round).await?)),
        None => None,
    };
    let found = review::scores(&mut db, only, player, board, after.as_deref()).await?;
    let mut scores = Vec::new();
    for score in found.iter().take(PAGE) {
        scores.push(review::describe_score(&mut db, score, hall.now()).await?);
    }
    Ok(Json(json!({ "scores": scores, "more": found.len() > PAGE })))
}

#[derive(Deserialize)]
pub struct Change {
    id: String,
    hidden: Option<bool>,
    seen: Option<bool>,
}

pub async fn change(
    State(hall): TheHall,
    Order(change): Order<Change>,
) -> Result<Json<ReviewedScore>> {
    let (mut db, _) = hall.database.write().await?;
    let score = rows::with_id(&mut db, &change.id).await?;
    let (hidden, seen) =
        (change.hidden.unwrap_or(score.is_hidden), change.seen.unwrap_or(score.is_seen));
    sql!(
        "UPDATE scores SET hidden = $2, seen = $3 WHERE serial = $1",
        score.serial,
        i64::from(hidden),
        i64::from(seen)
    )
    .run(&mut db)
    .await?;
    bests::rework(&mut db, score.person).await?;
    let score = rows::with_id(&mut db, &change.id).await?;
    let described = review::describe_score(&mut db, &score, hall.now()).await?;
    db.commit().await?;
    Ok(Json(described))
}

#[derive(Deserialize)]
pub struct Which {
    id: String,
}

pub async fn replay(State(hall): TheHall, Order(which): Order<Which>) -> Result<impl IntoResponse> {
    Ok((PLAIN_TEXT, rows::replay(&mut *hall.database.read().await?, &which.id).await?))
}
