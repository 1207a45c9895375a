//! The RISC OS desktop: its colours, windows and buttons.

use crate::engine::{Font, Pen, Point, Rect, Screen, bits};

pub const DESKTOP: u8 = 0;
pub const WHITE: u8 = 1;
pub const PAPER: u8 = 2;
pub const SILVER: u8 = 3;
pub const GREY: u8 = 4;
pub const SLATE: u8 = 5;
pub const CHARCOAL: u8 = 6;
pub const BLACK: u8 = 7;
pub const CREAM: u8 = 8;
pub const NAVY: u8 = 9;
pub const RED: u8 = 10;
pub const GREEN: u8 = 11;
pub const AMBER: u8 = 12;
pub const COLOURS: [u32; 13] = [
    0x777777, 0xffffff, 0xdddddd, 0xbbbbbb, 0x999999, 0x555555, 0x333333, 0x000000, 0xeeeebb,
    0x004499, 0xdd0000, 0x00cc00, 0xffbb00,
];

pub const TEXT: Pen = Pen::new(&Font::PROPORTIONAL, BLACK);
pub const UNSCALED: Point = Point::new(1, 1);
const BAR_HEIGHT: i32 = 13;

const BACK_ICON: [u32; 7] =
    bits(["#####", "#...#", "#.#####", "#.#####", "#######", "..#####", "..#####"]);
const CLOSE_ICON: [u32; 7] =
    bits(["##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##"]);

/// A window around `inside`, with its title bar above. The one with the focus is cream.
pub fn window(screen: &mut Screen, inside: Rect, title: &str, bar_colour: u8) {
    let bar = Rect::new(inside.x - 1, inside.y - BAR_HEIGHT, inside.width + 2, BAR_HEIGHT);
    if screen.shows(bar) {
        framed(screen, bar, bar_colour);
        for (place, icon) in (0..).zip([&BACK_ICON, &CLOSE_ICON]) {
            let tool = Rect { x: bar.x + place * 10, width: 11, ..bar };
            framed(screen, tool, PAPER);
            screen.stamp(icon, tool.origin() + Point::new(2, 3), UNSCALED, SLATE);
        }
        TEXT.label(screen, Rect { x: bar.x + 21, width: bar.width - 21, ..bar }, title);
    }
    framed(screen, inside.inset(-1), PAPER);
}

pub fn framed(screen: &mut Screen, rect: Rect, colour: u8) {
    screen.fill(rect, colour);
    screen.outline(rect, BLACK);
}

/// A sunken box for a value.
pub fn field(screen: &mut Screen, rect: Rect, colour: u8) {
    screen.fill(rect, colour);
    screen.bevel(rect, DESKTOP, WHITE);
}

pub fn button(screen: &mut Screen, rect: Rect, name: &str, down: bool, ink: u8) {
    let (face, light, shade) = if down { (AMBER, SLATE, WHITE) } else { (SILVER, WHITE, DESKTOP) };
    framed(screen, rect, face);
    screen.bevel(rect.inset(1), light, shade);
    screen.bevel(rect.inset(2), light, shade);
    TEXT.coloured(ink).label(screen, rect.moved(down.into(), down.into()), name);
}

/// The icon bar along the bottom, with the floppy drive at its left.
pub fn icon_bar(screen: &mut Screen, bar: Rect) {
    framed(screen, Rect::new(-1, bar.y, bar.width + 2, bar.height + 1), SILVER);
    let drive = Rect::new(8, bar.y + 5, 26, 10);
    framed(screen, drive, CREAM);
    screen.fill(Rect::new(drive.x + 4, drive.y + 3, 18, 2), CHARCOAL);
    screen.fill(Rect::new(drive.x + 4, drive.y + 6, 3, 2), AMBER);
    screen.fill(Rect::new(drive.x + 17, drive.y + 6, 5, 2), DESKTOP);
    TEXT.centre(screen, drive.centre().x, drive.bottom() + 2, ":0");
}
