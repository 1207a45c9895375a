//! Keeping each person's row on each board.

use super::statement::{Db, sql};
use crate::refusal::Result;
use sqlx::AssertSqlSafe;

/// Makes a listed score a person's row, if they have none there or it is better.
pub async fn improve(
    db: &mut Db,
    person: i64,
    board: &str,
    sort_key: &str,
    serial: i64,
) -> Result<()> {
    sql!(
        "INSERT INTO bests (person, board, sort_key, serial) VALUES ($1, $2, $3, $4)
         ON CONFLICT (person, board) DO UPDATE SET sort_key = $3, serial = $4
         WHERE $3 < bests.sort_key",
        person,
        board,
        sort_key,
        serial
    )
    .run(db)
    .await?;
    Ok(())
}

/// Works out one person's rows afresh, after any change to what is listed.
pub async fn rework(db: &mut Db, person: i64) -> Result<()> {
    sql!("DELETE FROM bests WHERE person = $1", person).run(db).await?;
    sql!(filling("person = $1"), person).run(db).await?;
    Ok(())
}

pub async fn rework_all(db: &mut Db) -> Result<()> {
    sql!("DELETE FROM bests").run(db).await?;
    sql!(filling("TRUE")).run(db).await?;
    Ok(())
}

/// On a day it is the first game that counts, even of two keys that have been merged.
fn filling(whose: &'static str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "INSERT INTO bests (person, board, sort_key, serial)
         SELECT person, board, sort_key, serial FROM (
           SELECT person, board, sort_key, serial, ROW_NUMBER() OVER (
             PARTITION BY person, board
             ORDER BY CASE WHEN board LIKE 'day:%' THEN '' ELSE sort_key END, serial
           ) AS position FROM (
             SELECT person, board, sort_key, serial FROM score_rows WHERE listed = 1 AND {whose}
             UNION ALL
             SELECT person, board || '@' || month, sort_key, serial FROM score_rows
             WHERE listed = 1 AND month <> '' AND {whose}
           ) AS on_each_board
         ) AS in_order WHERE position = 1"
    ))
}

/// How many rows of a board beat this rank.
pub async fn ahead_of(db: &mut Db, board: &str, sort_key: &str) -> Result<i64> {
    sql!("SELECT COUNT(*) FROM bests WHERE board = $1 AND sort_key < $2", board, sort_key)
        .number(db)
        .await
}
