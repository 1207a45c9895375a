//! The cards of controls.

/// The card for each device, under the same opening lines.
macro_rules! cards {
    ($aim:literal) => {
        engine_front::Help {
            aim: "",
            legend: &[],
            keyboard: concat!(
                $aim,
                "\n{Arrows}|Move the cursor\n\
                 {Space}, then a direction|Swap that way\n\
                 {KeyH}|Hint, for a few points\n\
                 {KeyR}|Read the row and column to a screen reader"
            ),
            mouse: concat!(
                $aim,
                "\nClick two neighbours|Swap them\n\
                 Drag a glyph|Swap that way\n\
                 ?|Hint, for a few points"
            ),
            touch: concat!(
                $aim,
                "\nSwipe a glyph|Swap that way\n\
                 Tap two neighbours|Swap them\n\
                 ?|Hint, for a few points"
            ),
            pad: concat!(
                $aim,
                "\nStick|Move the cursor\n\
                 Fire, then a direction|Swap that way\n\
                 Move off the board|Reach Hint and the other buttons"
            ),
        }
    };
}

pub(crate) use cards;
