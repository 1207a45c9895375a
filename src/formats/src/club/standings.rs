//! A round's table, and what was left out of it.

use crate::entry::EntryError;
use engine_rules::quoted;
use serde::{Serialize, Serializer};
use std::fmt;

#[derive(Serialize)]
pub struct Standings {
    /// Each member's best, best first, with ties in the thread's order.
    pub rows: Vec<Row>,
    pub refused: Vec<Refused>,
    /// Every entry that counted, best or not, in the thread's order.
    pub accepted: Vec<String>,
}

/// What one page of a thread held, less whatever is struck out.
#[derive(Default, Serialize)]
pub struct Findings<'a> {
    pub accepted: Vec<&'a str>,
    pub refused: Vec<&'a Refused>,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub place: usize,
    pub name: String,
    pub score: u32,
    pub rank: Vec<i32>,
    /// The score as people read it.
    pub standing: String,
    pub recording: String,
    pub entry: String,
    pub notes: Vec<Note>,
}

/// Why an entry that counts deserves a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    SameMovesAs(String),
    FasterThanHands,
    /// The member has entries under this spelling too.
    AlsoNamed(String),
    /// The same, for a spelling that cannot be told apart by eye.
    AlsoLookalike,
}

#[derive(Serialize)]
pub struct Refused {
    /// The entry, or its beginning if it is damaged.
    pub text: String,
    pub reason: Reason,
}

#[derive(Debug)]
pub struct Reason {
    pub fault: EntryFault,
    /// The name that the entry bears, if that can be read.
    pub name: Option<String>,
}

/// Why an entry does not count.
#[derive(Debug, thiserror::Error)]
pub enum EntryFault {
    #[error(transparent)]
    Unreadable(#[from] EntryError),
    #[error("This entry is for another contest, called {}.", quoted(.0))]
    AnotherRound(String),
    #[error("This entry is for another contest, also called {}.", quoted(.0))]
    AnotherRoundOfTheSameName(String),
    #[error("This entry has no name.")]
    NoName,
    #[error("This entry breaks the rules at tick {tick}.")]
    Illegal { tick: u32 },
    #[error("This entry is unfinished: its game had not ended.")]
    Unfinished,
    #[error("This entry’s game never ended: it was stopped when it grew too long for a replay.")]
    StoppedAtLimit,
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SameMovesAs(name) => {
                write!(formatter, "The same moves as {name}’s earlier entry.")
            }
            Self::FasterThanHands => write!(formatter, "Played faster than hands can."),
            Self::AlsoNamed(name) => write!(formatter, "Also entered as {}.", quoted(name)),
            Self::AlsoLookalike => {
                write!(formatter, "Also entered under a name that looks the same.")
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(formatter, "{} It bears the name {}.", self.fault, quoted(name)),
            None => self.fault.fmt(formatter),
        }
    }
}

// Scripts are given notes and reasons as sentences.

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
