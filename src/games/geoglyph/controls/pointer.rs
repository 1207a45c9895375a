//! The mouse and fingers: two clicks, a swipe, or in Reach a drag.

use super::{Controls, Table};
use crate::engine::{Point, Pointer, Stage};
use crate::games::geoglyph::rules::board::beside;
use crate::games::geoglyph::view::layout::{CELL, Plan, Tool};

/// How far a pointer travels before a press becomes a swipe.
const SWIPE: i32 = CELL / 2;

/// What a pointer went down on.
#[derive(Clone, Copy)]
pub enum Grip {
    Glyph { start: Point, was_selected: bool },
    Tool(Tool),
}

impl Controls {
    /// Puts the cursor under the pointer, and gives the cell there.
    fn point(&mut self, pointer: Pointer, stage: &Stage) -> Option<usize> {
        let plan = Plan::of(stage);
        let cell = plan.cell_at(pointer.at);
        self.cursor = cell.unwrap_or(self.cursor);
        self.tool = plan.tool_at(pointer.at);
        self.cursor_shown = !pointer.touch && (cell.is_some() || self.tool.is_some());
        cell
    }

    pub(super) fn press(&mut self, pointer: Pointer, table: &mut Table) {
        let grip = match (self.point(pointer, table.stage), self.tool) {
            (Some(cell), _) => {
                let was_selected = self.selected == Some(cell);
                if !was_selected {
                    self.choose(cell, table);
                }
                self.selected.map(|_| Grip::Glyph { start: pointer.at, was_selected })
            }
            (None, tool) => tool.map(Grip::Tool),
        };
        self.grip = grip.map(|grip| (pointer.id, grip));
    }

    pub(super) fn drag(&mut self, pointer: Pointer, table: &mut Table) {
        self.point(pointer, table.stage);
        if let Some((id, Grip::Glyph { start, .. })) = self.grip
            && let Some(from) = self.selected
            && id == pointer.id
            && !table.game.level.reach()
            && let Some(step) = swipe(start, pointer.at)
        {
            self.grip = None;
            if let Some(to) = beside(from, step) {
                self.choose(to, table);
            }
        }
    }

    pub(super) fn lift(&mut self, pointer: Pointer, table: &mut Table) {
        // A flick may end before any move is reported.
        self.drag(pointer, table);
        match self.grip.take_if(|grip| grip.0 == pointer.id) {
            Some((_, Grip::Tool(tool))) if self.tool == Some(tool) => self.use_tool(tool, table),
            Some((_, Grip::Glyph { start, was_selected })) if self.selected.is_some() => {
                // Only in Reach is a drag still under way: it ends wherever the glyph is dropped.
                let dropped = swipe(start, pointer.at).and(self.point(pointer, table.stage));
                match dropped {
                    Some(cell) if self.selected != dropped => self.choose(cell, table),
                    _ if was_selected => self.deselect(table),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// The way that a pointer has mostly gone, once it has gone far enough.
fn swipe(start: Point, end: Point) -> Option<Point> {
    let (across, down) = (end.x.abs_diff(start.x), end.y.abs_diff(start.y));
    (across.max(down) >= SWIPE as u32).then(|| match across >= down {
        true => Point::new(end.x.cmp(&start.x) as i32, 0),
        false => Point::new(0, end.y.cmp(&start.y) as i32),
    })
}
