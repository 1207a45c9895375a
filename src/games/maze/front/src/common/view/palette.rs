//! The Spectrum's screen. Ink is black on coloured paper, or bright on a dark one, and keeps to
//! one of each to a character, except in maps whose cells are smaller than a character. In the
//! quest the characters scroll with the maze, sprites keep their own inks, and lamplight mixes two.

/// Eight colours, then the same eight bright.
pub static PALETTE: [u32; 16] = [
    0x000000, 0x0000d7, 0xd70000, 0xd700d7, 0x00d700, 0x00d7d7, 0xd7d700, 0xd7d7d7, //
    0x000000, 0x0000ff, 0xff0000, 0xff00ff, 0x00ff00, 0x00ffff, 0xffff00, 0xffffff,
];

pub const BLACK: u8 = 0;
pub const BLUE: u8 = 1;
pub const RED: u8 = 2;
pub const MAGENTA: u8 = 3;
pub const GREEN: u8 = 4;
pub const CYAN: u8 = 5;
pub const YELLOW: u8 = 6;
pub const WHITE: u8 = 7;
pub const BRIGHT: u8 = 8;

pub const RAINBOW: [u8; 4] = [BRIGHT | RED, BRIGHT | YELLOW, BRIGHT | GREEN, BRIGHT | CYAN];
