//! Headings, the prompt to serve, and the lives.

use super::lens::{COURT, Lens};
use super::palette::BLUE;
use super::sprites::{self, BALL, TEXT};
use engine_front::{Device, Scene, Screen, Stage};
use engine_rules::{Point, Rect};

pub const MIDDLE: i32 = 80;

/// Where a heading and the prompt to serve go.
pub fn messages(lens: Lens) -> Rect {
    COURT.row(lens.row(176) - 28, 56)
}

pub fn draw_lives(lives: u32, y: i32, screen: &mut Screen) {
    for life in 0..lives as i32 {
        sprites::xor(screen, BALL, Point::new(153 - 7 * life, y));
    }
}

pub fn draw_heading(text: &str, colour: u8, y: i32, screen: &mut Screen) {
    let pen = TEXT.scaled(1, 2);
    pen.coloured(BLUE).centre(screen, MIDDLE + 1, y + 2, text);
    pen.coloured(colour).centre(screen, MIDDLE, y, text);
}

/// How to serve, on one line or, for a key with a long name, two.
pub fn draw_prompt(y: i32, stage: &Stage, screen: &mut Screen) {
    if stage.scene != Scene::Playing {
        return;
    }
    let fits = |text: &str| TEXT.width(text) <= COURT.width - 4;
    let key = stage.keys.name("Space").to_ascii_uppercase();
    // The font has only ASCII.
    let key = if key.is_ascii() && fits(&key) { &key } else { "FIRE KEY" };
    let with_key = format!("{key} TO SERVE");
    let line = match stage.device {
        Device::Keyboard => &with_key,
        Device::Mouse => "CLICK TO SERVE",
        Device::Touch => "TAP TO SERVE",
        Device::Pad => "FIRE TO SERVE",
    };
    if fits(line) {
        TEXT.centre(screen, MIDDLE, y, line);
    } else {
        TEXT.centre(screen, MIDDLE, y, key);
        TEXT.centre(screen, MIDDLE, y + 10, "TO SERVE");
    }
}
