//! The front of BatBall: its controls, pictures and recordings.

mod capsules {
    mod bot;
    mod pictures;
    mod scenes;
}
mod common {
    mod controls;
}
mod info;
mod inside;
mod original {
    mod bot;
    mod classic;
    mod pictures;
    mod runs;
}

use batball_front::GAME;
use engine_front::{Front, Layout, Scene, Screen, Stage};
use engine_rules::{Point, Rules, Setup};
use testing::golden::{assert_golden, enlarged};
use testing::rig::{Rig, setup};

const MODES: [&str; 2] = ["arcade", "classic"];

fn rig(mode: &str, seed: u32) -> Rig {
    Rig::new(&GAME, setup(&GAME, mode, &[], seed))
}

/// The rules alone, for a test that arranges or plays them itself.
fn start<R: Rules>(mode: &str, seed: u32) -> R {
    R::new(setup(&GAME, mode, &[], seed).parameters())
}

/// What a new front shows of rules that a test has arranged.
fn picture_of<F: Front>(rules: &F::Rules, scene: Scene, layout: Layout) -> Screen {
    let stage = Stage { scene, layout, ..Stage::default() };
    let mut screen = Screen::new(GAME.size(layout));
    F::new(rules, &Setup::new(GAME.rules, 1), &stage).draw(rules, &stage, &mut screen);
    screen
}

/// Compares the top `height` rows of some pictures, laid out `across` to a row.
fn assert_golden_sheet(name: &str, pictures: &[Screen], across: i32, height: i32) {
    let rows = (pictures.len() as i32 + across - 1) / across;
    let mut sheet = Screen::new(Point::new(160 * across, height * rows));
    for (index, picture) in (0..).zip(pictures) {
        for y in 0..height {
            let row = sheet.span_mut(index % across * 160, index / across * height + y, 160);
            row.copy_from_slice(picture.span(0, y, 160));
        }
    }
    assert_golden(&format!("batball/{name}"), &enlarged(&sheet.to_picture(GAME.palette), 2, 1));
}

/// A number in the snapshot's detail, by a path such as `ball.x`.
fn number(rig: &Rig, path: &str) -> i64 {
    let detail = rig.detail();
    let value = path.split('.').fold(&detail, |value, name| &value[name]);
    value.as_i64().unwrap_or_else(|| panic!("{path} is {value}"))
}

fn waiting(rig: &Rig) -> bool {
    rig.detail()["waiting"] == true
}

/// How many rectangles, and how many pixels, are repainted while the bot plays for `ticks`.
fn repainted(rig: &mut Rig, ticks: u32) -> (i32, i32) {
    rig.look();
    let (mut rects, mut pixels) = (0, 0);
    for _ in 0..ticks {
        rig.bot(1);
        while let Some(rect) = rig.effects.damage.pop() {
            (rects, pixels) = (rects + 1, pixels + rect.width * rect.height);
        }
    }
    (rects, pixels)
}
