//! The desktop, the window and its buttons.

use super::font::rows;
use super::glyphs;
use super::highlights::Highlights;
use super::layout::{Plan, Tool};
use super::paint::*;
use super::toolbar::Toolbar;
use engine_front::{Scene, Screen, Stage};
use engine_rules::Point;

/// In the order of [`Tool`], and drawn at double size.
const ICONS: [[u32; 7]; 6] = [
    rows(".#### ##..## ....## ..### ..## . ..##"),
    rows("##..## ##..## ##..## ##..## ##..## ##..## ##..##"),
    rows("..## ..## ..## ..## ..## . ..##"),
    rows(".# ###### .# . ....# ###### ....#"),
    rows("..## . .### ..## ..## ..## .####"),
    rows(". ##..## .#### ..## .#### ##..##"),
];

pub fn draw(desktop: [u8; 2], title: &str, stage: &Stage, screen: &mut Screen) {
    let plan = Plan::of(stage);
    let frame = plan.window;
    let face = frame.part(1, 12, frame.width - 2, frame.height - 13);
    if screen.shows_beyond(face.inset(1)) {
        screen.clear(desktop[0]);
        screen.dither(screen.bounds(), desktop[1]);
        window(screen, frame, 5, LIGHT_GREY, title);
        screen.bevel(face, WHITE, GREY);
    } else {
        screen.clear(LIGHT_GREY);
    }
    recess(screen, plan.board);

    let bolt_rows = match plan.roster {
        Some(_) => [face.y + 2, face.bottom() - 10],
        None => [plan.plate.y + 1; 2],
    };
    for y in bolt_rows {
        bolt(screen, face.x + 2, y);
        bolt(screen, face.right() - 10, y);
    }
}

/// Draws the buttons, and names an icon under the cursor. All are grey once the game is `over`.
pub fn draw_buttons(highlights: &Highlights, over: bool, stage: &Stage, screen: &mut Screen) {
    let (plan, toolbar) = (Plan::of(stage), highlights.toolbar);
    if let Some(tool) = highlights.tool
        && toolbar == Toolbar::Icons
        && stage.scene == Scene::Playing
    {
        screen.fill(plan.caption.row(-1, 11), LIGHT_GREY);
        pen(BLACK).label(screen, plan.caption.moved(0, -1), tool.name());
    }
    for &tool in toolbar.tools() {
        screen.clipped(toolbar.place(tool, stage), |screen| {
            button(tool, highlights, over, stage, screen)
        });
    }
}

fn button(tool: Tool, highlights: &Highlights, over: bool, stage: &Stage, screen: &mut Screen) {
    let rect = highlights.toolbar.place(tool, stage);
    let playing = stage.scene == Scene::Playing;
    let focused = playing && highlights.tool == Some(tool);
    if rect.height < glyphs::SIZE {
        // The close box of the title bar.
        screen.fill(rect, WHITE);
        screen.outline(rect.inset(1), BLACK);
        return screen.fill(rect.inset(if focused { 2 } else { 4 }), BLACK);
    }
    let is_worded = highlights.toolbar == Toolbar::Words;
    if is_worded && tool == Tool::Info && Plan::of(stage).roster.is_none() {
        // On a phone this button is the legend of powers, which Blast has drawn.
        return screen.outline(rect, if focused { YELLOW } else { BLACK });
    }
    let spent = highlights.hint.is_some() || stage.scene == Scene::Paused;
    let grey = over || tool == Tool::Hint && spent;
    let sunk = grey || playing && highlights.pressed == Some(tool);
    let (face, light, shade) = if grey { (GREY, GREY, DARK_GREY) } else { (PURPLE, PINK, BLUE) };
    screen.fill(rect, BLACK);
    let (light, shade) = if sunk { (shade, face) } else { (light, shade) };
    screen.bevelled(rect.inset(1), face, light, shade);
    if focused {
        screen.outline(rect.inset(1), YELLOW);
        screen.outline(rect.inset(2), YELLOW);
    }
    let mut sign = |shift: i32, ink| {
        let rect = rect.moved(shift, shift);
        if is_worded {
            bold(screen, rect, ink, 1, tool.name());
        } else {
            let at = rect.centre() - Point::new(6, 7);
            screen.stamp(&ICONS[tool as usize], at, Point::new(2, 2), ink);
        }
    };
    if !sunk {
        sign(1, BLACK);
    }
    sign(sunk.into(), if grey { LIGHT_GREY } else { WHITE });
}
