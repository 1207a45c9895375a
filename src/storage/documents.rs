//! Players' own mazes and glyphs: `document:<game>:<id>`.

use super::store::{Store, id_of};
use crate::engine::{Catalogue, GameInfo, sorted_by_key, whole_number};
use std::cmp::Reverse;

pub struct Document {
    pub id: u32,
    /// When it was last used. The latest is the one in use.
    pub time_ms: u64,
    /// Empty for the game's own standard.
    pub text: String,
}

impl Document {
    /// `time~text`
    pub(super) fn from_record(catalogue: Catalogue, key: &str, body: &str) -> Option<Self> {
        let info = catalogue.find(key.split(':').nth(1)?).ok()?.document.as_ref()?;
        let (time, text) = body.split_once('~')?;
        let document = Self { id: id_of(key)?, time_ms: whole_number(time)?, text: text.into() };
        (text.is_empty() || (info.check)(text)).then_some(document)
    }
}

/// A game's documents, the one in use first.
pub fn list(store: &Store, game: &GameInfo) -> Vec<Document> {
    let documents = store.read_all(&format!("document:{}:", game.id), Document::from_record);
    sorted_by_key(documents, |document| Reverse(document.time_ms))
}

/// Stores an edit.
pub fn put(store: &Store, game: &GameInfo, id: u32, text: &str) {
    let latest = list(store, game).first().map_or(0, |document| document.time_ms);
    write(store, game, id, store.time_ms().max(latest.saturating_add(1)), text);
}

/// Puts a document in use and returns its id. Those already kept stay.
pub fn adopt(store: &Store, game: &GameInfo, text: &str) -> u32 {
    let twin = list(store, game).into_iter().find(|document| document.text == text);
    let id = twin.map_or_else(|| store.random(), |document| document.id);
    put(store, game, id, text);
    id
}

/// Keeps a document from a backup, unless it is here already. With `behind`, the one in use stays so.
pub(super) fn merge(store: &Store, game: &GameInfo, document: &Document, behind: bool) -> bool {
    let kept = list(store, game);
    let new = kept.iter().all(|other| other.text != document.text);
    if new {
        let in_use = kept.first().filter(|_| behind);
        let latest = in_use.map_or(u64::MAX, |in_use| in_use.time_ms.saturating_sub(1));
        write(store, game, store.random(), document.time_ms.min(latest), &document.text);
    }
    new
}

fn write(store: &Store, game: &GameInfo, id: u32, time_ms: u64, text: &str) {
    store.put(&format!("document:{}:{id}", game.id), &format!("{time_ms}~{text}"));
}
