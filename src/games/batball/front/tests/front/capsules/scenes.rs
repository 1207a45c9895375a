//! The scenes behind the walls, and the bar that leads to a medal.

use crate::{assert_golden_sheet, picture_of, rig, start};
use batball_front::capsules::CapsulesFront;
use batball_rules::capsules::{Game, MEDALS, WALLS, deal};
use batball_rules::common::Wall;
use engine_front::{Layout, Scene, Screen};
use engine_rules::{Point, Rect};
use testing::rig::pixels_of;

const BLUE: u8 = 4;
/// Every colour that has green in it is bright.
const GREEN: u8 = 2;

/// A wall of each pattern, and then the last wall.
fn every_look() -> Vec<Game> {
    let game = |index| {
        let mut game = start::<Game>("capsules", 1);
        (game.court.wall, game.wall_name) = deal(1, index);
        game.walls_cleared = if index == 10 { WALLS - 1 } else { 0 };
        game
    };
    (0..=10).map(game).collect()
}

/// With no blocks, words or ball.
fn bare(mut game: Game, layout: Layout) -> Screen {
    game.court.wall = Wall::default();
    picture_of::<CapsulesFront>(&game, Scene::Paused, layout)
}

fn rows(screen: &Screen, top: i32, bottom: i32) -> Vec<u8> {
    pixels_of(screen, Rect::new(1, top, 158, bottom - top))
}

#[test]
fn every_scene_and_the_victory() {
    let mut games = every_look();
    games.push(games[10].clone());
    (games[11].walls_cleared, games[11].court.wall) = (WALLS, Wall::default());
    let picture = |(game, score): (&mut Game, u32)| {
        game.court.score = score;
        picture_of::<CapsulesFront>(game, Scene::Playing, Layout::Full)
    };
    let pictures: Vec<_> = games.iter_mut().zip((0..).step_by(3_600)).map(picture).collect();
    assert_golden_sheet("capsules-scenes", &pictures, 4, 256);
}

#[test]
fn no_two_walls_look_alike() {
    let scene = |game| rows(&bare(game, Layout::Full), 110, 230);
    let scenes: Vec<_> = every_look().into_iter().map(scene).collect();
    assert!((0..scenes.len()).all(|index| !scenes[..index].contains(&scenes[index])));
}

#[test]
fn no_scene_could_hide_a_ball_the_blocks_or_the_bat() {
    for (layout, halves) in [(Layout::Full, 2), (Layout::Upright, 3)] {
        for game in every_look() {
            let (name, screen) = (game.wall_name, bare(game, layout));
            let court = |top, bottom| rows(&screen, top * halves / 2, bottom * halves / 2);
            let behind_blocks = court(14, 104);
            assert!(behind_blocks.iter().filter(|&&it| it != 0).count() < 40, "{name}");
            assert!(court(230, 240).iter().all(|&it| it == 0), "{name}");
            assert!(court(104, 230).iter().all(|&it| it & 3 != 3), "{name} has white or yellow");
            for (x, y) in (1..155).flat_map(|x| (52 * halves..115 * halves).map(move |y| (x, y))) {
                let under_ball = (0..32).map(|it| screen.get(Point::new(x + it % 4, y + it / 4)));
                assert!(under_ball.filter(|it| it & GREEN != 0).count() < 28, "{name}: {x}, {y}");
            }
        }
    }
}

#[test]
fn a_scene_goes_out_once_and_comes_up_once_and_under_reduced_motion_all_at_once() {
    for reduced_motion in [false, true] {
        let mut rig = rig("capsules", 1);
        rig.restage(|stage| stage.reduced_motion = reduced_motion);
        while rig.status().level == 1 {
            rig.bot(1);
        }
        let mut frames = vec![rows(rig.look(), 160, 230)];
        for _ in 0..120 {
            rig.wait(1);
            frames.push(rows(rig.look(), 160, 230));
        }
        let dark = frames.iter().take_while(|&frame| *frame == frames[0]).count();
        assert!(dark >= 60 && frames[0].iter().filter(|&&it| it != 0).count() < 10);
        frames.dedup();
        assert_eq!(frames.len() == 2, reduced_motion);
        let changes = |at: usize| frames.windows(2).filter(|two| two[0][at] != two[1][at]).count();
        assert_eq!((0..frames[0].len()).map(changes).max(), Some(1));
    }
}

#[test]
fn the_bar_fills_towards_each_medal_in_turn_and_stays_full_at_gold() {
    let bar = |score| {
        let mut game = start::<Game>("capsules", 1);
        game.court.score = score;
        let screen = bare(game, Layout::Full);
        let length = |colour| screen.span(64, 251, 44).iter().filter(|&&it| it == colour).count();
        (length(GREEN), length(BLUE))
    };
    assert_eq!([0, MEDALS.bronze / 2, MEDALS.bronze - 1].map(bar), [(0, 44), (22, 22), (43, 1)]);
    assert_eq!([MEDALS.bronze, MEDALS.gold, 99_999].map(bar), [(0, 44), (44, 0), (44, 0)]);
}
