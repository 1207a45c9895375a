//! The runs that have ended, so that an old copy of one's save cannot bring it back:
//! `finished:<game>`.

use super::saves::Save;
use super::scores;
use super::seen::{self, Seen};
use super::store::Store;
use engine_rules::{Catalogue, GameRules, whole_number};
use formats::recording::{Lineage, Recording};

const REMEMBERED: usize = 500;

/// A run's id, and the length of its log when it ended.
type Ended = (u32, usize);

/// `id-length`, joined by full stops, the latest first.
fn from_record(body: &str) -> Option<Vec<Ended>> {
    let ended = |field: &str| {
        let (id, length) = field.split_once('-')?;
        whole_number(id).zip(whole_number(length))
    };
    body.split('.').map(ended).collect()
}

fn read(store: &Store, key: &str) -> Vec<Ended> {
    store.read(key, from_record).unwrap_or_default()
}

fn write(store: &Store, key: &str, runs: &[Ended]) {
    let fields: Vec<_> =
        runs.iter().take(REMEMBERED).map(|(id, length)| format!("{id}-{length}")).collect();
    store.put(key, &fields.join("."));
}

pub fn add(store: &Store, id: u32, recording: &Recording) {
    let key = format!("finished:{}", recording.setup.game.id);
    write(store, &key, &[vec![(id, recording.log.len())], read(store, &key)].concat());
    seen::note_reached(store, id, recording);
}

/// Takes in another browser's list. None if it cannot be read.
pub(super) fn merge(store: &Store, key: &str, body: &str) -> Option<()> {
    let (mut ours, mut theirs) = (read(store, key), from_record(body)?);
    theirs.retain(|run| !ours.contains(run));
    ours.append(&mut theirs);
    write(store, key, &ours);
    Some(())
}

/// Whether this is an earlier moment of a game that has since been played to its end.
pub fn includes(store: &Store, catalogue: Catalogue, save: &Save) -> bool {
    has_ended(store, catalogue, save.id, &save.recording)
}

/// The same, for a run that need not be saved. With no replay to compare it with, a copy that is no
/// longer than the game is taken for it, so this may be wrong of one that went another way.
pub fn has_ended(store: &Store, catalogue: Catalogue, run: u32, recording: &Recording) -> bool {
    is_in_replay(store, catalogue, run, recording).unwrap_or_else(|| {
        let Recording { setup, log, .. } = recording;
        lengths(store, setup.game, run).any(|length| log.len() <= length)
            && !Seen::of(store, setup.game).is_outlasted_by(run, recording)
    })
}

/// Whether the replay of this run's score goes by way of `recording`. None if no replay is kept.
pub(super) fn is_in_replay(
    store: &Store,
    catalogue: Catalogue,
    run: u32,
    recording: &Recording,
) -> Option<bool> {
    let text = scores::find(store, catalogue, &recording.setup, run)?.recording?;
    let whole = Recording::parse(catalogue, &text).ok()?;
    Some(matches!(recording.lineage(&whole), Lineage::Same | Lineage::Behind))
}

/// How long this run's log was when it ended, if it has.
pub(super) fn lengths(
    store: &Store,
    game: &GameRules,
    run: u32,
) -> impl Iterator<Item = usize> + use<> {
    let ended = read(store, &format!("finished:{}", game.id));
    ended.into_iter().filter(move |&(id, _)| id == run).map(|(_, length)| length)
}
