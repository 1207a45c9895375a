//! A sequel behind the title: the desktop, with one well in a window.

use super::desktop::DESKTOP;
use super::palette::Night;
use super::plan::Plan;
use super::shaft::ShaftView;
use super::windows::draw_demo_window;
use columns_rules::common::shaft::Shaft;
use engine_front::{Screen, Stage};

pub fn draw(view: &ShaftView, shaft: &Shaft, night: Night, stage: &Stage, screen: &mut Screen) {
    let plan = Plan::of(stage);
    screen.clear(DESKTOP);
    draw_demo_window(plan, screen);
    screen.clipped(plan.well_in_sight(), |screen| {
        view.draw(shaft, night, plan.well, stage, screen);
        view.draw_front(shaft, plan.well, stage, screen);
    });
}
