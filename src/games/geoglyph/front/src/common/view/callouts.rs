//! Words over the board: the points of a clearing, and news. Neither holds the player up.

use super::layout::Plan;
use super::paint::*;
use engine_front::{Effects, Screen, Stage};
use engine_rules::Rect;
use geoglyph_rules::common::Event;

/// How many ticks news is seen for.
const NEWS_SHOWN: u32 = 66;

pub struct Callout {
    pub text: String,
    pub colour: u8,
    pub scale: i32,
    /// From the board's top left.
    pub rect: Rect,
    pub ticks_left: u32,
}

impl Callout {
    fn on_screen(&self, stage: &Stage) -> Rect {
        let board = Plan::of(stage).board;
        self.rect.moved(board.x, board.y)
    }
}

#[derive(Default)]
pub struct Callouts {
    /// The points, and then the news, which is drawn over them.
    showing: [Option<Callout>; 2],
}

const POINTS: usize = 0;
const NEWS: usize = 1;

impl Callouts {
    pub fn take(&mut self, event: &Event, stage: &Stage, effects: &mut Effects) {
        match *event {
            Event::Stuck => self.show_news("No moves", stage, effects),
            // The clock may start as soon as a new board is in place, so nothing may cover it.
            Event::Dealt(_) | Event::Ended(_) => *self = Self::default(),
            _ => {}
        }
    }

    pub fn show_news(&mut self, text: &str, stage: &Stage, effects: &mut Effects) {
        let rect = Rect::new(2, 8, Plan::of(stage).board.width - 4, 22);
        let callout =
            Callout { text: text.into(), colour: YELLOW, scale: 2, rect, ticks_left: NEWS_SHOWN };
        self.replace(NEWS, Some(callout), stage, effects);
    }

    pub fn show_points(&mut self, callout: Callout, stage: &Stage, effects: &mut Effects) {
        self.replace(POINTS, Some(callout), stage, effects);
    }

    fn replace(
        &mut self,
        slot: usize,
        next: Option<Callout>,
        stage: &Stage,
        effects: &mut Effects,
    ) {
        for callout in self.showing[slot].iter().chain(&next) {
            effects.redraw(callout.on_screen(stage));
        }
        self.showing[slot] = next;
    }

    pub fn advance(&mut self, stage: &Stage, effects: &mut Effects) {
        for slot in [POINTS, NEWS] {
            match &mut self.showing[slot] {
                Some(Callout { ticks_left: left @ 2.., .. }) => *left -= 1,
                _ => self.replace(slot, None, stage, effects),
            }
        }
    }

    /// The ticks until one goes.
    pub fn next_change(&self) -> Option<u32> {
        self.showing.iter().flatten().map(|callout| callout.ticks_left).min()
    }

    pub fn draw(&self, stage: &Stage, screen: &mut Screen) {
        for (slot, callout) in self.showing.iter().enumerate() {
            let Some(callout) = callout else { continue };
            let rect = callout.on_screen(stage);
            screen.clipped(rect, |screen| {
                screen.rounded(rect, callout.colour);
                screen.rounded(rect.inset(1), if slot == NEWS { BLUE } else { BLACK });
                bold(screen, rect, callout.colour, callout.scale, &callout.text);
            });
        }
    }
}
