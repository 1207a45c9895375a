//! A recording, played back at a chosen speed.

use crate::menu::step_in_ring;
use crate::run::Run;
use engine_front::{Effects, GameFront, Stage};
use formats::checkpoints::Checkpoints;
use formats::follower::{Due, Follower};
use formats::recording::Recording;

/// Each speed in half ticks a tick, with its name.
const SPEEDS: [(u32, &str); 5] = [(1, "½×"), (2, "1×"), (4, "2×"), (8, "4×"), (16, "8×")];
const USUAL_SPEED: u32 = 2;
/// Faster than this, sounds would only be a din.
const FASTEST_HEARD: u32 = 4;

pub struct Playback {
    source: Recording,
    follower: Follower,
    checkpoints: Checkpoints,
    run: Run,
    speed: usize,
    half_ticks: u32,
}

impl Playback {
    /// At tick 0.
    pub fn new(
        game: &'static GameFront,
        source: Recording,
        checkpoints: Checkpoints,
        stage: &Stage,
    ) -> Self {
        Self {
            run: Run::new(game, source.setup.clone(), stage),
            follower: Follower::of(&source),
            source,
            checkpoints,
            speed: 1,
            half_ticks: 0,
        }
    }

    pub fn source(&self) -> &Recording {
        &self.source
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn is_fast(&self) -> bool {
        SPEEDS[self.speed].0 > USUAL_SPEED
    }

    /// Goes `steps` places through the speeds, and round again.
    pub fn change_speed(&mut self, steps: i32) {
        self.speed = step_in_ring(self.speed, steps, SPEEDS.len());
    }

    pub fn is_finished(&self) -> bool {
        self.due().is_none() && !self.run.is_busy()
    }

    /// One tick of the viewer's time.
    pub fn step(&mut self, stage: &Stage, effects: &mut Effects) {
        let (speed, _) = SPEEDS[self.speed];
        self.half_ticks += speed;
        while self.half_ticks >= 2 {
            self.half_ticks -= 2;
            let has_time = !self.apply_due(stage, effects) && self.due().is_some();
            if has_time && !self.run.is_busy() {
                self.run.follow(&self.follower, stage, effects);
            }
            self.run.animate(stage, effects);
            if has_time {
                self.apply_due(stage, effects);
            }
        }
        if speed > FASTEST_HEARD {
            effects.sounds.clear();
        }
    }

    pub fn seek(&mut self, tick: u32, stage: &Stage) {
        let earlier = self.checkpoints.before(tick);
        let is_nearer = (earlier.ticks()..=tick).contains(&self.run.ticks());
        let mut simulation = if is_nearer { self.run.simulation() } else { earlier }.clone();
        if self.follower.advance(&mut simulation, tick).is_ok() {
            self.run = Run::showing(self.run.game(), simulation, &self.source.log, stage);
        }
    }

    fn due(&self) -> Option<Due> {
        self.follower.due(self.run.simulation())
    }

    /// Applies this tick's commands, letting the view finish with each. True if there were any.
    fn apply_due(&mut self, stage: &Stage, effects: &mut Effects) -> bool {
        let mut any = false;
        while !self.run.is_busy()
            && matches!(self.due(), Some(Due::Command(_)))
            && self.run.follow(&self.follower, stage, effects)
        {
            any = true;
        }
        any
    }
}
