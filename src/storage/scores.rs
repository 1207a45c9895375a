//! Score tables: `score:<table>:<run>`.

use super::store::{Store, id_of};
use crate::engine::{Catalogue, Setup, sorted_by, sorted_by_key, whole_number};
use crate::formats::contest::Mark;
use crate::formats::setup::{read_setup, write_setup};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub const TABLE_LENGTH: usize = 10;
/// In characters. The quota is the host's, so past this the recordings of low scores go.
const STORAGE_BUDGET: usize = 1_000_000;

#[derive(Clone)]
pub struct Score {
    pub id: u32,
    pub time_ms: u64,
    pub mark: Mark,
    pub setup: Setup,
    pub ticks: u32,
    /// None once it has been dropped to make room.
    pub recording: Option<String>,
}

impl Score {
    /// `time~ticks~mark~setup~recording`
    fn write(&self) -> String {
        let (mark, setup) = (self.mark.write(), write_setup(&self.setup));
        let recording = self.recording.as_deref().unwrap_or_default();
        format!("{}~{}~{mark}~{setup}~{recording}", self.time_ms, self.ticks)
    }

    pub(super) fn from_record(catalogue: Catalogue, key: &str, body: &str) -> Option<Self> {
        let fields = &mut body.split('~');
        let score = Self {
            id: id_of(key)?,
            time_ms: fields.next().and_then(whole_number)?,
            ticks: fields.next().and_then(whole_number)?,
            mark: Mark::read(&mut fields.next()?.split('.'))?,
            setup: read_setup(catalogue, &mut fields.next()?.split('.')).ok()?,
            recording: Some(fields.next()?).filter(|text| !text.is_empty()).map(String::from),
        };
        (score.key() == key).then_some(score)
    }

    fn key(&self) -> String {
        format!("score:{}:{}", self.setup.table(), self.id)
    }

    /// Lower goes first. Of two equal scores, the earlier keeps its place.
    fn order(&self) -> (&[i32], u64) {
        (&self.mark.rank, self.time_ms)
    }
}

/// The top ten, best first.
pub fn table(store: &Store, setup: &Setup) -> Vec<Score> {
    let mut scores = ranked(store, &table_prefix(setup));
    scores.truncate(TABLE_LENGTH);
    scores
}

/// Stores a score if it makes the table, and returns its place from 0. A run finished twice
/// keeps its better result.
pub fn enter(store: &Store, score: &Score) -> Option<usize> {
    let table = table(store, &score.setup);
    let place = table.iter().position(|other| score.order() < other.order()).unwrap_or(table.len());
    if place == TABLE_LENGTH || table[..place].iter().any(|other| other.id == score.id) {
        return None;
    }
    store.put(&score.key(), &score.write());
    keep_within_budget(store);
    Some(place)
}

pub fn rename(store: &Store, setup: &Setup, id: u32, name: &str) {
    if let Some(mut score) = table(store, setup).into_iter().find(|score| score.id == id) {
        score.mark.name = name.into();
        store.put(&score.key(), &score.write());
    }
}

pub fn clear(store: &Store, setup: &Setup) {
    for score in ranked(store, &table_prefix(setup)) {
        store.remove(&score.key());
    }
}

/// Drops recordings, from the lowest places of any table up, until storage is within its budget.
pub(super) fn keep_within_budget(store: &Store) {
    let mut size = store.size();
    if size <= STORAGE_BUDGET {
        return;
    }
    let mut places = BTreeMap::<String, u32>::new();
    let mut next_place = |score: &Score| {
        *places.entry(score.setup.table()).and_modify(|place| *place += 1).or_default()
    };
    let placed = ranked(store, "score:").into_iter().map(|score| (next_place(&score), score));
    let lowest_first = sorted_by_key(placed, |&(place, _)| Reverse(place));
    for (_, mut score) in lowest_first {
        if size > STORAGE_BUDGET
            && let Some(recording) = score.recording.take()
        {
            size = size.saturating_sub(recording.len());
            store.put(&score.key(), &score.write());
        }
    }
}

fn table_prefix(setup: &Setup) -> String {
    format!("score:{}:", setup.table())
}

fn ranked(store: &Store, prefix: &str) -> Vec<Score> {
    let scores = store.read_all(prefix, Score::from_record);
    sorted_by(scores, |one, other| one.order().cmp(&other.order()))
}
