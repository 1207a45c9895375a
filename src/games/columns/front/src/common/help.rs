//! How to steer a shaft, for each device, and what the sequels' legends are drawn with.

use super::view::palette::Night;
use super::view::{CELL, jewels};
use engine_front::{Help, Screen};
use engine_rules::Point;

pub const CONTROLS: Help = Help {
    keyboard: "{ArrowLeft}, {ArrowRight}|Move\n{ArrowUp}|Rotate the jewels\n\
        {ArrowDown}|Drop softly\n{Space} or {Enter}|Plunge",
    mouse: "Point|Move\nClick or wheel up|Rotate the jewels\nWheel down|Drop softly\n\
        Right click|Plunge",
    touch: "Drag|Move\nTap|Rotate the jewels\nDrag slowly down|Drop softly\nFlick down|Plunge",
    pad: "Left, right|Move\nFire|Rotate the jewels\nDown|Drop softly\nUp|Plunge",
    ..Help::NONE
};

/// The size of a picture in a legend: four cells by three.
pub const SAMPLE: Point = Point::new(4 * CELL, 3 * CELL);

/// A piece of a well, row by row. An empty cell is 0.
pub fn sample(screen: &mut Screen, kinds: [[u8; 4]; 3]) {
    screen.clear(Night::at(0).depths);
    for (index, &kind) in (0..).zip(kinds.as_flattened()).filter(|it| *it.1 > 0) {
        jewels::piece(screen, screen.bounds().square(index % 4, index / 4, CELL), kind);
    }
}
