//! How `classic` and `arcade` look.

use crate::{assert_golden_sheet, number, picture_of, rig, start};
use batball_front::original::OriginalFront;
use batball_rules::common::Wall;
use batball_rules::original::Game;
use engine_front::*;
use engine_rules::*;
use testing::rig::Rig;

fn until_wall(rig: &mut Rig, wall: u32) {
    while rig.status().level < wall {
        assert!(!rig.status().over);
        rig.bot(1);
    }
}

fn until_a_blast(rig: &mut Rig) {
    while !rig.status().over {
        let before = number(rig, "blocks");
        rig.bot(1);
        if before - number(rig, "blocks") > 2 {
            return;
        }
    }
}

#[test]
fn main_screens() {
    for (layout, suffix) in [(Layout::Full, ""), (Layout::Upright, "-upright")] {
        let mut rig = rig("arcade", 1);
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden(&format!("serve{suffix}"));
        rig.bot(712);
        rig.assert_golden_title(&format!("title{suffix}"), u32::MAX);
        rig.restage(|stage| stage.scene = Scene::Playing);
        until_wall(&mut rig, 5);
        rig.bot(420);
        while !(150..170).contains(&number(&rig, "ball.y")) && !rig.status().over {
            rig.bot(1);
        }
        rig.assert_golden(&format!("play{suffix}"));
    }
}

#[test]
fn classic_in_play_and_after_a_miss() {
    let mut rig = rig("classic", 1);
    rig.bot(6_000);
    rig.assert_golden("classic");
    rig.wait(2_000);
    rig.assert_golden("classic-miss");
}

#[test]
fn a_new_wall_goes_up_row_by_row() {
    let mut rig = rig("arcade", 1);
    until_wall(&mut rig, 2);
    rig.bot(72);
    rig.assert_golden("building");
}

#[test]
fn a_star_blows_its_neighbours_to_shards() {
    let mut rig = rig("arcade", 1);
    until_a_blast(&mut rig);
    rig.bot(5);
    rig.assert_golden("blast");
}

#[test]
fn every_wall() {
    let mut game = start::<Game>("arcade", 1);
    let walls = [(); 10].map(|()| {
        let picture = picture_of::<OriginalFront>(&game, Scene::Title, Layout::Full);
        game.court.wall = Wall::default();
        (0..100).for_each(|_| game.tick(&mut Vec::new()));
        picture
    });
    assert_golden_sheet("walls", &walls, 3, 128);
}

#[test]
fn the_ball_is_drawn_by_exclusive_or_and_hidden_by_a_pause() {
    let mut rig = rig("classic", 1);
    rig.wait(74);
    let shown = rig.look().clone();
    rig.restage(|stage| stage.scene = Scene::Paused);
    let hidden = rig.look().clone();
    // The frozen ball lies partly over the score line. Its left column is white.
    let x = 2 * number(&rig, "ball.x") as i32 + 6;
    let column = || (245..251).map(|y| Point::new(x, y));
    assert!(column().all(|at| shown.get(at) == hidden.get(at) ^ 7));
}

#[test]
fn every_mode_has_the_tall_court_on_a_phone_and_marks_its_changes_through_a_turn() {
    for mode in ["arcade", "classic", "capsules"] {
        let mut rig = rig(mode, 1);
        for tick in 0..900 {
            if tick % 100 == 0 {
                let layout = [Layout::Upright, Layout::Full][tick / 100 % 2];
                rig.restage(|stage| stage.layout = layout);
                rig.look();
            }
            rig.bot(1);
            rig.look();
        }
        let bats_top = rig.look().span(0, 360, 160);
        assert!(bats_top.iter().filter(|&&colour| colour == 7).count() >= 8, "{mode}");
    }
}

#[test]
fn no_wall_is_announced_once_the_last_ball_is_lost() {
    let mut rig = rig("arcade", 1);
    rig.restage(|stage| stage.scene = Scene::Replay);
    rig.hold(0, Button::Left);
    while !rig.status().over {
        rig.tap(Button::Fire);
    }
    let replayed = rig.look().clone();
    rig.restage(|stage| stage.scene = Scene::Over);
    assert!(*rig.look() == replayed);
}
