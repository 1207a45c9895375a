//! The quest in words, for a screen reader and for the line of news under the window.

use crate::common::speech::{name, place};
use engine_rules::{Point, counted};
use maze_rules::quest::{Creature, Event, Game, Shape, Species, Thing};
use maze_rules::{Side, distances, downhill};

pub fn floor_name(level: u32) -> &'static str {
    match level {
        1 => "The Cellars",
        2 => "The Crypt",
        _ => "The Haunted Hall",
    }
}

fn shape_name(shape: Shape) -> &'static str {
    ["ring", "triangle", "square"][shape as usize]
}

fn species_name(species: Species) -> &'static str {
    ["bat", "spider", "ghost"][species as usize]
}

fn thing_name(thing: Thing) -> String {
    match thing {
        Thing::Coin => "coin".into(),
        Thing::Gem => "gem".into(),
        Thing::Crown => "crown".into(),
        Thing::Oil => "oil".into(),
        Thing::Key(shape) => format!("{} key", shape_name(shape)),
        Thing::Door(shape) => format!("{} door", shape_name(shape)),
    }
}

pub fn locked(shape: Shape) -> &'static str {
    match shape {
        Shape::Ring => "You need the ring key.",
        Shape::Triangle => "You need the triangle key.",
        Shape::Square => "You need the square key.",
    }
}

/// Each fits under the window.
pub fn news(event: Event, game: &Game) -> Option<String> {
    let (found, gems) = (game.gems_found(), game.recipe().gems);
    let sentence = match event {
        Event::Took(Thing::Gem) if found < gems => return Some(format!("Gem {found} of {gems}")),
        Event::Took(Thing::Gem) => "Every gem! That earns a bonus.",
        Event::Took(Thing::Crown) => "The crown is yours!",
        Event::Took(Thing::Oil) => "Oil! The lamp burns brighter.",
        Event::Took(Thing::Key(Shape::Ring)) => "You have the ring key.",
        Event::Took(Thing::Key(Shape::Triangle)) => "You have the triangle key.",
        Event::Took(Thing::Key(Shape::Square)) => "This key opens the vault!",
        Event::Took(Thing::Door(_)) => "The door opens.",
        Event::Met(Species::Bat) => "A bat spills your oil!",
        Event::Met(Species::Spider) => "A spider spills your oil!",
        Event::Met(Species::Ghost) => "A ghost spills your oil!",
        Event::Dimmed => "The lamp is running low!",
        Event::NewFloor if game.level == 2 => "Double points. Spiders are slow.",
        Event::NewFloor => "Treble points. Ghosts pass walls.",
        _ => return None,
    };
    Some(sentence.into())
}

pub fn tally(game: &Game) -> String {
    let (level, bonus) = (game.level, game.tally().total());
    format!("Floor {level} cleared, for {bonus}. Score {}", game.score)
}

/// What is said at every stop: danger first, then the exits, the lamp and the next errand.
pub fn surroundings(game: &Game) -> String {
    let mut parts: Vec<_> = game.creatures_in_sight().map(|it| sighting(game, it)).collect();
    let open = || Side::ALL.into_iter().filter(|&it| game.floor.maze.is_open(game.walker, it));
    let moves = open().map(|it| (it.of(game.walker), name(it))).chain([(game.walker, "waiting")]);
    let risks: Vec<_> = moves.filter(|it| game.is_risky(it.0)).map(|it| it.1).collect();
    if !risks.is_empty() {
        parts.insert(0, format!("Not safe: {}", risks.join(", ")));
    }
    let exits: Vec<_> = open().map(|side| exit(game, side)).collect();
    parts.push(format!("Exits: {}", exits.join(", ")));
    parts.push(format!("Lamp {}", game.lamp));
    parts.extend(nearest(game, "Next", &game.floor.errands()[..1]));
    parts.join(". ")
}

/// All that the window and the map show.
pub fn bearings(game: &Game) -> String {
    let mut parts = vec![surroundings(game)];
    for thing in [Thing::Oil, Thing::Gem, Thing::Key(Shape::Square), Thing::Crown] {
        let known = game.floor.places(thing).filter(|&cell| game.known_thing(cell).is_some());
        parts.extend(nearest(game, "Also", &known.collect::<Vec<_>>()));
    }
    parts.push(format!("Floor {}. {}. Score {}", game.level, place(game.walker), game.score));
    parts.join(". ")
}

/// The steps straight on to the first thing, bend, junction or end.
fn exit(game: &Game, side: Side) -> String {
    let corridor = side.bit() | side.opposite().bit();
    let (mut length, mut sight) = (0, None);
    for cell in game.line_of_sight(side) {
        (length, sight) = (length + 1, label(game, cell));
        if sight.is_some() || game.floor.maze.exits(cell) != corridor {
            break;
        }
    }
    format!("{} {length}{}", name(side), sight.map_or(String::new(), |it| format!(" to {it}")))
}

fn label(game: &Game, cell: Point) -> Option<String> {
    let finish = (cell == game.floor.maze.finish()).then(|| "stairs".into());
    game.floor.thing(cell).map(thing_name).or(finish)
}

/// How to set out for the nearest of some cells, going only by the walls seen so far.
fn nearest(game: &Game, heading: &str, cells: &[Point]) -> Option<String> {
    let known = game.known_maze(game.keys);
    let from_here = distances(&known, game.walker);
    let reachable = cells.iter().filter_map(|&cell| Some((from_here[known.index(cell)]?, cell)));
    let (steps, cell) = reachable.min_by_key(|it| it.0)?;
    let side = downhill(&known, &distances(&known, cell), game.walker)?;
    let (what, steps) = (label(game, cell)?, counted(steps.into(), "step"));
    Some(format!("{heading}: {what}, {steps}, go {}", name(side)))
}

fn sighting(game: &Game, creature: &Creature) -> String {
    let (now, next) = (creature.at(game.turn), creature.at(game.turn + 1));
    let Point { x, y } = now - game.walker;
    let legs = [Point::new(x, 0), Point::new(0, y)].into_iter().filter(|it| it.x + it.y != 0);
    let legs = legs.map(|leg| format!("{} {}", (leg.x + leg.y).abs(), name(Side::towards(leg))));
    let going = if now == next { "nowhere" } else { name(Side::towards(next - now)) };
    format!(
        "A {} {}, going {going}",
        species_name(creature.species),
        legs.collect::<Vec<_>>().join(" and ")
    )
}
