//! The bot whose score is par, which today's game sets to beat.

use crate::erased::typed;
use engine_rules::{AnyRules, Code, Rules};

/// It is asked once a tick, and sees only the rules, so a setup has the same par everywhere.
pub struct ParBot(Box<Player>);

type Player = dyn FnMut(&dyn AnyRules) -> Option<u32>;

impl ParBot {
    pub fn new<R: Rules>(mut play: impl FnMut(&R) -> Option<R::Command> + 'static) -> Self {
        Self(Box::new(move |rules| play(typed(rules).0).map(|command| command.encode())))
    }

    /// Its command for this tick, if it has one.
    pub fn play(&mut self, rules: &dyn AnyRules) -> Option<u32> {
        (self.0)(rules)
    }
}
