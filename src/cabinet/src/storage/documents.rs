//! Players' own mazes and glyphs: `document:<game>:<id>`. An edit replaces only the text that it
//! was made from.

use super::acts;
use super::store::{Store, id_of};
use crate::clock::Clock;
use crate::random::Random;
use engine_front::GameFront;
use engine_rules::{sort_by_key, whole_number};

#[derive(Clone)]
pub struct Document {
    pub id: u32,
    /// When it was last used, or later if the clock has been wrong. The latest is the one in use.
    pub stamp: u64,
    /// Empty for the game's own standard.
    pub text: String,
}

impl Document {
    /// `stamp~text`
    pub(super) fn from_record(game: &GameFront, key: &str, body: &str) -> Option<Self> {
        let info = game.document.as_ref()?;
        let (stamp, text) = body.split_once('~')?;
        let document = Self { id: id_of(key)?, stamp: whole_number(stamp)?, text: text.into() };
        (text.is_empty() || (info.check)(text)).then_some(document)
    }
}

pub(super) fn key(game: &GameFront, id: u32) -> String {
    format!("document:{}:{id}", game.rules.id)
}

/// A game's documents, the one in use first.
pub fn list(store: &Store, game: &GameFront) -> Vec<Document> {
    if game.document.is_none() {
        return Vec::new();
    }
    let mut documents = store.read_all(&format!("document:{}:", game.rules.id), |key, body| {
        Document::from_record(game, key, body)
    });
    sort_by_key(&mut documents, |document| std::cmp::Reverse(document.stamp));
    documents
}

fn find(store: &Store, game: &GameFront, id: u32) -> Option<Document> {
    let key = key(game, id);
    store.read(&key, |body| Document::from_record(game, &key, body))
}

/// Stores an edit of `before`. If another tab has changed that meanwhile, both are kept.
pub fn edit(
    store: &Store,
    clock: &dyn Clock,
    random: &dyn Random,
    game: &GameFront,
    before: Option<&Document>,
    text: &str,
) -> Document {
    let is_unchanged = |before: &&Document| {
        let stored = find(store, game, before.id);
        stored.is_some_and(|stored| stored.text == before.text && !stored.text.is_empty())
    };
    let Some(before) = before.filter(is_unchanged) else {
        return adopt(store, clock, random, game, text);
    };
    let edited =
        Document { id: before.id, stamp: clock.stamp_after(before.stamp), text: text.into() };
    put(store, game, &edited);
    edited
}

/// Puts a document in use. Those already kept stay.
pub fn adopt(
    store: &Store,
    clock: &dyn Clock,
    random: &dyn Random,
    game: &GameFront,
    text: &str,
) -> Document {
    let kept = list(store, game);
    let id = kept.iter().find(|it| it.text == text).map_or_else(|| random.number(), |twin| twin.id);
    let stamp = clock.stamp_after(kept.first().map_or(0, |latest| latest.stamp));
    let document = Document { id, stamp, text: text.into() };
    put(store, game, &document);
    document
}

pub fn delete(store: &Store, game: &GameFront, id: u32) {
    let stamp = find(store, game, id).map(|document| document.stamp);
    acts::delete(store, stamp.map(|stamp| (key(game, id), stamp)));
}

pub(super) fn put(store: &Store, game: &GameFront, document: &Document) {
    store.put(&key(game, document.id), &format!("{}~{}", document.stamp, document.text));
}
