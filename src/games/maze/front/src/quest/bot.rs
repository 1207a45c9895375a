//! A treasure hunter who knows only what the lamp has shown, and keeps oil in hand to get out.

use engine_rules::Point;
use maze_rules::quest::tuning::{DROP_OF_OIL, FLASK, FULL_LAMP, TOLL};
use maze_rules::quest::{Command, Creature, Game, Shape, Thing};
use maze_rules::{Maze, Side, distances, way_down};

/// Ticks for a step along a corridor, and for one that takes thought: a person's pace.
const STRIDE: u32 = 14;
const PONDER: u32 = 36;
/// What a look at an unseen cell is reckoned to be worth, in points.
const CURIOSITY: i32 = 45;
/// Oil kept back for walls not yet seen and creatures to wait for.
const RESERVE: i32 = 10;

/// The most steps that the modest bot goes out of its way for treasure.
const MODEST_DETOUR: i32 = 8;
/// How many steps it takes on one decision. Thinking less often keeps par quick to work out.
const MODEST_PLAN: usize = 8;
/// How many turns ahead a bot looks for creatures.
const FORESIGHT: u32 = 6;

#[derive(Default)]
pub struct Bot {
    /// It never explores, and takes only the treasure that lies near its way.
    is_modest: bool,
    target: Option<Point>,
    /// The cells that it will tread before it thinks again.
    plan: Vec<Point>,
    /// Ticks since its last move.
    idle: u32,
}

impl Bot {
    /// The one that sets par.
    pub fn modest() -> Self {
        Self { is_modest: true, ..Self::default() }
    }

    /// How many ticks a person might take over the next move.
    pub fn pace(game: &Game) -> u32 {
        let has_choice = game.floor.maze.exits(game.walker).count_ones() != 2;
        if has_choice || game.creatures_in_sight().next().is_some() { PONDER } else { STRIDE }
    }

    pub(super) fn play(&mut self, game: &Game) -> Option<Command> {
        self.idle += 1;
        if self.idle < STRIDE || self.idle < Self::pace(game) || !game.is_ready() {
            return None;
        }
        self.idle = 0;
        Some(self.choose(game))
    }

    pub fn choose(&mut self, game: &Game) -> Command {
        if self.plan.is_empty() || !is_clear(game, &self.plan) {
            let known = game.known_maze(game.keys);
            let target = self.best_find(game, &known).unwrap_or(game.floor.errands()[0]);
            self.target = Some(target);
            let to_target = distances(&known, target);
            self.plan = way_down(&known, &to_target, game.walker).split_off(1);
            if !is_clear(game, &self.plan)
                && let Some(command) = dodge(game, &known, &to_target)
            {
                self.plan.clear();
                return command;
            }
            self.plan.truncate(if self.is_modest { MODEST_PLAN } else { 1 });
        }
        if self.plan.is_empty() {
            return Command::Wait;
        }
        Command::Step(Side::towards(self.plan.remove(0) - game.walker))
    }

    /// Whatever pays best for each step, among the things that leave enough oil to reach F.
    fn best_find(&self, game: &Game, known: &Maze) -> Option<Point> {
        let (from_here, way_out) = (distances(known, game.walker), way_out(game));
        let (lamp, errands) = (game.lamp as i32, game.floor.errands());
        let rate = |cell: Point| {
            let steps = i32::from(from_here[known.index(cell)]?);
            let onward = way_out[known.index(cell)];
            let detour = steps + onward - way_out[known.index(game.walker)];
            let spare = lamp - steps - onward * 5 / 4 - RESERVE;
            let worth = match game.known_thing(cell) {
                Some(Thing::Oil) => {
                    let gain = (FULL_LAMP as i32 - lamp + steps).min(FLASK as i32);
                    (steps <= lamp && gain > detour).then_some(gain * gain / 8)?
                }
                Some(Thing::Key(_)) if cell == errands[0] => 100,
                _ if spare < 0 || (self.is_modest && detour > MODEST_DETOUR) => return None,
                Some(Thing::Key(Shape::Square)) => Thing::Crown.worth() as i32 / 2,
                Some(Thing::Gem) => 3 * Thing::Gem.worth() as i32 / 2,
                Some(thing) => thing.worth() as i32,
                None if self.is_modest || game.has_seen(cell) => return None,
                None => CURIOSITY,
            };
            // Its last choice counts for more, or it would dither between two.
            let loyalty = if self.target == Some(cell) { 150 } else { 100 };
            (worth > detour * DROP_OF_OIL as i32).then_some(worth * loyalty / (steps + 2))
        };
        let cells = known.cells().filter(|&cell| cell != known.finish());
        cells.filter_map(|cell| Some((rate(cell)?, cell))).max_by_key(|it| it.0).map(|it| it.1)
    }
}

/// For each cell, the likely steps from it by way of the keys to F.
fn way_out(game: &Game) -> Vec<i32> {
    let (open, errands) = (game.known_maze(u8::MAX), game.floor.errands());
    let length = |steps: Option<u16>| i32::from(steps.unwrap_or(0));
    let leg = |ends: &[Point]| length(distances(&open, ends[0])[open.index(ends[1])]);
    let later: i32 = errands.windows(2).map(leg).sum();
    distances(&open, errands[0]).into_iter().map(|steps| length(steps) + later).collect()
}

/// The creatures that are in the light, and whose whole beats have been.
fn foreseeable(game: &Game) -> impl Iterator<Item = &Creature> {
    game.floor.creatures.iter().filter(|it| {
        game.is_lit(it.at(game.turn)) && it.beat.iter().all(|&cell| game.has_seen(cell))
    })
}

/// Whether the next few of these cells can be trodden, as far as the walker can tell.
fn is_clear(game: &Game, way: &[Point]) -> bool {
    let mut from = game.walker;
    (game.turn..game.turn + FORESIGHT).zip(way).all(|(turn, &to)| {
        let is_shut = !game.floor.maze.is_open(from, Side::towards(to - from))
            || game.lock(to).is_some_and(|shape| game.keys & shape.bit() == 0);
        let meets = foreseeable(game).any(|it| it.meets(turn, from, to));
        from = to;
        !(meets || is_shut && game.has_seen(to))
    })
}

/// The first move of the quickest way that meets nothing, unless a meeting would be cheaper.
fn dodge(game: &Game, known: &Maze, to_target: &[Option<u16>]) -> Option<Command> {
    let left = |cell| to_target[known.index(cell)].map(u32::from);
    let limit = left(game.walker)? + TOLL;
    let creatures: Vec<_> = foreseeable(game).collect();
    let mut places = vec![(game.walker, None)];
    for turn in 0..limit {
        let (mut next, mut reached) = (Vec::new(), vec![false; known.area()]);
        for (from, first) in places {
            let open = Side::ALL.into_iter().filter(|&side| known.is_open(from, side));
            let steps = open.map(|side| (side.of(from), Command::Step(side)));
            for (to, command) in steps.chain([(from, Command::Wait)]) {
                let is_safe = creatures.iter().all(|it| !it.meets(game.turn + turn, from, to));
                if is_safe && left(to) == Some(0) {
                    return first.or(Some(command));
                }
                let is_in_time = left(to).is_some_and(|left| turn + left < limit);
                if is_safe && is_in_time && !std::mem::replace(&mut reached[known.index(to)], true)
                {
                    next.push((to, first.or(Some(command))));
                }
            }
        }
        places = next;
    }
    None
}
