//! The title: a program's information window, with its name built of falling squares.

use super::desktop::{BLACK, CHARCOAL, CREAM, NAVY, TEXT, WHITE, field, window};
use super::squares::tile;
use crate::engine::{Effects, Layout, Rect, Screen, Stage, bits};

/// A blank in the art is only half a square wide.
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
        Layout::Full => (Rect::new(14, 43, 292, 116), 10),
        Layout::Upright => (Rect::new(3, 52, 148, 88), 5),
    };
    (inside, Rect { height: 7 * size, ..inside.inset(3) }, size)
}

pub fn animate(age: u32, stage: &Stage, effects: &mut Effects) {
    if age <= BUILDING_TICKS {
        effects.redraw(measure(stage).1);
    }
}

pub fn draw(age: u32, stage: &Stage, screen: &mut Screen) {
    let (inside, banner, size) = measure(stage);
    screen.fill(
        Rect::new(inside.x + 2, inside.y - 10, inside.width + 2, inside.height + 14),
        CHARCOAL,
    );
    let wide = stage.layout == Layout::Full;
    window(screen, inside, if wide { "About this program" } else { "Info" }, CREAM);
    field(screen, banner, BLACK);
    screen.clipped(banner.inset(1), |screen| draw_name(age, banner, size, screen));

    let machine = if wide { "Acorn Archimedes, 1991" } else { "Archimedes, 1991" };
    let (indent, height) = if wide { (70, 17) } else { (0, 20) };
    for (place, (name, value)) in (0..).zip([("Author", "Rick Hughes"), ("Machine", machine)]) {
        let y = banner.bottom() + 3 + place * (height + 3);
        let line = Rect::new(banner.x + indent, y, banner.width - indent, height);
        if wide {
            TEXT.right(screen, line.x - 6, y + 5, name);
        }
        field(screen, line, WHITE);
        TEXT.coloured(NAVY).label(screen, line, value);
    }
}

fn draw_name(age: u32, banner: Rect, size: i32, screen: &mut Screen) {
    let (mut x, mut letter) = (banner.centre().x - 27 * size / 2, 0);
    for place in 0..30 {
        if NAME.iter().all(|row| row >> place & 1 == 0) {
            (x, letter) = (x + (size + 1) / 2, letter + 1);
            continue;
        }
        // The stacks fall one after another, each for 16 ticks.
        let fallen = (age.min(BUILDING_TICKS) as i32 - place * 3 / 2).clamp(0, 16);
        let top = banner.y + size - 6 * size * (256 - fallen * fallen) / 256;
        for (y, row) in (0..).zip(NAME) {
            if row >> place & 1 != 0 {
                tile(screen, Rect::new(x, top + y * size, size, size), LETTER_COLOURS[letter]);
            }
        }
        x += size;
    }
}
