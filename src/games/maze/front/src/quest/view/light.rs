//! How the lamp's light falls. It only shades: the rules say which cells are lit.

use engine_rules::Point;
use maze_rules::quest::Game;

/// What the flame adds to the light's radius, turn by turn. It rises or falls for at least two
/// turns together, so even at ten turns a second it flickers less than three times.
const FLICKER: [i32; 13] = [0, 4, 6, 1, -5, -2, 3, 0, -4, -6, 2, 5, -3];

/// Where each shade ends, in eighths of the radius. Beyond the last is one more.
const RINGS: [i32; 4] = [5, 8, 11, 15];
pub const SHADES: usize = RINGS.len() + 1;

#[derive(Clone, Copy)]
pub struct Light {
    pub centre: Point,
    pub radius: i32,
    /// The square of the distance at which each shade ends.
    limits: [i32; RINGS.len()],
}

impl Light {
    pub fn new(game: &Game, centre: Point, is_steady: bool) -> Self {
        let flicker = if is_steady { 0 } else { FLICKER[game.turn as usize % FLICKER.len()] };
        let radius = 30 + game.lamp as i32 / 4 + flicker;
        Self { centre, radius, limits: RINGS.map(|ring| (ring * radius / 8).pow(2)) }
    }

    /// Whether a place on the screen has this shade or a brighter one.
    pub fn reaches(&self, at: Point, shade: usize) -> bool {
        let (x, y) = (at.x - self.centre.x, at.y - self.centre.y);
        x * x + y * y <= self.limits[shade]
    }

    /// How dim a place on the screen is, from 0.
    pub fn shade(&self, at: Point) -> usize {
        (0..RINGS.len()).find(|&shade| self.reaches(at, shade)).unwrap_or(RINGS.len())
    }
}
