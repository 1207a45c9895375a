//! Unfinished runs: `save:<game>:<run>`.

use super::{Store, id_of, insert_in_order, scores};
use crate::cabinet::contest::Contest;
use crate::cabinet::number;
use crate::cabinet::recording::Recording;
use crate::engine::GameInfo;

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

impl Save {
    /// `time~score~contest~recording`
    pub fn write(&self) -> String {
        let (contest, recording) = (self.contest.write(), self.recording.to_text());
        format!("{}~{}~{contest}~{recording}", self.time_ms, self.score)
    }

    pub fn read(id: u32, body: &str) -> Result<Self, String> {
        let fields = &mut body.split('~');
        let mut head = || {
            let (time_ms, score) =
                (fields.next().and_then(number)?, fields.next().and_then(number)?);
            Some((time_ms, score, Contest::read(&mut fields.next()?.split('.'))?, fields.next()?))
        };
        let (time_ms, score, contest, recording) = head().ok_or("This saved game is damaged.")?;
        Ok(Self { id, time_ms, score, contest, recording: Recording::parse(recording)? })
    }

    pub(super) fn from_record(key: &str, body: &str) -> Option<Self> {
        let save = Self::read(id_of(key)?, body).ok()?;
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
pub fn list(store: &mut Store, game: &GameInfo) -> Vec<Save> {
    let mut saves = Vec::new();
    for key in store.keys(&format!("save:{}:", game.id)) {
        if let Some(save) = store.read(&key, |body| Save::from_record(&key, body)) {
            insert_in_order(&mut saves, save, |one, other| one.time_ms > other.time_ms);
        }
    }
    saves
}

pub fn put(store: &mut Store, save: &Save) {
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

pub fn remove(store: &mut Store, game: &GameInfo, id: u32) {
    store.remove(&key(game, id));
}

/// Sets aside a save that reads well but does not play.
pub fn report(store: &mut Store, save: &Save, why: &str) {
    store.report(&key(save.recording.setup.game, save.id), why);
}
