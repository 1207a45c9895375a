//! The title: a program's information window, with its name built of falling squares.

use super::desktop::{BLACK, CREAM, NAVY, TEXT, WHITE, field, window};
use super::squares::tile;
use crate::engine::{Effects, Layout, Rect, Screen, Stage, bits};

/// A blank in the art is narrower than a square.
const NAME: [u32; 5] = bits([
    "### ### #   # # #   # #  # ###",
    "#   # # #   # # ## ## ## # #  ",
    "#   # # #   # # # # # # ## ###",
    "#   # # #   # # #   # #  #   #",
    "### ### ### ### #   # #  # ###",
]);
const LETTER_COLOURS: [u8; 7] = [1, 7, 2, 3, 4, 5, 8];
const BUILDING_TICKS: u32 = 64;

/// The inside of the window, the banner in it, and the size of the name's squares.
fn measure(stage: &Stage) -> (Rect, Rect, i32) {
    let (inside, size) = match stage.layout {
        Layout::Full => (Rect::new(5, 24, 226, 143), 8),
        Layout::Upright => (Rect::new(3, 15, 148, 49), 5),
    };
    let height = if stage.layout == Layout::Full { 74 } else { 33 };
    (inside, Rect { height, ..inside.inset(2) }, size)
}

pub fn animate(age: u32, stage: &Stage, effects: &mut Effects) {
    if age <= BUILDING_TICKS {
        effects.redraw(measure(stage).1);
    }
}

pub fn draw(age: u32, stage: &Stage, screen: &mut Screen) {
    let (inside, banner, size) = measure(stage);
    let wide = stage.layout == Layout::Full;
    window(screen, inside, if wide { "About this program" } else { "By Rick Hughes" }, CREAM);
    field(screen, banner, BLACK);
    screen.clipped(banner.inset(1), |screen| draw_name(age, banner, size, screen));

    if !wide {
        let y = banner.bottom() + 4;
        return TEXT.coloured(NAVY).centre(screen, banner.centre().x, y, "Archimedes, 1991");
    }
    let facts =
        [("Author", "Rick Hughes"), ("Machine", "Acorn Archimedes"), ("Date", "March 1991")];
    for (place, (name, value)) in (0..).zip(facts) {
        let line =
            Rect::new(banner.x + 66, banner.bottom() + 4 + place * 21, banner.width - 68, 18);
        TEXT.right(screen, line.x - 6, line.y + 6, name);
        field(screen, line, WHITE);
        TEXT.coloured(NAVY).label(screen, line, value);
    }
}

fn draw_name(age: u32, banner: Rect, size: i32, screen: &mut Screen) {
    let (gap, rest_y) = (size * 2 / 5, banner.centre().y - 5 * size / 2);
    let (mut x, mut letter) = (banner.centre().x - 12 * size - 3 * gap, 0);
    for place in 0..30 {
        if NAME.iter().all(|row| row >> place & 1 == 0) {
            (x, letter) = (x + gap, letter + 1);
            continue;
        }
        // The stacks fall one after another, each for 16 ticks.
        let fallen = (age.min(BUILDING_TICKS) as i32 - place * 3 / 2).clamp(0, 16);
        let top = rest_y - banner.height * (256 - fallen * fallen) / 256;
        for (y, row) in (0..).zip(NAME) {
            if row >> place & 1 != 0 {
                tile(screen, Rect::new(x, top + y * size, size, size), LETTER_COLOURS[letter]);
            }
        }
        x += size;
    }
}
