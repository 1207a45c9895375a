//! The cap on the database's size.
//!
//! Each thing is counted at the most that it can take with its indexes, so that both engines fill at
//! the same point, and what is deleted counts as free at once.

use super::settings::Settings;
use super::statement::{Db, sql};
use crate::refusal::{Refusal, Result};

/// A score with its rows, its seed and a player of its own.
const SCORE_BYTES: i64 = 1_500;
/// The most of a page that a text can leave unused.
const SLACK_BYTES: i64 = 2_100;
/// How many replays are dropped at a time, so that looking for them is seldom needed.
const DROPPED_AT_ONCE: i64 = 200;

fn text_bytes(length: usize) -> i64 {
    length as i64 + SLACK_BYTES
}

pub async fn take_for_score(db: &mut Db, room: i64, length: usize) -> Result<()> {
    let bytes = SCORE_BYTES + text_bytes(length);
    let used = add_score_bytes(db, bytes).await?;
    let made = make(db, used - room).await;
    if let Err(Refusal::Full) = made {
        add_score_bytes(db, -bytes).await?;
    }
    made
}

/// Links are kept for good, so they may have only a quarter, lest they crowd out the scores.
pub async fn take_for_link(
    db: &mut Db,
    settings: &Settings,
    room: i64,
    length: usize,
) -> Result<()> {
    let bytes = text_bytes(length);
    if settings.link_bytes + bytes > room / 4 {
        return Err(Refusal::Full);
    }
    make(db, settings.used() + bytes - room).await?;
    sql!("UPDATE hall SET link_bytes = link_bytes + $1", bytes).run(db).await?;
    Ok(())
}

/// For a player whose scores are about to be deleted.
pub async fn free_scores_of(db: &mut Db, player: i64) -> Result<()> {
    let bytes = sql!(
        "SELECT CAST(COALESCE(SUM($2 + COALESCE(LENGTH(recording) + $3, 0)), 0) AS BIGINT)
         FROM scores LEFT JOIN replays ON replays.serial = scores.serial WHERE player = $1",
        player,
        SCORE_BYTES,
        SLACK_BYTES
    )
    .number(db)
    .await?;
    add_score_bytes(db, -bytes).await.map(drop)
}

pub async fn count_afresh(db: &mut Db) -> Result<()> {
    sql!(
        "UPDATE hall SET
           score_bytes = (SELECT COUNT(*) * $1 FROM scores)
             + (SELECT COALESCE(SUM(LENGTH(recording) + $2), 0) FROM replays),
           link_bytes = (SELECT COALESCE(SUM(LENGTH(sealed) + $2), 0) FROM links)",
        SCORE_BYTES,
        SLACK_BYTES
    )
    .run(db)
    .await?;
    Ok(())
}

/// Frees so many bytes, by dropping the oldest replays of games that their own players have bettered.
/// One that is hidden or held may yet be somebody's best, and so is kept.
async fn make(db: &mut Db, mut wanted: i64) -> Result<()> {
    while wanted > 0 {
        let dropped: Vec<(i64,)> = sql!(
            "DELETE FROM replays WHERE serial IN (
               SELECT replays.serial FROM replays JOIN score_rows ON score_rows.serial = replays.serial
               WHERE listed = 1 AND NOT EXISTS (
                 SELECT 1 FROM bests
                 WHERE bests.person = score_rows.person AND bests.serial = replays.serial
               ) ORDER BY replays.serial LIMIT $1
             ) RETURNING LENGTH(recording) + $2",
            DROPPED_AT_ONCE,
            SLACK_BYTES
        )
        .all(db)
        .await?;
        if dropped.is_empty() {
            return Err(Refusal::Full);
        }
        let freed: i64 = dropped.iter().map(|(bytes,)| bytes).sum();
        add_score_bytes(db, -freed).await?;
        wanted -= freed;
    }
    Ok(())
}

/// Gives all that is then used.
async fn add_score_bytes(db: &mut Db, bytes: i64) -> Result<i64> {
    sql!("UPDATE hall SET score_bytes = score_bytes + $1 RETURNING score_bytes + link_bytes", bytes)
        .number(db)
        .await
}
