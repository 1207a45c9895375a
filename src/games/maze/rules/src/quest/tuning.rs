//! Every number of the quest. Changing one needs a new rules revision.

use super::creature::Species::{self, Bat, Ghost, Spider};
use engine_rules::Medals;

/// The fewest ticks between two turns.
pub const TURN_TICKS: u32 = 6;

/// Oil, in turns of light: a full lamp, a flask, and what a creature takes.
pub const FULL_LAMP: u32 = 120;
pub const FLASK: u32 = 40;
pub const TOLL: u32 = 15;
/// With this much oil or less, the light reaches only so many cells. The lowest comes first.
pub const DIMMING: [(u32, i32); 2] = [(15, 2), (30, 3)];
/// Going straight for the keys and F leaves at least this much, with no flask and no dodging.
pub const SPARE_OIL: u32 = 20;

/// Points on the first floor. They are doubled on the second and trebled on the third.
pub const COIN: u32 = 10;
pub const GEM: u32 = 100;
pub const CROWN: u32 = 500;
pub const STAIRS: u32 = 250;
pub const ALL_GEMS: u32 = 250;
pub const DROP_OF_OIL: u32 = 3;

/// A medal is no part of a result, so these alone may change without a revision.
pub const MEDALS: Medals = Medals { bronze: 3000, silver: 6500, gold: 9500 };

pub struct Recipe {
    pub size: i32,
    /// Locked doors between S and F. The vault's is one more.
    pub gates: usize,
    pub loops: usize,
    pub gems: usize,
    pub flasks: usize,
    pub coin_trails: usize,
    pub creatures: &'static [Species],
}

pub static FLOORS: [Recipe; 3] = [
    Recipe {
        size: 12,
        gates: 1,
        loops: 9,
        gems: 4,
        flasks: 2,
        coin_trails: 5,
        creatures: &[Bat, Bat, Bat],
    },
    Recipe {
        size: 14,
        gates: 2,
        loops: 12,
        gems: 5,
        flasks: 3,
        coin_trails: 7,
        creatures: &[Spider, Spider, Bat, Bat, Bat],
    },
    Recipe {
        size: 16,
        gates: 2,
        loops: 17,
        gems: 6,
        flasks: 3,
        coin_trails: 9,
        creatures: &[Ghost, Ghost, Spider, Spider, Bat, Bat, Bat],
    },
];
