//! The rays of a chain. They reach further with each link, and draw in again after the last.

use super::jewels::Shades;
use super::squares::shades;
use super::well::bounds;
use columns_rules::common::Places;
use engine_front::{Effects, Screen};
use engine_rules::{Point, Rect};

/// How far the rays reach, and their colour, from the second link to the fifth.
const LINKS: [(i32, u8); 4] = [(96, 4), (144, 3), (192, 8), (288, 7)];
/// In a tick.
const GROWTH: i32 = 48;
/// The edges of the rays to one side of straight up or down: how far across, for 64 along.
const EDGES: [(i32, i32); 4] = [(-8, 8), (26, 49), (83, 155), (486, 20_000)];

#[derive(Default)]
pub struct Glow {
    /// From the top left of the well.
    centre: Point,
    radius: i32,
    goal: i32,
    colours: Shades,
}

impl Glow {
    /// For jewels that burst with this force. A plain line has none, and lights nothing.
    pub fn light(&mut self, places: Places, force: i32, well: Rect, effects: &mut Effects) {
        let Some(&(reach, colour)) = LINKS.get((force as usize).wrapping_sub(1)) else { return };
        if self.radius == 0 {
            self.centre = bounds(well, places).centre() - well.origin();
        }
        (self.goal, self.colours) = (reach, shades(colour));
        self.mark(well, effects);
    }

    pub fn put_out(&mut self) {
        self.goal = 0;
    }

    pub fn is_spreading(&self) -> bool {
        self.radius != self.goal
    }

    /// Call once a tick.
    pub fn spread(&mut self, well: Rect, effects: &mut Effects) {
        if self.is_spreading() {
            self.mark(well, effects);
            self.radius += GROWTH * (self.goal - self.radius).signum();
            self.mark(well, effects);
        }
    }

    /// A stone is lit whole, so the light goes a little beyond the rays.
    fn mark(&self, well: Rect, effects: &mut Effects) {
        if self.radius > 0 {
            effects.redraw(self.square(well).inset(-13));
        }
    }

    fn square(&self, well: Rect) -> Rect {
        Rect::around(well.origin() + self.centre, 2 * self.radius, 2 * self.radius)
    }

    /// The colours of a stone, if the light has reached it.
    pub fn lighting(&self, stone: Rect, well: Rect) -> Option<Shades> {
        self.square(well).overlaps(stone).then_some(self.colours)
    }

    /// The rays as they are outside the well.
    pub fn draw_outside(&self, well: Rect, screen: &mut Screen) {
        self.draw(well, self.colours[2], screen);
    }

    pub fn draw(&self, well: Rect, colour: u8, screen: &mut Screen) {
        let (centre, shown) =
            (well.origin() + self.centre, self.square(well).intersection(screen.clip()));
        for y in shown.y..shown.bottom() {
            let along = (y - centre.y).abs();
            let rim = (self.radius.pow(2) - along.pow(2)).isqrt();
            for (near, far) in EDGES {
                let (near, far) = (near * along / 64, (far * along.max(1) / 64).min(rim));
                for x in [near, -far] {
                    screen.fill(Rect::new(centre.x + x, y, far - near, 1), colour);
                }
            }
        }
    }
}
