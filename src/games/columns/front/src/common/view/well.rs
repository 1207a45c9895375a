//! What every well is drawn with: its cells, its dots, and the way that squares drop.

use columns_rules::common::{HEIGHT, Places, WIDTH};
use engine_front::Screen;
use engine_rules::Rect;

pub fn cell(well: Rect, x: i32, y: i32) -> Rect {
    well.square(x, y, well.width / WIDTH)
}

pub fn bounds(well: Rect, places: Places) -> Rect {
    places.iter().map(|(x, y)| cell(well, x, y)).reduce(Rect::union).unwrap_or_default()
}

/// A dot at each corner between squares.
pub fn draw_dots(well: Rect, colour: u8, screen: &mut Screen) {
    let (side, shown) = (well.width / WIDTH, screen.clip().moved(-well.x, -well.y));
    for y in (shown.y / side).max(1)..(shown.bottom() / side + 1).min(HEIGHT) {
        for x in 1..WIDTH {
            screen.plot(cell(well, x, y).origin(), colour);
        }
    }
}

/// How much of a drop of `height` is left, `wait` ticks before the end of `whole`.
pub fn still_to_drop(height: i32, wait: u32, whole: u32) -> i32 {
    let (gone_by, whole) = ((whole + 1 - wait) as i32, whole as i32);
    height - height * gone_by * gone_by / (whole * whole)
}

/// The first row above `y` whose square was not among those `gone`.
pub fn survivor_above(gone: &Places, x: i32, y: i32) -> i32 {
    (0..y).rev().find(|&y| !gone.contains(x, y)).unwrap_or(0)
}
