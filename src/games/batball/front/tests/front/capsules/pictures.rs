//! How `capsules` looks, and what it repaints.

use crate::{assert_golden_sheet, number, picture_of, repainted, rig, start, waiting};
use batball_front::GAME;
use batball_front::capsules::CapsulesFront;
use batball_rules::capsules::{Capsule, Command, Game, WALLS, deal};
use batball_rules::common::Power;
use batball_rules::common::motion::{BAT_TOP, UNIT};
use engine_front::*;
use engine_rules::*;
use testing::golden::{assert_golden, enlarged};
use testing::rig::Rig;

fn until(rig: &mut Rig, wanted: impl Fn(&Rig) -> bool) {
    while !wanted(rig) {
        assert!(!rig.status().over);
        rig.bot(1);
    }
}

fn count(rig: &Rig, list: &str) -> usize {
    rig.detail()[list].as_array().unwrap().len()
}

fn in_play(game: &Game) -> Screen {
    picture_of::<CapsulesFront>(game, Scene::Playing, Layout::Full)
}

#[test]
fn main_screens() {
    for (layout, suffix) in [(Layout::Full, ""), (Layout::Upright, "-upright")] {
        let mut rig = rig("capsules", 1);
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden(&format!("capsules-serve{suffix}"));
        rig.bot(300);
        rig.assert_golden_title(&format!("capsules-title{suffix}"), u32::MAX);
        rig.restage(|stage| stage.scene = Scene::Playing);
        until(&mut rig, |rig| rig.status().level == 2);
        rig.bot(30);
        rig.assert_golden(&format!("capsules-cleared{suffix}"));
        until(&mut rig, |rig| count(rig, "balls") > 2 && count(rig, "capsules") > 0);
        rig.bot(25);
        rig.assert_golden(&format!("capsules-play{suffix}"));
    }
}

#[test]
fn the_walls_of_three_seeds() {
    let wall = |index: u32| {
        let mut game = start::<Game>("capsules", 1);
        game.court.wall = deal(1 + index / WALLS, index % WALLS).0;
        in_play(&game)
    };
    assert_golden_sheet("capsules-walls", &(0..24).map(wall).collect::<Vec<_>>(), 4, 104);
}

#[test]
fn every_capsule_and_power() {
    let (mut game, mut events) = (start::<Game>("capsules", 2), Vec::new());
    game.apply(Command::Serve, &mut events);
    let powers = || Power::TIMED.into_iter().chain([Power::Triple, Power::Life]);
    for power in powers().filter(|&power| power != Power::Narrow) {
        game.capsules.push(Capsule { at: Point::new(game.bat, BAT_TOP - 4 * UNIT), power });
    }
    (0..30).for_each(|_| game.tick(&mut events));
    let place = |index| Point::new((34 + 36 * index) * UNIT, 115 * UNIT);
    game.capsules =
        (0..).zip(powers()).map(|(index, power)| Capsule { at: place(index), power }).collect();
    assert_golden(
        "batball/capsules-powers",
        &enlarged(&in_play(&game).to_picture(GAME.palette), 4, 2),
    );
}

#[test]
fn every_change_is_marked_and_a_save_resumes() {
    for (layout, reduced_motion) in [(Layout::Full, true), (Layout::Upright, false)] {
        let (mut rig, mut saves) = (rig("capsules", 1), Vec::new());
        rig.restage(|stage| (stage.layout, stage.reduced_motion) = (layout, reduced_motion));
        for tick in 0..4_500 {
            rig.bot(1);
            rig.look();
            if tick % 700 == 0 {
                saves.push((rig.run.recording().to_text(), rig.detail()));
            }
        }
        assert!(rig.status().level > 1);
        rig.assert_resumes_from(&saves);
    }
}

#[test]
fn a_usual_tick_repaints_little() {
    let mut rig = rig("capsules", 1);
    let (rects, pixels) = repainted(&mut rig, 7_200);
    assert!(rects < 18_000 && pixels < 500 * 7_200, "{rects} rects, {pixels} pixels");
}

#[test]
fn it_wakes_once_a_second_until_the_ball_serves_itself() {
    let mut rig = rig("capsules", 1);
    for _ in 0..10 {
        rig.look();
        assert!(waiting(&rig) && rig.run.rest(&rig.stage) == Rest::Ticks(60));
        rig.wait(59);
        assert!(rig.effects.damage.is_empty());
        rig.wait(1);
    }
    assert!(!waiting(&rig));
}

#[test]
fn the_details_ball_is_the_lowest() {
    let mut rig = rig("capsules", 1);
    until(&mut rig, |rig| count(rig, "balls") > 2);
    for _ in 0..60 {
        rig.bot(1);
        let detail = rig.detail();
        let rows =
            detail["balls"].as_array().unwrap().iter().map(|ball| ball["y"].as_i64().unwrap());
        assert_eq!(rows.max(), Some(number(&rig, "ball.y")));
    }
}

#[test]
fn three_balls_far_apart_are_not_repainted_as_one() {
    let (mut rig, mut ticks) = (rig("capsules", 1), Vec::new());
    while ticks.len() < 900 && !rig.status().over {
        rig.bot(1);
        let pixels = rig.marked_pixels();
        ticks.extend((count(&rig, "balls") > 2).then_some(pixels));
    }
    let (whole, most) = (ticks.iter().sum::<i32>(), ticks.iter().max());
    assert!(
        ticks.len() == 900 && whole < 600 * 900 && most < Some(&10_000),
        "{whole} pixels, at most {most:?}"
    );
}
