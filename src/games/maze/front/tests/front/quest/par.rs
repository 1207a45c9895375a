//! The score that today's game sets to beat.

use super::*;
use cabinet::Par;

#[test]
fn par_lies_between_bronze_and_silver_and_its_replay_is_short() {
    let pars = (0..21).map(|seed| Par::of(&GAME, &quest_setup(seed)).unwrap());
    let mut scores = Vec::new();
    for Par { mark, recording, .. } in pars {
        assert!((60..360).contains(&(recording.ticks / TICKS_PER_SECOND)));
        scores.push(mark.score);
    }
    scores.sort_unstable();
    assert!(MEDALS.bronze < scores[2] && scores[15] < MEDALS.silver, "{scores:?}");
}

#[test]
fn the_bot_plays_the_same_whatever_lies_where_it_has_not_seen() {
    for seed in 0..5 {
        let (mut game, mut bot) = (Game::new(quest_setup(seed).parameters()), Bot::modest());
        let mut misled = Bot::modest();
        while game.level == 1 && !game.is_dark() {
            let mut other = game.clone();
            for cell in game.floor.maze.cells().filter(|&cell| !game.has_seen(cell)) {
                if game.known_thing(cell).is_none() {
                    other.floor.things[game.floor.maze.index(cell)] = Some(Thing::Crown);
                }
                for side in Side::ALL.into_iter().filter(|side| !game.has_seen(side.of(cell))) {
                    other.floor.maze.set_wall(cell, side, true);
                }
            }
            other.floor.creatures.retain(|it| game.is_lit(it.at(game.turn)));
            let command = bot.choose(&game);
            assert_eq!(misled.choose(&other), command);
            turn(&mut game, command);
        }
    }
}
