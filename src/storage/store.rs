//! Keys and sealed values, on storage that may be blocked, full, damaged or shared with a host.

use crate::engine::{Catalogue, whole_number};
use crate::formats::date::Day;
use crate::formats::seal::Seal;
use std::cell::{Cell, RefCell};
use std::fmt::Display;

pub const PREFIX: &str = "type-in-arcade:";
pub(super) const SEAL: Seal = Seal { kind: 's', version: 1, what: "record", limit: 510_000 };

/// What the arcade needs of the machine that it runs on.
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

/// What the player should be told about storage.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("A stored {kind} cannot be read, and is left as it is. {why}")]
    Unreadable { kind: String, why: String },
    #[error(
        "This browser’s storage is {}, so nothing is being saved. You can play on, and export \
         your scores from “Your data” in the menu.",
        if *.blocked { "blocked" } else { "full" }
    )]
    Refusing { blocked: bool },
}

/// Keys here are without [`PREFIX`], and bodies are without their seal. Like the storage beneath
/// it, it is shared: even reading may note a damaged record.
pub struct Store {
    catalogue: Catalogue,
    platform: Box<dyn Platform>,
    /// Records that storage would not take. They last for this visit, and are in its exports.
    unsaved: RefCell<Vec<(String, String)>>,
    /// Keys of records that are damaged or from a newer version. They are never overwritten.
    unreadable: RefCell<Vec<String>>,
    failing: Cell<bool>,
    trouble: Cell<Option<Trouble>>,
}

impl Store {
    pub fn new(catalogue: Catalogue, platform: Box<dyn Platform>) -> Self {
        let (unsaved, unreadable, failing, trouble) = Default::default();
        let store = Self { catalogue, platform, unsaved, unreadable, failing, trouble };
        if store.platform.keys().is_none() {
            store.fail();
        }
        store
    }

    pub fn catalogue(&self) -> Catalogue {
        self.catalogue
    }

    pub fn time_ms(&self) -> u64 {
        self.platform.time_ms()
    }

    pub fn today(&self) -> Day {
        Day::at(self.time_ms())
    }

    pub fn random(&self) -> u32 {
        self.platform.random()
    }

    pub(super) fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.platform.keys().unwrap_or_default();
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut keys: Vec<String> =
            ours.filter(|key| key.starts_with(start)).map(String::from).collect();
        for (key, _) in self.unsaved.borrow().iter() {
            if key.starts_with(start) && !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// A record's body. One that fails its seal is reported.
    pub(super) fn get(&self, key: &str) -> Option<String> {
        if let Some((_, body)) = self.unsaved.borrow().iter().find(|record| record.0 == key) {
            return Some(body.clone());
        }
        let value = self.platform.get(&format!("{PREFIX}{key}"))?;
        SEAL.open(&value).inspect_err(|why| self.report(key, why)).ok()
    }

    /// A record as `parse` reads it. One that it refuses is reported.
    pub(super) fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let record = parse(&self.get(key)?);
        if record.is_none() {
            self.report(key, &"This record holds values that this version does not know.");
        }
        record
    }

    /// Every record whose key begins with `start`, as `parse` reads its key and body.
    pub(super) fn read_all<T>(
        &self,
        start: &str,
        parse: impl Fn(Catalogue, &str, &str) -> Option<T>,
    ) -> Vec<T> {
        let read = |key: &String| self.read(key, |body| parse(self.catalogue, key, body));
        self.keys(start).iter().filter_map(read).collect()
    }

    pub(super) fn put(&self, key: &str, body: &str) {
        self.unsaved.borrow_mut().retain(|record| record.0 != key);
        // Reading first finds out whether what is there must be left alone.
        if self.get(key).as_deref() == Some(body) {
            return;
        }
        if !self.is_unreadable(key) {
            if self.platform.set(&format!("{PREFIX}{key}"), &SEAL.close(body)) {
                return;
            }
            self.fail();
        }
        self.unsaved.borrow_mut().push((key.into(), body.into()));
    }

    /// Removes a record, unless it is unreadable.
    pub(super) fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|record| record.0 != key);
        if self.get(key).is_some() && !self.is_unreadable(key) {
            self.platform.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// Characters of storage in use by the arcade.
    pub(super) fn size(&self) -> usize {
        let length = |key: &String| self.platform.get(&format!("{PREFIX}{key}")).map(|it| it.len());
        self.keys("").iter().map(|key| key.len() + length(key).unwrap_or(0)).sum()
    }

    /// Whether something that should have been stored was not.
    pub fn is_failing(&self) -> bool {
        self.failing.get()
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.borrow().len()
    }

    /// Only ever at the player's own request.
    pub fn discard_unreadable(&self) {
        for key in self.unreadable.take() {
            self.platform.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// What the player should be told, once.
    pub fn take_trouble(&self) -> Option<Trouble> {
        self.trouble.take()
    }

    pub(super) fn report(&self, key: &str, why: &dyn Display) {
        if !self.is_unreadable(key) {
            self.unreadable.borrow_mut().push(key.into());
            let kind = key.split(':').next().unwrap_or_default().into();
            self.trouble.set(Some(Trouble::Unreadable { kind, why: why.to_string() }));
        }
    }

    fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.borrow().iter().any(|it| it == key)
    }

    fn fail(&self) {
        if !self.failing.replace(true) {
            self.trouble.set(Some(Trouble::Refusing { blocked: self.platform.keys().is_none() }));
        }
    }
}

/// The run or document id that ends a key of three parts.
pub(super) fn id_of(key: &str) -> Option<u32> {
    key.split(':').nth(2).and_then(whole_number)
}
