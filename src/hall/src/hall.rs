//! What one process of the hall holds.

use crate::crowd::Crowd;
use crate::key::{KeyHash, new_key};
use crate::limiter::{Allowance, Limiter};
use crate::memory::Memory;
use crate::pool::Pool;
use crate::refusal::{Refusal, Result};
use crate::site::{Site, built_site};
use crate::store::{self, Counts, Database, Engine, Intake, Replacing, sql};
use rustix::process::Signal;
use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};
use tokio::signal::unix::{SignalKind, signal};

/// About a second's work.
const WAITING_GAMES: usize = 256;

#[derive(Clone)]
pub struct Config {
    pub engine: Engine,
    /// The most that the data folder may hold, in bytes.
    pub room: u64,
    /// Whether a proxy in front gives each visitor's address, at the end of `X-Forwarded-For`.
    pub trusts_proxy: bool,
    /// Whether this process ends with its request.
    pub is_short_lived: bool,
    /// The hash of the owner's key, in place of the database's.
    pub owner: Option<String>,
    pub site: Site,
    /// Milliseconds since 1970.
    pub clock: Arc<dyn Fn() -> u64 + Send + Sync>,
}

impl Config {
    pub const USUAL_MEGABYTES: u32 = 1_000;

    pub fn new(engine: Engine) -> Self {
        let now =
            || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as u64);
        Self {
            engine,
            room: Self::bytes_in(Self::USUAL_MEGABYTES),
            trusts_proxy: false,
            is_short_lived: false,
            owner: None,
            site: built_site,
            clock: Arc::new(now),
        }
    }

    pub fn bytes_in(megabytes: u32) -> u64 {
        u64::from(megabytes) * 1_000_000
    }
}

pub struct Hall {
    pub(crate) config: Config,
    pub(crate) database: Database,
    pub(crate) intake: Intake,
    pub(crate) pool: Pool,
    pub(crate) memory: Memory,
    pub(crate) crowd: Crowd,
    limiter: Limiter,
}

impl Hall {
    /// It touches no database until it must.
    pub fn new(config: Config) -> Result<Arc<Self>> {
        // Unheeded, a host's limit on a file's size would end the program. Heeded, it fails one write.
        _ = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Arc::new(Self {
            database: Database::new(config.engine.clone(), config.is_short_lived)?,
            intake: Intake::default(),
            pool: Pool::new(cores, WAITING_GAMES),
            memory: Memory::new(),
            crowd: Crowd::default(),
            limiter: if config.is_short_lived { Limiter::InDatabase } else { Limiter::in_memory() },
            config,
        }))
    }

    /// Makes the database or brings it up to date, if that has not been done.
    pub async fn prepare(&self) -> Result<()> {
        self.database.prepare().await
    }

    /// Refuses a hall that has never been started, which a mistyped folder or address would give.
    pub async fn check_exists(&self) -> Result<()> {
        self.database.check_exists().await
    }

    /// Lets the database finish its writing.
    pub async fn close(&self) {
        self.database.close().await;
    }

    /// Makes an owner's key, unless there is one that is to be kept, and gives it.
    pub async fn make_owners_key(&self, replacing: Replacing) -> Result<Option<String>> {
        let (mut db, settings) = self.database.write().await?;
        if !settings.owner.is_empty() && replacing == Replacing::Nothing {
            return Ok(None);
        }
        let key = new_key()?;
        sql!("UPDATE hall SET owner = $1", KeyHash::of(&key)?.as_str()).run(&mut db).await?;
        db.commit().await?;
        Ok(Some(key))
    }

    pub async fn export(&self, file: impl Write) -> Result<()> {
        store::export(&self.database, file).await
    }

    pub async fn import(&self, file: impl Read, replacing: Replacing) -> Result<Counts> {
        store::import(&self.database, file, replacing).await
    }

    pub(crate) fn now(&self) -> u64 {
        (self.config.clock)()
    }

    /// The database may have half of the room. The rest is for the copy of it that is kept.
    pub(crate) fn database_room(&self) -> i64 {
        (self.config.room / 2) as i64
    }

    pub(crate) async fn charge(&self, allowances: &[Allowance<'_>], cost: u64) -> Result<()> {
        self.limiter.charge(&self.database, self.now(), allowances, cost).await
    }

    /// The hash of the owner's key, if there is one yet.
    pub(crate) fn owner<'a>(&'a self, settings: &'a store::Settings) -> Option<&'a str> {
        Some(self.config.owner.as_deref().unwrap_or(&settings.owner)).filter(|it| !it.is_empty())
    }

    /// Only hashes are compared, so the time that it takes tells nothing of the key.
    pub(crate) async fn check_owner(&self, key: &str) -> Result<()> {
        let hash = KeyHash::of(key)?;
        let settings = store::Settings::read(&mut *self.database.read().await?).await?;
        if self.owner(&settings) == Some(hash.as_str()) { Ok(()) } else { Err(Refusal::NotOwner) }
    }
}
