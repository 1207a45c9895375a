//! The rules hold in whole games, whether the bot or anyone else plays them, and par is fair.

use crate::start;
use batball_front::GAME;
use batball_front::capsules::Bot;
use batball_rules::capsules::{Command, Event, Game, MEDALS};
use batball_rules::common::Wall;
use batball_rules::common::motion::{CEILING, RADIUS, WIDTH, cell_at};
use cabinet::Par;
use engine_rules::{Code, Point, Rng, Rules};
use proptest::prelude::*;
use testing::rig::setup;
use testing::seeded;

/// Eight walls, each with its minute, its crumbling and its serves.
const LONGEST_GAME: u32 = 8 * 120 * 60;

/// Plays to the end, checking each tick, and gives each wall as it went up.
fn play_out(seed: u32, mut play: impl FnMut(&mut Game) -> Option<Command>) -> Vec<Wall> {
    let mut game: Game = start("capsules", seed);
    let (mut walls, mut away) = (vec![game.court.wall.clone()], 0);
    for _ in 0..LONGEST_GAME {
        if let Some(command) = play(&mut game) {
            game.apply(command, &mut Vec::new());
        }
        let mut events = Vec::new();
        game.tick(&mut events);
        if events.contains(&Event::Built) {
            walls.push(game.court.wall.clone());
        }
        for ball in &game.balls {
            assert!(
                (RADIUS..=WIDTH - RADIUS).contains(&ball.at.x) && ball.at.y >= CEILING + RADIUS
            );
            let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
            let cells = corners.map(|(x, y)| cell_at(ball.at + Point::new(x * RADIUS, y * RADIUS)));
            assert!(cells.iter().all(|&cell| game.court.wall.at(cell).is_none()), "{ball:?}");
        }
        assert!(game.speed() < 2 * RADIUS);
        let only_bounced = events.iter().all(|&event| event == Event::Bounced);
        away = if only_bounced && !game.serving { away + 1 } else { 0 };
        assert!(away < 8 * 60, "a ball is going round in circles");
        if game.status().over {
            return walls;
        }
    }
    panic!("the game did not end");
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn however_it_is_played_no_ball_tunnels_the_game_ends_and_the_walls_are_the_same(seed: u32) {
        let (mut bot, mut rng) = (Bot::new(seed), Rng::new(seed, 9));
        let idle = play_out(seed, |_| None);
        let wild = play_out(seed, |game| {
            game.lives = 3;
            Command::decode(rng.below(60)).filter(|&command| command != Command::Finish)
        });
        let keen = play_out(seed, |game| bot.play(game));
        // Never missing, and always sending the ball the same way, is the likeliest to loop.
        let stubborn = play_out(seed, |game| {
            let lowest = game.balls.iter().max_by_key(|ball| ball.at.y).filter(|_| !game.holds_a_ball());
            game.bat = lowest.map_or(game.bat, |ball| ball.at.x);
            None
        });
        prop_assert_eq!(wild.len(), 8);
        for walls in [idle, keen, stubborn] {
            prop_assert!(wild.starts_with(&walls));
        }
    }
}

fn par(seed: u32) -> Par {
    Par::of(&GAME, &setup(&GAME, "capsules", &[], seed)).unwrap()
}

#[test]
fn par_is_mostly_between_bronze_and_silver_and_its_game_is_short() {
    let pars: Vec<_> = (0..100).map(par).collect();
    let count = |range: std::ops::Range<u32>| {
        pars.iter().filter(|par| range.contains(&par.mark.score)).count()
    };
    assert!(count(MEDALS.bronze..MEDALS.silver) >= 75);
    assert!(count(0..MEDALS.bronze / 2) <= 3 && count(MEDALS.gold..u32::MAX) <= 3);
    assert!(pars.iter().all(|par| par.recording.ticks < 6 * 60 * 60));
}
