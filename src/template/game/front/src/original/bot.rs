//! The player behind the title, and the one who sets par.

use super::controls::towards;
use engine_front::ParBot;
use engine_rules::Setup;
use example_rules::original::{Command, Game};

/// One step for each row that the drop falls.
pub fn play(rules: &Game) -> Option<Command> {
    towards(rules, rules.drop.x).filter(|_| rules.wait == 1)
}

/// Par is there to be beaten, so this one sets off a row later for every five drops caught.
pub fn par(_: &Setup) -> ParBot {
    ParBot::new(|rules: &Game| play(rules).filter(|_| rules.drop.y >= rules.score as i32 / 5))
}
