//! The score line, the messages and the strip for a finger.

use super::SIZES;
use super::lens::Lens;
use super::sprites::{self, BALL, BLUE, CYAN, GREEN, MAGENTA, TEXT, YELLOW};
use crate::engine::{Device, Font, Pen, Point, Rect, Scene, Screen, Stage};
use crate::games::batball::rules::arcade::Phase;
use crate::games::batball::rules::{Game, Play};

pub(super) const MESSAGES: Rect = Rect::new(0, 148, 160, 56);
pub(super) const MIDDLE: i32 = 80;

/// `classic` has blocks to the very top, so its score goes under the bat.
pub(super) fn score_line(rules: &Game) -> Rect {
    Rect::new(0, if matches!(rules.play, Play::Classic(_)) { 249 } else { 2 }, 160, 8)
}

pub(super) fn draw(rules: &Game, stage: &Stage, screen: &mut Screen) {
    if screen.shows(score_line(rules)) {
        draw_score_line(rules, screen);
    }
    if matches!(stage.scene, Scene::Playing | Scene::Replay) && screen.shows(MESSAGES) {
        draw_messages(rules, stage, screen);
    }
    draw_strip(Lens::PLAIN, stage, screen);
}

/// Whatever an upright screen has left below the court is for a finger.
pub(super) fn draw_strip(lens: Lens, stage: &Stage, screen: &mut Screen) {
    let top = lens.row(SIZES[0].y) + 8;
    let strip = Rect::new(2, top, 156, SIZES[1].y - 4 - top);
    if stage.scene != Scene::Title && screen.shows(strip) {
        screen.outline(strip, BLUE);
        let length = strip.height / 2 - 28;
        for rib in 0..20 {
            screen.fill(strip.part(11 + 7 * rib, 12, 1, length), BLUE);
            screen.fill(strip.part(11 + 7 * rib, strip.height - 12 - length, 1, length), BLUE);
        }
        TEXT.coloured(CYAN).label(screen, strip, "< DRAG HERE >");
    }
}

fn draw_score_line(rules: &Game, screen: &mut Screen) {
    let (y, court) = (score_line(rules).y, &rules.court);

    match &rules.play {
        Play::Arcade(game) => {
            Pen::new(&Font::FIXED, YELLOW).write(screen, 2, y, &court.score.to_string());
            TEXT.coloured(CYAN).centre(
                screen,
                MIDDLE,
                y,
                &format!("WALL {}", game.walls_cleared + 1),
            );
            for life in 0..game.lives as i32 {
                sprites::xor(screen, BALL, Point::new(153 - 7 * life, y));
            }
        }
        Play::Classic(_) => {
            TEXT.coloured(GREEN).write(screen, 2, y, &format!("SCORE {}", court.score));
            TEXT.coloured(MAGENTA).right(screen, 159, y, &format!("MISS {}", court.misses));
        }
    }
}

fn draw_messages(rules: &Game, stage: &Stage, screen: &mut Screen) {
    if let Play::Arcade(game) = &rules.play {
        let (heading, colour) = match game.phase {
            Phase::Flying => return,
            Phase::Building(_) => ("WELL DONE!", GREEN),
            Phase::Serving(_) if game.lives == 1 => ("LAST BALL", MAGENTA),
            Phase::Serving(_) => (game.design(rules.court.tuning).name, YELLOW),
        };
        draw_heading(heading, colour, MESSAGES.y + 4, screen);
    }
    if rules.waiting() {
        draw_prompt(MESSAGES.y + 34, stage, screen);
    }
}

pub(super) fn draw_heading(text: &str, colour: u8, y: i32, screen: &mut Screen) {
    let pen = TEXT.scaled(1, 2);
    pen.coloured(BLUE).centre(screen, MIDDLE + 1, y + 2, text);
    pen.coloured(colour).centre(screen, MIDDLE, y, text);
}

/// How to serve, on one line or, for a key with a long name, two.
pub(super) fn draw_prompt(y: i32, stage: &Stage, screen: &mut Screen) {
    if stage.scene != Scene::Playing {
        return;
    }
    let fits = |text: &str| TEXT.width(text) <= MESSAGES.width - 4;
    let key = stage.keys.name("Space").to_ascii_uppercase();
    let control = match stage.device {
        Device::Keyboard if key.is_ascii() && fits(&key) => &key,
        // The font has only ASCII.
        Device::Keyboard => "FIRE KEY",
        Device::Mouse => "CLICK",
        Device::Touch => "TAP",
        Device::Pad => "FIRE",
    };
    let line = format!("{control} TO SERVE");
    if fits(&line) {
        TEXT.centre(screen, MIDDLE, y, &line);
    } else {
        TEXT.centre(screen, MIDDLE, y, control);
        TEXT.centre(screen, MIDDLE, y + 10, "TO SERVE");
    }
}
