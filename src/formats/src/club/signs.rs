//! Signs that a legal game deserves a look.

use crate::log::Log;
use engine_rules::{GameRules, TICKS_PER_SECOND};

/// Anyone can manage a flurry, so speed is judged over this long.
const BURST_SECONDS: u32 = 3;

pub fn is_faster_than_hands(game: &GameRules, log: &Log) -> bool {
    let ticks: Vec<_> = log.commands().map(|command| command.tick).collect();
    let most = (game.fastest_hands * BURST_SECONDS) as usize;
    ticks.windows(most + 1).any(|run| run[most] - run[0] < BURST_SECONDS * TICKS_PER_SECOND)
}

/// The commands without their timing, which a copy has in common with its original.
pub fn untimed_moves(log: &Log) -> String {
    let mut untimed = Log::default();
    log.commands().for_each(|command| untimed.push(0, command.code));
    untimed.to_text()
}
