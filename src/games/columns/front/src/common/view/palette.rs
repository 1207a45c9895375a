//! Every colour that Columns has.

use super::desktop;
use super::squares::FACES;

/// The sequels' scenery at five hours of the night, each in the order of [`Night`]'s fields.
const NIGHTS: [[u32; 5]; 5] = [
    [0x0c1440, 0x24387c, 0x1a1e3c, 0x2a3058, 0x04061a],
    [0x04242c, 0x145c5c, 0x122a28, 0x20423c, 0x00100e],
    [0x220c40, 0x64287c, 0x281838, 0x402a54, 0x0e0418],
    [0x301838, 0x6c3824, 0x302018, 0x4c3624, 0x140a02],
    [0x300820, 0x7c1c34, 0x32141c, 0x50242c, 0x160206],
];
const WOODS: [u32; 2] = [0x9c6838, 0x5c3820];

pub const WOOD: u8 = (desktop::COLOURS.len() + 3 * FACES.len()) as u8;
pub const DARK_WOOD: u8 = WOOD + 1;
const FIRST_NIGHT: usize = WOOD as usize + WOODS.len();
const COLOURS: usize = FIRST_NIGHT + NIGHTS.as_flattened().len();

/// The desktop's colours; each square's face, lit edge and shaded edge; wood; then the nights.
pub const PALETTE: [u32; COLOURS] = {
    let mut palette = [0; COLOURS];
    let mut index = 0;
    while index < COLOURS {
        palette[index] = match index.checked_sub(desktop::COLOURS.len()) {
            None => desktop::COLOURS[index],
            _ if index >= FIRST_NIGHT => NIGHTS.as_flattened()[index - FIRST_NIGHT],
            _ if index >= WOOD as usize => WOODS[index - WOOD as usize],
            Some(shade) => {
                let face = FACES[shade / 3];
                let half = face >> 1 & 0x7f7f7f;
                [face, half + 0x808080, half + (face >> 3 & 0x1f1f1f)][shade % 3]
            }
        };
        index += 1;
    }
    palette
};

#[derive(Clone, Copy)]
pub struct Night {
    pub sky: u8,
    pub horizon: u8,
    pub rock: u8,
    pub pebble: u8,
    /// The back of a well.
    pub depths: u8,
}

impl Night {
    /// The first comes round again after the fifth.
    pub const fn at(hour: u32) -> Self {
        let sky = (FIRST_NIGHT + hour as usize % NIGHTS.len() * NIGHTS[0].len()) as u8;
        Self { sky, horizon: sky + 1, rock: sky + 2, pebble: sky + 3, depths: sky + 4 }
    }
}
