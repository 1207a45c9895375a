//! `arcade`: a ball that can be aimed, lives and a round of walls.
//!
//! Lengths are in 256ths of a pixel row both ways, so a pixel is two rows wide and angles are true.
//! The ball and the bat are placed by their middles.

use super::designs::Design;
use super::{Block, Court, Event, Kind, ROWS, Steering, Tuning, Wall};
use crate::engine::{Point, Rng};

pub const UNIT: i32 = 256;
pub const WIDTH: i32 = 320 * UNIT;
pub const CEILING: i32 = 13 * UNIT;
pub const BAT_TOP: i32 = 240 * UNIT;
const FLOOR: i32 = 260 * UNIT;
pub const CELL: Point = Point::new(16 * UNIT, 8 * UNIT);
/// A little less than it is drawn, so that it can slip along a gap one block high.
pub const RADIUS: i32 = 3 * UNIT;
const HALF_BAT: i32 = 16 * UNIT;
/// How far from the bat's middle a ball is still returned. A graze counts.
pub const REACH: i32 = HALF_BAT + 5 * UNIT;
const BAT_DEPTH: i32 = 8 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A new wall is going up, for this many more ticks.
    Building(u32),
    /// The ball sits on the bat, this far from its middle.
    Serving(i32),
    Flying,
}

/// A block on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loose {
    pub middle: Point,
    pub block: Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    pub phase: Phase,
    pub ball: Point,
    pub velocity: Point,
    pub bat: i32,
    pub lives: u32,
    pub walls_cleared: u32,
    pub loose: Option<Loose>,
    /// Negative to the left.
    key_speed: i32,
    returns: i32,
    /// Bombs that are about to go off, in order, and the ticks before the first.
    lit: Vec<Point>,
    fuse: u32,
    rng: Rng,
}

impl Arcade {
    pub fn new(tuning: &Tuning, rng: Rng) -> Self {
        let mut game = Self {
            phase: Phase::Flying,
            ball: Point::default(),
            velocity: Point::default(),
            bat: WIDTH / 2,
            lives: tuning.lives,
            walls_cleared: 0,
            loose: None,
            key_speed: 0,
            returns: 0,
            lit: Vec::new(),
            fuse: 0,
            rng,
        };
        game.take_new_ball();
        game
    }

    pub fn design(&self, tuning: &Tuning) -> &'static Design {
        &tuning.designs[self.walls_cleared as usize % tuning.designs.len()]
    }

    /// Whether ticks would change nothing.
    pub fn is_still(&self, court: &Court) -> bool {
        let idle = self.loose.is_none() && self.lit.is_empty() && self.key_speed == 0;
        idle && matches!(self.phase, Phase::Serving(_)) && self.next_bat(court) == (self.bat, 0)
    }

    pub fn serve(&mut self, court: &Court) {
        self.phase = Phase::Flying;
        self.leave_bat(court.tuning);
    }

    pub fn tick(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        (self.bat, self.key_speed) = self.next_bat(court);
        match self.phase {
            Phase::Building(1) => {
                self.take_new_ball();
                events.push(Event::Built);
            }
            Phase::Building(ticks) => self.phase = Phase::Building(ticks - 1),
            Phase::Serving(offset) => self.ball.x = self.bat + offset,
            Phase::Flying => self.fly(court, events),
        }
        self.burn_fuse(court, events);
        self.drop_loose_block(court, events);
        if court.wall.count() == 0 && self.lives > 0 {
            self.next_wall(court);
            events.push(Event::Cleared);
        }
    }

    /// Where the bat will be after a tick, and the speed that keys will have given it.
    fn next_bat(&self, court: &Court) -> (i32, i32) {
        let tuning = court.tuning;
        let (step, key_speed) = if court.steering == Steering::Pointer {
            let distance = HALF_BAT + court.aim * CELL.x / 4 - self.bat;
            (distance.clamp(-tuning.pointer_speed, tuning.pointer_speed), 0)
        } else {
            let faster = self.key_speed * court.direction + tuning.key_acceleration;
            let speed = faster.clamp(tuning.key_first_speed, tuning.key_top_speed);
            (speed * court.direction, speed * court.direction)
        };
        ((self.bat + step).clamp(HALF_BAT, WIDTH - HALF_BAT), key_speed)
    }

    fn take_new_ball(&mut self) {
        let side = if self.rng.below(2) == 0 { -UNIT } else { UNIT };
        let offset = side * 2 * self.rng.between(2, 5);
        self.phase = Phase::Serving(offset);
        self.ball = Point::new(self.bat + offset, BAT_TOP - 4 * UNIT);
        self.returns = 0;
    }

    /// The further from the bat's middle, the wider the angle.
    fn leave_bat(&mut self, tuning: &Tuning) {
        let offset = self.ball.x - self.bat;
        let zone = (offset.abs() * tuning.angles.len() as i32 / (REACH + 1)) as usize;
        let (sideways, upward) = tuning.angles[zone];
        let speed = tuning.first_speed
            + tuning.speed_per_wall * self.walls_cleared as i32
            + tuning.speed_per_return * self.returns.min(tuning.most_returns);
        let speed = speed.min(tuning.top_speed);
        let side = if offset < 0 { -1 } else { 1 };
        self.velocity = Point::new(side * sideways * speed / 256, -upward * speed / 256);
    }

    /// Each axis moves alone, and a move that meets anything is not made. So the ball is never
    /// inside a block, and can always go back the way it came.
    fn fly(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        if !self.advance(Point::new(self.velocity.x, 0), court, events) {
            self.velocity.x = -self.velocity.x;
        }
        if !self.advance(Point::new(0, self.velocity.y), court, events) {
            self.velocity.y = -self.velocity.y;
        }
        let level_with_bat = (0..BAT_DEPTH).contains(&(self.ball.y + RADIUS - BAT_TOP));
        if self.velocity.y > 0 && level_with_bat && (self.ball.x - self.bat).abs() <= REACH {
            self.ball.y = BAT_TOP - RADIUS;
            self.returns += 1;
            self.leave_bat(court.tuning);
            events.push(Event::Returned);
            self.shake_wall(court, events);
        } else if self.ball.y > FLOOR {
            court.misses += 1;
            self.lives -= 1;
            self.take_new_ball();
            events.push(Event::Missed);
        }
    }

    /// Moves the ball, or hits what is in the way and returns false.
    fn advance(&mut self, step: Point, court: &mut Court, events: &mut Vec<Event>) -> bool {
        let to = self.ball + step;
        if to.x < RADIUS || to.x > WIDTH - RADIUS || to.y < CEILING + RADIUS {
            events.push(Event::Bounced);
            return false;
        }
        if to.y - RADIUS < ROWS * CELL.y {
            // The middle of the leading edge comes first, so that the squarer of two hits counts.
            let ahead = Point::new(step.x.signum() * RADIUS, step.y.signum() * RADIUS);
            for side in [0, -1, 1] {
                let point = to + ahead + Point::new(side * ahead.y, side * ahead.x);
                let cell = Point::new(point.x / CELL.x, point.y / CELL.y);
                if let Some(block) = court.wall.at(cell) {
                    self.hit(cell, block, court, events);
                    return false;
                }
            }
        }
        self.ball = to;
        true
    }

    fn hit(&mut self, cell: Point, block: Block, court: &mut Court, events: &mut Vec<Event>) {
        if block.kind == Kind::Framed {
            court.wall.put(cell, Some(Block { kind: Kind::Plain, ..block }));
            court.score += 1;
            events.push(Event::Cracked(cell));
        } else {
            self.destroy(cell, court);
            events.push(Event::Broke(cell, block));
        }
    }

    fn destroy(&mut self, cell: Point, court: &mut Court) -> Option<Block> {
        let block = court.wall.put(cell, None)?;
        court.score += (ROWS - cell.y) as u32;
        if block.kind == Kind::Bomb {
            self.lit.push(cell);
        }
        Some(block)
    }

    fn burn_fuse(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        if self.lit.is_empty() {
            return;
        }
        self.fuse += 1;
        if self.fuse >= court.tuning.fuse_ticks {
            self.fuse = 0;
            let bomb = self.lit.remove(0);
            events.push(Event::Exploded);
            for index in 0..9 {
                let cell = bomb + Point::new(index % 3 - 1, index / 3 - 1);
                if let Some(block) = self.destroy(cell, court) {
                    events.push(Event::Blasted(cell, block));
                }
            }
        }
    }

    /// The last few blocks come down by themselves, so that nobody has to hunt for them.
    fn shake_wall(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        if court.wall.count() > court.tuning.crumbling_blocks || self.loose.is_some() {
            return;
        }
        let Some(cell) = court.wall.places().next() else { return };
        let middle = Point::new(cell.x * CELL.x + CELL.x / 2, cell.y * CELL.y + CELL.y / 2);
        self.loose = court.wall.put(cell, None).map(|block| Loose { middle, block });
        events.push(Event::Loosened(cell));
    }

    fn drop_loose_block(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        let Some(Loose { middle, .. }) = &mut self.loose else { return };
        middle.y += court.tuning.falling_speed;
        let level_with_bat = (0..BAT_DEPTH).contains(&(middle.y + CELL.y / 2 - BAT_TOP));
        if level_with_bat && (middle.x - self.bat).abs() < HALF_BAT + CELL.x / 2 {
            court.score += court.tuning.catch_points;
            self.loose = None;
            events.push(Event::Caught);
        } else if middle.y > FLOOR {
            self.loose = None;
        }
    }

    fn next_wall(&mut self, court: &mut Court) {
        self.walls_cleared += 1;
        self.lives = court.tuning.lives.min(self.lives + 1);
        self.lit.clear();
        self.phase = Phase::Building(court.tuning.building_ticks);
        court.wall = Wall::designed(self.design(court.tuning));
    }
}
