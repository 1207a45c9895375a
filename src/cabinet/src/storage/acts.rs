//! The last time that somebody deleted a record, or chose to have it: `act:<its key>`.
//!
//! Backups carry these, and of two acts on one record the later stands, so no order of imports
//! undoes a deletion. Saves, scores and documents also have dates of their own.

use super::store::Store;
use engine_rules::{sort_by_key, whole_number};
use std::cmp::Reverse;

const KIND: &str = "act:";
/// For each kind of record, how many acts outlive their records.
const REMEMBERED: usize = 500;

/// The later is the greater. At the same moment, keeping is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Act {
    pub stamp: u64,
    pub keeps: bool,
}

impl Act {
    /// `stamp.kept` or `stamp.deleted`
    fn write(self) -> String {
        format!("{}.{}", self.stamp, if self.keeps { "kept" } else { "deleted" })
    }

    pub fn read(body: &str) -> Option<Self> {
        let (stamp, deed) = body.split_once('.')?;
        let stamp = whole_number(stamp)?;
        ["kept", "deleted"].contains(&deed).then_some(Self { stamp, keeps: deed == "kept" })
    }

    /// Whether it deletes a copy of its record that has this date.
    pub fn deletes(self, date: u64) -> bool {
        !self.keeps && self.stamp > date
    }
}

/// The key of the record that an act's key is about, or None for any other key.
pub(super) fn subject(key: &str) -> Option<&str> {
    key.strip_prefix(KIND)
}

pub(super) fn last(store: &Store, key: &str) -> Option<Act> {
    store.read(&format!("{KIND}{key}"), Act::read)
}

/// Notes an act, unless a later one is known.
pub(super) fn learn(store: &Store, key: &str, act: Act) {
    if last(store, key) < Some(act) {
        store.put(&format!("{KIND}{key}"), &act.write());
    }
}

/// Notes that somebody wants this record as it now is.
pub(super) fn keep(store: &Store, key: &str) {
    do_now(store, key, 0, true);
}

/// Deletes records at somebody's wish. Each is given as its key and its own date.
pub(super) fn delete(store: &Store, records: impl IntoIterator<Item = (String, u64)>) {
    for (key, date) in records {
        // The record goes first, as its room may be what the act needs.
        store.remove(&key);
        do_now(store, &key, date, false);
    }
    forget_oldest(store);
}

/// Whether a copy of this record with this date has since been deleted. A record that is here was
/// written after any deletion of it, whatever the clock said.
pub(super) fn is_deleted(store: &Store, key: &str, date: u64) -> bool {
    last(store, key).is_some_and(|act| act.deletes(date)) && store.value(key).is_none()
}

/// Whether this is the key of a deletion whose record has since been written again.
pub(super) fn is_outdone(store: &Store, key: &str) -> bool {
    subject(key).is_some_and(|key| {
        last(store, key).is_some_and(|act| !act.keeps) && store.value(key).is_some()
    })
}

/// Of the acts whose records are gone, keeps only the latest of each kind.
pub(super) fn forget_oldest(store: &Store) {
    let kind = |key: &str| key.split(':').next().map(String::from);
    let mut acts: Vec<(String, Act)> =
        store.read_all(KIND, |key, body| Some((subject(key)?.into(), Act::read(body)?)));
    acts.retain(|(key, _)| store.value(key).is_none());
    sort_by_key(&mut acts, |(key, act)| (kind(key), Reverse(*act), key.clone()));
    for of_one_kind in acts.chunk_by(|a, b| kind(&a.0) == kind(&b.0)) {
        for (key, _) in of_one_kind.iter().skip(REMEMBERED) {
            store.remove(&format!("{KIND}{key}"));
        }
    }
}

/// The act comes after all that is known of the record, even if the clock has gone back.
fn do_now(store: &Store, key: &str, date: u64, keeps: bool) {
    let latest = last(store, key).map_or(date, |act| act.stamp.max(date));
    learn(store, key, Act { stamp: store.clock().stamp_after(latest), keeps });
}
