//! All that differs between SQLite and PostgreSQL.

use crate::refusal::{Refusal, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::path::{Path, PathBuf};

const FILE: &str = "hall.sqlite";
/// The database as it was before the last upgrade or restore.
const COPY: &str = "hall-before.sqlite";

#[derive(Clone)]
pub enum Engine {
    Sqlite { folder: PathBuf, journal: Journal },
    Postgres { url: String },
}

#[derive(Clone, Copy)]
pub enum Journal {
    /// Quicker, and readers never wait. It needs shared memory, so it is unsafe on a network's disk.
    WriteAhead,
    Rollback,
    /// Whichever the file has, for a command that may run beside a server of either kind.
    Unchanged,
}

impl Engine {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Sqlite { folder, .. } => Some(folder),
            Self::Postgres { .. } => None,
        }
    }

    pub(super) fn file(&self) -> Option<PathBuf> {
        Some(self.folder()?.join(FILE))
    }

    pub(super) fn copy(&self) -> Option<PathBuf> {
        Some(self.folder()?.join(COPY))
    }

    pub(super) fn url(&self) -> Result<String> {
        match self {
            Self::Sqlite { folder, .. } => {
                let path = folder.join(FILE).to_string_lossy().into_owned();
                Ok(format!("sqlite:{}?mode=rw", utf8_percent_encode(&path, NON_ALPHANUMERIC)))
            }
            Self::Postgres { url } if url.starts_with("postgres") => Ok(url.clone()),
            Self::Postgres { .. } => Err(Refusal::NotSetUp(
                "A database’s address begins with postgres://. For SQLite, give only a data folder."
                    .into(),
            )),
        }
    }

    /// Run on each new connection. It waits so many seconds for a lock.
    pub(super) fn session(&self, patience: u64) -> String {
        match self {
            Self::Sqlite { journal, .. } => {
                let journal = match journal {
                    Journal::WriteAhead => "PRAGMA journal_mode = WAL;",
                    Journal::Rollback => "PRAGMA journal_mode = TRUNCATE;",
                    Journal::Unchanged => "",
                };
                format!(
                    "PRAGMA busy_timeout = {patience}000; {journal} PRAGMA synchronous = FULL;
                     PRAGMA journal_size_limit = 4000000; PRAGMA secure_delete = ON"
                )
            }
            // The second stops a node that has frozen from holding up the others for ever.
            Self::Postgres { .. } => format!(
                "SET lock_timeout = '{patience}s'; SET idle_in_transaction_session_timeout = '60s';
                 SET client_min_messages = warning"
            ),
        }
    }

    /// Begins a transaction that writes. With `writers_lock`, only one runs at a time on either
    /// engine, so what it has read stays true until it ends.
    pub(super) fn begin_writing(&self) -> &'static str {
        match self {
            Self::Sqlite { .. } => "BEGIN IMMEDIATE",
            Self::Postgres { .. } => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }

    pub(super) fn writers_lock(&self) -> Option<&'static str> {
        // Any number would do. This one is the four letters of "hall".
        self.folder().is_none().then_some("SELECT pg_advisory_xact_lock(1751215212)")
    }

    /// Begins a transaction that sees one moment throughout.
    pub(super) fn begin_snapshot(&self) -> &'static str {
        match self {
            Self::Sqlite { .. } => "BEGIN",
            Self::Postgres { .. } => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }

    /// Gives a row if the database has been made.
    pub(super) fn find_schema(&self) -> &'static str {
        match self {
            Self::Sqlite { .. } => "SELECT 1 FROM sqlite_schema WHERE name = 'hall'",
            Self::Postgres { .. } => {
                "SELECT 1 FROM pg_tables WHERE tablename = 'hall' AND schemaname = current_schema()"
            }
        }
    }

    /// PostgreSQL plans badly until it has looked at a table that was filled at once.
    pub(super) fn after_filling(&self) -> Option<&'static str> {
        self.folder().is_none().then_some("ANALYZE players, scores, replays, seeds, bests, bands")
    }
}
