//! Jewels flying apart. Those of a chain are thrown whole, up and out over the walls.

use super::jewels;
use super::well::{bounds, cell};
use columns_rules::common::{Places, Well};
use engine_front::{Effects, Screen};
use engine_rules::{Point, Rect};

/// A plain line uses the first four.
const WAYS: [(i32, i32); 12] = [
    (-6, -6),
    (6, -6),
    (-5, 4),
    (5, 4),
    (-8, -2),
    (8, -2),
    (-2, -8),
    (2, -8),
    (-3, -3),
    (3, -3),
    (-7, 2),
    (7, 2),
];

pub struct Burst {
    /// As it was before they went.
    well: Well,
    places: Places,
    force: i32,
    age: i32,
}

impl Burst {
    pub fn new(well: Well, places: Places, force: i32) -> Self {
        Self { well, places, force, age: 0 }
    }

    /// A chain's lasts until the next link is lit.
    fn ticks(&self) -> i32 {
        if self.force == 0 { 12 } else { 20 }
    }

    /// How far a shard has gone on its way, slowing as it goes, and how far it has fallen.
    fn flight(&self) -> (i32, i32) {
        let (whole, left) = (self.ticks().pow(2), (self.ticks() - self.age).pow(2));
        let reach = if self.force == 0 { 24 } else { 40 + 16 * self.force };
        (reach - reach * left / whole, reach * self.age.pow(2) / whole / 3)
    }

    fn extent(&self, area: Rect) -> Rect {
        let (flown, fallen) = self.flight();
        let spread = bounds(area, self.places).inset(-flown);
        let all = spread.union(spread.moved(0, fallen));
        if self.force == 0 { all.intersection(area) } else { all }
    }

    /// Moves on by a tick. False once it is over.
    pub fn fly(&mut self, area: Rect, effects: &mut Effects) -> bool {
        self.age += 1;
        effects.redraw(self.extent(area));
        self.age <= self.ticks()
    }

    pub fn draw(&self, area: Rect, screen: &mut Screen) {
        let ((flown, fallen), left) = (self.flight(), self.ticks() - self.age);
        screen.clipped(self.extent(area), |screen| {
            for (x, y) in self.places.iter() {
                let kind = self.well.at(x, y).unwrap_or(1);
                let (from, colours) = (cell(area, x, y).centre(), jewels::colours(kind));
                for (index, (across, down)) in (0..4 + 2 * self.force).zip(WAYS) {
                    // Neighbours throw theirs to different lengths and sides.
                    let flown = flown - flown * ((x + 2 * y + index) % 3) / 5;
                    let across = if (x + y) % 2 == 0 { across } else { -across };
                    let at = from + Point::new(across * flown / 8, down * flown / 8 + fallen);
                    if index < self.force && left > 2 {
                        jewels::piece(screen, Rect::around(at, 12, 12), kind);
                    } else {
                        let size = (2 + left / 2).min(5);
                        screen.fill(Rect::around(at, size, size), colours[index as usize % 2]);
                    }
                }
            }
        });
    }
}
