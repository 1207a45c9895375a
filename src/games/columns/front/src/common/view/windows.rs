//! The icon bar, and the window in which every mode plays behind the title.

use super::desktop::{SILVER, icon_bar, window};
use super::plan::Plan;
use super::squares::tile;
use engine_front::Screen;

const ICON_BAR_HEIGHT: i32 = 27;

pub fn draw_demo_window(plan: &Plan, screen: &mut Screen) {
    draw_icon_bar(screen);
    window(screen, plan.well_in_sight(), "Demo", SILVER);
}

pub fn draw_icon_bar(screen: &mut Screen) {
    let bounds = screen.bounds();
    let bar = bounds.row(bounds.height - ICON_BAR_HEIGHT, ICON_BAR_HEIGHT);
    icon_bar(screen, bar);
    for (y, colour) in [(4, 1), (11, 2), (18, 4)] {
        tile(screen, bar.part(bar.width - 17, y, 7, 7), colour);
    }
}
