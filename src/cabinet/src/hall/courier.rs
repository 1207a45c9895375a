//! Takes to a hall what it must hear, one thing at a time, until each has been answered.
//!
//! The work itself is in storage, where every tab finds it. Two may take the same thing, which the
//! hall allows for.

use super::answer::HallFailure;
use super::request::Job;
use crate::storage::hall::{HallRecords, KeyState, Membership, Unsent};

const FIRST_PAUSE_MS: u64 = 5_000;
/// The pause doubles with each failure, this many times.
const MOST_DOUBLINGS: usize = 6;
const MOST_RETRY_AFTER_S: u32 = 24 * 60 * 60;

pub struct Courier {
    /// False once storage has been found to hold no work, so that play does not pay for looking.
    may_have_work: bool,
    is_out: bool,
    /// How many there have been in a row.
    failures: usize,
    pause: Option<Pause>,
    /// The keys that it has had deleted in this visit.
    deleted: Vec<String>,
    /// Why the last try failed, if it did.
    pub trouble: Option<String>,
}

struct Pause {
    from_ms: u64,
    length_ms: u64,
    /// The part of it that the hall asked for.
    asked_ms: u64,
}

impl Courier {
    pub fn new() -> Self {
        let (is_out, failures, pause, deleted, trouble) = Default::default();
        Self { may_have_work: true, is_out, failures, pause, deleted, trouble }
    }

    /// There is new work, which waits only for as long as the hall has asked.
    pub fn rouse(&mut self) {
        (self.may_have_work, self.failures) = (true, 0);
        if let Some(pause) = &mut self.pause {
            pause.length_ms = pause.asked_ms;
        }
    }

    /// How long until it will try again, if it is waiting to. A clock that goes back ends the wait.
    pub fn wait_ms(&self, time_ms: u64) -> Option<u64> {
        let pause = self.pause.as_ref()?;
        Some(time_ms.checked_sub(pause.from_ms).map_or(0, |it| pause.length_ms.saturating_sub(it)))
    }

    pub fn is_idle(&self) -> bool {
        self.is_out || !self.may_have_work
    }

    /// The job to take now, if there is one. `watched` is a score whose player wants to hear its
    /// place, even if another tab has taken it meanwhile.
    pub fn set_out(&mut self, records: &HallRecords, watched: Option<&Unsent>) -> Option<Job> {
        let (mut jobs, member) = (Vec::new(), records.membership());
        for (key, state) in records.keys() {
            let is_to_be_repeated = state == KeyState::Deleted && !self.deleted.contains(&key);
            if state == KeyState::Deleting || is_to_be_repeated {
                jobs.push(Job::Delete { key });
            }
        }
        for mut score in watched.cloned().into_iter().chain(records.unsent()) {
            if records.is_given_up(&score.key) {
                records.remove_unsent(&score);
                continue;
            }
            if score.key == member.key {
                score.mark.name.clone_from(&member.name);
            }
            jobs.push(Job::Send(score));
        }
        if member.is_renamed {
            jobs.push(Job::Rename { key: member.key, name: member.name });
        }
        // Each failure moves on to the next, so that one job cannot hold up the rest.
        let job = self.failures.checked_rem(jobs.len()).map(|at| jobs.swap_remove(at));
        (self.is_out, self.may_have_work, self.pause) = (job.is_some(), job.is_some(), None);
        if job.is_none() {
            self.trouble = None;
        }
        job
    }

    /// Notes how a job went. A temporary failure leaves it to be done again, and so does any failure
    /// to delete, which must never pass for done.
    pub fn come_back(
        &mut self,
        job: &Job,
        failure: Option<&HallFailure>,
        records: &HallRecords,
        time_ms: u64,
    ) {
        (self.is_out, self.may_have_work) = (false, true);
        if let Job::Send(score) = job {
            undo_if_outdated(score, records);
        }
        if let Some(failure) =
            failure.filter(|it| it.is_temporary() || matches!(job, Job::Delete { .. }))
        {
            let asked_ms = u64::from(failure.retry_after_s.min(MOST_RETRY_AFTER_S)) * 1000;
            let length_ms = asked_ms.max(FIRST_PAUSE_MS << self.failures.min(MOST_DOUBLINGS));
            self.pause = Some(Pause { from_ms: time_ms, length_ms, asked_ms });
            (self.failures, self.trouble) = (self.failures + 1, Some(failure.cause()));
            return;
        }
        (self.failures, self.trouble) = (0, None);
        match job {
            Job::Send(score) => records.remove_unsent(score),
            Job::Rename { name, .. } => {
                let member = records.membership();
                if member.name == *name {
                    records.put_membership(&Membership { is_renamed: false, ..member });
                }
            }
            Job::Delete { key } => {
                let is_first = records.key_state(key) == Some(KeyState::Deleting);
                records.put_key(key, if is_first { KeyState::Deleted } else { KeyState::Gone });
                self.deleted.push(key.clone());
            }
        }
    }
}

/// While a score was on its way, another tab may have deleted or renamed its player. It may have
/// arrived after that, so the hall is told again.
fn undo_if_outdated(score: &Unsent, records: &HallRecords) {
    let member = records.membership();
    if records.is_given_up(&score.key) {
        records.put_key(&score.key, KeyState::Deleting);
    } else if member.key == score.key && member.name != score.mark.name {
        records.put_membership(&Membership { is_renamed: true, ..member });
    }
}
