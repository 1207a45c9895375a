//! Where the sequels are played: a stone well under a night sky, seen with the ground cut away.
//! The rows that must be kept clear are those above the ground.

use super::desktop::{CHARCOAL, DESKTOP, GREY, SILVER, SLATE};
use super::glow::Glow;
use super::palette::{DARK_WOOD, Night, WOOD};
use super::squares::shades;
use columns_rules::common::WIDTH;
use engine_front::Screen;
use engine_rules::{Point, Rect};

/// The rock has a pebble, and the sky may have a star, in each square of this size.
const PLOT: i32 = 16;
/// The height of a stone in a wall.
const COURSE: i32 = 8;

/// The level of the ground at a well.
pub const fn ground(well: Rect) -> i32 {
    well.y + 3 * well.width / WIDTH
}

/// The thickness of a well's walls.
pub const fn wall(well: Rect) -> i32 {
    if well.width > 72 { 7 } else { 5 }
}

pub fn sky(ground: i32, night: Night, screen: &mut Screen) {
    let all = screen.bounds();
    screen.fill(all.row(0, ground), night.sky);
    // The glow of the horizon, in lines that thicken towards it.
    for (above, height) in [(24, 1), (19, 1), (15, 2), (11, 3), (7, 7)] {
        screen.fill(all.row(ground - above, height), night.horizon);
    }
}

/// The sky, the turf and the rock.
pub fn land(ground: i32, night: Night, screen: &mut Screen) {
    let (all, clip) = (screen.bounds(), screen.clip());
    sky(ground, night, screen);
    screen.fill(all.row(ground, all.height), night.rock);
    for row in clip.y / PLOT..=clip.bottom() / PLOT {
        for column in clip.x / PLOT..=clip.right() / PLOT {
            let plot = all.square(column, row, PLOT);
            let mixed = (column * 37 + row * 101 + 9).pow(2) as u32;
            let chance = |shift: u32| (mixed.wrapping_mul(0x9e37_79b1) >> shift & 7) as i32;
            let pebble =
                plot.part(chance(29), chance(26), 3 + chance(23) * 6 / 7, 3 + chance(23) / 3);
            if pebble.y > ground + 4 && chance(20) > 2 {
                screen.rounded(pebble.moved(0, 1), night.depths);
                screen.rounded(pebble, night.pebble);
            } else if pebble.y < ground - 26 && chance(20) > 3 {
                screen.plot(pebble.origin(), if chance(17) > 4 { SILVER } else { SLATE });
            }
        }
    }
    let turf = shades(9);
    screen.dither(all.row(ground - 1, 5), turf[2]);
    screen.fill(all.row(ground, 3), turf[2]);
    screen.fill(all.row(ground, 1), turf[0]);
}

/// A hollow in the rock, with an arched roof.
pub fn burrow(area: Rect, night: Night, screen: &mut Screen) {
    for (margin, colour) in [(0, night.pebble), (2, night.depths)] {
        let hollow = area.inset(margin);
        for (across, down) in [(0, 20), (2, 13), (5, 8), (9, 5), (14, 2), (21, 0)] {
            let (width, height) = (hollow.width - 2 * across, hollow.height - down);
            screen.fill(hollow.part(across, down, width, height), colour);
        }
    }
}

/// A well's posts and walls. A chain lights the stones.
pub fn masonry(well: Rect, glow: &Glow, screen: &mut Screen) {
    let (thickness, top) = (wall(well), ground(well));
    if !screen.shows(well.inset(-2 * PLOT)) {
        return;
    }
    for x in [-thickness, well.width] {
        let side = well.column(x, thickness);
        let post = Rect { height: top - well.y, ..side.column(2, thickness - 4) };
        screen.bevelled(post.inset(-1).moved(0, 1), WOOD, WOOD, DARK_WOOD);
        for y in (top - COURSE..well.bottom() + COURSE).step_by(COURSE as usize) {
            stone(Rect { y, height: COURSE, ..side }, well, glow, screen);
        }
    }
    for x in 0..WIDTH {
        let width = well.width / WIDTH;
        stone(well.part(x * width, well.height, width, COURSE), well, glow, screen);
    }
}

fn stone(rect: Rect, well: Rect, glow: &Glow, screen: &mut Screen) {
    if screen.shows(rect) {
        let plain = if (rect.x + rect.y / COURSE) % 3 == 0 {
            [GREY, SILVER, SLATE]
        } else {
            [DESKTOP, GREY, CHARCOAL]
        };
        let [face, light, shade] = glow.lighting(rect, well).unwrap_or(plain);
        screen.bevelled(rect, face, light, shade);
    }
}

/// Tiles over a well, in the 17 pixels above it.
pub fn roof(well: Rect, screen: &mut Screen) {
    for course in 0..4 {
        let overhang = 4 * course + 1;
        let tiles = well.part(-overhang, 4 * course - 16, well.width + 2 * overhang, 4);
        if screen.shows(tiles) {
            screen.bevelled(tiles, shades(1)[2], WOOD, DARK_WOOD);
            for x in (tiles.x..tiles.right()).step_by(8) {
                screen.plot(Point::new(x, tiles.y + 2), DARK_WOOD);
            }
        }
    }
}
