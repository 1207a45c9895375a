//! Keys and sealed values, on storage that may be blocked, full, damaged or shared with a host.

use crate::cabinet::date::Day;
use crate::cabinet::seal;

pub const PREFIX: &str = "type-in-arcade:";
const VERSION: u32 = 1;
const MOST_RECORD: usize = 510_000;

/// What the cabinet needs of the machine that it runs on.
pub trait Platform {
    /// Every key in storage, ours or not, or nothing if storage is blocked.
    fn keys(&self) -> Option<Vec<String>>;
    fn get(&self, key: &str) -> Option<String>;
    /// False if storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// Since 1970.
    fn time_ms(&self) -> u64;
    fn random(&self) -> u32;
}

/// Keys here are without [`PREFIX`], and bodies are without their seal.
pub struct Store {
    pub platform: Box<dyn Platform>,
    /// Records that storage would not take. They last for this visit, and are in its exports.
    unsaved: Vec<(String, String)>,
    /// Keys of records that are damaged or from a newer version. They are never overwritten.
    unreadable: Vec<String>,
    failing: bool,
    trouble: Option<String>,
}

impl Store {
    pub fn new(platform: Box<dyn Platform>) -> Self {
        let blocked = platform.keys().is_none();
        let (unsaved, unreadable) = (Vec::new(), Vec::new());
        let mut store = Self { platform, unsaved, unreadable, failing: false, trouble: None };
        if blocked {
            store.fail();
        }
        store
    }

    pub fn today(&self) -> Day {
        Day::at(self.platform.time_ms())
    }

    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for key in &self.platform.keys().unwrap_or_default() {
            if let Some(key) = key.strip_prefix(PREFIX).filter(|key| key.starts_with(start)) {
                keys.push(key.into());
            }
        }
        for (key, _) in &self.unsaved {
            if key.starts_with(start) && !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// A record's body. One that fails its seal is reported.
    pub fn get(&mut self, key: &str) -> Option<String> {
        if let Some(record) = self.unsaved.iter().find(|record| record.0 == key) {
            return Some(record.1.clone());
        }
        let value = self.platform.get(&format!("{PREFIX}{key}"))?;
        unseal(&value).map_err(|why| self.report(key, &why)).ok()
    }

    /// A record as `parse` reads it. One that it refuses is reported.
    pub fn read<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let record = parse(&self.get(key)?);
        if record.is_none() {
            self.report(key, "This record holds values that this version does not know.");
        }
        record
    }

    pub fn put(&mut self, key: &str, body: &str) {
        self.unsaved.retain(|record| record.0 != key);
        // Reading first finds out whether what is there must be left alone.
        if self.get(key).as_deref() == Some(body) {
            return;
        }
        if !self.is_unreadable(key) {
            if self.platform.set(&format!("{PREFIX}{key}"), &sealed(body)) {
                return;
            }
            self.fail();
        }
        self.unsaved.push((key.into(), body.into()));
    }

    /// Removes a record, unless it is unreadable.
    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|record| record.0 != key);
        if self.get(key).is_some() && !self.is_unreadable(key) {
            self.platform.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// Characters of storage in use by the arcade.
    pub fn size(&self) -> usize {
        let length = |key: &String| self.platform.get(&format!("{PREFIX}{key}")).map(|it| it.len());
        self.keys("").iter().map(|key| key.len() + length(key).unwrap_or(0)).sum()
    }

    /// Whether something that should have been stored was not.
    pub fn is_failing(&self) -> bool {
        self.failing
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.len()
    }

    /// Only ever at the player's own request.
    pub fn discard_unreadable(&mut self) {
        for key in &std::mem::take(&mut self.unreadable) {
            self.platform.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// What the player should be told, once.
    pub fn take_trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }

    pub(super) fn report(&mut self, key: &str, why: &str) {
        if !self.is_unreadable(key) {
            self.unreadable.push(key.into());
            let kind = key.split(':').next().unwrap_or_default();
            self.trouble =
                Some(format!("A stored {kind} cannot be read, and is left as it is. {why}"));
        }
    }

    fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|it| it == key)
    }

    fn fail(&mut self) {
        if !self.failing {
            self.failing = true;
            let cause = if self.platform.keys().is_some() { "full" } else { "blocked" };
            self.trouble = Some(format!(
                "This browser’s storage is {cause}, so nothing is being saved. You can play on, \
                 and export your scores from “Your data” in the menu."
            ));
        }
    }
}

pub(super) fn sealed(body: &str) -> String {
    seal::close('s', VERSION, body)
}

pub(super) fn unseal(value: &str) -> Result<String, String> {
    seal::open('s', VERSION, "record", MOST_RECORD, value)
}
