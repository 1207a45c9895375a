//! Example, played through its front.

use cabinet::Par;
use engine_front::Button;
use example_front::GAME;
use testing::rig::{Rig, setup};

fn rig(mode: &str) -> Rig {
    Rig::new(&GAME, setup(&GAME, mode, &[], 1))
}

#[test]
fn a_press_moves_the_cup_one_place() {
    let mut rig = rig("classic");
    rig.tap(Button::Left);
    assert_eq!(rig.detail()["cup"], 3);
}

#[test]
fn an_idle_player_lasts_longer_with_more_lives() {
    let [classic, relaxed] = ["classic", "relaxed"].map(|mode| {
        let mut rig = rig(mode);
        rig.wait(3600);
        assert!(rig.run.is_over());
        rig.run.ticks()
    });
    assert!(classic < relaxed);
}

#[test]
fn the_bot_never_misses_and_its_game_resumes_as_it_was() {
    let mut rig = rig("classic");
    rig.bot(3600);
    assert_eq!((rig.run.is_over(), rig.status().score), (false, 3600 / (7 * 12)));
    assert_eq!(rig.resumed().detail(), rig.detail());
}

#[test]
fn par_takes_some_catching_but_its_bot_loses_in_the_end() {
    for seed in 0..20 {
        let par = Par::of(&GAME, &setup(&GAME, "relaxed", &[], seed)).unwrap();
        assert!((10..50).contains(&par.mark.score), "{seed}: {}", par.mark.score);
    }
}

/// The site shows these two.
#[test]
fn pictures() {
    let mut rig = rig("relaxed");
    rig.bot(800);
    rig.assert_golden("play");
    rig.assert_golden_title("title", u32::MAX);
}
