//! The controls, as every mode's card gives them.

use engine_front::Help;

pub const CONTROLS: Help = Help {
    keyboard: "{Arrows}|Move the cursor\n\
        {Space}, then a direction|Swap that way\n\
        {KeyH}|Hint, for a few points\n\
        {KeyR}|Read the row and column aloud",
    mouse: "Drag a glyph|Swap that way\n\
        Click two neighbours|Swap them",
    touch: "Swipe a glyph|Swap that way\n\
        Tap two neighbours|Swap them",
    pad: "Stick|Move the cursor\n\
        Fire, then a direction|Swap that way\n\
        Move off the board|Reach the buttons",
    ..Help::NONE
};
