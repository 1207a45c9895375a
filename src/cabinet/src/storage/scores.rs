//! Score tables: `score:<table>:<run>`.

use super::acts;
use super::store::{Store, id_of};
use crate::random::Random;
use engine_rules::{Catalogue, GameRules, Setup, sort_by_key, whole_number};
use formats::mark::Mark;
use formats::recording::{MOST_LOG, MOST_TICKS};
use formats::setup::{read_setup, write_setup};

pub const TABLE_LENGTH: usize = 10;
/// These places always keep their replays.
const PODIUM: usize = 3;
/// In characters. The quota is the host's, so past this the replays of low scores go.
const REPLAY_BUDGET: usize = 1_000_000;

#[derive(Clone)]
pub struct Score {
    pub id: u32,
    pub time_ms: u64,
    pub mark: Mark,
    pub setup: Setup,
    pub ticks: u32,
    /// False if it was stopped by a recording's limits.
    pub completed: bool,
    /// None once it has been dropped to make room.
    pub recording: Option<String>,
}

impl Score {
    /// `time~ticks~mark~setup~recording~end`
    fn write(&self) -> String {
        let (mark, setup) = (self.mark.write(), write_setup(&self.setup));
        let recording = self.recording.as_deref().unwrap_or_default();
        let end = if self.completed { "rules" } else { "limit" };
        format!("{}~{}~{mark}~{setup}~{recording}~{end}", self.time_ms, self.ticks)
    }

    pub(super) fn from_record(catalogue: Catalogue, key: &str, body: &str) -> Option<Self> {
        let mut fields = body.split('~');
        let (time_ms, ticks) = (whole_number(fields.next()?)?, whole_number(fields.next()?)?);
        let mark = Mark::read(&mut fields.next()?.split('.'))?;
        let setup = read_setup(catalogue, &mut fields.next()?.split('.')).ok()?;
        let text = fields.next()?;
        let completed = match fields.next() {
            Some(end) => end == "rules",
            // Version 1 does not say.
            None => ticks < MOST_TICKS && text.len() < MOST_LOG,
        };
        let recording = (!text.is_empty()).then(|| text.into());
        let score = Self { id: id_of(key)?, time_ms, mark, setup, ticks, completed, recording };
        (score.key() == key).then_some(score)
    }

    pub(super) fn key(&self) -> String {
        key_of(&self.setup, self.id)
    }

    /// Whether the two are one game, though one may have lost its replay or not yet have its name.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let same_replay =
            self.recording.as_ref().zip(other.recording.as_ref()).map(|(a, b)| a == b);
        let outline = |it: &Self| (it.setup.seed, it.ticks, it.mark.rank.clone());
        same_replay.unwrap_or(true) && outline(self) == outline(other)
    }
}

fn key_of(setup: &Setup, id: u32) -> String {
    format!("score:{}:{id}", setup.table())
}

/// The top ten, best first.
pub fn table(store: &Store, catalogue: Catalogue, setup: &Setup) -> Vec<Score> {
    top_ten(
        ranked(store, catalogue, &format!("score:{}:", setup.table())).pop().unwrap_or_default(),
    )
}

/// The top ten of each of a game's tables that has any.
pub fn tables(store: &Store, catalogue: Catalogue, game: &GameRules) -> Vec<Vec<Score>> {
    ranked(store, catalogue, &format!("score:{}/", game.id)).into_iter().map(top_ten).collect()
}

pub fn find(store: &Store, catalogue: Catalogue, setup: &Setup, id: u32) -> Option<Score> {
    let key = key_of(setup, id);
    store.read(&key, |body| Score::from_record(catalogue, &key, body))
}

pub(super) fn put(store: &Store, score: &Score) {
    store.put(&score.key(), &score.write());
}

/// Stores a score if it makes the table, and returns its place from 0. A game that is there
/// already keeps its row, and a different one with the same id is given another.
pub fn enter(
    store: &Store,
    catalogue: Catalogue,
    random: &dyn Random,
    score: &mut Score,
) -> Option<usize> {
    let table = table(store, catalogue, &score.setup);
    match find(store, catalogue, &score.setup, score.id) {
        Some(twin) if twin.is_same_game(score) => {
            return table.iter().position(|it| it.id == twin.id);
        }
        Some(_) => score.id = random.number(),
        None => {}
    }
    // Of two equal scores the earlier keeps its place, even if the clock has since gone back.
    let ties = table.iter().filter(|other| other.mark.rank == score.mark.rank);
    score.time_ms = ties.map(|tie| tie.time_ms.saturating_add(1)).fold(score.time_ms, u64::max);
    let place = table.iter().take_while(|other| !score.mark.beats(&other.mark)).count();
    (place < TABLE_LENGTH).then(|| {
        put(store, score);
        place
    })
}

pub fn rename(store: &Store, catalogue: Catalogue, setup: &Setup, id: u32, name: &str) {
    if let Some(mut score) = find(store, catalogue, setup, id) {
        score.mark.name = name.into();
        put(store, &score);
    }
}

pub fn clear(store: &Store, catalogue: Catalogue, setup: &Setup) {
    let table = ranked(store, catalogue, &format!("score:{}:", setup.table()));
    acts::delete(store, table.iter().flatten().map(|score| (score.key(), score.time_ms)));
}

/// Drops replays, from the lowest places of any table up, until they are within their budget or
/// only the top three have any. Returns how many went.
pub fn trim(store: &Store, catalogue: Catalogue) -> u32 {
    let mut tables = ranked(store, catalogue, "score:");
    let length = |score: &Score| score.recording.as_ref().map_or(0, String::len);
    let mut size: usize = tables.iter().flatten().map(length).sum();
    let mut dropped = 0;
    while size > REPLAY_BUDGET
        && let Some(longest) =
            tables.iter_mut().filter(|it| it.len() > PODIUM).max_by_key(|it| it.len())
        && let Some(mut lowest) = longest.pop()
    {
        if let Some(recording) = lowest.recording.take() {
            size -= recording.len();
            dropped += 1;
            put(store, &lowest);
        }
    }
    dropped
}

fn top_ten(mut table: Vec<Score>) -> Vec<Score> {
    table.truncate(TABLE_LENGTH);
    table
}

/// Every score whose key begins with `start`: a list for each table, best first.
fn ranked(store: &Store, catalogue: Catalogue, start: &str) -> Vec<Vec<Score>> {
    let mut scores = store.read_all(start, |key, body| Score::from_record(catalogue, key, body));
    sort_by_key(&mut scores, |it| (it.setup.table(), it.mark.rank.clone(), it.time_ms));
    let mut tables: Vec<Vec<Score>> = Vec::new();
    for score in scores {
        match tables.last_mut() {
            Some(table) if table[0].setup.table() == score.setup.table() => table.push(score),
            _ => tables.push(vec![score]),
        }
    }
    tables
}
