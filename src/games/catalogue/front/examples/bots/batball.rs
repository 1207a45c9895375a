//! The greedy and planning bots have the same unsteady hand. They differ only in where they aim.

use crate::{Outcome, Skill, Trial};
use batball_front::GAME;
use batball_front::capsules::Bot;
use batball_rules::capsules::{Ball, Capsule, Command, Game};
use batball_rules::common::Power;
use batball_rules::common::motion::UNIT;
use engine_rules::{Rng, Rules, Setup};

pub const TRIALS: &[Trial] = &[Trial { name: "batball capsules", play }];

const CAPSULE_WORTH: u32 = 100;
const FORESIGHT_TICKS: u32 = 400;

fn play(skill: Skill, seed: u32) -> Outcome {
    let mut setup = Setup::new(GAME.rules, seed);
    setup.set_mode("capsules").expect("BatBall has this mode");
    let (mut game, mut bot, mut rng) =
        (Game::new(setup.parameters()), Bot::new(seed), Rng::new(seed, 7));
    let (mut ticks, mut events) = (0, Vec::new());
    while !game.status().over {
        let command = match skill {
            Skill::Random if game.holds_a_ball() => Some(Command::Serve),
            Skill::Random => (ticks % 20 == 0).then(|| Command::Aim(rng.between(-20, 20))),
            Skill::Greedy => bot.play_aiming(&game, |_| 0),
            Skill::Planning => bot.play_aiming(&game, |landing| best_offset(&game, landing)),
        };
        if let Some(command) = command {
            game.apply(command, &mut events);
        }
        game.tick(&mut events);
        events.clear();
        ticks += 1;
    }
    Outcome { score: game.status().score, ticks }
}

/// Tries the inner part of the bat, and picks the stretch that does best, since it may be off.
fn best_offset(game: &Game, landing: i32) -> i32 {
    let offsets: Vec<_> = (-7..=7).map(|step| step * game.reach() / 11 + UNIT / 2).collect();
    let points: Vec<_> = offsets.iter().map(|&offset| points_from(game, landing, offset)).collect();
    let best = points.windows(5).zip(&offsets[2..]).max_by_key(|(near, offset)| {
        (near.iter().sum::<u32>() + near[1..4].iter().sum::<u32>(), -offset.abs())
    });
    best.map_or(0, |(_, &offset)| offset)
}

fn is_good(capsule: &&Capsule) -> bool {
    capsule.power != Power::Narrow
}

/// What the game is worth once a ball sent from this part of the bat has come back.
fn points_from(game: &Game, landing: i32, offset: i32) -> u32 {
    let (mut game, mut events) = (game.clone(), Vec::new());
    let heading = game.court.tuning.heading(offset, game.reach());
    game.balls = vec![Ball { heading, held: None, ..Ball::on_bat(landing, 0) }];
    for _ in 0..FORESIGHT_TICKS {
        game.tick(&mut events);
        if game.balls.first().is_none_or(|ball| ball.heading.y > 0 && ball.at.y > 140 * UNIT) {
            break;
        }
    }
    game.court.score + CAPSULE_WORTH * game.capsules.iter().filter(is_good).count() as u32
}
