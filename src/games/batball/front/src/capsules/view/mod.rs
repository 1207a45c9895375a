//! The picture of `capsules`. A tick marks only the things and panels that changed.

mod art;
mod backdrop;
mod panels;
mod scenes;
mod strokes;

use crate::common::view::badges::badge;
use crate::common::view::lens::Lens;
use crate::common::view::marking::mark_move;
use crate::common::view::palette::{BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::common::view::scenery::Scenery;
use art::{Thing, things};
use backdrop::Backdrop;
use batball_rules::capsules::{Event, Game, MOST_MULTIPLIER};
use batball_rules::common::motion::{CEILING, UNIT, cell_at};
use engine_front::{Button, Effects, Rest, Scene, Screen, Stage};
use engine_rules::{Point, Rng, Rules, TICKS_PER_SECOND};
use panels::{Cheer, Panel, medal_colour, panels};

pub use art::draw_capsule;
pub use panels::draw_medal;

const CHEER_TICKS: u32 = 60;
/// How long the last wall's bonuses stay in view.
const VICTORY_TICKS: u32 = 170;

pub struct View {
    /// As last marked.
    things: Vec<Thing>,
    panels: [Panel; 8],
    backdrop: Backdrop,
    scenery: Scenery,
    cheer: Option<Cheer>,
    /// Ticks left of the cheer, or of the victory.
    linger: u32,
    over: bool,
}

impl View {
    pub fn new(rules: &Game, stage: &Stage) -> Self {
        Self {
            things: things(rules).collect(),
            panels: panels(rules, None),
            backdrop: Backdrop::new(rules, stage),
            scenery: Scenery::new(CEILING / UNIT, rules.building),
            cheer: None,
            linger: 0,
            over: false,
        }
    }

    pub fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        let mut burst = |cell, colour| self.scenery.burst(cell, colour, stage, effects);
        match event {
            Event::Broke(cell, block) | Event::Blasted(cell, block) => burst(cell, block.colour),
            Event::Loosened(cell) => burst(cell, BLUE),
            Event::Missed => {
                for along in -1..=1 {
                    burst(cell_at(Point::new(rules.bat, 236 * UNIT)) + Point::new(along, 0), RED);
                }
            }
            Event::Cracked(cell) => effects.redraw(Lens::of(stage).cell(cell)),
            Event::Collected(power) => self.cheer(badge(power).name, badge(power).colour),
            Event::Multiplied(5) => self.cheer("x5 SUPER!", CYAN),
            Event::Multiplied(MOST_MULTIPLIER) => self.cheer("x8 SMASHING!", WHITE),
            Event::Armed => self.cheer("FINISH IT!", MAGENTA),
            Event::Earned(medal) => {
                self.cheer(["BRONZE!", "SILVER!", "GOLD!"][medal as usize], medal_colour(medal));
            }
            Event::Cleared => {
                (self.cheer, self.linger) = (None, if rules.is_won() { VICTORY_TICKS } else { 0 });
                if !stage.reduced_motion {
                    self.launch_fireworks(rules);
                }
            }
            _ => {}
        }
    }

    fn cheer(&mut self, text: &'static str, colour: u8) {
        (self.cheer, self.linger) = (Some(Cheer { text, colour }), self.linger.max(CHEER_TICKS));
    }

    fn launch_fireworks(&mut self, rules: &Game) {
        let (mut rng, debris) = (Rng::new(rules.court.score, 3), &mut self.scenery.debris);
        for rocket in 0..if rules.is_won() { 11 } else { 3 } {
            let middle = Point::new(rng.between(3, 16), rng.between(5, 12));
            let colour = [YELLOW, CYAN, MAGENTA, GREEN, RED][rocket as usize % 5];
            let start = 1 + 13 * rocket;
            debris.add(middle, colour, start);
            for step in Button::DIRECTIONS.map(Button::step) {
                let slant = Point::new(step.x - step.y, 2 * (step.x + step.y));
                debris.add(middle + step, colour, start + 4);
                debris.add(middle + slant, colour, start + 8);
                debris.add(middle + Point::new(2 * step.x, 3 * step.y), colour, start + 12);
            }
        }
    }

    pub fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        let lens = Lens::of(stage);
        let mut count = 0;
        for thing in things(rules) {
            if count == self.things.len() {
                self.things.push(thing);
                effects.redraw(thing.bounds(lens));
            } else if self.things[count] != thing {
                mark_move(self.things[count].bounds(lens), thing.bounds(lens), effects);
                self.things[count] = thing;
            }
            count += 1;
        }
        self.things.drain(count..).for_each(|gone| effects.redraw(gone.bounds(lens)));

        self.linger = self.linger.saturating_sub(1);
        self.cheer = self.cheer.filter(|_| self.linger > 0);
        for (marked, now) in self.panels.iter_mut().zip(panels(rules, self.cheer)) {
            if std::mem::replace(marked, now) != now {
                effects.redraw(now.bounds(lens));
            }
        }
        self.backdrop.animate(rules, stage, effects);
        self.scenery.animate(rules.building, lens, effects);
        self.over = rules.status().over;
    }

    fn is_settled(&self) -> bool {
        self.scenery.debris.is_empty() && self.linger == 0
    }

    /// The end of the game waits for the show.
    pub fn busy(&self) -> bool {
        self.over && !self.is_settled()
    }

    /// Before a serve, nothing changes but the countdown.
    pub fn rest(&self, rules: &Game) -> Rest {
        let still = rules.is_still() && self.is_settled();
        Rest::Ticks(if still { (rules.hold_ticks - 1) % TICKS_PER_SECOND + 1 } else { 1 })
    }

    pub fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        let lens = Lens::of(stage);
        self.backdrop.draw(stage, screen);
        self.scenery.draw_edges(self.backdrop.sides(), stage, screen);
        self.scenery.draw_wall(&rules.court.wall, stage, screen);
        for panel in &self.panels {
            panel.draw(lens, stage, screen);
        }
        // A pause shows only the bat, which comes first.
        let shown = if stage.scene == Scene::Paused { &self.things[..1] } else { &self.things };
        screen.clipped(lens.court(), |screen| {
            for thing in shown {
                thing.draw(lens, screen);
            }
        });
    }
}
