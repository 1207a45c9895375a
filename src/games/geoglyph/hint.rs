//! Showing the hint, whether asked for or automatic. Only its price is in the rules.

use super::rules::Game;
use super::{preferences::Preferences, sound, speech};
use crate::engine::{Effects, Stage};

/// The brackets change every `BLINK` ticks, and hold still after `BLINKING` so the game can rest.
const BLINK: u32 = 20;
const BLINKING: u32 = 24 * BLINK;

/// The hint for one position. Each match starts a new one.
#[derive(Default)]
pub(super) struct Hint {
    /// The glyph in brackets, while they show.
    pub cell: Option<usize>,
    /// Ticks of play since the brackets came or went.
    age: u32,
    rung: bool,
}

impl Hint {
    /// A hint that was paid for is still there on resuming.
    pub(super) fn new(game: &Game) -> Self {
        let paid = game.hint_paid && game.ending.is_none();
        Self { cell: game.hint().filter(|_| paid).map(|hint| hint.0), age: 0, rung: paid }
    }

    pub(super) fn show(&mut self, game: &Game, effects: &mut Effects) {
        let Some((from, to)) = game.hint() else { return };
        if !self.rung {
            effects.play(sound::BELL);
        }
        let (glyph, place) = (speech::glyph_at(&game.board, from), speech::place(to));
        effects.say(format!("Hint: {glyph} to {place}"));
        *self = Self { cell: Some(from), age: 0, rung: true };
    }

    pub(super) fn hide(&mut self) {
        if self.cell.take().is_some() {
            self.age = 0;
        }
    }

    /// One tick in which the player could have moved.
    pub(super) fn wait(&mut self, game: &Game, stage: &Stage, effects: &mut Effects) {
        self.age += 1;
        if self.cell.is_none() && Preferences::of(stage).hint_delay.is_some_and(|it| self.age >= it)
        {
            self.show(game, effects);
        }
    }

    /// Whether the brackets are in the bright half of their blink.
    pub(super) fn bright(&self, stage: &Stage) -> bool {
        stage.reduced_motion || self.age >= BLINKING || (self.age / BLINK).is_multiple_of(2)
    }

    /// The ticks until it next appears or blinks.
    pub(super) fn next_change(&self, stage: &Stage) -> Option<u32> {
        match self.cell {
            None => Preferences::of(stage).hint_delay.map(|it| it.saturating_sub(self.age).max(1)),
            Some(_) if stage.reduced_motion || self.age >= BLINKING => None,
            Some(_) => Some(BLINK - self.age % BLINK),
        }
    }
}
