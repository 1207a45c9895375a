//! Replays. Nothing here reaches the visitor's scores or saves.

use super::{Cabinet, Offer, Phase, Stop, Viewing};
use crate::cabinet::address::Seed;
use crate::cabinet::contest::{Contest, Mark};
use crate::cabinet::playback::Playback;
use crate::cabinet::run::Run;
use crate::engine::{Button, TICKS_PER_SECOND};

const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;

impl Cabinet {
    /// Plays a recording back. With `come_back`, leaving it returns to what is showing now,
    /// which must be the same game.
    pub fn watch(&mut self, text: &str, come_back: bool) -> Result<(), String> {
        // Playing it through first refuses an illegal one at once, and gives the score to beat.
        let finished = Run::from_text(text)?;
        let mark = finished.is_over().then(|| Mark::of(&finished, ""));
        self.save();
        if !come_back {
            let setup = finished.setup().clone();
            self.show_title(Offer { setup, seed: Seed::Fresh, contest: Contest::None });
        }
        let (playback, run) = Playback::new(finished.recording);
        let phase = self.enter(Phase::Watching);
        let before = Some((self.install(run), phase)).filter(|_| come_back);
        let before = self.viewing.take().map_or(before, |outer| outer.before);
        self.viewing = Some(Viewing { playback, mark, before });
        self.note_change();
        Ok(())
    }

    pub fn stop_watching(&mut self) {
        match self.viewing.take().and_then(|viewing| viewing.before) {
            Some((run, phase)) => {
                self.enter(phase);
                self.install(run);
            }
            None => self.leave(),
        }
    }

    /// Goes on from the replay's menu, from the start if it had finished.
    pub fn keep_watching(&mut self) {
        if self.viewing.as_ref().is_some_and(|viewing| viewing.playback.is_finished(&self.run)) {
            self.seek(0);
        }
        self.set_playback_paused(false);
    }

    pub fn toggle_playback(&mut self) {
        match (&self.phase, &self.viewing) {
            (Phase::Watching, Some(viewing)) => self.set_playback_paused(!viewing.playback.paused),
            _ => self.keep_watching(),
        }
    }

    pub(super) fn set_playback_paused(&mut self, paused: bool) {
        if let Some(viewing) = &mut self.viewing {
            viewing.playback.paused = paused;
            self.enter(Phase::Watching);
        }
    }

    pub fn seek(&mut self, tick: u32) {
        if let Some(viewing) = &mut self.viewing {
            viewing.playback.seek(&mut self.run, tick, &self.stage);
            // Scrubbing from the menu at the end shows the place found, and waits there.
            viewing.playback.paused |= self.phase.stop().is_some();
            self.enter(Phase::Watching);
        }
    }

    pub fn change_speed(&mut self, step: i32) {
        if let Some(viewing) = &mut self.viewing {
            viewing.playback.change_speed(step);
            self.panel.outdate();
        }
    }

    /// The same seed and options, with the replay's result to beat.
    pub fn play_watched(&mut self) {
        let Some(viewing) = &self.viewing else { return };
        let setup = self.run.setup().clone();
        let contest = viewing.mark.clone().map_or(Contest::None, Contest::Challenge);
        self.play(Offer { seed: Seed::Fixed(setup.seed), setup, contest });
    }

    pub fn steer_playback(&mut self, button: Button) {
        match button {
            Button::Up => self.change_speed(1),
            Button::Down => self.change_speed(-1),
            Button::Left => self.seek(self.run.ticks().saturating_sub(SKIP_TICKS)),
            Button::Right => self.seek(self.run.ticks() + SKIP_TICKS),
            Button::Fire => self.toggle_playback(),
        }
    }

    pub(super) fn step_playback(&mut self) {
        let Some(viewing) = self.viewing.as_mut().filter(|it| !it.playback.paused) else { return };
        let second = self.run.ticks() / TICKS_PER_SECOND;
        viewing.playback.step(&mut self.run, &self.stage, &mut self.effects);
        self.effects.speech.clear();
        self.effects.requests.clear();
        if viewing.playback.is_finished(&self.run) {
            self.stop(Stop::Watched);
        } else if self.run.ticks() / TICKS_PER_SECOND != second {
            self.panel.outdate();
        }
    }
}
