//! The boards that are dealt, and the options.

use crate::*;
use scramble_rules::sprint::Game;
use std::collections::HashSet;

fn dealt(minutes: &str, seed: u32) -> Game {
    Game::new(setup("sprint", &[("minutes", minutes)], seed).parameters())
}

#[test]
fn every_board_is_its_own_with_plenty_of_words_and_rising_medals() {
    assert_boards_are_good(12);
}

#[test]
#[ignore = "long"]
fn so_it_is_with_a_hundred_and_fifty_boards() {
    assert_boards_are_good(150);
}

fn assert_boards_are_good(boards: u32) {
    let mut grids = HashSet::new();
    for seed in (0..boards).chain([u32::MAX]) {
        let game = dealt(["0", "1", "2", "3"][seed as usize % 4], seed);
        let common = solve(FILE, &game.round.grid).into_iter().filter(|it| it.kind == Kind::Common);
        assert_eq!(common.count(), game.findable);
        assert!((90..=160).contains(&game.findable) && game.longest >= 7, "seed {seed}");
        assert!(grids.insert(game.round.grid.0));
        let Medals { bronze, silver, gold } = game.medals;
        assert!(0 < bronze && bronze < silver && silver < gold, "seed {seed}");
    }
    assert_eq!(dealt("0", 7).round.grid, dealt("3", 7).round.grid);
}

#[test]
fn its_minutes_are_its_own() {
    assert_eq!(setup("sprint", &[], 1).table(), "scramble/sprint/minutes=2");
    assert_eq!(setup("solo", &[], 1).table(), "scramble/solo/target=50/minutes=3");
    assert!(setup("sprint", &[], 1).set_option("minutes", "5").is_err());
}
