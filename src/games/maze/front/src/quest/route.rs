//! The way to a cell that the player has picked. It goes only by what they have seen.

use engine_rules::Point;
use maze_rules::quest::{Game, Shape};
use maze_rules::{Side, distances, way_down};

/// A way that is this many steps longer than it looks is shown before it is taken.
const DETOUR: u32 = 10;

/// The cells still to be trodden, the last first.
#[derive(Default)]
pub struct Route(Vec<Point>);

impl Route {
    /// The way to `goal`, or if none has been seen then the likeliest, as far as it has been. The
    /// error is the shape of a locked door that bars it.
    pub fn to(goal: Point, game: &Game) -> Result<Self, Shape> {
        for may_be_unseen in [false, true] {
            if let Some(mut cells) = way(goal, game, game.keys, may_be_unseen) {
                let dark = cells.iter().rposition(|&cell| !game.has_seen(cell));
                return Ok(Self(cells.split_off(dark.map_or(0, |index| index + 1))));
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
        &self.0
    }

    /// Whether a slip of the finger could cost much oil here, or the last of it.
    pub fn is_costly(&self, goal: Point, game: &Game) -> bool {
        let steps = self.0.len() as u32;
        steps >= game.lamp || steps > goal.distance(game.walker) + DETOUR
    }

    /// Takes the next step off the route, unless it would meet a creature. Only the first step of a
    /// walk goes on to a creature's beat: when to cross one is for the player to choose.
    pub fn step(&mut self, game: &Game, is_first: bool) -> Option<Side> {
        let is_on_a_beat = |cell| game.floor.is_on_a_beat(cell);
        let may_tread = |&mut next: &mut Point| {
            !game.is_risky(next) && (is_first || is_on_a_beat(game.walker) || !is_on_a_beat(next))
        };
        self.0.pop_if(may_tread).map(|next| Side::towards(next - game.walker))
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
