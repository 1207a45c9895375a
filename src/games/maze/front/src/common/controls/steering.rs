//! Taps, holds and runs, for the walker and for the published window.

use super::actions::{RUN, WAIT};
use super::ground::Ground;
use super::pointing::{Aim, Compass, Gesture, Pointing};
use engine_front::{Button, Input, InputEvent};
use engine_rules::Point;
use maze_rules::Side;
use std::collections::VecDeque;

/// Ticks before a held direction repeats: longer than a tap lasts.
const REPEAT_DELAY: u32 = 9;
/// Taps that come faster than the rules allow wait their turn, up to this many.
const MOST_TAPS: usize = 256;

/// What the player has asked of the walker.
pub enum Command {
    Step(Side),
    /// A tap towards a wall or a locked door.
    Bump(Side),
    /// Walk to this cell.
    Seek(Point),
    Wait,
}

#[derive(Default)]
pub struct Steering {
    pointing: Pointing,
    /// A tap with no aim is a wait.
    taps: VecDeque<Option<Aim>>,
    picked: Option<Point>,
    /// Following the corridor unaided, as far as its next junction.
    running: bool,
    /// The last chance to step was taken by a held direction, so a turn need not wait to repeat.
    cruising: bool,
    /// The last tap met a wall.
    bumped: bool,
    /// Ticks until a held direction repeats.
    delay: u32,
    /// Whatever is held was meant for another maze, so nothing repeats until the next tap.
    awaits_tap: bool,
}

impl Steering {
    /// For a walker who is about to be put somewhere new.
    pub fn awaiting_tap() -> Self {
        Self { awaits_tap: true, ..Self::default() }
    }

    /// Whether anything may happen without more input.
    pub fn is_active(&self) -> bool {
        self.running || self.pointing.is_down() || !self.taps.is_empty() || self.picked.is_some()
    }

    pub fn walk(&mut self, game: &dyn Ground, input: &Input, compass: Compass) -> Option<Command> {
        self.listen(game, input, compass);
        self.delay = self.delay.saturating_sub(1);
        if !game.is_ready() {
            return None;
        }
        if let Some(cell) = self.picked.take() {
            return Some(Command::Seek(cell));
        }
        let cruising = std::mem::take(&mut self.cruising);
        let held = match self.pointing.held(compass) {
            Some(aim) => way_out(game, aim),
            None => keyed_way(game, input).filter(|_| !self.awaits_tap),
        };
        if let Some(tap) = self.taps.pop_front() {
            let Some(tap) = tap else { return Some(Command::Wait) };
            let way = way_out(game, tap);
            self.bumped = way.is_none();
            if let Some(side) = way {
                self.delay = if cruising { 0 } else { REPEAT_DELAY };
                return Some(Command::Step(side));
            }
            self.running = false;
            if held.is_none() {
                return Some(Command::Bump(tap.first));
            }
        }
        if self.running {
            let onward = onward(game).filter(|&side| !game.halts_run(side));
            self.running = onward.is_some();
            return onward.map(Command::Step);
        }
        let side = held.filter(|&side| self.delay == 0 && !game.needs_a_press(side))?;
        self.cruising = true;
        Some(Command::Step(side))
    }

    /// The published routine reads every key at once: two make a diagonal, and opposites cancel.
    pub fn scroll(&mut self, game: &dyn Ground, input: &Input, compass: Compass) -> Option<Point> {
        self.listen(game, input, compass);
        self.running = false;
        if !game.is_ready() {
            return None;
        }
        let mut sides = 0;
        while let Some(tap) =
            self.taps.front().copied().flatten().filter(|tap| tap.sides() & sides == 0)
        {
            sides |= tap.sides();
            self.taps.pop_front();
        }
        sides |= held_keys(input) | self.pointing.held(compass).map_or(0, Aim::sides);
        let held = |side: Side| i32::from(side.among(sides));
        Some(Point::new(held(Side::Right) - held(Side::Left), held(Side::Down) - held(Side::Up)))
    }

    fn listen(&mut self, game: &dyn Ground, input: &Input, compass: Compass) {
        for &event in &input.events {
            let gesture = match event {
                InputEvent::Press { button, .. } => {
                    Some(side_of(button).map_or(Gesture::Run, |it| Gesture::Tap(Aim::only(it))))
                }
                InputEvent::Action(RUN) => Some(Gesture::Run),
                InputEvent::Action(WAIT) => Some(Gesture::Wait),
                InputEvent::Cancel => {
                    *self = Self::default();
                    None
                }
                _ => self.pointing.handle(event, compass),
            };
            self.obey(game, gesture);
        }
        let gesture = self.pointing.tick(compass);
        self.obey(game, gesture);
    }

    fn queue(&mut self, tap: Option<Aim>) {
        if self.taps.len() < MOST_TAPS {
            (self.running, self.awaits_tap) = (false, false);
            self.taps.push_back(tap);
        }
    }

    fn obey(&mut self, game: &dyn Ground, gesture: Option<Gesture>) {
        match gesture {
            Some(Gesture::Tap(aim)) => self.queue(Some(aim)),
            Some(Gesture::Pick(cell)) => {
                self.taps.clear();
                (self.picked, self.running) = (Some(cell), false);
            }
            Some(Gesture::Wait) if game.can_wait() => self.queue(None),
            Some(Gesture::Run) if game.calls_for_care() => self.queue(None),
            Some(Gesture::Run) if game.has_walker() => {
                if self.taps.is_empty() && !self.running {
                    let dead_end = game.exits().is_power_of_two();
                    let way = if dead_end { Side::first_of(game.exits()) } else { onward(game) };
                    self.taps.push_back(Some(Aim::only(way.unwrap_or(game.facing()))));
                }
                self.running = true;
            }
            // A flick at a wall has already bumped, and goes no further.
            Some(Gesture::Flick) => self.running = !self.taps.is_empty() || !self.bumped,
            _ => {}
        }
    }
}

/// The way that the held keys lead, unless it is into a wall.
pub fn keyed_way(game: &dyn Ground, input: &Input) -> Option<Side> {
    let keys = held_keys(input);
    let mut open = keys & game.exits();
    for side in Side::ALL {
        if side.opposite().among(keys) {
            open &= !side.bit();
        }
    }
    // With two held, the turning comes first: that is what the second is held for.
    Side::first_of(open & !game.facing().bit()).or(Side::first_of(open))
}

fn held_keys(input: &Input) -> u8 {
    let held = Button::DIRECTIONS.into_iter().filter(|button| input.held[0] & button.bit() != 0);
    held.filter_map(side_of).map(Side::bit).sum()
}

fn way_out(game: &dyn Ground, aim: Aim) -> Option<Side> {
    let exits = game.exits();
    Side::first_of(exits & aim.first.bit()).or(Side::first_of(exits & aim.second.bit()))
}

/// The way on, if there is exactly one.
fn onward(game: &dyn Ground) -> Option<Side> {
    let ways = game.exits() & !game.facing().opposite().bit();
    Side::first_of(ways).filter(|_| ways.is_power_of_two())
}

pub fn side_of(button: Button) -> Option<Side> {
    (button != Button::Fire).then(|| Side::towards(button.step()))
}
