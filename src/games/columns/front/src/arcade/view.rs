//! Cascade's picture: the well, and beside it the score, the level and the next column.

use crate::common::view::caption::{Caption, line, shadowed};
use crate::common::view::desktop::{BLACK, GREEN, SILVER, TEXT, WHITE};
use crate::common::view::palette::Night;
use crate::common::view::squares::shades;
use crate::common::view::{CELL, Plan, ShaftView, demo, jewels, scenery};
use columns_rules::arcade::{Event, Game, MEDALS, SQUARES_PER_LEVEL, multiplier};
use columns_rules::common::shaft::Clearing;
use columns_rules::common::{HEIGHT, STAR, WIDTH};
use engine_front::{Effects, Layout, Scene, Screen, Stage};
use engine_rules::{Point, Rect};

struct Panels {
    well: Rect,
    /// The next column, and beside it how soon the stars come.
    next: Rect,
    /// The score, and the way to the next medal.
    score: Rect,
    level: Rect,
}

/// In each layout.
static PANELS: [Panels; 2] = [
    Panels {
        well: Rect::new(121, 17, WIDTH * CELL, HEIGHT * CELL),
        next: Rect::new(218, 16, 46, 3 * CELL),
        score: Rect::new(8, 6, 96, 44),
        level: Rect::new(27, 68, 58, 16),
    },
    Panels {
        well: Rect::new(7, 0, WIDTH * CELL, HEIGHT * CELL),
        next: Rect::new(98, 0, 46, 3 * CELL),
        score: Rect::new(94, 48, 59, 52),
        level: Rect::new(94, 112, 59, 16),
    },
];
const METALS: [u8; 3] = [shades(7)[1], SILVER, shades(2)[0]];
/// The stars are counted down from this many columns away.
const STAR_NOTICE: u32 = 5;

pub fn well(stage: &Stage) -> Rect {
    if stage.scene == Scene::Title {
        Plan::of(stage).well
    } else {
        PANELS[stage.layout as usize].well
    }
}

pub struct View {
    pub shaft: ShaftView,
    /// What the points that are about to be scored are for, and how large to say so.
    reason: Option<(String, i32)>,
}

impl View {
    pub fn new(rules: &Game) -> Self {
        Self { shaft: ShaftView::new(&rules.shaft, false), reason: None }
    }

    pub fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        let (shaft, panels) = (&rules.shaft, &PANELS[stage.layout as usize]);
        self.shaft.react(shaft, event, well(stage), effects);
        let caption = match event {
            Event::Appeared => return effects.redraw(panels.next),
            Event::Matched(Clearing { link, by_star, .. }) => {
                self.reason = Some(match link {
                    _ if by_star => ("Stars!".into(), 2),
                    1 => (String::new(), 0),
                    _ => (format!("x{}", multiplier(link)), 1 + link.min(5) as i32),
                });
                return effects.redraw(panels.level);
            }
            Event::Emptied => return self.reason = Some(("All clear!".into(), 2)),
            Event::Scored(points) => {
                effects.redraw(panels.score);
                let Some((reason, size)) = self.reason.take() else { return };
                Caption::new(shaft, &reason, size, &format!("+{points}"))
            }
            Event::LevelRose => {
                effects.redraw_all();
                Caption::new(shaft, &level_name(rules), 2, "")
            }
            Event::Earned(medal) => Caption::new(shaft, medal.title(), 3, ""),
            Event::Won => Caption::new(shaft, "You win!", 3, ""),
            _ => return,
        };
        self.shaft.announce(caption, well(stage), effects);
    }

    pub fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        let (shaft, night) = (&rules.shaft, Night::at(rules.shaft.level - 1));
        if stage.scene == Scene::Title {
            return demo::draw(&self.shaft, shaft, night, stage, screen);
        }
        let Panels { well, next, score, level } = PANELS[stage.layout as usize];
        if screen.shows_beyond(well) {
            scenery::land(scenery::ground(well), night, screen);
            self.shaft.glow.draw_outside(well, screen);
            scenery::masonry(well, &self.shaft.glow, screen);
            if stage.layout == Layout::Full {
                scenery::roof(well, screen);
            }
            if stage.scene != Scene::Paused {
                screen.clipped(next, |screen| draw_next(rules, next, screen));
            }
            screen.clipped(score, |screen| draw_score(rules.score, score, stage, screen));
            screen.clipped(level, |screen| draw_level(rules, level, screen));
        }
        screen.clipped(well, |screen| self.shaft.draw(shaft, night, well, stage, screen));
        self.shaft.draw_front(shaft, well, stage, screen);
    }
}

fn level_name(rules: &Game) -> String {
    format!("Level {}", rules.shaft.level)
}

fn draw_next(rules: &Game, area: Rect, screen: &mut Screen) {
    let deal = &rules.shaft.deal;
    jewels::column(screen, area.column(0, CELL), deal.next);
    line(screen, area.part(CELL + 2, 3, area.width - CELL - 2, 8), SILVER, "Next");
    if (1..STAR_NOTICE).contains(&deal.before_star) {
        let star = area.part(CELL + 3, 2 * CELL - 1, CELL, CELL);
        jewels::cut(screen, star, STAR, shades(2));
        line(screen, star.moved(CELL - 2, 4), WHITE, &(deal.before_star + 1).to_string());
    }
}

fn draw_score(score: u32, area: Rect, stage: &Stage, screen: &mut Screen) {
    let digits = score.to_string();
    let across = if 2 * 7 * digits.len() as i32 <= area.width { 2 } else { 1 };
    let pen = TEXT.coloured(WHITE).scaled(across, 3);
    shadowed(screen, pen, Point::new(area.centre().x, area.y), &digits);

    let (name, goal, ink) = match MEDALS.next(score) {
        Some((medal, goal)) => (medal.title(), goal, METALS[medal as usize]),
        None => ("Best", stage.best_with(score).max(MEDALS.gold), WHITE),
    };
    let way = area.moved(0, 25);
    meter(screen, way, score, goal, ink);
    if stage.layout == Layout::Full {
        line(screen, way.moved(0, 7), ink, &format!("{name} {goal}"));
    } else {
        line(screen, way.moved(0, 7), ink, name);
        line(screen, way.moved(0, 17), ink, &goal.to_string());
    }
}

fn draw_level(rules: &Game, area: Rect, screen: &mut Screen) {
    let done = rules.cleared - (rules.shaft.level - 1) * SQUARES_PER_LEVEL;
    line(screen, area, WHITE, &level_name(rules));
    meter(screen, area.moved(0, 10), done, SQUARES_PER_LEVEL, GREEN);
}

fn meter(screen: &mut Screen, area: Rect, done: u32, whole: u32, colour: u8) {
    let bar = area.part(2, 1, area.width - 4, 3);
    screen.rounded(bar.inset(-1), BLACK);
    screen.fill(bar.column(0, bar.width * done.min(whole) as i32 / whole as i32), colour);
}
