//! The window that both games are played in: the board, the meter and the buttons.

pub mod animation;
mod art;
pub mod board;
pub mod callouts;
pub mod easing;
pub mod font;
pub mod glyphs;
pub mod highlights;
pub mod layout;
pub mod meter;
pub mod paint;
mod patterns;
pub mod result;
pub mod shape;
mod surround;
pub mod toolbar;

use animation::{Animation, Motion};
use callouts::Callouts;
use engine_front::{Effects, Rest, Scene, Screen, Stage};
use engine_rules::Setup;
use geoglyph_rules::common::board::{Cells, each};
use geoglyph_rules::common::{Event, Position};
use highlights::{Glow, Highlights};
use layout::{Plan, SPILL};
use meter::Meter;
use paint::{BLACK, BLUE};

pub struct View {
    pub animation: Animation,
    pub meter: Meter,
    pub callouts: Callouts,
    mode_name: &'static str,
    highlights: Highlights,
    glow: Glow,
    /// What was last marked for drawing, to tell what has changed since.
    pub drawn_meter: Meter,
    /// The cells in motion, and how far outside them they were drawn.
    drawn_stir: (Cells, i32),
}

impl View {
    pub fn new(position: &Position, setup: &Setup, mut highlights: Highlights) -> Self {
        let meter = Meter::new(position);
        highlights.cursor = highlights.cursor.filter(|_| position.ending.is_none());
        Self {
            animation: Animation::new(position, setup.seed),
            meter,
            callouts: Callouts::default(),
            mode_name: setup.mode.name,
            highlights,
            glow: Glow::default(),
            drawn_meter: meter,
            drawn_stir: (0, 0),
        }
    }

    /// Moves everything on by a tick.
    pub fn advance(&mut self, player_waits: bool, stage: &Stage, effects: &mut Effects) {
        self.animation.advance(player_waits, stage, effects);
        self.meter.advance(effects);
        self.callouts.advance(stage, effects);
    }

    /// Whether the next event may begin. If it takes the board away, the bar is seen to fill first.
    pub fn is_ready(&self, takes_board: bool) -> bool {
        self.animation.is_ready() && !(takes_board && self.meter.rising())
    }

    /// Begins to play an event.
    pub fn start(&mut self, event: &Event, stage: &Stage, effects: &mut Effects) {
        self.animation.start(event, stage);
        self.meter.take(event, effects);
        self.callouts.take(event, stage, effects);
        if matches!(event, Event::Dealt(_) | Event::Ended(_)) {
            effects.redraw_all();
        }
    }

    pub fn rest(&self, stage: &Stage) -> Rest {
        let moving = !matches!(self.animation.motion, Motion::Still)
            || self.meter.moving()
            || self.glow.is_fading(self.highlights.selected);
        if moving || matches!(stage.scene, Scene::Title | Scene::Replay) {
            Rest::Ticks(1)
        } else if self.animation.ending.is_some() {
            Rest::UntilInput
        } else {
            Rest::until_first(&[self.callouts.next_change(), self.meter.change_goes()])
        }
    }

    /// Ends a tick: takes the new highlights, and asks for all that has changed to be drawn.
    /// `also_stirred` is any cells that are drawn on besides those in motion.
    pub fn redraw_changes(
        &mut self,
        mut highlights: Highlights,
        also_stirred: Cells,
        stage: &Stage,
        effects: &mut Effects,
    ) {
        let plan = Plan::of(stage);
        highlights.cursor = highlights.cursor.filter(|_| self.animation.takes_moves());
        let was = std::mem::replace(&mut self.highlights, highlights);
        effects.redraw(plan.around(self.glow.fade(highlights.selected), SPILL));
        if highlights != was {
            // One rectangle each, as they may be far from one another.
            for cell in each(highlights.cells() | was.cells()) {
                effects.redraw(plan.around(1 << cell, 1));
            }
        }
        if highlights.tool != was.tool
            || highlights.pressed != was.pressed
            || highlights.hint.is_some() != was.hint.is_some()
        {
            for &tool in highlights.toolbar.tools() {
                effects.redraw(highlights.toolbar.place(tool, stage));
            }
            effects.redraw(plan.caption.inset(-1));
        }

        // A card holds still, so needs drawing only as it comes and goes.
        let stir = match self.animation.motion {
            Motion::Card { .. } | Motion::Result => (0, 0),
            _ => (self.animation.stirred | also_stirred, self.animation.spill()),
        };
        for (cells, spill) in [std::mem::replace(&mut self.drawn_stir, stir), stir] {
            effects.redraw(plan.around(cells, spill));
        }
        self.meter.redraw_changes(&self.drawn_meter, stage, effects);
        self.drawn_meter = self.meter;
    }

    /// Draws all but the board. The `desktop` is two colours, and `panel` adds the game's own displays.
    pub fn draw_window(
        &self,
        desktop: [u8; 2],
        alarmed: bool,
        stage: &Stage,
        screen: &mut Screen,
        panel: impl FnOnce(&mut Screen),
    ) {
        let plan = Plan::of(stage);
        // Most frames change only the board, which hides all that is behind it.
        if !screen.shows_beyond(plan.board) {
            return;
        }
        // The bar and the score hide what is behind them too.
        if screen.shows_beyond(plan.bar) && screen.shows_beyond(plan.score) {
            surround::draw(desktop, self.mode_name, stage, screen);
            panel(screen);
            let over = self.animation.ending.is_some();
            surround::draw_buttons(&self.highlights, over, stage, screen);
        }
        self.meter.draw(alarmed, stage, screen);
    }

    /// Has `contents` draw on an empty board, unless a pause hides it.
    pub fn draw_board(
        &self,
        stage: &Stage,
        screen: &mut Screen,
        contents: impl FnOnce(&mut Screen),
    ) {
        let board = Plan::of(stage).board;
        screen.clipped(board, |screen| {
            screen.clear(BLACK);
            if stage.scene == Scene::Paused { screen.dither(board, BLUE) } else { contents(screen) }
        });
    }

    /// Draws what goes over the glyphs: the cursors, the hint and the callouts.
    pub fn draw_overlay(&self, stage: &Stage, screen: &mut Screen) {
        self.highlights.draw(stage, screen);
        self.glow.draw(stage, screen);
        self.callouts.draw(stage, screen);
    }
}
