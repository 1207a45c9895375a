//! The rules of BatBall: what its two modes share.

pub mod arcade;
mod classic;
mod command;
mod designs;
pub(super) mod mode;
mod tuning;
mod wall;

pub use arcade::Arcade;
pub use classic::Classic;
pub use command::{Command, Keys};
pub use tuning::Tuning;
pub use wall::{Block, COLUMNS, Kind, ROWS, Wall};

use crate::engine::{Point, Rng, Rules, Setup, Status};
use arcade::Phase;
use mode::Mode;

/// The aim that puts the bat hard right.
pub const MOST_AIM: i32 = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Served,
    /// Off a side or the ceiling.
    Bounced,
    /// Off the bat.
    Returned,
    Missed,
    Broke(Point, Block),
    /// A block lost its frame.
    Cracked(Point),
    Exploded,
    /// A block went with a bomb.
    Blasted(Point, Block),
    Loosened(Point),
    Caught,
    Cleared,
    Built,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    Keys,
    Pointer,
}

/// Everything but the ball and the bat.
#[derive(Clone)]
pub struct Court {
    pub tuning: &'static Tuning,
    pub wall: Wall,
    pub score: u32,
    pub misses: u32,
    pub steering: Steering,
    /// Where a pointer wants the bat's left end, in quarter characters.
    pub aim: i32,
    pub keys: Keys,
    /// Keys pressed since `classic` last took a step, so that a short tap is not lost.
    tapped: Keys,
    /// The way that `arcade` reads the keys: with both down, the later wins.
    direction: i32,
}

impl Court {
    fn hold(&mut self, keys: Keys) {
        let fresh =
            Keys { left: keys.left && !self.keys.left, right: keys.right && !self.keys.right };
        let decisive = if keys.left && keys.right { fresh } else { keys };
        self.direction = i32::from(decisive.right) - i32::from(decisive.left);
        (self.keys, self.tapped) = (keys, self.tapped.or(fresh));
        if fresh != Keys::default() {
            self.steering = Steering::Keys;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Arcade(Arcade),
    Classic(Classic),
}

#[derive(Clone)]
pub struct Game {
    pub court: Court,
    pub play: Play,
    finished: bool,
}

impl Game {
    /// Whether the ball needs serving.
    pub fn waiting(&self) -> bool {
        match &self.play {
            Play::Arcade(game) => matches!(game.phase, Phase::Serving(_)) && game.lives > 0,
            Play::Classic(game) => game.frozen(),
        }
    }

    /// The top left of the ball's character, in pixels.
    pub fn ball(&self) -> Point {
        match &self.play {
            Play::Arcade(game) => to_pixels(game.ball) - Point::new(4, 4),
            Play::Classic(game) => Point::new(2 * game.ball.x, game.ball.y),
        }
    }

    /// The bat's left end, in pixels.
    pub fn bat(&self) -> i32 {
        match &self.play {
            Play::Arcade(game) => to_pixels(Point::new(game.bat, 0)).x - 8,
            Play::Classic(game) => 4 * game.bat,
        }
    }
}

/// The corner between pixels that is nearest to a point in `arcade`.
pub fn to_pixels(point: Point) -> Point {
    use arcade::UNIT;
    Point::new((point.x + UNIT) / (2 * UNIT), (point.y + UNIT / 2) / UNIT)
}

impl Rules for Game {
    type Command = Command;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let (tuning, mut rng) = (Tuning::of(setup.revision), Rng::new(setup.seed, 0));
        let (wall, play) = match Mode::of(setup) {
            Mode::Arcade => {
                (Wall::designed(&tuning.designs[0]), Play::Arcade(Arcade::new(tuning, rng)))
            }
            Mode::Classic => (Wall::classic(&mut rng), Play::Classic(Classic::OPENING)),
        };
        let court = Court {
            tuning,
            wall,
            score: 0,
            misses: 0,
            steering: Steering::Keys,
            aim: MOST_AIM / 2,
            keys: Keys::default(),
            tapped: Keys::default(),
            direction: 0,
        };
        Self { court, play, finished: false }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> bool {
        let (waiting, court) = (self.waiting(), &mut self.court);
        match command {
            Command::Hold(keys) if keys != court.keys => court.hold(keys),
            Command::Aim(shift)
                if (-court.aim..=MOST_AIM - court.aim).contains(&shift)
                    && (shift != 0 || court.steering == Steering::Keys) =>
            {
                (court.aim, court.steering) = (court.aim + shift, Steering::Pointer);
            }
            Command::Serve if waiting => {
                match &mut self.play {
                    Play::Arcade(game) => game.serve(court),
                    Play::Classic(game) => game.serve(court, events),
                }
                events.push(Event::Served);
            }
            Command::Finish => {
                self.finished = true;
                events.push(Event::Finished);
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.play {
            Play::Arcade(game) => game.tick(&mut self.court, events),
            Play::Classic(game) => game.tick(&mut self.court, events),
        }
    }

    fn status(&self) -> Status {
        let (level, ended) = match &self.play {
            Play::Arcade(game) => (game.walls_cleared + 1, game.lives == 0),
            Play::Classic(_) => (1, self.court.wall.count() == 0),
        };
        Status { score: self.court.score, level, over: ended || self.finished, held: false }
    }

    fn rank(&self) -> Vec<i32> {
        let by_score = -(self.court.score as i32);
        match self.play {
            Play::Arcade(_) => vec![by_score],
            Play::Classic(_) => vec![by_score, self.court.misses as i32],
        }
    }

    fn outcome(&self) -> String {
        match self.play {
            Play::Classic(_) if self.court.wall.count() == 0 => "Wall cleared",
            _ if self.finished => "Finished",
            _ => "Game over",
        }
        .into()
    }
}
