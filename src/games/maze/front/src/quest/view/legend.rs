//! The pictures of "How to play".

use super::art;
use crate::common::view::palette::{BLACK, BRIGHT, GREEN};
use engine_front::{Legend, Screen, Stage};
use engine_rules::Point;
use maze_rules::quest::{Shape, Species, Thing};

const SIZE: Point = Point::new(20, 20);
const MIDDLE: Point = Point::new(10, 10);

pub const LEGEND: &[Legend] = &[
    entry(|_, screen| thing(screen, Thing::Key(Shape::Ring)), "Find the key."),
    entry(
        |_, screen| thing(screen, Thing::Door(Shape::Ring)),
        "A door needs the key of its shape.",
    ),
    entry(
        |_, screen| art::stairs(cleared(screen), MIDDLE, BRIGHT | GREEN),
        "Stairs lead to the next floor.",
    ),
    entry(|_, screen| thing(screen, Thing::Oil), "A flask gives you more oil."),
    entry(
        |_, screen| art::creature(cleared(screen), Species::Bat, MIDDLE, 0),
        "Creatures spill your oil.",
    ),
    entry(|_, screen| thing(screen, Thing::Gem), "Treasure scores points."),
];

const fn entry(draw: fn(&Stage, &mut Screen), caption: &'static str) -> Legend {
    Legend { size: SIZE, draw, caption }
}

fn cleared(screen: &mut Screen) -> &mut Screen {
    screen.clear(BLACK);
    screen
}

fn thing(screen: &mut Screen, thing: Thing) {
    art::thing(cleared(screen), thing, MIDDLE, art::ink(thing));
}
