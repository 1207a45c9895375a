//! The whole game, in integers.

use crate::engine::{Code, Point, Rng, Rules, Setup, Status};

pub const SIDE: i32 = 8;
/// By rules revision, from 1.
const TICKS_PER_ROW: [u32; 1] = [12];

#[derive(Clone, Copy)]
pub enum Command {
    Left = 0,
    Right = 1,
}

impl Code for Command {
    fn encode(&self) -> u32 {
        *self as u32
    }

    fn decode(code: u32) -> Option<Self> {
        [Self::Left, Self::Right].get(code as usize).copied()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Moved,
    Caught,
}

pub struct Game {
    pub cup: i32,
    pub drop: Point,
    pub score: u32,
    /// Ticks until the drop falls a row.
    pub wait: u32,
    ticks_per_row: u32,
    rng: Rng,
}

impl Rules for Game {
    type Command = Command;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let (mut rng, ticks_per_row) =
            (Rng::new(setup.seed, 0), TICKS_PER_ROW[setup.revision as usize - 1]);
        let drop = Point::new(rng.between(0, SIDE - 1), 0);
        Self { cup: SIDE / 2, drop, score: 0, wait: ticks_per_row, ticks_per_row, rng }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> bool {
        let cup = match command {
            Command::Left => self.cup - 1,
            Command::Right => self.cup + 1,
        };
        let legal = (0..SIDE).contains(&cup);
        if legal {
            self.cup = cup;
            events.push(Event::Moved);
        }
        legal
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.wait -= 1;
        if self.wait > 0 {
            return;
        }
        self.wait = self.ticks_per_row;
        self.drop.y += 1;
        events.push(Event::Moved);
        if self.drop == Point::new(self.cup, SIDE - 1) {
            self.score += 1;
            self.drop = Point::new(self.rng.between(0, SIDE - 1), 0);
            events.push(Event::Caught);
        }
    }

    fn status(&self) -> Status {
        Status { score: self.score, over: self.drop.y == SIDE - 1, ..Status::default() }
    }
}
