//! The whole hall as text, the same from either engine. `docs/hall-api.md` describes it.

use super::database::Database;
use super::schema::VERSION;
use super::settings::Settings;
use crate::refusal::Result;
use futures_util::TryStreamExt;
use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use std::io::{BufWriter, Write};

pub const HEADING: &str = "typeInArcadeHall";

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Number,
}
use Kind::{Number, Text};

pub struct Table {
    pub name: &'static str,
    /// The columns that put its rows in order.
    key: &'static str,
    pub columns: &'static [(&'static str, Kind)],
}

impl Table {
    pub fn column_names(&self) -> Vec<&'static str> {
        self.columns.iter().map(|(name, _)| *name).collect()
    }

    pub fn heading(&self) -> Value {
        json!({ "table": self.name, "columns": self.column_names() })
    }
}

/// All that cannot be worked out again.
#[rustfmt::skip]
pub const TABLES: &[Table] = &[
    Table { name: "hall", key: "secret", columns: &[
        ("secret", Text), ("owner", Text), ("page", Text), ("hold_names", Number),
    ] },
    Table { name: "players", key: "id", columns: &[
        ("id", Number), ("key_hash", Text), ("sent", Text), ("waiting", Text), ("renamed", Text),
        ("person", Number), ("banned", Number), ("name", Text), ("identity", Text),
    ] },
    Table { name: "rounds", key: "serial", columns: &[
        ("serial", Number), ("id", Text), ("sealed", Text), ("game", Text), ("seed", Number),
        ("season", Text), ("closed", Number),
    ] },
    Table { name: "scores", key: "serial", columns: &[
        ("serial", Number), ("id", Text), ("player", Number), ("board", Text), ("month", Text),
        ("sort_key", Text), ("score", Number), ("time_ms", Number), ("moves", Text), ("note", Text),
        ("seen", Number), ("hidden", Number), ("record", Number),
    ] },
    Table { name: "replays", key: "serial", columns: &[("serial", Number), ("recording", Text)] },
    Table { name: "seeds", key: "game, seed", columns: &[("game", Text), ("seed", Number), ("claim", Text)] },
    Table { name: "links", key: "id", columns: &[("id", Text), ("sealed", Text)] },
];

/// It is of one moment, even while scores arrive.
pub async fn export(database: &Database, file: impl Write) -> Result<()> {
    let mut file = BufWriter::new(file);
    let mut db = database.snapshot().await?;
    Settings::read(&mut db).await?;
    writeln!(file, "{}", json!({ HEADING: VERSION }))?;
    let mut count = 0_u64;
    for table in TABLES {
        writeln!(file, "{}", table.heading())?;
        let columns = table.column_names().join(", ");
        let select = format!("SELECT {columns} FROM {} ORDER BY {}", table.name, table.key);
        let mut rows = sqlx::query(AssertSqlSafe(select)).fetch(&mut *db);
        while let Some(row) = rows.try_next().await? {
            writeln!(file, "{}", values(table, &row)?)?;
            count += 1;
        }
    }
    writeln!(file, "{}", json!({ "end": count }))?;
    Ok(file.flush()?)
}

fn values(table: &Table, row: &AnyRow) -> sqlx::Result<Value> {
    let value = |(index, (_, kind)): (usize, &(_, Kind))| match kind {
        Text => row.try_get::<String, _>(index).map(Value::from),
        Number => row.try_get::<i64, _>(index).map(Value::from),
    };
    table.columns.iter().enumerate().map(value).collect()
}
