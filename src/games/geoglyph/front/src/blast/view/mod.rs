//! The picture of Blast, which plays its events back in order.

mod callouts;
mod fireworks;
mod panel;
pub mod powers;

use crate::common::view::animation::{Motion, NOTICE};
use crate::common::view::easing::TICK;
use crate::common::view::highlights::Highlights;
use crate::common::view::layout::Plan;
use crate::common::view::paint::{BLUE, PURPLE};
use crate::common::view::{self as common, board, result};
use engine_front::{Effects, Screen, Stage};
use engine_rules::Setup;
use fireworks::Fireworks;
use geoglyph_rules::blast::{Event, Game, MEDALS};
use geoglyph_rules::common::Event::{Cleared, Ended};
use geoglyph_rules::common::board::Cells;
use geoglyph_rules::common::{Ending, Swaps};
use std::collections::VecDeque;
use std::mem::take;

const DESKTOP: [u8; 2] = [PURPLE, BLUE];
/// How long a prism takes to lend a power.
const CHARGE: i32 = 36 * TICK;

pub struct View {
    pub common: common::View,
    /// As of the last event played.
    pub moves_left: u32,
    /// The powers in this burst, and those gathered for the next.
    fireworks: Fireworks,
    laid: Fireworks,
    /// The multiplier of the coming clearing.
    times: u32,
    /// The cell of a prism that is lending a power.
    charging: Option<usize>,
    queue: VecDeque<Event>,
}

impl View {
    pub fn new(game: &Game, setup: &Setup, highlights: Highlights) -> Self {
        Self {
            common: common::View::new(&game.position(), setup, highlights),
            moves_left: game.moves_left,
            fireworks: Fireworks::default(),
            laid: Fireworks::default(),
            times: 1,
            charging: None,
            queue: VecDeque::new(),
        }
    }

    pub fn add(&mut self, event: Event) {
        if matches!(event, Event::Common(it) if it.ends_board()) {
            self.common.animation.close();
        }
        self.queue.push_back(event);
    }

    pub fn busy(&self) -> bool {
        !self.queue.is_empty() || !self.common.animation.is_ready()
    }

    pub fn advance(&mut self, player_waits: bool, stage: &Stage, effects: &mut Effects) {
        self.common.advance(player_waits, stage, effects);
        if self.common.animation.is_ready() {
            (self.fireworks, self.charging) = (Fireworks::default(), None);
        }
    }

    /// Begins the next event if it is time, and returns it.
    pub fn next_event(&mut self, stage: &Stage, effects: &mut Effects) -> Option<Event> {
        let takes_board = matches!(self.queue.front()?, Event::Common(Ended(_)));
        let event = self.common.is_ready(takes_board).then(|| self.queue.pop_front())??;
        let animation = &mut self.common.animation;
        match event {
            Event::Common(event) => {
                self.common.start(&event, stage, effects);
                if let Cleared { cells, extras, points, .. } = event {
                    self.light_fireworks(extras);
                    let callout = callouts::points(points, self.times, cells | extras, stage);
                    self.common.callouts.show_points(callout, stage, effects);
                }
            }
            Event::MovesLeft(moves_left) => {
                self.moves_left = moves_left;
                effects.redraw(Plan::of(stage).level);
            }
            Event::Charged { prism, cells, board } => {
                (animation.board, self.charging) = (board, Some(prism));
                animation.begin(Motion::Hold, cells | 1 << prism, CHARGE);
            }
            Event::Fired(shot) => self.laid.shots.push(shot),
            Event::Forged(forging) => self.laid.forgings.push(forging),
            Event::Multiplied(times) => self.times = times,
            Event::Finale => animation.begin(Motion::Hold, 0, NOTICE),
            Event::MedalWon(_) => {}
        }
        if let Some(news) = callouts::news(&event) {
            self.common.callouts.show_news(&news, stage, effects);
        }
        Some(event)
    }

    /// Adds what has been laid to the burst that has just begun. Each of `hit` goes as a shot reaches it.
    fn light_fireworks(&mut self, hit: Cells) {
        self.fireworks = take(&mut self.laid);
        let animation = &mut self.common.animation;
        animation.retime(hit, |cell| self.fireworks.fuse(cell), self.fireworks.length());
        for forging in &self.fireworks.forgings {
            animation.board.0[forging.cell] = forging.glyph;
        }
    }

    pub fn redraw_changes(&mut self, highlights: Highlights, stage: &Stage, effects: &mut Effects) {
        panel::redraw_changes(&self.common.meter, &self.common.drawn_meter, stage, effects);
        self.common.redraw_changes(highlights, self.fireworks.spread(), stage, effects);
    }

    pub fn draw(&self, stage: &Stage, screen: &mut Screen) {
        self.common.draw_window(DESKTOP, false, stage, screen, |screen| {
            panel::draw(&self.common.meter, self.moves_left, stage, screen);
        });
        let bar = Plan::of(stage).bar;
        if screen.shows(bar) {
            panel::medals_on_bar(bar, screen);
        }
        self.common.draw_board(stage, screen, |screen| match self.common.animation.result() {
            Some(ending) => self.draw_result(ending, stage, screen),
            None => self.draw_play(stage, screen),
        });
    }

    fn draw_play(&self, stage: &Stage, screen: &mut Screen) {
        let (animation, age) = (&self.common.animation, self.common.animation.age);
        let pose = |cell| self.fireworks.pose(cell, animation.pose(cell), age);
        let shake = self.fireworks.shake(age, stage);
        board::draw(animation.stirred, pose, shake, powers::draw, stage, screen);
        self.fireworks.draw(age, stage, screen);
        if let Some(prism) = self.charging {
            fireworks::rays(prism, animation.stirred, age, stage, screen);
        }
        self.common.draw_overlay(stage, screen);
    }

    fn draw_result(&self, ending: Ending, stage: &Stage, screen: &mut Screen) {
        let score = self.common.meter.score;
        let medal = MEDALS.earned(score);
        result::draw(ending, &self.common.animation.board, score, medal.is_some(), stage, screen);
        if let Some(medal) = medal {
            panel::medal_line(medal, medal.announcement(), BLUE, result::note(stage), screen);
        }
    }
}
