//! The bounded pool on which games are replayed, away from the threads that serve connections.

use crate::refusal::{Refusal, Result};
use std::sync::Arc;
use tokio::sync::Semaphore;

pub struct Pool {
    /// One for each job, running or waiting.
    places: Semaphore,
    threads: Arc<Semaphore>,
}

impl Pool {
    pub fn new(threads: usize, waiting: usize) -> Self {
        Self { places: Semaphore::new(threads + waiting), threads: Semaphore::new(threads).into() }
    }

    /// A job that panics fails alone.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _place = self.places.try_acquire().map_err(|_| Refusal::Busy)?;
        let thread = self.threads.clone().acquire_owned().await.map_err(|_| Refusal::Busy)?;
        let outcome = tokio::task::spawn_blocking(move || {
            // A job cannot be stopped, so it keeps its thread even if its request is given up.
            let _thread = thread;
            job()
        });
        outcome.await.map_err(|_| Refusal::Fault)?
    }
}

#[tokio::test]
async fn a_full_pool_refuses_and_a_panic_fails_only_its_own_job() {
    use futures_util::FutureExt;
    let pool = Pool::new(1, 1);
    let (release, released) = std::sync::mpsc::channel::<()>();
    let mut running = Box::pin(pool.run(move || -> Result<u8> { panic!("{:?}", released.recv()) }));
    let mut waiting = Box::pin(pool.run(|| Ok(2)));
    assert!((&mut running).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
    assert!(matches!(pool.run(|| Ok(3)).await, Err(Refusal::Busy)));

    release.send(()).unwrap();
    assert!(matches!(running.await, Err(Refusal::Fault)));
    assert!(matches!((waiting.await, pool.run(|| Ok(4)).await), (Ok(2), Ok(4))));
}
