//! What this browser has seen of each run, beyond what its save says: `seen:<game>`.
//!
//! It outlasts the save, so that a copy in a tab, a link or a backup is known for what it is.

use super::store::Store;
use engine_rules::{GameRules, Setup, checksum, whole_number};
use formats::log::Cursor;
use formats::recording::Recording;
use std::mem::discriminant;

const REMEMBERED: usize = 500;

/// A point in a run, and the way that led there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    ticks: u32,
    moves: usize,
    /// Of the text of the log so far.
    checksum: u32,
}

impl Moment {
    pub fn at_end_of(Recording { ticks, log, .. }: &Recording) -> Self {
        let checksum = checksum(log.to_text().as_bytes());
        Self { ticks: *ticks, moves: log.commands().count(), checksum }
    }

    /// Whether this game is at the moment, or came by way of it.
    pub fn leads_to(self, Recording { ticks, log, .. }: &Recording) -> bool {
        let place = log.commands().take(self.moves).last().map_or(Cursor::default(), |it| it.next);
        log.read(place).map_or(*ticks, |next| next.tick) >= self.ticks
            && checksum(log.up_to(place).to_text().as_bytes()) == self.checksum
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    /// It got at least this far.
    Reached(Moment),
    /// The player agreed that it would be practice.
    MadePractice,
    /// It was handed to a tab of its own, which has not shown that it shares this storage.
    Away,
    /// It has a day's seed, and was begun on that day.
    BegunOnItsDay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct RunFact {
    run: u32,
    seed: u32,
    fact: Fact,
}

impl RunFact {
    /// `run-seed-fact`
    fn write(&self) -> String {
        let fact = match self.fact {
            Fact::Reached(Moment { ticks, moves, checksum }) => {
                &format!("{ticks}-{moves}-{checksum}")
            }
            Fact::MadePractice => "practice",
            Fact::Away => "away",
            Fact::BegunOnItsDay => "day",
        };
        format!("{}-{}-{fact}", self.run, self.seed)
    }

    fn read(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.split('-').collect();
        let (&[run, seed], fact) = fields.split_first_chunk()?;
        let fact = match *fact {
            ["practice"] => Fact::MadePractice,
            ["away"] => Fact::Away,
            ["day"] => Fact::BegunOnItsDay,
            [ticks, moves, checksum] => Fact::Reached(Moment {
                ticks: whole_number(ticks)?,
                moves: whole_number(moves)?,
                checksum: whole_number(checksum)?,
            }),
            _ => return None,
        };
        Some(Self { run: whole_number(run)?, seed: whole_number(seed)?, fact })
    }

    /// Whether the other would add nothing to this one.
    fn covers(&self, other: &Self) -> bool {
        (self.run, self.seed) == (other.run, other.seed)
            && match (self.fact, other.fact) {
                (Fact::Reached(ours), Fact::Reached(theirs)) => ours >= theirs,
                (ours, theirs) => discriminant(&ours) == discriminant(&theirs),
            }
    }
}

/// All that has been noted of one game's runs, the latest first.
#[derive(Default)]
pub struct Seen(Vec<RunFact>);

impl Seen {
    pub fn of(store: &Store, game: &GameRules) -> Self {
        store.read(&key(game), Self::read).unwrap_or_default()
    }

    pub fn facts(&self, setup: &Setup, run: u32) -> impl Iterator<Item = Fact> {
        self.0.iter().filter(move |it| (it.run, it.seed) == (run, setup.seed)).map(|it| it.fact)
    }

    pub fn has(&self, setup: &Setup, run: u32, fact: Fact) -> bool {
        self.facts(setup, run).any(|it| it == fact)
    }

    /// Whether this copy of a run has a move that is later than any moment noted of it.
    pub fn is_outlasted_by(&self, run: u32, copy: &Recording) -> bool {
        let is_outlasted =
            |fact| matches!(fact, Fact::Reached(it) if it.ticks < copy.log.last_tick());
        self.facts(&copy.setup, run).any(is_outlasted)
    }

    fn read(body: &str) -> Option<Self> {
        body.split_terminator('.').map(RunFact::read).collect::<Option<_>>().map(Self)
    }

    fn write(&self, store: &Store, key: &str) {
        let notes: Vec<_> = self.0.iter().take(REMEMBERED).map(RunFact::write).collect();
        store.put(key, &notes.join("."));
    }

    /// Makes way for a note. False if it is no news.
    fn admits(&mut self, note: &RunFact) -> bool {
        let is_news = !self.0.iter().any(|known| known.covers(note));
        if is_news {
            self.0.retain(|known| !note.covers(known));
        }
        is_news
    }
}

fn key(game: &GameRules) -> String {
    format!("seen:{}", game.id)
}

pub fn note(store: &Store, setup: &Setup, run: u32, fact: Fact) {
    let (mut seen, note) = (Seen::of(store, setup.game), RunFact { run, seed: setup.seed, fact });
    if seen.admits(&note) {
        seen.0.insert(0, note);
        seen.write(store, &key(setup.game));
    }
}

pub fn note_reached(store: &Store, run: u32, recording: &Recording) {
    note(store, &recording.setup, run, Fact::Reached(Moment::at_end_of(recording)));
}

/// Takes back [`Fact::Away`]: wherever the run goes on, this storage will see it.
pub fn note_at_home(store: &Store, setup: &Setup, run: u32) {
    let mut seen = Seen::of(store, setup.game);
    if seen.has(setup, run, Fact::Away) {
        seen.0.retain(|note| *note != RunFact { run, seed: setup.seed, fact: Fact::Away });
        seen.write(store, &key(setup.game));
    }
}

/// Takes in another browser's notes. None if they cannot be read.
pub(super) fn merge(store: &Store, key: &str, body: &str) -> Option<()> {
    let mut ours = store.read(key, Seen::read).unwrap_or_default();
    // A run that is away from there may well be here.
    for note in Seen::read(body)?.0.into_iter().filter(|note| note.fact != Fact::Away) {
        if ours.admits(&note) {
            ours.0.push(note);
        }
    }
    ours.write(store, key);
    Some(())
}
