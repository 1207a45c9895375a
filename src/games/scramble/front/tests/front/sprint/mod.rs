//! Sprint, and what its suites share.

mod controls;
mod judging;
mod par;
mod pictures;
mod properties;

use crate::play::*;
use scramble_front::sprint::Plan;
use scramble_rules::sprint::Game;

/// A game of `SEED` with its letters up, and its rules as they began.
fn sprint(minutes: &str) -> (Rig, Game) {
    let mut rig = start_with("sprint", &[("minutes", minutes)], SEED, ready());
    rig.wait(30);
    let game = Game::new(rig.run.setup().parameters());
    (rig, game)
}

fn of_length(game: &Game, length: usize) -> Vec<String> {
    let paths = game.unfound.iter().filter(|path| path.len() == length);
    paths.map(|path| game.round.grid.spell(path)).collect()
}

/// Letters that can be linked, but are no word.
fn nonsense(game: &Game) -> String {
    NONSENSE.iter().map(|&cell| char::from(game.round.grid.letter(cell))).collect()
}

fn press_done_twice(rig: &mut Rig) {
    act(rig, Key::FirstDone);
    rig.wait(30);
    act(rig, Key::FirstDone);
}
