//! The picture of `capsules`. A tick marks only the things and panels that changed.

pub(super) mod art;
mod panels;

use super::debris::Debris;
use super::lens::Lens;
use super::sprites::{BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use super::{BAT_ROW, COURT, captions, draw_wall, mark_move, rows_built_with};
use crate::engine::{
    Button, Effects, Point, Rect, Rest, Rng, Rules, Scene, Screen, Stage, TICKS_PER_SECOND,
};
use crate::games::batball::rules::capsules::MOST_MULTIPLIER;
use crate::games::batball::rules::motion::{CEILING, UNIT, cell_at};
use crate::games::batball::rules::{Capsules, Event, ROWS};
use art::{Thing, badge, things};
use panels::{Cheer, Panel, medal_colour, panels};

const CHEER_TICKS: u32 = 60;
/// How long the last wall's bonuses stay in view.
const VICTORY_TICKS: u32 = 170;
const STARS: i32 = 28;

pub(crate) struct View {
    /// As last marked.
    things: Vec<Thing>,
    panels: [Panel; 8],
    built_rows: i32,
    debris: Debris,
    cheer: Option<Cheer>,
    /// Ticks left of the cheer, or of the victory.
    linger: u32,
    over: bool,
}

impl View {
    pub(crate) fn new(game: &Capsules) -> Self {
        Self {
            things: things(game).collect(),
            panels: panels(game, None),
            built_rows: rows_built_with(game.building),
            debris: Debris::default(),
            cheer: None,
            linger: 0,
            over: false,
        }
    }

    pub(crate) fn react(
        &mut self,
        game: &Capsules,
        event: Event,
        stage: &Stage,
        effects: &mut Effects,
    ) {
        let lens = Lens::filling(stage);
        let mut burst = |cell, colour| {
            if !stage.reduced_motion {
                self.debris.add(cell, colour, 0);
            }
            effects.redraw(lens.cell(cell));
        };
        match event {
            Event::Broke(cell, block) | Event::Blasted(cell, block) => burst(cell, block.colour),
            Event::Loosened(cell) => burst(cell, BLUE),
            Event::Missed => {
                for along in -1..=1 {
                    burst(cell_at(Point::new(game.bat, 236 * UNIT)) + Point::new(along, 0), RED);
                }
            }
            Event::Cracked(cell) => effects.redraw(lens.cell(cell)),
            Event::Collected(power) => self.cheer(badge(power).name, badge(power).colour),
            Event::Multiplied(5) => self.cheer("x5 SUPER!", CYAN),
            Event::Multiplied(MOST_MULTIPLIER) => self.cheer("x8 SMASHING!", WHITE),
            Event::Armed => self.cheer("FINISH IT!", MAGENTA),
            Event::Earned(medal) => {
                self.cheer(["BRONZE!", "SILVER!", "GOLD!"][medal as usize], medal_colour(medal));
            }
            Event::Cleared => {
                (self.cheer, self.linger) = (None, if game.is_won() { VICTORY_TICKS } else { 0 });
                if !stage.reduced_motion {
                    self.launch_fireworks(game);
                }
            }
            _ => {}
        }
    }

    fn cheer(&mut self, text: &'static str, colour: u8) {
        (self.cheer, self.linger) = (Some(Cheer { text, colour }), self.linger.max(CHEER_TICKS));
    }

    fn launch_fireworks(&mut self, game: &Capsules) {
        let mut rng = Rng::new(game.court.score, 3);
        for rocket in 0..if game.is_won() { 11 } else { 3 } {
            let middle = Point::new(rng.between(3, 16), rng.between(5, 12));
            let colour = [YELLOW, CYAN, MAGENTA, GREEN, RED][rocket as usize % 5];
            let start = 1 + 13 * rocket;
            self.debris.add(middle, colour, start);
            for step in Button::DIRECTIONS.map(Button::step) {
                let slant = Point::new(step.x - step.y, 2 * (step.x + step.y));
                self.debris.add(middle + step, colour, start + 4);
                self.debris.add(middle + slant, colour, start + 8);
                self.debris.add(middle + Point::new(2 * step.x, 3 * step.y), colour, start + 12);
            }
        }
    }

    pub(crate) fn animate(&mut self, game: &Capsules, stage: &Stage, effects: &mut Effects) {
        let lens = Lens::filling(stage);
        let mut count = 0;
        for thing in things(game) {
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
        for (marked, now) in self.panels.iter_mut().zip(panels(game, self.cheer)) {
            if std::mem::replace(marked, now) != now {
                effects.redraw(now.bounds(lens));
            }
        }
        let rows = rows_built_with(game.building);
        if std::mem::replace(&mut self.built_rows, rows) != rows {
            // Under reduced motion the whole wall appears with its last row.
            let first = if rows == ROWS { 0 } else { rows - 1 };
            let [top, bottom] = [first, rows].map(|y| lens.cell(Point::new(0, y)).y);
            effects.redraw(COURT.row(top, bottom - top));
        }
        self.debris.animate(lens, effects);
        self.over = game.status().over;
    }

    fn is_settled(&self) -> bool {
        self.debris.is_empty() && self.linger == 0
    }

    /// The end of the game waits for the show.
    pub(crate) fn busy(&self) -> bool {
        self.over && !self.is_settled()
    }

    /// Before a serve, nothing changes but the countdown.
    pub(crate) fn rest(&self, game: &Capsules) -> Rest {
        let still = game.is_still() && self.is_settled();
        Rest::Ticks(if still { (game.hold_ticks - 1) % TICKS_PER_SECOND + 1 } else { 1 })
    }

    pub(crate) fn draw(&self, game: &Capsules, stage: &Stage, screen: &mut Screen) {
        let lens = Lens::filling(stage);
        screen.clear(BLACK);
        draw_court(lens, screen);
        draw_wall(&game.court.wall, rows_built_with(game.building), lens, stage, screen);
        self.debris.draw(lens, screen);
        for panel in panels(game, self.cheer) {
            panel.draw(lens, stage, screen);
        }
        captions::draw_strip(lens, stage, screen);
        // A pause shows only the bat, which comes first.
        let shown = if stage.scene == Scene::Paused { 1 } else { usize::MAX };
        screen.clipped(COURT.row(0, lens.row(COURT.height)), |screen| {
            things(game).take(shown).for_each(|thing| thing.draw(lens, screen));
        });
    }
}

/// The edges, and a night sky between them.
fn draw_court(lens: Lens, screen: &mut Screen) {
    let top = lens.row(CEILING / UNIT) - 2;
    screen.fill(Rect::new(0, top, COURT.width, 2), BLUE);
    for x in [0, COURT.width - 1] {
        screen.fill(Rect::new(x, top, 1, lens.row(BAT_ROW) + 6 - top), BLUE);
    }
    for star in 0..STARS {
        let x = 3 + (star * star * 29 + star * 61) % 154;
        screen.fill(Rect::new(x, lens.row(18 + star * 8), 1, 2), BLUE);
    }
}
