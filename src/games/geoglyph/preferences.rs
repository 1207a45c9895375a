//! The live settings in Options, and what each means.

use crate::engine::{Preference, Stage, TICKS_PER_SECOND};

pub const ALL: &[Preference] = &[
    Preference::switch("auto-hint", "Auto hint", true),
    Preference {
        id: "hint-delay",
        name: "Auto hint delay, in seconds",
        least: 5,
        most: 60,
        step: 5,
        default: 15,
    },
    Preference::switch("cascades", "Animated cascades", true),
    Preference { id: "speed", name: "Animation speed", least: 1, most: 24, step: 1, default: 12 },
    Preference::switch("hide-pointer", "Hide the pointer between turns", false),
];

/// The ticks before the free hint, if it is wanted.
pub fn hint_delay(stage: &Stage) -> Option<u32> {
    (stage.preference(0) != 0).then_some(stage.preference(1) * TICKS_PER_SECOND)
}

pub fn animated_cascades(stage: &Stage) -> bool {
    stage.preference(2) != 0
}

/// How far animation moves in a tick, in sixteenths: from 5, through 16 by default, to 40.
pub fn pace(stage: &Stage) -> i32 {
    let speed = stage.preference(3) as i32;
    4 + speed + (speed - 12).max(0)
}

pub fn hidden_pointer(stage: &Stage) -> bool {
    stage.preference(4) != 0
}
