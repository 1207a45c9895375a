//! Unfinished runs: `save:<game>:<run>`.

use super::scores;
use super::store::{Store, id_of};
use crate::engine::{Catalogue, GameInfo, sorted_by_key, whole_number};
use crate::formats::contest::Contest;
use crate::formats::recording::{Recording, RecordingError};
use std::cmp::Reverse;

/// More than one, so that following a link cannot destroy a long game.
const KEPT: usize = 3;
/// Weighing storage reads all of it, so a save does that only as it grows by this many characters.
const WEIGHED_EVERY: usize = 16_384;

#[derive(Clone)]
pub struct Save {
    pub id: u32,
    pub time_ms: u64,
    pub score: u32,
    pub contest: Contest,
    pub recording: Recording,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("This saved game is damaged.")]
    Damaged,
    #[error(transparent)]
    Recording(#[from] RecordingError),
}

impl Save {
    /// `time~score~contest~recording`
    pub fn write(&self) -> String {
        let (contest, recording) = (self.contest.write(), self.recording.to_text());
        format!("{}~{}~{contest}~{recording}", self.time_ms, self.score)
    }

    pub fn read(catalogue: Catalogue, id: u32, body: &str) -> Result<Self, SaveError> {
        let fields = &mut body.split('~');
        let mut head = || {
            let (time_ms, score) =
                (fields.next().and_then(whole_number)?, fields.next().and_then(whole_number)?);
            Some((time_ms, score, Contest::read(&mut fields.next()?.split('.'))?, fields.next()?))
        };
        let (time_ms, score, contest, recording) = head().ok_or(SaveError::Damaged)?;
        Ok(Self { id, time_ms, score, contest, recording: Recording::parse(catalogue, recording)? })
    }

    pub(super) fn from_record(catalogue: Catalogue, key: &str, body: &str) -> Option<Self> {
        let save = Self::read(catalogue, id_of(key)?, body).ok()?;
        (self::key(save.recording.setup.game, save.id) == key).then_some(save)
    }

    pub fn is_further_than(&self, other: &Self) -> bool {
        let progress = |save: &Self| (save.recording.log.len(), save.recording.ticks);
        progress(self) > progress(other)
    }
}

fn key(game: &GameInfo, id: u32) -> String {
    format!("save:{}:{id}", game.id)
}

/// A game's saves, newest first.
pub fn list(store: &Store, game: &GameInfo) -> Vec<Save> {
    let saves = store.read_all(&format!("save:{}:", game.id), Save::from_record);
    sorted_by_key(saves, |save| Reverse(save.time_ms))
}

pub fn find(store: &Store, game: &GameInfo, id: u32) -> Option<Save> {
    let key = key(game, id);
    store.read(&key, |body| Save::from_record(store.catalogue(), &key, body))
}

pub fn put(store: &Store, save: &Save) {
    let game = save.recording.setup.game;
    let key = key(game, save.id);
    let (before, body) = (store.get(&key), save.write());
    // A new run displaces one old one at most, so those that an import added do not go at a stroke.
    let displaced = match before {
        None => list(store, game).get(KEPT - 1..).and_then(<[Save]>::last).map(|oldest| oldest.id),
        Some(_) => None,
    };
    store.put(&key, &body);
    if let Some(id) = displaced.filter(|_| !store.is_failing()) {
        remove(store, game, id);
    }
    if before.map(|it| it.len() / WEIGHED_EVERY) != Some(body.len() / WEIGHED_EVERY) {
        scores::keep_within_budget(store);
    }
}

pub fn remove(store: &Store, game: &GameInfo, id: u32) {
    store.remove(&key(game, id));
}

/// Sets aside a save that reads well but does not play.
pub fn report(store: &Store, save: &Save, why: &RecordingError) {
    store.report(&key(save.recording.setup.game, save.id), why);
}
