//! The picture.

use super::rules::{Game, SIDE};
use crate::engine::{Font, Pen, Point, Rect, Screen};

pub const CELL: i32 = 16;
pub const SIZE: Point = Point::new(SIDE * CELL, SIDE * CELL);
const PAPER: u8 = 0;
const INK: u8 = 1;
const PEN: Pen = Pen::new(&Font::FIXED, INK);

pub fn draw(rules: &Game, screen: &mut Screen) {
    let cell = |x, y| Rect::new(x * CELL, y * CELL, CELL, CELL);
    screen.clear(PAPER);
    screen.outline(cell(rules.cup, SIDE - 1), INK);
    screen.fill(cell(rules.drop.x, rules.drop.y).inset(5), INK);
    PEN.right(screen, SIZE.x, 0, &format!("{}", rules.score));
}

pub fn draw_title(screen: &mut Screen) {
    PEN.scaled(2, 2).centre(screen, SIZE.x / 2, 2 * CELL, "CATCH");
}
