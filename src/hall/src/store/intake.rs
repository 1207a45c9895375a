//! Committing together the scores that arrive together, so that they share one wait for the disk.

use super::database::Database;
use super::scores::{self, Submission, Taken};
use crate::refusal::{Refusal, Result};
use std::sync::{Mutex, PoisonError};
use tokio::sync::oneshot;

#[derive(Default)]
pub struct Intake {
    waiting: Mutex<Vec<(Submission, oneshot::Sender<Result<Taken>>)>>,
    /// Whoever has this stores all that are waiting.
    turn: tokio::sync::Mutex<()>,
}

impl Intake {
    /// It answers only once the score is committed.
    pub async fn take(&self, database: &Database, room: i64, it: Submission) -> Result<Taken> {
        let waiting = || self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let (sender, mut answer) = oneshot::channel();
        waiting().push((it, sender));
        // No answer comes if the request that was storing it has run out of time.
        let given_up = |_| Refusal::unavailable("it took too long to answer");
        let _turn = tokio::select! {
            biased;
            taken = &mut answer => return taken.map_err(given_up)?,
            turn = self.turn.lock() => turn,
        };
        let (batch, senders): (Vec<_>, Vec<_>) = waiting().drain(..).unzip();
        let outcomes = take_all(database, room, &batch).await;
        let outcomes =
            outcomes.unwrap_or_else(|why| batch.iter().map(|_| Err(why.clone())).collect());
        for (sender, outcome) in senders.into_iter().zip(outcomes) {
            _ = sender.send(outcome);
        }
        answer.await.map_err(given_up)?
    }
}

/// A refused score has stored nothing, but a fault of the database undoes them all.
async fn take_all(
    database: &Database,
    room: i64,
    batch: &[Submission],
) -> Result<Vec<Result<Taken>>> {
    let (mut db, settings) = database.write().await?;
    let mut outcomes = Vec::new();
    for submission in batch {
        match scores::take(&mut db, &settings, room, submission).await {
            Err(fault @ Refusal::Unavailable { .. }) => return Err(fault),
            outcome => outcomes.push(outcome),
        }
    }
    db.commit().await?;
    Ok(outcomes)
}
