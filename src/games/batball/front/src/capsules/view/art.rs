//! The capsules, and the bat and ball as they change them.

use crate::common::view::badges::badge;
use crate::common::view::lens::Lens;
use crate::common::view::palette::{BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::common::view::sprites::{self, BALL, UNSCALED};
use batball_rules::capsules::Game;
use batball_rules::common::Power;
use batball_rules::common::motion::{BAT_TOP, UNIT};
use engine_front::{Screen, bits};
use engine_rules::{Point, Rect};

const PILL: [u32; 11] = bits([
    "..#######..",
    ".#########.",
    ".#########.",
    "###########",
    "###########",
    "###########",
    "###########",
    "###########",
    ".#########.",
    ".#########.",
    "..#######..",
]);
/// The capsule to dodge has its own shape too.
const MINE: [u32; 11] = bits([
    "#....#....#",
    ".#..###..#.",
    "..#######..",
    "..#######..",
    ".#########.",
    "###########",
    ".#########.",
    "..#######..",
    "..#######..",
    ".#..###..#.",
    "#....#....#",
]);
/// The black behind a capsule, which parts it from scenery of its own colour.
const HALO: [u32; 11] = bits([
    "..#########..",
    ".###########.",
    ".###########.",
    "#############",
    "#############",
    "#############",
    "#############",
    "#############",
    ".###########.",
    ".###########.",
    "..#########..",
]);

/// Something that moves, with all that its picture depends on. Places are in the rules' units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    Bat { middle: i32, half: i32, sticky: bool, armed: bool },
    Ball(Point),
    Fireball { at: Point, heading: Point },
    Capsule(Point, Power),
    Bolt(Point),
}

/// Everything that moves, from the back to the front.
pub fn things(rules: &Game) -> impl Iterator<Item = Thing> {
    let (sticky, armed) = (rules.powers.has(Power::Catch), rules.is_armed());
    let bat = Thing::Bat { middle: rules.bat, half: rules.half_bat(), sticky, armed };
    let balls = rules.balls.iter().map(|ball| match rules.powers.has(Power::Fire) {
        true => Thing::Fireball { at: ball.at, heading: ball.heading },
        false => Thing::Ball(ball.at),
    });
    let capsules = rules.capsules.iter().map(|capsule| Thing::Capsule(capsule.at, capsule.power));
    std::iter::once(bat)
        .chain(capsules)
        .chain(rules.bolts.iter().copied().map(Thing::Bolt))
        .chain(balls)
}

/// The ball, `steps` along its tail.
fn flame(at: Point, heading: Point, steps: i32, lens: Lens) -> Rect {
    let behind = at - Point::new(heading.x * 4 * steps, heading.y * 4 * steps);
    Rect::around(lens.pixel(behind), 4 - steps, 8 - 2 * steps)
}

impl Thing {
    pub fn bounds(self, lens: Lens) -> Rect {
        match self {
            Self::Bat { middle, half, sticky, armed } => {
                let top = lens.pixel(Point::new(middle, BAT_TOP));
                let above = if sticky || armed { 4 } else { 0 };
                Rect::new(top.x - half / (2 * UNIT), top.y - above, half / UNIT, above + 6)
            }
            Self::Ball(at) => Rect::around(lens.pixel(at), 4, 8),
            Self::Fireball { at, heading } => {
                flame(at, heading, 0, lens).union(flame(at, heading, 3, lens)).inset(-1)
            }
            Self::Capsule(at, _) => Rect::around(lens.pixel(at), 13, 11),
            Self::Bolt(tip) => Rect::around(lens.pixel(tip), 2, 10),
        }
    }

    pub fn draw(self, lens: Lens, screen: &mut Screen) {
        let bounds = self.bounds(lens);
        screen.clipped(bounds, |screen| match self {
            Self::Bat { sticky, armed, .. } => draw_bat(bounds, sticky, armed, screen),
            Self::Ball(_) => {
                // On black, so that it stays white in front of capsules and words.
                screen.rounded(bounds, BLACK);
                sprites::xor(screen, BALL, bounds.origin());
            }
            Self::Fireball { at, heading } => {
                for (steps, colour) in [(3, RED), (2, RED), (1, YELLOW)] {
                    screen.fill(flame(at, heading, steps, lens), colour);
                }
                let ball = flame(at, heading, 0, lens);
                screen.rounded(ball.inset(-1), RED);
                screen.rounded(ball, YELLOW);
                screen.fill(ball.part(1, 2, 2, 4), WHITE);
            }
            Self::Capsule(_, power) => draw_capsule(power, bounds, screen),
            Self::Bolt(_) => {
                screen.fill(bounds, MAGENTA);
                screen.fill(bounds.row(0, 4), WHITE);
            }
        });
    }
}

pub fn draw_capsule(power: Power, halo: Rect, screen: &mut Screen) {
    screen.stamp(&HALO, halo.origin(), UNSCALED, BLACK);
    let bounds = halo.column(1, 11);
    let (shape, ink) = if power == Power::Narrow { (&MINE, WHITE) } else { (&PILL, BLACK) };
    screen.stamp(shape, bounds.origin(), UNSCALED, badge(power).colour);
    if power != Power::Narrow {
        screen.fill(bounds.part(2, 0, 7, 1), WHITE);
        screen.fill(bounds.part(2, 10, 7, 1), BLUE);
    }
    // With its second and fourth rows doubled, the letter is easier to read as it falls.
    let letter = [0, 1, 1, 2, 3, 3, 4].map(|row| badge(power).letter[row]);
    screen.stamp(&letter, bounds.origin() + Point::new(3, 2), UNSCALED, ink);
}

fn draw_bat(bounds: Rect, sticky: bool, armed: bool, screen: &mut Screen) {
    let (body, width) = (bounds.row(bounds.height - 6, 6), bounds.width);
    screen.rounded(body, RED);
    screen.fill(body.part(3, 1, width - 6, 3), if sticky { GREEN } else { CYAN });
    screen.fill(body.part(1, 0, width - 2, 1), WHITE);
    screen.fill(body.part(3, 4, width - 6, 2), BLUE);
    if sticky {
        screen.dither(bounds.part(1, 2, width - 2, 2), GREEN);
    }
    if armed {
        screen.fill(bounds.part(width / 2 - 2, 3, 4, 4), MAGENTA);
        screen.fill(bounds.part(width / 2 - 1, 0, 2, 5), WHITE);
    }
}
