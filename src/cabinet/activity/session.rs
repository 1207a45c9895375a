//! What is known of the player's run beyond its recording, and how it is saved and scored.

use crate::cabinet::run::Run;
use crate::engine::Keeping;
use crate::formats::contest::{Contest, read_name};
use crate::storage::saves::{self, Save};
use crate::storage::scores::{self, Score};
use crate::storage::{Store, daily, settings};

const AUTOSAVE_TICKS: u32 = 120;

pub struct Session {
    /// It keys the run's save and then its score.
    id: u32,
    contest: Contest,
    saved: Progress,
    /// Known as soon as the rules end, while the view may still be playing its finale.
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Progress {
    ticks: u32,
    log_length: usize,
}

#[derive(Clone, Copy)]
pub struct Ending {
    /// The place in the table, from 0.
    pub place: Option<usize>,
}

impl Progress {
    fn of(run: &Run) -> Self {
        Self { ticks: run.ticks(), log_length: run.log().len() }
    }
}

impl Session {
    /// For a run that is not yet stored here.
    pub fn new(id: u32, contest: Contest) -> Self {
        Self { id, contest, saved: Progress::default(), ending: None }
    }

    /// For a run that goes on from a stored save.
    pub fn continuing(save: &Save) -> Self {
        let saved = Progress { ticks: save.recording.ticks, log_length: save.recording.log.len() };
        Self { saved, ..Self::new(save.id, save.contest.clone()) }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whose turn it is, or else the name last entered.
    pub fn player_name(&self, store: &Store) -> String {
        match self.contest.player() {
            Some(player) => player.into(),
            None => settings::read(store, "name", read_name).unwrap_or_default(),
        }
    }

    pub fn is_save_due(&self, run: &Run) -> bool {
        let now = Progress::of(run);
        // A long game takes longer to write, so it is written less often.
        let interval = AUTOSAVE_TICKS + now.log_length as u32 / 64;
        now.log_length != self.saved.log_length
            && (self.saved.log_length == 0
                || now.ticks - self.saved.ticks >= interval
                || !run.is_real_time())
    }

    /// The run as a save, unless it has ended or is of a kind that is not kept.
    pub fn as_save(&self, run: &Run, store: &Store) -> Option<Save> {
        (!run.is_over() && run.simulation().is_recorded()).then(|| Save {
            id: self.id,
            time_ms: store.time_ms(),
            score: run.status().score,
            contest: self.contest.clone(),
            recording: run.recording(),
        })
    }

    /// Stores the run if it has moved since it was last stored.
    pub fn save(&mut self, run: &Run, store: &Store) {
        let now = Progress::of(run);
        if now == self.saved || now.log_length == 0 {
            return;
        }
        let Some(save) = self.as_save(run, store) else { return };
        // Another tab may have played this run on, or finished it, while this one only idled.
        let only_idled = now.log_length == self.saved.log_length;
        let overtaken = || {
            saves::find(store, run.setup().game, self.id)
                .is_none_or(|stored| stored.is_further_than(&save))
        };
        if !(only_idled && overtaken()) {
            saves::put(store, &save);
        }
        self.saved = now;
    }

    /// Stores the score the moment that the rules end, under the last name used.
    pub fn finish(&mut self, run: &Run, store: &Store) {
        let (setup, mark) = (run.setup(), run.simulation().mark(&self.player_name(store)));
        // The save goes first, as its room may be what the score needs.
        saves::remove(store, setup.game, self.id);
        let mut place = None;
        if setup.keeping() == Keeping::Ranked {
            daily::enter(store, setup, &mark);
            let score = Score {
                id: self.id,
                time_ms: store.time_ms(),
                mark,
                setup: setup.clone(),
                ticks: run.ticks(),
                recording: Some(run.recording().to_text()),
            };
            place = scores::enter(store, &score);
        }
        self.ending = Some(Ending { place });
    }
}
