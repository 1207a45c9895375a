//! What Blast writes over the board.

use crate::common::view::callouts::Callout;
use crate::common::view::layout::{CELL, Plan};
use crate::common::view::paint::*;
use engine_front::Stage;
use engine_rules::Rect;
use geoglyph_rules::blast::{Event, FEW_MOVES};
use geoglyph_rules::common::Event::Settled;
use geoglyph_rules::common::board::Cells;

/// How many ticks the points are seen for.
const POINTS_SHOWN: u32 = 40;
/// Points from here up are written large.
const MANY_POINTS: u32 = 300;
/// The least points in a move for each word of praise.
const PRAISE: [(u32, &str); 3] = [(4000, "Glyphtastic!"), (2000, "Superb!"), (1000, "Great!")];

pub fn news(event: &Event) -> Option<String> {
    match *event {
        Event::Common(Settled { points, .. }) => {
            PRAISE.iter().find(|praise| points >= praise.0).map(|praise| praise.1.into())
        }
        Event::Fired(shot) => shot.pattern.pair_name().map(String::from),
        Event::Charged { .. } => Some("Overload!".into()),
        Event::MedalWon(medal) => Some(medal.cheer().into()),
        Event::MovesLeft(FEW_MOVES) => Some(format!("{FEW_MOVES} moves left")),
        Event::MovesLeft(1) => Some("Last move".into()),
        Event::Finale => Some("Finale!".into()),
        _ => None,
    }
}

/// The points for clearing `cells`, with the multiplier that is part of them.
pub fn points(points: u32, times: u32, cells: Cells, stage: &Stage) -> Callout {
    let text = if times > 1 { format!("{} x{times}", points / times) } else { points.to_string() };
    let scale = if points >= MANY_POINTS { 2 } else { 1 };
    let (width, height) = (pen(WHITE).width(&text) * scale + text.len() as i32 + 6, 8 * scale + 4);
    let plan = Plan::of(stage);
    let middle = plan.around(cells, 0).centre() - plan.board.origin();
    let x = (middle.x - width / 2).min(plan.board.width - width).max(0);
    // Just above the middle, where it hides neither a beam nor a new power.
    let rect = Rect::new(x, (middle.y - height - CELL / 2).max(0), width, height);
    let colour = if times > 1 { LIGHT_GREEN } else { WHITE };
    Callout { text, colour, scale, rect, ticks_left: POINTS_SHOWN }
}
