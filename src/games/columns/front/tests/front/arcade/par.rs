//! The bot that sets par.

use cabinet::Par;
use columns_front::GAME;
use columns_rules::arcade::MEDALS;
use engine_rules::TICKS_PER_SECOND;
use testing::rig::setup;

fn par(seed: u32) -> Par {
    Par::of(&GAME, &setup(&GAME, "arcade", &[], seed)).unwrap()
}

#[test]
fn par_is_a_bronze_medal_won_in_under_six_minutes() {
    for seed in 0..30 {
        let Par { mark, recording, .. } = par(seed);
        assert!((MEDALS.bronze..MEDALS.silver).contains(&mark.score), "{seed}: {}", mark.score);
        assert!(recording.ticks < 6 * 60 * TICKS_PER_SECOND, "{seed}");
    }
}
