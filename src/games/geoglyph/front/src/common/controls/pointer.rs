//! The mouse and fingers: two clicks, a swipe, or in Reach a drag.

use super::choice::Choice;
use super::situation::Situation;
use crate::common::view::layout::{CELL, Plan, Tool};
use engine_front::{Pointer, Stage};
use engine_rules::Point;
use geoglyph_rules::common::board::beside;

/// How far a pointer travels before a press becomes a swipe.
const SWIPE: i32 = CELL / 2;
/// How far a finger may miss a button by.
const FINGER_SLACK: i32 = 6;

/// What a pointer went down on.
#[derive(Clone, Copy)]
enum Grip {
    Glyph { start: Point, was_selected: bool },
    Tool(Tool),
}

#[derive(Default)]
pub struct Gesture {
    /// The id of the pointer that is down, and what it holds.
    grip: Option<(i32, Grip)>,
}

impl Gesture {
    /// The button that is held down.
    pub fn pressed(&self) -> Option<Tool> {
        match self.grip {
            Some((_, Grip::Tool(tool))) => Some(tool),
            _ => None,
        }
    }

    pub fn press(&mut self, pointer: Pointer, choice: &mut Choice, situation: &mut Situation) {
        let grip = match (point(choice, pointer, situation.stage), choice.tool) {
            (Some(cell), _) => {
                let was_selected = choice.selected == Some(cell);
                if !was_selected {
                    choice.choose(cell, situation);
                }
                choice.selected.map(|_| Grip::Glyph { start: pointer.at, was_selected })
            }
            (None, tool) => tool.map(Grip::Tool),
        };
        self.grip = grip.map(|grip| (pointer.id, grip));
    }

    pub fn drag(&mut self, pointer: Pointer, choice: &mut Choice, situation: &mut Situation) {
        point(choice, pointer, situation.stage);
        if let Some((id, Grip::Glyph { start, .. })) = self.grip
            && let Some(from) = choice.selected
            && id == pointer.id
            && !situation.position.reach
            && let Some(step) = swipe(start, pointer.at)
        {
            self.grip = None;
            if let Some(to) = beside(from, step) {
                choice.choose(to, situation);
            }
        }
    }

    pub fn lift(&mut self, pointer: Pointer, choice: &mut Choice, situation: &mut Situation) {
        // A flick may end before any move is reported.
        self.drag(pointer, choice, situation);
        match self.grip.take_if(|grip| grip.0 == pointer.id) {
            Some((_, Grip::Tool(tool))) if choice.tool == Some(tool) => {
                choice.use_tool(tool, situation)
            }
            Some((_, Grip::Glyph { start, was_selected })) if choice.selected.is_some() => {
                // Only in Reach is a drag still under way: it ends wherever the glyph is dropped.
                let dropped = swipe(start, pointer.at).and(point(choice, pointer, situation.stage));
                match dropped {
                    Some(cell) if choice.selected != dropped => choice.choose(cell, situation),
                    _ if was_selected => choice.deselect(situation),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// Puts the cursor under the pointer, and gives the cell there.
fn point(choice: &mut Choice, pointer: Pointer, stage: &Stage) -> Option<usize> {
    let cell = Plan::of(stage).cell_at(pointer.at);
    choice.cursor = cell.unwrap_or(choice.cursor);
    let slack = if pointer.touch { FINGER_SLACK } else { 0 };
    choice.tool = choice.toolbar.tool_at(pointer.at, slack, stage);
    choice.cursor_shown = !pointer.touch && (cell.is_some() || choice.tool.is_some());
    cell
}

/// The way that a pointer has mostly gone, once it has gone far enough.
fn swipe(start: Point, end: Point) -> Option<Point> {
    let (across, down) = (end.x.abs_diff(start.x), end.y.abs_diff(start.y));
    (across.max(down) >= SWIPE as u32).then(|| match across >= down {
        true => Point::new(end.x.cmp(&start.x) as i32, 0),
        false => Point::new(0, end.y.cmp(&start.y) as i32),
    })
}
