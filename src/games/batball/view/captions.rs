//! The score line, the messages and the strip for a finger.

use super::sprites::{self, BALL, BLUE, CYAN, GREEN, MAGENTA, TEXT, YELLOW};
use crate::engine::{Device, Font, Pen, Point, Rect, Scene, Screen, Stage};
use crate::games::batball::rules::arcade::Phase;
use crate::games::batball::rules::{Game, Play};

pub(super) const MESSAGES: Rect = Rect::new(0, 148, 160, 56);
const STRIP: Rect = Rect::new(2, 264, 156, 116);
const MIDDLE: i32 = 80;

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
    if stage.scene != Scene::Title && screen.shows(STRIP) {
        screen.outline(STRIP, BLUE);
        for rib in 0..20 {
            screen.fill(STRIP.part(11 + 7 * rib, 12, 1, 30), BLUE);
            screen.fill(STRIP.part(11 + 7 * rib, STRIP.height - 42, 1, 30), BLUE);
        }
        TEXT.coloured(CYAN).label(screen, STRIP, "< DRAG HERE >");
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
        let pen = TEXT.scaled(1, 2);
        pen.coloured(BLUE).centre(screen, MIDDLE + 1, MESSAGES.y + 6, heading);
        pen.coloured(colour).centre(screen, MIDDLE, MESSAGES.y + 4, heading);
    }
    if rules.waiting() && stage.scene == Scene::Playing {
        let prompt = match stage.device {
            Device::Keyboard => "SPACE TO SERVE",
            Device::Mouse => "CLICK TO SERVE",
            Device::Touch => "TAP TO SERVE",
            Device::Pad => "FIRE TO SERVE",
        };
        TEXT.centre(screen, MIDDLE, MESSAGES.y + 34, prompt);
    }
}
