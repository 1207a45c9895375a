//! `classic`: the listing, step for step, in its own units. x counts quarter characters,
//! y pixel rows, and the bat half characters.

use super::{Court, Event, Keys, Steering};
use crate::engine::Point;

const START: Point = Point::new(37, 100);
const LEFT_WALL: i32 = 1;
const RIGHT_WALL: i32 = 75;
const LOWEST_IN_WALL: i32 = 80;
const BAT_ROW: i32 = 232;
const FLOOR: i32 = 248;
const BAT_LIMIT: i32 = 36;
/// In the order that the listing tests them.
const NEIGHBOURS: [(i32, i32); 8] =
    [(0, -1), (-1, -1), (1, -1), (0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classic {
    pub ball: Point,
    /// 1 or -1 on each axis.
    pub heading: Point,
    pub bat: i32,
    /// Whether the next tick takes a step. Every second one does.
    pub step_due: bool,
}

impl Classic {
    pub const OPENING: Self =
        Self { ball: START, heading: Point::new(1, 1), bat: BAT_LIMIT / 2, step_due: false };

    /// After a miss everything stops, in the middle of a step.
    pub fn frozen(&self) -> bool {
        self.ball.y == FLOOR
    }

    /// How far the ball moves in a step.
    pub fn stride(&self) -> Point {
        Point::new(2 * self.heading.x, 4 * self.heading.y)
    }

    pub fn tick(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        if self.frozen() {
            return;
        }
        self.step_due = !self.step_due;
        if self.step_due {
            return;
        }
        // Our own fix: in the commented listing, a block at an edge turns the ball off the screen.
        self.turn_at_edges();
        self.ball = self.ball + self.stride();
        if self.frozen() {
            court.misses += 1;
            events.push(Event::Missed);
        } else {
            self.finish_step(court, events);
        }
    }

    pub fn serve(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        self.ball = START;
        self.finish_step(court, events);
    }

    fn finish_step(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        if self.turn_at_edges() {
            events.push(Event::Bounced);
        }
        if self.ball.y == BAT_ROW && (self.ball.x - 2 * self.bat).abs() < 8 {
            self.heading.y = -1;
            events.push(Event::Returned);
        }
        if self.ball.y <= LOWEST_IN_WALL {
            self.hit_blocks(court, events);
        }
        self.move_bat(court);
    }

    /// Returns whether the heading changed.
    fn turn_at_edges(&mut self) -> bool {
        let before = self.heading;
        if self.ball.x <= LEFT_WALL {
            self.heading.x = 1;
        }
        if self.ball.x >= RIGHT_WALL {
            self.heading.x = -1;
        }
        if self.ball.y <= 0 {
            self.heading.y = 1;
        }
        self.heading != before
    }

    fn hit_blocks(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        for (x, y) in NEIGHBOURS {
            let cell = Point::new(self.ball.x / 4 + x, self.ball.y / 8 + y);
            let heading_there = x != -self.heading.x && y != -self.heading.y;
            if heading_there && let Some(block) = court.wall.put(cell, None) {
                self.heading = self.heading - Point::new(2 * x, 2 * y);
                court.score += 1;
                events.push(Event::Broke(cell, block));
            }
        }
    }

    fn move_bat(&mut self, court: &mut Court) {
        let Keys { left, right } = match court.steering {
            Steering::Keys => court.keys.or(court.tapped),
            Steering::Pointer => {
                Keys { left: court.aim / 2 < self.bat, right: court.aim / 2 > self.bat }
            }
        };
        court.tapped = Keys::default();
        if right && self.bat < BAT_LIMIT {
            self.bat += 1;
        } else if left && self.bat > 0 {
            self.bat -= 1;
        }
    }
}
