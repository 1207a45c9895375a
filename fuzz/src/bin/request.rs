//! Any request to a hall that keeps what it is sent, restores included.

#![no_main]

#[path = "../../../src/hall/tests/hall/target.rs"]
mod target;

use axum::Router;
use hall::{Config, Engine, Hall, Journal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use tokio::runtime::{Builder, Runtime};

/// Noon on the day of the pinned requests.
const START_MS: u64 = 1_799_323_200_000;

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().unwrap());
static RUNS: AtomicU64 = AtomicU64::new(0);

static ROUTER: LazyLock<Router> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap().keep();
    let mut config = Config::new(Engine::Sqlite { folder, journal: Journal::WriteAhead });
    config.owner = Some(target::OWNER.into());
    // Each run is in another minute from the last, so that no limit is met.
    config.clock = Arc::new(|| START_MS + RUNS.load(Relaxed) % 2 * 60_000);
    hall::router(Hall::new(config).unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    RUNS.fetch_add(1, Relaxed);
    RUNTIME.block_on(async { target::request(&ROUTER, bytes).await });
});
