//! The picture. A usual tick marks only the ball, and the bat if it moved.

mod captions;

use crate::common::view::captions::messages;
use crate::common::view::lens::{BAT_ROW, Lens};
use crate::common::view::marking::mark_move;
use crate::common::view::palette::{BLACK, BLUE};
use crate::common::view::scenery::Scenery;
use crate::common::view::sprites::{self, BALL, BALL_SIZE, BAT, BAT_SIZE, CHARACTER};
use batball_rules::common::motion::{CEILING, UNIT};
use batball_rules::original::{Arcade, Event, Game, Loose, Phase, Play};
use engine_front::{Effects, Rest, Scene, Screen, Stage};
use engine_rules::{Point, Rect, Rules};

pub struct View {
    /// The ball, the bat and the loose block, as last marked.
    moving: [Rect; 3],
    lens: Lens,
    scenery: Scenery,
    over: bool,
}

impl View {
    pub fn new(rules: &Game, stage: &Stage) -> Self {
        let ceiling = if matches!(rules.play, Play::Classic(_)) { 0 } else { CEILING / UNIT };
        let lens = Lens::of(stage);
        Self {
            moving: moving_parts(rules, lens),
            lens,
            scenery: Scenery::new(ceiling, building(rules)),
            over: false,
        }
    }

    pub fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        let lens = Lens::of(stage);
        match event {
            Event::Broke(cell, block) | Event::Blasted(cell, block) => {
                self.scenery.burst(cell, block.colour, stage, effects);
            }
            Event::Cracked(cell) | Event::Loosened(cell) => effects.redraw(lens.cell(cell)),
            Event::Caught => {}
            Event::Missed | Event::Served | Event::Built => effects.redraw(messages(lens)),
            Event::Cleared => return effects.redraw_all(),
            _ => return,
        }
        effects.redraw(captions::score_line(rules, lens));
    }

    pub fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        let lens = Lens::of(stage);
        if std::mem::replace(&mut self.lens, lens) != lens {
            // The picture was drawn afresh for the new layout, where nothing has been marked.
            effects.redraw_all();
        }
        for (marked, now) in self.moving.iter_mut().zip(moving_parts(rules, lens)) {
            if *marked != now {
                mark_move(*marked, now, effects);
                *marked = now;
            }
        }
        self.over = rules.status().over;
        self.scenery.animate(building(rules), lens, effects);
    }

    /// The end of the game waits for the last block to fade.
    pub fn busy(&self) -> bool {
        self.over && !self.scenery.debris.is_empty()
    }

    pub fn rest(&self, rules: &Game) -> Rest {
        match &rules.play {
            _ if !self.scenery.debris.is_empty() => Rest::Ticks(1),
            Play::Arcade(game) if game.is_still(&rules.court) => Rest::UntilInput,
            Play::Classic(game) if game.frozen() => Rest::UntilInput,
            Play::Classic(game) if !game.step_due => Rest::Ticks(2),
            _ => Rest::Ticks(1),
        }
    }

    pub fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        let lens = Lens::of(stage);
        screen.clear(BLACK);
        self.scenery.draw_edges(BLUE, stage, screen);
        self.scenery.draw_wall(&rules.court.wall, stage, screen);
        captions::draw(rules, stage, screen);
        let [ball, bat, falling] =
            if lens == self.lens { self.moving } else { moving_parts(rules, lens) };
        if screen.shows(bat) {
            sprites::xor(screen, BAT, bat.origin());
        }
        if stage.scene == Scene::Paused {
            return;
        }
        screen.clipped(lens.court(), |screen| {
            if let Some(loose) = loose(rules) {
                sprites::block(screen, falling, loose.block);
            }
            if screen.shows(ball) {
                sprites::xor(screen, BALL, ball.origin());
            }
        });
    }
}

fn loose(rules: &Game) -> Option<Loose> {
    if let Play::Arcade(game) = &rules.play { game.loose } else { None }
}

/// Where the ball, the bat and the loose block are drawn. A hidden one has an empty rectangle.
fn moving_parts(rules: &Game, lens: Lens) -> [Rect; 3] {
    let ball = match &rules.play {
        Play::Arcade(game) if game.lives == 0 || matches!(game.phase, Phase::Building(_)) => None,
        Play::Arcade(game) => Some(lens.pixel(game.ball)),
        Play::Classic(game) => {
            // The listing freezes before it redraws the ball.
            let behind = if game.frozen() { game.stride() } else { Point::default() };
            let middle = rules.ball() + Point::new(4 - 2 * behind.x, 4 - behind.y);
            Some(Point::new(middle.x, lens.row(middle.y)))
        }
    };
    let falling =
        |loose: Loose| Rect::around(lens.pixel(loose.middle), CHARACTER, lens.row(CHARACTER));
    [
        ball.map(|middle| Rect::around(middle, BALL_SIZE.x, BALL_SIZE.y)).unwrap_or_default(),
        Rect::new(rules.bat(), lens.row(BAT_ROW), BAT_SIZE.x, BAT_SIZE.y),
        loose(rules).map(falling).unwrap_or_default(),
    ]
}

/// The ticks until the wall is whole.
fn building(rules: &Game) -> u32 {
    match rules.play {
        Play::Arcade(Arcade { phase: Phase::Building(ticks), .. }) => ticks,
        _ => 0,
    }
}
