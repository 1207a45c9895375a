//! Everything that is stored, one key to a record. See `docs/formats.md`.

pub mod backup;
pub mod daily;
pub mod documents;
pub mod saves;
pub mod scores;
pub mod settings;
mod store;

use super::number;
pub use store::{PREFIX, Platform, Store};

/// Inserts `item` before the first of `list` that it `precedes`. Lists here are short, and this
/// weighs far less than a sort.
fn insert_in_order<T>(list: &mut Vec<T>, item: T, precedes: fn(&T, &T) -> bool) {
    let place = list.iter().position(|other| precedes(&item, other)).unwrap_or(list.len());
    list.insert(place, item);
}

/// The run or document id that ends a key of three parts.
fn id_of(key: &str) -> Option<u32> {
    key.split(':').nth(2).and_then(number)
}
