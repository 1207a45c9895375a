//! The way to a cell that the player has picked. It goes only by what they have seen.

use engine_rules::Point;
use maze_rules::quest::{Game, Shape, Thing};
use maze_rules::{Side, distances, way_down};

/// A way that is this many steps longer than it looks is shown before it is taken.
const DETOUR: u32 = 10;

#[derive(Default)]
pub struct Route {
    /// Those still to be trodden, the last first.
    cells: Vec<Point>,
    goal: Point,
}

/// Why a walk goes no further.
#[derive(Clone, Copy)]
pub enum Stop {
    NoWay,
    Creature,
    Flask,
}

impl Route {
    /// The way to `goal`, or if none has been seen then the likeliest, as far as it has been. The
    /// error is the shape of a locked door that bars it.
    pub fn to(goal: Point, game: &Game) -> Result<Self, Shape> {
        for may_be_unseen in [false, true] {
            if let Some(mut cells) = way(goal, game, game.keys, may_be_unseen) {
                let dark = cells.iter().rposition(|&cell| !game.has_seen(cell));
                return Ok(Self {
                    cells: cells.split_off(dark.map_or(0, |index| index + 1)),
                    goal,
                });
            }
            let unlocked = way(goal, game, u8::MAX, may_be_unseen).unwrap_or_default();
            let seen = unlocked.into_iter().filter(|&cell| game.has_seen(cell));
            let mut doors = seen.filter_map(|cell| game.lock(cell));
            if let Some(shape) = doors.rfind(|shape| game.keys & shape.bit() == 0) {
                return Err(shape);
            }
        }
        Ok(Self::default())
    }

    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    /// Whether a slip of the finger could cost much oil here, or the last of it.
    pub fn is_costly(&self, game: &Game) -> bool {
        let steps = self.cells.len() as u32;
        steps >= game.lamp || steps > self.goal.distance(game.walker) + DETOUR
    }

    /// Takes the next step off the route, unless it would meet a creature. Only the first step of a
    /// walk goes on to a creature's beat, or takes a flask on the way: the player chooses when.
    pub fn step(&mut self, game: &Game, is_first: bool) -> Result<Side, Stop> {
        let (floor, &next) = (&game.floor, self.cells.last().ok_or(Stop::NoWay)?);
        let enters_a_beat = floor.is_on_a_beat(next) && !floor.is_on_a_beat(game.walker);
        if game.is_risky(next) || enters_a_beat && !is_first {
            return Err(Stop::Creature);
        }
        if floor.thing(next) == Some(Thing::Oil) && next != self.goal && !is_first {
            return Err(Stop::Flask);
        }
        self.cells.pop();
        Ok(Side::towards(next - game.walker))
    }
}

/// Each cell from `goal` back to the walker's neighbour, by the walls seen so far.
fn way(goal: Point, game: &Game, keys: u8, may_be_unseen: bool) -> Option<Vec<Point>> {
    let mut known = game.known_maze(keys);
    for cell in known.cells().filter(|&cell| !may_be_unseen && !game.has_seen(cell)) {
        Side::ALL.into_iter().for_each(|side| known.set_wall(cell, side, true));
    }
    let mut cells = way_down(&known, &distances(&known, game.walker), goal);
    cells.pop_if(|cell| *cell == game.walker).map(|_| cells)
}
