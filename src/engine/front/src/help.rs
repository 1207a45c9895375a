//! How a game teaches itself: "How to play".

use crate::{Screen, Stage};
use engine_rules::Point;

/// The card of a mode. Each device's controls are lines of `control|what it does`, or a plain
/// sentence. A key is written as its standard code in braces, such as `{KeyZ}` or `{Arrows}`.
pub struct Help {
    /// What the player is trying to do, in a sentence or two.
    pub aim: &'static str,
    /// The things that they will meet, as the game draws them.
    pub legend: &'static [Legend],
    pub keyboard: &'static str,
    pub mouse: &'static str,
    pub touch: &'static str,
    pub pad: &'static str,
}

impl Help {
    /// For `..Help::NONE`.
    pub const NONE: Self =
        Self { aim: "", legend: &[], keyboard: "", mouse: "", touch: "", pad: "" };
}

/// A small picture, and a few words on what it is.
pub struct Legend {
    /// In the game's pixels. It is shown at a whole multiple, within about 56 by 40.
    pub size: Point,
    /// Paints every pixel, in the game's palette.
    pub draw: fn(&Stage, &mut Screen),
    pub caption: &'static str,
}

impl Legend {
    pub const fn new(size: Point, caption: &'static str, draw: fn(&Stage, &mut Screen)) -> Self {
        Self { size, draw, caption }
    }
}
