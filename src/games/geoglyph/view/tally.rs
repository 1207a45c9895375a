//! The points that drift up from a line as it explodes.

use super::layout::{CELL, Plan};
use super::paint::{BLACK, WHITE, YELLOW, bold};
use crate::engine::{Point, Rect, Screen, Stage};
use crate::games::geoglyph::rules::board::{CELLS, Cells, includes};

/// It waits for the glyphs to shrink out of its way.
const DELAY: i32 = 9;
const LIFE: i32 = 30;

#[derive(Clone, Copy)]
pub struct Tally {
    points: u32,
    cascade: u32,
    /// The middle of what exploded.
    centre: Point,
    age: i32,
}

impl Tally {
    pub fn new(cells: Cells, points: u32, cascade: u32, stage: &Stage) -> Self {
        let (plan, count) = (Plan::of(stage), cells.count_ones().max(1) as i32);
        let members = (0..CELLS).filter(|&cell| includes(cells, cell));
        let sum = members.fold(Point::default(), |sum, cell| sum + plan.cell(cell).centre());
        let inner = plan.board.inset(CELL * 3 / 4);
        let x = (sum.x / count).max(inner.x).min(inner.right());
        Self { points, cascade, centre: Point::new(x, (sum.y / count).max(inner.y)), age: 0 }
    }

    /// A tick later, unless it has gone.
    pub fn aged(self) -> Option<Self> {
        (self.age < LIFE).then_some(Self { age: self.age + 1, ..self })
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.centre.x - 18, self.centre.y - 6 - self.age / 4, 36, 15)
    }

    pub fn draw(&self, screen: &mut Screen) {
        let rect = self.rect();
        if self.age >= DELAY && screen.shows(rect) {
            let text = format!("+{}", self.points);
            let colour = if self.cascade == 0 { WHITE } else { YELLOW };
            let width = 7 * text.len() as i32 + 7;
            let label = Rect { x: self.centre.x - width / 2, width, ..rect };
            screen.fill(label, BLACK);
            screen.outline(label.inset(1), colour);
            bold(screen, label.moved(0, 1), colour, 1, &text);
        }
    }
}
