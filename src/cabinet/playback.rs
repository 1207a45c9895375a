//! Watching a recording.

use super::log::Cursor;
use super::recording::Recording;
use super::run::Run;
use crate::engine::{Effects, Stage};

/// Each speed in half ticks a tick, with its name.
const SPEEDS: [(u32, &str); 5] = [(1, "½×"), (2, "1×"), (4, "2×"), (8, "4×"), (16, "8×")];

pub struct Playback {
    pub source: Recording,
    pub paused: bool,
    cursor: Cursor,
    speed: usize,
    half_ticks: u32,
}

impl Playback {
    /// The playback and its run at tick 0. `source` must be known to be legal.
    pub fn new(source: Recording) -> (Self, Run) {
        let run = Run::new(source.setup.clone());
        (Self { source, paused: false, cursor: Cursor::default(), speed: 1, half_ticks: 0 }, run)
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// Goes `step` places through the speeds, and round again.
    pub fn change_speed(&mut self, step: i32) {
        self.speed = (self.speed as i32 + step).rem_euclid(SPEEDS.len() as i32) as usize;
    }

    pub fn is_finished(&self, run: &Run) -> bool {
        run.ticks() >= self.source.ticks
            && self.source.log.read(self.cursor).is_none()
            && !run.game.busy()
    }

    /// One tick of the viewer's time.
    pub fn step(&mut self, run: &mut Run, stage: &Stage, effects: &mut Effects) {
        self.half_ticks += SPEEDS[self.speed].0;
        while self.half_ticks >= 2 {
            self.half_ticks -= 2;
            if !self.apply_due(run, stage, effects) && run.ticks() < self.source.ticks {
                run.pass_time(stage, effects);
                self.apply_due(run, stage, effects);
            } else {
                run.game.animate(stage, effects);
            }
        }
        if SPEEDS[self.speed].0 > 4 {
            effects.sounds.clear();
        }
    }

    pub fn seek(&mut self, run: &mut Run, tick: u32, stage: &Stage) {
        if tick < run.ticks() {
            *run = Run::new(self.source.setup.clone());
            self.cursor = Cursor::default();
        }
        // It cannot fail, as the whole recording was played before it was shown.
        let _ = run.follow(&self.source, &mut self.cursor, tick.min(self.source.ticks));
        run.show(stage);
    }

    /// Applies this tick's commands, letting the view finish with each. True if there were any.
    fn apply_due(&mut self, run: &mut Run, stage: &Stage, effects: &mut Effects) -> bool {
        let before = self.cursor;
        while !run.game.busy()
            && let Some(entry) = self.source.log.read(self.cursor)
            && entry.tick <= run.ticks()
        {
            run.apply(entry.code, Some((stage, effects)));
            self.cursor = entry.next;
        }
        self.cursor != before
    }
}
