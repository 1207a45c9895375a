//! Keeping each person's row on each board.

use super::statement::{Db, sql};
use crate::rank::band_of;
use crate::refusal::Result;
use sqlx::AssertSqlSafe;
use std::collections::BTreeMap;

/// Rows gained, by board and band.
#[derive(Default)]
struct Gains(BTreeMap<(String, String), i64>);

impl Gains {
    fn add(&mut self, board: &str, sort_key: &str, rows: i64) {
        *self.0.entry((board.into(), band_of(sort_key))).or_default() += rows;
    }

    async fn store(self, db: &mut Db) -> Result<()> {
        for ((board, band), rows) in self.0.into_iter().filter(|(_, rows)| *rows != 0) {
            sql!(
                "INSERT INTO bands (board, band, people) VALUES ($1, $2, $3)
                 ON CONFLICT (board, band) DO UPDATE SET people = bands.people + $3",
                board,
                band,
                rows
            )
            .run(db)
            .await?;
        }
        Ok(())
    }
}

/// Makes a listed score a person's row, if they have none there or it is better.
pub async fn improve(
    db: &mut Db,
    person: i64,
    board: &str,
    sort_key: &str,
    serial: i64,
) -> Result<()> {
    let mut gains = Gains::default();
    let best = sql!("SELECT sort_key FROM bests WHERE person = $1 AND board = $2", person, board);
    match best.first::<(String,)>(db).await? {
        Some((best,)) if *best <= *sort_key => return Ok(()),
        Some((best,)) => gains.add(board, &best, -1),
        None => {}
    }
    sql!(
        "INSERT INTO bests (person, board, sort_key, serial) VALUES ($1, $2, $3, $4)
         ON CONFLICT (person, board) DO UPDATE SET sort_key = $3, serial = $4",
        person,
        board,
        sort_key,
        serial
    )
    .run(db)
    .await?;
    gains.add(board, sort_key, 1);
    gains.store(db).await
}

/// Works out one person's rows afresh, after any change to what is listed.
pub async fn rework(db: &mut Db, person: i64) -> Result<()> {
    let theirs = || sql!("SELECT board, sort_key FROM bests WHERE person = $1", person);
    let before: Vec<(String, String)> = theirs().all(db).await?;
    sql!("DELETE FROM bests WHERE person = $1", person).run(db).await?;
    sql!(filling("person = $1"), person).run(db).await?;
    let after: Vec<(String, String)> = theirs().all(db).await?;
    let mut gains = Gains::default();
    before.iter().for_each(|(board, sort_key)| gains.add(board, sort_key, -1));
    after.iter().for_each(|(board, sort_key)| gains.add(board, sort_key, 1));
    gains.store(db).await
}

pub async fn rework_all(db: &mut Db) -> Result<()> {
    sql!("DELETE FROM bests").run(db).await?;
    sql!("DELETE FROM bands").run(db).await?;
    sql!(filling("TRUE")).run(db).await?;
    for (board,) in sql!("SELECT DISTINCT board FROM bests").all::<(String,)>(db).await? {
        let ranks =
            sql!("SELECT sort_key, COUNT(*) FROM bests WHERE board = $1 GROUP BY sort_key", &board);
        let mut gains = Gains::default();
        for (sort_key, rows) in ranks.all::<(String, i64)>(db).await? {
            gains.add(&board, &sort_key, rows);
        }
        gains.store(db).await?;
    }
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

/// The place of a row with this rank, which is one more than the rows that beat it.
pub async fn place_of(db: &mut Db, board: &str, sort_key: &str) -> Result<i64> {
    sql!(
        "SELECT 1
           + (SELECT CAST(COALESCE(SUM(people), 0) AS BIGINT) FROM bands WHERE board = $1 AND band < $2)
           + (SELECT COUNT(*) FROM bests WHERE board = $1 AND sort_key >= $2 AND sort_key < $3)",
        board,
        band_of(sort_key),
        sort_key
    )
    .number(db)
    .await
}
