//! A night scene for each pattern of wall, and one for the finale.
//!
//! Blue is MODE 2's only dark colour, so it makes the masses. A ball would be lost on the bright
//! colours, so green and cyan come only in thin lines, and white and yellow not until the game is won.

use super::strokes::{Stroke, disc, dome, peak, slab};
use crate::common::view::palette::{BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};

pub struct Scene {
    /// The name of its wall.
    pub name: &'static str,
    /// The colour of the court's sides. Green is left to the ceiling's clock.
    pub sides: u8,
    /// From the back to the front.
    pub strokes: &'static [Stroke],
}

pub static SCENES: [Scene; 10] = [
    Scene { name: "TERRACES", sides: CYAN, strokes: HILLS },
    Scene { name: "DIAMONDS", sides: MAGENTA, strokes: CRYSTALS },
    Scene { name: "CHEVRONS", sides: CYAN, strokes: MOUNTAINS },
    Scene { name: "VIADUCT", sides: RED, strokes: RAILWAY },
    Scene { name: "SKYLINE", sides: MAGENTA, strokes: CITY },
    Scene { name: "FORTRESS", sides: RED, strokes: CASTLE },
    Scene { name: "VISITORS", sides: BLUE, strokes: SAUCER },
    Scene { name: "BREAKERS", sides: CYAN, strokes: SEA },
    Scene { name: "QUILT", sides: MAGENTA, strokes: FIELDS },
    Scene { name: "PYRAMID", sides: RED, strokes: DESERT },
];

pub static FINALE: Scene = Scene { name: "FINAL WALL", sides: YELLOW, strokes: RAINBOW };

const HILLS: &[Stroke] = &[
    disc(CYAN, 62, 100, 7),
    disc(BLACK, 60, 102, 7),
    dome(BLUE, 48, 0, 62, 52).rim(GREEN).times(3, 4, -16),
    dome(BLUE, -50, 0, 66, 72).rim(GREEN).times(4, -3, -17),
    slab(RED, -56, 72, 4, 8),
    peak(RED, -56, 80, 7, 9),
    slab(BLACK, -56, 72, 1, 6),
];

const CRYSTALS: &[Stroke] = &[
    peak(BLUE, -76, 0, 7, 48).rim(BLACK).times(18, 9, 0).ragged(30),
    peak(BLUE, -60, 50, 13, 36).rim(MAGENTA).times(2, 120, 0),
    peak(BLUE, -60, 50, 13, -36).rim(MAGENTA).times(2, 120, 0),
    peak(BLACK, -60, 50, 4, 34).times(2, 120, 0),
    peak(BLACK, -60, 50, 4, -34).times(2, 120, 0),
    peak(BLUE, -20, 60, 4, 10).times(2, 40, 0),
    peak(BLUE, -20, 60, 4, -10).times(2, 40, 0),
    peak(BLACK, -70, 0, 8, 16).times(8, 20, 0),
];

const MOUNTAINS: &[Stroke] = &[
    peak(BLUE, 0, 0, 40, 60).rim(BLACK),
    peak(BLUE, -56, 0, 44, 88).rim(BLACK).times(2, 106, -14),
    peak(MAGENTA, -56, 68, 10, 20).times(2, 106, -14),
    peak(BLUE, -63, 68, 3, 7).times(3, 7, 0),
    peak(BLUE, 43, 54, 3, 7).times(3, 7, 0),
    peak(BLACK, -78, 0, 6, 34).times(23, 7, 0).ragged(20),
];

const RAILWAY: &[Stroke] = &[
    slab(BLUE, 0, 0, 80, 48),
    slab(BLACK, -65, 0, 10, 20).times(6, 26, 0),
    dome(BLACK, -65, 20, 10, 20).times(6, 26, 0),
    slab(BLUE, -46, 52, 10, 13).times(4, 22, 0),
    slab(BLUE, 38, 52, 5, 17),
    slab(BLACK, -52, 57, 1, 5).times(17, 6, 0),
    slab(BLUE, 51, 52, 9, 10),
    slab(BLUE, 56, 62, 1, 8),
    disc(RED, -51, 50, 1).times(11, 11, 0),
    dome(BLUE, 54, 73, 4, 6).times(3, -10, 3),
];

const CITY: &[Stroke] = &[
    disc(MAGENTA, -62, 72, 10),
    slab(BLUE, -72, 0, 5, 76).times(13, 12, 0).ragged(48),
    slab(BLACK, -74, 6, 1, 4).times(38, 4, 0),
    slab(BLACK, -74, 16, 1, 4).times(38, 4, 0),
    slab(BLACK, -74, 26, 1, 4).times(19, 8, 0),
    slab(BLACK, -70, 36, 1, 4).times(13, 12, 0),
    slab(MAGENTA, -70, 16, 1, 4).times(5, 36, 0),
    slab(RED, -50, 6, 1, 4).times(4, 36, 0),
];

const CASTLE: &[Stroke] = &[
    slab(BLUE, 0, 0, 60, 40),
    slab(BLUE, -40, 40, 2, 6).times(11, 8, 0),
    slab(BLUE, -24, 0, 7, 56).rim(BLACK).times(2, 48, 0),
    peak(RED, -24, 57, 9, 16).times(2, 48, 0),
    slab(BLUE, -62, 0, 9, 72).rim(BLACK).times(2, 124, 0),
    peak(RED, -62, 73, 12, 26).times(2, 124, 0),
    slab(BLACK, -62, 52, 1, 10).times(2, 124, 0),
    slab(BLACK, -24, 38, 1, 8).times(2, 48, 0),
    dome(BLACK, 0, 0, 9, 30),
];

const SAUCER: &[Stroke] = &[
    disc(BLUE, 56, 64, 11),
    slab(MAGENTA, 56, 63, 19, 2),
    dome(BLUE, 0, 0, 110, 30),
    dome(BLACK, -6, 20, 7, -6).times(3, 26, -5),
    peak(BLACK, -44, 0, 16, 74).rim(GREEN),
    dome(BLUE, -44, 72, 7, 10).rim(GREEN),
    dome(BLUE, -44, 65, 22, 8),
    dome(BLUE, -44, 65, 22, -7),
    slab(RED, -58, 63, 1, 3).times(5, 7, 0),
];

const SEA: &[Stroke] = &[
    disc(RED, 36, 50, 14),
    slab(BLACK, 36, 46, 14, 2).times(3, 0, 7),
    slab(BLUE, 0, 0, 80, 44),
    dome(BLACK, -70, 45, 10, -7).times(8, 20, 0),
    slab(BLACK, 0, 4, 80, 3).times(2, 0, 9),
    slab(RED, 36, 32, 10, 2),
    slab(RED, 36, 24, 6, 2),
    dome(BLACK, -66, 26, 7, -4).times(3, 34, 0),
    dome(RED, -50, 46, 11, -9),
    peak(BLUE, -50, 50, 9, 28).rim(CYAN),
    slab(BLACK, -50, 47, 1, 26),
];

const FIELDS: &[Stroke] = &[
    dome(BLUE, 0, 0, 100, 44).rim(GREEN),
    slab(BLACK, -70, 0, 10, 14).times(4, 40, 0),
    slab(BLACK, -50, 14, 10, 12).times(4, 40, 0),
    slab(BLACK, -30, 26, 10, 9).times(3, 40, 0),
    dome(MAGENTA, -62, 76, 9, 14).times(2, 126, 12),
    dome(MAGENTA, -62, 76, 9, -16).times(2, 126, 12),
    peak(MAGENTA, -62, 66, 7, -15).times(2, 126, 12),
    dome(BLUE, -62, 76, 4, 14).times(2, 126, 12),
    dome(BLUE, -62, 76, 4, -22).times(2, 126, 12),
    slab(RED, -62, 45, 2, 5).times(2, 126, 12),
];

const DESERT: &[Stroke] = &[
    disc(RED, -50, 56, 15),
    slab(BLACK, -50, 32, 15, 2).times(4, 0, 8),
    peak(BLUE, -24, 0, 34, 58).rim(BLACK),
    peak(BLUE, 34, 0, 46, 78).rim(BLACK),
    peak(BLUE, -62, 0, 20, 34).rim(BLACK),
    peak(BLACK, 34, 0, 5, 22),
    dome(BLACK, -50, 0, 44, 10).rim(RED).times(2, 90, -2),
];

const RAINBOW: &[Stroke] = &[
    dome(BLACK, 0, 0, 76, 75).rim(RED),
    dome(BLACK, 0, 0, 74, 72).rim(GREEN),
    dome(BLACK, 0, 0, 72, 69).rim(BLUE),
    dome(BLACK, 0, 0, 70, 66).rim(MAGENTA),
    slab(BLUE, 0, 0, 40, 6),
    slab(BLUE, 0, 8, 26, 6),
];

/// It stands under the rainbow, in blue until it is won.
pub const fn cup(colour: u8) -> [Stroke; 5] {
    [
        dome(BLACK, 0, 54, 18, -16).rim(colour),
        dome(colour, 0, 62, 12, -30),
        slab(colour, 0, 16, 2, 18),
        dome(colour, 0, 16, 8, 7),
        slab(if colour == BLUE { CYAN } else { WHITE }, -7, 48, 1, 10),
    ]
}
