//! What every mode shows behind the bat and ball: the court's edges, the wall and its debris.

use super::debris::Debris;
use super::lens::{BAT_ROW, COURT, Lens, SIZES};
use super::palette::{BLUE, CYAN};
use super::sprites::{self, BAT_SIZE, CHARACTER, TEXT};
use batball_rules::common::{ROWS, Wall};
use engine_front::{Effects, Scene, Screen, Stage};
use engine_rules::{Point, Rect};

const TICKS_PER_BUILT_ROW: u32 = 3;

pub struct Scenery {
    pub debris: Debris,
    /// The court's first row below the ceiling.
    ceiling: i32,
    built_rows: i32,
}

/// A new wall goes up a row at a time, after a moment to enjoy the empty court.
fn rows_built(ticks_to_go: u32) -> i32 {
    (ROWS - (ticks_to_go / TICKS_PER_BUILT_ROW) as i32).max(0)
}

impl Scenery {
    /// `building` is the ticks until the wall is whole.
    pub fn new(ceiling: i32, building: u32) -> Self {
        Self { debris: Debris::default(), ceiling, built_rows: rows_built(building) }
    }

    pub fn burst(&mut self, cell: Point, colour: u8, stage: &Stage, effects: &mut Effects) {
        if !stage.reduced_motion {
            self.debris.add(cell, colour, 0);
        }
        effects.redraw(Lens::of(stage).cell(cell));
    }

    pub fn animate(&mut self, building: u32, lens: Lens, effects: &mut Effects) {
        let rows = rows_built(building);
        if std::mem::replace(&mut self.built_rows, rows) != rows {
            // Under reduced motion the whole wall appears with its last row.
            let first = if rows == ROWS { 0 } else { rows - 1 };
            let [top, bottom] = [first, rows].map(|y| lens.row(y * CHARACTER));
            effects.redraw(COURT.row(top, bottom - top));
        }
        self.debris.animate(lens, effects);
    }

    /// The page around the picture is black too, so the court needs edges.
    pub fn draw_edges(&self, sides: u8, stage: &Stage, screen: &mut Screen) {
        let lens = Lens::of(stage);
        let top = lens.row(self.ceiling) - 2;
        let edges = Rect::new(0, top, COURT.width, lens.row(BAT_ROW) + BAT_SIZE.y - top);
        // Most frames show only the ball, well inside them.
        if screen.shows_beyond(edges.inset(2)) {
            screen.fill(edges.row(0, 2), BLUE);
            screen.fill(edges.column(0, 1), sides);
            screen.fill(edges.column(edges.width - 1, 1), sides);
            draw_strip(lens, stage, screen);
        }
    }

    /// For speed, visits only the cells that the clip touches.
    pub fn draw_wall(&self, wall: &Wall, stage: &Stage, screen: &mut Screen) {
        let rows = if stage.reduced_motion && self.built_rows < ROWS { 0 } else { self.built_rows };
        let (lens, clip) = (Lens::of(stage), screen.clip());
        let height = lens.row(CHARACTER);
        for y in clip.y / height..rows.min((clip.bottom() - 1) / height + 1) {
            for x in clip.x / CHARACTER..=(clip.right() - 1) / CHARACTER {
                if let Some(block) = wall.at(Point::new(x, y)) {
                    sprites::block(screen, lens.cell(Point::new(x, y)), block);
                }
            }
        }
        self.debris.draw(lens, screen);
    }
}

/// Whatever an upright screen has left below the court is for a finger.
fn draw_strip(lens: Lens, stage: &Stage, screen: &mut Screen) {
    let top = lens.court().bottom() + 8;
    let strip = Rect::new(2, top, 156, SIZES[1].y - 4 - top);
    if stage.scene != Scene::Title && screen.shows(strip) {
        screen.outline(strip, BLUE);
        let length = strip.height / 2 - 28;
        for rib in 0..20 {
            screen.fill(strip.part(11 + 7 * rib, 12, 1, length), BLUE);
            screen.fill(strip.part(11 + 7 * rib, strip.height - 12 - length, 1, length), BLUE);
        }
        TEXT.coloured(CYAN).label(screen, strip, "< DRAG HERE >");
    }
}
