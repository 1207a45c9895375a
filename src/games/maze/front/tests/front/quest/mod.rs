//! The quest.

mod light;
mod par;
mod pictures;
mod playing;
mod routes;

use super::*;
use maze_front::Plan;
use maze_front::quest::Bot;
use maze_rules::quest::tuning::*;
use maze_rules::quest::*;

fn quest_setup(seed: u32) -> Setup {
    setup(&GAME, "quest", &[], seed)
}

/// The rules behind a rig.
fn quest_of(rig: &Rig) -> Game {
    rig.run.simulation().rules().typed::<Game>().unwrap().0.clone()
}

/// The planning bot's game, at rest, as soon as `is_wanted` holds.
fn played_until(seed: u32, is_wanted: impl Fn(&Game) -> bool) -> (Rig, Game) {
    let (mut rig, mut game) =
        (Rig::new(&GAME, quest_setup(seed)), Game::new(quest_setup(seed).parameters()));
    let mut bot = Bot::default();
    while !is_wanted(&game) {
        let command = bot.choose(&game);
        turn(&mut game, command);
        assert!(rig.apply(command.encode()));
        rig.wait(16);
        rig.settle();
        rig.wait(1);
    }
    rig.effects = Effects::default();
    rig.effects.redraw_all();
    (rig, game)
}

/// The middle of a cell, on the screen.
fn on_screen(rig: &Rig, cell: Point) -> Point {
    let (x, y) = point(rig, "window");
    Plan::of(rig.stage.layout).window.square(cell.x - x, cell.y - y, 24).centre()
}

/// A step that would meet a creature.
fn risky_step(game: &Game) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| game.can_go(side) && game.is_risky(side.of(game.walker)))
}

/// A step on to such a thing.
fn step_to(game: &Game, thing: Thing) -> Option<Side> {
    let open = Side::ALL.into_iter().filter(|&side| game.floor.maze.is_open(game.walker, side));
    open.into_iter().find(|side| game.floor.thing(side.of(game.walker)) == Some(thing))
}
