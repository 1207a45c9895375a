//! Running ticks, and saying when the next is needed.

use super::{COUNTDOWN_BEAT, Cabinet, Phase, Stop};
use crate::engine::{Effects, Rest, TICKS_PER_SECOND, Voice, Wave};

const ATTRACT_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// A shorter rest than this is not worth a timer.
const LEAST_SLEEP: u32 = 3;
const COUNTDOWN_PIP: Voice = Voice::new(Wave::Triangle, 660, 70);

/// When the cabinet next wants [`Cabinet::advance`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    NextFrame,
    AfterMs(f64),
    /// Not until something happens.
    Never,
}

impl Cabinet {
    /// Runs the ticks that are due.
    pub fn advance(&mut self, now_ms: f64) {
        self.catch_up(now_ms);
        let slept = match self.planned {
            _ if !self.visible => return,
            Rest::Ticks(ticks) => ticks,
            Rest::UntilInput if self.has_input() => 1,
            Rest::UntilInput => return,
        };
        let due = self.clock.pay(now_ms, slept);
        for _ in 0..due {
            // A change of phase stops the clock, and the time that was left belongs to the old one.
            if self.clock.is_running() {
                self.tick();
            }
        }
        if due > 0 && self.clock.is_running() {
            self.plan();
        }
    }

    /// Runs the ticks that a resting game has slept through. Call it before taking input, so that
    /// a press never lands in the past. The newest tick is left for the frame that follows.
    pub fn catch_up(&mut self, now_ms: f64) {
        let Rest::Ticks(slept @ 2..) = self.planned else { return };
        if matches!(self.phase, Phase::Playing) && self.clock.is_running() {
            let due = self.clock.pay(now_ms, slept);
            let quiet = due.min(slept).saturating_sub(1);
            self.clock.defer(due - quiet);
            self.planned = Rest::Ticks(slept - quiet);
            for _ in 0..quiet {
                if matches!(self.phase, Phase::Playing) {
                    self.step_game(false);
                }
            }
        }
    }

    pub fn wants_frame(&self) -> bool {
        let soon = matches!(self.planned, Rest::Ticks(..LEAST_SLEEP));
        self.visible && (soon || self.has_input() || !self.effects.damage.is_empty())
    }

    pub fn wake(&self, now_ms: f64) -> Wake {
        match self.planned {
            _ if self.wants_frame() => Wake::NextFrame,
            Rest::Ticks(ticks) if self.visible => {
                Wake::AfterMs(self.clock.wait_ms(now_ms, ticks).max(0.0))
            }
            _ => Wake::Never,
        }
    }

    /// Hidden or off screen: the game pauses, and nothing else moves either.
    pub fn set_visible(&mut self, visible: bool) {
        if visible != self.visible {
            self.visible = visible;
            if visible {
                self.repaint_canvas();
            } else {
                self.lose_focus();
            }
            self.restart_clock();
        }
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Ticks since the title appeared. Under reduced motion or a dialog it is shown as it ends up.
    pub(super) fn shown_title_age(&self) -> u32 {
        if self.stage.reduced_motion || self.phase.dialog().is_some() {
            u32::MAX
        } else {
            self.title_age
        }
    }

    /// Letting go of everything is not worth a frame: the plan already has any tick that cares.
    fn has_input(&self) -> bool {
        let new_hold = self.input.held != self.held_at_tick && self.input.held != [0; 2];
        matches!(self.phase, Phase::Playing) && (new_hold || !self.input.events.is_empty())
    }

    fn is_attracting(&self) -> bool {
        self.phase.is_title() && self.shown_title_age() < ATTRACT_TICKS
    }

    fn plan(&mut self) {
        let paused = self.viewing.as_ref().is_some_and(|viewing| viewing.playback.paused);
        self.planned = match self.phase {
            Phase::Playing if self.has_input() || self.run.game.busy() => Rest::Ticks(1),
            Phase::Playing if self.input.held == [0; 2] => self.run.game.rest(&self.stage),
            Phase::Playing => {
                self.run.game.rest(&self.stage).cut_short(self.run.game.next_repeat(&self.input))
            }
            Phase::Countdown(_) => Rest::Ticks(1),
            Phase::Watching if !paused => Rest::Ticks(1),
            _ if self.guard > 0 => Rest::Ticks(self.guard),
            _ if self.is_attracting() => Rest::Ticks(1),
            _ => Rest::UntilInput,
        };
        if self.planned == Rest::UntilInput {
            self.clock.stop();
        }
    }

    fn tick(&mut self) {
        match &mut self.phase {
            Phase::Playing => self.step_game(true),
            Phase::Watching => self.step_playback(),
            Phase::Countdown(0) => drop(self.enter(Phase::Playing)),
            Phase::Countdown(left) => {
                if *left % COUNTDOWN_BEAT == 0 {
                    self.effects.play(&[COUNTDOWN_PIP]);
                    self.panel.outdate();
                }
                *left -= 1;
            }
            Phase::Stopped(..) => {
                if self.guard == 1 {
                    self.panel.outdate();
                }
                self.guard = self.guard.saturating_sub(1);
                if self.is_attracting() {
                    self.step_demo();
                }
            }
        }
    }

    fn step_demo(&mut self) {
        if self.run.is_over() && !self.run.game.busy() {
            self.next_demo();
        }
        // Only the bot's picture is wanted: it plays in silence.
        let mut silent =
            Effects { damage: std::mem::take(&mut self.effects.damage), ..Effects::default() };
        self.run.step_bot(&self.stage, &mut silent);
        self.effects.damage = silent.damage;
        self.title_age += 1;
        self.run.game.animate_title(self.title_age, &self.stage, &mut self.effects);
        if self.phase.stop() == Some(Stop::Chooser) {
            self.effects.sounds.clear();
        }
    }
}
