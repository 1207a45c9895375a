//! The picture. A usual tick marks only the ball, and the bat if it moved.

pub(super) mod capsules;
mod captions;
mod debris;
mod lens;
mod sprites;
pub(super) mod title;

pub(super) use sprites::PALETTE;

use super::rules::arcade::{Loose, Phase};
use super::rules::motion::{CEILING, UNIT};
use super::rules::{Arcade, Event, Game, Play, ROWS, Wall, to_pixels};
use crate::engine::{Effects, Point, Rect, Rest, Rules, Scene, Screen, Stage};
use debris::Debris;
use lens::Lens;
use sprites::{BALL, BALL_SIZE, BAT, BAT_SIZE, BLACK, BLUE, CHARACTER};

/// The upright layout adds a strip below the bat, where a finger hides nothing.
pub(super) const SIZES: [Point; 2] = [Point::new(160, 256), Point::new(160, 480)];
const COURT: Rect = Rect::new(0, 0, SIZES[0].x, SIZES[0].y);
const BAT_ROW: i32 = 240;
const TICKS_PER_BUILT_ROW: u32 = 3;

pub(super) struct View {
    /// The ball, the bat and the loose block, as last marked.
    moving: [Rect; 3],
    debris: Debris,
    built_rows: i32,
    over: bool,
}

impl View {
    pub(super) fn new(rules: &Game) -> Self {
        Self {
            moving: moving_parts(rules),
            debris: Debris::default(),
            built_rows: built_rows(rules),
            over: false,
        }
    }

    pub(super) fn react(
        &mut self,
        rules: &Game,
        event: Event,
        stage: &Stage,
        effects: &mut Effects,
    ) {
        match event {
            Event::Broke(cell, block) | Event::Blasted(cell, block) => {
                if !stage.reduced_motion {
                    self.debris.add(cell, block.colour, 0);
                }
                effects.redraw(Lens::PLAIN.cell(cell));
            }
            Event::Cracked(cell) | Event::Loosened(cell) => effects.redraw(Lens::PLAIN.cell(cell)),
            Event::Caught => {}
            Event::Missed | Event::Served | Event::Built => effects.redraw(captions::MESSAGES),
            Event::Cleared => return effects.redraw_all(),
            _ => return,
        }
        effects.redraw(captions::score_line(rules));
    }

    pub(super) fn animate(&mut self, rules: &Game, effects: &mut Effects) {
        for (marked, now) in self.moving.iter_mut().zip(moving_parts(rules)) {
            if *marked != now {
                mark_move(*marked, now, effects);
                *marked = now;
            }
        }
        self.over = rules.status().over;
        self.debris.animate(Lens::PLAIN, effects);
        if self.built_rows != built_rows(rules) {
            self.built_rows = built_rows(rules);
            effects.redraw(COURT.row(0, ROWS * CHARACTER));
        }
    }

    /// The end of the game waits for the last block to fade.
    pub(super) fn busy(&self) -> bool {
        self.over && !self.debris.is_empty()
    }

    pub(super) fn rest(&self, rules: &Game) -> Rest {
        match &rules.play {
            _ if !self.debris.is_empty() => Rest::Ticks(1),
            Play::Arcade(game) if game.is_still(&rules.court) => Rest::UntilInput,
            Play::Classic(game) if game.frozen() => Rest::UntilInput,
            Play::Classic(game) if !game.step_due => Rest::Ticks(2),
            _ => Rest::Ticks(1),
        }
    }

    pub(super) fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        screen.clear(BLACK);
        draw_edges(rules, screen);
        draw_wall(&rules.court.wall, built_rows(rules), Lens::PLAIN, stage, screen);
        self.debris.draw(Lens::PLAIN, screen);
        captions::draw(rules, stage, screen);
        let [ball, bat, falling] = moving_parts(rules);
        sprites::xor(screen, BAT, bat.origin());
        if stage.scene == Scene::Paused {
            return;
        }
        if let Some(loose) = loose(rules) {
            screen.clipped(COURT, |screen| sprites::block(screen, falling, loose.block));
        }
        screen
            .clipped(ball.intersection(COURT), |screen| sprites::xor(screen, BALL, ball.origin()));
    }
}

/// Rings a cell that "How it works" says was looked at.
pub(super) fn mark_cell(screen: &mut Screen, cell: Point, was_hit: bool) {
    screen.outline(Lens::PLAIN.cell(cell), if was_hit { sprites::YELLOW } else { sprites::GREEN });
}

fn mark_move(from: Rect, to: Rect, effects: &mut Effects) {
    // One small rectangle is cheaper to show than two.
    let both = from.union(to);
    let near = both.width * both.height <= 4 * to.width * to.height;
    effects.redraw(if near { both } else { from });
    effects.redraw(to);
}

fn loose(rules: &Game) -> Option<Loose> {
    if let Play::Arcade(game) = &rules.play { game.loose } else { None }
}

/// Where the ball, the bat and the loose block are drawn. One that is not has an empty rectangle.
fn moving_parts(rules: &Game) -> [Rect; 3] {
    let ball = rules.ball() + Point::new(2, 0);
    let ball = match &rules.play {
        Play::Arcade(game) if game.lives == 0 || matches!(game.phase, Phase::Building(_)) => None,
        // The listing freezes before it redraws the ball.
        Play::Classic(game) if game.frozen() => {
            Some(ball - Point::new(2 * game.stride().x, game.stride().y))
        }
        _ => Some(ball),
    };
    let falling = loose(rules).map(|loose| to_pixels(loose.middle) - Point::new(4, 4));
    [
        place(ball, BALL_SIZE),
        place(Some(Point::new(rules.bat(), BAT_ROW)), BAT_SIZE),
        place(falling, Point::new(CHARACTER, CHARACTER)),
    ]
}

fn place(at: Option<Point>, size: Point) -> Rect {
    at.map_or(Rect::default(), |at| Rect::new(at.x, at.y, size.x, size.y))
}

fn built_rows(rules: &Game) -> i32 {
    match &rules.play {
        Play::Arcade(Arcade { phase: Phase::Building(ticks), .. }) => rows_built_with(*ticks),
        _ => ROWS,
    }
}

/// A new wall goes up a row at a time, after a moment to enjoy the empty court.
fn rows_built_with(ticks_left: u32) -> i32 {
    (ROWS - (ticks_left / TICKS_PER_BUILT_ROW) as i32).max(0)
}

/// The page around the picture is black too, so the court needs edges.
fn draw_edges(rules: &Game, screen: &mut Screen) {
    let top = match rules.play {
        Play::Arcade(_) => CEILING / UNIT - 2,
        Play::Classic(_) => -2,
    };
    screen.fill(Rect::new(0, top, COURT.width, 2), BLUE);
    for x in [0, COURT.width - 1] {
        screen.fill(Rect::new(x, top, 1, BAT_ROW + BAT_SIZE.y - top), BLUE);
    }
}

/// For speed, visits only the cells that the clip touches.
fn draw_wall(wall: &Wall, rows: i32, lens: Lens, stage: &Stage, screen: &mut Screen) {
    let rows = if stage.reduced_motion && rows < ROWS { 0 } else { rows };
    let (clip, height) = (screen.clip(), lens.row(CHARACTER));
    for y in clip.y / height..rows.min((clip.bottom() - 1) / height + 1) {
        for x in clip.x / CHARACTER..=(clip.right() - 1) / CHARACTER {
            if let Some(block) = wall.at(Point::new(x, y)) {
                sprites::block(screen, lens.cell(Point::new(x, y)), block);
            }
        }
    }
}
