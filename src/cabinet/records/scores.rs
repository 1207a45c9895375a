//! Score tables: `score:<table>:<run>`.

use super::{Store, id_of, insert_in_order};
use crate::cabinet::contest::Mark;
use crate::cabinet::date::Day;
use crate::cabinet::number;
use crate::cabinet::recording::{read_setup, write_setup};
use crate::cabinet::run::{Run, result_fields};
use crate::engine::{Setup, Value};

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
    /// Empty once it has been dropped to make room.
    pub recording: String,
}

impl Score {
    /// `time~ticks~mark~setup~recording`
    fn write(&self) -> String {
        let (mark, setup) = (self.mark.write(), write_setup(&self.setup));
        format!("{}~{}~{mark}~{setup}~{}", self.time_ms, self.ticks, self.recording)
    }

    pub(super) fn from_record(key: &str, body: &str) -> Option<Self> {
        let fields = &mut body.split('~');
        let score = Self {
            id: id_of(key)?,
            time_ms: fields.next().and_then(number)?,
            ticks: fields.next().and_then(number)?,
            mark: Mark::read(&mut fields.next()?.split('.'))?,
            setup: read_setup(&mut fields.next()?.split('.')).ok()?,
            recording: fields.next()?.into(),
        };
        (score.key() == key).then_some(score)
    }

    fn key(&self) -> String {
        format!("score:{}:{}", self.setup.table(), self.id)
    }

    /// Of two equal scores, the earlier keeps its place.
    fn precedes(&self, other: &Self) -> bool {
        self.mark.beats(&other.mark)
            || (self.mark.rank == other.mark.rank && self.time_ms < other.time_ms)
    }

    /// The API's result, with `name` and `date`.
    pub fn to_value(&self) -> Value {
        let recording = Some(self.recording.clone()).filter(|text| !text.is_empty());
        let mut result = result_fields(&self.setup, &self.mark, self.ticks, true, recording);
        // A game's extra fields are not stored, as its recording gives them.
        if !Run::new(self.setup.clone()).game.extras().is_empty()
            && let Ok(run) = Run::from_text(&self.recording)
        {
            result = run.with_extras(result);
        }
        result.with("name", self.mark.name.as_str()).with("date", Day::at(self.time_ms).text())
    }
}

/// The top ten, best first.
pub fn table(store: &mut Store, setup: &Setup) -> Vec<Score> {
    let mut scores = ranked(store, &table_prefix(setup));
    scores.truncate(TABLE_LENGTH);
    scores
}

/// Stores a score if it makes the table, and returns its place from 0. A run finished twice
/// keeps its better result.
pub fn enter(store: &mut Store, score: &Score) -> Option<usize> {
    let table = table(store, &score.setup);
    let place = table.iter().position(|other| score.precedes(other)).unwrap_or(table.len());
    if place == TABLE_LENGTH || table[..place].iter().any(|other| other.id == score.id) {
        return None;
    }
    store.put(&score.key(), &score.write());
    keep_within_budget(store);
    Some(place)
}

pub fn rename(store: &mut Store, setup: &Setup, id: u32, name: &str) {
    if let Some(mut score) = table(store, setup).into_iter().find(|score| score.id == id) {
        score.mark.name = name.into();
        store.put(&score.key(), &score.write());
    }
}

pub fn clear(store: &mut Store, setup: &Setup) {
    for score in ranked(store, &table_prefix(setup)) {
        store.remove(&score.key());
    }
}

/// Drops recordings, from the lowest places of any table up, until storage is within its budget.
pub(super) fn keep_within_budget(store: &mut Store) {
    let mut size = store.size();
    if size <= STORAGE_BUDGET {
        return;
    }
    let all = ranked(store, "score:");
    let tables: Vec<String> = all.iter().map(|score| score.setup.table()).collect();
    let mut lowest_first = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let place = tables[..index].iter().filter(|other| *other == table).count();
        insert_in_order(&mut lowest_first, (place, index), |one, other| one.0 > other.0);
    }
    for (_, index) in lowest_first {
        if size > STORAGE_BUDGET {
            let mut score = all[index].clone();
            size = size.saturating_sub(std::mem::take(&mut score.recording).len());
            store.put(&score.key(), &score.write());
        }
    }
}

fn table_prefix(setup: &Setup) -> String {
    format!("score:{}:", setup.table())
}

fn ranked(store: &mut Store, prefix: &str) -> Vec<Score> {
    let mut scores = Vec::new();
    for key in store.keys(prefix) {
        if let Some(score) = store.read(&key, |body| Score::from_record(&key, body)) {
            insert_in_order(&mut scores, score, Score::precedes);
        }
    }
    scores
}
