//! The player behind the title, who also sets par. It does not see the glyphs to come.

use engine_rules::Rng;
use geoglyph_rules::common::{Command, Swaps};

const STREAM: u32 = 1;

pub struct Bot {
    /// Ticks left before it moves.
    thinking: i32,
    rng: Rng,
}

impl Bot {
    pub fn new(seed: u32) -> Self {
        Self { thinking: 60, rng: Rng::new(seed, STREAM) }
    }

    /// Thinks for a moment, then takes the move that clears most, lowest on the board.
    pub fn play(&mut self, game: &dyn Swaps) -> Option<Command> {
        self.thinking -= 1;
        if self.thinking > 0 {
            return None;
        }
        self.thinking = self.rng.between(35, 90);
        game.tempting_swap().map(|(from, to)| Command::Swap(from, to))
    }
}
