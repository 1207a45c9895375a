//! What is behind the wall: stars, and the wall's own scene.
//!
//! It is painted afresh at each step of its rise. Other frames copy it, and pay no more than
//! for plain black.

use super::scenes::{FINALE, SCENES, Scene, cup};
use super::strokes::GROUND;
use crate::common::view::lens::{COURT, Lens, SIZES};
use crate::common::view::palette::{BLUE, YELLOW};
use batball_rules::capsules::{Game, WALLS};
use engine_front::{Effects, Screen, Stage};
use engine_rules::Rect;
use std::cell::OnceCell;

/// No scene is higher, so there is only sky behind the blocks.
const SCENE_HEIGHT: i32 = 120;
/// A scene is uncovered from the ground up, this many rows at a time, as its wall is built.
const RISE: i32 = 8;
const TICKS_PER_RISE: u32 = 3;
const STARS: i32 = 20;

pub fn scene_of(rules: &Game) -> &'static Scene {
    let own = SCENES.iter().find(|scene| scene.name == rules.wall_name);
    own.filter(|_| !rules.is_finale()).unwrap_or(&FINALE)
}

pub struct Backdrop {
    scene: &'static Scene,
    walls_cleared: u32,
    /// How many of the scene's rows show.
    risen: i32,
    /// For each layout, once it has been wanted.
    pictures: [OnceCell<Screen>; 2],
}

/// Between walls the court goes dark for the fireworks.
fn risen(rules: &Game, stage: &Stage) -> i32 {
    let to_go = rules.building.div_ceil(TICKS_PER_RISE) as i32 * RISE;
    if stage.reduced_motion && to_go > 0 { 0 } else { (SCENE_HEIGHT - to_go).max(0) }
}

impl Backdrop {
    pub fn new(rules: &Game, stage: &Stage) -> Self {
        Self {
            scene: scene_of(rules),
            walls_cleared: rules.walls_cleared,
            risen: risen(rules, stage),
            pictures: Default::default(),
        }
    }

    pub fn sides(&self) -> u8 {
        self.scene.sides
    }

    pub fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        let (lens, now) = (Lens::of(stage), risen(rules, stage));
        if self.walls_cleared != rules.walls_cleared {
            // Apart, since rectangles that overlap are repainted as one.
            effects.redraw(band(0, SCENE_HEIGHT, lens));
            effects.redraw(lens.court().column(0, 1));
            effects.redraw(lens.court().column(COURT.width - 1, 1));
        } else if self.risen != now {
            effects.redraw(band(self.risen.min(now), self.risen.max(now), lens));
        } else {
            return;
        }
        *self = Self::new(rules, stage);
    }

    pub fn draw(&self, stage: &Stage, screen: &mut Screen) {
        let picture = self.pictures[stage.layout as usize].get_or_init(|| self.paint(stage));
        let clip = screen.clip();
        for y in clip.y..clip.bottom() {
            screen
                .span_mut(clip.x, y, clip.width)
                .copy_from_slice(picture.span(clip.x, y, clip.width));
        }
    }

    fn paint(&self, stage: &Stage) -> Screen {
        let (lens, mut picture) = (Lens::of(stage), Screen::new(SIZES[stage.layout as usize]));
        for star in 0..STARS {
            let x = 3 + (star * star * 29 + star * 61) % 154;
            picture.fill(Rect::new(x, lens.row(18 + 8 * star), 1, 2), BLUE);
        }
        let prize: &[_] = match WALLS - self.walls_cleared {
            0 => &const { cup(YELLOW) },
            1 => &const { cup(BLUE) },
            _ => &[],
        };
        picture.clipped(band(0, self.risen, lens), |picture| {
            for stroke in self.scene.strokes.iter().chain(prize) {
                stroke.paint(lens, picture);
            }
        });
        picture
    }
}

/// The court between two heights above the ground, without its sides.
fn band(low: i32, high: i32, lens: Lens) -> Rect {
    COURT.row(lens.row(GROUND - high), lens.row(high - low)).column(1, COURT.width - 2)
}
