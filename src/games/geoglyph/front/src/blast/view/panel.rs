//! What stands beside Blast's board: the moves left, the next medal, and how powers are made.

use super::powers;
use crate::common::view::glyphs::SIZE;
use crate::common::view::layout::{CELL, Plan};
use crate::common::view::meter::Meter;
use crate::common::view::paint::*;
use engine_front::{Effects, Screen, Stage};
use engine_rules::{Medal, Point, Rect};
use geoglyph_rules::blast::{FEW_MOVES, MEDALS};
use geoglyph_rules::common::glyph::{PRISM, Power};

/// Each power, and the line that makes it.
const LEGEND: [(u8, &str); 3] =
    [(Power::Row.on(2), "Four"), (Power::Bomb.on(0), "Cross"), (PRISM, "Five")];

pub fn redraw_changes(meter: &Meter, was: &Meter, stage: &Stage, effects: &mut Effects) {
    let plan = Plan::of(stage);
    if MEDALS.next(meter.score) != MEDALS.next(was.score) {
        effects.redraw(plan.plate);
    }
    if plan.roster.is_some() && meter.best(stage) != was.best(stage) {
        effects.redraw(plan.caption.inset(-1));
    }
}

pub fn draw(meter: &Meter, moves_left: u32, stage: &Stage, screen: &mut Screen) {
    let (plan, few) = (Plan::of(stage), moves_left <= FEW_MOVES);
    screen.clipped(plan.plate, |screen| {
        let (medal, words) = match MEDALS.next(meter.score) {
            Some((medal, score)) => (medal, medal.target(score)),
            None => (Medal::Gold, "Gold is yours!".into()),
        };
        medal_line(medal, &words, BLUE, plan.plate, screen);
    });
    let ink = if few { PINK } else { WHITE };
    let Some(roster) = plan.roster else {
        let strip = plan.two_tools[1];
        screen.clipped(strip, |screen| {
            screen.clear(BLACK);
            legend(strip.inset(1), stage, screen);
        });
        return screen.clipped(plan.level, |screen| {
            screen.fill(plan.level, BLACK);
            bold(screen, plan.level, ink, 1, &format!("Moves {moves_left}"));
        });
    };
    recess(screen, plan.level);
    screen.clipped(plan.level, |screen| {
        pen(LIGHT_GREY).label(screen, plan.level.column(0, 44), "Moves");
        bold(screen, plan.level.column(44, 40), ink, 2, &moves_left.to_string());
    });
    recess(screen, roster);
    screen.clipped(roster, |screen| {
        legend(roster.row(3, 33).inset(1), stage, screen);
        pen(CYAN).label(screen, roster.row(42, 10), "Swap two: boom!");
    });
    if screen.shows(plan.caption.inset(-1)) {
        pen(DARK_GREY).label(
            screen,
            plan.caption.moved(0, -1),
            &format!("Best {}", meter.best(stage)),
        );
    }
}

/// Each power over its recipe.
fn legend(rect: Rect, stage: &Stage, screen: &mut Screen) {
    let width = rect.width / 3;
    for (index, (glyph, recipe)) in (0..).zip(LEGEND) {
        let column = rect.column(width * index, width);
        powers::draw(screen, stage, glyph, column.row(0, CELL).centre(), SIZE);
        pen(LIGHT_GREY).label(screen, column.row(rect.height - 8, 8), recipe);
    }
}

/// Words with a medal on each side.
pub fn medal_line(medal: Medal, words: &str, ink: u8, rect: Rect, screen: &mut Screen) {
    bold(screen, rect, ink, 1, words);
    let half = (pen(ink).width(words) + words.len() as i32) / 2 + 9;
    for side in [-half, half] {
        disc(medal, rect.centre() + Point::new(side, 0), screen);
    }
}

/// Each medal at the height that wins it.
pub fn medals_on_bar(bar: Rect, screen: &mut Screen) {
    let length = bar.width.max(bar.height);
    for medal in Medal::ALL {
        let along = (length * MEDALS.score_for(medal) as i32 / MEDALS.gold as i32).min(length - 5);
        let at = match bar.height > bar.width {
            true => Point::new(bar.centre().x, bar.bottom() - along),
            false => Point::new(bar.x + along, bar.centre().y),
        };
        disc(medal, at, screen);
    }
}

fn disc(medal: Medal, centre: Point, screen: &mut Screen) {
    let [face, light] = [[ORANGE, PINK], [LIGHT_GREY, WHITE], [YELLOW, WHITE]][medal as usize];
    let rect = Rect::around(centre, 10, 10);
    for (rect, colour) in [(rect, BLACK), (rect.inset(1), face)] {
        screen.rounded(rect.column(1, rect.width - 2), colour);
        screen.rounded(rect.row(1, rect.height - 2), colour);
    }
    screen.fill(rect.part(3, 2, 3, 1), light);
    screen.fill(rect.part(2, 3, 1, 3), light);
}
