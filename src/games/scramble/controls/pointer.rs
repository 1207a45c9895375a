//! Mouse and fingers: tap letters one by one, or drag across them and let go.

use super::Marking;
use crate::engine::{InputEvent, MouseButton, Point};
use crate::games::scramble::layout::Board;
use crate::games::scramble::rules::place_of;

/// A stroke is followed in this many steps, so that a quick one skips no letter.
const STROKE_STEPS: i32 = 16;

#[derive(Clone, Copy)]
pub struct Drag {
    pointer: i32,
    at: Point,
    first: u8,
    /// Pressing marked the first letter, so letting go on it has nothing left to do.
    marked: bool,
    /// It has reached a second letter, so letting go enters the word.
    moved: bool,
}

impl Marking<'_> {
    pub fn point(&mut self, event: InputEvent, board: &Board) {
        match (event, self.seat.drag) {
            (InputEvent::PointerDown(pointer, MouseButton::Left), _) => {
                let Some(first) = board.cell_under(pointer.at) else { return };
                if self.seat.drag.is_some_and(|drag| drag.pointer != pointer.id) {
                    return;
                }
                self.seat.typed.clear();
                self.seat.cursor = place_of(first);
                let marked = self.mark(first);
                self.seat.drag =
                    Some(Drag { pointer: pointer.id, at: pointer.at, first, marked, moved: false });
            }
            (InputEvent::PointerMove(pointer), Some(drag)) if drag.pointer == pointer.id => {
                self.seat.drag = Some(self.stroke(drag, pointer.at, board));
            }
            (InputEvent::PointerUp(pointer, MouseButton::Left), Some(drag))
                if drag.pointer == pointer.id =>
            {
                self.seat.drag = None;
                if self.stroke(drag, pointer.at, board).moved {
                    self.enter();
                } else if !drag.marked {
                    self.pick(drag.first);
                }
            }
            (InputEvent::Cancel, Some(drag)) => {
                self.seat.drag = None;
                if drag.moved {
                    self.seat.typed.clear();
                    self.unmark_to(0);
                }
            }
            _ => {}
        }
    }

    fn stroke(&mut self, mut drag: Drag, to: Point, board: &Board) -> Drag {
        let (from, to) = (drag.at, to.tamed());
        drag.at = to;
        for step in 1..STROKE_STEPS + 1 {
            let part = |distance| distance * step / STROKE_STEPS;
            let at = from + Point::new(part(to.x - from.x), part(to.y - from.y));
            let Some(cell) = cell_hit(board, at) else { continue };
            if !drag.moved && cell == drag.first {
                continue;
            }
            self.seat.typed.clear();
            // A drag that does not carry on from the marks begins a new word.
            if !drag.moved && self.marks.last() != Some(drag.first) {
                self.unmark_to(0);
                self.mark(drag.first);
            }
            drag.moved = true;
            if let [.., previous, _] = *self.marks.cells()
                && previous == cell
            {
                self.unmark_to(self.marks.len() - 1);
                self.seat.cursor = place_of(cell);
            }
            self.mark(cell);
        }
        drag
    }
}

/// Only a circle in each square counts, which leaves room to pass between them diagonally.
fn cell_hit(board: &Board, at: Point) -> Option<u8> {
    let cell = board.cell_under(at)?;
    let off = at - board.square(place_of(cell)).centre();
    let radius = board.pitch() * 2 / 5;
    (off.x * off.x + off.y * off.y <= radius * radius).then_some(cell)
}
