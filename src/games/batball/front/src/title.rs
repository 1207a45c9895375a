//! The title: leaning letters, drawn a stripe at a time.

use crate::common::view::palette::{BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::common::view::sprites::TEXT;
use engine_front::{Button, Effects, Layout, Screen, Stage, TitleScreen, bits};
use engine_rules::{Point, Rect, Setup};

pub const TITLE: TitleScreen = TitleScreen { animate, ..TitleScreen::still(draw) };

const B: [u32; 9] = bits([
    "########.",
    "#########",
    "###...###",
    "###...###",
    "########.",
    "###...###",
    "###...###",
    "#########",
    "########.",
]);
const A: [u32; 9] = bits([
    "..#####..",
    ".#######.",
    "###...###",
    "###...###",
    "#########",
    "#########",
    "###...###",
    "###...###",
    "###...###",
]);
const T: [u32; 9] = bits([
    "#########",
    "#########",
    "...###",
    "...###",
    "...###",
    "...###",
    "...###",
    "...###",
    "...###",
]);
const L: [u32; 9] = bits(["###", "###", "###", "###", "###", "###", "###", "########", "########"]);
/// Each letter, and how far along it starts.
const NAME: [(&[u32; 9], i32); 7] =
    [(&B, 0), (&A, 20), (&T, 38), (&B, 60), (&A, 80), (&L, 100), (&L, 118)];
const STRIPES: [u8; 9] = [WHITE, WHITE, CYAN, CYAN, GREEN, YELLOW, YELLOW, RED, MAGENTA];
const ROW_HEIGHT: i32 = 4;

const LETTERING: Rect = Rect::new(7, 92, 150, 42);
/// The walls hang lower on an upright screen, so the title does too.
const UPRIGHT_DROP: i32 = 60;
const STRIPE_TICKS: u32 = 4;
const DRAWING_TICKS: u32 = STRIPE_TICKS * STRIPES.len() as u32;

fn animate(age: u32, _: &Stage, effects: &mut Effects) {
    if age <= DRAWING_TICKS {
        effects.redraw(LETTERING.union(LETTERING.moved(0, UPRIGHT_DROP)));
    }
}

fn draw(_: &Setup, age: u32, stage: &Stage, screen: &mut Screen) {
    let lower = stage.layout == Layout::Upright;
    let lettering = LETTERING.moved(0, if lower { UPRIGHT_DROP } else { 0 });
    screen.clipped(lettering, |screen| {
        let rows = (age.min(DRAWING_TICKS) / STRIPE_TICKS) as usize;
        for shadow in [true, false] {
            for (row, &stripe) in STRIPES.iter().enumerate().take(rows) {
                let (x, y) = (lettering.x + 10 - row as i32, lettering.y + row as i32 * ROW_HEIGHT);
                let (x, y, colour) = if shadow { (x + 1, y + 3, BLUE) } else { (x, y, stripe) };
                for (letter, along) in &NAME {
                    screen.stamp(
                        &[letter[row]],
                        Point::new(x + along, y),
                        Point::new(2, ROW_HEIGHT),
                        colour,
                    );
                }
            }
        }
    });
    for (down, colour, text) in [(49, WHITE, "by Dominic Ford"), (64, CYAN, "BBC Micro, Electron")]
    {
        // Edged in black, since there may be scenery behind.
        for edge in Button::DIRECTIONS.map(Button::step) {
            TEXT.coloured(BLACK).centre(screen, 80 + edge.x, lettering.y + down + edge.y, text);
        }
        TEXT.coloured(colour).centre(screen, 80, lettering.y + down, text);
    }
}
