//! Par: what a mode's bot scores on the same board.

use engine_front::GameFront;
use engine_rules::{Setup, TICKS_PER_SECOND};
use formats::log::Log;
use formats::mark::Mark;
use formats::recording::Recording;
use formats::simulation::Simulation;

/// A bot that would play on for ever must not freeze the page.
const LONGEST_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

pub struct Par {
    pub mark: Mark,
    pub recording: Recording,
}

impl Par {
    /// Plays the bot's game, unseen. None if the mode has no such bot, or the setup lacks its asset.
    pub fn of(game: &GameFront, setup: &Setup) -> Option<Self> {
        let mut simulation = Simulation::starting(setup).ok()?;
        let (mut bot, mut log) = (game.mode(setup).par?(setup), Log::default());
        while !simulation.is_over() && simulation.ticks() < LONGEST_TICKS {
            if let Some(code) = bot.play(simulation.rules()).filter(|&it| simulation.apply(it)) {
                log.push(simulation.ticks(), code);
            }
            simulation.tick();
        }
        let recording = Recording { setup: setup.clone(), ticks: simulation.ticks(), log };
        Some(Self { mark: simulation.mark(""), recording })
    }
}
