//! The score line and the messages.

use crate::common::view::captions::{MIDDLE, draw_heading, draw_lives, draw_prompt, messages};
use crate::common::view::lens::{COURT, Lens};
use crate::common::view::palette::{CYAN, GREEN, MAGENTA, YELLOW};
use crate::common::view::sprites::TEXT;
use batball_rules::original::{Game, Phase, Play};
use engine_front::{Font, Pen, Scene, Screen, Stage};
use engine_rules::Rect;

/// `classic` has blocks to the very top, so its score goes under the bat.
pub fn score_line(rules: &Game, lens: Lens) -> Rect {
    let middle = if matches!(rules.play, Play::Classic(_)) { 253 } else { 6 };
    COURT.row(lens.row(middle) - 4, 8)
}

pub fn draw(rules: &Game, stage: &Stage, screen: &mut Screen) {
    let (line, messages) = (score_line(rules, Lens::of(stage)), messages(Lens::of(stage)));
    if screen.shows(line) {
        draw_score_line(rules, line.y, screen);
    }
    if matches!(stage.scene, Scene::Playing | Scene::Replay) && screen.shows(messages) {
        draw_messages(rules, messages.y, stage, screen);
    }
}

fn draw_score_line(rules: &Game, y: i32, screen: &mut Screen) {
    let court = &rules.court;
    match &rules.play {
        Play::Arcade(game) => {
            Pen::new(&Font::FIXED, YELLOW).write(screen, 2, y, &court.score.to_string());
            let wall = format!("WALL {}", game.walls_cleared + 1);
            TEXT.coloured(CYAN).centre(screen, MIDDLE, y, &wall);
            draw_lives(game.lives, y, screen);
        }
        Play::Classic(_) => {
            TEXT.coloured(GREEN).write(screen, 2, y, &format!("SCORE {}", court.score));
            TEXT.coloured(MAGENTA).right(screen, 159, y, &format!("MISS {}", court.misses));
        }
    }
}

fn draw_messages(rules: &Game, y: i32, stage: &Stage, screen: &mut Screen) {
    if let Play::Arcade(game) = &rules.play {
        let (heading, colour) = match game.phase {
            Phase::Flying => return,
            Phase::Serving(_) if game.lives == 0 => return,
            Phase::Building(_) => ("WELL DONE!", GREEN),
            Phase::Serving(_) if game.lives == 1 => ("LAST BALL", MAGENTA),
            Phase::Serving(_) => (game.design().name, YELLOW),
        };
        draw_heading(heading, colour, y + 4, screen);
    }
    if rules.waiting() {
        draw_prompt(y + 34, stage, screen);
    }
}
