//! A board with some of its rows, as the API gives it.

use crate::board::{Board, HallRound, round_id};
use crate::refusal::Result;
use crate::store::rows::{self, Row};
use crate::store::{Db, Settings};
use crate::tables::TableNames;
use serde::Serialize;

#[derive(Serialize)]
pub struct Table {
    #[serde(flatten)]
    names: TableNames,
    pub rows: Vec<Row>,
    pub more: bool,
    page: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<RoundFacts>,
}

/// Reads tables as they stand at one time.
pub struct TableReader<'a> {
    pub db: &'a mut Db,
    pub settings: Settings,
    pub now_ms: u64,
}

impl<'a> TableReader<'a> {
    pub async fn new(db: &'a mut Db, now_ms: u64) -> Result<Self> {
        Ok(Self { settings: Settings::read(db).await?, db, now_ms })
    }

    pub async fn table(
        &mut self,
        board: &Board,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Table> {
        let mut rows = rows::page(self.db, board, after, limit as i64 + 1, self.now_ms).await?;
        let more = rows.len() > limit;
        rows.truncate(limit);
        let round = match board {
            Board::Round(round) => Some(RoundFacts::of(round, self.now_ms)),
            _ => None,
        };
        let (names, page) = (TableNames::of(&board.setup()), self.settings.page.clone());
        Ok(Table { names, rows, more, page, round })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundFacts {
    id: String,
    text: String,
    name: String,
    last_day: Option<String>,
    season: Option<String>,
    open: bool,
}

impl RoundFacts {
    pub fn of(it: &HallRound, now_ms: u64) -> Self {
        Self {
            id: round_id(&it.round),
            text: it.round.to_text(),
            name: it.round.terms.name.clone(),
            last_day: it.round.terms.last_day.map(|day| day.to_string()),
            season: Some(it.season.clone()).filter(|season| !season.is_empty()),
            open: it.is_open(now_ms),
        }
    }
}
