//! The first attempt at each day's own game, which is the one that earns its medal:
//! `attempt:<YYYYMMDD>`.

use super::store::Store;
use engine_rules::{Medal, Setup, whole_number};
use formats::date::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// This run is under way.
    Begun { run: u32 },
    /// One that was given up has the score that it had then, and no medal.
    Finished { score: u32, medal: Option<Medal> },
}

impl Attempt {
    /// `begun.run` or `finished.score.medal`
    fn write(self) -> String {
        match self {
            Self::Begun { run } => format!("begun.{run}"),
            Self::Finished { score, medal } => {
                format!("finished.{score}.{}", medal.map_or("none", Medal::name))
            }
        }
    }

    pub(super) fn read(body: &str) -> Option<Self> {
        let mut fields = body.split('.');
        match (fields.next()?, whole_number(fields.next()?)?, fields.next()) {
            ("begun", run, None) => Some(Self::Begun { run }),
            ("finished", score, Some(name)) => Some(Self::Finished {
                score,
                medal: Medal::ALL.into_iter().find(|it| it.name() == name),
            }),
            _ => None,
        }
    }
}

fn key(day: Day) -> String {
    format!("attempt:{}", day.number())
}

pub fn find(store: &Store, day: Day) -> Option<Attempt> {
    store.read(&key(day), Attempt::read)
}

/// The day whose first attempt this run has begun, and not yet finished.
pub fn held_by(store: &Store, setup: &Setup, run: u32) -> Option<Day> {
    Day::from_number(setup.seed).filter(|&day| find(store, day) == Some(Attempt::Begun { run }))
}

/// Only for the run that `standing` says is the day's first attempt.
pub fn put(store: &Store, day: Day, attempt: Attempt) {
    store.put(&key(day), &attempt.write());
}

/// The day that an attempt's key is of.
pub(super) fn day_of(key: &str) -> Option<Day> {
    Day::from_number(whole_number(key.strip_prefix("attempt:")?)?)
}
