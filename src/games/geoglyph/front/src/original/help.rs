//! How to play No Pressure and Timed.

use crate::common::help::CONTROLS;
use engine_front::Help;

pub const HELP: Help = Help {
    aim: "Swap glyphs to make lines of three or more. Fill the bar to finish each level.",
    mouse: "Drag a glyph|Swap that way\n\
        Click two neighbours|Swap them\n\
        ?|Hint, for a few points\n\
        !|New game",
    touch: "Swipe a glyph|Swap that way\n\
        Tap two neighbours|Swap them\n\
        ?|Hint, for a few points\n\
        !|New game",
    ..CONTROLS
};

pub static TIMED_HELP: Help = Help {
    aim: "Swap glyphs to make lines of three or more. Fill the bar before the clock empties it.",
    ..HELP
};
