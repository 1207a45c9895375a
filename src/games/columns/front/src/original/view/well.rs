//! The well and all that happens in it.

use crate::common::view::desktop::{BLACK, CHARCOAL, DESKTOP, SLATE, WHITE};
use crate::common::view::squares::{emblem, square};
use crate::common::view::well::{draw_dots, still_to_drop, survivor_above};
use crate::common::view::{CELL, Plan};
use columns_rules::common::{HEIGHT, Phase, WIDTH};
use columns_rules::original::Game;
use engine_front::{Scene, Screen, Stage};
use engine_rules::Rect;

/// Lines are lit, plain, then lit as they shrink, for this long each: three flashes a second.
pub const FLASH_BEAT: u32 = 10;

pub fn draw(rules: &Game, stage: &Stage, screen: &mut Screen) {
    let plan = Plan::of(stage);
    screen.clear(BLACK);
    draw_dots(plan.well, SLATE, screen);
    // The top three rows, where a new column needs room.
    screen.dither(plan.well.row(3 * CELL, 1), CHARCOAL);
    if stage.scene == Scene::Paused {
        return;
    }
    for x in 0..WIDTH {
        if screen.shows(plan.well.column(x * CELL, CELL)) {
            draw_stack(rules, x, stage, screen);
        }
    }
    if let Some(column) = rules.falling() {
        let landing = plan.column(rules.well.landing(column));
        screen.outline(landing, if rules.plunged { DESKTOP } else { CHARCOAL });
        for (row, &colour) in column.colours.iter().enumerate() {
            square(screen, plan.cell(column.x, column.y + row as i32), colour);
        }
    }
}

fn draw_stack(rules: &Game, x: i32, stage: &Stage, screen: &mut Screen) {
    let mut fell_from = HEIGHT;
    for y in (0..HEIGHT).rev() {
        let Some(colour) = rules.well.at(x, y) else { return };
        let cell = Plan::of(stage).cell(x, y);
        match &rules.phase {
            Phase::Flashing(lines) if lines.contains(x, y) => {
                draw_flashing(screen, cell, colour, rules.wait, stage.reduced_motion);
            }
            Phase::Dropping(gone) if !stage.reduced_motion => {
                fell_from = survivor_above(gone, x, fell_from);
                let lift =
                    still_to_drop((y - fell_from) * CELL, rules.wait, rules.tuning.drop_ticks);
                square(screen, cell.moved(0, -lift), colour);
            }
            _ => square(screen, cell, colour),
        }
    }
}

fn draw_flashing(screen: &mut Screen, cell: Rect, colour: u8, wait: u32, steady: bool) {
    if steady || wait > 2 * FLASH_BEAT {
        screen.fill(cell, WHITE);
        emblem(screen, cell, colour, DESKTOP);
    } else if wait > FLASH_BEAT {
        square(screen, cell, colour);
        screen.outline(cell, WHITE);
    } else {
        screen.fill(cell.inset((FLASH_BEAT - wait) as i32 * 2 / 3), WHITE);
    }
}
