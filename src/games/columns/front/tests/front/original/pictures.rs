//! How the author's game looks.

use crate::helpers::rig;
use columns_front::Plan;
use engine_front::*;
use testing::rig::Rig;

/// Well into a game, with a column on its way down.
fn mid_game() -> Rig {
    let mut rig = rig(11);
    rig.stage.best = Some(912);
    rig.bot(6_000);
    while rig.detail()["falling"]["y"] != 0 {
        rig.bot(1);
    }
    rig.wait(40);
    rig
}

#[test]
fn main_screens() {
    for (layout, suffix) in [(Layout::Full, ""), (Layout::Upright, "-upright")] {
        let mut rig = mid_game();
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden(&format!("play{suffix}"));
        rig.assert_golden_title(&format!("title{suffix}"), u32::MAX);
    }
}

#[test]
fn lines_flash_before_they_go() {
    let mut rig = mid_game();
    while !rig.detail()["falling"].is_null() {
        rig.bot(1);
    }
    rig.assert_golden("lines");
    rig.wait(37);
    rig.assert_golden("drop");
}

#[test]
fn the_end_of_a_game_that_beat_the_author() {
    let mut games = (0..20).map(rig).map(|mut rig| {
        rig.bot(60_000);
        rig
    });
    let mut rig = games.find(|rig| rig.status().score > 1038).unwrap();
    assert!(rig.status().over);
    rig.restage(|stage| (stage.scene, stage.layout) = (Scene::Over, Layout::Upright));
    rig.assert_golden("over-upright");
}

#[test]
fn the_paid_pause_shows_the_well_and_the_free_one_hides_it() {
    let well = |rig: &mut Rig| rig.pixels(Plan::of(&rig.stage).well);
    let (mut full, mut empty) = (mid_game(), rig(1));
    let playing = well(&mut full);
    full.send(InputEvent::Action(5));
    assert!(well(&mut full) == playing);
    full.assert_golden("pause");
    full.restage(|stage| stage.scene = Scene::Paused);
    empty.restage(|stage| stage.scene = Scene::Paused);
    assert!(well(&mut full) == well(&mut empty));
}
