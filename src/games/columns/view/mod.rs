//! The picture. The rules time every animation, so little is kept here.

mod desktop;
mod layout;
mod panels;
mod squares;
pub mod title;
mod well;

pub use layout::{Plan, SIZES};
pub use squares::{CELL, PALETTE};

use super::rules::{Column, Command, Event, Game, HEIGHT, Phase, WIDTH};
use crate::engine::{Effects, Rect, Rest, Screen, Stage};
use well::FLASH_BEAT;

pub struct View {
    /// The falling column as last marked.
    column: Option<Column>,
    /// The points of the last chain, and how deep it went.
    gain: Option<(u32, u32)>,
    parked: Option<Command>,
}

impl View {
    pub fn new(rules: &Game) -> Self {
        Self { column: rules.falling(), gain: None, parked: None }
    }

    /// Greys the button that is ignoring the mouse.
    pub fn park(&mut self, button: Option<Command>, stage: &Stage, effects: &mut Effects) {
        if self.parked != button {
            self.parked = button;
            for &(_, rect) in Plan::of(stage).buttons() {
                effects.redraw(rect);
            }
        }
    }

    pub fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        let plan = Plan::of(stage);
        let [.., (_, plunge_button)] = plan.buttons();
        let mut mark = |column: &Option<Column>| {
            let &Some(column) = column else { return };
            effects.redraw(plan.column(column));
            if !matches!(event, Event::Fell | Event::Rotated) {
                effects.redraw(plan.column(rules.well.landing(column)));
            }
        };
        mark(&self.column);
        self.column = rules.falling();
        mark(&self.column);
        match event {
            Event::Plunged => effects.redraw(*plunge_button),
            Event::Landed => {
                effects.redraw(*plunge_button);
                if self.gain.take().is_some() {
                    effects.redraw(plan.scores);
                }
            }
            Event::Matched { depth, points } => {
                self.gain = Some((points + self.gain.map_or(0, |gain| gain.0), depth));
                effects.redraw(plan.scores);
            }
            Event::Appeared | Event::Ended => effects.redraw(plan.level),
            Event::LevelRose | Event::PauseChanged => effects.redraw_all(),
            Event::Shifted | Event::Rotated | Event::Fell | Event::Vanished => {}
        }
    }

    pub fn animate(&self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        let (places, from_top) = match &rules.phase {
            _ if rules.paused => return,
            Phase::Dropping(gone) => (gone, true),
            Phase::Flashing(lines)
                if rules.wait < FLASH_BEAT || rules.wait.is_multiple_of(FLASH_BEAT) =>
            {
                (lines, false)
            }
            _ => return,
        };
        let plan = Plan::of(stage);
        let mut changed = Rect::default();
        for x in 0..WIDTH {
            for y in 0..HEIGHT {
                if places.contains(x, y) {
                    let rect = plan.cell(x, y).union(plan.cell(x, if from_top { 0 } else { y }));
                    changed = if changed.is_empty() { rect } else { changed.union(rect) };
                }
            }
        }
        effects.redraw(changed);
    }

    pub fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        let well = Plan::of(stage).well_in_sight();
        if screen.shows_beyond(well) {
            panels::draw(self, rules, stage, screen);
        }
        screen.clipped(well, |screen| well::draw(rules, stage, screen));
    }
}

pub fn rest(rules: &Game) -> Rest {
    match rules.phase {
        _ if rules.paused => Rest::UntilInput,
        Phase::Over => Rest::UntilInput,
        Phase::Falling(_) => Rest::Ticks(rules.wait),
        Phase::Flashing(_) if rules.wait > FLASH_BEAT => {
            Rest::Ticks((rules.wait - 1) % FLASH_BEAT + 1)
        }
        Phase::Flashing(_) | Phase::Dropping(_) => Rest::Ticks(1),
    }
}
