//! The player behind the title.

use super::rules::board::CELLS;
use super::rules::{Command, Game};
use crate::engine::Rng;

const STREAM: u32 = 1;

pub(super) struct Bot {
    /// Ticks left before it moves.
    thinking: i32,
    rng: Rng,
}

impl Bot {
    pub(super) fn new(seed: u32) -> Self {
        Self { thinking: 60, rng: Rng::new(seed, STREAM) }
    }

    /// Thinks for a moment, then takes the move that clears most, lowest on the board.
    pub(super) fn play(&mut self, game: &Game) -> Option<Command> {
        self.thinking -= 1;
        if self.thinking > 0 {
            return None;
        }
        self.thinking = self.rng.between(35, 90);
        let (mut best, mut most) = (None, 0);
        for from in 0..CELLS {
            let Some(to) = game.board.target(from, game.level.reach()) else { continue };
            let mut board = game.board;
            board.0.swap(from, to);
            let cleared: u32 = board.lines().iter().map(|line| line.cells.count_ones()).sum();
            if cleared >= most {
                (best, most) = (Some(Command::Swap(from, to)), cleared);
            }
        }
        best
    }
}
