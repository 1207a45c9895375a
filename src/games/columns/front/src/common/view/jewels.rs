//! The sequels' art: six jewels, each with its own cut, the star, and stone.

use super::desktop::{AMBER, BLACK, CHARCOAL, DESKTOP, GREY, SILVER, SLATE, UNSCALED, WHITE};
use super::squares::shades;
use columns_rules::common::{STAR, STONE};
use engine_front::{Screen, bits};
use engine_rules::{Point, Rect};

/// A face, a lit edge and a shaded edge.
pub type Shades = [u8; 3];

pub const PETRIFIED: Shades = [SLATE, DESKTOP, CHARCOAL];
pub const LIT: Shades = [WHITE; 3];
const COLOURS: [Shades; 6] = [shades(1), shades(2), shades(3), shades(4), shades(8), shades(6)];

/// The left half of each cut, and of the star, with its middle.
#[rustfmt::skip]
const CUTS: [[u32; 11]; 7] = [
    mirrored(["", " ###", "#####", "######", "######", "######", " #####", "  ####", "   ###", "    ##", "     #"]),
    mirrored(["   ###", "  ####", " #####", "######", "######", "######", "######", "######", " #####", "  ####", "   ###"]),
    mirrored(["     #", "    ##", "    ##", "   ###", "   ###", "  ####", "  ####", " #####", " #####", "######", "######"]),
    mirrored(["     #", "    ##", "   ###", "  ####", " #####", "######", " #####", "  ####", "   ###", "    ##", "     #"]),
    mirrored(["   ###", "   ###", "   ###", "######", "######", "######", "######", "######", "   ###", "   ###", "   ###"]),
    mirrored(["", " #####", " #####", " #####", " #####", " #####", " #####", " #####", " #####", " #####", ""]),
    mirrored(["     #", "     #", "    ##", "######", " #####", "  ####", "   ###", "  ####", "  ###", " ##", ""]),
];
const SMALL_CUTS: [[u32; 6]; 7] = [
    bits(["##  ##", "######", "######", "######", " ####", "  ##"]),
    bits([" ####", "######", "######", "######", "######", " ####"]),
    bits(["  ##", "  ##", " ####", " ####", "######", "######"]),
    bits(["  ##", " ####", "##  ##", "##  ##", " ####", "  ##"]),
    bits(["  ##", "  ##", "######", "######", "  ##", "  ##"]),
    bits(["######", "######", "##  ##", "##  ##", "######", "######"]),
    bits(["#    #", " ####", " ####", " ####", " ####", "#    #"]),
];
const GLINT: [u32; 2] = bits(["##", "#"]);

const fn mirrored(half: [&str; 11]) -> [u32; 11] {
    let (mut rows, mut y) = (bits(half), 0);
    while y < rows.len() {
        rows[y] |= rows[y].reverse_bits() >> 21;
        y += 1;
    }
    rows
}

/// A jewel's colours. Numbers past the last wrap round, so that a star can run through them all.
pub fn colours(number: u8) -> Shades {
    COLOURS[(usize::from(number) + 5) % COLOURS.len()]
}

/// Whatever a well may hold, in a cell of 7 pixels, or of 12 or more.
pub fn piece(screen: &mut Screen, cell: Rect, kind: u8) {
    match kind {
        _ if !screen.shows(cell) => {}
        STONE => stone(screen, cell),
        STAR => star(screen, cell, 2),
        _ => {
            cut(screen, cell, kind, colours(kind));
            if cell.width > 7 {
                screen.stamp(&GLINT, cell.origin() + Point::new(5, 5), UNSCALED, WHITE);
            }
        }
    }
}

pub fn star(screen: &mut Screen, cell: Rect, colour: u8) {
    let [_, light, shade] = colours(colour);
    screen.framed(cell, shade, light);
    cut(screen, cell, STAR, [WHITE, WHITE, AMBER]);
}

/// A jewel's or a star's shape in any colours, lit from the top left.
pub fn cut(screen: &mut Screen, cell: Rect, kind: u8, [face, light, shade]: Shades) {
    let index = usize::from(kind - 1).min(CUTS.len() - 1);
    if cell.width <= 7 {
        return screen.stamp(&SMALL_CUTS[index], cell.origin(), UNSCALED, face);
    }
    let (rows, at) = (&CUTS[index], cell.origin() + Point::new(1, 1));
    let row = |y: usize| rows.get(y).copied().unwrap_or(0);
    let lit: [u32; 11] = std::array::from_fn(|y| row(y) & !(row(y.wrapping_sub(1)) & row(y) << 1));
    let shaded: [u32; 11] =
        std::array::from_fn(|y| row(y) & !(row(y + 1) & row(y + 2) & row(y) >> 1));
    screen.stamp(rows, at, UNSCALED, face);
    screen.stamp(&shaded, at, UNSCALED, shade);
    screen.stamp(&lit, at, UNSCALED, light);
}

fn stone(screen: &mut Screen, cell: Rect) {
    screen.bevelled(cell, DESKTOP, GREY, CHARCOAL);
    let half = cell.height / 2;
    screen.fill(cell.row(half, 1), CHARCOAL);
    screen.fill(cell.part(half, half, 1, half), CHARCOAL);
    screen.plot(cell.origin() + Point::new(2, 2), SILVER);
}

/// Black and amber stripes: a row of stone that is on its way.
pub fn hazard(screen: &mut Screen, rect: Rect) {
    screen.framed(rect, AMBER, BLACK);
    screen.clipped(rect, |screen| {
        for y in (0..rect.height + rect.width).step_by(6) {
            let from = rect.origin() + Point::new(0, y);
            screen.line(from, from + Point::new(rect.width, -rect.width), 2, BLACK);
        }
    });
}

/// The next column, which fills `area`.
pub fn column(screen: &mut Screen, area: Rect, colours: [u8; 3]) {
    screen.fill(area, BLACK);
    for (row, colour) in (0..).zip(colours) {
        piece(screen, area.square(0, row, area.width), colour);
    }
}
