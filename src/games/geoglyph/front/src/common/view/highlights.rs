//! The cursors and the hint, which are drawn over the board.

use super::layout::{CELL, Plan, Tool};
use super::paint::*;
use super::toolbar::Toolbar;
use engine_front::{Button, Scene, Screen, Stage};
use engine_rules::Rect;
use geoglyph_rules::common::board::{Cells, beside, each};

/// The selection cursor fades through these, two ticks each.
const FADE: [u8; 4] = [DARK_GREY, GREY, LIGHT_GREY, WHITE];
const FULL_GLOW: u8 = 2 * FADE.len() as u8;

/// What the player has pointed at, chosen or been shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Highlights {
    pub cursor: Option<usize>,
    pub selected: Option<usize>,
    /// The pair that will be swapped when the board is still.
    pub waiting: Cells,
    pub hint: Option<HintMark>,
    pub toolbar: Toolbar,
    /// The button under the cursor, and the one held down.
    pub tool: Option<Tool>,
    pub pressed: Option<Tool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HintMark {
    pub glyph: usize,
    /// Where it goes, if that could be anywhere.
    pub target: Option<usize>,
    pub colour: u8,
}

impl Highlights {
    pub fn cells(&self) -> Cells {
        let only = |cell: Option<usize>| cell.map_or(0, |cell| 1 << cell);
        only(self.cursor)
            | self.hint.map_or(0, |hint| 1 << hint.glyph | only(hint.target))
            | self.waiting
    }

    pub fn draw(&self, stage: &Stage, screen: &mut Screen) {
        let plan = Plan::of(stage);
        if stage.scene == Scene::Playing {
            if let Some(cell) = self.cursor {
                ring(plan.cell(cell), LIGHT_GREY, screen);
            }
            for cell in each(self.waiting) {
                ring(plan.cell(cell), WHITE, screen);
            }
        }
        if let Some(mark) = self.hint {
            hint(mark, plan, screen);
        }
    }
}

/// The selection cursor, which fades in, and fades out after the selection has gone.
#[derive(Default)]
pub struct Glow {
    cell: usize,
    brightness: u8,
}

impl Glow {
    pub fn is_fading(&self, selected: Option<usize>) -> bool {
        self.brightness != if selected.is_some() { FULL_GLOW } else { 0 }
    }

    /// Fades a step, and returns the cells where it changed.
    pub fn fade(&mut self, selected: Option<usize>) -> Cells {
        let look = |glow: &Self| (glow.cell, glow.brightness.div_ceil(2));
        let was = look(self);
        (self.cell, self.brightness) = match selected {
            Some(cell) if cell == self.cell => (cell, FULL_GLOW.min(self.brightness + 1)),
            Some(cell) => (cell, 1),
            None => (self.cell, self.brightness.saturating_sub(1)),
        };
        if was == look(self) { 0 } else { 1 << was.0 | 1 << self.cell }
    }

    pub fn draw(&self, stage: &Stage, screen: &mut Screen) {
        if let Some(step) = self.brightness.checked_sub(1) {
            let rect = Plan::of(stage).cell(self.cell);
            selection(self.cell, rect, FADE[usize::from(step / 2)], screen);
        }
    }
}

/// Brackets on the glyph to move, and a dotted frame where it goes.
fn hint(mark: HintMark, plan: &Plan, screen: &mut Screen) {
    let rect = plan.cell(mark.glyph);
    for corner in 0..4 {
        let (right, lower) = (corner % 2, corner / 2);
        for (width, height) in [(6, 2), (2, 6)] {
            let (x, y) = (right * (rect.width - width), lower * (rect.height - height));
            screen.fill(rect.part(x, y, width, height), mark.colour);
        }
    }
    let Some(rect) = mark.target.map(|cell| plan.cell(cell).inset(-1)) else { return };
    for along in (0..=CELL).step_by(4) {
        for (x, y) in [(along, 0), (along, CELL), (0, along), (CELL, along)] {
            screen.fill(rect.part(x, y, 2, 2), mark.colour);
        }
    }
}

fn ring(rect: Rect, colour: u8, screen: &mut Screen) {
    for far in [0, rect.width - 1] {
        screen.fill(rect.part(1, far, rect.width - 2, 1), colour);
        screen.fill(rect.part(far, 1, 1, rect.height - 2), colour);
    }
}

/// A heavy frame, with an arrow to each neighbour that there is.
fn selection(cell: usize, rect: Rect, colour: u8, screen: &mut Screen) {
    screen.outline(rect, colour);
    ring(rect.inset(-1), colour, screen);
    for button in Button::DIRECTIONS {
        let way = button.step();
        if beside(cell, way).is_none() {
            continue;
        }
        // A black arrow first, a size larger, parts it from the neighbouring glyph.
        for (colour, size) in [(BLACK, 6), (colour, 4)] {
            for out in 0..size {
                let half = size - out;
                let reach = |way: i32| match way {
                    0 => (CELL / 2 - half, 2 * half),
                    1 => (CELL + 1 + out, 1),
                    _ => (-2 - out, 1),
                };
                let ((x, width), (y, height)) = (reach(way.x), reach(way.y));
                screen.fill(rect.part(x, y, width, height), colour);
            }
        }
    }
}
