//! The hall's tables that have been looked at lately.

use super::answer::{HallFailure, Outcome, Placing, Row};

/// A table is asked for again if it is still showing, or shown again, after this long.
const FRESH_MS: u64 = 10_000;
const MOST_KEPT: usize = 16;

#[derive(Default)]
pub struct Tables(Vec<Table>);

#[derive(Default)]
pub struct Table {
    listing: String,
    asked_ms: Option<u64>,
    /// None until they have come. They stay while they are asked for again.
    pub rows: Option<Vec<Row>>,
    pub own: Placing,
    /// Of the last request for it.
    pub failure: Option<HallFailure>,
    /// Whether it is of a round that has closed.
    pub is_closed: bool,
}

impl Tables {
    pub fn find(&self, listing: &str) -> Option<&Table> {
        self.0.iter().find(|it| it.listing == listing)
    }

    /// Whether to ask for this table, which the caller then does.
    pub fn take_stale(&mut self, listing: &str, time_ms: u64) -> bool {
        let table = self.entry(listing);
        let is_stale = table.asked_ms.is_none_or(|asked| asked.abs_diff(time_ms) >= FRESH_MS);
        if is_stale {
            table.asked_ms = Some(time_ms);
        }
        is_stale
    }

    /// The player has changed what the hall holds.
    pub fn outdate(&mut self) {
        for table in &mut self.0 {
            (table.asked_ms, table.own) = (None, Placing::default());
        }
    }

    /// The time is taken again, so that a slow answer does not itself lead to another request.
    pub fn take_rows(&mut self, listing: &str, outcome: Outcome, time_ms: u64) {
        let table = self.entry(listing);
        if let Ok(answer) = &outcome {
            table.rows = Some(answer.rows());
            table.is_closed = answer.text("round.open") == "false";
        }
        (table.failure, table.asked_ms) = (outcome.err(), table.asked_ms.and(Some(time_ms)));
    }

    pub fn take_own(&mut self, listing: &str, own: Placing, time_ms: u64) {
        let table = self.entry(listing);
        (table.own, table.asked_ms) = (own, table.asked_ms.and(Some(time_ms)));
    }

    fn entry(&mut self, listing: &str) -> &mut Table {
        let place = self.0.iter().position(|it| it.listing == listing).unwrap_or_else(|| {
            if self.0.len() == MOST_KEPT {
                self.0.remove(0);
            }
            self.0.push(Table { listing: listing.into(), ..Table::default() });
            self.0.len() - 1
        });
        &mut self.0[place]
    }
}

impl Table {
    /// Whether the hall has said that it takes no scores for this round.
    pub fn is_shut(&self) -> bool {
        self.is_closed || self.failure.as_ref().is_some_and(HallFailure::is_unknown_round)
    }
}
