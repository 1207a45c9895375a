//! Keeping each person's row on each board.

use super::statement::{Db, Statement, places, sql};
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
        let changed: Vec<_> = self.0.into_iter().filter(|(_, rows)| *rows != 0).collect();
        for some in changed.chunks(100) {
            let adding = sql!(AssertSqlSafe(format!(
                "INSERT INTO bands (board, band, people) VALUES {}
                 ON CONFLICT (board, band) DO UPDATE SET people = bands.people + excluded.people",
                places(some.len(), 3)
            )));
            let bind = |it: Statement, ((board, band), rows): &((String, String), i64)| {
                it.bind(board).bind(band).bind(rows)
            };
            some.iter().fold(adding, bind).run(db).await?;
        }
        Ok(())
    }
}

/// Makes a listed score a person's row on its board and on any month's, wherever it is their best.
pub async fn improve(
    db: &mut Db,
    person: i64,
    (board, monthly): (&str, Option<&str>),
    sort_key: &str,
    serial: i64,
) -> Result<()> {
    let bests: Vec<(String, String)> = sql!(
        "SELECT board, sort_key FROM bests WHERE person = $1 AND board IN ($2, $3)",
        person,
        board,
        monthly.unwrap_or(board)
    )
    .all(db)
    .await?;
    let (mut gains, mut improved) = (Gains::default(), Vec::new());
    for board in [board].into_iter().chain(monthly) {
        match bests.iter().find(|(theirs, _)| theirs == board) {
            Some((_, best)) if **best <= *sort_key => continue,
            Some((_, best)) => gains.add(board, best, -1),
            None => {}
        }
        gains.add(board, sort_key, 1);
        improved.push(board);
    }
    if improved.is_empty() {
        return Ok(());
    }
    let storing = sql!(AssertSqlSafe(format!(
        "INSERT INTO bests (person, board, sort_key, serial) VALUES {}
         ON CONFLICT (person, board) DO UPDATE SET sort_key = excluded.sort_key, serial = excluded.serial",
        places(improved.len(), 4)
    )));
    let bind = |it: Statement, board| it.bind(person).bind(board).bind(sort_key).bind(serial);
    improved.into_iter().fold(storing, bind).run(db).await?;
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
