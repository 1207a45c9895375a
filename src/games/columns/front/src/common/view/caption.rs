//! Words in a well, for a moment.

use super::desktop::{AMBER, BLACK, CREAM, TEXT, WHITE};
use super::well::cell;
use columns_rules::common::shaft::Shaft;
use engine_front::{Pen, Screen};
use engine_rules::{Point, Rect};

const TICKS: u32 = 55;
const LINE: i32 = 10;

pub struct Caption {
    heading: String,
    /// How many times as tall as plain text the heading is.
    size: i32,
    text: String,
    /// The row that it stands on.
    row: i32,
    pub left: u32,
}

impl Caption {
    /// A heading with a plain line under it, just above the jewels.
    pub fn new(shaft: &Shaft, heading: &str, size: i32, text: &str) -> Self {
        let row = (shaft.well.summit() - 1).clamp(8, 14);
        Self { heading: heading.into(), size, text: text.into(), row, left: TICKS }
    }

    pub fn rect(&self, well: Rect) -> Rect {
        let height = 8 * self.size + LINE + 2;
        well.row(cell(well, 0, self.row).y - well.y - height, height)
    }

    pub fn draw(&self, well: Rect, screen: &mut Screen) {
        // A small well has no room for words.
        let rect = if well.width < 72 { return } else { self.rect(well) };
        screen.clipped(rect, |screen| {
            headline(screen, rect, self.size, &self.heading);
            if !self.text.is_empty() {
                let foot = rect.row(rect.height - LINE, LINE);
                screen
                    .rounded(Rect::around(foot.centre(), TEXT.width(&self.text) + 5, LINE), BLACK);
                TEXT.coloured(WHITE).label(screen, foot.moved(0, -1), &self.text);
            }
        });
    }
}

/// Gold letters at the top of `rect`, as wide as they are tall if there is room.
pub fn headline(screen: &mut Screen, rect: Rect, size: i32, text: &str) {
    let across = (rect.width / TEXT.width(text).max(1)).min(size).max(1);
    let (pen, at) = (TEXT.scaled(across, size), Point::new(rect.centre().x + across / 2, rect.y));
    shadowed(screen, pen.coloured(AMBER), at, text);
    screen.clipped(rect.row(0, 4 * size), |screen| {
        pen.coloured(CREAM).centre(screen, at.x, at.y, text)
    });
}

/// A line that can be read against anything, with the middle of its top at `at`.
pub fn shadowed(screen: &mut Screen, pen: Pen, at: Point, text: &str) {
    pen.coloured(BLACK).centre(screen, at.x + 1, at.y + 1, text);
    pen.centre(screen, at.x, at.y, text);
}

/// Plain text at the top of `rect`, in the middle.
pub fn line(screen: &mut Screen, rect: Rect, ink: u8, text: &str) {
    shadowed(screen, TEXT.coloured(ink), Point::new(rect.centre().x, rect.y), text);
}
