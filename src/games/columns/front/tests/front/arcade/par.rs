//! The bot that sets par.

use cabinet::Par;
use columns_front::GAME;
use columns_rules::arcade::MEDALS;
use engine_rules::TICKS_PER_SECOND;
use testing::rig::{Rig, setup};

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

#[test]
fn par_is_always_the_same_game_and_its_replay_ends_by_the_rules() {
    let (par, again) = (par(20_270_101), par(20_270_101));
    assert_eq!(par.recording.to_text(), again.recording.to_text());
    let status = Rig::from_text(&GAME, &par.recording.to_text()).status();
    assert_eq!((status.over, status.score), (true, par.mark.score));
}
