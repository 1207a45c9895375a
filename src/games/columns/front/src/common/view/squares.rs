//! The nine kinds of square. Each has an emblem as well as a colour.

use super::desktop::{self, BLACK, UNSCALED, WHITE};
use engine_front::{Screen, bits};
use engine_rules::{Point, Rect};

pub const CELL: i32 = 13;

/// The desktop's colours, moved apart where two were close.
pub(super) const FACES: [u32; 9] =
    [0xdd0000, 0xeeee00, 0x00cc00, 0x00bbff, 0x2244dd, 0xeeeedd, 0xff8800, 0xcc33cc, 0x007766];
/// Which faces are dark enough to need a white emblem.
const DARK: [bool; 9] = [true, false, false, false, true, false, false, true, true];
const EMBLEMS: [[u32; 7]; 9] = [
    bits([".##.##.", "#######", "#######", "#######", ".#####.", "..###..", "...#..."]),
    bits(["..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."]),
    bits(["...#...", "...#...", "..###..", "..###..", ".#####.", ".#####.", "#######"]),
    bits(["...#...", "..###..", ".##.##.", "##...##", ".##.##.", "..###..", "...#..."]),
    bits(["..###..", "..###..", "#######", "#######", "#######", "..###..", "..###.."]),
    bits(["#######", "#######", "##...##", "##...##", "##...##", "#######", "#######"]),
    bits(["##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##"]),
    bits(["#######", "#######", "", "", "", "#######", "#######"]),
    bits(["....###", "...###.", "..###..", ".#####.", "..###..", ".###...", "###...."]),
];

/// The face, lit edge and shaded edge of a square's colour, from 1 to 9.
pub const fn shades(colour: u8) -> [u8; 3] {
    let face = desktop::COLOURS.len() as u8 + 3 * (colour - 1);
    [face, face + 1, face + 2]
}

/// A bevelled tile of any size in a square's colour, from 1 to 9.
pub fn tile(screen: &mut Screen, rect: Rect, colour: u8) {
    let [face, light, shade] = shades(colour);
    screen.bevelled(rect, face, light, shade);
}

pub fn square(screen: &mut Screen, rect: Rect, colour: u8) {
    if screen.shows(rect) {
        tile(screen, rect, colour);
        emblem(screen, rect, colour, if DARK[usize::from(colour - 1)] { WHITE } else { BLACK });
    }
}

pub fn emblem(screen: &mut Screen, rect: Rect, colour: u8, ink: u8) {
    screen.stamp(
        &EMBLEMS[usize::from(colour - 1)],
        rect.origin() + Point::new(3, 3),
        UNSCALED,
        ink,
    );
}
